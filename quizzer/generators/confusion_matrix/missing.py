"""A hidden count of errors, to recover from totals or from a metric."""

from fractions import Fraction
from typing import NamedTuple

from quizzer.generators.confusion_matrix import Brief
from quizzer.generators.confusion_matrix.counts import Counts
from quizzer.generators.confusion_matrix.metrics import BY_NAME, CELLS, PERCENT
from quizzer.generators.confusion_matrix.mistakes import COMPLEMENT, SWAPS_ERRORS, WRONG_CLASS, slip
from quizzer.generators.confusion_matrix.scenarios import Scenario, matrix
from quizzer.generators.confusion_matrix.value import drawn_matrix
from quizzer.generators.exercise import Exercise, Figures
from quizzer.text.numbers import Exact, Notation, natural, rounded

_TP, _FN, _FP, _TN = range(4)
_NAMES = {_FN: "false negatives", _FP: "false positives"}
_WHOLE = Notation()
_EVEN_SPLIT = "Assumes the two errors are equally common"
_TOTAL_FOR_CELL = "Gives a total for one cell"
_Wrong = tuple[str, Exact, str, str]  # mistake, value, what that is, and its cause


class _Clue(NamedTuple):
    text: str
    hidden: tuple[int, ...]
    used: list[int]
    solution: str
    slips: list[_Wrong]


def draw(brief: Brief) -> Exercise:
    scenario, counts, _ = drawn_matrix(brief)
    dice = brief.dice
    cell = dice.pick([at for at in BY_NAME[brief.metric].figure.cells if at in _NAMES])
    clue = (dice.below(3) and _from_metric(brief.metric, scenario, counts, cell)) or _from_totals(
        scenario, counts, cell
    )
    slips = (
        slip(label, rounded(value, 0), _WHOLE, *why) for label, value, *why in clue.slips if 0 <= value <= sum(counts)
    )
    meaning = "positives that were predicted negative" if cell == _FN else "negatives that were predicted positive"
    figures = Figures(counts[cell], _WHOLE, slips, brief.tempting, f"The {_NAMES[cell]} are the {meaning}.")
    prompt = f"{clue.text} {scenario.classes} How many **{_NAMES[cell]}** are there?"
    cells = ["?" if at in clue.hidden else count for at, count in enumerate(counts)]
    return figures.exercise(prompt, clue.solution, dice)._replace(
        table=matrix(scenario, cells, clue.used, dice),
        facts={"counts": counts._asdict(), "cell": CELLS[cell].lower()},
    )


def _from_totals(scenario: Scenario, counts: Counts, cell: int) -> _Clue:
    totals = {_FN: ("actual positives", counts.positives), _FP: ("predicted positives", counts.tp + counts.fp)}
    (name, total), (other_name, other_total) = totals[cell], totals[_FN + _FP - cell]
    tp, everything, own = counts.tp, sum(counts), CELLS[cell]
    text = (
        f"{scenario.tested_on(everything)}, {counts.positives:,} of them {scenario.positive}, "
        f"and predicted {scenario.positive} for {counts.tp + counts.fp:,}."
    )
    errors = f"{everything} − {tp} − {counts.tn}"
    slips: list[_Wrong] = [
        (SWAPS_ERRORS, other_total - tp, "the other kind of error", f"you used the {other_name}, {other_total} − {tp}"),
        (_TOTAL_FOR_CELL, total, f"all the {name}", f"take away the {tp} true positives"),
        (_TOTAL_FOR_CELL, counts.fn + counts.fp, "both kinds of error", f"{errors} leaves FP and FN together"),
        (_EVEN_SPLIT, Fraction(counts.fn + counts.fp, 2), f"half of {errors}", "FP and FN need not be equal"),
        (
            "Takes the gap between totals for the errors",
            abs(total - other_total),
            f"the gap between {total} and {other_total}",
            "there FP and FN cancel out",
        ),
    ]
    solution = f"{own} = {name} − TP = {total} − {tp} = {counts[cell]}"
    return _Clue(text, (_FN, _FP), [_TP], solution, slips)


def _from_metric(name: str, scenario: Scenario, counts: Counts, cell: int) -> _Clue | None:
    """Each of these metrics is right / (right + wrong), or its complement. None if it leaves the cell in doubt."""
    metric, value = BY_NAME[name], BY_NAME[name].value(counts)
    cells = metric.figure.cells
    weight = 2 if name == "f1" else 1
    right = weight * sum(counts[at] for at in cells if at not in _NAMES)
    known = sum(counts[at] for at in cells if at in _NAMES and at != cell)
    stated = rounded(value or 0, PERCENT.decimals) / 100
    rate = 1 - stated if name in ("fpr", "fnr") else stated
    if not (right and 0 < rate < 1) or abs(right / rate - right - known - counts[cell]) > Fraction(1, 4):
        return None
    share, own = natural(rate), CELLS[cell]
    less = f" − {known}" if known else ""
    shown: list[object] = [own if at == cell else count for at, count in enumerate(counts)]
    rest = "" if rate == stated else f"The other {share} of that total is the {right}.\n"
    solution = (
        f"{metric.title} = {metric.figure.formula}, so {natural(stated)} = {metric.figure.substituted(*shown)}\n{rest}"
        f"{own} = {right}/{share} − {right}{less} = {counts[cell]}, to the nearest whole number"
    )
    text = f"{scenario.model} was tested, and its {metric.name} was {PERCENT.show(value)}. One count has been lost."
    slips = _metric_slips(name, counts, cell, right, known, rate)
    return _Clue(text, (cell,), [at for at in cells if at != cell], solution, slips)


def _metric_slips(name: str, counts: Counts, cell: int, right: int, known: int, rate: Fraction) -> list[_Wrong]:
    """`rate` is `right` as a share of itself, the `known` errors and the lost cell."""
    metric, weight = BY_NAME[name], 2 if name == "f1" else 1
    whole, share, own = right / rate, natural(rate), CELLS[cell]
    unused = [counts[at] for at in (_TP, _TN) if at not in metric.figure.cells]
    slips: list[_Wrong] = [
        (_TOTAL_FOR_CELL, whole, f"the whole denominator, {right}/{share}", "take away the cells that you know"),
        (
            "Takes a rate of the wrong total",
            right * (1 - rate),
            f"{natural(1 - rate)} × {right}",
            "the rate is a share of the whole denominator",
        ),
        (
            COMPLEMENT,
            right / (1 - rate) - right - known,
            f"worked from {right}/{natural(1 - rate)}",
            f"divide by {share}",
        ),
        (_TOTAL_FOR_CELL, whole - right, "both kinds of error", f"take away the {known} that you know"),
    ]
    slips.append(
        (SWAPS_ERRORS, counts[_FN + _FP - cell], f"the count of {_NAMES[_FN + _FP - cell]}", f"{own} is the lost cell")
    )
    if known:
        slips.append((_EVEN_SPLIT, (whole - right) / 2, "half of the errors", f"take away the {known} that you know"))
    for other in unused:
        wrong = weight * other / rate - weight * other - known
        slips.append((WRONG_CLASS, wrong, f"worked from {other}", f"that cell plays no part in the {metric.name}"))
    return slips
