"""The values of formulas, and exact arithmetic on them that stays within limits of size."""

import operator
from collections.abc import Callable, Sequence
from decimal import Context, Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Any

from quizzer.text.numbers import PRECISE, as_decimal, rounded, square_root

MAX_DIGITS = 150
MAX_EXPONENT = 1000
MAX_LIST = 100

Scalar = Fraction | str
Value = Scalar | tuple[Scalar, ...]

_MAX_BITS = MAX_DIGITS * 10 // 3
_SHORT = 2**63
_TRUSTED = Context(prec=30)


class FormulaError(ValueError):
    """A formula cannot be read or worked out. The message completes the sentence "the formula ..."."""


class DivisionError(FormulaError):
    """A formula divides by zero, so its value is undefined."""

    def __init__(self) -> None:
        super().__init__("divides by zero")


def is_short(value: Fraction) -> bool:
    """Return whether a value has so few digits that it needs no check of its size."""
    top, bottom = value.as_integer_ratio()
    return -_SHORT < top < _SHORT and bottom < _SHORT


def settled(value: Fraction) -> Fraction:
    """Return a result within the limits of size and without rounding noise, so that log(8) / log(2) is 3."""
    top, bottom = value.numerator.bit_length(), value.denominator.bit_length()
    if abs(top - bottom) > _MAX_BITS:
        raise FormulaError(f"gives a number of over {MAX_DIGITS} digits")
    if bottom < 100:
        return value
    near_top, near_bottom = _TRUSTED.divide(value.numerator, value.denominator).as_integer_ratio()
    if near_bottom.bit_length() < 50:
        return Fraction(near_top, near_bottom)
    return Fraction(as_decimal(value)) if bottom > 2 * _MAX_BITS else value


def power(base: Fraction, exponent: Fraction) -> Fraction:
    """Return the base to the exponent: exactly, if that is a whole number and the result is short."""
    times, root = exponent.as_integer_ratio()
    if abs(times) > MAX_EXPONENT * root:
        raise FormulaError(f"has an exponent over {MAX_EXPONENT}")
    if times < 0 and not base:
        raise DivisionError
    size = max(base.numerator.bit_length(), base.denominator.bit_length()) * abs(times)
    if root == 1 and size < 4 * _MAX_BITS:
        return base**times
    if base < 0 and root != 1:
        raise FormulaError("takes a root of a negative number")
    return _from_decimal(PRECISE.power(as_decimal(base), as_decimal(exponent)))


def _from_decimal(value: Decimal) -> Fraction:
    if abs(value.adjusted()) > MAX_DIGITS:
        raise FormulaError(f"gives a number of over {MAX_DIGITS} digits")
    return Fraction(value)


def sqrt(value: Fraction) -> Fraction:
    """Return the square root."""
    if value < 0:
        raise FormulaError("takes a root of a negative number")
    return square_root(value)


@lru_cache(maxsize=1024)  # a card's mistakes mostly take the same logarithms as its answer
def log(value: Fraction, base: Fraction | None = None) -> Fraction:
    """Return the logarithm, which is the natural one unless a base is given."""
    if value <= 0:
        raise FormulaError("takes the logarithm of zero or less")
    return Fraction(PRECISE.ln(as_decimal(value))) if base is None else log(value) / log(base)


def exp(value: Fraction) -> Fraction:
    """Return e to the power of the value."""
    if abs(value) > MAX_EXPONENT:
        raise FormulaError(f"has an exponent over {MAX_EXPONENT}")
    return _from_decimal(PRECISE.exp(as_decimal(value)))


def whole(value: Any, low: int, high: int, what: str) -> int:
    """Return the value as an int, and raise FormulaError unless it is a whole number within the bounds."""
    if not isinstance(value, Fraction) or value.denominator != 1 or not low <= value.numerator <= high:
        raise FormulaError(f"needs a whole number from {low} to {high} as {what}")
    return value.numerator


def round_to(value: Fraction, decimals: Fraction = Fraction()) -> Fraction:
    """Return the value rounded, with halves away from zero. Negative decimals round to tens, hundreds and so on."""
    return rounded(value, whole(decimals, -30, 30, "the decimals"))


def total(values: Sequence[Fraction]) -> Fraction:
    """Return the sum, kept within the limits of size at each step."""
    if all(value.denominator == 1 for value in values):  # whole numbers add many times faster than fractions
        return settled(Fraction(sum(value.numerator for value in values)))
    result = Fraction()
    for value in values:
        result = settled(result + value)
    return result


def as_number(value: Value) -> Fraction:
    """Return the value if it is one number, and raise FormulaError otherwise."""
    if isinstance(value, tuple):
        raise FormulaError("gives a list where one number is needed")
    if isinstance(value, str):
        raise FormulaError(f"has the words '{value[:30]}' where a number is needed")
    return value


def members_of(values: Sequence[Value]) -> tuple[Scalar, ...]:
    """Return single values and the members of lists, as one list."""
    members: list[Scalar] = []
    for value in values:
        members += value if isinstance(value, tuple) else [value]
    if len(members) > MAX_LIST:
        raise FormulaError(f"makes a list of over {MAX_LIST} values")
    return tuple(members)


OPERATORS: dict[str, Callable[..., Any]] = {  # by the names that `ast` gives them
    "Add": operator.add,
    "Sub": operator.sub,
    "Mult": operator.mul,
    "Div": operator.truediv,
    "FloorDiv": operator.floordiv,
    "Mod": operator.mod,
    "Pow": power,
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

CONSTANTS = {"pi": Fraction("3.141592653589793238462643383279502884197"), "e": exp(Fraction(1))}
