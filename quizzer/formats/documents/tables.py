"""The tables of documents: telling records from text that is only set in a grid, and writing them as Markdown."""

import re
from collections.abc import Sequence
from itertools import pairwise, zip_longest

from quizzer.formats.tabular.roles import heads_columns, is_header
from quizzer.text.markdown_tables import table_text

_OPTION_LABEL = re.compile(r"\W{0,5}[A-Ha-h][.)]\**(?:\s|$)")
_FEWEST_IN_ORDER = 5  # rows; fewer are in order by chance
_NEARLY_ALL = 0.9
_LONGEST_MAIN_CELL = 500  # characters
_LONGEST_ENTRY = 100  # of an index; definitions are longer, and may all start with the same word


def are_records(rows: Sequence[Sequence[str]]) -> bool:
    """Say whether rows of text are records, and not the parts of a page, the options of a question or one list."""
    if sum(sum(map(bool, row)) > 1 for row in rows) < max(2, len(rows) / 2):
        return False
    lengths = [len(cell) for row in rows for cell in row]
    if max(lengths) > max(_LONGEST_MAIN_CELL, sum(lengths) / 2):
        return False
    return not (_are_options(rows) or (max(lengths) < _LONGEST_ENTRY and _is_one_list(rows)))


def _are_options(rows: Sequence[Sequence[str]]) -> bool:
    """Say whether most rows start with the letter of an option."""
    firsts = [next(filter(None, row), "") for row in rows]
    return 2 * sum(bool(_OPTION_LABEL.match(text)) for text in firsts) > len(rows)


def _is_one_list(rows: Sequence[Sequence[str]]) -> bool:
    """Say whether the cells are one alphabetical list that runs down each column in turn, as an index does."""
    initials = [[cell.lstrip("-*")[:1].casefold() for cell in row if cell] for row in rows]
    down = [initial for column in zip_longest(*initials) for initial in column if initial]
    in_order = sum(one.isalpha() and one <= other for one, other in pairwise(down))
    alike = sum(len(set(row[:2])) == 1 for row in initials)  # as are an abbreviation and its meaning
    return len(rows) >= _FEWEST_IN_ORDER and in_order >= _NEARLY_ALL * (len(down) - 1) and 2 * alike < len(rows)


def markdown_table(rows: Sequence[Sequence[str]], *, has_header: bool) -> str:
    """Return a table of Markdown cells. Its first row is a header if that is given, or if it looks like one.

    A later row that stands out in bold heads a table of its own.
    """
    starts = [at for at in range(1, len(rows) - 1) if _stands_out(rows[at - 1 : at + 2])]
    parts = (rows[start:end] for start, end in pairwise([0, *starts, len(rows)]))
    return "\n\n".join(_one_table(part, has_header=has_header) for part in parts)


def _stands_out(rows: Sequence[Sequence[str]]) -> bool:
    return all(rows[1]) and [_are_bold(row) for row in rows] == [False, True, False]


def _one_table(rows: Sequence[Sequence[str]], *, has_header: bool) -> str:
    cells = [[re.sub(r"(?<! ) *\n+", "<br>", cell).replace("|", r"\|") for cell in row] for row in rows]
    top = [cell.replace("**", "") for cell in cells[0]]
    stands_out = len(cells) > 1 and _are_bold(cells[0]) and not _are_bold(cells[1])
    has_header = has_header or stands_out or is_header(top) or heads_columns([top, *cells[1:]])
    headings, body = (top, cells[1:]) if has_header else ([], cells)
    if _are_bold([row[0] for row in body]):
        body = [[row[0].replace("**", ""), *row[1:]] for row in body]
    return table_text(headings + [""] * (max(map(len, cells)) - len(headings)), body)


def _are_bold(cells: Sequence[str]) -> bool:
    return all(cell.startswith("**") and cell.endswith("**") for cell in cells if cell)
