"""Cards from rows of cells, whether of a text file or of a sheet."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from quizzer.formats.answer_keys import POSITION
from quizzer.formats.collector import Collector
from quizzer.formats.markup.detection import Convert
from quizzer.formats.tabular.blackboard import add_coded, is_coded
from quizzer.formats.tabular.columns import AnswerKeyError, NoCardsError, RoleGuesser
from quizzer.formats.tabular.option_cells import add_options, doubt_commas, is_split_at_commas, merge_option_rows
from quizzer.formats.tabular.records import Record, add_records, describe_roles
from quizzer.formats.tabular.roles import (
    FRONTS,
    UNUSED,
    ColumnRole,
    bare,
    heads_columns,
    is_header,
    role_of,
    roles_of,
    without_remark,
)
from quizzer.formats.tabular.rows import MAX_COLUMNS, TableRow

_SAMPLE = 200  # rows
_MOST_ROWS_ABOVE_HEADER = 25
IS_ANSWER_KEY = "is an answer key. Put it below its questions, in the same file."
_TOO_WIDE_IN_TEXT = "it has more cells than there are columns; a separator may need quotes around it"
_TOO_WIDE_IN_SHEET = "it has a cell in a column with no header, which may be an option; give that column a header"
_CHOICE_ROLES = {"option", "options", "wrong", "why", "flag", "correct", "verdict"}


@dataclass(frozen=True, kw_only=True)
class _TableColumn:
    position: int
    name: str
    role: ColumnRole


def add_table(
    rows: Sequence[TableRow],
    collector: Collector,
    *,
    as_terms: bool = False,
    header_at: str = "",
    is_sheet: bool = False,
    convert: Convert | None = None,
) -> None:
    """Add the cards of a table whose cells are stripped.

    With `as_terms`, two unnamed columns are a term and its definition. `header_at` is the place of a row that is styled
    as a header, whatever its words. `is_sheet` says that no separator made the cells, so none can have slipped.
    `convert` makes card text of a cell, where its markup is known.
    """
    rows = [_within_column_limit(row, collector.name) for row in rows]
    if not collector.options.columns and is_coded([row.cells for row in rows[:_SAMPLE]]):
        add_coded(rows, collector)
        return
    filled = [row for row in rows if any(row.cells)]
    header_position = _find_header(rows, filled, collector.options.header, header_at)
    if header_position is None:
        header, titles, body = [], [], filled
    else:
        header, titles, body = filled[header_position].cells, filled[:header_position], filled[header_position + 1 :]
    if not body:
        raise NoCardsError(f"{collector.name} has no rows of cards.")
    columns = _columns(header, body, collector, as_terms=as_terms)
    for row in titles:
        collector.note("Text above the header is left out", row.where)
    if not header and collector.options.header is None:
        collector.say("The first row is read as a card (--header changes that).")
    _describe(columns, body, collector)
    body = [row for row in body if row.cells != header]
    if is_sheet and not any(column.role.name in _CHOICE_ROLES for column in columns):
        body = _without_side_cells(body, len(columns), collector)
    records = _records(body, columns, too_wide=_TOO_WIDE_IN_SHEET if is_sheet else _TOO_WIDE_IN_TEXT)
    if _is_answer_key(records):
        raise AnswerKeyError(f"{collector.name} {IS_ANSWER_KEY}")
    add_records(records, collector, first_label=_first_label(columns), convert=convert)


def refuse_answer_key(collector: Collector) -> None:
    """Raise AnswerKeyError if many terms are the same few letters. An alphabet has each letter once or twice."""
    terms = [draft.fields.get("term", "").strip("*") for draft in collector.reading.drafts[:_SAMPLE]]
    letters = [term for term in terms if re.fullmatch("[A-Ea-e]", term)]
    if len(letters) > max(2 * len(set(letters)), len(terms) / 10):
        raise AnswerKeyError(f"{collector.name} {IS_ANSWER_KEY}")


def _is_answer_key(records: Sequence[Record]) -> bool:
    """Say whether the fronts are only numbers, and the backs are a few letters over and over."""
    backs = [record.texts.get("answer", "").strip("*") for record in records[:_SAMPLE]]
    are_numbers = all(record.texts.get("question", "").isdigit() and not record.choices for record in records[:_SAMPLE])
    return are_numbers and all(re.fullmatch("[A-Ea-e]", back) for back in backs) and len(set(backs)) < len(backs)


def _within_column_limit(row: TableRow, file: str) -> TableRow:
    if len(row.cells) <= MAX_COLUMNS:
        return row
    if any(row.cells[MAX_COLUMNS:]):
        raise NoCardsError(f"{file} is over the limit of {MAX_COLUMNS} columns.")
    return TableRow(where=row.where, cells=row.cells[:MAX_COLUMNS])


def _find_header(
    rows: Sequence[TableRow], filled: list[TableRow], has_header: bool | None, header_at: str
) -> int | None:
    """Return the header's position among the rows that are not empty. `has_header` is what the user said."""
    if has_header is False or not filled:
        return None
    top = filled[:_MOST_ROWS_ABOVE_HEADER]
    widths = [sum(map(bool, row.cells)) for row in filled[:_SAMPLE]]
    usual_width = Counter(widths).most_common(1)[0][0]
    after_gap = {row.where for above, row in pairwise(rows[: 2 * _MOST_ROWS_ABOVE_HEADER]) if not any(above.cells)}
    for position, row in enumerate(top):
        width = widths[position]
        is_setting = width == 2 and row.cells[0].endswith(":") and not row.cells[-1].endswith(":")  # Author: | Name
        is_widest_yet = width > max(widths[:position], default=0) and 2 * width >= usual_width and not is_setting
        is_set_off = row.where in after_gap or filled[position - 1].cells[0].endswith(":")
        if (is_widest_yet or (is_set_off and _names_both_sides(row.cells))) and is_header(row.cells):
            return position
    styled = next((position for position, row in enumerate(top) if row.where == header_at), None)
    if styled is None and (has_header or heads_columns([row.cells for row in filled[:_SAMPLE]])):
        return next((position for position in range(len(top)) if widths[position] > 1), 0)
    return styled


def _names_both_sides(cells: Sequence[str]) -> bool:
    return len({role_of(cell).name for cell in cells} & {*FRONTS, "answer", "definition"}) > 1


def _columns(header: list[str], rows: list[TableRow], collector: Collector, *, as_terms: bool) -> list[_TableColumn]:
    """Return every column with its role, which comes from --columns, or else its name, or else its cells."""
    sample = [row.cells for row in rows[:: len(rows) // _SAMPLE + 1]]
    width = max(len(header), _width_of_rows(sample, has_header=bool(header)), len(collector.options.columns), 2)
    names = _padded(header, width)
    roles = roles_of(names, collector.options.columns)
    if not any(role.label == "given" for role in roles):
        padded = [_padded(cells, width) for cells in sample]
        RoleGuesser(collector.name, roles, padded, has_header=bool(header)).complete(as_terms=as_terms)
    if not any(role.name in FRONTS for role in roles):
        raise NoCardsError(f"{collector.name}: no column holds the question. Name one with --columns.")
    has_options = any(role.name == "option" for role in roles)
    columns = []
    for position, (name, role) in enumerate(zip(names, roles, strict=True)):
        is_type = has_options and role == UNUSED and bare(name) == "questiontype"
        columns.append(_TableColumn(position=position, name=name, role=ColumnRole("type") if is_type else role))
    return columns


def _width_of_rows(sample: list[list[str]], *, has_header: bool) -> int:
    usual, count = Counter(map(len, sample)).most_common(1)[0]
    if has_header:
        return usual if count > 0.7 * len(sample) else 0
    return max(map(len, sample)) if usual > 2 else usual


def _padded(cells: list[str], width: int) -> list[str]:
    return cells + [""] * (width - len(cells))


def _describe(columns: list[_TableColumn], rows: list[TableRow], collector: Collector) -> None:
    filled = {position for row in rows[:_SAMPLE] for position, cell in enumerate(row.cells) if cell}
    described = []
    for column in columns:
        if column.name:
            described.append((f"'{without_remark(column.name)[:28]}'", column.role))
        elif column.position in filled:
            described.append((f"column {column.position + 1}", column.role))
    describe_roles(collector, "Columns", described)


def _without_side_cells(rows: list[TableRow], width: int, collector: Collector) -> list[TableRow]:
    """Drop and report the cells to the right of a sheet's table, where people keep scores and remarks."""
    for row in rows:
        if any(row.cells[width:]):
            collector.note("Cells in a column with no header are left out", row.where)
    return [TableRow(where=row.where, cells=row.cells[:width]) for row in rows]


def _records(rows: list[TableRow], columns: list[_TableColumn], *, too_wide: str) -> list[Record]:
    """Return a record for each row that has something. `too_wide` is the fault of a row with cells to spare."""
    used = [column for column in columns if column.role.name != "-"]
    has_choices = any(column.role.name in _CHOICE_ROLES for column in used)
    records = [_record(row, len(columns), used, has_choices=has_choices) for row in rows]
    for record, row in zip(records, rows, strict=True):
        if any(row.cells[len(columns) :]):
            record.fault = record.fault or too_wide
    records = [record for record in records if record.texts or record.fault or record.choices]
    listed = next((column.position for column in used if column.role == ColumnRole("options")), None)
    if listed is not None:
        with_commas = {row.where for row in rows if is_split_at_commas(_padded(row.cells, len(columns))[listed])}
        doubt_commas([record for record in records if record.where in with_commas])
    if any(column.role == ColumnRole("verdict") for column in used):
        return merge_option_rows(records)
    return records


def _record(row: TableRow, width: int, columns: list[_TableColumn], *, has_choices: bool) -> Record:
    record = Record(row.where)
    cells = [_without_formula_guard(cell) if cell.startswith("'") else cell for cell in _padded(row.cells, width)]
    for column in columns:
        if cells[column.position]:
            record.add_text(column.role.name, column.name, cells[column.position])
    if has_choices:
        add_options(record, [(column.role, cells[column.position]) for column in columns])
    return record


def _without_formula_guard(cell: str) -> str:
    """Remove the apostrophe that keeps a spreadsheet from running a cell as a formula."""
    is_guarded = re.match(r"'+[=+\-@]", cell) and not cell.endswith("'")
    return cell[1:] if is_guarded else cell


def _first_label(columns: list[_TableColumn]) -> str:
    """Return what the header calls its first option, or POSITION if it only says that the key is an index."""
    first = min((column.role.label for column in columns if column.role.name == "option"), default="")
    is_index = any(column.role.name == "correct" and re.search("index|idx", bare(column.name)) for column in columns)
    return POSITION if is_index and first != "0" else first
