"""Times launch to first question with and without an exam plan, through a real pseudo-terminal."""

import argparse
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from inputs import build
from speed import launch

from quizzer.app.library import Library
from quizzer.app.plans.saved import remove_plan, save_plan
from quizzer.scheduling.plans import Plan

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--items", type=int, default=5000)
    quizzer, rounds = str(Path(sys.executable).with_name("quizzer")), []
    with TemporaryDirectory() as folder:
        home = build(Path(folder) / "home", parser.parse_args().items, decks=10)
        library = Library(home)
        with closing(library.db):
            for _ in range(7):
                plan = Plan("exam", library.today + 42)
                without = launch(quizzer, home.path)[0]
                save_plan(library, plan)
                rounds.append((without, launch(quizzer, home.path)[0], launch(quizzer, home.path)[0]))
                remove_plan(library, plan)
    names = ("No plan", "Plan, worked out at launch", "Plan, already worked out")
    for name, seconds in zip(names, zip(*rounds, strict=True), strict=True):
        print(f"{name:28} {min(seconds):.3f} s")
