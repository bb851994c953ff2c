"""Filling a store from another: a backup, or what is left of a damaged one."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from quizzer.model.errors import StoreError
from quizzer.model.progress import Action, LogEntry
from quizzer.store.entry_validation import sound_entry
from quizzer.store.fast import local_state, log
from quizzer.store.fast.bulk_log import logged_uids
from quizzer.store.fast.database import Database
from quizzer.store.fast.errors import DamagedStoreError

_BATCH = 32  # about a page of entries, which is what damage takes at a time
_LONGEST_GAP = 20_000  # entries
_PAGE_COUNT, _SCHEMA_FORMAT = slice(28, 32), slice(44, 48)  # in the file's header


@contextmanager
def attached(db: Database, other: Path) -> Iterator[None]:
    """Attach another store, for `take_contents` to read."""
    db.rows("ATTACH ? AS other", [str(other)])
    try:
        yield
    finally:
        db.rows("DETACH other")


def take_contents(db: Database) -> None:
    """Replace every row with those of the attached store, which is of the same format. Use inside a transaction.

    Unlike a swap of files, this is safe while other terminals have the store open.
    """
    for (table,) in db.rows("SELECT name FROM main.sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"):
        columns = ", ".join(f'"{name}"' for (name,) in db.rows("SELECT name FROM pragma_table_info(?)", [table]))
        db.rows(f'DELETE FROM main."{table}"')
        db.rows(f'INSERT INTO main."{table}" ({columns}) SELECT {columns} FROM other."{table}"')


@dataclass(frozen=True, kw_only=True)
class Salvaged:
    """What could still be read from a damaged store."""

    entries: list[LogEntry]  # those that its successor lacks
    sources: list[str]
    sync_folder: str | None


def salvage(path: Path, successor: Database) -> Salvaged:
    """Read what is left of the damaged store at `path`, which this may alter."""
    entries: list[LogEntry] = []
    sources: list[str] = []
    folder = None
    with suppress(StoreError, ValueError), closing(_opened(path, successor)) as damaged:
        entries = list(_readable_entries(damaged, logged_uids(successor)))
        sources = [location for location in local_state.sources(damaged) if _is_path(location, "bundled:")]
        folder = local_state.sync_folder(damaged)
    return Salvaged(entries=entries, sources=sources, sync_folder=folder if _is_path(folder) else None)


def _is_path(value: object, *prefixes: str) -> bool:
    """Return whether a value could be a stored path. Under a borrowed schema, it may be from another table."""
    return isinstance(value, str) and (os.path.isabs(value) or value.startswith(prefixes))


def answers_in(db: Database) -> int:
    """Count the answers in the log that were not undone."""
    return int(
        db.value(f"SELECT count(*) FROM entry WHERE action IN ({Action.REVIEW}, {Action.PRACTICE}) AND NOT undone")
    )


def _rows(db: Database, first: int, last: int) -> list[tuple[object, ...]]:
    """Return the readable entries in a range of ids, halving the range wherever it meets damage."""
    try:
        return log.arrived_between(db, first, last)
    except DamagedStoreError:
        middle = (first + last) // 2
        return [] if first == last else _rows(db, first, middle) + _rows(db, middle + 1, last)


def _opened(path: Path, successor: Database) -> Database:
    """Open a damaged store. If its list of tables is lost, or the file is cut short, give it a new first page."""
    with suppress(DamagedStoreError):
        return Database(path, upgrade=False)
    with closing(Database(path.with_suffix(".donor"), upgrade=False)) as donor:
        donor.rows(f"PRAGMA user_version = {successor.format}")
        donor.rows("PRAGMA writable_schema = ON")
        tables = successor.rows("SELECT * FROM sqlite_master WHERE name IN ('entry', 'source', 'local_state')")
        donor.many("INSERT INTO sqlite_master VALUES (?, ?, ?, ?, ?)", tables)
    first_page = bytearray(donor.path.read_bytes())
    first_page[_PAGE_COUNT] = bytes(4)  # SQLite then goes by the size of the file
    first_page[_SCHEMA_FORMAT] = (4).to_bytes(4)  # which only CREATE would have set
    with path.open("r+b") as file:
        file.write(first_page)
    return Database(path, upgrade=False)


def _readable_entries(db: Database, known: set[int]) -> Iterator[LogEntry]:
    """Yield the entries that are not known, skipping unreadable pages until nothing is found for a long while."""
    first = found_at = 1
    while first < max(found_at, len(known)) + _LONGEST_GAP:
        for row in _rows(db, first, first + _BATCH - 1):
            found_at = first
            with suppress(ValueError):
                if LogEntry._make(row).uid not in known:
                    yield sound_entry(row)
        first += _BATCH
