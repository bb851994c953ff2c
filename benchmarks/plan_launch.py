"""Times launch to first question with and without an exam plan, through a real pseudo-terminal."""

import argparse
import sys
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from inputs import build
from speed import launch

from quizzer.app.library import Library
from quizzer.app.plans.saved import remove_plan, save_plan
from quizzer.scheduling.plans import Plan

ROUNDS = 5


def add_card(home, number):
    deck = min(home.decks.iterdir())
    deck.write_text(deck.read_text().replace("cards:\n", f"cards:\n  - question: Added {number}\n    answer: A\n", 1))


def launches(home):
    """Yield the name and seconds of each launch."""
    quizzer = str(Path(sys.executable).with_name("quizzer"))

    def seconds():
        return launch(quizzer, home.path)[0]

    library = Library(home)
    plan = Plan("exam", library.today + 42)
    with closing(library.db):
        for number in range(ROUNDS):
            remove_plan(library, plan)
            yield "No plan", seconds()
            add_card(home, 2 * number)
            yield "No plan, a deck edited", seconds()
            save_plan(library, plan)
            yield "Plan, worked out at launch", seconds()
            yield "Plan, already worked out", seconds()
            add_card(home, 2 * number + 1)
            yield "Plan, a deck edited", seconds()


def show_quickest(home):
    times = defaultdict(list)
    for name, seconds in launches(home):
        times[name].append(seconds)
    for name, each in times.items():
        print(f"{name:28} {min(each):.3f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--items", type=int, default=5000)
    items = parser.parse_args().items
    with TemporaryDirectory() as folder:
        show_quickest(build(Path(folder) / "home", items, decks=max(items // 1000, 10)))
