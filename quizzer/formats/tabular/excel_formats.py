"""A workbook's values as its sheet shows them: 50% is stored as 0.5, and 0.1 + 0.2 with a tail of digits."""

import re
from datetime import datetime, time, timedelta
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction

_DATE_PARTS = {"yyyy": "{0.year}", "yy": "{0:%y}", "mmmm": "{0:%B}", "mmm": "{0:%b}", "dddd": "{0:%A}"}
_DATE_PARTS |= {"ddd": "{0:%a}", "dd": "{0:%d}", "d": "{0.day}"}
_WORDS = r'(?:"[^"]*"|\\.|\[[^\]]*\]|[_*].|[$€£¥ ])*+'
_NUMBER = re.compile(rf"({_WORDS})([#,]*)(0+)(?:\.(0+))?(%|E\+0+)?({_WORDS})")


def shown(value: object, style: str) -> str:
    if isinstance(value, str):
        return value.replace("_x000D_", "").replace("\r\n", "\n")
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
    """What is shown of a format's quoted text, escapes, currencies, colours and padding."""
    pieces = r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].'
    return re.sub(pieces, lambda piece: "".join(piece.groups("")), style)


def _number(value: float, style: str) -> str:
    number = Decimal(value if isinstance(value, int) else f"{value:.15g}")
    if fraction := re.fullmatch(r"(#\\? )?\?+/(\?{1,4})", style):
        whole, part = divmod(Fraction(abs(number)).limit_denominator(10 ** len(fraction[2]) - 1), 1)
        return "-" * (number < 0) + (f"{whole} {part}" if whole and part and fraction[1] else str(whole + part))
    if not (match := _NUMBER.fullmatch(style)):
        return f"{number:f}" if -10 < number.adjusted() < 20 else f"{number:E}"
    before, grouped, digits, places, scale, after = match.groups("")
    with localcontext(rounding=ROUND_HALF_UP):
        layout = f"{',' * (',' in grouped)}.{len(places)}{'E' if scale[:1] == 'E' else 'f'}"
        text = format(abs(number) * (100 if scale == "%" else 1), layout).zfill(len(digits))
    return "-" * (number < 0) + (_words(before) + text + "%" * (scale == "%") + _words(after)).strip()


def _date(value: datetime, style: str) -> str:
    """In figures it is year first, since 01/02/2024 shows differently from one computer to the next."""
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
    hours = f"{minutes // 60:0{1 + ('hh' in style.lower())}}"
    return f"{hours}:{minutes % 60:02}" + f":{seconds:02}" * ("ss" in style.lower())
