"""Measures how often the best trick picks the right option, for each built-in skill and each bundled template.

Run it as: python -m benchmarks.guessing [--problems 1000] [--seed 1] [NAME ...]
"""

import argparse
import time
from collections.abc import Callable
from functools import partial
from random import Random

from quizzer.app.home import bundled_decks
from quizzer.decks.reader import read_deck
from quizzer.generators.confusion_matrix import NAME, skills
from quizzer.generators.exercise import Exercise
from quizzer.generators.tricks import Result, Sample, audit, printed_numbers
from quizzer.kinds import kind_named

TARGET = 0.33

Draw = Callable[[Random], Exercise]


def sources() -> dict[str, Draw]:
    """Return, by name, a function that draws a problem of each skill and of each bundled number template."""
    found: dict[str, Draw] = {}
    for skill in skills():
        found[skill.name] = partial(kind_named("generator").exercise, {"generator": NAME}, skill.name)
    for path in bundled_decks().values():
        for card in read_deck(path).cards:
            if card.kind == "number" and "variables" in card.fields:
                found[f"template {card.id}"] = partial(kind_named("number").exercise, card.fields, "")
    return found


def best_trick(draw: Draw, problems: int, seed: str) -> Result:
    """Return the result of the trick that does best on this many problems."""
    rng = Random(seed)
    exercises = [draw(rng) for _ in range(problems)]
    samples = [Sample(options=each.options, printed=printed_numbers(each.prompt, each.table)) for each in exercises]
    return audit(samples)[0]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="measure only what has one of these in its name")
    parser.add_argument("--problems", type=int, default=1000)
    parser.add_argument("--seed", default="1")
    arguments = parser.parse_args()
    misses = 0
    for name, draw in sources().items():
        if arguments.names and not any(part in name for part in arguments.names):
            continue
        start = time.process_time()
        best = best_trick(draw, arguments.problems, f"{arguments.seed} {name}")
        milliseconds = 1000 * (time.process_time() - start) / arguments.problems
        print(f"{name:36} {best.score:6.1%} {milliseconds:4.0f} ms  {best.trick}", flush=True)
        misses += best.score >= TARGET
    print(f"{misses} at or over the target of {TARGET:.0%}")
    return 1 if misses else 0


if __name__ == "__main__":
    raise SystemExit(main())
