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

_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_PLAIN_EXPONENTS = range(-4, 6)  # outside these, significant figures are shown in scientific notation


def rounded(value: Exact, decimals: int) -> Fraction:
    """Return the value rounded. Negative decimals round to tens, hundreds and so on."""
    if decimals < 0:
        return rounded(Fraction(value, 10**-decimals), 0) * int(10**-decimals)
    return Fraction(_in_last_digits(value, decimals), 10**decimals)


def fixed(value: Exact, decimals: int) -> str:
    """Return the value with exactly this many decimals."""
    units = _in_last_digits(value, decimals)
    sign = "-" if units < 0 else ""
    digits = str(abs(units)).zfill(decimals + 1)
    if not decimals:
        return sign + digits
    return f"{sign}{digits[:-decimals]}.{digits[-decimals:]}"


def natural(value: Exact) -> str:
    """Return the value in full if it ends within ten decimals, and otherwise to four decimals or four digits."""
    if value.denominator == 1:
        return str(value.numerator)
    decimals = 10 if 10**10 % value.denominator == 0 else SHOWN_DECIMALS + leading_zeros(value)
    return fixed(value, decimals).rstrip("0").rstrip(".")


def leading_zeros(value: Exact) -> int:
    """Return how many zeros stand between the point and the first digit."""
    return max(0, -exponent_of(value) - 1)


def exponent_of(value: Exact, significant: int = 0) -> int:
    """Return the power of ten of the first digit, after rounding to any significant figures: 2 for 345."""
    exponent = as_decimal(value).adjusted()
    if significant:
        return exponent_of(rounded(value, significant - 1 - exponent))
    return exponent


def times_power_of_ten(mantissa: str, exponent: int) -> str:
    """Return a number in scientific notation, such as 6.02 × 10²³."""
    return f"{mantissa} × 10{str(exponent).translate(_SUPERSCRIPTS)}"


def as_decimal(value: Exact) -> Decimal:
    """Return the value to 40 digits."""
    return PRECISE.divide(value.numerator, value.denominator)


def square_root(value: Exact) -> Fraction:
    """Return the root: exact where it is rational, and good to about 40 digits elsewhere."""
    return Fraction(PRECISE.sqrt(value.numerator)) / Fraction(PRECISE.sqrt(value.denominator))


def _in_last_digits(value: Exact, decimals: int) -> int:
    """Return the value rounded, as a count of its last digit: 314 for pi to two decimals."""
    top, bottom = value.as_integer_ratio()
    units: int = (2 * abs(top) * 10**decimals + bottom) // (2 * bottom)
    return -units if top < 0 else units


class Notation(NamedTuple):
    """How an answer is written. With the unit %, values are percentages: 80, not 0.8."""

    decimals: int = 0
    unit: str = ""
    tolerance: Fraction | None = None
    relative: bool = False  # the tolerance is a share of the value
    significant: int = 0  # figures to show, in place of `decimals`
    scientific: bool = False  # significant figures always get a power of ten
    adapts: bool = False  # `decimals` only suits the key, so another value may need more

    def show(self, value: Exact | None) -> str:
        """Return the value rounded, with its unit."""
        if value is None:
            return UNDEFINED
        if not self.significant:
            return self.with_unit(fixed(value, self.decimals_of(value)))
        exponent = exponent_of(value, self.significant)
        if value and (self.scientific or exponent not in _PLAIN_EXPONENTS):
            mantissa = fixed(value / Fraction(10) ** exponent, self.significant - 1)
            return self.with_unit(times_power_of_ten(mantissa, exponent))
        decimals = self.decimals_of(value)
        if decimals < 0:
            return self.with_unit(fixed(rounded(value, decimals), 0))
        return self.with_unit(fixed(value, decimals))

    def decimals_of(self, value: Exact) -> int:
        """Return the decimals that a value is rounded to, which are negative for tens, hundreds and so on."""
        if self.significant:
            return self.significant - 1 - exponent_of(value, self.significant)
        # Shown as 3 or as 0.00, the values 2.5 and 0.001 would pass for other numbers.
        if self.adapts and value.denominator != 1 and not (self.decimals and rounded(value, self.decimals)):
            return 2 + leading_zeros(value)
        return self.decimals

    def with_unit(self, number: str) -> str:
        """Return the number with the unit before or after it, as is usual for that unit."""
        if self.unit in CURRENCIES:
            return f"-{self.unit}{number[1:]}" if number.startswith("-") else self.unit + number
        return number + self.unit if self.unit in ("", "%", "°") else f"{number} {self.unit}"

    def margin(self, value: Exact) -> Fraction:
        """Return how far from this value the tolerance lets an answer be."""
        tolerance = self.tolerance or Fraction()
        return tolerance * abs(Fraction(value)) if self.relative else tolerance

    @property
    def is_whole(self) -> bool:
        """Whether exactly one whole number is asked for."""
        return not (self.decimals or self.significant or self.tolerance)

    @property
    def wanted(self) -> str:
        """What to type, such as "a percentage to 2 decimals"."""
        unit = "" if self.unit in ("", "%") else f", in {self.unit}"
        noun = "percentage" if self.unit == "%" else "number"
        if self.tolerance:
            within = natural(100 * self.tolerance) + "% of the answer" if self.relative else natural(self.tolerance)
            return f"a {noun} to within {within}{unit}"
        if self.is_whole:
            return f"a whole {noun}{unit}"
        count = self.significant or self.decimals
        digits = "significant figure" if self.significant else "decimal"
        plural = "s" if count > 1 else ""
        return f"a {noun} to {count} {digits}{plural}{unit}"
