"""CSV that is known by the names of its columns."""

import csv
import io
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import islice

from quizzer.formats.base import InputFile
from quizzer.model.errors import QuizzerError

_TITLE_LINES = 10


@dataclass(frozen=True, kw_only=True)
class HeaderLine:
    """The line of a CSV file that names its columns."""

    number: int
    separator: str
    names: list[str]  # in lower case
    is_spaced: bool  # a space follows its separators


def heading(input_file: InputFile, needed: Collection[str]) -> HeaderLine | None:
    """Return the line near the top of the file that names all the needed columns, if there is one."""
    for number, line in enumerate(input_file.text[:20_000].lower().split("\n")[:_TITLE_LINES], 1):
        for separator in ",;\t|":
            names = [" ".join(name.replace('"', "").split()) for name in line.split(separator)]
            if set(needed) <= {name.replace(" ", "_") for name in names}:
                return HeaderLine(number=number, separator=separator, names=names, is_spaced=f"{separator} " in line)
    return None


def named_rows(input_file: InputFile, needed: Collection[str]) -> Iterator[tuple[int, dict[str, str]]]:
    """Yield each row's line number, and its filled cells by the names of their columns."""
    header = heading(input_file, needed)
    if not header:
        raise QuizzerError(f"{input_file.name} lacks one of the columns {', '.join(needed)}.")
    lines = islice(io.StringIO(input_file.text), header.number, None)
    rows = csv.reader(lines, delimiter=header.separator, skipinitialspace=header.is_spaced, strict=True)
    line = header.number + 1
    try:
        for row in rows:
            if cells := {name: cell for name, cell in zip(header.names, row, strict=False) if cell.strip()}:
                yield line, cells
            line = header.number + rows.line_num + 1
    except csv.Error as error:
        message = f"{input_file.name}:{line}: {error}. Is a quote left open, or the file cut short?"
        raise QuizzerError(message) from error
