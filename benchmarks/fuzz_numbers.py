"""Feeds random templates, plots, parts, formulas, matrices and typed answers to the code that reads them.

The only failure allowed is a clear message. Anything else, or a case that takes over a second, is printed.

    python benchmarks/fuzz_numbers.py --seconds 60 --seed 1
"""

import json
import time
import traceback
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from random import Random
from typing import Any

import click

from quizzer.cli.plain_text import feedback_lines, question_lines
from quizzer.generators.confusion_matrix import FORMS_WITH_OWN_COUNTS, skills
from quizzer.generators.confusion_matrix.counts import MAX_COUNT, Counts
from quizzer.generators.exercise import Exercise
from quizzer.generators.stable_random import StableRandom
from quizzer.kinds import kind_named
from quizzer.kinds.base import AskContext
from quizzer.kinds.cards import advice_on, make_card
from quizzer.kinds.number import KIND
from quizzer.model.errors import QuizzerError
from quizzer.model.questions import Outcome
from quizzer.text.arithmetic import FormulaError
from quizzer.text.formula_functions import FUNCTIONS
from quizzer.text.formulas import Budget, ExhaustedError, Formula
from quizzer.text.plot_svg import plot_svg
from quizzer.tui.plots import _drawn

SLOW_SECONDS = 1
NUMBERS = ("0", "1", "2", "3", "7", "10", "0.5", ".1", "99", "400", "1000", "1e3", "1e-9", "1e149", "1e-149", "pi", "e")
SIGNS = ("+", "-", "*", "/", "//", "%", "^", "<", ">=", "=", "!=", " and ", " or ")
SCRAPS = (*"()[],.;%$ -+e\\'\"{}:²½٣９−\0\n\ud800", "..", " of ", "not ", " if ", " else ", "1e999", "9" * 200, "nan")


def expression(rng: Random, names: str = "", depth: int = 3) -> str:
    def inner() -> str:
        return expression(rng, names, depth - 1)

    if not depth or rng.random() < 0.3:
        return rng.choice(names if names and rng.random() < 0.6 else NUMBERS)
    shapes: tuple[Callable[[], str], ...] = (
        lambda: inner() + rng.choice(SIGNS) + inner(),
        lambda: f"({inner()}){rng.choice(SIGNS)}({inner()})",
        lambda: f"{rng.choice(list(FUNCTIONS))}({', '.join(inner() for _ in range(rng.choice((1, 1, 2, 3))))})",
        lambda: rng.choice((f"{inner()} if {inner()} else {inner()}", f"[{inner()} for x in range(0, {inner()})]")),
        lambda: rng.choice((f"-{inner()}", f"[{inner()}, {inner()}]", f"({inner()})[{inner()}]")),
    )
    return rng.choice(shapes)()


def damaged(text: str, rng: Random, chance: float = 0.15) -> str:
    while rng.random() < chance:
        at = rng.randint(0, len(text))
        text = text[:at] + rng.choice(SCRAPS) + text[at + rng.randint(0, 1) :]
    return text


def variable(rng: Random, names: str) -> Any:
    low, high = sorted(rng.sample(NUMBERS[:-2], 2), key=float)
    step, count = rng.choice(("", f" step {rng.choice(NUMBERS)}")), rng.choice(("2 of ", "3 distinct ", "100 of "))
    written = (f"{low}..{high}{step}", f"{count}{low}..{high}", expression(rng, names, 2), f"one of {low}, {high}")
    return rng.sample([*NUMBERS, "word"], 3) if rng.random() < 0.15 else damaged(rng.choice(written), rng, 0.05)


def template(rng: Random) -> dict[str, Any]:
    optional = {
        "where": expression(rng, "ab", 2),
        "decimals": rng.choice(("0", "2", "20", "21")),
        "unit": rng.choice(("%", "$", "kg", "m²", "e", "2", "(", "1/s", "°", "km/h", "$ each", "% a year")),
        "tolerance": damaged(rng.choice(("0", "0.5", "2%", "1e-9", "200%")), rng),
        "mistakes": [{"number": expression(rng, "ab", 2), "mistake": f"Slip {at}"} for at in range(3)],
    }
    return {
        "question": damaged("{a} and $\\frac{a}{b}$", rng),
        "variables": {"a": variable(rng, ""), "b": variable(rng, "a")},
        "number": damaged(expression(rng, "ab", 2), rng, 0.05),
        **{key: value for key, value in optional.items() if rng.random() < 0.3},
    }


def values(rng: Random) -> Any:
    """Return a list of three numbers or formulas, or a formula that may give one."""
    listed = [rng.choice(("", "-")) + rng.choice(NUMBERS) for _ in range(3)]
    return rng.choice(("a", "a", f"a * {listed[0]}", f"a * {listed[0]} + {listed[1]}", listed, expression(rng, "a", 1)))


def series(rng: Random) -> dict[str, Any]:
    kind = rng.choice(("scatter", "line", "bar", "histogram", "box"))
    optional = {
        "label": damaged("Set {b}", rng, 0.3),
        "title": damaged("Title", rng, 0.3),
        "x_range": rng.choices(NUMBERS, k=2),
        "y_range": rng.choices(NUMBERS, k=2),
    }
    chosen = {key: value for key, value in optional.items() if rng.random() < 0.2}
    if kind not in ("histogram", "box"):
        chosen["y"] = values(rng)
    elif rng.random() < 0.5:
        chosen["bins"] = rng.choice((rng.choice(NUMBERS), values(rng)))
    return {"kind": kind, "x": values(rng), **chosen}


def plotted(rng: Random) -> dict[str, Any]:
    return {
        "question": "What is {b}?",
        "variables": {"a": rng.choice(("3 distinct -9..9", "3 of normal(5, 2) step 0.1", "3 of 0..1")), "b": "1..9"},
        "number": "b",
        "table": {damaged("Value", rng): values(rng)},
        "plot": [series(rng) for _ in range(rng.choice((1, 1, 2)))],
    }


def in_parts(rng: Random) -> dict[str, Any]:
    choices = [{"text": "Yes", "correct": "m > b"}, {"text": "No", "correct": "m <= b"}]
    parts = [
        {"id": "m", "question": "First?", "number": expression(rng, "ab", 1)},
        {"id": "n", "question": damaged("Then?", rng), "number": expression(rng, "mmc", 2), "decimals": "2"},
        {"question": "Is it more?", "choices": choices},
    ]
    variables = {"a": "1..9", "b": "-5..5", "c": expression(rng, "abm", 1)}
    return {"question": "Take {a} and {b}.", "variables": variables, "parts": parts}


def try_shown(raw: dict[str, Any]) -> None:
    """Ask a card, draw any plot in each way, and work each of its parts from odd answers to those before."""
    card, _ = make_card(raw)
    if not card:
        return
    kind = kind_named(card.kind)
    list(advice_on(kind, card.fields))
    with suppress(QuizzerError):
        question = kind.ask(card.fields, "", AskContext(1))
        list(question_lines(question))
        list(feedback_lines(question, None))
        if question.plot:
            plot_svg(question.plot)
            _drawn(question.plot, 76, 10)
        if question.follow_through:
            for typed in ("0", "-1", "1e149", "1/3", "word", ""):
                list(question.follow_through([typed]))
                list(question.follow_through([typed, typed]))


def try_exercise(exercise: Exercise) -> None:
    json.dumps(exercise.facts, allow_nan=False)
    assert len({option.text for option in exercise.options}) == len(exercise.options), "two options look alike"
    assert exercise.judge(exercise.answer).outcome is Outcome.RIGHT, f"its own answer {exercise.answer} is refused"


def try_template(raw: dict[str, Any]) -> None:
    card, _ = make_card(raw)
    if card:
        list(advice_on(KIND, card.fields))
        try_exercise(KIND.exercise(card.fields, "", Random(1)))


def try_formula(text: str) -> None:
    with suppress(FormulaError, ExhaustedError):
        if set((formula := Formula(text)).names) <= {"a", "e", "pi"}:
            formula.value({"a": (Fraction(2), Fraction(-1, 3))}, Budget(10_000))


def try_matrix(case: tuple[int, Counts]) -> None:
    seed, counts = case
    skill = Random(seed).choice([each for each in skills() if each.form not in FORMS_WITH_OWN_COUNTS])
    with suppress(QuizzerError):
        try_exercise(skill.exercise(StableRandom(Random(seed)), counts=counts))


def try_typed(case: tuple[int, str]) -> None:
    seed, typed = case
    exercise = Random(seed).choice(skills()).exercise(StableRandom(Random(seed)))
    try_exercise(exercise)
    verdict = exercise.judge(typed)
    assert verdict.outcome is not Outcome.UNCLEAR or verdict.message, "asked again with no reason"


def counts(rng: Random) -> Counts:
    return Counts(*(rng.choice((0, 1, 2, rng.randrange(100), rng.randrange(MAX_COUNT))) for _ in range(4)))


TARGETS: dict[str, tuple[Callable[[Random], Any], Callable[[Any], None]]] = {
    "templates": (template, try_template),
    "plots and tables": (plotted, try_shown),
    "parts": (in_parts, try_shown),
    "formulas": (lambda rng: damaged(expression(rng, "a", 4), rng), try_formula),
    "matrices": (lambda rng: (rng.getrandbits(32), counts(rng)), try_matrix),
    "typed answers": (lambda rng: (rng.getrandbits(32), damaged(expression(rng, "", 1), rng, 0.6)), try_typed),
}


@click.command()
@click.option("--seconds", default=60.0, help="Of processor time, shared among the targets.")
@click.option("--seed", default=0)
@click.option("--only", type=click.Choice(list(TARGETS)), multiple=True)
def main(seconds: float, seed: int, only: tuple[str, ...]) -> None:
    failures: Counter[str] = Counter()
    for name in only or TARGETS:
        make, attempt = TARGETS[name]
        rng, cases, slowest, end = Random(seed), 0, 0.0, time.process_time() + seconds / len(only or TARGETS)
        while (start := time.process_time()) < end:
            case, cases = make(rng), cases + 1
            try:
                attempt(case)
                slowest = max(slowest, taken := time.process_time() - start)
                assert taken < SLOW_SECONDS, f"took {taken:.1f} s"
            except Exception as error:
                place = traceback.extract_tb(error.__traceback__)[-1]
                failures[where := f"{place.filename}:{place.lineno}"] += 1
                if failures[where] <= 5:
                    print(f"{where}: {error!r:.200}\n  {case!a}")
        print(f"{name}: {cases:,} cases, the slowest {slowest:.3f} s")
    raise SystemExit(f"{failures.total()} failures" if failures else 0)


if __name__ == "__main__":
    main()
