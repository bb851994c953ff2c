"""Decks and cards, as their authors wrote them."""

from collections.abc import Iterable, Mapping
from hashlib import blake2b
from pathlib import Path
from typing import Any, NamedTuple

WORLDWIDE_ID = "anki-"  # starts the ids that are unique across all files

Fields = Mapping[str, Any]
"""A card's or a header's keys, checked and converted as its kind declares them."""


class Card(NamedTuple):
    """One entry of a deck, with the line at which it starts."""

    kind: str
    fields: Fields
    line: int = 0

    @property
    def id(self) -> str:
        """The id that the author gave the card, or an empty string."""
        return str(self.fields.get("id", "")).strip()


class Part(NamedTuple):
    """One item of a card."""

    name: str = ""  # shown to users, and passed back to the kind to ask it
    signature: str = ""  # what it is recognised by after an edit


class MatchText(NamedTuple):
    """What a card is recognised by after an edit."""

    prompts: tuple[str, ...]  # the prompt, then any other form of it that survives some edits
    answer: str
    options: frozenset[str] = frozenset()


class Lesson(NamedTuple):
    """A piece of Markdown that teaches what some cards ask."""

    id: str
    title: str
    text: str
    deck_file: Path | None = None  # beside which its images are


def lessons_of(header: Fields, deck_file: Path | None = None) -> dict[str, Lesson]:
    """Return the lessons in a deck's header, by id."""
    lessons = {}
    for written in header.get("lessons") or ():
        if written.get("id") and written.get("text"):
            name = written["id"].strip()
            lessons[name] = Lesson(
                id=name, title=written.get("title") or name, text=written["text"], deck_file=deck_file
            )
    return lessons


def tags_of(card: Fields, deck_tags: Iterable[str]) -> list[str]:
    """Return a card's own tags and then its deck's, each once."""
    return list(dict.fromkeys([*card.get("tags", ()), *deck_tags]))


def fingerprint(text: str) -> int:
    """Return a hash that is the same on every computer and fits SQLite's integers."""
    return int.from_bytes(blake2b(text.encode(errors="surrogatepass"), digest_size=8).digest(), signed=True)


def as_texts(value: Any) -> Any:
    """Return a card's fields as a deck's reader gets them, with flags and numbers as text."""
    if isinstance(value, Mapping):
        return {key: as_texts(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return list(map(as_texts, value))
    return str(value).lower() if isinstance(value, bool) else str(value)
