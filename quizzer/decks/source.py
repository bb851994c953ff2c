"""A deck file's text, and problems placed in it."""

import json
import re
from functools import cached_property
from pathlib import Path

from quizzer.model.errors import Problem, Severity

MAX_BYTES = 128 * 2**20


class DeckError(Exception):
    """A problem that ends the reading of a deck, or of one of its cards."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem


class Source:
    def __init__(self, text: str, file: str = "<deck>") -> None:
        self.text = text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
        self.file = file

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    def line(self, number: int) -> str:
        return self.lines[number - 1] if 0 < number <= len(self.lines) else ""

    def problem(
        self, line: int, column: int, message: str, fix: str = "", severity: Severity = "error", code: str = ""
    ) -> Problem:
        return Problem(self.file, line, column, message, fix, severity, code, self.line(line))

    def repairable(self, line: int, column: int, message: str, repair: str) -> Problem:
        return self.problem(line, column, message, f"Write:\n{repair}", code="quoting")._replace(repair=repair)


def read_source(path: Path) -> Source:
    try:
        if path.stat().st_size > MAX_BYTES:
            message = f"the deck is over the limit of {MAX_BYTES >> 20} MB"
            raise DeckError(Problem(str(path), 1, 1, message, "Split it into several files."))
        data = path.read_bytes()
        return Source(data.decode(encoding_of(data)), str(path))
    except OSError as error:
        raise DeckError(Problem(str(path), 1, 1, f"the file cannot be read: {error.strerror}")) from error
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise DeckError(Problem(str(path), line, 1, "this is not UTF-8 text", "Save the file as UTF-8.")) from error


def encoding_of(data: bytes) -> str:
    """YAML 1.2 tells its encodings apart just as JSON does."""
    return json.detect_encoding(data)


def quoted(text: str) -> str:
    """One line of text in the quotes that keep every character as it is."""
    return "'" + text.replace("'", "''") + "'"


def quote_from(line: str, start: int) -> str:
    """The line with its text from `start` in quotes, and any comment after two spaces left outside them."""
    text, *comment = re.split(r"(\s{2,}#.*|\t#.*)", line[start:], maxsplit=1)
    return line[:start] + quoted(text.rstrip()) + "".join(comment)
