"""A workbook's values as its sheet shows them: 50% is stored as 0.5, and 0.1 + 0.2 with a tail of digits."""

import re
from datetime import datetime, time, timedelta
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction

_DATE_PARTS = {"yyyy": "{0.year}", "yy": "{0:%y}", "mmmm": "{0:%B}", "mmm": "{0:%b}", "dddd": "{0:%A}"}
_DATE_PARTS |= {"ddd": "{0:%a}", "dd": "{0:%d}", "d": "{0.day}"}
_WORDS = r'(?:"[^"]*"|\\.|\[[^\]]*\]|[_*].|[$€£¥ ])*+'
_FRACTION = re.compile(r"(?P<whole>#\\? )?\?+/(?P<denominator>\?{1,4})")
_NUMBER = re.compile(rf"({_WORDS})([#,]*)(0+)(?:\.(0+))?(%|E\+0+)?({_WORDS})")


def shown(value: object, style: str) -> str:
    """Return a cell's value as its number format, `style`, displays it."""
    if isinstance(value, str):
        return value.replace("_x000D_", "").replace("\r\n", "\n").replace("\xa0", " ")
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(value, style.partition(";")[0])
    if isinstance(value, datetime):
        return _date(value, style.partition(";")[0])
    if isinstance(value, time | timedelta):
        return _clock(value, style)
    return str(value)


def _words(style: str) -> str:
    """Return what is displayed of a format's quoted text, escapes, currencies, colours and padding."""
    pieces = r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].'
    return re.sub(pieces, lambda piece: "".join(piece.groups("")), style)


def _number(value: float, style: str) -> str:
    number = Decimal(value if isinstance(value, int) else f"{value:.15g}")
    sign = "-" if number < 0 else ""
    if fraction := _FRACTION.fullmatch(style):
        closest = Fraction(abs(number)).limit_denominator(10 ** len(fraction["denominator"]) - 1)
        whole, part = divmod(closest, 1)
        return sign + (f"{whole} {part}" if whole and part and fraction["whole"] else str(closest))
    match = _NUMBER.fullmatch(style)
    if not match:
        return f"{number:f}" if -10 < number.adjusted() < 20 else f"{number:E}"
    before, optional_digits, digits, decimals, scale, after = match.groups("")
    grouping = "," if "," in optional_digits else ""
    notation = "E" if scale.startswith("E") else "f"
    percent = "%" if scale == "%" else ""
    with localcontext(rounding=ROUND_HALF_UP):
        size = abs(number) * (100 if percent else 1)
        text = format(size, f"{grouping}.{len(decimals)}{notation}").zfill(len(digits))
    return sign + (_words(before) + text + percent + _words(after)).strip()


def _date(value: datetime, style: str) -> str:
    """Return a date, year first if it is in figures, since 01/02/2024 means different days on different computers."""
    if value.time() != time():
        return value.isoformat(" ", "seconds").removesuffix(":00")
    if "mmm" in style.lower():
        return re.sub("|".join(_DATE_PARTS), lambda part: _DATE_PARTS[part[0]].format(value), _words(style).lower())
    return str(value.year) if style.lower() == "yyyy" else value.date().isoformat()


def _clock(value: time | timedelta, style: str) -> str:
    if isinstance(value, time):
        value = timedelta(hours=value.hour, minutes=value.minute, seconds=value.second)
    minutes, seconds = divmod(round(value.total_seconds()), 60)
    if "h" not in style.lower():
        return f"{minutes}:{seconds:02}"
    hours, minutes = divmod(minutes, 60)
    text = f"{hours:02}:{minutes:02}" if "hh" in style.lower() else f"{hours}:{minutes:02}"
    return f"{text}:{seconds:02}" if "ss" in style.lower() else text
