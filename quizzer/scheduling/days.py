"""The study day."""

from datetime import date, datetime, time, timedelta, tzinfo
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple


class Calendar(NamedTuple):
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
