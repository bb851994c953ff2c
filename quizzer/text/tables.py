"""Tables as lines of plain text, for output that may be piped, saved or read aloud."""

from collections.abc import Sequence

from quizzer.model.questions import Table
from quizzer.model.width import cell_width


def aligned(rows: Sequence[Sequence[str]], *, to_right: Sequence[bool]) -> list[str]:
    """Return the rows with their columns lined up. `to_right` says which columns are aligned to the right."""
    widths = [max(map(cell_width, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        cells = []
        for cell, width, right in zip(row, widths, to_right, strict=True):
            padding = " " * (width - cell_width(cell))
            cells.append(padding + cell if right else cell + padding)
        lines.append("  ".join(cells).rstrip())
    return lines


def table_lines(table: Table, *, marked: bool = False) -> list[str]:
    """Return a question's table as lines. With `marked`, the cells that the solution uses are in brackets."""

    def shown(row: int, column: int, cell: str) -> str:
        if not marked or column == 0:
            return cell
        return f"[{cell}]" if (row, column) in table.used else f"{cell} "

    rows = [[shown(row, column, cell) for column, cell in enumerate(cells)] for row, cells in enumerate(table.rows)]
    return aligned(rows, to_right=[column > 0 or not table.has_row_headings for column in range(len(rows[0]))])
