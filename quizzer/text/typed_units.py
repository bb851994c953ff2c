"""Takes the unit off a typed number, and converts from another unit to the one that the question asks for."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import TYPE_CHECKING, Any

from quizzer.text.numbers import CURRENCIES
from quizzer.text.typed_working import plain_signs

if TYPE_CHECKING:
    from pint import UnitRegistry

_WORD = r"(?:°|°?[^\W\d_]{1,20})(?:\^?-?[1-9])?"
_UNIT = rf"{_WORD}(?:[ /·]{_WORD}){{0,3}}"
_TRAILING_UNIT = re.compile(rf"(.*?[0-9)]) ?({_UNIT})")
_CHANGES_THE_VALUE = re.compile(
    r"\b(?:k|bn|(?:hundred|thousand|[mb]illion|trillion|dozen|third|quarter)s?|half|halves"
    r"|(?:four|fif|six|seven|eigh|nin|ten|hundred|thousand)ths?"
    r"|e|pi|π|i|x|squared|cubed|factorial|or|and|not|below|minus)(?![^\W\d])",
    re.IGNORECASE,
)
_DEGREES = re.compile(r"(?:°|o|deg(?:rees?)?) ?(?:(c)(?:elsius|entigrade)?|(f)(?:ahrenheit)?)", re.IGNORECASE)
_CURRENCY_NAMES = {"$": "dollar usd", "£": "pound gbp", "€": "euro eur", "¥": "yen yuan jpy cny", "₹": "rupee inr"}


@dataclass(frozen=True, kw_only=True)
class Conversion:
    """How a value in a typed unit becomes one in the unit asked for: it is multiplied, and then the offset is added."""

    factor: Fraction = Fraction(1)
    offset: Fraction = Fraction(0)


def in_other_unit(text: str, unit: str) -> tuple[str, Conversion | None]:
    """Return the text without a unit that converts to this one, and the conversion. Other text stays whole."""
    unit = plain_signs(unit).removesuffix(".")
    match = _TRAILING_UNIT.fullmatch(text)
    if not match or not re.fullmatch(_UNIT, unit) or _CHANGES_THE_VALUE.search(match[2].replace("K", "kelvin")):
        return text, None
    wanted = _physical_unit(unit)
    for spelling in _spellings(match[2], unit):
        typed = _physical_unit(spelling)
        if wanted is not None and typed is not None and _measure_alike(typed, wanted):
            zero, one = (Fraction(_registry().convert(Fraction(amount), typed, wanted)) for amount in (0, 1))
            return match[1], Conversion(factor=one - zero, offset=zero)
    return text, None


def _spellings(typed: str, unit: str) -> Iterator[str]:
    """Yield the names that a typed unit may stand for, the likeliest first. Only one that fits the question counts."""
    yield typed
    yield typed.lower()
    yield typed.lower().removesuffix("s")  # to pint, amps are attometres per second
    yield f"°{typed.upper()}"  # 77 F is not in farads
    yield re.sub(r"(?<=\w)(?=[sh]\^?-[12]$)", " ", typed)  # nor is 25 ms⁻¹ per millisecond
    if degrees := _DEGREES.fullmatch(typed):
        yield f"°{(degrees[1] or degrees[2]).upper()}"
    if unit.startswith("°") and typed.lower() in ("°", "deg", "degree", "degrees"):
        yield unit


def _measure_alike(typed: Any, wanted: Any) -> bool:
    """Return whether two units measure the same thing on scales that a factor and an offset relate."""
    from pint import PintError

    try:
        steps = [_registry().convert(Fraction(amount), typed, wanted) for amount in (1, 2, 3)]
    except (PintError, ArithmeticError, TypeError, ValueError):
        return False
    # To pint, angles, counts and bytes are all pure numbers, but their root units tell them apart.
    same_root = _registry().get_root_units(typed)[1] == _registry().get_root_units(wanted)[1]
    return bool(same_root and abs(steps[0] + steps[2] - 2 * steps[1]) <= abs(steps[1]) / 10**12)


def without_unit(text: str, unit: str) -> str:
    """Return the text without the unit. Any other unit stays, so that 5 hours is never read as 5 minutes."""
    unit = plain_signs(unit).removesuffix(".")  # a typed answer has lost its full stop too
    written = re.escape(unit)
    if unit in CURRENCIES:
        text = text.replace(unit, "")
    elif not unit:
        text = "".join(character for character in text if character not in CURRENCIES)
    elif unit[0].isdigit():  # as in 1/s, which only a space can part from the number
        text = re.sub(f" {written}$", "", text, flags=re.IGNORECASE)
    elif unit != "%":
        text = re.sub(rf"^(-?){written} ?(?=[-0-9.])", r"\1", text, flags=re.IGNORECASE)
        text = re.sub(rf"(?<=[0-9).]) ?{written}(?= |\)|$)", "", text, flags=re.IGNORECASE)
    match = _TRAILING_UNIT.fullmatch(text.strip())
    if match and _stands_for(match[2], unit):
        return match[1]
    return text.strip()


def _stands_for(typed: str, unit: str) -> bool:
    """Return whether typed words name the unit. Where there is none, they may name whatever is counted."""
    if not unit:
        return not _CHANGES_THE_VALUE.search(typed)
    singular = typed.lower().removesuffix("s")
    if singular == unit.lower().removesuffix("s") or singular in _CURRENCY_NAMES.get(unit, "").split():
        return True
    if not re.fullmatch(_UNIT, unit):
        return False
    wanted = _physical_unit(unit)
    return wanted is not None and wanted == (_physical_unit(typed) or _physical_unit(typed.lower()))


def _physical_unit(name: str) -> Any:
    """Return pint's unit of this name, or None if it has none."""
    from pint import PintError  # slow to import, and needed only for another spelling of a unit

    try:
        return _registry().parse_units(re.sub(r"\^?(-?[1-9])", r"^\1", name))
    except (PintError, ValueError):
        return None


@cache
def _registry() -> "UnitRegistry[Any]":
    from pint import UnitRegistry

    return UnitRegistry(non_int_type=Fraction)
