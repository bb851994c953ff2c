"""The expected score, and the range that a paper's score should fall in."""

from collections.abc import Sequence
from math import exp, log, sqrt
from typing import NamedTuple

from quizzer.reports.figures import Readiness
from quizzer.reports.history import Sums

CONFIDENCE = 0.9
PAPER = 40  # questions
ENOUGH_REVIEWS = 30
ENOUGH_DAYS = 3

_Z = 1.645  # standard deviations either side that hold the CONFIDENCE
_TESTS_WEIGHED = 1000  # older ones say little of the model as it is now fitted
# Standard deviations of the memory model's error, in log odds of recall.
_ERROR_BEFORE_EVIDENCE = 0.45
_ERROR_BEYOND_EVIDENCE = 0.3


class Knowledge(NamedTuple):
    """Means over all the items, on some day."""

    items: int
    seen: float
    recall: float
    score: float


def readiness(known: Knowledge, days: Sequence[Sums]) -> Readiness:
    reviews = [day.reviews for day in days if day.reviews]
    evidence = Readiness(known.items, known.seen, sum(reviews), len(reviews))
    if evidence.reviews < ENOUGH_REVIEWS or evidence.days < ENOUGH_DAYS or not known.items:
        return evidence
    error, doubt = _model_error(*_latest_tests(days))
    recall = min(known.recall / known.seen, 1) if known.seen else 0
    corrected = recall / (recall + (1 - recall) * exp(-error))
    unlucky = (1 - known.score) / (1 - known.recall) if known.recall < 1 else 1  # the chance that a guess is wrong
    shift = known.seen * unlucky * (corrected - recall)
    centre = min(max(known.score + shift, 0), 1)
    asked = min(PAPER, known.items)
    # A paper that takes much of a small deck cannot be lucky in its share of seen items.
    between = known.seen * (1 - known.seen) * (corrected * unlucky) ** 2 * (asked - 1) / max(known.items - 1, 1)
    of_paper = max(centre * (1 - centre) - between, 0) / asked
    of_model = (known.seen * unlucky * corrected * (1 - corrected) * doubt) ** 2
    reach = _Z * sqrt(of_paper + of_model)
    low, high = min(max(centre - reach, 0), known.score), max(min(centre + reach, 1), known.score)
    return evidence._replace(score=known.score, low=low, high=high, shift=shift)


def _latest_tests(days: Sequence[Sums]) -> tuple[int, int, float]:
    tests, passed, predicted = 0, 0, 0.0
    for day in reversed(days):
        tests, passed, predicted = tests + day.tests, passed + day.passed, predicted + day.predicted
        if tests >= _TESTS_WEIGHED:
            break
    return tests, passed, predicted


def _model_error(tests: int, passed: int, predicted: float) -> tuple[float, float]:
    """How much better the learner recalled than predicted, in log odds, and its standard deviation."""

    def log_odds(passes: float) -> float:
        return log((passes + 0.5) / (tests - passes + 0.5))

    weight = 1 / (1 / (passed + 0.5) + 1 / (tests - passed + 0.5))
    precision = weight + _ERROR_BEFORE_EVIDENCE**-2
    error = (log_odds(passed) - log_odds(predicted)) * weight / precision
    return error, sqrt(1 / precision + _ERROR_BEYOND_EVIDENCE**2)
