"""The store's format version, and the steps up to it."""

import sqlite3
from collections.abc import Callable, Sequence

STEPS: Sequence[Callable[[sqlite3.Connection], None]] = ()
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
