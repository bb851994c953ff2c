"""The expected score, and the range that a paper's score should fall in."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from quizzer.reports.figures import Readiness
from quizzer.reports.history import Sums
from quizzer.scheduling.calibration import Calibration
from quizzer.scheduling.score import SUREST

CONFIDENCE = 0.9
PAPER = 40  # questions
ENOUGH_REVIEWS = 30
ENOUGH_DAYS = 3

_Z = 1.645  # standard deviations either side that hold the CONFIDENCE
_ERROR_BEYOND_EVIDENCE = 0.2  # a standard deviation in log odds of recall, for what no calibration can mend


class Knowledge(NamedTuple):
    """Means over all the items, on some day."""

    items: int
    seen: float
    recall: float
    score: float


def readiness(known: Knowledge, days: Sequence[Sums], calibration: Calibration) -> Readiness:
    reviews = [day.reviews for day in days if day.reviews]
    evidence = Readiness(known.items, known.seen, sum(reviews), len(reviews))
    if evidence.reviews < ENOUGH_REVIEWS or evidence.days < ENOUGH_DAYS or not known.items:
        return evidence
    score, recall = min(known.score, SUREST), min(known.recall / known.seen, 1) if known.seen else 0
    unlucky = (1 - known.score) / (1 - known.recall) if known.recall < 1 else 1  # the chance that a guess is wrong
    likely, variance = calibration.doubt(recall)
    centre = known.score + known.seen * unlucky * (likely - recall)
    asked = min(PAPER, known.items)
    # A paper that takes much of a small deck cannot be lucky in its share of seen items.
    between = known.seen * (1 - known.seen) * (likely * unlucky) ** 2 * (asked - 1) / max(known.items - 1, 1)
    of_paper = max(centre * (1 - centre) - between, 0) / asked
    of_model = (known.seen * unlucky) ** 2 * (variance + (likely * (1 - likely) * _ERROR_BEYOND_EVIDENCE) ** 2)
    reach = _Z * sqrt(of_paper + of_model)
    return evidence._replace(score=score, low=max(centre - reach, 0), high=min(max(centre + reach, score), 1))
