"""The statistics that a formula may take of a list, worked out exactly."""

import math
import statistics
from collections.abc import Sequence
from fractions import Fraction
from functools import reduce
from itertools import accumulate

from quizzer.text.arithmetic import MAX_LIST, FormulaError, settled, sqrt, total, whole

Numbers = Sequence[Fraction]


def mean(values: Numbers) -> Fraction:
    """Return the arithmetic mean."""
    return total(values) / len(values)


def product(values: Numbers) -> Fraction:
    """Return the values multiplied together."""
    return reduce(lambda so_far, value: settled(so_far * value), values, Fraction(1))


def covariance(first: Numbers, second: Numbers) -> Fraction:
    """Return the sample covariance, which divides by n - 1."""
    if len(first) != len(second):
        raise FormulaError("combines lists of different lengths")
    if len(first) < 2:
        raise FormulaError("needs a list of at least two values")
    first_mean, second_mean = mean(first), mean(second)
    products = [(x - first_mean) * (y - second_mean) for x, y in zip(first, second, strict=True)]
    return total(products) / (len(first) - 1)


def variance(values: Numbers) -> Fraction:
    """Return the sample variance, which divides by n - 1."""
    return covariance(values, values)


def population_variance(values: Numbers) -> Fraction:
    """Return the variance that divides by n."""
    centre = mean(values)
    return mean([(value - centre) ** 2 for value in values])


def correlation(first: Numbers, second: Numbers) -> Fraction:
    """Return Pearson's correlation coefficient."""
    return covariance(first, second) / sqrt(variance(first) * variance(second))


def quantile(values: Numbers, p: Fraction) -> Fraction:
    """Return a quantile by linear interpolation between the sorted values, as NumPy does by default."""
    if not 0 <= p <= 1:
        raise FormulaError("needs a share from 0 to 1 for the quantile")
    ordered = sorted(values)
    position = p * (len(ordered) - 1)
    below, above = ordered[math.floor(position)], ordered[math.ceil(position)]
    return below + (above - below) * (position % 1)


def mode(values: Numbers) -> Fraction:
    """Return the commonest value, or the smallest of several that are equally common."""
    return min(statistics.multimode(values))


def first_members(values: Numbers, count: Fraction) -> tuple[Fraction, ...]:
    """Return this many values from the start."""
    return tuple(values[: whole(count, 0, len(values), "the count")])


def last_members(values: Numbers, count: Fraction) -> tuple[Fraction, ...]:
    """Return this many values from the end, in their own order."""
    return first_members(values[::-1], count)[::-1]


def ranks(values: Numbers) -> tuple[Fraction, ...]:
    """Return each value's rank, from 1 for the smallest. Equal values share the mean of their ranks."""
    ordered = sorted(values)
    return tuple(ordered.index(value) + Fraction(ordered.count(value) + 1, 2) for value in values)


def running_totals(values: Numbers) -> tuple[Fraction, ...]:
    """Return the sum of the first value, of the first two, and so on."""
    return tuple(accumulate(values, lambda so_far, value: settled(so_far + value)))


def inclusive_range(first: Fraction, last: Fraction, step: Fraction = Fraction(1)) -> tuple[Fraction, ...]:
    """Return the values from the first to the last, with both ends included."""
    count = (last - first) // step + 1
    if count > MAX_LIST:
        raise FormulaError(f"makes a list of over {MAX_LIST} values")
    return tuple(first + step * index for index in range(count))
