"""Fitting FSRS to a learner."""

from collections.abc import Iterable, Sequence
from math import isfinite
from typing import NamedTuple

import fsrs_rs_python as fsrs

from quizzer.scheduling.calibration import weight_of_fit
from quizzer.scheduling.memory import DEFAULT_PARAMETERS, MemoryModel, history

FEWEST_SAMPLES = 100

_GROWTH_BETWEEN_FITS = 1.1
_STABILITIES = 4  # The first parameters are stabilities, which are averaged on a logarithmic scale.
_LONGEST_HISTORY = 256  # The library trains on nothing longer.


class ReviewHistory(NamedTuple):
    """An item's reviews, in order."""

    times: Sequence[int]
    days: Sequence[int]
    ratings: Sequence[int]


class TrainingReview(NamedTuple):
    """A review a day or more after the one before: the only kind that the model predicts."""

    at: int
    item: int
    position: int  # Its place in the item's history.
    past: ReviewHistory


def samples_of(pasts: Iterable[ReviewHistory]) -> list[TrainingReview]:
    """Return every review that the model predicts, oldest first."""
    return sorted(
        TrainingReview(at=past.times[position], item=item, position=position, past=past)
        for item, past in enumerate(pasts)
        for position in range(1, min(len(past.days), _LONGEST_HISTORY))
        if past.days[position] > past.days[position - 1]
    )


def fitted(samples: Sequence[TrainingReview]) -> MemoryModel:
    """Return the model that is fitted to the samples, or the default one if the fit fails."""
    items = [history(each.past.ratings[: each.position + 1], each.past.days[: each.position + 1]) for each in samples]
    parameters = fsrs.FSRS(fsrs.DEFAULT_PARAMETERS).compute_parameters(
        items, card_ids=[sample.item for sample in samples], training_config=fsrs.TrainingConfig(num_epochs=8)
    )
    return MemoryModel(parameters) if all(map(isfinite, parameters)) else MemoryModel()


def is_fit_due(reviews: int, reviews_at_last_fit: int) -> bool:
    """Return whether a history has grown enough to be fitted again."""
    return reviews > FEWEST_SAMPLES and reviews >= round(reviews_at_last_fit * _GROWTH_BETWEEN_FITS)


def personal_model(samples: Sequence[TrainingReview]) -> MemoryModel | None:
    """Return the model to put in force, or None if there are too few samples.

    A fit to a short history follows its noise, so it is averaged with the defaults, which count less as it grows.
    """
    if len(samples) < FEWEST_SAMPLES:
        return None
    weight = weight_of_fit(len(samples))
    pairs = list(zip(fitted(samples).parameters, DEFAULT_PARAMETERS, strict=True))
    stabilities = [own**weight * default ** (1 - weight) for own, default in pairs[:_STABILITIES]]
    others = [own * weight + default * (1 - weight) for own, default in pairs[_STABILITIES:]]
    return MemoryModel(stabilities + others)
