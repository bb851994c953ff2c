"""A question's table as lines of plain text."""

from quizzer.model.questions import Table


def table_lines(table: Table, *, marked: bool = False) -> list[str]:
    """With `marked`, the cells that the solution uses are in brackets."""
    rows: list[tuple[str, ...]] = list(table.rows)
    if marked:
        rows = [
            (heading, *[f"[{cell}]" if (row, at) in table.used else f"{cell} " for at, cell in enumerate(cells, 1)])
            for row, (heading, *cells) in enumerate(rows)
        ]
    first, *widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join([row[0].ljust(first), *map(str.rjust, row[1:], widths)]).rstrip() for row in rows]
