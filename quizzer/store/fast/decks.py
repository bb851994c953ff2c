"""The decks that the store has seen."""

import json
from collections.abc import Iterable, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from quizzer.model.cards import Fields
from quizzer.model.errors import Diagnostic
from quizzer.store.fast.database import Database
from quizzer.store.fast.sql import placeholders
from quizzer.store.status import Status
from quizzer.text.typed import folded

# Codes of the problems that keep a file that can be read from being indexed.
SECOND_COPY = "second-copy"
NOT_A_DECK = "not-a-deck"


class StoredDeck(NamedTuple):
    """A deck file as it was when it was last read. `tables.DeckRow` explains the fields."""

    id: int
    location: str | None
    own_name: str
    declared: bool = False
    title: str = ""
    stamp: str = ""
    failed: bool = False
    problems: str = "[]"

    @property
    def folder(self) -> PurePosixPath:
        """The folder of its location."""
        return PurePosixPath(str(self.location).replace(":", "/", 1)).parent

    def problem_list(self) -> list[Diagnostic]:
        """Return the errors and warnings from reading the file."""
        return [Diagnostic(*problem) for problem in json.loads(self.problems)]

    def failed_as(self, code: str) -> bool:
        """Return whether the deck was refused for the reason that has this code."""
        return bool(self.failed) and any(problem.code == code for problem in self.problem_list())

    def with_problems(self, problems: Sequence[Diagnostic]) -> "StoredDeck":
        """Return a copy that has these errors and warnings."""
        return self._replace(problems=json.dumps(problems))


def stored_decks(db: Database) -> list[StoredDeck]:
    """Return every deck that the store has seen, including those whose files are gone."""
    return list(map(StoredDeck._make, db.rows(f"SELECT {', '.join(StoredDeck._fields)} FROM deck")))


def deck_referred_to(name: str, source: StoredDeck, decks: Iterable[StoredDeck]) -> StoredDeck | None:
    """Return the other deck that `source` means by an id, which may follow a folder. One in its own folder wins."""

    def is_called(deck: StoredDeck) -> bool:
        own_name = folded(deck.own_name)
        return name.endswith(own_name) and name in (own_name, f"{folded(deck.folder.name)}/{own_name}")

    def preference(deck: StoredDeck) -> tuple[bool, bool, str]:
        return deck.failed, deck.folder != source.folder, str(deck.location)

    name = folded(name)
    return min((deck for deck in decks if deck.id != source.id and is_called(deck)), key=preference, default=None)


def save_deck(db: Database, deck: StoredDeck, header: Fields | None = None) -> int:
    """Save a deck and return its id, which is new if the deck's is 0. Without a header, the stored one is kept."""
    written = json.dumps(header_of(db, deck.id) if header is None else header)
    sql = f"REPLACE INTO deck ({', '.join(StoredDeck._fields)}, header) VALUES ({placeholders(deck)}, ?)"
    db.rows(sql, [*(deck._asdict() | {"id": deck.id or None}).values(), written])
    return int(db.value("SELECT last_insert_rowid()"))


def header_of(db: Database, deck: int) -> Fields:
    """Return the fields that a deck has besides its cards."""
    header: Fields = json.loads(db.value("SELECT header FROM deck WHERE id = ?", [deck]) or "{}")
    return header


def card_counts(db: Database) -> dict[int, int]:
    """Count each deck's cards in study."""
    return dict(
        db.rows(f"SELECT id, (SELECT count(*) FROM card WHERE deck = deck.id AND status = {Status.LIVE}) FROM deck")
    )
