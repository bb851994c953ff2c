"""Splitting delimited text into rows of cells."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass

MAX_COLUMNS = 200
SAMPLE_LENGTH = 30_000  # the characters from which a file's layout is judged

_LINES_OF_A_CARD = 10  # on average, at most
_COLON_IN_BOLD = re.compile(r"^(\*\*[^*]+):\*\*")
_BULLET = re.compile(r"^[-*•] +(?=\S)")
_BULLET_OR_NUMBER = re.compile(r"^(?:[-*•]|\d{1,4}[.)]) +(?=\S)")


@dataclass(slots=True)
class TableRow:
    """One row of a table, and its place in the file, such as "line 3"."""

    where: str
    cells: list[str]


@dataclass(frozen=True)
class Splitting:
    """A way to split lines into cells."""

    separator: str
    once: bool = False  # at the first separator only, with no quoting

    def rows(self, text: str) -> list[TableRow]:
        """Return the rows of the text, with their cells as written."""
        if self.once:
            return list(_split_once(text, self.separator))
        try:
            return list(_strictly_quoted(text, self.separator))
        except csv.Error:
            return list(_loosely_quoted(text, self.separator))


def _split_once(text: str, separator: str) -> Iterator[TableRow]:
    """Yield a row for each line or, where blank lines separate the cards, for each paragraph."""
    paragraphs = re.split(r"(?<=\n\n)", text)
    later_lines = (paragraph.strip().partition("\n")[2] for paragraph in paragraphs)
    are_short = text.count("\n") < _LINES_OF_A_CARD * len(paragraphs)
    by_paragraph = len(paragraphs) > 2 and are_short and not any(separator in lines for lines in later_lines)
    is_numbered = re.findall(r"(?m)^(\d{1,4})[.)] ", text[:SAMPLE_LENGTH])[:3] == ["1", "2", "3"]
    list_marker = _BULLET_OR_NUMBER if is_numbered else _BULLET
    between = re.compile(re.escape(separator) + ("(?!//)" if separator == ":" else ""))  # an address stays whole
    line = 1
    for piece in paragraphs if by_paragraph else text.split("\n"):
        unmarked = _COLON_IN_BOLD.sub(r"\1**:", list_marker.sub("", piece))
        yield TableRow(where=f"line {line}", cells=between.split(unmarked, 1))
        line += piece.count("\n") if by_paragraph else 1


def _strictly_quoted(text: str, separator: str) -> Iterator[TableRow]:
    # Skipping spaces matters only before a quote, and would swallow the empty cells of a table split at spaces.
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace='"' in text, strict=True)
    line = 1
    for cells in reader:
        yield TableRow(where=f"line {line}", cells=cells or [""])
        line = reader.line_num + 1


def _loosely_quoted(text: str, separator: str) -> Iterator[TableRow]:
    """Yield rows in which quotes count only around a whole cell, so that a stray one cannot swallow later rows."""
    sign = re.escape(separator)
    quoted = r'(?:\\"(?=[^\n"]*+")|[^"]|"")*+'  # some programs write \" for ""
    cell = re.compile(rf'(?: *+"(?P<quoted>{quoted})" *+|(?P<bare>[^{sign}\n]*+))(?P<end>{sign}|\n|\Z)')
    cells: list[str] = []
    line = first_line = 1
    for match in cell.finditer(text):
        cells.append(match["bare"] if match["quoted"] is None else re.sub(r'[\\"]"', '"', match["quoted"]))
        line += match[0].count("\n")
        if match["end"] != separator:
            yield TableRow(where=f"line {first_line}", cells=cells)
            cells, first_line = [], line
