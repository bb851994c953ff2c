"""Everything that quizzer tells a user has gone wrong."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from quizzer.model.width import cell_width

Severity = Literal["error", "warning"]
KeyPath = tuple[str | int, ...]


class QuizzerError(Exception):
    """A failure whose message is written for the user and shown without a traceback."""


class StoreError(QuizzerError):
    """Progress could not be read or written."""


class StaleAnswerError(QuizzerError):
    """The item changed, in another process, after its question was shown."""


class Fault(NamedTuple):
    """Something wrong in a card or a deck's header, at a path of keys such as ("choices", 2, "text")."""

    path: KeyPath
    message: str
    fix: str = ""
    severity: Severity = "error"
    code: str = ""
    related: KeyPath = ()  # a second place to name


class Diagnostic(NamedTuple):
    """A fault placed in its file. Lines and columns count from 1."""

    file: str
    line: int
    column: int
    message: str
    fix: str = ""
    severity: Severity = "error"
    code: str = ""
    source: str = ""  # the line as written
    repair: str = ""  # the line as it should be, where only one reading is possible

    def __str__(self) -> str:
        lines = [f"{self.file}:{self.line}:{self.column}: {self.severity}: {self.message}"]
        if self.source.strip():
            start = max(self.column - 120, 0) if self.column <= len(self.source) else 0
            lines.append(f"    {self.source[start : start + 200]}")
            if self.column <= len(self.source) + 1:
                before = self.source[start : self.column - 1]
                lines.append("    " + "\t".join(" " * cell_width(run) for run in before.split("\t")) + "^")
        if self.fix:
            lines.append("  fix: " + self.fix.replace("\n", "\n       "))
        return "\n".join(lines)


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """Return a sentence that names the nearest known word, or nothing when none is near."""
    from difflib import get_close_matches

    nearest = get_close_matches(word, list(known), n=1)
    return f"Did you mean '{nearest[0]}'?" if nearest else ""
