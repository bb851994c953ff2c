"""The FSRS-6 memory model."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise
from typing import Any

import fsrs_rs_python as fsrs

from quizzer.model.progress import Rating, Schedule

DEFAULT_PARAMETERS = tuple(fsrs.DEFAULT_PARAMETERS)
_MIDDLING_DIFFICULTY = 5.0

_review = cache(fsrs.FSRSReview)  # few distinct ones exist, and making one costs more than looking it up


class MemoryModel:
    def __init__(self, parameters: Sequence[float] = DEFAULT_PARAMETERS) -> None:
        self.parameters = tuple(parameters)
        self._model = fsrs.FSRS(self.parameters)
        self.decay = self.parameters[20]
        self.factor: float = 0.9 ** (-1 / self.decay) - 1

    def state(self, ratings: Iterable[int], days: Sequence[int]) -> tuple[float, float]:
        """Stability and difficulty after reviews on these study days."""
        state = self._model.memory_state(history(ratings, days))
        return state.stability, state.difficulty

    def recall(self, stability: float, elapsed_days: float) -> float:
        """The chance of remembering; none for an item never seen."""
        return float(self.curve(max(elapsed_days, 0) / stability)) if stability else 0.0

    def curve(self, stabilities_elapsed: Any) -> Any:
        """The forgetting curve, for a number or an array."""
        return (1 + self.factor * stabilities_elapsed) ** -self.decay

    def intervals(self, schedule: Schedule, today: int, retention: float) -> dict[Rating, float]:
        """For each rating given today, the days until recall falls to `retention`."""
        state = fsrs.MemoryState(schedule.stability, schedule.difficulty) if schedule.stability else None
        after = self._model.next_states(state, retention, max(today - schedule.last_day, 0) if state else 0)
        outcomes = (after.again, after.hard, after.good, after.easy)
        return {rating: outcome.interval for rating, outcome in zip(Rating, outcomes, strict=True)}

    def stabilities(self, ratings: Iterable[int], gaps: Iterable[int], starts: Sequence[int]) -> list[float]:
        """After each review of many histories, which stand end to end. A gap is the days since the review before."""
        reviews = list(map(_review, ratings, gaps))
        items = (fsrs.FSRSItem(reviews[start:end]) for start, end in pairwise([*starts, len(reviews)]))
        return [state.stability for item in items for state in self._model.historical_memory_states(item)]

    def inherited(self, interval: int, ratings: Sequence[int], days: Sequence[int]) -> tuple[float, float]:
        """`state` for an item that came with an interval and no reviews. `days` starts with that interval's first."""
        state = fsrs.MemoryState(max(interval, 1), _MIDDLING_DIFFICULTY)
        if ratings:
            state = self._model.memory_state(fsrs.FSRSItem(history([1, *ratings], days).reviews[1:]), state)
        return state.stability, state.difficulty


def history(ratings: Iterable[int], days: Sequence[int]) -> fsrs.FSRSItem:
    gaps = [0] + [day - before if day > before else 0 for before, day in pairwise(days)]
    return fsrs.FSRSItem(list(map(_review, ratings, gaps)))
