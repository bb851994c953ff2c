"""What this computer remembers for itself, and reads at every launch."""

import json
from collections.abc import Iterable
from typing import Any, NamedTuple, TypedDict, Unpack

from quizzer.store.fast.database import Database
from quizzer.store.fast.sql import placeholders


class LocalState(NamedTuple):
    """The single values that this computer remembers."""

    sync_folder: str | None = None
    followed_parameters: str | None = ""  # those that the memory states agree with; None in the middle of a change
    backup_day: int = 0  # the study day of the latest daily backup
    backup_entry: int = 0  # the id of the last log entry in that backup
    reviews_at_last_fit: int = 0


class _StateChanges(TypedDict, total=False):
    sync_folder: str | None
    followed_parameters: str | None
    backup_day: int
    backup_entry: int
    reviews_at_last_fit: int


class StagedFile(NamedTuple):
    """A file that a committed transaction has yet to move into place."""

    target: str
    state: str  # the time and size of what was at the target when the file was staged


_COLUMNS = ", ".join(LocalState._fields)


def read_state(db: Database) -> LocalState:
    """Return the single values."""
    rows = db.rows(f"SELECT {_COLUMNS} FROM local_state")
    return LocalState._make(rows[0]) if rows else LocalState()


def update_state(db: Database, **changes: Unpack[_StateChanges]) -> None:
    """Change some of the single values."""
    with db.writing():
        state = read_state(db)._replace(**changes)
        db.rows(f"REPLACE INTO local_state (id, {_COLUMNS}) VALUES (1, {placeholders(state)})", state)


def sources(db: Database) -> list[str]:
    """Return the locations of the files and folders that are studied, besides the home's own decks.

    The store may be of any format, since commands such as `lint` look without upgrading it.
    """
    if db.format < 2:
        return list(_format_1_note(db, "sources") or [])
    return [location for (location,) in db.rows("SELECT location FROM source ORDER BY position")]


def save_sources(db: Database, locations: Iterable[str]) -> None:
    """Replace the list of sources, keeping the first of any that are repeated."""
    with db.writing():
        db.rows("DELETE FROM source")
        db.many("INSERT INTO source (position, location) VALUES (?, ?)", enumerate(dict.fromkeys(locations)))


def sync_folder(db: Database) -> str | None:
    """Return the sync folder, if one is set. The store may be of any format, since a damaged one is not upgraded."""
    if db.format < 2:
        return _format_1_note(db, "sync folder") or None
    return read_state(db).sync_folder


def staged_files(db: Database) -> list[StagedFile]:
    """Return the files that are waiting to be moved into place, in the order in which they were staged."""
    return list(map(StagedFile._make, db.rows("SELECT target, state FROM staged_file ORDER BY position")))


def save_staged_files(db: Database, files: Iterable[StagedFile]) -> None:
    """Replace the list of files that are waiting to be moved into place."""
    rows = ((position, file.target, file.state) for position, file in enumerate(files))
    with db.writing():
        db.rows("DELETE FROM staged_file")
        db.many("INSERT INTO staged_file (position, target, state) VALUES (?, ?, ?)", rows)


def _format_1_note(db: Database, name: str) -> Any:
    value = db.value("SELECT value FROM note WHERE name = ?", [name]) if db.format else None
    return None if value is None else json.loads(value)
