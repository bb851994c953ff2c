"""CSV in which users' text stays text when a spreadsheet opens it."""

import csv
import io
import re
from collections.abc import Iterable

_FORMULA = re.compile(r"'*(?:[\t\r]|\s*[=+\-@＝＋－＠])")


def csv_bytes(rows: Iterable[Iterable[object]], encoding: str = "utf-8-sig") -> bytes:
    """Return rows as CSV. By default it starts with the byte order mark without which Excel garbles accents."""
    text = io.StringIO()
    csv.writer(text).writerows(map(_guarded, row) for row in rows)
    return text.getvalue().encode(encoding)


def unguarded(cell: str) -> str:
    """Return a cell without the apostrophe that `csv_bytes` may have put before it."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def _guarded(cell: object) -> object:
    """Put an apostrophe before text that a spreadsheet would run as a formula."""
    return "'" + cell if isinstance(cell, str) and _FORMULA.match(cell) else cell
