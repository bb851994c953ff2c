"""Judging a typed number against the key and the known mistakes."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from quizzer.model.questions import Outcome, Verdict
from quizzer.text.arithmetic import CONSTANTS, DivisionError, FormulaError
from quizzer.text.formulas import MAX_LENGTH, NUMBER, Budget, ExhaustedError, Formula
from quizzer.text.markup import one_line
from quizzer.text.numbers import Exact, Notation, rounded

_UNDEFINED = re.compile(r"undef(ined)?|not defined|nan|n/?a")
_GROUPED = r"[1-9][0-9]{0,2}(?:%s[0-9]{3})+"
_SPELLINGS = (  # a pattern, its thousands separator, and its decimal mark
    (NUMBER, "", "."),
    (r"[0-9]*,[0-9]+(?:e[-+]?[0-9]{1,3})?", "", ","),
    (_GROUPED % "," + r"(?:\.[0-9]*)?", ",", "."),
    (_GROUPED % " " + r"(?:[.,][0-9]*)?", " ", ","),
    (_GROUPED % r"\." + r"(?:,[0-9]+|\.[0-9]{3})", ".", ","),
)


class Slip(NamedTuple):
    """The value that a mistake leads to."""

    mistake: str
    value: Exact | None  # None is undefined
    explanation: str = ""


class _Reading(NamedTuple):
    value: Fraction | None
    places: int | None = None  # decimals typed; None for a sum, which is exact

    def shifted(self, digits: int) -> "_Reading":
        value = None if self.value is None else self.value * Fraction(10) ** digits
        return _Reading(value, None if self.places is None else max(self.places - digits, 0))


def judge_number(typed: str, key: Exact | None, notation: Notation, slips: Sequence[Slip] = ()) -> Verdict:
    typed = typed.strip()
    text, has_percent = _bare(typed, notation.unit)
    verdicts = [_at_either_scale(reading, has_percent, key, notation, slips) for reading in _readings(text)]
    if not verdicts:
        return Verdict(Outcome.UNCLEAR, typed, f"That is not a number. Type {notation.wanted}.")
    if len({(verdict.outcome, verdict.mistake) for verdict in verdicts}) > 1:
        message = "That comma can be read two ways. Use a point for decimals, and nothing between thousands."
        return Verdict(Outcome.UNCLEAR, typed, message)
    return verdicts[0]._replace(given=typed)


def _bare(typed: str, unit: str) -> tuple[str, bool]:
    """The number without its unit, and whether it had a per cent sign."""

    def folded(text: str) -> str:
        return " ".join(unicodedata.normalize("NFKC", text).lower().translate(same_keys).split())

    same_keys = str.maketrans("−–⁄。、", "--/.,")
    text, unit = folded(typed).lstrip("=≈~ "), re.escape(folded(unit))
    text, has_percent = re.subn(r" ?(?:%|per ?cent)$", "", text)
    if unit[:1].isdigit():  # as in 1/s, which only a space can part from the number
        text = re.sub(f" {unit}$", "", text)
    elif unit:
        text = re.sub(rf"^(-?){unit} ?| ?{unit}$", r"\1", text)
    # Folding would turn 2³ into 23 and 1½ into 11/2.
    is_misread = re.search("[0-9)][⁰¹²³⁴-⁹⁻¼-¾⅐-⅞]", typed)
    return "" if is_misread else text, bool(has_percent)


def _readings(text: str) -> list[_Reading]:
    if _UNDEFINED.fullmatch(text):
        return [_Reading(None)]
    if len(text) > MAX_LENGTH:
        return []
    sign, digits = (text[0], text[1:].lstrip()) if text.startswith(("-", "+")) else ("", text)
    readings = []
    for pattern, thousands, mark in _SPELLINGS:
        if re.fullmatch(pattern, digits):
            number = digits.replace(thousands, "").replace(mark, ".")
            readings.append(_Reading(Fraction(sign + number), places_in(number)))
    return readings or _sum(text)


def places_in(number: str) -> int:
    """The decimals of a number as written: 2 for 1.50 and for 15e-2."""
    mantissa, _, exponent = number.lower().partition("e")
    return max(len(mantissa.partition(".")[2]) - int(exponent or 0), 0)


def _sum(text: str) -> list[_Reading]:
    with suppress(FormulaError, ExhaustedError):
        typed = Formula(text)
        if set(typed.names) <= set(CONSTANTS) and re.search("[0-9]", text):
            try:
                return [_Reading(typed.number({}, Budget(10_000)))]
            except DivisionError:
                return [_Reading(None)]
    return []


def _at_either_scale(
    reading: _Reading, has_percent: bool, key: Exact | None, notation: Notation, slips: Sequence[Slip]
) -> Verdict:
    """A percentage may be typed as a share of one, and a share as a percentage."""
    if notation.unit != "%":
        return _judged(reading.shifted(-2) if has_percent else reading, key, notation, slips)
    stated = _judged(reading, key, notation, slips)
    if has_percent or stated.outcome is Outcome.RIGHT or not reading.value or abs(reading.value) > 1:
        return stated
    share = _judged(reading.shifted(2), key, notation, slips)
    if stated.mistake and share.outcome is Outcome.RIGHT:
        return Verdict(Outcome.UNCLEAR, message="That can be read two ways. Type the percentage with its % sign.")
    return stated if stated.mistake or (stated.outcome is Outcome.NEAR and share.outcome is Outcome.WRONG) else share


def _judged(reading: _Reading, key: Exact | None, notation: Notation, slips: Sequence[Slip]) -> Verdict:
    value = reading.value
    if value == key or (value is not None and key is not None and _is_within(value, key, notation)):
        return Verdict(Outcome.RIGHT)
    slip = next((slip for slip in slips if slip.value == value), None)
    if not slip and _is_coarse(reading, key, notation):
        return Verdict(Outcome.UNCLEAR, message=f"That is too coarse to judge. Type {notation.wanted}.")
    slip = slip or next((slip for slip in slips if _matches(reading, slip.value, notation)), None)
    if _matches(reading, key, notation):
        if slip and reading.places is not None and reading.places < notation.decimals:
            return Verdict(Outcome.UNCLEAR, message=f"That is too coarse to judge. Type {notation.wanted}.")
        return Verdict(Outcome.RIGHT)
    if slip:
        return Verdict(Outcome.WRONG, message=slip.explanation, mistake=one_line(slip.mistake))
    if notation.decimals and value is not None and key is not None and abs(value - key) * 10**notation.decimals < 1:
        message = "Only the last digit is out. Round once, at the end, and round a half up."
        return Verdict(Outcome.NEAR, message=message, nearest=notation.show(key))
    return Verdict(Outcome.WRONG)


def _is_within(value: Fraction, target: Exact, notation: Notation) -> bool:
    return bool(notation.tolerance) and (
        abs(value - target) <= notation.margin(target) or value == rounded(target, notation.decimals)
    )


def _is_coarse(reading: _Reading, key: Exact | None, notation: Notation) -> bool:
    """One decimal short will do, if a decimal is left and it is a percentage or has three digits."""
    value, places = reading
    if value is None or places is None or places >= notation.decimals:
        return False
    if notation.tolerance:
        return 2 * notation.margin(key or 0) < Fraction(1, 10**places)
    return not (places == notation.decimals - 1 > 0 and (notation.unit == "%" or abs(value) * 10**places >= 100))


def _matches(reading: _Reading, target: Exact | None, notation: Notation) -> bool:
    value, places = reading
    if value is None or target is None:
        return value is None and target is None
    if notation.tolerance:
        return _is_within(value, target, notation)
    if places is not None and value == rounded(target, places):
        return True
    decimals = notation.decimals
    if not decimals and target.denominator == 1:
        return False  # 24.4 is not a count of 24
    half = Fraction(1, 2 * 10**decimals)
    return rounded(value, decimals) == rounded(target, decimals) and target - half <= value <= target + half
