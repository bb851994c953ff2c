"""The expected score, and the range that a paper's score should fall in."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from quizzer.reports.figures import Readiness
from quizzer.reports.history import Sums
from quizzer.scheduling.score import SUREST

CONFIDENCE = 0.9
PAPER = 40  # questions
ENOUGH_REVIEWS = 30
ENOUGH_DAYS = 3

_Z = 1.645  # standard deviations either side that hold the CONFIDENCE
_SUREST_RECALL = 0.975  # above it, slips cost more marks than forgetting does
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
    score, recall = min(known.score, SUREST), min(known.recall / known.seen, 1) if known.seen else 0
    unlucky = (1 - known.score) / (1 - known.recall) if known.recall < 1 else 1  # the chance that a guess is wrong
    cautious = min(recall, _SUREST_RECALL)
    centre = known.score - known.seen * unlucky * (recall - cautious)
    asked = min(PAPER, known.items)
    # A paper that takes much of a small deck cannot be lucky in its share of seen items.
    between = known.seen * (1 - known.seen) * (cautious * unlucky) ** 2 * (asked - 1) / max(known.items - 1, 1)
    of_paper = max(centre * (1 - centre) - between, 0) / asked
    of_model = (known.seen * unlucky * cautious * (1 - cautious)) ** 2 * _doubt(days)
    reach = _Z * sqrt(of_paper + of_model)
    return evidence._replace(score=score, low=max(centre - reach, 0), high=min(max(centre + reach, score), 1))


def _doubt(days: Sequence[Sums]) -> float:
    """The variance of the memory model's error, in log odds. It shrinks as predictions are put to the test."""
    tests, passed = sum(day.tests for day in days), sum(day.passed for day in days)
    precision = passed * (tests - passed) / max(tests, 1) + _ERROR_BEFORE_EVIDENCE**-2
    return 1 / precision + _ERROR_BEYOND_EVIDENCE**2
