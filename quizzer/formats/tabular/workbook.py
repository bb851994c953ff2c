"""Excel workbooks, a deck to each sheet that holds cards."""

import io
import re
import warnings
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from quizzer.formats.base import InputFile, ParsedFile, Reader, Recognition
from quizzer.formats.collector import Collector
from quizzer.formats.tabular.columns import NoCardsError
from quizzer.formats.tabular.excel_formats import shown
from quizzer.formats.tabular.roles import is_header
from quizzer.formats.tabular.rows import TableRow
from quizzer.formats.tabular.tables import add_table
from quizzer.model.errors import QuizzerError

if TYPE_CHECKING:
    from zipfile import ZipFile

MAX_EXPANDED_BYTES = 256 * 2**20
MAX_TAGS = 10_000_000
MAX_CELLS = 5_000_000  # counting the empty ones among them
MAX_DEPTH = 1000

_ATTACHMENT = re.compile(r"/(media|embeddings|drawings)/|\.(bin|data|jpe?g|wmf|emf)$")  # never parsed
_TAG_SIGNS = (b"<", b"</", b"/>")
_STRIDE = 2**14  # bytes of XML between checks of the limits


@dataclass(frozen=True, kw_only=True)
class _Worksheet:
    name: str
    rows: list[TableRow]
    header_at: str  # the place of a row in bold, above rows that are not
    is_hidden: bool
    size: int  # in cells, as counted against MAX_CELLS


def _recognise(input_file: InputFile) -> Recognition:
    """Accept .xls and .ods files and truncated workbooks too, so that reading can say what is wrong with them."""
    data = input_file.data
    is_zip = data.startswith(b"PK\3\4")
    is_xls = data.startswith(b"\xd0\xcf\x11\xe0")
    is_ods = is_zip and b"opendocument.spread" in data[:200]
    is_xlsx = is_zip and b"xl/work" in data
    is_truncated = is_zip and b"docProps/" in data[:2000] and b"PK\5\6" not in data[-2000:]
    return Recognition.YES if is_xls or is_ods or is_xlsx or is_truncated else Recognition.NO


def _read(input_file: InputFile) -> ParsedFile:
    collector = Collector(input_file)
    sheets = _sheets(input_file)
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
                add_table(sheet.rows, collector, header_at=sheet.header_at)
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
    from zipfile import ZipFile

    from openpyxl import load_workbook

    if not input_file.data.startswith(b"PK") or b"opendocument" in input_file.data[:200]:
        raise QuizzerError(f"{input_file.name} is not an .xlsx workbook, or has a password. Save it as .xlsx or CSV.")
    try:
        with ZipFile(io.BytesIO(input_file.data)) as archive, warnings.catch_warnings(action="ignore"):
            _check_limits(archive, input_file.name)
            book = load_workbook(io.BytesIO(input_file.data), read_only=True, data_only=True, keep_links=False)
            sheets, room = [], MAX_CELLS
            for each in book.worksheets:
                sheet = _sheet(each, room)
                room -= sheet.size
                if room < 0:
                    raise QuizzerError(f"{input_file.name} is over the limit of {MAX_CELLS:,} cells.")
                if sheet.rows:
                    sheets.append(sheet)
            return sheets
    except QuizzerError:
        raise
    except Exception as error:  # openpyxl lets through whatever its parsers raise
        raise QuizzerError(f"{input_file.name} is not a whole workbook. Is it cut short or damaged?") from error


def _check_limits(archive: "ZipFile", name: str) -> None:
    """Refuse an oversized workbook before parsing it, which would take minutes to reach the limits."""
    if sum(member.file_size for member in archive.infolist()) > MAX_EXPANDED_BYTES:
        raise QuizzerError(f"{name} expands past the limit of {MAX_EXPANDED_BYTES >> 20} MB.")
    tags = 0
    for data in (archive.read(part) for part in archive.namelist() if not _ATTACHMENT.search(part)):
        if b"<!ENTITY" in data.replace(b"\0", b""):
            raise QuizzerError(f"{name} defines XML entities, which no spreadsheet does.")
        depth = 0
        for start in range(0, len(data), _STRIDE):
            opened, closed, empty = (data.count(sign, start, start + _STRIDE + len(sign) - 1) for sign in _TAG_SIGNS)
            tags += opened
            depth += opened - 2 * closed - empty  # `opened` counts the closing tags too
            if tags > MAX_TAGS or depth > MAX_DEPTH:
                limit = f"{MAX_TAGS:,} XML tags" if tags > MAX_TAGS else f"{MAX_DEPTH:,} levels of nested tags"
                raise QuizzerError(f"{name} is over the limit of {limit}.")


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
        where = f"{sheet.title} row {number}"
        filled = {position: cell for position, cell in enumerate(row) if cell.value is not None}
        cells = [""] * (max(filled, default=-1) + 1)
        for position, cell in filled.items():
            cells[position] = shown(cell.value, cell.number_format).strip()
        if any(cells):
            rows.append(TableRow(where=where, cells=cells))
            if len(filled) > 1 and len(wide_rows) < 2:
                wide_rows[where] = all(cell.font and cell.font.b for cell in filled.values())
        elif rows and rows[-1].cells:  # one empty row stands for a gap of any size
            rows.append(TableRow(where=where, cells=[]))
    header_at = next(iter(wide_rows)) if list(wide_rows.values()) == [True, False] else ""
    is_hidden = sheet.sheet_state != "visible"
    return _Worksheet(name=sheet.title, rows=rows, header_at=header_at, is_hidden=is_hidden, size=size)


READER = Reader(name="xlsx", title="Excel workbook", recognise=_recognise, read=_read, binary=True)
