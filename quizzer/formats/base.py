"""What every reader is given, and what it gives back."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import IO, Any, NamedTuple

from quizzer.model.errors import QuizzerError
from quizzer.model.progress import Phase

FORGOTTEN = 0
CRAMMED = -1
EARLIEST, LATEST = 86_400_000 * 366, 86_400_000 * 365 * 230  # the years 1971 and 2199, in milliseconds
LONGEST_WAIT = 36_500  # days
WORLDWIDE_ID = "anki-"  # starts the ids that are unique across all files
KEYS = ("letter", "number", "index", "text")
MARKUPS = ("plain", "html", "markdown")

Review = tuple[int, int, int, int, int]
"""Milliseconds since the epoch, the rating or FORGOTTEN, milliseconds taken, the phase before or CRAMMED, and the wait
that followed, in days or, if negative, in seconds."""


class Options(NamedTuple):
    """What the user said on the command line, to settle what a file leaves open."""

    encoding: str = ""
    separator: str = ""
    columns: tuple[str, ...] = ()
    key: str = ""  # how a table names its right option: letter, number (from 1), index (from 0) or text
    markup: str = ""  # plain, html or markdown, for formats that do not say
    header: bool | None = None  # whether a table's first row names its columns

    @classmethod
    def given(cls, *, header: bool | None = None, **typed: str) -> "Options":
        """From options as they are typed, by name. Those that are not a reader's are passed over."""
        encoding, separator, columns, key, markup = (typed.get(name) or "" for name in cls._fields[:5])
        for name, value, allowed in ("key", key, KEYS), ("markup", markup, MARKUPS):
            if value and value.lower() not in allowed:
                raise QuizzerError(f"--{name} is one of {', '.join(allowed)}, and not '{value}'.")
        roles = tuple(map(str.strip, columns.split(","))) if columns else ()
        return cls(encoding, separator, roles, key.lower(), markup.lower(), header)


@dataclass
class InputFile:
    name: str
    data: bytes
    options: Options = field(default_factory=Options)
    folder: Path | None = None  # none for standard input
    package: IO[bytes] | None = None  # an Anki package stays in its open file, and `data` is only its start

    @cached_property
    def encoding(self) -> str:
        import chardet

        return self.options.encoding or chardet.detect(self.data, max_bytes=len(self.data) or 1)["encoding"] or "utf-8"

    @cached_property
    def text(self) -> str:
        """With every line ending in a bare newline."""
        try:
            text = self.data.decode(self.encoding)
        except (UnicodeError, LookupError) as error:
            raise QuizzerError(
                f"{self.name} is not {self.encoding} text. Name its encoding with --encoding."
            ) from error
        return _unfenced(text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n"))


def _unfenced(text: str) -> str:
    """Text that was copied whole with the fence around it. Its lines keep their numbers."""
    opening = re.match(r"(\s*+)```.*", text)
    if not opening or not text.rstrip().endswith("\n```") or text.count("\n```", opening.end()) != 1:
        return text
    return opening[1] + text[opening.end() :].rstrip().removesuffix("```")


class History(NamedTuple):
    """One item's past in another tool, and where that left it."""

    source: str  # what the tool calls the item, the same in every export
    reviews: Sequence[int] = ()  # each Review, oldest first and end to end, in a fifth of the memory of tuples
    phase: int = Phase.NEW
    due_day: int = 0  # a date's ordinal
    due_at: int = 0  # seconds since the epoch, in place of `due_day`
    steps_left: int = 0
    suspended: bool = False
    flagged: bool = False
    changed: int = 0  # milliseconds since the epoch
    interval: int = 0  # days, up to `due_day`

    @property
    def columns(self) -> tuple[Sequence[int], ...]:
        flat = self.reviews
        return flat[::5], flat[1::5], flat[2::5], flat[3::5], flat[4::5]

    @property
    def rows(self) -> list[Review]:
        return list(zip(*self.columns, strict=True))

    @property
    def answers(self) -> int:
        ratings = self.reviews[1::5]
        return len(ratings) - ratings.count(FORGOTTEN)


class Draft(NamedTuple):
    fields: dict[str, Any]  # a card as a deck has it: strings of card text, lists and dicts; flags are "true"
    where: str  # such as "line 12", for messages
    deck: str = ""  # a sub-deck, its levels joined by "/"
    history: Mapping[str, History] = {}  # by item name


class Skipped(NamedTuple):
    where: str
    reason: str


@dataclass
class ParsedFile:
    how: list[str] = field(default_factory=list)  # each choice made in reading, in the user's words
    title: str = ""
    header: dict[str, Any] = field(default_factory=dict)  # other keys of the deck, such as its description
    written: str = ""  # the file's text, if it is a quizzer deck, whose comments and layout are kept
    descriptions: dict[str, str] = field(default_factory=dict)  # by sub-deck
    drafts: list[Draft] = field(default_factory=list)
    lessons: list[dict[str, str]] = field(default_factory=list)  # id, title and text
    skipped: list[Skipped] = field(default_factory=list)
    media: dict[str, Callable[[], Iterable[bytes]]] = field(default_factory=dict)  # by the name in ![](media/NAME)
    log: list[History] = field(default_factory=list)  # of items that have no card
    # Its ids are unique across all files, so a card is updated wherever it is, and one that is absent is not deleted.
    # Cards whose ids agree up to a full stop come from one note, and are replaced together.
    partial: bool = False


class Format(NamedTuple):
    """A module in this folder that defines FORMAT is a reader."""

    name: str  # for --format
    title: str
    recognise: Callable[[InputFile], float]  # 0 for no, up to 1 for certain; the highest reads the file
    read: Callable[[InputFile], ParsedFile]  # raises QuizzerError for a file that is broken or ambiguous
    binary: bool = False  # asked first, and never for `InputFile.text`
