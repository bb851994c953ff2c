"""The exam planner: which items to study today, for the best recall on the day within a daily budget.

Each day has a price per second. Given the prices, an item's best review days are found backwards from the exam, on a
grid of memory states. Given those choices, the items are followed forwards to see which compete for each day, and so
what its price must be for it to fit the budget. A few rounds of the two settle both.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from quizzer.scheduling.fsrs_arrays import Array, Memories, outcomes, recall
from quizzer.scheduling.memory import MemoryModel
from quizzer.scheduling.plans import Pace

LEAST_WORTH = 5e-5  # In recall per second. Spare time does not go on a review that gains under about 0.07 points.

_STAGES = 20  # The days that are modelled. With more days to go, each stands for its neighbours too.
_STABILITIES = 20
_DIFFICULTIES = 4
_STATES = _STABILITIES * _DIFFICULTIES
_LEAST_STABILITY = 0.1
_SAMPLE = 200  # This many items stand for the rest in setting prices.
_ROUNDS = 10


@dataclass(frozen=True, kw_only=True)
class Solution:
    """The best use of a budget that the planner found."""

    recall: float  # The mean recall expected on the exam day.
    seen: float  # The share of the items that are studied by then.
    prices: Array  # The price of a second at each stage.
    values: Array  # For each row, its recall on the exam day less the price of the study still to come.


@dataclass(frozen=True, kw_only=True)
class _Pricing:
    """The result of one backward pass."""

    prices: Array
    values: Array
    worths: list[Array]  # For each stage, what studying each row gains per second.


@dataclass(frozen=True, kw_only=True)
class _Transition:
    """What studying at one stage leads to, with a column for each row that can be studied then."""

    to: NDArray[np.intp]  # The grid states that it may lead to.
    chance: Array
    seconds: Array

    def worth(self, after: Array, waiting: Array) -> Array:
        """Return what studying gains over waiting, per second, given the values of the grid states and of waiting."""
        gain: Array = np.einsum("ij,ij->j", after[self.to], self.chance) - waiting
        return gain / self.seconds


class Lookahead:
    """Plans the days up to an exam for one set of items.

    A stage is a day that is modelled. A row is a state that items can be in. The first rows are a sample of the items
    as they are now, and after them come the grid's states once for each stage, for the items last studied then.
    """

    def __init__(self, memory: MemoryModel, pace: Pace, items: Sequence[tuple[float, float, int]], days: int) -> None:
        """Take the stability, difficulty and days since review of one item or more. `days` includes today."""
        self._memory = memory
        self._pace = pace
        self._days = days
        self._stages = _stages(days)
        self._spacing = np.log(50 * (days + 5) / _LEAST_STABILITY) / (_STABILITIES - 1)  # Of the grid's log stability.
        self._groups, self._group_of, group_sizes = _group_alike(np.array(items, float))
        sample, items_per_row = _sample(group_sizes)
        rows = self._rows(sample)
        self._starts = [len(sample) + stage * _STATES for stage in range(len(self._stages))]  # Each stage's first row.
        self._transitions = [
            self._transition(rows.first(start), day) for start, day in zip(self._starts, self._stages, strict=True)
        ]
        self._recall_if_left = pace.recall(recall(memory, rows, days))
        self._is_unseen = rows.stability == 0
        self._items_now = np.append(items_per_row, np.zeros(len(self._stages) * _STATES))

    def solve(self, seconds: float, today: float) -> Solution:
        """Return the best plan for `seconds` on each later day, with `today` seconds left of this one."""
        budgets = self._budgets(seconds, today)
        crowds = [self._items_now[:start] for start in self._starts]
        pricings, ends = [], []
        for number in range(_ROUNDS):
            pricing = self._backwards(crowds, budgets)
            found, end = self._forwards(pricing.worths, budgets)
            crowds = [old + (new - old) * 2 / (number + 2) for old, new in zip(crowds, found, strict=True)]
            pricings.append(pricing)
            ends.append(end / end.sum())
        # Any prices give an upper bound on the score, so the best are those with the lowest.
        best = min(pricings, key=lambda each: float(each.prices @ budgets + each.values @ self._items_now))
        end = max(ends, key=lambda shares: float(shares @ self._recall_if_left))
        return Solution(
            recall=float(end @ self._recall_if_left),
            seen=float(1 - end @ self._is_unseen),
            prices=best.prices,
            values=best.values,
        )

    def worth_today(self, seconds: float, today: float) -> Array:
        """Return, for each item, the recall on the exam day that a second on it today gains over leaving it."""
        solution = self.solve(seconds, today)
        values = self._pace.recall(recall(self._memory, self._groups, self._days))
        for stage, start in reversed(list(enumerate(self._starts))):
            transition = self._transition(self._groups, self._stages[stage])
            worth = transition.worth(solution.values[start : start + _STATES], values)
            values = values + np.maximum(worth - solution.prices[stage], 0) * transition.seconds
        return worth[self._group_of]

    def _rows(self, sample: NDArray[np.intp]) -> Memories:
        stabilities = _LEAST_STABILITY * np.exp(np.arange(_STABILITIES) * self._spacing)
        difficulties = np.linspace(1, 10, _DIFFICULTIES)
        last_day, stability, difficulty = np.meshgrid(self._stages, stabilities, difficulties, indexing="ij")
        return Memories(
            stability=np.append(self._groups.stability[sample], stability),
            difficulty=np.append(self._groups.difficulty[sample], difficulty),
            last_day=np.append(self._groups.last_day[sample], last_day),
        )

    def _budgets(self, seconds: float, today: float) -> Array:
        """Return the seconds of each stage, which has those of all the days that it stands for."""
        edges = np.append((self._stages[1:-1] + self._stages[2:] + 1) / 2, self._days)
        return np.append(today, np.diff(edges, prepend=1) * seconds)[: len(self._stages)]

    def _backwards(self, crowds: Sequence[Array], budgets: Array) -> _Pricing:
        """Price each stage from the exam back to today, given how many items each row holds before each stage."""
        prices = np.zeros(len(budgets))
        values = self._recall_if_left.copy()
        worths = []
        for stage, start in reversed(list(enumerate(self._starts))):
            transition = self._transitions[stage]
            worth = transition.worth(values[start : start + _STATES], values[:start])
            prices[stage], _ = _auction(worth, crowds[stage] * transition.seconds, budgets[stage])
            values[:start] += np.maximum(worth - prices[stage], 0) * transition.seconds
            worths.append(worth)
        return _Pricing(prices=prices, values=values, worths=worths[::-1])

    def _forwards(self, worths: Sequence[Array], budgets: Array) -> tuple[list[Array], Array]:
        """Return how many items each row holds before each stage, and how many on the exam day."""
        items = self._items_now.copy()
        crowds = []
        for start, transition, worth, budget in zip(self._starts, self._transitions, worths, budgets, strict=True):
            crowds.append(items[:start].copy())
            _, served = _auction(worth, items[:start] * transition.seconds, budget)
            studied = items[:start] * served
            items[:start] -= studied
            arriving = (transition.chance * studied).ravel()
            items[start : start + _STATES] = np.bincount(transition.to.ravel(), arriving, _STATES)
        return crowds, items

    def _transition(self, memories: Memories, day: float) -> _Transition:
        """Return what studying on a day leads to. Each outcome is shared between the four grid states around it."""
        after = outcomes(self._memory, self._pace, memories, day)
        row, down = _between(np.log(after.stability / _LEAST_STABILITY) / self._spacing, _STABILITIES)
        column, across = _between((after.difficulty - 1) / 9 * (_DIFFICULTIES - 1), _DIFFICULTIES)
        corner = row * _DIFFICULTIES + column
        return _Transition(
            to=np.vstack([corner + offset for offset in (0, 1, _DIFFICULTIES, _DIFFICULTIES + 1)]),
            chance=np.vstack([after.chance * a * b for a in (1 - down, down) for b in (1 - across, across)]),
            seconds=after.seconds,
        )


def _stages(days: int) -> Array:
    """Return the days to model: all of them if they are few, or else most densely near today and near the exam."""
    if days <= _STAGES:
        return np.arange(days, dtype=float)
    x = np.linspace(0, 1, _STAGES)
    stages: Array = np.arange(_STAGES) + np.round((days - _STAGES) * x * x * (3 - 2 * x))
    return stages


def _group_alike(items: Array) -> tuple[Memories, NDArray[np.intp], NDArray[np.intp]]:
    """Group nearly equal items, and return each group's mean state, each item's group, and each group's size."""
    stability, difficulty, age = items.T
    bins = np.round([np.log(stability + 1e-4) * 6, np.log1p(age) * 8, difficulty])
    _, group_of, sizes = np.unique([1e6, 1e3, 1] @ bins, return_inverse=True, return_counts=True)
    means = Memories(
        stability=np.bincount(group_of, stability) / sizes,
        difficulty=np.bincount(group_of, difficulty) / sizes,
        last_day=np.bincount(group_of, -age) / sizes,
    )
    return means, group_of, sizes


def _sample(group_sizes: NDArray[np.intp]) -> tuple[NDArray[np.intp], Array]:
    """Draw items at even intervals, and return the groups drawn and how many items each stands for."""
    total = int(group_sizes.sum())
    size = min(total, _SAMPLE)
    drawn = np.searchsorted(np.cumsum(group_sizes), (np.arange(size) + 0.5) * total / size)
    groups, draws = np.unique(drawn, return_counts=True)
    return groups, draws * total / size


def _between(position: Array, points: int) -> tuple[NDArray[np.intp], Array]:
    """Return the grid point below each position, and how far the position is towards the next point."""
    position = np.clip(position, 0, points - 1.000001)
    below = position.astype(np.intp)
    return below, position - below


def _auction(worth: Array, seconds: Array, budget: float) -> tuple[float, Array]:
    """Give a budget to the rows worth most. Return the price at which it runs out, and the share of each row served."""
    bidders = np.flatnonzero((worth > LEAST_WORTH) & (seconds > 1e-9))
    bidders = bidders[np.argsort(-worth[bidders])]
    wanted = seconds[bidders]
    served = np.zeros(len(worth))
    served[bidders] = np.clip((budget - np.cumsum(wanted)) / wanted + 1, 0, 1)
    unserved = bidders[served[bidders] < 1]
    price = float(worth[unserved[0]]) if len(unserved) else LEAST_WORTH
    return price, served
