"""Excel workbooks, a deck to each sheet that holds cards."""

import io
import re
import warnings
from typing import TYPE_CHECKING, Any, NamedTuple

from quizzer.formats.base import InputFile, ParsedFile, Reader, Recognition
from quizzer.model.errors import QuizzerError

if TYPE_CHECKING:
    from zipfile import ZipFile

MAX_EXPANDED_BYTES = 256 * 2**20
MAX_TAGS = 10_000_000
MAX_CELLS = 5_000_000  # counting the empty ones among them
MAX_DEPTH = 1000

_ATTACHMENT = re.compile(r"/(media|embeddings|drawings)/|\.(bin|data|jpe?g|wmf|emf)$")  # never parsed
_TAG_SIGNS, _STRIDE = (b"<", b"</", b"/>"), 2**14


class _Sheet(NamedTuple):
    name: str
    rows: list[tuple[str, list[str]]]
    header_at: str  # a row in bold, over rows that are not
    is_hidden: bool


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
    from quizzer.formats.collector import Collector
    from quizzer.formats.tabular.columns import NoCardsError
    from quizzer.formats.tabular.roles import is_header
    from quizzer.formats.tabular.tables import add_table

    collector, sheets = Collector(input_file), _sheets(input_file)
    if b"xl/media/" in input_file.data:  # a zip file lists its members' names unpacked
        collector.say("The workbook's pictures are left out. To show one on a card, write ![](FILE) in the deck.")
    headed = {sheet.name for sheet in sheets if any(is_header(cells) for _, cells in sheet.rows[:25])}
    is_told = input_file.options.columns or input_file.options.header is not None
    for sheet in sheets:
        collector.deck, where = sheet.name if len(sheets) > 1 else "", f"sheet '{sheet.name}'"
        if sheet.is_hidden:
            collector.skip(where, "it is hidden")
        elif headed and sheet.name not in headed and not is_told and not _is_word_list(sheet):
            collector.skip(where, "it has no header of cards, as other sheets have; --no-header reads it anyway")
        else:
            try:
                add_table(sheet.rows, collector, header_at=sheet.header_at)
            except NoCardsError as error:
                if len(sheets) == 1:
                    raise
                collector.skip(where, str(error).replace(input_file.name, "it").removeprefix("it: ").rstrip("."))
    return collector.finish()


def _is_word_list(sheet: _Sheet) -> bool:
    """And not notes or scores."""
    rows = [cells for _, cells in sheet.rows if cells]
    return len(rows) > 1 and all(len(cells) == 2 and all(re.search(r"[^\W\d]", c) for c in cells) for cells in rows)


def _sheets(input_file: InputFile) -> list[_Sheet]:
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
                sheet, room = _sheet(each, room)
                if room < 0:
                    raise QuizzerError(f"{input_file.name} is over the limit of {MAX_CELLS:,} cells.")
                sheets += [sheet] * bool(sheet.rows)
            return sheets
    except QuizzerError:
        raise
    except Exception as error:  # openpyxl lets through whatever its parsers raise
        raise QuizzerError(f"{input_file.name} is not a whole workbook. Is it cut short or damaged?") from error


def _check_limits(archive: "ZipFile", name: str) -> None:
    """Before any parsing, which would take minutes to reach them."""
    if sum(member.file_size for member in archive.infolist()) > MAX_EXPANDED_BYTES:
        raise QuizzerError(f"{name} expands past the limit of {MAX_EXPANDED_BYTES >> 20} MB.")
    tags = 0
    for data in (archive.read(part) for part in archive.namelist() if not _ATTACHMENT.search(part)):
        if b"<!ENTITY" in data.replace(b"\0", b""):
            raise QuizzerError(f"{name} defines XML entities, which no spreadsheet does.")
        depth = 0
        for start in range(0, len(data), _STRIDE):
            opened, closed, empty = (data.count(sign, start, start + _STRIDE + len(sign) - 1) for sign in _TAG_SIGNS)
            tags, depth = tags + opened, depth + opened - 2 * closed - empty
            if tags > MAX_TAGS or depth > MAX_DEPTH:
                limit = f"{MAX_TAGS:,} XML tags" if tags > MAX_TAGS else f"{MAX_DEPTH:,} levels of nested tags"
                raise QuizzerError(f"{name} is over the limit of {limit}.")


def _sheet(sheet: Any, room: int) -> tuple[_Sheet, int]:
    """And the room for cells that is left after it."""
    from quizzer.formats.tabular.excel_formats import shown

    sheet.reset_dimensions()  # some programs record them wrongly
    rows: list[tuple[str, list[str]]] = []
    bold: list[str] = []  # of the first two rows of several cells, the place of each that is
    for number, row in enumerate(sheet.iter_rows(), 1):
        if (room := room - len(row) - 1) < 0:
            break
        filled = [(at, cell) for at, cell in enumerate(row) if cell.value is not None]
        cells = [""] * (filled[-1][0] + 1 if filled else 0)
        for at, cell in filled:
            cells[at] = shown(cell.value, cell.number_format).strip()
        if any(cells) or (rows and rows[-1][1]):
            rows.append((f"{sheet.title} row {number}", cells * any(cells)))
        if len(filled) > 1 and any(cells) and len(bold) < 2:
            bold.append(rows[-1][0] if all(cell.font and cell.font.b for _, cell in filled) else "")
    header_at = bold[0] if bold[1:] == [""] else ""
    return _Sheet(sheet.title, rows, header_at, sheet.sheet_state != "visible"), room


READER = Reader(name="xlsx", title="Excel workbook", recognise=_recognise, read=_read, binary=True)
