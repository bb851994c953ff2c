"""Loads a deck file's text, and makes diagnostics that point into it."""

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
    """A deck's text, or an excerpt of it. Line numbers given to its methods count from the excerpt's start."""

    def __init__(self, text: str, file: str = "<deck>", first_line: int = 1) -> None:
        self.text = text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
        self.file = file
        self.first_line = first_line

    @cached_property
    def lines(self) -> list[str]:
        """Return the lines, without their line ends."""
        return self.text.split("\n")

    def line(self, number: int) -> str:
        """Return one line, or "" if there is no such line."""
        return self.lines[number - 1] if 0 < number <= len(self.lines) else ""

    def in_file(self, number: int) -> int:
        """Return the number that a line of this excerpt has in the whole file."""
        return number + self.first_line - 1

    def repaired(self, problems: Iterable[Diagnostic]) -> "Source":
        """Return a copy in which each problem's line is replaced by its repair."""
        lines = list(self.lines)
        for problem in problems:
            lines[problem.line - self.first_line] = problem.repair
        return Source("\n".join(lines), self.file, self.first_line)

    def problem(
        self, line: int, column: int, message: str, fix: str = "", severity: Severity = "error", code: str = ""
    ) -> Diagnostic:
        """Return a diagnostic at a line and a column, both counted from 1."""
        return Diagnostic(
            file=self.file,
            line=self.in_file(line),
            column=column,
            message=message,
            fix=fix,
            severity=severity,
            code=code,
            source=self.line(line)[:LONG_LINE],
        )

    def repairable(self, line: int, column: int, message: str, repair: str) -> Diagnostic:
        """Return an error that `lint --fix` can put right by replacing the line with `repair`."""
        return self.problem(line, column, message, f"Write:\n{repair}", code="quoting")._replace(repair=repair)


def read_source(path: Path) -> Source:
    """Return a deck file's text. Raise DeckError if it cannot be read or decoded."""
    return Source(decoded(read_bytes(path), path), str(path))


def read_bytes(path: Path) -> bytes:
    """Return a deck file's bytes. Raise DeckError if it cannot be read or is too large."""
    try:
        if path.stat().st_size <= MAX_BYTES:
            return path.read_bytes()
    except OSError as error:
        raise DeckError(Diagnostic(str(path), 1, 1, f"the file cannot be read: {error.strerror}")) from error
    message = f"the deck is over the limit of {MAX_BYTES >> 20} MB"
    raise DeckError(Diagnostic(str(path), 1, 1, message, "Split it into several files."))


def decoded(data: bytes, path: Path) -> str:
    """Return a deck file's bytes as text. Raise DeckError, with the position, if they cannot be decoded."""
    try:
        return data.decode(json.detect_encoding(data))  # YAML 1.2 tells its encodings apart just as JSON does
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        column = error.start - error.object.rfind(b"\n", 0, error.start)
        problem = Diagnostic(str(path), line, column, "this is not UTF-8 text", "Save the file as UTF-8.")
        raise DeckError(problem) from error


def quoted(text: str) -> str:
    """Return one line of text in single quotes, which keep every character as it is."""
    return "'" + text.replace("'", "''") + "'"


def quote_from(line: str, start: int) -> str:
    """Return the line with its text from `start` in quotes. A comment after two spaces stays outside them."""
    text, *comment = re.split(r"(?<![ \t])((?:[ \t]{2,}+|\t)#.*)", line[start:], maxsplit=1)
    return line[:start] + quoted(text.rstrip(" \t")) + "".join(comment)
