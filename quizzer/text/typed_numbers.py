"""Judges a typed number against the key and the known mistakes."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from quizzer.model.questions import Outcome, Verdict
from quizzer.text.markup import one_line
from quizzer.text.numbers import CURRENCIES, SHOWN_DECIMALS, Exact, Notation, exponent_of, rounded
from quizzer.text.typed_readings import Reading, places_in, read_number, worked_out

__all__ = ["WrongAnswer", "judge_number", "places_in"]

_DECIMAL = re.compile(r"[0-9]*\.[0-9]+(?![0-9e])")
_WRONG_SCALES = (2, -2, 3, -3, 1, -1, 6, -6)  # powers of ten, the likeliest first
_CLOSE = Fraction(1, 200)  # of the key: about what rounding along the way costs


class WrongAnswer(NamedTuple):
    """The value that a mistake leads to."""

    mistake: str
    value: Exact | None  # None is undefined
    explanation: str = ""


def judge_number(typed: str, key: Exact | None, notation: Notation, slips: Sequence[WrongAnswer] = ()) -> Verdict:
    """Judge the final value of what was typed. Whether it can be read is settled before the key is looked at."""
    typed = typed.strip()
    readings, has_percent = read_number(typed, notation)
    if not readings:
        in_unit = f" in {notation.unit}" if notation.unit not in ("", "%") else ""
        return Verdict(Outcome.UNCLEAR, typed, f"That is not a number{in_unit}.", unreadable=True)
    # Where a whole number or money is asked for, 1,200 has the first reading: a thousands separator.
    is_money = notation.unit in CURRENCIES and notation.decimals <= 2
    if not (notation.is_whole or is_money) and len({reading.value for reading in readings}) > 1:
        message = "That comma can be read two ways. Use a point for decimals, and nothing between thousands."
        return Verdict(Outcome.UNCLEAR, typed, message, unreadable=True)
    return _at_either_scale(readings[0], has_percent, key, notation, slips)._replace(given=typed)


def _at_either_scale(
    reading: Reading, has_percent: bool, key: Exact | None, notation: Notation, slips: Sequence[WrongAnswer]
) -> Verdict:
    """Judge a reading. A percentage may be typed as a share of one, and a share as a percentage."""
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


def _judged(reading: Reading, key: Exact | None, notation: Notation, slips: Sequence[WrongAnswer]) -> Verdict:
    """Judge a reading. Significant figures are judged as the decimals of the number in scientific notation."""
    if not notation.significant or not key or notation.tolerance:
        return _judged_by_decimals(reading, key, notation, slips)
    if reading.value == rounded(key, notation.decimals_of(key)):
        return Verdict(Outcome.RIGHT)
    exponent = exponent_of(key)
    scale = Fraction(10) ** -exponent
    verdict = _judged_by_decimals(
        reading.shifted(-exponent),
        key * scale,
        notation._replace(decimals=notation.significant - 1),
        [slip._replace(value=slip.value and slip.value * scale) for slip in slips],
    )
    if verdict.outcome is Outcome.WRONG and not verdict.mistake:
        for slip in slips:  # a mistake of another size is rounded at another place
            if slip.value and reading.value == rounded(slip.value, notation.decimals_of(slip.value)):
                return Verdict(Outcome.WRONG, message=slip.explanation, mistake=one_line(slip.mistake))
    return verdict._replace(nearest=notation.show(key)) if verdict.nearest else verdict


def _judged_by_decimals(
    reading: Reading, key: Exact | None, notation: Notation, slips: Sequence[WrongAnswer]
) -> Verdict:
    value = reading.value
    if value == key or (value is not None and key is not None and _is_within(value, key, notation)):
        return Verdict(Outcome.RIGHT)
    if value and key is not None and value == rounded(key, notation.decimals):
        return Verdict(Outcome.RIGHT)  # 2.4 is the answer 2.40 without its last zero
    too_coarse = Verdict(Outcome.UNCLEAR, message=f"That is too coarse: the question asks for {notation.wanted}.")
    slip = next((slip for slip in slips if slip.value == value), None)
    as_typed = reading.shifted(-reading.shift)
    rounds_as_typed = _rounds_to(key and key / reading.scale, as_typed) or _rounds_to(key, reading)
    if _is_coarse(reading, key, notation) and not slip and rounds_as_typed:
        return too_coarse
    slip = slip or next((slip for slip in slips if _matches(reading, slip.value, notation)), None)
    if _matches(reading, key, notation):
        is_short = reading.places is not None and reading.places < notation.decimals
        return too_coarse if slip and is_short else Verdict(Outcome.RIGHT)
    if slip:
        return Verdict(Outcome.WRONG, message=slip.explanation, mistake=one_line(slip.mistake))
    return Verdict(Outcome.WRONG) if key is None else _diagnosed(reading, key, notation)


def _diagnosed(reading: Reading, key: Exact, notation: Notation) -> Verdict:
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


def _rounding_error(reading: Reading, least_places: int = 0) -> Fraction:
    """Return how far working could be out if each decimal in it was cut short, to at least `least_places`."""
    total = Fraction()
    for number in set(_DECIMAL.findall(reading.formula)):
        places = max(places_in(number), least_places)
        raised = number + "0" * (places - places_in(number)) + "9"
        moved = worked_out(re.sub(rf"(?<![0-9.]){re.escape(number)}(?![0-9e])", raised, reading.formula))
        if moved and moved.value is not None and reading.value is not None:
            total += abs(moved.value * reading.scale - reading.value)
    return total


def _wrong_scale(reading: Reading, key: Exact, notation: Notation) -> str:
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


def _is_coarse(reading: Reading, key: Exact | None, notation: Notation) -> bool:
    """Return whether too few digits were typed. One decimal short will do for a percentage or for three digits."""
    value, places = reading.value, reading.places
    if value is None or places is None or places >= notation.decimals:
        return False
    if notation.tolerance:
        return 2 * notation.margin(key or 0) < Fraction(1, 10**places)
    is_one_short = places == notation.decimals - 1 > 0 and not notation.significant
    return not (is_one_short and (notation.unit == "%" or abs(value) * 10**places >= 100))


def _rounds_to(target: Exact | None, reading: Reading) -> bool:
    """Return whether the target rounds to the typed number, and is still recognisable: 0 and 1 are not 0.4 and 0.6."""
    if target is None or reading.value is None or reading.places is None:
        return False
    is_recognisable = 4 * abs(reading.value - target) <= abs(Fraction(target))
    return is_recognisable and reading.value == rounded(target, reading.places)


def _matches(reading: Reading, target: Exact | None, notation: Notation) -> bool:
    value = reading.value
    if value is None or target is None:
        return value is None and target is None
    if notation.tolerance:
        return _is_within(value, target, notation)
    decimals = notation.decimals
    has_enough_places = reading.places is not None and reading.places >= decimals
    if _rounds_to(target, reading) or (has_enough_places and value == rounded(target, reading.places or 0)):
        return True
    if not decimals and not notation.significant and target.denominator == 1:
        return False  # 24.4 is not a count of 24
    half = Fraction(1, 2 * 10**decimals)
    return rounded(value, decimals) == rounded(target, decimals) and target - half <= value <= target + half
