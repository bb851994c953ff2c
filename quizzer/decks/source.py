"""A deck file's text, and problems placed in it."""

import json
import re
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from quizzer.model.errors import Diagnostic, Severity

MAX_BYTES = 128 * 2**20
LONG_LINE = 1000  # a problem keeps this much of its line; a deck written as JSON may be all one line


class DeckError(Exception):
    """A problem that ends the reading of a deck, or of one of its cards."""

    def __init__(self, problem: Diagnostic) -> None:
        self.problem = problem


class Source:
    """A deck's text, or an excerpt of it. Line numbers given to it count from the excerpt's start."""

    def __init__(self, text: str, file: str = "<deck>", first_line: int = 1) -> None:
        self.text = text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
        self.file, self.first_line = file, first_line

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    def line(self, number: int) -> str:
        return self.lines[number - 1] if 0 < number <= len(self.lines) else ""

    def in_file(self, number: int) -> int:
        return number + self.first_line - 1

    def repaired(self, problems: Iterable[Diagnostic]) -> "Source":
        lines = list(self.lines)
        for problem in problems:
            lines[problem.line - self.first_line] = problem.repair
        return Source("\n".join(lines), self.file, self.first_line)

    def problem(
        self, line: int, column: int, message: str, fix: str = "", severity: Severity = "error", code: str = ""
    ) -> Diagnostic:
        return Diagnostic(
            self.file, self.in_file(line), column, message, fix, severity, code, self.line(line)[:LONG_LINE]
        )

    def repairable(self, line: int, column: int, message: str, repair: str) -> Diagnostic:
        return self.problem(line, column, message, f"Write:\n{repair}", code="quoting")._replace(repair=repair)


def read_source(path: Path) -> Source:
    return Source(decoded(read_bytes(path), path), str(path))


def read_bytes(path: Path) -> bytes:
    try:
        if path.stat().st_size <= MAX_BYTES:
            return path.read_bytes()
    except OSError as error:
        raise DeckError(Diagnostic(str(path), 1, 1, f"the file cannot be read: {error.strerror}")) from error
    message = f"the deck is over the limit of {MAX_BYTES >> 20} MB"
    raise DeckError(Diagnostic(str(path), 1, 1, message, "Split it into several files."))


def decoded(data: bytes, path: Path) -> str:
    try:
        return data.decode(json.detect_encoding(data))  # YAML 1.2 tells its encodings apart just as JSON does
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        column = error.start - error.object.rfind(b"\n", 0, error.start)
        problem = Diagnostic(str(path), line, column, "this is not UTF-8 text", "Save the file as UTF-8.")
        raise DeckError(problem) from error


def quoted(text: str) -> str:
    """One line of text in the quotes that keep every character as it is."""
    return "'" + text.replace("'", "''") + "'"


def quote_from(line: str, start: int) -> str:
    """The line with its text from `start` in quotes, and any comment after two spaces left outside them."""
    text, *comment = re.split(r"(?<![ \t])((?:[ \t]{2,}+|\t)#.*)", line[start:], maxsplit=1)
    return line[:start] + quoted(text.rstrip(" \t")) + "".join(comment)
