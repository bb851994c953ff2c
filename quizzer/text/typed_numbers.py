"""Judging a typed number against the key and the known mistakes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from quizzer.model.questions import Outcome, Verdict
from quizzer.text.arithmetic import CONSTANTS, DivisionError, FormulaError
from quizzer.text.formulas import MAX_LENGTH, NUMBER, Budget, ExhaustedError, Formula
from quizzer.text.markup import one_line
from quizzer.text.numbers import SHOWN_DECIMALS, Exact, Notation, rounded
from quizzer.text.typed_units import without_unit
from quizzer.text.typed_working import as_formula, final_step, plain_signs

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
_DECIMAL = re.compile(r"[0-9]*\.[0-9]+(?![0-9e])")
_PER_CENT = re.compile(r" ?per ?cent\b", re.IGNORECASE)
_STEPS = 10_000  # of arithmetic, in one typed answer
_WRONG_SCALES = (2, -2, 3, -3, 1, -1, 6, -6)  # powers of ten, the likeliest first
_CLOSE = Fraction(1, 200)  # of the key: about what rounding along the way costs


class WrongAnswer(NamedTuple):
    """The value that a mistake leads to."""

    mistake: str
    value: Exact | None  # None is undefined
    explanation: str = ""


@dataclass(frozen=True, kw_only=True)
class _Reading:
    """One way to read what was typed."""

    value: Fraction | None  # None is undefined
    typed_places: int | None = None  # decimals typed; None for working, which is exact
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

    def shifted(self, digits: int) -> "_Reading":
        """Return the reading with its decimal point moved to the right."""
        value = None if self.value is None else self.value * Fraction(10) ** digits
        return replace(self, value=value, shift=self.shift + digits)


def judge_number(typed: str, key: Exact | None, notation: Notation, slips: Sequence[WrongAnswer] = ()) -> Verdict:
    """Judge the final value of what was typed. Whether it can be read is settled before the key is looked at."""
    typed = typed.strip()
    text, has_percent = _bare(typed, notation.unit)
    readings = _readings(text)
    if not readings:
        in_unit = f" in {notation.unit}" if notation.unit not in ("", "%") else ""
        return Verdict(Outcome.UNCLEAR, typed, f"That is not a number{in_unit}.", unreadable=True)
    # Where a whole number is asked for, 1,200 has the first reading: a thousands separator.
    if (notation.decimals or notation.tolerance) and len({reading.value for reading in readings}) > 1:
        message = "That comma can be read two ways. Use a point for decimals, and nothing between thousands."
        return Verdict(Outcome.UNCLEAR, typed, message, unreadable=True)
    return _at_either_scale(readings[0], has_percent, key, notation, slips)._replace(given=typed)


def _bare(typed: str, unit: str) -> tuple[str, bool]:
    """Return the final step without its unit, and whether that unit was a per cent sign."""
    if len(typed) > MAX_LENGTH:
        return "", False
    text = final_step(plain_signs(typed))
    if _UNDEFINED.fullmatch(text):
        return text, False
    text = without_unit(_PER_CENT.sub("%", text), _PER_CENT.sub("%", unit)).lower()
    # In 100% - 8% and in 1 - 8%, the last sign belongs to its own number and not to the result.
    if text.endswith("%") and text.count("%") == 1 and not re.match("1 ?[-+]", text):
        return text.removesuffix("%").strip(), not _PER_CENT.fullmatch(unit)
    return text, False


def _readings(text: str) -> list[_Reading]:
    if _UNDEFINED.fullmatch(text):
        return [_Reading(value=None)]
    sign, digits = (text[0], text[1:].lstrip()) if text.startswith(("-", "+")) else ("", text)
    readings = []
    for pattern, thousands, mark in _SPELLINGS:
        if re.fullmatch(pattern, digits):
            number = digits.replace(thousands, "").replace(mark, ".")
            readings.append(_Reading(value=Fraction(sign + number), typed_places=places_in(number)))
    if readings:
        return readings
    worked = (_worked_out(as_formula(spelling)) for spelling in _comma_spellings(text))
    return [reading for reading in worked if reading]


def places_in(number: str) -> int:
    """The decimals of a number as written: 2 for 1.50 and for 15e-2."""
    mantissa, _, exponent = number.lower().partition("e")
    return max(len(mantissa.partition(".")[2]) - int(exponent or 0), 0)


def _comma_spellings(working: str) -> list[str]:
    """Return the working with its commas read as thousands separators, and then as decimal marks."""
    if "," not in working or _TAKES_A_LIST.search(working):
        return [working]
    as_thousands = _THOUSANDS.sub(lambda number: number[0].replace(",", ""), working)
    return [as_thousands, re.sub("(?<=[0-9]),(?=[0-9])", ".", working)]


def _worked_out(text: str) -> _Reading | None:
    """Return the value of a formula, or None if it is not arithmetic on numbers."""
    try:
        formula = Formula(text)
        if not set(formula.names) <= set(CONSTANTS) or not re.search("[0-9]", text):
            return None
        return _Reading(value=formula.number({}, Budget(_STEPS)), formula=text)
    except DivisionError:
        return _Reading(value=None)
    except (FormulaError, ExhaustedError):
        return None


def _at_either_scale(
    reading: _Reading, has_percent: bool, key: Exact | None, notation: Notation, slips: Sequence[WrongAnswer]
) -> Verdict:
    """A percentage may be typed as a share of one, and a share as a percentage."""
    if notation.unit != "%":
        return _judged(reading.shifted(-2) if has_percent else reading, key, notation, slips)
    stated = _judged(reading, key, notation, slips)
    if has_percent or stated.outcome is Outcome.RIGHT or not reading.value or abs(reading.value) > 1:
        return stated
    share = _judged(reading.shifted(2), key, notation, slips)
    if reading.formula and share.outcome is Outcome.RIGHT:
        return share  # 4/4 is 100%, even where a mistake leads to 1%
    if stated.mistake and share.outcome is Outcome.RIGHT:
        return Verdict(Outcome.UNCLEAR, message="That can be read two ways. A percentage needs its % sign.")
    if stated.mistake or (stated.outcome is not Outcome.WRONG and share.outcome is Outcome.WRONG):
        return stated
    return share


def _judged(reading: _Reading, key: Exact | None, notation: Notation, slips: Sequence[WrongAnswer]) -> Verdict:
    value = reading.value
    if value == key or (value is not None and key is not None and _is_within(value, key, notation)):
        return Verdict(Outcome.RIGHT)
    too_coarse = Verdict(Outcome.UNCLEAR, message=f"That is too coarse: the question asks for {notation.wanted}.")
    slip = next((slip for slip in slips if slip.value == value), None)
    as_typed = reading.shifted(-reading.shift)
    if _is_coarse(reading, key, notation) and not slip and _rounds_to(key and key / reading.scale, as_typed):
        return too_coarse
    slip = slip or next((slip for slip in slips if _matches(reading, slip.value, notation)), None)
    if _matches(reading, key, notation):
        is_short = reading.places is not None and reading.places < notation.decimals
        return too_coarse if slip and is_short else Verdict(Outcome.RIGHT)
    if slip:
        return Verdict(Outcome.WRONG, message=slip.explanation, mistake=one_line(slip.mistake))
    return Verdict(Outcome.WRONG) if key is None else _diagnosed(reading, key, notation)


def _diagnosed(reading: _Reading, key: Exact, notation: Notation) -> Verdict:
    """Judge a value that is neither the key nor a known mistake, by how it differs from the key."""
    if reading.value is None:
        return Verdict(Outcome.WRONG)
    last_digit = Fraction(1, 10**notation.decimals)
    error = abs(reading.value - key)
    if error < last_digit and error <= _rounding_error(reading, SHOWN_DECIMALS):
        return Verdict(Outcome.RIGHT)  # working on figures that a solution shows rounded
    if notation.decimals and error < last_digit:
        message = "Only the last digit is out. Round once, at the end, and round a half up."
        return Verdict(Outcome.NEAR, message=message, nearest=notation.show(key))
    if error <= _rounding_error(reading) and 50 * error <= abs(Fraction(key)):
        return Verdict(Outcome.WRONG, message="You rounded too early. Keep every digit until the last step.")
    is_exact = notation.decimals and not notation.tolerance
    if is_exact and abs(reading.value - rounded(key, notation.decimals)) == last_digit:
        return Verdict(Outcome.WRONG, message="Only the last digit is out. Round once, at the end.")
    if is_exact and error <= _CLOSE * abs(Fraction(key)):
        return Verdict(Outcome.WRONG, message="That is close. You may have rounded too early: round only at the end.")
    return Verdict(Outcome.WRONG, message=_wrong_scale(reading, key, notation))


def _rounding_error(reading: _Reading, least_places: int = 0) -> Fraction:
    """Return how far working could be out if each decimal in it was cut short, to at least `least_places`."""
    total = Fraction()
    for number in set(_DECIMAL.findall(reading.formula)):
        places = max(places_in(number), least_places)
        raised = number + "0" * (places - places_in(number)) + "9"
        moved = _worked_out(re.sub(rf"(?<![0-9.]){re.escape(number)}(?![0-9e])", raised, reading.formula))
        if moved and moved.value is not None and reading.value is not None:
            total += abs(moved.value * reading.scale - reading.value)
    return total


def _wrong_scale(reading: _Reading, key: Exact, notation: Notation) -> str:
    """Return a message if the digits are the key's and only the decimal point is misplaced, or else ""."""
    for digits in _WRONG_SCALES:
        moved = reading.shifted(-digits)
        if moved.value and _matches(moved, key, notation) and 100 * abs(moved.value - key) <= abs(Fraction(key)):
            size = "large" if digits > 0 else "small"
            message = f"The digits are right, but the scale is wrong: that is {10 ** abs(digits):,} times too {size}."
            if digits == 2 and not notation.unit and abs(Fraction(key)) <= 1:
                return f"{message} A percentage needs its % sign."
            return message
    return ""


def _is_within(value: Fraction, target: Exact, notation: Notation) -> bool:
    return bool(notation.tolerance) and (
        abs(value - target) <= notation.margin(target) or value == rounded(target, notation.decimals)
    )


def _is_coarse(reading: _Reading, key: Exact | None, notation: Notation) -> bool:
    """One decimal short will do, if a decimal is left and it is a percentage or has three digits."""
    value, places = reading.value, reading.places
    if value is None or places is None or places >= notation.decimals:
        return False
    if notation.tolerance:
        return 2 * notation.margin(key or 0) < Fraction(1, 10**places)
    return not (places == notation.decimals - 1 > 0 and (notation.unit == "%" or abs(value) * 10**places >= 100))


def _rounds_to(target: Exact | None, reading: _Reading) -> bool:
    """Return whether the target rounds to the typed number, and is still recognisable: 0 and 1 are not 0.4 and 0.6."""
    if target is None or reading.value is None or reading.places is None:
        return False
    is_recognisable = 4 * abs(reading.value - target) <= abs(Fraction(target))
    return is_recognisable and reading.value == rounded(target, reading.places)


def _matches(reading: _Reading, target: Exact | None, notation: Notation) -> bool:
    value = reading.value
    if value is None or target is None:
        return value is None and target is None
    if notation.tolerance:
        return _is_within(value, target, notation)
    decimals = notation.decimals
    has_enough_places = reading.places is not None and reading.places >= decimals
    if _rounds_to(target, reading) or (has_enough_places and value == rounded(target, reading.places or 0)):
        return True
    if not decimals and target.denominator == 1:
        return False  # 24.4 is not a count of 24
    half = Fraction(1, 2 * 10**decimals)
    return rounded(value, decimals) == rounded(target, decimals) and target - half <= value <= target + half
