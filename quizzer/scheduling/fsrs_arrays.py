"""What a review does to a memory, for whole arrays of them: FSRS-6's formulas, which its library runs one at a time."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from quizzer.scheduling.memory import MemoryModel
from quizzer.scheduling.plans import Pace

Array = NDArray[np.float64]

# For each first rating, typical ways through the learning steps. A poor start is often followed by another slip.
_FIRST_DAYS = (("133", "133", "1133", "11133"), ("233", "2233", "2133", "22233"), ("33",), ("4",))


class Memories(NamedTuple):
    stability: Array  # 0 for an item never seen
    difficulty: Array
    last_day: Array  # counted from today

    def first(self, count: int) -> "Memories":
        return Memories(*(column[:count] for column in self))


class Outcomes(NamedTuple):
    """The first three have a row for each rating."""

    chance: Array
    stability: Array
    difficulty: Array
    seconds: Array  # expected


def recall(memory: MemoryModel, memories: Memories, day: float) -> Array:
    seen = memories.stability > 0
    return np.where(seen, memory.curve((day - memories.last_day) / np.where(seen, memories.stability, 1)), 0)


def outcomes(memory: MemoryModel, pace: Pace, memories: Memories, day: float) -> Outcomes:
    """Where studying each item on this day leaves it, once any learning steps are done."""
    w, new, r = memory.parameters, memories.stability == 0, recall(memory, memories, day)
    s, d = np.where(new, 1, memories.stability), np.where(new, 1, memories.difficulty)
    growth = s * np.exp(w[8]) * (11 - d) * s ** -w[9] * np.expm1(w[10] * (1 - r))
    step = np.exp(w[17] * w[18])
    lapsed = np.minimum(w[11] * d ** -w[12] * ((s + 1) ** w[13] - 1) * np.exp(w[14] * (1 - r)), s / step)
    relearned = lapsed * np.maximum(step * lapsed ** -w[19], 1)
    easiest = w[4] - np.exp(w[5] * 3) + 1
    moved = d + np.outer([2, 1, 0, -1], w[6] * (10 - d) / 9)
    after = Outcomes(
        np.vstack([1 - pace.recall(r), np.outer(pace.passes, pace.recall(r))]),
        np.vstack([relearned, s + np.outer([w[15], 1, w[16]], growth)]),
        np.clip(moved + w[7] * (easiest - moved), 1, 10),
        np.where(new, pace.learn, pace.review_seconds(r)),
    )
    learned = _learned(memory)
    after.chance[:, new] = np.array(pace.first)[:, None]
    after.stability[:, new], after.difficulty[:, new] = learned[:, :1], learned[:, 1:]
    return after


@lru_cache(maxsize=1)
def _learned(memory: MemoryModel) -> Array:
    """For each first rating, the typical stability and difficulty at the end of that day."""
    states = ([memory.state(map(int, way), [0] * len(way)) for way in ways] for ways in _FIRST_DAYS)
    return np.exp([np.log(each).mean(axis=0) for each in states])
