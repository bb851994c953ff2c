"""The metrics: each a formula to show, and the same formula on whole numbers."""

import re
from collections.abc import Callable
from fractions import Fraction
from math import isqrt

from quizzer.generators.confusion_matrix.counts import Counts
from quizzer.text.numbers import Notation

CELLS = ("TP", "FN", "FP", "TN")
PERCENT = Notation(2, "%")
TOTAL = "TP+FN+FP+TN"

Ratio = Callable[[int, int, int, int], tuple[int, int]]  # from the cells to a numerator and a denominator

_ROOT_SCALE = 10**40
_CONVENTION = "Nothing can be divided by zero. Software often reports 0 with a warning, but that is only a convention."
MCC_CONVENTION = "The formula divides by zero. By convention MCC is then reported as 0, so both answers are right."


class Figure:
    """Something worked out from the four cells, rightly or wrongly."""

    def __init__(self, name: str, formula: str, ratio: Ratio) -> None:
        self.name, self.formula, self.ratio = name, formula, ratio
        self.cells = [at for at, cell in enumerate(CELLS) if cell in formula]
        self.substituted = re.sub("|".join(CELLS), lambda cell: f"{{{CELLS.index(cell[0])}}}", formula).format

    def value(self, counts: Counts, notation: Notation = PERCENT) -> Fraction | None:
        top, bottom = self.ratio(*counts)
        return Fraction(100 * top if notation.unit else top, bottom) if bottom else None


class Metric:
    def __init__(self, figure: Figure, meaning: str, notation: Notation = PERCENT) -> None:
        self.figure, self.name, self.notation = figure, figure.name, notation
        self.title = self.name[0].upper() + self.name[1:]
        self.meaning = f"{self.title} is {meaning}."

    def value(self, counts: Counts) -> Fraction | None:
        return self.figure.value(counts, self.notation)

    def working(self, counts: Counts) -> str:
        """Formula, substitution and result."""
        figure, value = self.figure, self.value(counts)
        steps = (figure.formula, figure.substituted(*counts), self.notation.show(value))
        is_long = len(self.title) + sum(map(len, steps)) > 66
        working = f"{self.title} = " + ("\n  = " if is_long else " = ").join(steps)
        if value is not None:
            return working
        return f"{working}\n{MCC_CONVENTION if figure is MCC else _CONVENTION}"

    def solution(self, counts: Counts) -> str:
        cells = ", ".join([f"{CELLS[at]} = {counts[at]}" for at in self.figure.cells])
        return f"{cells}\n{self.working(counts)}"


def share(name: str, top: str, bottom: str) -> Figure:
    """One sum of cells over another, such as `2×TP` over `2×TP+FP+FN`."""
    (a, b, c, d), (e, f, g, h) = ([side.count(x) + side.count(f"2×{x}") for x in CELLS] for side in (top, bottom))
    formula = "/".join(f"({side})" if "+" in side else side for side in (top, bottom))
    return Figure(name, formula, lambda w, x, y, z: (a * w + b * x + c * y + d * z, e * w + f * x + g * y + h * z))


def mean_of(name: str, first: Figure, second: Figure) -> Figure:
    def ratio(*cells: int) -> tuple[int, int]:
        (a, b), (c, d) = first.ratio(*cells), second.ratio(*cells)
        return a * d + c * b, 2 * b * d

    return Figure(name, f"({first.formula} + {second.formula})/2", ratio)


def correlation(name: str, formula: str, top: Callable[[int, int, int, int], int]) -> Figure:
    """Something over the root of the four totals, which is exact if it is whole and good to 40 digits if not."""

    def ratio(tp: int, fn: int, fp: int, tn: int) -> tuple[int, int]:
        totals = (tp + fp) * (tp + fn) * (tn + fp) * (tn + fn)
        return top(tp, fn, fp, tn) * _ROOT_SCALE, isqrt(totals * _ROOT_SCALE**2)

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
MCC = correlation("MCC", "TP×TN − FP×FN", lambda tp, fn, fp, tn: tp * tn - fp * fn)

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
