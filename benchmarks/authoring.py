"""Times lint, add and the preview as whole processes on a synthetic deck of each size. Prints a Markdown table."""

import argparse
import shutil
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

from inputs import write_decks
from speed import run
from terminal import Terminal

from quizzer.app.files import write_whole
from quizzer.app.home import Home

KINDS = {
    "Q&A": ["basic"],
    "all kinds": ["basic", "term", "choice", "cloze", "typed", "steps", "number"],
    "templates": ["number"],
}


def time_preview(quizzer, deck, home):
    """From each save until its text is painted."""
    terminal, spans = Terminal([quizzer, "preview", str(deck)], home), []
    terminal.wait_for("✓|warning")
    head, key, tail = deck.read_text().rpartition("question: ")
    for word in ("Alpha", "Bravo", "Charlie", "Delta", "Echo"):
        terminal.drain(0.5)
        write_whole(deck, f"{head}{key}{word} {tail}".encode())
        terminal.since = time.perf_counter()
        spans.append(terminal.wait_for(word)[0])
    terminal.close()
    return median(spans)


def measure(quizzer, cards, kinds, seed):
    with tempfile.TemporaryDirectory() as folder:
        home, rounds = Home(Path(folder)), range(5 if cards <= 10_000 else 1)
        write_decks(home, cards, 1, Random(seed), kinds)
        (deck,) = home.decks.iterdir()
        lint = median(run([quizzer, "lint", deck], folder) for _ in rounds)
        add = median(run([quizzer, "add", deck, "--term", f"t{n}", "--definition", "d"], folder) for n in rounds)
        return lint, add, time_preview(quizzer, deck, folder)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", type=int, default=[1000, 10_000, 100_000])
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    print("| Deck | Lint | Add a card | Save to preview |\n|---|---|---|---|")
    for size in arguments.sizes:
        for name, kinds in KINDS.items():
            seconds = measure(shutil.which("quizzer"), size, kinds, arguments.seed)
            print(f"| {size:,} cards, {name} |", " | ".join(f"{each:.2f} s" for each in seconds), "|", flush=True)
