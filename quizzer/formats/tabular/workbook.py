"""Workbooks (.xlsx, .xls and .ods), a deck to each sheet that holds cards."""

import io
import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from quizzer.formats.base import InputFile, ParsedFile, Reader, Recognition
from quizzer.formats.collector import Collector
from quizzer.formats.office_limits import check_limits
from quizzer.formats.tabular.columns import NoCardsError
from quizzer.formats.tabular.excel_formats import shown
from quizzer.formats.tabular.roles import is_header
from quizzer.formats.tabular.rows import TableRow
from quizzer.formats.tabular.tables import add_table
from quizzer.model.errors import QuizzerError

MAX_TAGS = 10_000_000
MAX_CELLS = 5_000_000  # counting the empty ones among them

_XLS_STREAM = "Workbook\0".encode("utf-16-le")
_OTHER_STREAM = "Document\0".encode("utf-16-le")  # of a .doc or .ppt file, which may have a workbook inside it


@dataclass(frozen=True, kw_only=True)
class _Worksheet:
    name: str
    rows: list[TableRow]
    header_at: str  # the place of a row in bold, above rows that are not
    is_hidden: bool
    size: int  # in cells, as counted against MAX_CELLS


def _recognise(input_file: InputFile) -> Recognition:
    data = input_file.data
    is_ods = data.startswith(b"PK\3\4") and b"opendocument.spread" in data[:200]
    is_xls = data.startswith(b"\xd0\xcf\x11\xe0") and _XLS_STREAM in data and _OTHER_STREAM not in data
    return Recognition.YES if is_xls or is_ods or _is_xlsx(data) else Recognition.NO


def _is_xlsx(data: bytes) -> bool:
    return data.startswith(b"PK\3\4") and b"xl/work" in data


def _read(input_file: InputFile) -> ParsedFile:
    collector = Collector(input_file)
    collector.reading.is_inferred = not input_file.options.columns
    sheets = _sheets(input_file)
    if not _is_xlsx(input_file.data):
        collector.say("Numbers are read without their formats, so 50% is 0.5. To keep those, save it as .xlsx.")
    if b"xl/media/" in input_file.data:  # a zip file lists its members' names unpacked
        collector.say("The workbook's pictures are left out. To show one on a card, write ![](FILE) in the deck.")
    with_header = {sheet.name for sheet in sheets if any(is_header(row.cells) for row in sheet.rows[:25])}
    needs_header = with_header and not input_file.options.columns and input_file.options.header is None
    for sheet in sheets:
        collector.deck = sheet.name if len(sheets) > 1 else ""
        where = f"sheet '{sheet.name}'"
        if sheet.is_hidden:
            collector.skip(where, "it is hidden")
        elif needs_header and sheet.name not in with_header and not _is_word_list(sheet):
            collector.skip(where, "it has no header of cards, as other sheets have; --no-header reads it anyway")
        else:
            try:
                add_table(sheet.rows, collector, header_at=sheet.header_at, is_sheet=True)
            except NoCardsError as error:
                if len(sheets) == 1:
                    raise
                collector.skip(where, error.reason_for_part(input_file.name))
    return collector.finish()


def _is_word_list(sheet: _Worksheet) -> bool:
    """Say whether a sheet is two columns of words, and so not notes or scores."""
    rows = [row.cells for row in sheet.rows if row.cells]
    return len(rows) > 1 and all(len(cells) == 2 and all(re.search(r"[^\W\d]", c) for c in cells) for cells in rows)


def _sheets(input_file: InputFile) -> list[_Worksheet]:
    """Return the sheets that are not empty."""
    sheets, room = [], MAX_CELLS
    try:
        if input_file.data.startswith(b"PK"):
            check_limits(input_file, max_tags=MAX_TAGS)
        with warnings.catch_warnings(action="ignore"):
            for sheet in _xlsx_sheets(input_file) if _is_xlsx(input_file.data) else _other_sheets(input_file):
                room -= sheet.size
                if room < 0:
                    raise QuizzerError(f"{input_file.name} is over the limit of {MAX_CELLS:,} cells.")
                if sheet.rows:
                    sheets.append(sheet)
    except QuizzerError:
        raise
    except Exception as error:  # the libraries let through whatever their parsers raise
        raise QuizzerError(f"{input_file.name} is not a whole workbook. Is it cut short or damaged?") from error
    return sheets


def _xlsx_sheets(input_file: InputFile) -> Iterator[_Worksheet]:
    from openpyxl import load_workbook

    book = load_workbook(io.BytesIO(input_file.data), read_only=True, data_only=True, keep_links=False)
    return (_sheet(each, MAX_CELLS) for each in book.worksheets)


def _other_sheets(input_file: InputFile) -> Iterator[_Worksheet]:
    """Yield the sheets of an .xls or .ods file.

    Calamine reads .xlsx too, but gives no number formats or bold, and so would show 50% as 0.5.
    """
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(input_file.data))
    for each in book.sheets_metadata:
        sheet = book.get_sheet_by_name(each.name)
        size = (sheet.total_height + 1) * (sheet.total_width + 1)
        rows: list[TableRow] = []
        for number, values in enumerate(sheet.to_python(skip_empty_area=False) if size <= MAX_CELLS else [], 1):
            _add_row(rows, f"{each.name} row {number}", [shown(value, "General").strip() for value in values])
        is_hidden = each.visible != SheetVisibleEnum.Visible
        yield _Worksheet(name=each.name, rows=rows, header_at="", is_hidden=is_hidden, size=size)


def _add_row(rows: list[TableRow], where: str, cells: list[str]) -> None:
    """Add a row without its last empty cells. One empty row stands for a gap of any size."""
    while cells and not cells[-1]:
        cells.pop()
    if cells or (rows and rows[-1].cells):
        rows.append(TableRow(where=where, cells=cells))


def _sheet(sheet: Any, room: int) -> _Worksheet:
    """Read one of openpyxl's sheets, stopping once it has more cells than `room`."""
    sheet.reset_dimensions()  # some programs record them wrongly
    rows: list[TableRow] = []
    wide_rows: dict[str, bool] = {}  # whether each of the first two rows of several cells is bold
    size = 0
    for number, row in enumerate(sheet.iter_rows(), 1):
        size += len(row) + 1
        if size > room:
            break
        if not row and not (rows and rows[-1].cells):  # one far cell comes after a million of these
            continue
        where = f"{sheet.title} row {number}"
        filled = {position: cell for position, cell in enumerate(row) if cell.value is not None}
        cells = [""] * (max(filled, default=-1) + 1)
        for position, cell in filled.items():
            cells[position] = shown(cell.value, cell.number_format).strip()
        _add_row(rows, where, cells)
        if cells and len(filled) > 1 and len(wide_rows) < 2:
            wide_rows[where] = all(cell.font and cell.font.b for cell in filled.values())
    header_at = next(iter(wide_rows)) if list(wide_rows.values()) == [True, False] else ""
    is_hidden = sheet.sheet_state != "visible"
    return _Worksheet(name=sheet.title, rows=rows, header_at=header_at, is_hidden=is_hidden, size=size)


READER = Reader(name="xlsx", title="spreadsheet", recognise=_recognise, read=_read, binary=True)
