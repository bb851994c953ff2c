"""The store's format version, and the steps up to it."""

import sqlite3
from collections.abc import Callable, Sequence


def _to_format_2(connection: sqlite3.Connection) -> None:
    connection.execute("ALTER TABLE item ADD COLUMN changed BOOLEAN DEFAULT '0' NOT NULL")
    # A stamp that no file has makes a deck be read again: these may be second copies, or not decks at all.
    connection.execute(
        """UPDATE deck SET stamp = 'unread' WHERE stamp != '' AND (problems != '[]' OR declared AND EXISTS (
            SELECT 1 FROM deck AS other WHERE other.declared AND other.own_name = deck.own_name AND other.id < deck.id
        ))"""
    )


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
