"""Times `report --class` on a simulated class, and counts the planted wrong keys that it finds.

A learner knows an answer with a chance that follows from their ability and the question's difficulty (a Rasch model),
and otherwise guesses.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from datetime import UTC, datetime
from math import exp
from pathlib import Path
from random import Random

from quizzer.app.classes.sharing import write_results
from quizzer.reports.classes.item_analysis import WRONG_KEY
from quizzer.reports.classes.results import SharedDeck, SharedQuestion, SharedResults

OPTIONS = tuple(f"Option {number}, which is about as long as a real one would be" for number in range(4))
PLANTED = 10


def first_answer(number, ability, difficulty, rng):
    knows = rng.random() < 1 / (1 + exp(difficulty - ability))
    picked = 0 if knows else rng.randrange(len(OPTIONS))
    key = 1 if number < PLANTED else 0
    mistakes = (f"Mistake {number % 60}",) if picked == 2 else ()
    return SharedQuestion(
        id=str(number),
        title=f"{number} is the number of this question, whose prompt runs on for a line or so",
        topics=(f"topic-{number % 20}",),
        lesson=f"Lesson {number % 30}",
        options=OPTIONS,
        key=(key,),
        picked=(picked,),
        right=picked == key,
        mistakes=mistakes,
        open_mistakes=mistakes,
    )


def write_class(folder, learners, questions, rng):
    difficulties = [rng.gauss(0, 1) for _ in range(questions)]
    for learner in range(learners):
        ability = rng.gauss(0.5, 1)
        answers = tuple(first_answer(number, ability, each, rng) for number, each in enumerate(difficulties))
        deck = SharedDeck(name="course", title="Course", version="1", items=questions, questions=answers)
        results = SharedResults(
            quizzer_results=1,
            name=f"Learner {learner}",
            learner=str(learner),
            written=datetime.now(UTC),
            answers=questions,
            seconds=10 * questions,
            days=1,
            mocks=(),
            decks=(deck,),
        )
        write_results(folder / f"{learner}.json", results)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learners", type=int, nargs="+", default=[12, 30, 300])
    parser.add_argument("--questions", type=int, default=600)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    print(f"| Learners | Time | Wrong keys found, of {PLANTED} | Right keys flagged |\n|---|---|---|---|")
    for learners in arguments.learners:
        with tempfile.TemporaryDirectory() as folder:
            write_class(Path(folder), learners, arguments.questions, Random(arguments.seed))
            start = time.perf_counter()
            output = subprocess.check_output(
                [sys.executable, "-m", "quizzer", "report", "--class", folder, "--json"], stderr=subprocess.DEVNULL
            )
            seconds = time.perf_counter() - start
        questions = json.loads(output)["questions"]
        flagged = [int(each["title"].split()[0]) for each in questions if WRONG_KEY in each["flags"]]
        found = sum(number < PLANTED for number in flagged)
        print(f"| {learners} | {seconds:.1f} s | {found} | {len(flagged) - found} of {len(questions) - PLANTED} |")


if __name__ == "__main__":
    main()
