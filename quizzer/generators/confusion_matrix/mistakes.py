"""How each metric is got wrong. A label is shared with any written card about the same misconception."""

from collections.abc import Collection, Sequence
from fractions import Fraction
from math import prod
from typing import NamedTuple

from quizzer.generators.confusion_matrix.counts import Counts
from quizzer.generators.confusion_matrix.metrics import (
    ACCURACY,
    BALANCED,
    BY_NAME,
    F1,
    FNR,
    FPR,
    MCC_CONVENTION,
    NPV,
    PRECISION,
    RECALL,
    SPECIFICITY,
    TOTAL,
    Figure,
    cell_sum,
    correlation,
    covariance,
    mean_of,
    share,
)
from quizzer.generators.exercise import Figures
from quizzer.model.questions import Outcome, Verdict
from quizzer.text.numbers import Exact, Notation
from quizzer.text.typed_numbers import WrongAnswer

SWAPS_PRECISION = "Swaps precision and recall"
SWAPS_SPECIFICITY = "Swaps recall and specificity"
SWAPS_ERRORS = "Swaps false positives and false negatives"
PREDICTIVE = "Confuses specificity with a predictive value"
WRONG_CLASS = "Uses the wrong positive class"
TRANSPOSED = "Assumes the matrix's layout"
COMPLEMENT = "Gives the complement"
BY_TOTAL = "Divides by the total"
TAKES_ACCURACY = "Takes accuracy for another metric"
PLAIN_MEAN = "Uses the plain mean for F1"
MISREADS_F1 = "Misreads what F1 combines"
UNBALANCED = "Confuses accuracy with balanced accuracy"
UNDEFINED_AS_ZERO = "Reads undefined as zero"
_UNDEFINED_AS_PERFECT = "Reads undefined as perfect"
ZERO_AS_UNDEFINED = "Reads zero as undefined"
SWAPS_RIGHT = "Swaps true positives and true negatives"
DROPS_THE_2 = "Drops the 2 from F1"
_OVERALL_ERRORS = "Confuses the overall error rate with one class's"
_CHANCE_LEVEL = "Mistakes the chance level of a score"
_BY_PREDICTED = "Divides an error rate by the predictions"
_BY_CELL = "Divides by one cell, not its total"
_ONE_CLASS = "Leaves one class out of an average"
_MISREADS_MCC = "Misremembers the MCC formula"
_CLEAR_GAP = Fraction(15, 100)  # percentage points; any nearer, and a mistake typed to one decimal could pass


class Rule(NamedTuple):
    """A mistake, the figure that it leads to in place of the metric, and what the learner did."""

    mistake: str
    figure: Figure
    cause: str


_FDR = share("share of positive predictions that are wrong", "FP", "TP+FP")
_FOR = share("share of negative predictions that are wrong", "FN", "TN+FN")
_ERROR_RATE = share("overall error rate", "FP+FN", TOTAL)
_ACCURACY = Rule(TAKES_ACCURACY, ACCURACY, "you divided all the right predictions by all the cases")
_FLIPPED = "you swapped the positive and negative classes"
_ERRORS = "you counted the errors instead of the right predictions"
_SUCCESSES = "you counted the right predictions instead of the errors"
_TWO_TOTALS = "result with only two of the four totals"
_TURNED = "you read FP as FN, and FN as FP"


def _of_total(cell: str, instead: str) -> Rule:
    """Return the mistake of dividing a cell by all the cases."""
    figure = share(f"share of all cases that are {cell}", cell, TOTAL)
    return Rule(BY_TOTAL, figure, f"you divided by all the cases instead of the {instead}")


def _unrooted(name: str, totals: str) -> Figure:
    """Return MCC's numerator over some of the four totals, with no root."""
    sums = [cell_sum(total) for total in totals.split()]
    denominator = "×".join(f"({total})" for total in totals.split())

    def ratio(counts: Counts) -> tuple[int, int]:
        return covariance(counts), prod(total(counts) for total in sums)

    return Figure(name, f"(TP×TN − FP×FN)/({denominator})", ratio)


RULES: dict[str, Sequence[Rule]] = {  # the commonest mistake first
    "accuracy": (
        Rule(UNBALANCED, BALANCED, "you gave each class the same weight, whatever its size"),
        Rule(COMPLEMENT, _ERROR_RATE, _ERRORS),
        Rule(
            "Leaves out the true negatives",
            share("share of all cases that are TP", "TP", TOTAL),
            "you left out the true negatives",
        ),
        Rule(TAKES_ACCURACY, PRECISION, "you used only the predicted positives"),
        Rule(TAKES_ACCURACY, RECALL, "you used only the actual positives"),
        Rule(TAKES_ACCURACY, SPECIFICITY, "you used only the actual negatives"),
        Rule(TAKES_ACCURACY, NPV, "you used only the predicted negatives"),
    ),
    "precision": (
        Rule(SWAPS_PRECISION, RECALL, "you divided by the actual positives"),
        Rule(WRONG_CLASS, NPV, _FLIPPED),
        Rule(COMPLEMENT, _FDR, _ERRORS),
        _ACCURACY,
        _of_total("TP", "predicted positives"),
        Rule(PREDICTIVE, SPECIFICITY, "you used the actual negatives"),
    ),
    "recall": (
        Rule(SWAPS_PRECISION, PRECISION, "you divided by the predicted positives"),
        Rule(SWAPS_SPECIFICITY, SPECIFICITY, _FLIPPED),
        Rule(COMPLEMENT, FNR, _ERRORS),
        _ACCURACY,
        _of_total("TP", "actual positives"),
        Rule(SWAPS_RIGHT, NPV, "you swapped TP and TN"),
    ),
    "specificity": (
        Rule(SWAPS_SPECIFICITY, RECALL, _FLIPPED),
        Rule(PREDICTIVE, NPV, "you divided by the predicted negatives"),
        Rule(COMPLEMENT, FPR, _ERRORS),
        _ACCURACY,
        _of_total("TN", "actual negatives"),
        Rule(SWAPS_RIGHT, PRECISION, "you swapped TP and TN"),
        Rule("Treats specificity as recall's opposite", FNR, "you subtracted the recall from 100%"),
    ),
    "f1": (
        Rule(
            PLAIN_MEAN,
            mean_of("plain mean of precision and recall", PRECISION, RECALL),
            "F1 is their harmonic mean",
        ),
        Rule(WRONG_CLASS, share("F1 score of the negatives", "2×TN", "2×TN+FP+FN"), _FLIPPED),
        _ACCURACY,
        Rule(DROPS_THE_2, share("Jaccard similarity", "TP", "TP+FP+FN"), "you counted TP once, but F1 counts it twice"),
        Rule(MISREADS_F1, PRECISION, "you left out recall"),
        Rule(MISREADS_F1, RECALL, "you left out precision"),
        Rule(COMPLEMENT, share("complement of F1", "FP+FN", "2×TP+FP+FN"), _ERRORS),
    ),
    "npv": (
        Rule(PREDICTIVE, SPECIFICITY, "you divided by the actual negatives"),
        Rule(WRONG_CLASS, PRECISION, _FLIPPED),
        Rule(COMPLEMENT, _FOR, _ERRORS),
        _ACCURACY,
        _of_total("TN", "predicted negatives"),
        Rule(SWAPS_RIGHT, RECALL, "you swapped TP and TN"),
    ),
    "fpr": (
        Rule(_BY_PREDICTED, _FDR, "you divided by the predicted positives"),
        Rule(COMPLEMENT, SPECIFICITY, _SUCCESSES),
        Rule(WRONG_CLASS, FNR, _FLIPPED),
        _of_total("FP", "actual negatives"),
        Rule(TRANSPOSED, _FOR, _TURNED),
        Rule(_BY_CELL, share("ratio of FP to TN", "FP", "TN"), "you divided by TN alone"),
        Rule(_OVERALL_ERRORS, _ERROR_RATE, "you counted both kinds of error"),
    ),
    "fnr": (
        Rule(_BY_PREDICTED, _FOR, "you divided by the predicted negatives"),
        Rule(COMPLEMENT, RECALL, _SUCCESSES),
        Rule(WRONG_CLASS, FPR, _FLIPPED),
        _of_total("FN", "actual positives"),
        Rule(TRANSPOSED, _FDR, _TURNED),
        Rule(_BY_CELL, share("ratio of FN to TP", "FN", "TP"), "you divided by TP alone"),
        Rule(_OVERALL_ERRORS, _ERROR_RATE, "you counted both kinds of error"),
    ),
    "balanced-accuracy": (
        Rule(UNBALANCED, ACCURACY, "you gave each case the same weight instead of each class"),
        Rule(TRANSPOSED, mean_of("mean of precision and negative predictive value", PRECISION, NPV), _TURNED),
        Rule(
            PREDICTIVE,
            mean_of("mean of recall and precision", RECALL, PRECISION),
            "you used precision in place of specificity",
        ),
        Rule(
            PREDICTIVE,
            mean_of("mean of recall and negative predictive value", RECALL, NPV),
            "you used the negative predictive value in place of specificity",
        ),
        Rule(
            SWAPS_PRECISION,
            mean_of("mean of precision and specificity", PRECISION, SPECIFICITY),
            "you used precision in place of recall",
        ),
        Rule(_ONE_CLASS, RECALL, "you left out the negatives"),
        Rule(_ONE_CLASS, SPECIFICITY, "you left out the positives"),
        Rule(COMPLEMENT, mean_of("mean of the two error rates", FNR, FPR), _ERRORS),
    ),
    "mcc": (
        _ACCURACY,
        Rule(
            "Gets the sign of MCC wrong",
            correlation("negative of MCC", "FP×FN − TP×TN", lambda counts: -covariance(counts)),
            "you subtracted the wrong way round",
        ),
        Rule(
            _MISREADS_MCC,
            correlation(
                "result with a plus sign in the numerator",
                "TP×TN + FP×FN",
                lambda counts: counts.tp * counts.tn + counts.fp * counts.fn,
            ),
            "you added FP×FN instead of subtracting it",
        ),
        Rule(_MISREADS_MCC, _unrooted(_TWO_TOTALS, "TP+FN TN+FP"), "you left out the predicted totals"),
        Rule(_MISREADS_MCC, _unrooted(_TWO_TOTALS, "TP+FP TN+FN"), "you left out the actual totals"),
        Rule(
            "Forgets the square root",
            _unrooted("result without the square root", "TP+FP TP+FN TN+FP TN+FN"),
            "you must divide by the square root of the product of the totals",
        ),
        Rule(
            BY_TOTAL,
            _unrooted("result with the number of cases in place of the four totals", f"{TOTAL} {TOTAL}"),
            "you divided by the square of the number of cases",
        ),
        Rule(_CHANCE_LEVEL, BALANCED, "that is 0.5 for a model that guesses, and MCC is 0"),
        Rule("Leaves out the true negatives", F1, "you left out the true negatives"),
    ),
}


def wrong_answer(mistake: str, value: Exact | None, notation: Notation, name: str, cause: str) -> WrongAnswer:
    """Return a wrong value with two sentences: `name` says what the value is, and `cause` how one gets there."""
    claim = f"“Undefined” is {name}" if value is None else f"{notation.show(value)} is {name}"
    return WrongAnswer(mistake, value, f"{claim}. {cause[0].upper()}{cause[1:]}.")


class _UndefinedMcc(Figures):
    """The MCC where its formula divides by zero. Textbooks and software define it as 0, so that is right too."""

    def judge(self, typed: str) -> Verdict:
        as_zero = Figures(0, self.notation, ()).judge(typed)
        if as_zero.outcome is Outcome.RIGHT:
            return as_zero._replace(message=MCC_CONVENTION)
        return super().judge(typed)


def figures_for(
    name: str,
    counts: Counts,
    open_mistakes: Collection[str],
    own: Sequence[WrongAnswer] = (),
    *,
    in_prose: bool = False,
    rules: Sequence[Rule] = (),
) -> Figures:
    """Return a metric's value and its mistakes: the form's `own`, then those of `rules` or the metric's usual ones."""
    metric = BY_NAME[name]
    key = metric.value(counts)
    notation = metric.notation
    wrong_answers = [] if key else _about_zero(name, counts)
    wrong_answers += own
    for rule in rules or RULES[name]:
        label = SWAPS_ERRORS if in_prose and rule.mistake == TRANSPOSED else rule.mistake
        value = rule.figure.value(counts, notation)
        working = rule.figure.substituted(*counts)
        wrong_answers.append(wrong_answer(label, value, notation, f"the {rule.figure.name}, {working}", rule.cause))
    if name == "mcc" and key is None:
        not_zero = [each for each in wrong_answers if notation.show(each.value) != notation.show(0)]
        return _UndefinedMcc(key, notation, not_zero, open_mistakes, MCC_CONVENTION)
    return Figures(key, notation, wrong_answers, open_mistakes, metric.meaning)


def shows_commonest_mistake(name: str, counts: Counts) -> bool:
    """Return whether a metric's commonest mistake gives a value that cannot be taken for the right one."""
    right = BY_NAME[name].figure.value(counts)
    wrong = RULES[name][0].figure.value(counts)
    return right is not None and wrong is not None and abs(wrong - right) > _CLEAR_GAP


def _about_zero(name: str, counts: Counts) -> list[WrongAnswer]:
    """Return the wrong answers for a metric that is zero or undefined."""
    metric = BY_NAME[name]
    working = metric.figure.substituted(*counts)
    if metric.value(counts) == 0:
        return [WrongAnswer(ZERO_AS_UNDEFINED, None, f"In {working} only the numerator is zero, so the result is 0.")]
    no_score = f"{working} divides by zero, so there is nothing to score."
    if name == "mcc":
        return [
            WrongAnswer(
                _CHANCE_LEVEL, Fraction(1, 2), "0.5 is the chance level of ROC AUC. The chance level of MCC is 0."
            ),
            WrongAnswer(_CHANCE_LEVEL, -1, "An MCC of −1 needs cases of both classes, with every prediction wrong."),
            WrongAnswer(_UNDEFINED_AS_PERFECT, 1, no_score),
        ]
    return [
        WrongAnswer(
            UNDEFINED_AS_ZERO, 0, f"{working} divides by zero. Software may print 0, but that is a convention."
        ),
        WrongAnswer(_UNDEFINED_AS_PERFECT, 100, no_score),
    ]
