"""Measures how often the best trick picks the right option, for each built-in skill and each bundled template.

All four problems of each round are scored, since a learner is as likely to get any of them.

    python benchmarks/guessing.py --rounds 1000 --seed 1 [NAME ...]
"""

import argparse
import time
from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from quizzer.app.home import bundled_decks
from quizzer.decks.reader import read_deck
from quizzer.generators.confusion_matrix import Skill, skills
from quizzer.generators.exercise import Exercise
from quizzer.generators.fair_options import fair_round
from quizzer.generators.stable_random import StableRandom
from quizzer.generators.tricks import Result, Sample, audit, printed_numbers
from quizzer.kinds import kind_named
from quizzer.kinds.templates import draw_cards
from quizzer.model.cards import Fields

TARGET = 0.33

Source = Callable[[Random], Iterator[Exercise]]


def skill_problems(skill: Skill, rng: Random) -> Iterator[Exercise]:
    while True:
        yield skill.draw(StableRandom(rng))


def template_problems(card: Fields, rng: Random) -> Iterator[Exercise]:
    kind = kind_named("number")
    return (kind.exercise(drawn, "", rng) for drawn in draw_cards(kind, card, rng))


def sources() -> dict[str, Source]:
    """Return, by name, the source of the problems of each skill and of each bundled number template."""
    found: dict[str, Source] = {skill.name: partial(skill_problems, skill) for skill in skills()}
    for path in bundled_decks().values():
        for card in read_deck(path).cards:
            if card.kind == "number" and "variables" in card.fields and "mistakes" in card.fields:
                found[f"template {card.id}"] = partial(template_problems, card.fields)
    return found


def best_trick(source: Source, rounds: int, seed: str) -> Result:
    """Return the result of the trick that does best."""
    rng = Random(seed)
    shown: list[Exercise] = []
    for _ in range(rounds):
        shown += fair_round(source(rng).__next__, StableRandom(rng))
    return audit([Sample(options=each.options, printed=printed_numbers(each.prompt, each.table)) for each in shown])[0]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="measure only what has one of these in its name")
    parser.add_argument("--rounds", type=int, default=1000)
    parser.add_argument("--seed", default="1")
    arguments = parser.parse_args()
    misses = 0
    for name, source in sources().items():
        if arguments.names and not any(part in name for part in arguments.names):
            continue
        start = time.process_time()
        best = best_trick(source, arguments.rounds, f"{arguments.seed} {name}")
        milliseconds = 1000 * (time.process_time() - start) / arguments.rounds
        print(f"{name:36} {best.score:6.1%} {milliseconds:4.1f} ms  {best.trick}", flush=True)
        misses += best.score >= TARGET
    print(f"{misses} at or over the target of {TARGET:.0%}")
    return 1 if misses else 0


if __name__ == "__main__":
    raise SystemExit(main())
