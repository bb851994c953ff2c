"""Dates as people type them."""

import re
import unicodedata
from datetime import date, datetime, timedelta

from quizzer.model.errors import QuizzerError

_LONGEST = 60
_NAMED = {"yesterday": -1, "today": 0, "tomorrow": 1, "day after tomorrow": 2}
_COUNTS = ("a", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_UNITS = {"d": (1, 0), "w": (7, 0), "f": (14, 0), "m": (0, 1), "y": (0, 12)}  # days and months
_SPAN = re.compile(
    rf"(?:in |\+)?(\d{{1,3}}|\d{{4}}(?= ?d)|(?:{'|'.join(_COUNTS)})(?= )) ?(d|w|(?:day|week|fortnight|month|year)s?)"
    r"(?:['’]?s? time| from (?:now|today))?"
)
_WEEKDAY = re.compile(r"(?:(this|next) )?(mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b\.?")
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_JUST_GONE = 14  # days; a date this recent is taken as past, and not as the same day next year


def read_date(text: str, today: date, *, ahead: bool = True) -> date:
    """Return the day that the text names. Without a year it is the next such day, or the last unless `ahead`."""
    words = unicodedata.normalize("NFKC", text).lower().split()
    typed = " ".join(word for word in words if word not in ("on", "the"))
    sign = 1 if ahead else -1
    readings = []
    if len(typed) <= _LONGEST:
        readings = sorted(set(_relative_days(typed, today, sign) or _calendar_days(typed, today, sign)))
    if not readings:
        example = today + timedelta(42 * sign)
        raise QuizzerError(f"'{text[:_LONGEST]}' is not a date. Write it like {example} or {example.day} {example:%B}.")
    if weekday := _WEEKDAY.search(typed):
        matching = [day for day in readings if _WEEKDAYS[day.weekday()] == weekday[2][:3]]
        if not matching:
            raise QuizzerError(f"The weekday in '{text}' does not fit: that is {' or '.join(map(spelled, readings))}.")
        readings = matching
    if len(readings) > 1:
        first, second = readings
        raise QuizzerError(f"'{text}' could be {spelled(first)} or {spelled(second)}. Write {first} or {second}.")
    return readings[0]


def spelled(day: date) -> str:
    """Return a day as people write it, such as 'Mon 4 Mar 2030'."""
    return f"{day:%a} {day.day} {day:%b %Y}"


def _relative_days(typed: str, today: date, sign: int) -> list[date]:
    """Return the days that a relative date, such as 'in 3 weeks' or 'next Friday', could mean."""
    from dateutil.relativedelta import relativedelta

    if typed in _NAMED:
        return [today + timedelta(_NAMED[typed])]
    if span := _SPAN.fullmatch(typed):
        count = sign * (max(_COUNTS.index(span[1]), 1) if span[1] in _COUNTS else int(span[1]))
        days, months = _UNITS[span[2][0]]
        return [today + relativedelta(days=count * days, months=count * months)]
    if weekday := _WEEKDAY.fullmatch(typed):
        gap = _WEEKDAYS.index(weekday[2][:3]) - today.weekday()
        if weekday[1] == "next":  # the first to come for some people, and next week's for others
            return [today + timedelta(gap % 7 or 7), today + timedelta(gap + 7)]
        distance = sign * gap % 7
        if distance == 0 and weekday[1] != "this":
            distance = 7
        return [today + timedelta(sign * distance)]
    return []


def _calendar_days(typed: str, today: date, sign: int) -> list[date]:
    """Return the days that a calendar date could mean, with the day first or the month first."""
    typed = re.sub("[年月]", "-", typed).removesuffix("日")
    typed = re.sub(r"^(\d\d?)\. ?(\d\d?)\.?$", r"\1/\2", typed)  # or it reads as a decimal number
    orders = [False] if re.match(r"\d{4}", typed) else [True, False]
    return [day for order in orders if (day := _reading(typed, today, sign, day_first=order))]


def _reading(typed: str, today: date, sign: int, *, day_first: bool) -> date | None:
    """Return the date read in one order of day and month, or None if it cannot be read that way."""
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
        limit = today - timedelta(_JUST_GONE if sign > 0 else 0)
        if sign * (one - limit.replace(year=one.year)).days < 0:  # this year's is on the wrong side of today
            return one.replace(year=limit.year + sign)
        return one.replace(year=limit.year)
    except (ValueError, ArithmeticError):
        return None
