"""Which of two models is cheaper, given what each kind of error costs."""

import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from quizzer.generators.confusion_matrix import DrawRequest
from quizzer.generators.confusion_matrix.counts import Counts
from quizzer.generators.confusion_matrix.mistakes import SWAPS_ERRORS
from quizzer.generators.confusion_matrix.scenarios import SCENARIOS, Scenario
from quizzer.generators.exercise import Exercise, Figures
from quizzer.generators.stable_random import StableRandom
from quizzer.model.questions import Outcome, Table, Verdict
from quizzer.text.numbers import Notation
from quizzer.text.typed_numbers import WrongAnswer

_MONEY = Notation(0, "$")
_HEADINGS = ("True pos.", "False neg.", "False pos.", "True neg.")
_ONE_ERROR = "Optimises one error alone"
_MODEL = re.compile(r"\s*(?:model )?([xy])\b[\s,:]*(?:at )?", re.IGNORECASE)
_THOUSANDS_COMMA = re.compile(r"(?<=\d),(?=\d{3}\b)")  # costs are whole dollars, so this is no decimal comma


class _Bill(NamedTuple):
    total: int
    model: str
    working: str


def draw(request: DrawRequest) -> Exercise:
    rng, scenario = request.rng, request.rng.pick(SCENARIOS)
    while True:
        miss, alarm = _price(scenario.miss_cost, rng), _price(scenario.alarm_cost, rng)
        models = dict(zip("XY", rng.shuffled(_rivals(scenario, rng)), strict=True))
        cheaper, dearer = _bills(models, miss, alarm)
        if cheaper.total != dearer.total:
            break
    wrong = _wrong_bills(models, miss, alarm)
    wrong_answers = {WrongAnswer(label, bill.total, f"{bill.working} {why}."): bill for label, bill, why in wrong}
    reason = f"Model {dearer.model} would cost ${dearer.total - cheaper.total:,} more."
    figures = Figures(cheaper.total, _MONEY, wrong_answers, request.open_mistakes, reason)
    prompt = (
        f"Two models were tested on the same {sum(models['X']):,} {scenario.case}s. {scenario.classes} "
        f"A false negative costs ${miss:,} and a false positive ${alarm:,}. "
        "Which model is **cheaper**, and what do its errors cost?"
    )
    workings = (f"{bill.model}: {bill.working} = ${bill.total:,}" for bill in (cheaper, dearer))
    exercise = figures.exercise(prompt, "\n".join([f"Cost = FN × ${miss:,} + FP × ${alarm:,}", *workings]), rng)
    bills = {text: wrong_answers[wrong] for text, wrong in figures.wrong_answers.items()} | {figures.answer: cheaper}
    texts = {text: f"Model {bill.model}, at ${bill.total:,}" for text, bill in bills.items()}
    return exercise._replace(
        answer=texts[exercise.answer],
        options=tuple(option._replace(text=texts[option.text]) for option in exercise.options),
        wrong_options=tuple(option._replace(text=texts[option.text]) for option in exercise.wrong_options),
        judge=partial(_judge, figures, cheaper.model),
        instruction="Type the cheaper model's cost, in whole dollars.",
        table=_table(models, rng),
        facts={
            "counts": models[cheaper.model]._asdict(),
            "models": {name: counts._asdict() for name, counts in models.items()},
            "costs": {"fn": miss, "fp": alarm},
        },
    )


def _price(span: tuple[int, int], rng: StableRandom) -> int:
    step = 50 if span[0] >= 150 else 10 if span[0] >= 40 else 1
    return rng.between(*span) // step * step


def _rivals(scenario: Scenario, rng: StableRandom) -> tuple[Counts, Counts]:
    """The second misses fewer positives and raises more false alarms, so only the costs can decide."""
    tp, fn, fp, tn = first = scenario.counts(rng)
    found = rng.between(1, fn - 1)
    even = found * sum(scenario.miss_cost) // sum(scenario.alarm_cost)  # about where the two would cost the same
    alarms = rng.between(1, min(2 * even + 2, tn // 2))
    return first, Counts(tp + found, fn - found, fp + alarms, tn - alarms)


def _bills(models: dict[str, Counts], miss: int, alarm: int) -> list[_Bill]:
    """Cheapest first. An error that costs nothing is left out of the working."""
    bills = []
    for name, (_, fn, fp, _) in models.items():
        terms = [f"{count} × ${price:,}" for count, price in ((fn, miss), (fp, alarm)) if price]
        bills.append(_Bill(fn * miss + fp * alarm, name, " + ".join(terms)))
    return sorted(bills)


def _wrong_bills(models: dict[str, Counts], miss: int, alarm: int) -> Iterator[tuple[str, _Bill, str]]:
    cheaper, dearer = _bills(models, miss, alarm)
    best, other = models[cheaper.model], models[dearer.model]
    if other.fn + other.fp < best.fn + best.fp:
        yield (
            "Ignores the costs of errors",
            dearer,
            "is the cost of the model that makes fewer errors, but its errors cost more in total",
        )
    else:
        kind = "negatives" if other.fn < best.fn else "positives"
        yield _ONE_ERROR, dearer, f"is the cost of the model with fewer false {kind}, but it costs more in total"
    yield SWAPS_ERRORS, _bills(models, alarm, miss)[0], "gives each kind of error the other's cost"
    for bill in _bills(models, miss, 0):
        yield _ONE_ERROR, bill, "leaves out the false positives"
    for bill in _bills(models, 0, alarm):
        yield _ONE_ERROR, bill, "leaves out the false negatives"
    yield SWAPS_ERRORS, _bills(models, alarm, miss)[1], "gives each kind of error the other's cost"
    both = _bills(models, miss + alarm, miss + alarm)[0]
    yield "Ignores the costs of errors", both, "charges every error the two costs added together"
    for price in (miss, alarm):
        yield "Ignores the costs of errors", _bills(models, price, price)[0], "charges the same for both kinds of error"


def _table(models: dict[str, Counts], rng: StableRandom) -> Table:
    order = rng.shuffled(range(4))
    rows = [(f"Model {name}", *[str(counts[at]) for at in order]) for name, counts in models.items()]
    used = [(row, order.index(error) + 1) for row in (1, 2) for error in (1, 2)]
    return Table((("", *[_HEADINGS[at] for at in order]), *rows), frozenset(used))


def _judge(figures: Figures, cheaper: str, typed: str) -> Verdict:
    named = _MODEL.match(typed)
    cost = typed[named.end() :] if named else typed
    verdict = figures.judge(_THOUSANDS_COMMA.sub("", cost))._replace(given=typed.strip())
    if named and named[1].upper() != cheaper and verdict.outcome is Outcome.RIGHT:
        return Verdict(Outcome.WRONG, verdict.given, f"That is the cost of model {cheaper}.")
    return verdict
