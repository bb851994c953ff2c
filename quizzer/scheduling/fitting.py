"""Fitting FSRS to a learner, and judging parameters on reviews that they were not fitted to."""

from collections.abc import Iterable, Sequence
from math import isfinite, log
from typing import NamedTuple

import fsrs_rs_python as fsrs

from quizzer.scheduling.memory import MemoryModel, history

FEWEST_SAMPLES = 300
HELD_OUT = 0.2

_LONGEST_HISTORY = 256  # The library trains on nothing longer.
_SUREST = 1e-4  # This keeps one surprise from outweighing all else.


class ReviewHistory(NamedTuple):
    """An item's reviews, in order."""

    times: Sequence[int]
    days: Sequence[int]
    ratings: Sequence[int]


class Sample(NamedTuple):
    """A review a day or more after the one before: the only kind that the model predicts."""

    at: int
    item: int
    position: int  # Its place in the item's history.
    past: ReviewHistory


def samples_of(pasts: Iterable[ReviewHistory]) -> list[Sample]:
    """Return every review that the model predicts, oldest first."""
    return sorted(
        Sample(at=past.times[position], item=item, position=position, past=past)
        for item, past in enumerate(pasts)
        for position in range(1, min(len(past.days), _LONGEST_HISTORY))
        if past.days[position] > past.days[position - 1]
    )


def fitted(samples: Sequence[Sample]) -> MemoryModel:
    """Return the model that is fitted to the samples, or the default one if the fit fails."""
    items = [history(each.past.ratings[: each.position + 1], each.past.days[: each.position + 1]) for each in samples]
    parameters = fsrs.FSRS(fsrs.DEFAULT_PARAMETERS).compute_parameters(
        items, card_ids=[sample.item for sample in samples], training_config=fsrs.TrainingConfig(num_epochs=8)
    )
    return MemoryModel(parameters) if all(map(isfinite, parameters)) else MemoryModel()


def log_loss(memory: MemoryModel, samples: Sequence[Sample]) -> float:
    """Return how badly the model predicts the samples. Lower is better."""
    total = 0.0
    for sample in samples:
        position, days, ratings = sample.position, sample.past.days, sample.past.ratings
        stability, _ = memory.state(ratings[:position], days[:position])
        recall = memory.recall(stability, days[position] - days[position - 1])
        total -= log(max(recall if ratings[position] > 1 else 1 - recall, _SUREST))
    return total / len(samples)


def improved(current: MemoryModel, samples: Sequence[Sample]) -> MemoryModel | None:
    """Return a model fitted to the older samples, if it predicts the newest better than the current one does."""
    if len(samples) < FEWEST_SAMPLES:
        return None
    split = round(len(samples) * (1 - HELD_OUT))
    candidate = fitted(samples[:split])
    unseen = samples[split:]
    return candidate if log_loss(candidate, unseen) < log_loss(current, unseen) else None
