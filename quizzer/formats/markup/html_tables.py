"""Laying out the cells of an HTML table, some of which may span several rows or columns."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from quizzer.text.markdown_tables import MAX_COLUMNS

_LONGEST_REPEATED = 200  # characters


@dataclass(frozen=True, kw_only=True)
class Cell:
    """The text of a cell, and the attributes of its tag."""

    text: str
    attributes: Mapping[str, str]

    def span(self, name: str) -> int:
        """Return its "rowspan" or "colspan"."""
        value = self.attributes.get(name, "").strip()
        return int(value) if re.fullmatch(r"[1-9]\d?", value) else 1


def as_grid(rows: Iterable[Iterable[Cell]]) -> list[list[str]]:
    """Return rows of equal length, with each text in its own column. A short cell is repeated in each row it spans.

    Empty rows and columns are dropped. A table with too many columns gives no rows.
    """
    grid: list[dict[int, str]] = []
    spanning: dict[int, tuple[str, int]] = {}  # by column: a text, and the last row that it reaches
    for number, cells in enumerate(rows):
        row = {column: text for column, (text, last) in spanning.items() if last >= number}
        column = 0
        for cell in cells:
            while column in row:
                column += 1
            for text in [cell.text] + [""] * min(cell.span("colspan") - 1, MAX_COLUMNS - column):
                row[column] = text
                if column <= MAX_COLUMNS:
                    repeated = text if len(text) <= _LONGEST_REPEATED else ""
                    spanning[column] = (repeated, number + cell.span("rowspan") - 1)
                column += 1
        if any(row.values()):
            grid.append(row)
    used = sorted({column for row in grid for column, text in row.items() if text})
    return [[row.get(column, "") for column in used] for row in grid] if len(used) <= MAX_COLUMNS else []
