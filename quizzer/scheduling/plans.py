"""An exam to prepare for, and the pace at which the learner works."""

import re
from collections.abc import Sequence
from math import log
from typing import Any, NamedTuple

from quizzer.model.progress import Phase, Rating

MAX_MINUTES = 720  # a day
MAX_DAYS = 3660

_WEIGHT_OF_TIMES, _WEIGHT_OF_SHARES = 5, 30  # how many answers the earlier estimate counts as

_QUICKEST = 1.0  # seconds; a script that answers at once must not make a budget endless


class Plan(NamedTuple):
    name: str
    day: int  # of the exam, as a date's ordinal
    minutes: int = 20  # a day
    decks: Sequence[str] = ()  # their ids; none means the whole library
    target: float = 0.9  # the score hoped for
    anchors: Sequence[int] = ()  # an item of each deck, to find it by when it is renamed


def read_minutes(typed: str) -> int:
    """Return a typed number of minutes a day."""
    if not re.fullmatch(r"\d{1,4}", typed) or not 1 <= int(typed) <= MAX_MINUTES:
        raise ValueError(f"The minutes must be a whole number from 1 to {MAX_MINUTES}.")
    return int(typed)


def read_target(typed: str) -> float:
    """Return a typed score as a share of 1. It may be written as 90, 90% or 0.9."""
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
    predicted: int = 0  # how many of them the parameters in force gave a recall for
    recall: float = 0.0  # the sum of those


class Pace(NamedTuple):
    """How a learner answers. The defaults follow from those of the FSRS library's simulator."""

    learn: float = 39.0  # seconds to take a new item through its steps
    review: float = 13.0  # seconds for a review that is passed
    relearn: float = 25.0  # further seconds for a lapse: its slower answer, and its steps
    first: Sequence[float] = (0.24, 0.094, 0.495, 0.171)  # the share of each rating at first sight
    passes: Sequence[float] = (0.224, 0.631, 0.145)  # of Hard, Good and Easy among the reviews passed
    forgetting: float = 1.0  # above 1 for someone who forgets more than the memory model says

    def recall(self, modelled: Any) -> Any:
        """For a number or an array. Stands in for a fit of the model, which needs far more reviews."""
        return modelled**self.forgetting

    def review_seconds(self, modelled_recall: Any) -> Any:
        return self.review + (1 - self.recall(modelled_recall)) * self.relearn

    def after(self, tallies: Sequence[Tally]) -> "Pace":
        """Moved towards these answers, the further the more of them there are."""

        def count(was: Phase, rating: Rating) -> int:
            return sum(each.answers for each in tallies if (each.was, each.rating) == (was, rating))

        def seconds(*phases: Phase) -> float:
            return sum(_seconds(each) for each in tallies if each.was in phases)

        first = [count(Phase.NEW, rating) for rating in Rating]
        lapses, *passes = (count(Phase.REVIEW, rating) for rating in Rating)
        # Someone quick at first sight will be quick in review too, before there is any review to show it.
        speed = _blended(self.review, seconds(*Phase), sum(each.answers for each in tallies)) / self.review
        lapsing = sum(_seconds(each) for each in tallies if (each.was, each.rating) == (Phase.REVIEW, Rating.AGAIN))
        review = _blended(self.review * speed, seconds(Phase.REVIEW) - lapsing, sum(passes))
        return Pace(
            _blended(self.learn * speed, seconds(Phase.NEW, Phase.LEARNING), sum(first)),
            review,
            _blended(self.relearn * speed, seconds(Phase.RELEARNING) + lapsing - lapses * review, lapses),
            [
                _blended(share, seen, sum(first), _WEIGHT_OF_SHARES)
                for share, seen in zip(self.first, first, strict=True)
            ],
            [
                _blended(share, seen, sum(passes), _WEIGHT_OF_SHARES)
                for share, seen in zip(self.passes, passes, strict=True)
            ],
            _forgetting(tallies),
        )


def _seconds(tally: Tally) -> float:
    return max(tally.seconds, tally.answers * _QUICKEST)


def _forgetting(tallies: Sequence[Tally]) -> float:
    """The power that turns predicted recall into the recall seen, as far as chance does not explain the difference."""
    count = sum(each.predicted for each in tallies)
    expected = sum(each.recall for each in tallies) / count if count else 0
    if not 0 < expected < 1:
        return 1.0
    passed = sum(each.predicted for each in tallies if each.rating > Rating.AGAIN)
    gap, noise = _blended(expected, passed, count, _WEIGHT_OF_SHARES) - expected, expected * (1 - expected) / count
    if gap**2 <= noise:
        return 1.0
    return log(expected + gap - noise / gap) / log(expected)


def _blended(prior: float, total: float, count: int, weight: int = _WEIGHT_OF_TIMES) -> float:
    return (prior * weight + total) / (weight + count)
