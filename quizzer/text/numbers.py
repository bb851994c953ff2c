"""Exact numbers as text. Only what is shown is rounded, and halves go away from zero."""

from decimal import Context, Decimal
from fractions import Fraction
from typing import NamedTuple

UNDEFINED = "undefined"
CURRENCIES = ("$", "£", "€", "¥", "₹")
SHOWN_DECIMALS = 4  # of a value in a problem or solution whose decimals never end

Exact = Fraction | int

# Decimal gives the same digits on every platform, which the float functions do not promise.
PRECISE = Context(prec=40)


def rounded(value: Exact, decimals: int) -> Fraction:
    return Fraction(_units(value, decimals), 10**decimals)


def fixed(value: Exact, decimals: int) -> str:
    units = _units(value, decimals)
    digits = str(abs(units)).zfill(decimals + 1)
    return ("-" if units < 0 else "") + (f"{digits[:-decimals]}.{digits[-decimals:]}" if decimals else digits)


def natural(value: Exact) -> str:
    """In full if it ends within ten decimals; otherwise to four, or to four digits of a small number."""
    if value.denominator == 1:
        return str(value.numerator)
    decimals = 10 if 10**10 % value.denominator == 0 else SHOWN_DECIMALS + leading_zeros(value)
    return fixed(value, decimals).rstrip("0").rstrip(".")


def leading_zeros(value: Exact) -> int:
    """How many zeros stand between the point and the first digit."""
    return max(0, -as_decimal(value).adjusted() - 1)


def as_decimal(value: Exact) -> Decimal:
    return PRECISE.divide(value.numerator, value.denominator)


def square_root(value: Exact) -> Fraction:
    """Exact where the root is rational, and good to about 40 digits elsewhere."""
    return Fraction(PRECISE.sqrt(value.numerator)) / Fraction(PRECISE.sqrt(value.denominator))


def _units(value: Exact, decimals: int) -> int:
    top, bottom = value.numerator, value.denominator
    units: int = (2 * abs(top) * 10**decimals + bottom) // (2 * bottom)
    return -units if top < 0 else units


class Notation(NamedTuple):
    """How an answer is written. With the unit %, values are percentages: 80, not 0.8."""

    decimals: int = 0
    unit: str = ""
    tolerance: Fraction | None = None
    relative: bool = False  # the tolerance is a share of the value

    def show(self, value: Exact | None) -> str:
        return UNDEFINED if value is None else self.with_unit(fixed(value, self.decimals))

    def with_unit(self, number: str) -> str:
        if self.unit in CURRENCIES:
            return f"-{self.unit}{number[1:]}" if number.startswith("-") else self.unit + number
        return number + self.unit if self.unit in ("", "%", "°") else f"{number} {self.unit}"

    def margin(self, value: Exact) -> Fraction:
        return (self.tolerance or Fraction()) * (abs(Fraction(value)) if self.relative else 1)

    @property
    def wanted(self) -> str:
        """Such as "a percentage to 2 decimals"."""
        unit = "" if self.unit in ("", "%") else f", in {self.unit}"
        noun = "percentage" if self.unit == "%" else "number"
        if self.tolerance:
            within = natural(100 * self.tolerance) + "% of the answer" if self.relative else natural(self.tolerance)
            return f"a {noun} to within {within}{unit}"
        if not self.decimals:
            return f"a whole {noun}{unit}"
        return f"a {noun} to {self.decimals} decimal{'s' * (self.decimals > 1)}{unit}"
