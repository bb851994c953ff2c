"""Dates as people type them."""

import re
import unicodedata
from datetime import date, datetime, timedelta

from quizzer.model.errors import QuizzerError

_LONGEST = 60
_NAMED = {"yesterday": -1, "today": 0, "tomorrow": 1}
_SPAN = re.compile(r"(?:in |\+)?(\d{1,4}) ?(d|days?|w|weeks?|months?)")
_WEEKDAY = re.compile(r"(?:on )?(mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?")
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")


def read_date(text: str, today: date, *, ahead: bool = True) -> date:
    """A weekday, a span or a date without its year means the next such day, or the last unless `ahead`."""
    from dateutil.relativedelta import relativedelta

    typed, sign = " ".join(unicodedata.normalize("NFKC", text).lower().split()), 1 if ahead else -1
    if typed in _NAMED:
        return today + timedelta(_NAMED[typed])
    if span := _SPAN.fullmatch(typed):
        count = sign * int(span[1])
        days, months = {"d": (count, 0), "w": (7 * count, 0), "m": (0, count)}[span[2][0]]
        return today + relativedelta(days=days, months=months)
    if weekday := _WEEKDAY.fullmatch(typed):
        return today + timedelta(sign * (sign * (_WEEKDAYS.index(weekday[1][:3]) - today.weekday()) % 7 or 7))
    typed = re.sub("[年月]", "-", typed).removesuffix("日")
    typed = re.sub(r"^(\d\d?)\. ?(\d\d?)\.?$", r"\1/\2", typed)  # or it reads as a decimal number
    orders = [False] if re.match(r"\d{4}", typed) else [True, False]
    found = (_reading(typed, today, sign, day_first=order) for order in orders if len(typed) <= _LONGEST)
    readings = sorted(set(filter(None, found)))
    if not readings:
        example = today + timedelta(42 * sign)
        raise QuizzerError(f"'{text[:_LONGEST]}' is not a date. Write it like {example} or {example.day} {example:%B}.")
    if len(readings) > 1:
        first, second = readings
        raise QuizzerError(f"'{text}' could be {spelled(first)} or {spelled(second)}. Write {first} or {second}.")
    return readings[0]


def spelled(day: date) -> str:
    return f"{day:%a} {day.day} {day:%b %Y}"


def _reading(typed: str, today: date, sign: int, *, day_first: bool) -> date | None:
    from dateutil.parser import parse

    try:  # whatever differs between two readings was filled in from the default, and so was not typed
        one, other = (
            parse(typed, default=default, dayfirst=day_first, ignoretz=True).date()
            for default in (datetime(2000, 1, 1), datetime(2004, 3, 15))
        )
        if (one.month, one.day) != (other.month, other.day):
            return None
        if one.year == other.year:
            return one
        wrong_side = sign * (one - today.replace(year=one.year)).days < 0
        return one.replace(year=today.year + sign * wrong_side)
    except (ValueError, ArithmeticError):
        return None
