"""The tables of a Markdown document, each read by its own header."""

import re
from dataclasses import replace
from functools import partial

from quizzer.formats.base import InputFile, ParsedFile, Recognition
from quizzer.formats.markup.blocks import Block, parse_document
from quizzer.formats.markup.lines import lines_of
from quizzer.formats.markup.markdown import from_markdown
from quizzer.formats.notes.account import DocumentCollector
from quizzer.formats.tabular.columns import AnswerKeyError, NoCardsError
from quizzer.formats.tabular.roles import is_header
from quizzer.formats.tabular.rows import TableRow
from quizzer.formats.tabular.tables import add_table

_NEARLY_ALL = 0.8
_REVISIONS = re.compile(r"(?im)^[#*\d. ]{0,20}revision history[*: ]{0,5}\n++(?:\|.*+\n?)++")


def markdown_tables(text: str) -> list[Block]:
    """Return the tables that have rows, other than a list of the document's own revisions.

    One with no header goes on from the one above it, if it is as wide.
    """
    if not re.search(r"(?m)^(?=.*\|)[ \t|:]*+-[ \t|:-]*+$", text):
        return []
    tables: list[Block] = []
    for table in (block for block in parse_document(_without_revisions(text)).blocks if len(block.rows) > 1):
        header, *body = table.rows
        goes_on = tables and not any(header) and len(header) == len(tables[-1].rows[0])
        tables.append(replace(table, rows=(tables[-1].rows[0], *body)) if goes_on else table)
    return tables


def _without_revisions(text: str) -> str:
    """Blank out a table of the document's revisions, so that the other lines keep their numbers."""
    return _REVISIONS.sub(lambda table: "\n" * table[0].count("\n"), text)


def recognise_tables(text: str) -> Recognition:
    """Say whether tables hold most of a document's text, so that they are its cards and not illustrations."""
    tables = [table for table in markdown_tables(text) if len(table.rows[0]) == 2 or is_header(table.rows[0])]
    if all(map(_is_measurements, markdown_tables(text))):
        return Recognition.NO
    share = sum(len(line) for table in tables for line in table.lines) / len(_without_revisions(text))
    if share > _NEARLY_ALL:
        return Recognition.YES
    is_alone = len(parse_document(text).blocks) <= 2  # with its title
    has_header = any(is_header(table.rows[0]) for table in tables)  # notes compare things in two columns too
    return Recognition.MAYBE if is_alone or (has_header and share > 0.5) else Recognition.NO


def _is_measurements(table: Block) -> bool:
    """Say whether a table is several columns of figures, under a header that is not that of cards."""
    header, *body = table.rows
    are_figures = all(re.fullmatch(r"[\d.,%± -]*", cell) for cells in body for cell in cells)
    return are_figures and len(header) > 2 and not is_header(header)


def _of_cards(tables: list[Block]) -> list[Block]:
    """Leave out the tables that have neither a header nor the shape of those with one, such as a cover sheet's."""
    widths = {len(table.rows[0]) for table in tables if is_header(table.rows[0])}
    return [table for table in tables if not widths or any(table.rows[0]) or len(table.rows[0]) in widths]


def read_markdown_tables(input_file: InputFile) -> ParsedFile:
    """Return the cards of each table. The text around them is reported as left out."""
    collector = DocumentCollector(input_file)
    lines = lines_of(input_file.text)
    if lines[0].level:
        collector.take_title(lines[0])
    tables = _of_cards(markdown_tables(input_file.text))
    starts = {table.line for table in tables}
    collector.use(line for line in lines if line.block.line in starts)
    convert = partial(from_markdown, collector=collector) if input_file.options.markup == "markdown" else None
    for table in tables:
        header, *body = table.rows
        rows = [TableRow(where=f"line {table.line}", cells=list(header))]
        rows += [TableRow(where=f"line {at}", cells=list(cells)) for at, cells in enumerate(body, table.line + 2)]
        try:
            add_table(rows, collector, header_at=rows[0].where, convert=convert)
        except NoCardsError as error:
            if len(tables) == 1 or isinstance(error, AnswerKeyError):
                raise
            collector.skip(rows[0].where, error.reason_for_part(input_file.name))
    return collector.finish()
