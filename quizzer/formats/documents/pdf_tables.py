"""Finding the tables on a page of a PDF, by the lines ruled between their cells or by how their text lines up."""

import re
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby, pairwise
from statistics import median
from typing import NamedTuple

from quizzer.formats.documents.tables import are_records

_THICKEST_RULE = 3  # points
_MOST_RULES = 2000  # more are a drawing
_FEWEST_UNRULED_ROWS = 4
_LONGEST_TERM = 6  # words
_WORDS = re.compile(r"[(“\"]?[^\W\d]")  # and no page number or formula
_LABEL = re.compile(r"\W*+(?:\w|Q?[\d.]+|[ivx]+)?\W*")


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


class Piece(NamedTuple):
    """Words on one line, with no wide gap among them."""

    positions: range
    box: Box
    end: float  # the bottom of its last letter
    after_gap: bool  # another piece is to its left


def unruled_cells(pieces: Sequence[Piece], text: str) -> dict[int, Cell]:
    """Return the cell of each letter of a table with no rules, if that is most of a page and its rows start with terms.

    The pieces are in the order of the file, which goes through a table a cell at a time.
    """
    starts = Counter(round(piece.box.left) for piece in pieces if piece.after_gap)
    sides = _distinct(left - 2 for left in starts if starts[left] + starts[left + 1] >= _FEWEST_UNRULED_ROWS)
    rows = _unruled_rows(pieces, sides) if sides else []
    texts = [[" ".join(text[p.positions.start : p.positions.stop] for p in cell) for cell in row] for row in rows]
    terms = {row[0] for row in texts if not _LABEL.fullmatch(row[0]) and any(map(_WORDS.match, row[1:]))}
    if len(terms) < max(_FEWEST_UNRULED_ROWS, 0.8 * len(rows)) or median(len(t.split()) for t in terms) > _LONGEST_TERM:
        return {}
    cells = {
        at: Cell(number, column)
        for number, row in enumerate(rows)
        for column, cell in enumerate(row)
        for piece in cell
        for at in piece.positions
    }
    return cells if 2 * len(cells) > len(text) and are_records(texts) else {}


def _unruled_rows(pieces: Sequence[Piece], sides: Sequence[float]) -> list[list[list[Piece]]]:
    """Return the pieces by row and column. Titles, page numbers and text that crosses a column's side are in none."""
    rows: list[list[list[Piece]]] = []
    terms: list[Piece] = []  # the first column, since the last piece of another
    above = None
    for piece in pieces:
        box = piece.box
        column = bisect(sides, box.left)
        starts_cell = box.left - sides[column - 1] < box.height
        beside = [term for term in terms if term.box.bottom < box.top - box.height / 2]
        if column != bisect(sides, box.right):
            terms = []
        elif not column:
            terms = [*(term for term in terms if term.box.top > box.bottom), piece]  # a footer may come first
        elif starts_cell and beside and box.top - beside[0].box.top < 2 * box.height:
            rows.append([beside, *([] for _ in sides)])
            rows[-1][column].append(piece)
            terms, above = [], piece
        elif above.end - box.top < box.height if above else starts_cell:
            rows = rows or [[[] for _ in range(len(sides) + 1)]]  # it goes on from the page before
            rows[-1][column].append(piece)
            above = piece
    return rows


def _distinct(places: Iterable[float]) -> list[float]:
    """Return these places in order, with one for all those that are within a rule's thickness of each other."""
    kept: list[float] = []
    for place in sorted(places):
        if not kept or place - kept[-1] > _THICKEST_RULE:
            kept.append(place)
    return kept
