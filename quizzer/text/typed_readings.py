"""Reads a typed number, or working that ends in one, in the unit that the question asks for."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction

from quizzer.text.arithmetic import CONSTANTS, DivisionError, FormulaError
from quizzer.text.formulas import MAX_LENGTH, NUMBER, Budget, ExhaustedError, Formula
from quizzer.text.numbers import Notation, exponent_of, rounded
from quizzer.text.typed_units import Conversion, in_other_unit, without_unit
from quizzer.text.typed_working import as_formula, final_step, in_e_notation, plain_signs

_UNDEFINED = re.compile(r"(0 ?/ ?0,? (is )?)?\(?(undef(ined)?|not defined|nan|n/?a)\)?( ?\(.*\))?", re.IGNORECASE)
_GROUPED = r"[1-9][0-9]{0,2}(?:%s[0-9]{3})+"
_SPELLINGS = (  # a pattern, its thousands separator, and its decimal mark
    (NUMBER, "", "."),
    (_GROUPED % "," + r"(?:\.[0-9]*)?", ",", "."),
    (r"[0-9]*,[0-9]+(?:e[-+]?[0-9]{1,3})?", "", ","),
    (_GROUPED % " " + r"(?:[.,][0-9]*)?", " ", ","),
    (_GROUPED % r"\." + r"(?:,[0-9]+|\.[0-9]{3})", ".", ","),
)
_THOUSANDS = re.compile(r"(?<![0-9.,])" + _GROUPED % "," + r"(?![0-9,])")
_TAKES_A_LIST = re.compile(r"mean|median|sum|min|max|round|comb|perm|gcd|lcm|sd|var|_cdf|_pmf|quantile|log ?\(|\[")
_PER_CENT = re.compile(r" ?per ?cent\b", re.IGNORECASE)
_STEPS = 10_000  # of arithmetic, in one typed answer


@dataclass(frozen=True, kw_only=True)
class Reading:
    """One way to read what was typed."""

    value: Fraction | None  # None is undefined
    typed_places: int | None = None  # decimals typed, which are -2 for 6e2; None for working, which is exact
    formula: str = ""  # of the working
    shift: int = 0  # how far right the decimal point has been moved since it was typed

    @property
    def places(self) -> int | None:
        """The decimals that the value has now."""
        return None if self.typed_places is None else max(self.typed_places - self.shift, 0)

    @property
    def scale(self) -> Fraction:
        """What the value has been multiplied by since it was typed."""
        return Fraction(10) ** self.shift

    def shifted(self, digits: int) -> "Reading":
        """Return the reading with its decimal point moved to the right."""
        value = None if self.value is None else self.value * Fraction(10) ** digits
        return replace(self, value=value, shift=self.shift + digits)

    def converted(self, conversion: Conversion, *, to_whole: bool) -> "Reading":
        """Return the reading in the unit asked for. Its decimals still count if only the point has to move."""
        digits = exponent_of(conversion.factor)
        if self.value is None or conversion == Conversion(factor=Fraction(10) ** digits):
            return self.shifted(digits)
        value = self.value * conversion.factor + conversion.offset
        return Reading(value=rounded(value, 0) if to_whole else value)  # 1.571 rad is as near to 90° as one can type


def read_number(typed: str, notation: Notation) -> tuple[list[Reading], bool]:
    """Return each way to read what was typed, and whether it ends in a per cent sign."""
    text, has_percent = _bare(typed, notation.unit)
    readings = _readings(text.lower())
    if readings or has_percent:
        return readings, has_percent
    text, conversion = in_other_unit(text, notation.unit)
    if conversion is None:
        return [], False
    return [reading.converted(conversion, to_whole=notation.is_whole) for reading in _readings(text.lower())], False


def _bare(typed: str, unit: str) -> tuple[str, bool]:
    """Return the final step without its unit, and whether that unit was a per cent sign."""
    if len(typed) > MAX_LENGTH:
        return "", False
    text = in_e_notation(final_step(plain_signs(typed)))
    if _UNDEFINED.fullmatch(text):
        return text, False
    text = without_unit(_PER_CENT.sub("%", text), _PER_CENT.sub("%", unit))
    # In 100% - 8% and in 1 - 8%, the last sign belongs to its own number and not to the result.
    if text.endswith("%") and text.count("%") == 1 and not re.match("1 ?[-+]", text):
        return text.removesuffix("%").strip(), not _PER_CENT.fullmatch(unit)
    return text, False


def _readings(text: str) -> list[Reading]:
    if _UNDEFINED.fullmatch(text):
        return [Reading(value=None)]
    sign, digits = (text[0], text[1:].lstrip()) if text.startswith(("-", "+")) else ("", text)
    readings = []
    for pattern, thousands, mark in _SPELLINGS:
        if re.fullmatch(pattern, digits):
            number = digits.replace(thousands, "").replace(mark, ".")
            readings.append(Reading(value=Fraction(sign + number), typed_places=_last_place(number)))
    if readings:
        return readings
    worked = (worked_out(as_formula(spelling)) for spelling in _comma_spellings(text))
    return [reading for reading in worked if reading]


def places_in(number: str) -> int:
    """Return the decimals of a number as written: 2 for 1.50 and for 15e-2."""
    return max(_last_place(number), 0)


def _last_place(number: str) -> int:
    mantissa, _, exponent = number.lower().partition("e")
    return len(mantissa.partition(".")[2]) - int(exponent or 0)


def _comma_spellings(working: str) -> list[str]:
    """Return the working with its commas read as thousands separators, and then as decimal marks."""
    if "," not in working or _TAKES_A_LIST.search(working):
        return [working]
    as_thousands = _THOUSANDS.sub(lambda number: number[0].replace(",", ""), working)
    return [as_thousands, re.sub("(?<=[0-9]),(?=[0-9])", ".", working)]


def worked_out(text: str) -> Reading | None:
    """Return the value of a formula, or None if it is not arithmetic on numbers."""
    try:
        formula = Formula(text)
        if not set(formula.names) <= set(CONSTANTS) or not re.search("[0-9]", text):
            return None
        return Reading(value=formula.number({}, Budget(_STEPS)), formula=text)
    except DivisionError:
        return Reading(value=None)
    except (FormulaError, ExhaustedError):
        return None
