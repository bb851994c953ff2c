"""Figures that follow from the sums of each day's answers."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from datetime import date
from operator import itemgetter
from typing import NamedTuple

from quizzer.reports.figures import Band, Day, Period, Week

BANDS = 20
BAND_STARTS = (0, 10, 14, 16, 17, 18, 19)  # narrow where most reviews fall
WEEKS = 12


class Sums(NamedTuple):
    """Of one study day's answers, or one band's."""

    key: int
    reviews: int
    answers: int  # with practice
    millis: int
    tests: int  # reviews a day or more after the last, which have a predicted recall
    passed: int  # of the tests
    predicted: float  # the passes to expect


def within(days: Sequence[Sums], period: Period) -> Sequence[Sums]:
    start, end = (bisect_left(days, day, key=itemgetter(0)) for day in (period.first, period.last + 1))
    return days[start:end]


def summed(rows: Iterable[Sums]) -> Sums:
    return Sums._make(map(sum, zip((0,) * len(Sums._fields), *rows, strict=True)))


def retention(sums: Sums) -> float | None:
    return sums.passed / sums.tests if sums.tests else None


def activity(days: Sequence[Sums]) -> list[Day]:
    return [Day(date.fromordinal(day.key), day.answers, day.millis / 1000) for day in days]


def streaks(days: Sequence[Sums], today: int) -> tuple[int, int]:
    """The current and the longest. A streak stands until a whole study day has passed with no answer."""
    run = longest = last = 0
    for day in map(itemgetter(0), within(days, Period(last=today))):
        run, last = run + 1 if day == last + 1 else 1, day
        if run > longest:
            longest = run
    return run if last >= today - 1 else 0, longest


def weeks(days: Sequence[Sums], last: int) -> list[Week]:
    """Oldest first, from the first that has a test."""
    found: list[Week] = []
    for end in range(last - 7 * (WEEKS - 1), last + 1, 7):
        sums = summed(within(days, Period(end - 6, end)))
        if found or sums.tests:
            found.append(Week(date.fromordinal(end), sums.tests, retention(sums)))
    return found


def calibration(bands: Sequence[Sums]) -> list[Band]:
    found = []
    for start, end in zip(BAND_STARTS, (*BAND_STARTS[1:], BANDS), strict=True):
        sums = summed(band for band in bands if start <= band.key < end)
        if tests := sums.tests:
            found.append(Band(start / BANDS, end / BANDS, tests, sums.predicted / tests, sums.passed / tests))
    return found
