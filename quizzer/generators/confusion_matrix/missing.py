"""Problems in which one count is hidden, and must be worked out from a metric and the other counts."""

from dataclasses import dataclass
from fractions import Fraction

from quizzer.generators.confusion_matrix import DrawRequest, mistakes
from quizzer.generators.confusion_matrix.counts import Counts
from quizzer.generators.confusion_matrix.metrics import BY_NAME, CELLS, PERCENT, Metric
from quizzer.generators.confusion_matrix.scenarios import Scenario, matrix
from quizzer.generators.confusion_matrix.value import draw_matrix
from quizzer.generators.exercise import Exercise, Figures
from quizzer.text.numbers import Exact, Notation, natural, rounded
from quizzer.text.typed_numbers import WrongAnswer

_TP, _FN, _FP, _TN = range(4)
_ERRORS = (_FN, _FP)
_OPPOSITE = {_TP: _TN, _TN: _TP, _FN: _FP, _FP: _FN}
_NAMES = ("true positives", "false negatives", "false positives", "true negatives")
_MEANINGS = (
    "positives that were predicted positive",
    "positives that were predicted negative",
    "negatives that were predicted positive",
    "negatives that were predicted negative",
)
_TOTAL_FOR_CELL = "Gives a total for one cell"
_WRONG_TOTAL = "Takes a rate of the wrong total"


@dataclass(frozen=True, kw_only=True)
class _Clue:
    """What a problem says about its hidden cell, with the solution and the likely wrong answers."""

    text: str
    cell: int
    used: list[int]
    solution: str
    wrong_answers: list[WrongAnswer]


@dataclass(frozen=True, kw_only=True)
class _Equation:
    """A metric's formula with one unknown cell.

    The denominator has two sides, the right predictions and the errors. One side is fully known, and the metric says
    what share of the denominator that side is.
    """

    metric: Metric
    cell: int
    stated: Fraction  # the metric as the problem shows it, between 0 and 1
    known_side: int
    share: Fraction  # of the denominator, that the known side makes up
    is_complement: bool  # the share is 1 minus the metric
    beside: int  # the other cell on the unknown cell's side, or 0
    weight: int  # how many times the formula counts the unknown cell

    def solve(self, known_side: int, share: Fraction) -> Fraction:
        """Return the unknown cell, if `known_side` is this share of the denominator."""
        return (known_side / share - known_side - self.beside) / self.weight

    def working(self, known_side: int, share: Fraction) -> str:
        """Return the calculation that `solve` does, as text."""
        text = f"{known_side}/{natural(share)} − {known_side}"
        if self.beside:
            text += f" − {self.beside}"
        return text if self.weight == 1 else f"({text})/{self.weight}"


def draw(request: DrawRequest) -> Exercise:
    """Return a problem that asks for a hidden count."""
    scenario, counts, clue = _draw_clue(request)
    name = _NAMES[clue.cell]
    possible = [wrong for wrong in clue.wrong_answers if wrong.value is not None and wrong.value >= 0]
    reason = f"The {name} are the {_MEANINGS[clue.cell]}."
    figures = Figures(counts[clue.cell], Notation(), possible, request.open_mistakes, reason)
    prompt = f"{clue.text} {scenario.classes} How many **{name}** are there?"
    cells = ["?" if at == clue.cell else count for at, count in enumerate(counts)]
    return figures.exercise(prompt, clue.solution, request.rng)._replace(
        table=matrix(scenario, cells, clue.used, request.rng),
        facts={"counts": counts._asdict(), "cell": CELLS[clue.cell].lower()},
    )


def _draw_clue(request: DrawRequest) -> tuple[Scenario, Counts, _Clue]:
    """Draw matrices until the rounded metric settles one of the cells in its formula."""
    while True:
        scenario, counts = draw_matrix(request)
        cells = request.rng.shuffled(BY_NAME[request.metric].figure.cells)
        for cell in cells:
            if equation := _equation(BY_NAME[request.metric], counts, cell):
                return scenario, counts, _from_metric(equation, scenario, counts)
        if request.counts is not None:
            return scenario, counts, _from_total(scenario, counts, cells[0])


def _equation(metric: Metric, counts: Counts, cell: int) -> _Equation | None:
    """Return the equation for a cell, or None if the rounded metric leaves that cell in doubt."""
    stated = rounded(metric.value(counts) or 0, PERCENT.decimals) / 100
    if not 0 < stated < 1:
        return None
    numerator, _, denominator = metric.figure.formula.partition("/")
    weights = {at: 2 if f"2×{CELLS[at]}" in denominator else 1 for at in metric.figure.cells}
    own_side = [at for at in weights if (at in _ERRORS) == (cell in _ERRORS)]
    is_complement = CELLS[cell] in numerator
    equation = _Equation(
        metric=metric,
        cell=cell,
        stated=stated,
        known_side=sum(weight * counts[at] for at, weight in weights.items() if at not in own_side),
        share=1 - stated if is_complement else stated,
        is_complement=is_complement,
        beside=sum(counts[at] for at in own_side if at != cell),
        weight=weights[cell],
    )
    neighbours = [counts._replace(**{CELLS[cell].lower(): counts[cell] + step}) for step in (-1, 1)]
    if any(PERCENT.show(metric.value(other)) == PERCENT.show(100 * stated) for other in neighbours):
        return None
    error = equation.solve(equation.known_side, equation.share) - counts[cell]
    return equation if abs(error) <= Fraction(1, 4) else None


def _from_metric(equation: _Equation, scenario: Scenario, counts: Counts) -> _Clue:
    metric, cell, known = equation.metric, equation.cell, equation.known_side
    stated, share = natural(equation.stated), natural(equation.share)
    shown = [CELLS[at] if at == cell else count for at, count in enumerate(counts)]
    side = "right predictions" if cell in _ERRORS else "errors"
    part = f"1 − {stated} = {share}" if equation.is_complement else share
    solution = (
        f"{metric.title} = {metric.figure.formula}, so {stated} = {metric.figure.substituted(*shown)}\n"
        f"The {side} add {known} to the denominator, which is {part} of it.\n"
        f"{CELLS[cell]} = {equation.working(known, equation.share)} = {counts[cell]}, to the nearest whole number"
    )
    value = PERCENT.show(100 * equation.stated)
    return _Clue(
        text=f"{scenario.model} was tested, and its {metric.name} was {value}. One count has been lost.",
        cell=cell,
        used=[at for at in metric.figure.cells if at != cell],
        solution=solution,
        wrong_answers=[*_arithmetic_wrong_answers(equation), *_wrong_cell_wrong_answers(equation, counts)],
    )


def _arithmetic_wrong_answers(equation: _Equation) -> list[WrongAnswer]:
    """Return the wrong answers that come from using the right cells in the wrong way."""
    known, share, name = equation.known_side, equation.share, CELLS[equation.cell]
    denominator, division = known / share, f"{known}/{natural(share)}"
    rest = 1 - share
    of_whole = f"The rate is a share of the whole denominator, not of {known}."
    divide = f"The {known} is {natural(share)} of the denominator, so divide by {natural(share)}."
    wrong_answers = [
        _wrong_count(
            _TOTAL_FOR_CELL, denominator, division, "That is the whole denominator. Subtract the known cells."
        ),
        _wrong_count(_WRONG_TOTAL, known * rest, f"{natural(rest)} × {known}", of_whole),
        _wrong_count(_WRONG_TOTAL, known * share, f"{natural(share)} × {known}", of_whole),
        _wrong_count(mistakes.COMPLEMENT, equation.solve(known, rest), equation.working(known, rest), divide),
        _wrong_count(mistakes.COMPLEMENT, known / rest, f"{known}/{natural(rest)}", f"{divide} Then subtract."),
    ]
    if 0 < (rough := rounded(share, 2)) < 1:
        advice = f"That rounds {natural(share)} first. Keep every digit until the last step."
        wrong_answers.append(
            _wrong_count("Rounds too early", equation.solve(known, rough), equation.working(known, rough), advice)
        )
    side, subtraction = denominator - known, f"{division} − {known}"
    if equation.weight > 1:
        wrong_answers.append(
            _wrong_count(mistakes.DROPS_THE_2, side, subtraction, f"That is 2×{name}, so it must be halved.")
        )
    if equation.beside:
        other = CELLS[_OPPOSITE[equation.cell]]
        advice = f"Subtract {other} = {equation.beside}"
        wrong_answers.append(_wrong_count(_TOTAL_FOR_CELL, side, subtraction, f"That is {name} + {other}. {advice}."))
        if equation.cell in _ERRORS:
            halved = f"{name} and {other} need not be equal. {advice} instead of halving."
            wrong_answers.append(
                _wrong_count("Assumes the two errors are equally common", side / 2, f"({subtraction})/2", halved)
            )
    return wrong_answers


def _wrong_cell_wrong_answers(equation: _Equation, counts: Counts) -> list[WrongAnswer]:
    """Return the wrong answers that come from reading the wrong cell of the table."""
    figure, cell = equation.metric.figure, equation.cell
    wrong_answers = [_opposite_cell(counts, cell)]
    for at in range(len(CELLS)):
        if at in figure.cells or (at in _ERRORS) == (cell in _ERRORS):
            continue
        meant = _OPPOSITE[at]
        misread = equation.known_side // counts[meant] * counts[at]
        wrong_answers.append(
            _wrong_count(
                mistakes.SWAPS_ERRORS if at in _ERRORS else mistakes.SWAPS_RIGHT,
                equation.solve(misread, equation.share),
                equation.working(misread, equation.share),
                f"That uses {CELLS[at]} = {counts[at]}, but the {figure.name} uses {CELLS[meant]} = {counts[meant]}.",
            )
        )
    return wrong_answers


def _from_total(scenario: Scenario, counts: Counts, cell: int) -> _Clue:
    """Return a clue for counts that the user fixed, where the metric settles no cell."""
    total = sum(counts)
    used = [at for at in range(len(CELLS)) if at != cell]
    subtraction = " − ".join(str(count) for count in (total, *[counts[at] for at in used]))
    other = _OPPOSITE[cell]
    both = counts[cell] + counts[other]
    explanation = f"{both} is {CELLS[cell]} + {CELLS[other]}. Subtract {CELLS[other]} = {counts[other]} as well."
    return _Clue(
        text=f"{scenario.tested_on(total)}. One count has been lost.",
        cell=cell,
        used=used,
        solution=f"The four cells add up to {total}, so {CELLS[cell]} = {subtraction} = {counts[cell]}",
        wrong_answers=[_opposite_cell(counts, cell), WrongAnswer(_TOTAL_FOR_CELL, both, explanation)],
    )


def _opposite_cell(counts: Counts, cell: int) -> WrongAnswer:
    other = _OPPOSITE[cell]
    mistake = mistakes.SWAPS_ERRORS if cell in _ERRORS else mistakes.SWAPS_RIGHT
    return WrongAnswer(
        mistake, counts[other], f"{counts[other]} is the number of {_NAMES[other]}, not of {_NAMES[cell]}."
    )


def _wrong_count(mistake: str, value: Exact, working: str, advice: str) -> WrongAnswer:
    """Return a wrong count, explained by the calculation that gives it."""
    count = rounded(value, 0)
    verb = "is" if count == value else "rounds to"
    return WrongAnswer(mistake, count, f"{working} {verb} {count}. {advice}")
