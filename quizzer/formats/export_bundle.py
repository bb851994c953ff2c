"""Cards in other tools' formats."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from quizzer.formats.base import History
from quizzer.model.cards import Card


class Outgoing(NamedTuple):
    card: Card  # with no numbers left to draw, and its media as ![](media/NAME)
    deck: str  # its levels joined by "/"
    name: str  # the same in every export, whatever is edited
    history: Mapping[str, History] = {}  # by item name
    memory: Mapping[str, tuple[float, float]] = {}  # stability and difficulty, by item name
    items: Mapping[int, str] = {}  # item names by their ordinal in an Anki note
    modified: int = 0  # when the card last changed, in seconds since the epoch


@dataclass
class ExportBundle:
    cards: Sequence[Outgoing]
    media: Mapping[str, Path]  # by NAME
    now: float
    today: int
    remarks: list[str] = field(default_factory=list)  # what the format could not hold, for the user


Writer = Callable[[ExportBundle], bytes]


def as_written(value: Any) -> Any:
    """A card's fields as the strings that a deck has."""
    if isinstance(value, str):
        return value
    if isinstance(value, Mapping):
        return {key: as_written(each) for key, each in value.items()}
    return list(map(as_written, value)) if isinstance(value, list) else str(value).lower()
