"""An exam to prepare for, and the pace at which the learner works."""

import re
from collections.abc import Sequence
from math import log
from typing import Any, NamedTuple

from quizzer.model.progress import Phase, Rating

MAX_MINUTES = 720  # In one day.
MAX_DAYS = 3660

# When an estimate is updated, the earlier one counts as this many answers.
_WEIGHT_OF_TIMES = 5
_WEIGHT_OF_SHARES = 30

_QUICKEST = 1.0  # In seconds. A script that answers at once must not make a budget endless.


class Plan(NamedTuple):
    """An exam to prepare for, and the time to spend on it."""

    name: str
    day: int  # The exam's date, as an ordinal.
    minutes: int = 20  # For each day.
    decks: Sequence[str] = ()  # The decks' ids. An empty list means the whole library.
    target: float = 0.9  # The score that the learner hopes for.
    anchors: Sequence[int] = ()  # Keys of the decks' items, by which a renamed deck is found.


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
    """The totals of the answers that were given one rating in one phase."""

    was: int  # The phase that the items were in.
    rating: int
    answers: int
    seconds: float
    predicted: int = 0  # How many of the answers the present parameters predicted a recall for.
    recall: float = 0.0  # The sum of those predictions.


class Pace(NamedTuple):
    """How a learner answers. The defaults follow from those of the FSRS library's simulator."""

    learn: float = 21.0  # Seconds to answer a new item until it is right.
    review: float = 13.0  # Seconds for a review that is passed.
    relearn: float = 23.0  # Further seconds for a lapse: its slower answer, and its steps.
    first: Sequence[float] = (0.24, 0.094, 0.495, 0.171)  # The share of each rating at first sight.
    passes: Sequence[float] = (0.224, 0.631, 0.145)  # The shares of Hard, Good and Easy among passes.
    forgetting: float = 1.0  # This is above 1 for someone who forgets more than the memory model says.
    answers: int = 0  # How many of the learner's own answers the estimates rest on.

    def slower(self, factor: float) -> "Pace":
        """Return the pace with every time multiplied."""
        return self._replace(learn=self.learn * factor, review=self.review * factor, relearn=self.relearn * factor)

    def recall(self, modelled: Any) -> Any:
        """Adjust a predicted recall, or an array of them, to this learner. A full fit would need far more reviews."""
        return modelled**self.forgetting

    def review_seconds(self, modelled_recall: Any) -> Any:
        """Return the expected time of a review, counting the chance of a lapse."""
        return self.review + (1 - self.recall(modelled_recall)) * self.relearn

    def after(self, tallies: Sequence[Tally]) -> "Pace":
        """Return the pace moved towards these answers. The more of them there are, the further it moves."""
        first_counts = [_answers(_select(tallies, Phase.NEW, rating)) for rating in Rating]
        lapses = _select(tallies, Phase.REVIEW, Rating.AGAIN)
        passes = [_select(tallies, Phase.REVIEW, rating) for rating in (Rating.HARD, Rating.GOOD, Rating.EASY)]
        pass_counts = [_answers(group) for group in passes]

        # Someone quick at first sight will be quick in review too, before there is any review to show it.
        speed = _blended(self.review, _seconds(tallies), _answers(tallies)) / self.review
        learning_seconds = _seconds(_select(tallies, Phase.NEW)) + _seconds(_select(tallies, Phase.LEARNING))
        review = _blended(self.review * speed, sum(map(_seconds, passes)), sum(pass_counts))
        lapse_seconds = _seconds(_select(tallies, Phase.RELEARNING)) + _seconds(lapses) - _answers(lapses) * review
        return Pace(
            learn=_blended(self.learn * speed, learning_seconds, sum(first_counts)),
            review=review,
            relearn=_blended(self.relearn * speed, lapse_seconds, _answers(lapses)),
            first=_blended_shares(self.first, first_counts),
            passes=_blended_shares(self.passes, pass_counts),
            forgetting=_forgetting(tallies),
            answers=self.answers + _answers(tallies),
        )


def _select(tallies: Sequence[Tally], was: Phase, rating: Rating | None = None) -> list[Tally]:
    return [tally for tally in tallies if tally.was == was and rating in (None, tally.rating)]


def _answers(tallies: Sequence[Tally]) -> int:
    return sum(tally.answers for tally in tallies)


def _seconds(tallies: Sequence[Tally]) -> float:
    return sum(max(tally.seconds, tally.answers * _QUICKEST) for tally in tallies)


def _forgetting(tallies: Sequence[Tally]) -> float:
    """Return the power that turns predicted recall into the recall seen, beyond what chance would explain."""
    count = sum(tally.predicted for tally in tallies)
    expected = sum(tally.recall for tally in tallies) / count if count else 0
    if not 0 < expected < 1:
        return 1.0
    passed = sum(tally.predicted for tally in tallies if tally.rating > Rating.AGAIN)
    gap = _blended(expected, passed, count, _WEIGHT_OF_SHARES) - expected
    variance = expected * (1 - expected) / count
    if gap**2 <= variance:
        return 1.0
    return log(expected + gap - variance / gap) / log(expected)


def _blended(prior: float, total: float, count: int, weight: int = _WEIGHT_OF_TIMES) -> float:
    """Return the mean of `count` new values that add up to `total` and of `weight` copies of the earlier estimate."""
    return (prior * weight + total) / (weight + count)


def _blended_shares(priors: Sequence[float], counts: Sequence[int]) -> list[float]:
    return [_blended(prior, count, sum(counts), _WEIGHT_OF_SHARES) for prior, count in zip(priors, counts, strict=True)]
