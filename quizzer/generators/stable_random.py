"""Random draws that are the same on every platform and Python version."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class StableRandom:
    """Python promises a stable sequence only for `Random.random`, so every draw is built on that."""

    def __init__(self, rng: Random) -> None:
        self._random = rng.random

    def below(self, count: int) -> int:
        """Return a whole number from 0 to `count` - 1."""
        return int(self._random() * 2**53) * count >> 53

    def between(self, low: int, high: int) -> int:
        """Return a whole number from `low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def pick(self, values: Sequence[T]) -> T:
        """Return one of the values."""
        return values[self.below(len(values))]

    def shuffled(self, values: Iterable[T]) -> list[T]:
        """Return the values in a random order."""
        return sorted(values, key=lambda _: self._random())
