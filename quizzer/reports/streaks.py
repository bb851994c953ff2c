"""Runs of study days in a row."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Streak:
    """The current and the longest run of study days in a row."""

    current: int
    longest: int


def streak(study_days: Iterable[int], today: int) -> Streak:
    """Return the streaks in these sorted days. A streak stands until a whole study day has passed with no answer."""
    run = longest = last = 0
    for day in study_days:
        if day > today:
            break
        run = run + 1 if day == last + 1 else 1
        longest = max(longest, run)
        last = day
    return Streak(current=run if last >= today - 1 else 0, longest=longest)
