"""The study day."""

from datetime import date, datetime, time, timedelta, tzinfo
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
