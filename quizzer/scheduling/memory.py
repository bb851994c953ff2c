"""The FSRS-6 memory model."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import chain, pairwise
from typing import Any

import fsrs_rs_python as fsrs

from quizzer.model.progress import Rating, Schedule

DEFAULT_PARAMETERS = tuple(fsrs.DEFAULT_PARAMETERS)
_MIDDLING_DIFFICULTY = 5.0
_USUAL_RETENTION = 0.9
_HIGHEST_STORED_DIFFICULTY = 1.1  # With FSRS on, Anki logs the difficulty in place of the ease, from 0.1 to 1.1.

_review = cache(fsrs.FSRSReview)  # Few distinct reviews exist, and making one costs more than looking it up.


class MemoryModel:
    """Predicts recall from an item's reviews, with one set of FSRS parameters."""

    def __init__(self, parameters: Sequence[float] = DEFAULT_PARAMETERS) -> None:
        self.parameters = tuple(parameters)
        self._model = fsrs.FSRS(self.parameters)
        self.decay = self.parameters[20]
        self.factor: float = 0.9 ** (-1 / self.decay) - 1

    def state(self, ratings: Iterable[int], days: Sequence[int]) -> tuple[float, float]:
        """Return the stability and difficulty after reviews on these study days."""
        state = self._model.memory_state(history(ratings, days))
        return state.stability, state.difficulty

    def recall(self, stability: float, elapsed_days: float) -> float:
        """Return the chance of remembering an item, which is 0 for one never seen."""
        return float(self.curve(max(elapsed_days, 0) / stability)) if stability else 0.0

    def curve(self, stabilities_elapsed: Any) -> Any:
        """Return the recall after a time that is measured in stabilities. It takes a number or an array."""
        return (1 + self.factor * stabilities_elapsed) ** -self.decay

    def intervals(self, schedule: Schedule, today: int, retention: float) -> dict[Rating, float]:
        """Return, for each rating given today, the days until recall falls to `retention`."""
        state = fsrs.MemoryState(schedule.stability, schedule.difficulty) if schedule.stability else None
        after = self._model.next_states(state, retention, max(today - schedule.last_day, 0) if state else 0)
        outcomes = (after.again, after.hard, after.good, after.easy)
        return {rating: outcome.interval for rating, outcome in zip(Rating, outcomes, strict=True)}

    def states(
        self, ratings: Iterable[int], gaps: Iterable[int], starts: Sequence[int], given: Mapping[int, fsrs.MemoryState]
    ) -> list[fsrs.MemoryState]:
        """Return the memory state after each review of many items, given one item after another.

        A gap is the days since the review before. `starts` holds the position of each item's first review, and `given`
        the state after any such review that was not truly the first.
        """
        reviews = list(map(_review, ratings, gaps))
        # A given state stands for the first review, and the library puts it first in its answer.
        items = [
            fsrs.FSRSItem(reviews[start + 1 : end] if start in given else reviews[start:end])
            for start, end in pairwise([*starts, len(reviews)])
        ]
        by_item = self._model.historical_memory_state_batch(items, [given.get(start) for start in starts])
        return list(chain.from_iterable(by_item))

    def starting_state(self, interval: int, ease: float | None, kept: tuple[float, float] | None) -> fsrs.MemoryState:
        """Return the state that another tool kept, or else the one that its interval and ease factor stand for."""
        if kept:
            return fsrs.MemoryState(*kept)
        days = max(interval, 1)
        if ease is None:
            return fsrs.MemoryState(days, _MIDDLING_DIFFICULTY)
        if ease <= _HIGHEST_STORED_DIFFICULTY:
            return fsrs.MemoryState(days, max(1 + 9 * (ease - 0.1), 1))
        return self._model.memory_state_from_sm2(ease, days, _USUAL_RETENTION)

    def inherited(self, state: fsrs.MemoryState, ratings: Sequence[int], days: Sequence[int]) -> tuple[float, float]:
        """Return the stability and difficulty of an item that was imported without its first reviews.

        `days` holds the day on which it had this state, and then the day of each rating since.
        """
        if ratings:
            state = self._model.memory_state(fsrs.FSRSItem(history([1, *ratings], days).reviews[1:]), state)
        return state.stability, state.difficulty


def history(ratings: Iterable[int], days: Sequence[int]) -> fsrs.FSRSItem:
    """Return ratings and their study days in the form that the FSRS library takes."""
    gaps = [0] + [day - before if day > before else 0 for before, day in pairwise(days)]
    return fsrs.FSRSItem(list(map(_review, ratings, gaps)))
