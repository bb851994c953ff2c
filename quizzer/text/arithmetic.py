"""The operators and functions that a formula may use, on exact numbers and lists of them."""

import math
import operator
from collections.abc import Callable, Sequence
from decimal import Context, Decimal
from fractions import Fraction
from statistics import median
from typing import Any

from quizzer.text.numbers import PRECISE, as_decimal, rounded, square_root

MAX_DIGITS = 150
MAX_EXPONENT = 1000

_MAX_BITS = MAX_DIGITS * 10 // 3
_TRUSTED = Context(prec=30)


class FormulaError(ValueError):
    """Its message completes a sentence such as "the formula ..."."""


class DivisionError(FormulaError):
    def __init__(self) -> None:
        super().__init__("divides by zero")


def settled(value: Fraction) -> Fraction:
    """Keeps a result within the limits of size, and lets log(8) / log(2) be 3."""
    top, bottom = value.numerator.bit_length(), value.denominator.bit_length()
    if abs(top - bottom) > _MAX_BITS:
        raise FormulaError(f"gives a number of over {MAX_DIGITS} digits")
    if bottom < 100:
        return value
    near = Fraction(_TRUSTED.divide(value.numerator, value.denominator))
    if near.denominator.bit_length() < 50:
        return near
    return Fraction(as_decimal(value)) if bottom > 2 * _MAX_BITS else value


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    if abs(exponent) > MAX_EXPONENT:
        raise FormulaError(f"has an exponent over {MAX_EXPONENT}")
    size = max(base.numerator.bit_length(), base.denominator.bit_length()) * abs(exponent)
    if not base and exponent < 0:
        raise DivisionError
    if exponent.denominator == 1 and size < 4 * _MAX_BITS:
        return base**exponent.numerator
    if base < 0 and exponent.denominator != 1:
        raise FormulaError("takes a root of a negative number")
    return _from_decimal(PRECISE.power(as_decimal(base), as_decimal(exponent)))


def _from_decimal(value: Decimal) -> Fraction:
    if abs(value.adjusted()) > MAX_DIGITS:
        raise FormulaError(f"gives a number of over {MAX_DIGITS} digits")
    return Fraction(value)


def _sqrt(value: Fraction) -> Fraction:
    if value < 0:
        raise FormulaError("takes a root of a negative number")
    return square_root(value)


def _log(value: Fraction, base: Fraction | None = None) -> Fraction:
    if value <= 0:
        raise FormulaError("takes the logarithm of zero or less")
    return Fraction(PRECISE.ln(as_decimal(value))) / (1 if base is None else _log(base))


def _exp(value: Fraction) -> Fraction:
    if abs(value) > MAX_EXPONENT:
        raise FormulaError(f"has an exponent over {MAX_EXPONENT}")
    return _from_decimal(PRECISE.exp(as_decimal(value)))


def whole(value: Any, low: int, high: int, what: str) -> int:
    if not isinstance(value, Fraction) or value.denominator != 1 or not low <= value <= high:
        raise FormulaError(f"needs a whole number from {low} to {high} as {what}")
    return value.numerator


def _round(value: Fraction, decimals: Fraction = Fraction()) -> Fraction:
    places = whole(decimals, -30, 30, "the decimals")
    return rounded(value, places) if places >= 0 else rounded(value / 10**-places, 0) * 10**-places


def _sum(values: Sequence[Fraction]) -> Fraction:
    total = Fraction()
    for value in values:
        total = settled(total + value)
    return total


OPERATORS: dict[str, Callable[..., Any]] = {  # by the names that `ast` gives them
    "Add": operator.add,
    "Sub": operator.sub,
    "Mult": operator.mul,
    "Div": operator.truediv,
    "FloorDiv": operator.floordiv,
    "Mod": operator.mod,
    "Pow": _power,
    "USub": operator.neg,
    "UAdd": operator.pos,
    "Not": operator.not_,
    "Eq": operator.eq,
    "NotEq": operator.ne,
    "Lt": operator.lt,
    "LtE": operator.le,
    "Gt": operator.gt,
    "GtE": operator.ge,
}

ON_EACH: dict[str, tuple[Callable[..., Any], tuple[int, ...]]] = {  # with how many arguments each takes
    "abs": (abs, (1,)),
    "sqrt": (_sqrt, (1,)),
    "log": (_log, (1, 2)),
    "ln": (_log, (1,)),
    "log2": (lambda value: _log(value, Fraction(2)), (1,)),
    "log10": (lambda value: _log(value, Fraction(10)), (1,)),
    "exp": (_exp, (1,)),
    "floor": (math.floor, (1,)),
    "ceil": (math.ceil, (1,)),
    "round": (_round, (1, 2)),
    "comb": (lambda n, k: math.comb(whole(n, 0, 400, "n"), whole(k, 0, 400, "k")), (2,)),
    "factorial": (lambda n: math.factorial(whole(n, 0, 90, "the argument")), (1,)),
}

ON_ALL: dict[str, Callable[[Sequence[Fraction]], Any]] = {
    "sum": _sum,
    "mean": lambda values: _sum(values) / len(values),
    "median": median,
    "min": min,
    "max": max,
    "len": len,
    "sorted": lambda values: tuple(sorted(values)),
}

CONSTANTS = {"pi": Fraction("3.141592653589793238462643383279502884197"), "e": _exp(Fraction(1))}
