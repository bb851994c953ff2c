"""What every writer is given."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from quizzer.formats.base import History
from quizzer.model.cards import Card


@dataclass(frozen=True, kw_only=True)
class DrawnItem:
    """The item that some exported cards are draws of."""

    name: str  # unique
    title: str  # card text


@dataclass(frozen=True)
class ExportedCard:
    """One card to write, with its deck and its progress."""

    card: Card  # with no numbers left to draw, and its media as ![](media/NAME)
    deck: str  # its levels joined by "/"
    name: str  # the same in every export, whatever is edited
    history: Mapping[str, History] = field(default_factory=dict)  # by item name
    memory: Mapping[str, tuple[float, float]] = field(default_factory=dict)  # stability and difficulty, by item name
    items: Mapping[int, str] = field(default_factory=dict)  # item names by their ordinal in an Anki note
    modified: int = 0  # when the card last changed, in seconds since the epoch
    template: DrawnItem | None = None  # if it is one of several draws, which follow each other


@dataclass
class ExportBundle:
    """The cards and media of one export."""

    cards: Sequence[ExportedCard]
    media: Mapping[str, Path]  # by NAME
    now: float
    today: int
    remarks: list[str] = field(default_factory=list)  # what the format could not hold, for the user


Archive = Mapping[str, bytes | Path]
"""The members of a zip file by name. A path stands for that file's content, which is never held in memory."""


@dataclass(frozen=True)
class Writer:
    """An export format. Packages add their own through the entry-point group `quizzer.writers`."""

    name: str  # for --format, and the file extension that chooses it
    write: Callable[[ExportBundle], bytes | Archive]
    binary: bool = False  # a binary format is never written to a terminal
