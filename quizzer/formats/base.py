"""What every reader is given, and what it gives back."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from pathlib import Path
from typing import IO, Any, NamedTuple, TypeVar

from quizzer.model.cards import WORLDWIDE_ID as WORLDWIDE_ID
from quizzer.model.errors import QuizzerError
from quizzer.model.progress import Phase

FORGOTTEN = 0  # in place of a rating: the card was reset
CRAMMED = -1  # in place of a phase: the answer was given outside the schedule
EARLIEST, LATEST = 86_400_000 * 366, 86_400_000 * 365 * 230  # the years 1971 and 2199, in milliseconds
LONGEST_WAIT = 36_500  # days
KEYS = ("letter", "number", "index", "text")
MARKUPS = ("plain", "html", "markdown")
_FENCE_AROUND_CARDS = re.compile(
    r"(?i)(\s*+)``` ?(?:[ct]sv|json[5cl]?|ya?ml|xml|html|markdown|md|rst|gift|aiken|plain|(?:plain)?te?xt)? *(?=\n)"
)

Review = tuple[int, int, int, int, int]
"""Milliseconds since the epoch, the rating or FORGOTTEN, milliseconds taken, the phase before or CRAMMED, and the wait
that followed, in days or, if negative, in seconds."""

ReportShare = Callable[[float], None]
"""Is told the share of some work that is done. It may raise, to stop the work."""

T = TypeVar("T")
_BETWEEN_REPORTS = 1000


def ignore_share(done: float) -> None:
    """Take a report of progress that nobody is watching."""


def reporting(things: Sequence[T], report: ReportShare) -> Iterator[T]:
    """Yield the things, and now and then report the share of them that is done."""
    for start in range(0, len(things), _BETWEEN_REPORTS):
        report(start / len(things))
        yield from things[start : start + _BETWEEN_REPORTS]


@dataclass(frozen=True)
class ReadOptions:
    """What the user said in order to settle whatever a file leaves open."""

    encoding: str = ""
    separator: str = ""
    columns: tuple[str, ...] = ()
    key: str = ""  # how a table names its right option: letter, number (from 1), index (from 0) or text
    markup: str = ""  # plain, html or markdown, for formats that do not say
    header: bool | None = None  # whether a table's first row names its columns

    @classmethod
    def given(cls, *, header: bool | None = None, **typed: str) -> "ReadOptions":
        """Return the options from their values as typed. Names that are not a reader's options are ignored."""
        columns = typed.get("columns")
        return cls(
            encoding=typed.get("encoding") or "",
            separator=typed.get("separator") or "",
            columns=tuple(role.strip() for role in columns.split(",")) if columns else (),
            key=_one_of(KEYS, "key", typed.get("key") or ""),
            markup=_one_of(MARKUPS, "markup", typed.get("markup") or ""),
            header=header,
        )


def _one_of(allowed: Sequence[str], option: str, value: str) -> str:
    if value and value.lower() not in allowed:
        raise QuizzerError(f"--{option} is one of {', '.join(allowed)}, and not '{value}'.")
    return value.lower()


@dataclass
class InputFile:
    """A file to import, with the options for reading it."""

    name: str
    data: bytes
    options: ReadOptions = field(default_factory=ReadOptions)
    folder: Path | None = None  # none for standard input
    package: IO[bytes] | None = (
        None  # an Anki package or collection stays in its open file, and `data` is only its start
    )
    report: ReportShare = ignore_share  # for a reader of large files to tell how far it is

    @cached_property
    def encoding(self) -> str:
        """The encoding that the user named, or else the one detected."""
        import chardet

        return self.options.encoding or chardet.detect(self.data, max_bytes=len(self.data) or 1)["encoding"] or "utf-8"

    @cached_property
    def text(self) -> str:
        """The decoded content, with every line ending in a bare newline."""
        try:
            text = self.data.decode(self.encoding)
        except (UnicodeError, LookupError) as error:
            raise QuizzerError(
                f"{self.name} is not {self.encoding} text. Name its encoding with --encoding."
            ) from error
        return _unfenced(text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n"))


def _unfenced(text: str) -> str:
    """Remove a fence that was copied around the whole text, unless it holds a program. Lines keep their numbers."""
    opening = _FENCE_AROUND_CARDS.match(text)
    if not opening or not text.rstrip().endswith("\n```") or text.count("\n```", opening.end()) != 1:
        return text
    return opening[1] + text[opening.end() :].rstrip().removesuffix("```")


class MemoryStart(NamedTuple):
    """What stands in for the lost beginning of an item's history."""

    at: int  # the time of the review that gave the interval, or 0 if no review is known of
    interval: int  # days
    ease: float  # the factor by which the tool lengthened the interval
    state: tuple[float, float] | None = None  # the stability and difficulty after that review, if the tool kept them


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
    changed: int = 0  # milliseconds since the epoch, or 0 if nothing is known but the reviews
    interval: int = 0  # days, up to `due_day`
    memory_start: MemoryStart | None = None

    @property
    def columns(self) -> tuple[Sequence[int], ...]:
        """The reviews as five sequences, one for each field of `Review`."""
        flat = self.reviews
        return flat[::5], flat[1::5], flat[2::5], flat[3::5], flat[4::5]

    @property
    def rows(self) -> list[Review]:
        """The reviews, oldest first."""
        return list(zip(*self.columns, strict=True))

    @property
    def answers(self) -> int:
        """The number of reviews, not counting resets."""
        ratings = self.reviews[1::5]
        return len(ratings) - ratings.count(FORGOTTEN)

    def only_reviews(self, until: int = LATEST // 1000) -> "History":
        """Return the reviews made before a time in seconds, with nothing of where they left the item."""
        return History(source=self.source, reviews=self.reviews[: 5 * bisect_left(self.reviews[::5], until * 1000)])


class NoteVersion(NamedTuple):
    """When each part of an Anki note last changed, in seconds since the epoch. A later version compares greater."""

    fields: int = 0
    note_type: int = 0
    cards: int = 0  # their decks or their progress
    collection: int = 0  # in milliseconds; it alone moves when a flag changes

    @property
    def progress(self) -> tuple[int, int]:
        """What tells a later state of its cards from an earlier one, whatever their text."""
        return self.cards, self.collection


class Draft(NamedTuple):
    """A card that a reader has found, and that has not been checked yet."""

    fields: dict[str, Any]  # a card as a deck has it: strings of card text, lists and dicts; flags are "true"
    where: str  # such as "line 12", for messages
    deck: str = ""  # a sub-deck, its levels joined by "/"
    history: Mapping[str, History] = {}  # by item name
    is_suggested: bool = False  # once saved, it is the user's own, and a later import leaves it alone
    guid: str = ""  # of the Anki note that it was made from
    version: NoteVersion = NoteVersion()


@dataclass(frozen=True)
class Skipped:
    """A part of a file that made no card, and the reason."""

    where: str
    reason: str


@dataclass
class ParsedFile:
    """Everything that a reader found in one file."""

    how: list[str] = field(default_factory=list)  # each choice made in reading, in the user's words
    title: str = ""
    header: dict[str, Any] = field(default_factory=dict)  # other keys of the deck, such as its description
    written: str = ""  # the file's text, if it is a quizzer deck, whose comments and layout are kept
    descriptions: dict[str, str] = field(default_factory=dict)  # by sub-deck
    deck_options: dict[str, dict[str, float]] = field(default_factory=dict)  # by sub-deck, each with those under it
    day_starts_at: int | None = None  # the hour
    drafts: list[Draft] = field(default_factory=list)
    lessons: list[dict[str, str]] = field(default_factory=list)  # id, title and text
    skipped: list[Skipped] = field(default_factory=list)
    media: dict[str, Callable[[], Iterable[bytes]]] = field(default_factory=dict)  # by the name in ![](media/NAME)
    log: list[History] = field(default_factory=list)  # of items that have no card
    # Its ids are unique across all files, so a card is updated wherever it is, and one that is absent is not deleted.
    # Cards whose ids agree up to a full stop come from one note, and are replaced together.
    partial: bool = False
    is_inferred: bool = False  # its layout was inferred from the text, so many skipped entries suggest a misreading


class Recognition(Enum):
    """A reader's answer to whether a file is in its format."""

    NO = "no"
    MAYBE = "maybe"  # the file could be read, but bears no mark of the format
    YES = "yes"


@dataclass(frozen=True)
class Reader:
    """An import format. Packages add their own through the entry-point group `quizzer.readers`."""

    name: str  # for --format
    title: str  # for the summary of an import
    recognise: Callable[[InputFile], Recognition]
    read: Callable[[InputFile], ParsedFile]  # raises QuizzerError for a file that is broken or ambiguous
    binary: bool = False  # binary formats are asked first, and must not use `InputFile.text`
    takes_separator: bool = False  # when the user gives --separator, only such text formats are asked


def pieces_of(path: Path) -> Iterator[bytes]:
    """Yield a file's content a piece at a time."""
    with path.open("rb") as file:
        while piece := file.read(2**20):
            yield piece
