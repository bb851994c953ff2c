"""Times the installed command through a pseudo-terminal, on fresh synthetic homes, and prints Markdown tables.

Linux only: it reads /proc and empties the page cache of single files.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from itertools import chain
from pathlib import Path
from statistics import median, quantiles

from terminal import Terminal

QUESTION = r"Show answer|Check|…\d +Pick(?!.*Check).*Help"
SHAPES = {
    "100 decks, Q&A": ["--decks", "100"],
    "1 deck, all kinds": ["--decks", "1", "--every-kind"],
    "1,000 decks, all kinds": ["--decks", "1000", "--every-kind"],
}
ESCAPE = "\x1b"
SEARCHES = ["abc", "the", "rat", "gen", "qui", "zed", "mol", "sky", "pun", "fix"]
# For each screen, its key on the home screen and a text that shows once it is filled.
SCREENS = {
    "Browser": ("b", r"\d\+? cards"),
    "Report": ("r", "Adding up|What to do next"),
    "Add form": ("a", "Tags"),
    "Exam setup": ("x", "Pass mark"),
    "Plan form": ("g", "Exam date"),
    "Import": ("i", "Options"),
    "Settings": ("o", "Retention"),
    "Sync and backups": ("s", "Sync and backups"),
}
# Each runs once. A word that starts with a slash is a file in a scratch folder.
COMMANDS = [
    "course",
    "settings",
    "study --search abc --plain",
    "edit --search abc --add-tag found",
    "cards --json",
    "lint",
    "report --html /report.html",
    "report deck-0000 --share /results.json --name Learner",
    "exam --questions 40 --plain",
    "exam --questions 40 --versions 3 --output /paper.html",
    "export --output /cards.csv",
    "export --output /cards.xml",
    "export --output /course.zip",
    "backup /backup.zip",
    "check",
    "sync /shared",
    "sync",
]


def run(command, home):
    env = os.environ | {"QUIZZER_HOME": str(home)}
    env.pop("PYTHONDONTWRITEBYTECODE", None)
    start = time.perf_counter()
    subprocess.run(
        command, env=env, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True
    )
    return time.perf_counter() - start


def launch(quizzer, home):
    terminal = Terminal([quizzer, "study"], home)
    seconds, _ = terminal.wait_for(QUESTION)
    megabytes = terminal.peak_megabytes()
    terminal.close()
    return seconds, megabytes


def time_launches(quizzer, home):
    launch(quizzer, home)
    yield "Launch, warm", median(launch(quizzer, home)[0] for _ in range(5))
    for path in home.rglob("*"):
        if path.is_file():
            with path.open() as file:
                os.fsync(file.fileno())
                os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
    yield "Launch, store not in the page cache", launch(quizzer, home)[0]
    deck = min((home / "decks").iterdir())
    deck.write_text(deck.read_text().replace("cards:\n", "cards:\n  - question: Added\n    answer: At the top\n", 1))
    seconds, megabytes = launch(quizzer, home)
    yield "Launch, one deck edited", seconds
    yield "Memory, one deck edited", f"{megabytes:.0f} MB"
    fresh = home.with_name("unread")
    shutil.copytree(home / "decks", fresh / "decks")
    yield "Launch, no deck read before", launch(quizzer, fresh)[0]


def time_answers(quizzer, home, count):
    """Times each key of a session until the next page is painted, by what the key does."""
    terminal, spans = Terminal([quizzer, "study", "--more"], home), defaultdict(list)
    _, asked = terminal.wait_for(QUESTION)
    for number in range(count):
        if asked[0] == "Show answer":
            terminal.press("\r")  # a second Space so soon would be put off, in case the key is held down
            spans["Show the answer"].append(terminal.wait_for("Easy")[0])
            terminal.press("1" if number % 2 else "3")
            step = "Grade to next question"
        elif asked[0] == "Check":
            terminal.press("2143\x15")  # orders four steps, or types and clears a line
            terminal.press("\r")
            spans["Typed answer to feedback"].append(terminal.wait_for("Next")[0])
            terminal.press(" ")
            step = "Feedback to next question"
        else:
            terminal.press("2")
            spans["Pick to feedback"].append(terminal.wait_for("Next")[0])
            terminal.press(" ")
            step = "Feedback to next question"
        seconds, asked = terminal.wait_for(QUESTION + "|summary")
        if asked[0] == "summary":
            break
        spans[step].append(seconds)
    for step, times in spans.items():
        yield f"{step}, median", median(times)
    yield "Any of these keys, 99th percentile", quantiles(chain(*spans.values()), n=100, method="inclusive")[-1]
    yield "Memory while studying", f"{terminal.peak_megabytes():.0f} MB"
    terminal.close()


def time_screens(quizzer, home):
    terminal = Terminal([quizzer], home)
    yield "Launch to the home screen", terminal.wait_for("All decks")[0]
    terminal.drain(1)  # as a person reads the screen, and it loads what the others need
    returns = []
    for name, (key, painted) in SCREENS.items():
        terminal.press(key, 0.4)
        seconds, shown = terminal.wait_for(painted)
        yield f"{name} opens", seconds
        if name == "Report":
            is_waiting = shown[0] == "Adding up"
            yield "Report has its figures", terminal.wait_for("What to do next")[0] if is_waiting else seconds
        terminal.press(ESCAPE, 0.4)
        returns.append(terminal.wait_for("Streak")[0])
    yield "Back to the home screen, slowest", max(returns)
    terminal.press("b", 0.4)
    terminal.drain(1)
    spans = []
    for word in SEARCHES:
        for letter in word:
            terminal.press(letter, 0.7)  # until the count of the last key's results has been painted
            spans.append(terminal.wait_for(r"\d\+? cards?|[a-z]{3} [a-z]{3}.*Deck \d")[0])
        terminal.press("\x15", 0.7)  # clears the field
    yield "Browser, key to first results, median", median(spans)
    yield "Browser, key to first results, 90th percentile", quantiles(spans, n=10)[-1]
    yield "Browser, key to first results, slowest", max(spans)
    yield "Memory while browsing", f"{terminal.peak_megabytes():.0f} MB"
    terminal.close()


def time_commands(quizzer, home):
    scratch = home.parent
    (scratch / "shared").mkdir()
    for line in ("--help", "due", "decks", "cards --search abc", "report"):
        yield f"`{line}`", median(run([quizzer, *line.split()], home) for _ in range(3))
    for line in COMMANDS:
        arguments = [str(scratch / word[1:]) if word.startswith("/") else word for word in line.split()]
        yield f"`{line.replace(' /', ' ')}`", run([quizzer, *arguments], home)


def time_in_process(home):
    """Without start-up, as the peer's library is timed: the best of three."""
    from quizzer.app.home import Home
    from quizzer.app.library import Library
    from quizzer.app.reports import build_report
    from quizzer.app.search import find
    from quizzer.app.study.today import counts_by_deck

    figures = {}
    library = Library(Home(home))
    scope = library.select()
    for name, work in {
        "Deck list, in process": lambda: counts_by_deck(library, scope),
        "Search, in process": lambda: find(library, scope, "abc"),
        "Statistics, in process": lambda: build_report(library, scope),
    }.items():
        spans = []
        for _ in range(3):
            start = time.perf_counter()
            work()
            spans.append(time.perf_counter() - start)
        figures[name] = min(spans)
    library.db.close()
    return figures


def measure(arguments, cards, shape):
    with tempfile.TemporaryDirectory() as folder:
        home, quizzer = Path(folder) / "home", arguments.command
        inputs = [
            sys.executable,
            Path(__file__).with_name("inputs.py"),
            home,
            str(cards),
            "--seed",
            str(arguments.seed),
        ]
        subprocess.run([*inputs, *SHAPES[shape]], check=True)
        # A process that has loaded the library is slow to start others, which would be counted in every launch.
        with ProcessPoolExecutor(1) as pool:
            figures = pool.submit(time_in_process, home).result()
        # The answers come first, since the launches empty the page cache, which is full when Anki's grade is timed.
        answers = dict(time_answers(quizzer, home, arguments.answers))
        figures |= dict(time_launches(quizzer, home)) | answers
        return figures | dict(time_screens(quizzer, home)) | dict(time_commands(quizzer, home))


def shown(figure):
    if isinstance(figure, str):
        return figure
    return f"{figure:.2f} s" if figure >= 0.1 else f"{figure * 1000:.{1 if figure < 0.02 else 0}f} ms"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--command", default=shutil.which("quizzer"), help="the installed quizzer to time")
    parser.add_argument("--cards", type=int, nargs="+", default=[1000, 10_000, 100_000])
    parser.add_argument("--shapes", type=int, nargs="+", default=range(len(SHAPES)), help=f"of {list(SHAPES)}")
    parser.add_argument("--answers", type=int, default=100)
    parser.add_argument("--seed", type=int, default=int(time.time()))
    arguments = parser.parse_args()
    for shape in [list(SHAPES)[index] for index in arguments.shapes]:
        columns = [measure(arguments, cards, shape) for cards in arguments.cards]
        print(f"\n| {shape} | {' | '.join(f'{cards:,} cards' for cards in arguments.cards)} |")
        print("|---" * (len(columns) + 1) + "|")
        for name in columns[0]:
            print(f"| {name} | {' | '.join(shown(column.get(name, '')) for column in columns)} |", flush=True)


if __name__ == "__main__":
    main()
