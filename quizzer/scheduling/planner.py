"""The exam planner: which items to study today, for the best recall on the day within a daily budget.

Each day has a price per second. Given the prices, an item's best review days are found backwards from the exam, on a
grid of memory states. Given those choices, the items are followed forwards to see which compete for each day, and so
what its price must be for it to fit the budget. A few rounds of the two settle both.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from quizzer.scheduling.fsrs_arrays import Array, Memories, outcomes, recall
from quizzer.scheduling.memory import MemoryModel
from quizzer.scheduling.plans import Pace

LEAST_WORTH = 5e-5  # recall per second: spare time does not go on a review that gains under about 0.07 points

_STAGES = 20  # days that are modelled; with more to go, each stands for its neighbours too
_STABILITIES, _DIFFICULTIES = 20, 4
_STATES = _STABILITIES * _DIFFICULTIES
_LEAST_STABILITY = 0.1
_SAMPLE = 200  # items that stand for the rest in setting prices
_ROUNDS = 10


class Solution(NamedTuple):
    recall: float  # the mean expected on the exam day
    seen: float  # the share of items studied by then
    prices: Array  # by stage
    values: Array  # by row: recall on the exam day, less the price of the study still to come


class _Move(NamedTuple):
    """Studying on one stage, with a column for each row that can."""

    to: NDArray[np.intp]  # the grid states that it may lead to
    chance: Array
    seconds: Array

    def worth(self, after: Array, waiting: Array) -> Array:
        """What studying gains over waiting, per second."""
        gain: Array = np.einsum("ij,ij->j", after[self.to], self.chance) - waiting
        return gain / self.seconds


class Lookahead:
    """Its rows are a sample of the items as they are now, then the grid's states as each stage leaves them."""

    def __init__(self, memory: MemoryModel, pace: Pace, items: Sequence[tuple[float, float, int]], days: int) -> None:
        """`items`, at least one, are stability, difficulty and days since review. `days` to study include today."""
        self._memory, self._pace, self._days = memory, pace, days
        self._stages = _stages(days)
        self._spacing = np.log(50 * (days + 5) / _LEAST_STABILITY) / (_STABILITIES - 1)
        self._kinds, self._kind_of, counts = _alike(np.array(items, float))
        size = min(len(items), _SAMPLE)
        drawn = np.searchsorted(np.cumsum(counts), (np.arange(size) + 0.5) * len(items) / size)
        sample, weights = np.unique(drawn, return_counts=True)
        stability = _LEAST_STABILITY * np.exp(np.arange(_STABILITIES) * self._spacing)
        grid = np.meshgrid(self._stages, stability, np.linspace(1, 10, _DIFFICULTIES), indexing="ij")
        columns = zip(self._kinds, (grid[1], grid[2], grid[0]), strict=True)
        rows = Memories(*(np.append(now[sample], later) for now, later in columns))
        self._starts = [len(sample) + stage * _STATES for stage in range(len(self._stages))]
        self._moves = [self._move(rows.first(n), day) for n, day in zip(self._starts, self._stages, strict=True)]
        self._untouched, self._unseen = pace.recall(recall(memory, rows, days)), rows.stability == 0
        self._now = np.append(weights * len(items) / size, np.zeros(grid[0].size))

    def solve(self, seconds: float, today: float) -> Solution:
        """With `seconds` on each later day, and `today` left of this one."""
        edges = np.append((self._stages[1:-1] + self._stages[2:] + 1) / 2, self._days)
        room = np.append(today, np.diff(edges, prepend=1) * seconds)[: len(self._stages)]
        crowds = [self._now[:start] for start in self._starts]
        priced, ends = [], []
        for number in range(_ROUNDS):
            prices, values, worths = self._backwards(crowds, room)
            found, end = self._forwards(worths, room)
            crowds = [old + (new - old) * 2 / (number + 2) for old, new in zip(crowds, found, strict=True)]
            priced.append((prices, values))
            ends.append(end / end.sum())
        # Any prices give an upper bound on the score, so the best are those with the lowest.
        prices, values = min(priced, key=lambda pair: float(pair[0] @ room + pair[1] @ self._now))
        end = max(ends, key=lambda shares: float(shares @ self._untouched))
        return Solution(float(end @ self._untouched), float(1 - end @ self._unseen), prices, values)

    def worth_today(self, seconds: float, today: float) -> Array:
        """For each item, the recall on the exam day that a second on it today gains over leaving it for later."""
        solution = self.solve(seconds, today)
        values = self._pace.recall(recall(self._memory, self._kinds, self._days))
        for stage, start in reversed(list(enumerate(self._starts))):
            move = self._move(self._kinds, self._stages[stage])
            worth = move.worth(solution.values[start : start + _STATES], values)
            values = values + np.maximum(worth - solution.prices[stage], 0) * move.seconds
        return worth[self._kind_of]

    def _backwards(self, crowds: Sequence[Array], room: Array) -> tuple[Array, Array, list[Array]]:
        prices, values, worths = np.zeros(len(room)), self._untouched.copy(), []
        for stage, start in reversed(list(enumerate(self._starts))):
            move = self._moves[stage]
            worth = move.worth(values[start : start + _STATES], values[:start])
            prices[stage], _ = _auction(worth, crowds[stage] * move.seconds, room[stage])
            values[:start] += np.maximum(worth - prices[stage], 0) * move.seconds
            worths.append(worth)
        return prices, values, worths[::-1]

    def _forwards(self, worths: Sequence[Array], room: Array) -> tuple[list[Array], Array]:
        """How many items each row holds before each stage, and on the exam day."""
        items, crowds = self._now.copy(), []
        for start, move, worth, seconds in zip(self._starts, self._moves, worths, room, strict=True):
            crowds.append(items[:start].copy())
            studied = items[:start] * _auction(worth, items[:start] * move.seconds, seconds)[1]
            items[:start] -= studied
            items[start : start + _STATES] = np.bincount(move.to.ravel(), (move.chance * studied).ravel(), _STATES)
        return crowds, items

    def _move(self, memories: Memories, day: float) -> _Move:
        """Each outcome is shared between the four grid states around it."""
        after = outcomes(self._memory, self._pace, memories, day)
        row, down = _between(np.log(after.stability / _LEAST_STABILITY) / self._spacing, _STABILITIES)
        column, across = _between((after.difficulty - 1) / 9 * (_DIFFICULTIES - 1), _DIFFICULTIES)
        corner = row * _DIFFICULTIES + column
        return _Move(
            np.vstack([corner + offset for offset in (0, 1, _DIFFICULTIES, _DIFFICULTIES + 1)]),
            np.vstack([after.chance * a * b for a in (1 - down, down) for b in (1 - across, across)]),
            after.seconds,
        )


def _stages(days: int) -> Array:
    """Every day if there are few; else they lie closest together near today and near the exam."""
    if days <= _STAGES:
        return np.arange(days, dtype=float)
    x = np.linspace(0, 1, _STAGES)
    stages: Array = np.arange(_STAGES) + np.round((days - _STAGES) * x * x * (3 - 2 * x))
    return stages


def _alike(items: Array) -> tuple[Memories, NDArray[np.intp], NDArray[np.intp]]:
    """One memory for each kind of nearly equal items, each item's kind, and how many each kind has."""
    stability, difficulty, age = items.T
    marks = np.round([np.log(stability + 1e-4) * 6, np.log1p(age) * 8, difficulty])
    _, kind_of, counts = np.unique([1e6, 1e3, 1] @ marks, return_inverse=True, return_counts=True)
    return Memories(*(np.bincount(kind_of, each) / counts for each in (stability, difficulty, -age))), kind_of, counts


def _between(position: Array, points: int) -> tuple[NDArray[np.intp], Array]:
    position = np.clip(position, 0, points - 1.000001)
    below = position.astype(np.intp)
    return below, position - below


def _auction(worth: Array, seconds: Array, room: float) -> tuple[float, Array]:
    """Gives a day's seconds to the rows worth most: the price at which they run out, and the share of each served."""
    bidders = np.flatnonzero((worth > LEAST_WORTH) & (seconds > 1e-9))
    bidders = bidders[np.argsort(-worth[bidders])]
    wanted, served = seconds[bidders], np.zeros(len(worth))
    served[bidders] = np.clip((room - np.cumsum(wanted)) / wanted + 1, 0, 1)
    unserved = bidders[served[bidders] < 1]
    return (float(worth[unserved[0]]) if len(unserved) else LEAST_WORTH), served
