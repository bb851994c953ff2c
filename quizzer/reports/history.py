"""Figures that follow from the sums of each day's answers."""

from bisect import bisect_left
from collections.abc import Sequence
from datetime import date
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

from quizzer.reports.figures import DayActivity, Period, RecallBand, WeekRetention

BANDS = 20  # into which predicted recall is divided
BAND_STARTS = (0, 10, 14, 16, 17, 18, 19)  # narrow where most reviews fall
WEEKS = 12


class Sums(NamedTuple):
    """The sums over the answers of one study day, or of one band of predicted recall."""

    key: int  # the day, or the number of the band
    reviews: int
    answers: int  # reviews and practice together
    millis: int
    tests: int  # reviews a day or more after the last, which have a predicted recall
    passed: int  # the tests that were passed
    predicted: float  # the passes to expect


def within(days: Sequence[Sums], period: Period) -> Sequence[Sums]:
    """Return those of the sorted days that are in the period."""
    start = bisect_left(days, period.first, key=attrgetter("key"))
    end = bisect_left(days, period.last + 1, key=attrgetter("key"))
    return days[start:end]


def summed(rows: Sequence[Sums]) -> Sums:
    """Return the sums of several days or bands together."""
    return Sums(
        key=0,
        reviews=sum(row.reviews for row in rows),
        answers=sum(row.answers for row in rows),
        millis=sum(row.millis for row in rows),
        tests=sum(row.tests for row in rows),
        passed=sum(row.passed for row in rows),
        predicted=sum(row.predicted for row in rows),
    )


def retention(sums: Sums) -> float | None:
    """Return the share of the tests that were passed, or None if there was no test."""
    return sums.passed / sums.tests if sums.tests else None


def activity(days: Sequence[Sums]) -> list[DayActivity]:
    """Return the answers and the time of each day."""
    return [DayActivity(date=date.fromordinal(day.key), answers=day.answers, seconds=day.millis / 1000) for day in days]


def weeks(days: Sequence[Sums], last: int) -> list[WeekRetention]:
    """Return the retention of the latest weeks, starting from the first that has a test."""
    found: list[WeekRetention] = []
    for end in range(last - 7 * (WEEKS - 1), last + 1, 7):
        sums = summed(within(days, Period(first=end - 6, last=end)))
        if found or sums.tests:
            found.append(WeekRetention(ending=date.fromordinal(end), reviews=sums.tests, retention=retention(sums)))
    return found


def calibration(bands: Sequence[Sums]) -> list[RecallBand]:
    """Return the predicted and the actual recall of each range of predictions that has a test."""
    found = []
    for start, end in pairwise([*BAND_STARTS, BANDS]):
        sums = summed([band for band in bands if start <= band.key < end])
        if sums.tests:
            band = RecallBand(
                low=start / BANDS,
                high=end / BANDS,
                reviews=sums.tests,
                predicted=sums.predicted / sums.tests,
                actual=sums.passed / sums.tests,
            )
            found.append(band)
    return found
