"""The study day."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta, tzinfo
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

_FIRST_POSSIBLE_DAY = date(2025, 1, 1).toordinal()  # quizzer did not exist before


class StudyCalendar(NamedTuple):
    """Days are date ordinals, and turn over at an hour of the wall clock, whatever daylight saving does."""

    starts_at: int = 4
    zone: tzinfo | None = None  # the computer's own

    def day(self, seconds: float) -> int:
        wall_clock = datetime.fromtimestamp(seconds, self.zone).replace(tzinfo=None)
        return (wall_clock - timedelta(hours=self.starts_at)).toordinal()

    def start(self, day: int) -> datetime:
        return datetime.combine(date.fromordinal(day), time(self.starts_at), self.zone).astimezone(self.zone)

    def moment(self, seconds: float) -> datetime:
        return datetime.fromtimestamp(seconds, self.zone).astimezone(self.zone)


def is_before_quizzer(day: int) -> bool:
    """Return whether no answer can have been given in quizzer on this day, as with a clock that was reset to 2001."""
    return day < _FIRST_POSSIBLE_DAY


def review_days(days: Sequence[int], seeds: Sequence[int]) -> list[int]:
    """Return the days of an item's reviews, with the leaps of a wrong clock taken out.

    Only a review made in quizzer has a seed. An imported one may be truly old.
    """
    if not days or not is_before_quizzer(min(days)):
        return trusted_days(list(days))
    misdated = [bool(seed) and is_before_quizzer(day) for day, seed in zip(days, seeds, strict=True)]
    sound = [day for day, is_misdated in zip(days, misdated, strict=True) if not is_misdated]
    if not sound:  # the clock has always been wrong, and the gaps between its days are still true
        return trusted_days(list(days))
    redated, latest = [], sound[0]
    for day, is_misdated in zip(days, misdated, strict=True):
        if not is_misdated:
            latest = day
        redated.append(latest)
    return trusted_days(redated)


def trusted_days(days: list[int]) -> list[int]:
    """The days of an item's reviews, in order. One dated by a wrong clock counts as on the day of the one before."""
    if days == sorted(days):
        return days
    if all(day >= before - 1 for before, day in pairwise(days)):  # travel westwards
        return list(accumulate(days, max))
    groups = [(day, len(list(same))) for day, same in groupby(days)]
    run = _likeliest_run([day for day, _ in groups])
    trusted, current = [], groups[min(run)][0]
    for position, (day, count) in enumerate(groups):
        current = day if position in run else current
        trusted += [current] * count
    return trusted


def _likeliest_run(days: list[int]) -> set[int]:
    """Positions of the longest run that never goes back. Of equals, the shortest in time, which inflates least."""
    ending_at: list[tuple[int, int, int]] = []  # length, first day, and the position before
    for day in days:
        longer = ((length + 1, first, at) for at, (length, first, _) in enumerate(ending_at) if days[at] <= day)
        ending_at.append(max(longer, default=(1, day, -1)))
    at = max(range(len(days)), key=lambda at: (ending_at[at][0], ending_at[at][1] - days[at], days[at]))
    run = set()
    while at >= 0:
        run.add(at)
        at = ending_at[at][2]
    return run
