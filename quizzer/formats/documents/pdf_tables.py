"""Finding the tables on a page of a PDF, which holds only the lines that are ruled between their cells."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from quizzer.formats.documents.tables import are_records

_THICKEST_RULE = 3  # points
_MOST_RULES = 2000  # more are a drawing


class Box(NamedTuple):
    """A rectangle, measured in points from the left and the foot of the page."""

    left: float
    bottom: float
    right: float
    top: float

    @property
    def height(self) -> float:
        """The distance from its bottom to its top."""
        return self.top - self.bottom


class Cell(NamedTuple):
    """A place in a table. Rows are counted down the page."""

    row: int
    column: int


class Grid:
    """The rows into which the thin shapes of a page divide it."""

    def __init__(self, shapes: Sequence[Box]) -> None:
        shapes = shapes if len(shapes) <= _MOST_RULES else []
        uprights = [box for box in shapes if box.right - box.left < _THICKEST_RULE < box.height]
        sides = _distinct(box.left for box in uprights)
        levels = [box for box in shapes if box.height < _THICKEST_RULE < box.right - box.left]
        # An underlined word touches no side of a cell.
        borders = [
            b for b in levels if bisect(sides, b.left - _THICKEST_RULE) < bisect(sides, b.right + _THICKEST_RULE)
        ]
        ends = [end for box in uprights for end in (box.top, box.bottom)]  # the outer border may be one wide shape
        self._depths = _distinct(-level for level in (*ends, *(box.top for box in borders)))
        middles = (-(upper + lower) / 2 for upper, lower in pairwise(self._depths))
        self.rows = [_distinct(box.left for box in uprights if box.bottom < middle < box.top) for middle in middles]

    def cells(self, boxes: Mapping[int, Box], text: str) -> dict[int, Cell]:
        """Return the cell of each letter that is in a table of records. `boxes` places the letters of `text`."""
        cells = {}
        words: dict[int, dict[int, str]] = defaultdict(lambda: defaultdict(str))  # by row, then column
        for at, box in boxes.items():
            row = bisect(self._depths, -(box.bottom + box.top) / 2) - 1
            if 0 <= row < len(self.rows) and self.rows[row]:
                cells[at] = Cell(row, bisect(self.rows[row], (box.left + box.right) / 2))
                words[row][cells[at].column] += text[at]
        kept: set[int] = set()
        for _, run in groupby(range(len(self.rows)), lambda row: len(self.rows[row])):
            rows = [row for row in run if row in words]
            if are_records([[words[row][column] for column in range(len(self.rows[row]) + 1)] for row in rows]):
                kept.update(rows)
        return {at: cell for at, cell in cells.items() if cell.row in kept}


def _distinct(places: Iterable[float]) -> list[float]:
    """Return these places in order, with one for all those that are within a rule's thickness of each other."""
    kept: list[float] = []
    for place in sorted(places):
        if not kept or place - kept[-1] > _THICKEST_RULE:
            kept.append(place)
    return kept
