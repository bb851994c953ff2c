"""Excel workbooks, a deck to each sheet that holds cards."""

import io
import re
import warnings
from datetime import datetime, time
from decimal import ROUND_HALF_UP, Decimal, localcontext
from typing import Any

from quizzer.formats.draft import Format, Incoming, Reading
from quizzer.model.errors import QuizzerError

MAX_EXPANDED_BYTES = 256 * 2**20
MAX_CELLS = 5_000_000


def _recognise(incoming: Incoming) -> float:
    data = incoming.data
    is_other = data.startswith(b"\xd0\xcf\x11\xe0") or b"opendocument.spreadsheet" in data[:200]
    return float(is_other or (data.startswith(b"PK\3\4") and re.search(rb"xl/(workbook|worksheets)", data) is not None))


def _read(incoming: Incoming) -> Reading:
    from quizzer.formats.parts.collecting import Collector
    from quizzer.formats.parts.roles import is_header
    from quizzer.formats.parts.tables import NoCardsError, add_table

    collector, sheets = Collector(incoming), _sheets(incoming)
    # Beside a sheet with a header, one without is notes or scores.
    any_header = not incoming.options.columns and any(
        is_header(row) for rows in sheets.values() for _, row in rows[:10]
    )
    for name, rows in sheets.items():
        collector.deck = name if len(sheets) > 1 else ""
        try:
            add_table(rows, collector, needs_header=any_header and len(sheets) > 1)
        except NoCardsError as error:
            if len(sheets) == 1:
                raise
            collector.skip(f"sheet '{name}'", str(error).replace(incoming.name, "it").removeprefix("it: ").rstrip("."))
    return collector.finish()


def _sheets(incoming: Incoming) -> dict[str, list[tuple[str, list[str]]]]:
    from zipfile import ZipFile

    from openpyxl import load_workbook

    if not incoming.data.startswith(b"PK") or b"opendocument" in incoming.data[:200]:
        raise QuizzerError(f"{incoming.name} is an old, locked or OpenDocument file. Save it as .xlsx or CSV.")
    try:
        with ZipFile(io.BytesIO(incoming.data)) as archive, warnings.catch_warnings(action="ignore"):
            if sum(member.file_size for member in archive.infolist()) > MAX_EXPANDED_BYTES:
                raise QuizzerError(f"{incoming.name} expands past the limit of {MAX_EXPANDED_BYTES >> 20} MB.")
            book = load_workbook(io.BytesIO(incoming.data), read_only=True, data_only=True)
            return {sheet.title: rows for sheet in book.worksheets if (rows := _rows(sheet, incoming.name))}
    except QuizzerError:
        raise
    except Exception as error:  # openpyxl lets through whatever its parsers raise
        raise QuizzerError(f"{incoming.name} is not a whole workbook. Is it cut short or damaged?") from error


def _rows(sheet: Any, name: str) -> list[tuple[str, list[str]]]:
    sheet.reset_dimensions()  # some programs record them wrongly
    rows, seen = [], 0
    for number, row in enumerate(sheet.iter_rows(), 1):
        if (seen := seen + len(row) + 1) > MAX_CELLS:
            raise QuizzerError(f"{name}: the sheet '{sheet.title}' is over the limit of {MAX_CELLS:,} cells.")
        cells = list(map(_shown, row))
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append((f"{sheet.title} row {number}", cells))
    return rows


def _shown(cell: Any) -> str:
    """As the sheet shows it: 50% is stored as 0.5, and 0.1 + 0.2 with a tail of digits."""
    value = cell.value
    if value is None or isinstance(value, str | bool):
        return "" if value is None else str(value).replace("_x000D_", "")
    if isinstance(value, datetime):
        return value.date().isoformat() if value.time() == time() else value.isoformat(" ")
    if not isinstance(value, int | float):
        return str(value).removesuffix(":00")
    style = re.fullmatch(
        r'"?([$€£¥]?)"?(#,##)?(0+)(?:\.(0+))?(%?)', cell.number_format.partition(";")[0].removesuffix("_)")
    )
    if not style:
        return f"{value:.15g}"
    currency, grouped, digits, places, percent = style.groups("")
    with localcontext(rounding=ROUND_HALF_UP):
        number = f"{Decimal(f'{value:.15g}') * (100 if percent else 1):{',' * bool(grouped)}.{len(places)}f}"
    return currency + number.zfill(len(digits)) + percent


FORMAT = Format("xlsx", "Excel workbook", _recognise, _read, binary=True)
