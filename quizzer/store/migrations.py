"""The store's format version, and the steps up to it."""

import json
import sqlite3
from collections.abc import Callable, Sequence
from typing import Any

from quizzer.store.notes import ANKI_NOTES


def _to_format_2(connection: sqlite3.Connection) -> None:
    connection.execute("ALTER TABLE item ADD COLUMN changed BOOLEAN DEFAULT '0' NOT NULL")
    # A stamp that no file has makes a deck be read again: these may be second copies, or not decks at all.
    connection.execute(
        """UPDATE deck SET stamp = 'unread' WHERE stamp != '' AND (problems != '[]' OR declared AND EXISTS (
            SELECT 1 FROM deck AS other WHERE other.declared AND other.own_name = deck.own_name AND other.id < deck.id
        ))"""
    )
    _remember_cloze_numbers(connection)


def _remember_cloze_numbers(connection: sqlite3.Connection) -> None:
    """Record each cloze as it would have been exported to Anki, where its deletions must keep their numbers.

    Format 1 kept no record of exports. A cloze whose deletions are numbered in the deck needs none.
    """
    rows = connection.execute(
        """SELECT card.id, item.key, item.name FROM card
        JOIN card_text USING (id) JOIN item ON item.card = card.id
        WHERE kind = 'cloze' AND item.deck IS NOT NULL AND fields NOT GLOB '*{{c[0-9]*' ORDER BY card.id, rank"""
    )
    guids: dict[int, str] = {}
    notes: dict[str, dict[str, Any]] = {}
    for card, key, name in rows:
        guid = guids.setdefault(card, f"q{key:x}")
        note = notes.setdefault(guid, {"digest": 0, "modified": 0, "keys": {}})
        note["keys"][int(name[1:]) - 1] = key
    if notes:
        connection.execute("REPLACE INTO note VALUES (?, ?)", [ANKI_NOTES, json.dumps(notes)])


STEPS: Sequence[Callable[[sqlite3.Connection], None]] = (_to_format_2,)
"""The first takes format 1 to format 2, and so on. A new store is made in the latest format directly."""


def latest_format() -> int:
    return 1 + len(STEPS)


def format_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: sqlite3.Connection) -> None:
    """Call inside a transaction: the version rolls back with the tables."""
    found = format_of(connection)
    if not found:
        _create(connection)
    for step in STEPS[found - 1 :] if found else ():
        step(connection)
    connection.execute(f"PRAGMA user_version = {latest_format()}")


def _create(connection: sqlite3.Connection) -> None:
    from sqlalchemy.dialects import sqlite
    from sqlalchemy.schema import CreateIndex, CreateTable

    from quizzer.store.tables import NoteRow

    for table in NoteRow.metadata.sorted_tables:
        connection.execute(str(CreateTable(table).compile(dialect=sqlite.dialect())))
        for index in sorted(table.indexes, key=lambda index: str(index.name)):
            connection.execute(str(CreateIndex(index).compile(dialect=sqlite.dialect())))
