"""Amounts in words."""

from collections.abc import Sequence
from math import ceil, floor

MOST_LISTED = 4
_UNITS = (("y", 365 * 86_400), ("mo", 30.4 * 86_400), ("d", 86_400), ("h", 3600), ("m", 60))


def brief(seconds: float) -> str:
    """Return a span of time in a few characters, such as 10m, 3d or 1.5mo."""
    for unit, size in _UNITS:
        if seconds >= size:
            return f"{round(seconds / size, 1 if unit in ('y', 'mo') else 0):g}{unit}"
    return f"{seconds:.0f}s"


def counted(count: int, noun: str, plural: str = "") -> str:
    """Return a count with its noun, such as '1 card' or '1,200 cards'."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def percent(share: float | None) -> str:
    """Return a share as a whole percentage, which is 0% only for none.

    It is rounded down, so that a score short of a pass mark or a target never reads as equal to it.
    """
    if share is None:
        return "–"
    exact = round(100 * share, 4)  # 0.29 * 100 is just under 29
    return f"{ceil(exact) if exact < 1 else floor(exact)}%"


def score_range(low: float, high: float) -> str:
    """Return a range of scores such as "78–96%", rounded outwards."""
    return f"{floor(low * 100)}–{ceil(high * 100)}%"


def workload(reviews: int, new: int) -> str:
    """Return words such as '3 reviews and 1 new item', or nothing where there are none."""
    return " and ".join(counted(count, noun) for count, noun in ((reviews, "review"), (new, "new item")) if count)


def first_few(names: Sequence[str]) -> str:
    """Return the first few names and a count of the rest, such as "a, b, c, d and 3 more"."""
    listed = ", ".join(names[:MOST_LISTED])
    return f"{listed} and {len(names) - MOST_LISTED:,} more" if len(names) > MOST_LISTED else listed
