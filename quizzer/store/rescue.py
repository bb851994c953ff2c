"""Filling a store from another: a backup, or what is left of a damaged one."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from quizzer.model.errors import StoreError
from quizzer.model.progress import Action, LogEntry
from quizzer.store.database import DamagedStoreError, Database
from quizzer.store.entry_validation import sound_entry
from quizzer.store.fast import log

_BATCH = 32  # about a page of entries, which is what damage takes at a time
_LONGEST_GAP = 20_000  # entries
_PAGE_COUNT, _SCHEMA_FORMAT = slice(28, 32), slice(44, 48)  # in the file's header


@contextmanager
def attached(db: Database, other: Path) -> Iterator[None]:
    db.rows("ATTACH ? AS other", [str(other)])
    try:
        yield
    finally:
        db.rows("DETACH other")


def take_contents(db: Database) -> None:
    """Replaces every row with those of the attached store, which is of the same format. Use inside a transaction.

    Unlike a swap of files, this is safe while other terminals have the store open.
    """
    for (table,) in db.rows("SELECT name FROM main.sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"):
        columns = ", ".join(f'"{name}"' for (name,) in db.rows("SELECT name FROM pragma_table_info(?)", [table]))
        db.rows(f'DELETE FROM main."{table}"')
        db.rows(f'INSERT INTO main."{table}" ({columns}) SELECT {columns} FROM other."{table}"')


def salvage(path: Path, successor: Database, notes: Sequence[str]) -> tuple[list[LogEntry], dict[str, Any]]:
    """The entries that a damaged store has and its successor lacks, and the named notes. It may alter the file."""
    entries, found = [], {}
    with suppress(StoreError, ValueError), closing(_opened(path, successor)) as damaged:
        entries = list(_readable_entries(damaged, {uid for (uid,) in successor.iter_rows("SELECT uid FROM entry")}))
        found = {name: value for name in notes if (value := damaged.note(name))}
    return entries, found


def answers_in(db: Database) -> int:
    return int(
        db.value(f"SELECT count(*) FROM entry WHERE action IN ({Action.REVIEW}, {Action.PRACTICE}) AND NOT undone")
    )


def _rows(db: Database, first: int, last: int) -> list[tuple[object, ...]]:
    try:
        return log.arrived_between(db, first, last)
    except DamagedStoreError:
        middle = (first + last) // 2
        return [] if first == last else _rows(db, first, middle) + _rows(db, middle + 1, last)


def _opened(path: Path, successor: Database) -> Database:
    """Nothing can be read if the list of tables is lost, or the file is cut short. It then gets a new first page."""
    with suppress(DamagedStoreError):
        return Database(path, upgrade=False)
    with closing(Database(path.with_suffix(".donor"), upgrade=False)) as donor:
        donor.rows("PRAGMA writable_schema = ON")
        tables = successor.rows("SELECT * FROM sqlite_master WHERE name IN ('entry', 'note')")
        donor.many("INSERT INTO sqlite_master VALUES (?, ?, ?, ?, ?)", tables)
    first_page = bytearray(donor.path.read_bytes())
    first_page[_PAGE_COUNT] = bytes(4)  # SQLite then goes by the size of the file
    first_page[_SCHEMA_FORMAT] = (4).to_bytes(4)  # which only CREATE would have set
    with path.open("r+b") as file:
        file.write(first_page)
    return Database(path, upgrade=False)


def _readable_entries(db: Database, known: set[int]) -> Iterator[LogEntry]:
    """Steps over the pages that cannot be read, until it has found nothing for a long while."""
    first = found_at = 1
    while first < max(found_at, len(known)) + _LONGEST_GAP:
        for row in _rows(db, first, first + _BATCH - 1):
            found_at = first
            with suppress(ValueError):
                if row[1] not in known:
                    yield sound_entry(row)
        first += _BATCH
