"""An exam to prepare for, and the pace at which the learner works."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from quizzer.model.progress import Phase, Rating

MAX_MINUTES = 720  # a day
MAX_DAYS = 3660

_PRIOR_WEIGHT = 5  # in answers
_QUICKEST = 1.0  # seconds; a script that answers at once must not make a budget endless


class Plan(NamedTuple):
    name: str
    day: int  # of the exam, as a date's ordinal
    minutes: int = 20  # a day
    decks: Sequence[str] = ()  # their ids; none means the whole library
    target: float = 0.9  # the score hoped for
    anchors: Sequence[int] = ()  # an item of each deck, to find it by when it is renamed


def read_target(typed: str) -> float:
    """90, 90% and 0.9 are one score."""
    match = re.fullmatch(r"\s*(\d{1,3}(?:[.,]\d+)?)\s*%?\s*", typed)
    number = float(match[1].replace(",", ".")) if match else 0
    share = number if number < 1 and "%" not in typed else number / 100
    if not 0 < share < 1:
        raise ValueError("The target must be a percentage above 0 and below 100.")
    return share


class Tally(NamedTuple):
    """The answers given one rating in one phase."""

    was: int
    rating: int
    answers: int
    seconds: float


class Pace(NamedTuple):
    """How a learner answers. The defaults follow those of the FSRS simulator."""

    learn: float = 39.0  # seconds to take a new item through its steps
    review: float = 13.0  # seconds for one answer
    relearn: float = 24.0  # further seconds after a lapse
    first: Sequence[float] = (0.24, 0.094, 0.495, 0.171)  # the share of each rating at first sight
    passes: Sequence[float] = (0.224, 0.631, 0.145)  # of Hard, Good and Easy among the reviews passed

    def review_seconds(self, recall: float) -> float:
        return self.review + (1 - recall) * self.relearn

    def after(self, tallies: Sequence[Tally]) -> "Pace":
        """Moved towards these answers, the further the more of them there are."""

        def count(was: Phase, rating: Rating) -> int:
            return sum(each.answers for each in tallies if (each.was, each.rating) == (was, rating))

        def seconds(*phases: Phase) -> float:
            return sum(max(each.seconds, each.answers * _QUICKEST) for each in tallies if each.was in phases)

        first = [count(Phase.NEW, rating) for rating in Rating]
        lapses, *passes = (count(Phase.REVIEW, rating) for rating in Rating)
        # Someone quick at first sight will be quick in review too, before there is any review to show it.
        speed = _blended(self.review, seconds(*Phase), sum(each.answers for each in tallies)) / self.review
        return Pace(
            _blended(self.learn * speed, seconds(Phase.NEW, Phase.LEARNING), sum(first)),
            _blended(self.review * speed, seconds(Phase.REVIEW), lapses + sum(passes)),
            _blended(self.relearn * speed, seconds(Phase.RELEARNING), lapses),
            [_blended(share, seen, sum(first)) for share, seen in zip(self.first, first, strict=True)],
            [_blended(share, seen, sum(passes)) for share, seen in zip(self.passes, passes, strict=True)],
        )


def _blended(prior: float, total: float, count: int) -> float:
    return (prior * _PRIOR_WEIGHT + total) / (_PRIOR_WEIGHT + count)
