"""The formulas of FSRS-6 for whole arrays of items. Its own library handles one item at a time."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from quizzer.scheduling.memory import MemoryModel
from quizzer.scheduling.plans import Pace

Array = NDArray[np.float64]

# For each first rating, typical ratings on an item's first day. A miss is often followed by another.
_FIRST_DAYS = (("13", "13", "13", "13", "113", "1113"), ("2",), ("3",), ("4",))


@dataclass(frozen=True, kw_only=True)
class Memories:
    """The memory states of many items, with one element of each array for each item."""

    stability: Array  # This is 0 for an item never seen.
    difficulty: Array
    last_day: Array  # The day of the last review, counted from today.

    def first(self, count: int) -> "Memories":
        """Return the states of the first items."""
        return Memories(
            stability=self.stability[:count], difficulty=self.difficulty[:count], last_day=self.last_day[:count]
        )


@dataclass(frozen=True, kw_only=True)
class RatingOutcomes:
    """What studying many items may lead to. Each array but `seconds` has a row for each rating."""

    chance: Array
    stability: Array
    difficulty: Array
    seconds: Array  # The expected time for each item.


def recall(memory: MemoryModel, memories: Memories, day: float) -> Array:
    """Return each item's recall on a day that is counted from today."""
    seen = memories.stability > 0
    return np.where(seen, memory.curve((day - memories.last_day) / np.where(seen, memories.stability, 1)), 0)


def outcomes(memory: MemoryModel, pace: Pace, memories: Memories, day: float) -> RatingOutcomes:
    """Return where studying each item on this day leaves it, once any learning steps are done."""
    is_new = memories.stability == 0
    recalled = recall(memory, memories, day)
    # New items go through the formulas with harmless values, and are overwritten below.
    stability = np.where(is_new, 1, memories.stability)
    difficulty = np.where(is_new, 1, memories.difficulty)
    after = RatingOutcomes(
        chance=np.vstack([1 - pace.recall(recalled), np.outer(pace.passes, pace.recall(recalled))]),
        stability=_next_stability(memory.parameters, stability, difficulty, recalled),
        difficulty=_next_difficulty(memory.parameters, difficulty),
        seconds=np.where(is_new, pace.learn, pace.review_seconds(recalled)),
    )
    learned = _after_first_day(memory)
    after.chance[:, is_new] = np.array(pace.first)[:, None]
    after.stability[:, is_new] = learned[:, :1]
    after.difficulty[:, is_new] = learned[:, 1:]
    return after


def _next_stability(w: tuple[float, ...], s: Array, d: Array, r: Array) -> Array:
    """Return a row for each rating. As in FSRS's papers, these are the parameters, stability, difficulty and recall."""
    growth = s * np.exp(w[8]) * (11 - d) * s ** -w[9] * np.expm1(w[10] * (1 - r))
    passed = s + np.outer([w[15], 1, w[16]], growth)
    same_day_gain = np.exp(w[17] * w[18])
    lapsed = np.minimum(w[11] * d ** -w[12] * ((s + 1) ** w[13] - 1) * np.exp(w[14] * (1 - r)), s / same_day_gain)
    relearned = lapsed * np.maximum(same_day_gain * lapsed ** -w[19], 1)
    return np.vstack([relearned, passed])


def _next_difficulty(w: tuple[float, ...], d: Array) -> Array:
    """Return a row for each rating: the difficulty moved by the rating, and then a little towards the easiest."""
    easiest = w[4] - np.exp(w[5] * 3) + 1
    moved = d + np.outer([2, 1, 0, -1], w[6] * (10 - d) / 9)
    difficulty: Array = np.clip(moved + w[7] * (easiest - moved), 1, 10)
    return difficulty


@lru_cache(maxsize=1)
def _after_first_day(memory: MemoryModel) -> Array:
    """Return, for each first rating, the typical stability and difficulty at the end of that day."""
    states = ([memory.state(map(int, way), [0] * len(way)) for way in ways] for ways in _FIRST_DAYS)
    return np.exp([np.log(each).mean(axis=0) for each in states])
