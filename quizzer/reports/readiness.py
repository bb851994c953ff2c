"""The expected score, and the range that a paper's score should fall in."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import hypot, sqrt

from quizzer.reports.figures import Readiness
from quizzer.reports.history import Sums
from quizzer.scheduling.calibration import SUREST, Calibration

CONFIDENCE = 0.9
PAPER = 40  # questions
ENOUGH_REVIEWS = 30
ENOUGH_DAYS = 3

_Z = 1.645  # standard deviations either side that hold the CONFIDENCE
_ERROR_BEYOND_EVIDENCE = 0.2  # a standard deviation in log odds of recall, for what no calibration can mend


@dataclass(frozen=True, kw_only=True)
class Knowledge:
    """The share of some items that is seen, recalled and answered right, on one day."""

    items: int
    seen: float
    recall: float
    score: float


def evidence_for(items: int, seen: float, days: Sequence[Sums]) -> Readiness:
    """Return the coverage and the reviews so far, without a score."""
    reviews = [day.reviews for day in days if day.reviews]
    return Readiness(items=items, coverage=seen, reviews=sum(reviews), days=len(reviews))


def readiness(known: Knowledge, days: Sequence[Sums], calibration: Calibration) -> Readiness:
    """Return today's expected score with its range, or only the evidence so far if there is too little of it."""
    evidence = evidence_for(known.items, known.seen, days)
    if evidence.reviews < ENOUGH_REVIEWS or evidence.days < ENOUGH_DAYS or not known.items:
        return evidence
    score = min(known.score, SUREST)
    recall = min(known.recall / known.seen, 1) if known.seen else 0
    unlucky = (1 - known.score) / (1 - known.recall) if known.recall < 1 else 1  # the chance that a guess is wrong
    likely, variance = calibration.doubt(recall)
    centre = known.score + known.seen * unlucky * (likely - recall)
    asked = min(PAPER, known.items)
    # A paper that takes much of a small deck cannot be lucky in its share of seen items.
    between = known.seen * (1 - known.seen) * (likely * unlucky) ** 2 * (asked - 1) / max(known.items - 1, 1)
    paper_variance = max(centre * (1 - centre) - between, 0) / asked
    model_variance = (known.seen * unlucky) ** 2 * (variance + (likely * (1 - likely) * _ERROR_BEYOND_EVIDENCE) ** 2)
    reach = _Z * sqrt(paper_variance + model_variance)
    return replace(evidence, score=score, low=max(centre - reach, 0), high=min(max(centre + reach, score), 1))


def exam_range(score: float, *, worst: float, best: float, items: int) -> tuple[float, float]:
    """Return the range of a paper's score, given the mean scores of the worst and best learners that are plausible.

    What kind of learner this is and how lucky the paper is are independent, so their margins add as squares.
    """

    def margin(mean: float) -> float:
        return hypot(score - mean, _Z * sqrt(mean * (1 - mean) / min(PAPER, items)))

    return max(score - margin(min(worst, score)), 0), min(score + margin(max(best, score)), 1)
