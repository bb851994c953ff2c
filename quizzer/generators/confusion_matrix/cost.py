"""Problems that ask which of two models is cheaper, given what each kind of error costs."""

import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from quizzer.generators.confusion_matrix import DrawRequest
from quizzer.generators.confusion_matrix.counts import Counts
from quizzer.generators.confusion_matrix.mistakes import SWAPS_ERRORS
from quizzer.generators.confusion_matrix.scenarios import SCENARIOS, Scenario, Span
from quizzer.generators.exercise import Exercise, Figures
from quizzer.generators.stable_random import StableRandom
from quizzer.model.questions import Outcome, Table, Verdict
from quizzer.text.numbers import Notation
from quizzer.text.typed_numbers import WrongAnswer

_MONEY = Notation(0, "$")
_HEADINGS = ("True pos.", "False neg.", "False pos.", "True neg.")
_ONE_ERROR = "Optimises one error alone"
_IGNORES_COSTS = "Ignores the costs of errors"
_MODEL = re.compile(r"\s*(?:model )?([xy])\b[\s,:]*(?:at )?", re.IGNORECASE)
_THOUSANDS_COMMA = re.compile(r"(?<=\d),(?=\d{3}\b)")  # costs are whole dollars, so this is no decimal comma


class _Bill(NamedTuple):
    """What a model's errors cost, with the sum that gives it."""

    total: int
    model: str
    working: str


class _WrongBill(NamedTuple):
    """The bill that a mistake leads to. `cause` follows the bill's working in a sentence."""

    mistake: str
    bill: _Bill
    cause: str


def draw(request: DrawRequest) -> Exercise:
    """Return a problem that compares two models' costs."""
    rng = request.rng
    scenario = rng.pick(SCENARIOS)
    while True:
        fn_cost = _price(scenario.miss_cost, rng)
        fp_cost = _price(scenario.alarm_cost, rng)
        models = dict(zip("XY", rng.shuffled(_rivals(scenario, rng)), strict=True))
        cheaper, dearer = _bills(models, fn_cost, fp_cost)
        if cheaper.total != dearer.total:
            break
    bills = {
        WrongAnswer(wrong.mistake, wrong.bill.total, f"{wrong.bill.working} {wrong.cause}."): wrong.bill
        for wrong in _wrong_bills(models, fn_cost, fp_cost)
    }
    reason = f"Model {dearer.model} would cost ${dearer.total - cheaper.total:,} more."
    figures = Figures(cheaper.total, _MONEY, bills, request.open_mistakes, reason)
    prompt = (
        f"Two models were tested on the same {sum(models['X']):,} {scenario.case}s. {scenario.classes} "
        f"A false negative costs ${fn_cost:,} and a false positive ${fp_cost:,}. "
        "Which model is **cheaper**, and what do its errors cost?"
    )
    solution = [f"Cost = FN × ${fn_cost:,} + FP × ${fp_cost:,}"]
    solution += [f"{bill.model}: {bill.working} = ${bill.total:,}" for bill in (cheaper, dearer)]
    exercise = figures.exercise(prompt, "\n".join(solution), rng)
    by_amount = {text: bills[wrong] for text, wrong in figures.wrong_answers.items()} | {figures.answer: cheaper}
    return _with_model_names(exercise, by_amount)._replace(
        judge=partial(_judge, figures, cheaper.model),
        instruction="Type the cheaper model's cost, in whole dollars.",
        table=_table(models, rng),
        facts={
            "counts": models[cheaper.model]._asdict(),
            "models": {name: counts._asdict() for name, counts in models.items()},
            "costs": {"fn": fn_cost, "fp": fp_cost},
        },
    )


def _with_model_names(exercise: Exercise, by_amount: dict[str, _Bill]) -> Exercise:
    """Return the problem with a model's name beside each amount that it offers."""
    texts = {amount: f"Model {bill.model}, at ${bill.total:,}" for amount, bill in by_amount.items()}
    return exercise._replace(
        answer=texts[exercise.answer],
        options=tuple(option._replace(text=texts[option.text]) for option in exercise.options),
        wrong_options=tuple(option._replace(text=texts[option.text]) for option in exercise.wrong_options),
    )


def _price(span: Span, rng: StableRandom) -> int:
    """Draw a price, which is a round number if it is large."""
    lowest, highest = span
    price = rng.between(lowest, highest)
    if lowest >= 150:
        return price // 50 * 50
    return price // 10 * 10 if lowest >= 40 else price


def _rivals(scenario: Scenario, rng: StableRandom) -> tuple[Counts, Counts]:
    """Draw two models. The second has fewer false negatives and more false positives, so only the costs can decide."""
    first = scenario.counts(rng)
    fewer_fn = rng.between(1, first.fn - 1)
    break_even = fewer_fn * sum(scenario.miss_cost) // sum(scenario.alarm_cost)
    more_fp = rng.between(1, min(2 * break_even + 2, first.tn // 2))
    second = Counts(tp=first.tp + fewer_fn, fn=first.fn - fewer_fn, fp=first.fp + more_fp, tn=first.tn - more_fp)
    return first, second


def _bills(models: dict[str, Counts], fn_cost: int, fp_cost: int) -> list[_Bill]:
    """Return each model's bill, the cheapest first. An error that costs nothing is left out of the working."""
    bills = []
    for name, counts in models.items():
        charges = ((counts.fn, fn_cost), (counts.fp, fp_cost))
        working = " + ".join(f"{count} × ${price:,}" for count, price in charges if price)
        bills.append(_Bill(total=counts.fn * fn_cost + counts.fp * fp_cost, model=name, working=working))
    return sorted(bills)


def _wrong_bills(models: dict[str, Counts], fn_cost: int, fp_cost: int) -> Iterator[_WrongBill]:
    cheaper, dearer = _bills(models, fn_cost, fp_cost)
    best = models[cheaper.model]
    other = models[dearer.model]
    if other.fn + other.fp < best.fn + best.fp:
        cause = "is the cost of the model that makes fewer errors, but its errors cost more in total"
        yield _WrongBill(_IGNORES_COSTS, dearer, cause)
    else:
        kind = "negatives" if other.fn < best.fn else "positives"
        cause = f"is the cost of the model with fewer false {kind}, but it costs more in total"
        yield _WrongBill(_ONE_ERROR, dearer, cause)
    for bill in _bills(models, fp_cost, fn_cost):
        yield _WrongBill(SWAPS_ERRORS, bill, "gives each kind of error the other's cost")
    for bill in _bills(models, fn_cost, 0):
        yield _WrongBill(_ONE_ERROR, bill, "leaves out the false positives")
    for bill in _bills(models, 0, fp_cost):
        yield _WrongBill(_ONE_ERROR, bill, "leaves out the false negatives")
    both = fn_cost + fp_cost
    yield _WrongBill(_IGNORES_COSTS, _bills(models, both, both)[0], "charges every error the two costs added together")
    for price in (fn_cost, fp_cost):
        yield _WrongBill(_IGNORES_COSTS, _bills(models, price, price)[0], "charges the same for both kinds of error")


def _table(models: dict[str, Counts], rng: StableRandom) -> Table:
    """Return a row of counts for each model, with the columns in a random order and the errors marked as used."""
    order = rng.shuffled(range(len(_HEADINGS)))
    headings = ("", *[_HEADINGS[at] for at in order])
    rows = [(f"Model {name}", *[str(counts[at]) for at in order]) for name, counts in models.items()]
    errors = [column for column, heading in enumerate(headings) if heading.startswith("False")]
    return Table((headings, *rows), frozenset((row, column) for row in (1, 2) for column in errors))


def _judge(figures: Figures, cheaper: str, typed: str) -> Verdict:
    """Judge a typed cost. If a model is named before it, that must be the cheaper one."""
    named = _MODEL.match(typed)
    cost = typed[named.end() :] if named else typed
    verdict = figures.judge(_THOUSANDS_COMMA.sub("", cost))._replace(given=typed.strip())
    if named and named[1].upper() != cheaper and verdict.outcome is Outcome.RIGHT:
        return Verdict(Outcome.WRONG, verdict.given, f"That is the cost of model {cheaper}.")
    return verdict
