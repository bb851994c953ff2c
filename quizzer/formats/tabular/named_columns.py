"""CSV that is known by the names of its columns."""

import csv
import io
import re
from collections.abc import Collection, Iterator
from itertools import islice

from quizzer.formats.base import InputFile
from quizzer.model.errors import QuizzerError

_TITLE_LINES = 10


def heading(input_file: InputFile, needed: Collection[str]) -> tuple[int, str, list[str]] | None:
    """The line that names the columns, the separator, and the names in lower case."""
    for number, line in enumerate(input_file.text[:20_000].lower().split("\n")[:_TITLE_LINES], 1):
        for separator in ",;\t|":
            names = [" ".join(name.replace('"', "").split()) for name in line.split(separator)]
            if set(needed) <= {name.replace(" ", "_") for name in names}:
                return number, separator, names
    return None


def named_rows(input_file: InputFile, needed: Collection[str]) -> Iterator[tuple[int, dict[str, str]]]:
    """Each row's line, and its filled cells by column."""
    if not (found := heading(input_file, needed)):
        raise QuizzerError(f"{input_file.name} lacks one of the columns {', '.join(needed)}.")
    first, separator, names = found
    is_spaced = bool(re.search(f"{re.escape(separator)} ", input_file.text.split("\n", first)[first - 1]))
    lines = islice(io.StringIO(input_file.text), first, None)
    rows, line = csv.reader(lines, delimiter=separator, skipinitialspace=is_spaced, strict=True), first + 1
    try:
        for row in rows:
            if cells := {name: cell for name, cell in zip(names, row, strict=False) if cell.strip()}:
                yield line, cells
            line = first + rows.line_num + 1
    except csv.Error as error:
        raise QuizzerError(
            f"{input_file.name}:{line}: {error}. Is a quote left open, or the file cut short?"
        ) from error
