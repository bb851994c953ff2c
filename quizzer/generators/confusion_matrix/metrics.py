"""The metrics. Each has a formula to show, and a function that works out the same formula on whole numbers."""

from collections.abc import Callable
from fractions import Fraction
from math import isqrt
from operator import mul

from quizzer.generators.confusion_matrix.counts import Counts
from quizzer.text.numbers import Notation

CELLS = ("TP", "FN", "FP", "TN")
PERCENT = Notation(2, "%")
TOTAL = "TP+FN+FP+TN"

Ratio = Callable[[Counts], tuple[int, int]]  # gives a numerator and a denominator

_ONE_LINE = 66  # characters of working that fit on a line
_ROOT_SCALE = 10**40
_CONVENTION = "Nothing can be divided by zero. Software often reports 0 with a warning, but that is only a convention."
MCC_CONVENTION = "The formula divides by zero. By convention MCC is then reported as 0, so both answers are right."


class Figure:
    """A number that is worked out from the four cells, whether rightly or by a mistake."""

    def __init__(self, name: str, formula: str, ratio: Ratio) -> None:
        self.name = name
        self.formula = formula
        self.ratio = ratio
        self.cells = [at for at, cell in enumerate(CELLS) if cell in formula]

    def substituted(self, *cells: object) -> str:
        """Return the formula with these in place of TP, FN, FP and TN."""
        text = self.formula
        for name, cell in zip(CELLS, cells, strict=True):
            text = text.replace(name, str(cell))
        return text

    def value(self, counts: Counts, notation: Notation = PERCENT) -> Fraction | None:
        """Return the value in the notation's unit, or None if the formula divides by zero."""
        numerator, denominator = self.ratio(counts)
        if not denominator:
            return None
        scale = 100 if notation.unit == "%" else 1
        return Fraction(scale * numerator, denominator)


class Metric:
    """A figure that a problem can ask for, with its meaning and the way in which it is written."""

    def __init__(self, figure: Figure, meaning: str, notation: Notation = PERCENT) -> None:
        self.figure = figure
        self.name = figure.name
        self.notation = notation
        self.title = self.name[0].upper() + self.name[1:]
        self.meaning = f"{self.title} is {meaning}."

    def value(self, counts: Counts) -> Fraction | None:
        return self.figure.value(counts, self.notation)

    def working(self, counts: Counts) -> str:
        """Return the formula, the formula with the counts in it, and the result."""
        value = self.value(counts)
        steps = (self.figure.formula, self.figure.substituted(*counts), self.notation.show(value))
        is_long = len(self.title) + sum(map(len, steps)) > _ONE_LINE
        separator = "\n  = " if is_long else " = "
        working = f"{self.title} = {separator.join(steps)}"
        if value is not None:
            return working
        return f"{working}\n{MCC_CONVENTION if self.figure is MCC else _CONVENTION}"

    def solution(self, counts: Counts) -> str:
        """Return the cells that the formula uses, and then the working."""
        cells = ", ".join(f"{CELLS[at]} = {counts[at]}" for at in self.figure.cells)
        return f"{cells}\n{self.working(counts)}"


def cell_sum(text: str) -> Callable[[Counts], int]:
    """Return a function that works out a sum of cells, such as `2×TP+FP+FN`."""
    weights = [2 if f"2×{cell}" in text else text.count(cell) for cell in CELLS]
    return lambda counts: sum(map(mul, weights, counts))


def share(name: str, top: str, bottom: str) -> Figure:
    """Return the figure that is one sum of cells over another, such as `2×TP` over `2×TP+FP+FN`."""
    numerator = cell_sum(top)
    denominator = cell_sum(bottom)
    formula = "/".join(f"({side})" if "+" in side else side for side in (top, bottom))
    return Figure(name, formula, lambda counts: (numerator(counts), denominator(counts)))


def mean_of(name: str, first: Figure, second: Figure) -> Figure:
    """Return the figure that is the mean of two others."""

    def ratio(counts: Counts) -> tuple[int, int]:
        first_top, first_bottom = first.ratio(counts)
        second_top, second_bottom = second.ratio(counts)
        return first_top * second_bottom + second_top * first_bottom, 2 * first_bottom * second_bottom

    return Figure(name, f"({first.formula} + {second.formula})/2", ratio)


def covariance(counts: Counts) -> int:
    """Return the numerator of MCC."""
    return counts.tp * counts.tn - counts.fp * counts.fn


def correlation(name: str, formula: str, numerator: Callable[[Counts], int]) -> Figure:
    """Return a figure that has MCC's denominator, a root that is exact if it is whole and good to 40 digits if not."""

    def ratio(counts: Counts) -> tuple[int, int]:
        totals = (counts.tp + counts.fp) * (counts.tn + counts.fn) * counts.positives * counts.negatives
        return numerator(counts) * _ROOT_SCALE, isqrt(totals * _ROOT_SCALE**2)

    return Figure(name, f"({formula})/√((TP+FP)×(TP+FN)×(TN+FP)×(TN+FN))", ratio)


ACCURACY = share("accuracy", "TP+TN", TOTAL)
PRECISION = share("precision", "TP", "TP+FP")
RECALL = share("recall", "TP", "TP+FN")
SPECIFICITY = share("specificity", "TN", "TN+FP")
F1 = share("F1 score", "2×TP", "2×TP+FP+FN")
NPV = share("negative predictive value", "TN", "TN+FN")
FPR = share("false positive rate", "FP", "FP+TN")
FNR = share("false negative rate", "FN", "FN+TP")
BALANCED = mean_of("balanced accuracy", RECALL, SPECIFICITY)
MCC = correlation("MCC", "TP×TN − FP×FN", covariance)

BY_NAME = {
    "accuracy": Metric(ACCURACY, "the share of all predictions that are right"),
    "precision": Metric(PRECISION, "the share of positive predictions that are right"),
    "recall": Metric(RECALL, "the share of actual positives that are predicted positive"),
    "specificity": Metric(SPECIFICITY, "the share of actual negatives that are predicted negative"),
    "f1": Metric(F1, "the harmonic mean of precision and recall"),
    "npv": Metric(NPV, "the share of negative predictions that are right"),
    "fpr": Metric(FPR, "the share of actual negatives that are predicted positive"),
    "fnr": Metric(FNR, "the share of actual positives that are predicted negative"),
    "balanced-accuracy": Metric(BALANCED, "the mean of recall and specificity"),
    "mcc": Metric(MCC, "the Matthews correlation of predicted and actual classes", Notation(4)),
}
