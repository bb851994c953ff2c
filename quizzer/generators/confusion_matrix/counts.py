"""The four cells of a two-class matrix."""

import re
from typing import NamedTuple

MAX_COUNT = 10**9


class Counts(NamedTuple):
    """The true positives, false negatives, false positives and true negatives."""

    tp: int
    fn: int
    fp: int
    tn: int

    @property
    def positives(self) -> int:
        """The number of cases that are really positive."""
        return self.tp + self.fn

    @property
    def negatives(self) -> int:
        """The number of cases that are really negative."""
        return self.fp + self.tn


def parse_counts(text: str) -> Counts:
    """Read counts such as `tp=24,fn=8,fp=6,tn=62`, in any order. Raise ValueError with a message for the user."""
    cells: dict[str, int] = {}
    spaced = " ".join(text.lower().split())
    entries = re.sub(r" ?[=:] ?", "=", spaced).strip(",; ")
    for entry in re.split(r"[\s,;]+", entries):
        name, _, count = entry.partition("=")
        if name not in Counts._fields:
            raise ValueError(f"'{entry[:30]}' names no cell. Write all four, as in tp=24,fn=8,fp=6,tn=62.")
        if name in cells:
            raise ValueError(f"{name} is given twice.")
        if not re.fullmatch("[0-9]{1,10}", count) or int(count) > MAX_COUNT:
            raise ValueError(f"{name} must be a whole number from 0 to {MAX_COUNT}, not '{count[:30]}'.")
        cells[name] = int(count)
    if missing := [name for name in Counts._fields if name not in cells]:
        raise ValueError(f"a count is needed for {' and '.join(missing)} too.")
    return Counts(**cells)
