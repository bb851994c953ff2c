"""Study days: when one starts, and which days to trust when a clock has been wrong."""

from collections.abc import Sequence
from datetime import date, datetime, time, tzinfo
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

_FIRST_POSSIBLE_DAY = date(2025, 1, 1).toordinal()  # quizzer did not exist before this day.


class StudyCalendar(NamedTuple):
    """Converts between times and study days, which are date ordinals and start at an hour of the wall clock."""

    starts_at: int = 4
    zone: tzinfo | None = None  # None means the computer's own.

    def day(self, seconds: float) -> int:
        """Return the study day of a time, given in seconds since the epoch."""
        wall_clock = datetime.fromtimestamp(seconds, self.zone)
        day = wall_clock.toordinal()
        return day if wall_clock.hour >= self.starts_at else day - 1

    def start(self, day: int) -> datetime:
        """Return the moment at which a study day starts."""
        return datetime.combine(date.fromordinal(day), time(self.starts_at), self.zone).astimezone(self.zone)

    def moment(self, seconds: float) -> datetime:
        """Return a time, given in seconds since the epoch, in the calendar's zone."""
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
    well_dated = [day for day, is_misdated in zip(days, misdated, strict=True) if not is_misdated]
    if not well_dated:  # The clock has always been wrong, so the gaps between its days are still true.
        return trusted_days(list(days))
    redated, latest = [], well_dated[0]
    for day, is_misdated in zip(days, misdated, strict=True):
        if not is_misdated:
            latest = day
        redated.append(latest)
    return trusted_days(redated)


def trusted_days(days: list[int]) -> list[int]:
    """Return an item's review days so that they never go back. A misdated review takes the day of the one before."""
    if days == sorted(days):
        return days
    if all(day >= before - 1 for before, day in pairwise(days)):  # Travelling west can lose a day.
        return list(accumulate(days, max))
    groups = [(day, len(list(same))) for day, same in groupby(days)]
    run = _likeliest_run([day for day, _ in groups])
    trusted, current = [], groups[min(run)][0]
    for position, (day, count) in enumerate(groups):
        current = day if position in run else current
        trusted += [current] * count
    return trusted


class _Run(NamedTuple):
    """A run of days that never goes back. The greater of two is the longer one, or else the one that starts later."""

    length: int
    first_day: int
    previous: int  # The position of its last day but one, or -1.


def _likeliest_run(days: list[int]) -> set[int]:
    """Return the positions of the longest run of days that never goes back.

    Of equally long runs it takes the one that spans least time, which inflates the memory state least.
    """
    best_ending_at: list[_Run] = []
    for day in days:
        extended = (
            _Run(length=run.length + 1, first_day=run.first_day, previous=position)
            for position, run in enumerate(best_ending_at)
            if days[position] <= day
        )
        best_ending_at.append(max(extended, default=_Run(length=1, first_day=day, previous=-1)))

    def merit(end: int) -> tuple[int, int, int]:
        run = best_ending_at[end]
        return run.length, run.first_day - days[end], days[end]

    position = max(range(len(days)), key=merit)
    positions = set()
    while position >= 0:
        positions.add(position)
        position = best_ending_at[position].previous
    return positions
