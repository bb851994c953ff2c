"""What can go wrong with the store's file, in words that tell the user what to do."""

import os
import sqlite3
from pathlib import Path

from quizzer.model.errors import QuizzerError, StoreError

MISSING = "it is missing"
GARBLED = "some of its text is garbled"

_OLDEST_SQLITE = (3, 34)  # so no RETURNING, DROP COLUMN or ->>, and every upsert names its conflict target
_SIGNS_OF_DAMAGE = ("no such table", "unsupported file format")


class DamagedStoreError(StoreError):
    """The file is not a valid store."""

    def __init__(self, path: Path, fault: str, remedy: str) -> None:
        state = "is missing." if fault == MISSING else f"is damaged ({fault}). It was left as it is."
        super().__init__(f"The progress store {path} {state}\n{remedy}".strip())
        self.fault = fault


class BusyStoreError(StoreError):
    """Another process held the write lock for longer than this one would wait."""


class UnwritableStoreError(StoreError):
    """The disk is full, or the store is read-only."""


def require_sqlite() -> None:
    """Raise QuizzerError if Python's SQLite is too old to run the store's queries."""
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        needed = ".".join(map(str, _OLDEST_SQLITE))
        raise QuizzerError(
            f"quizzer needs SQLite {needed} or later, and this Python has {sqlite3.sqlite_version}. "
            "Install quizzer with a newer build of Python."
        )


def damage_shown_by(error: BaseException) -> str | None:
    """Return what is wrong with the file, if the error shows that it is damaged."""
    if isinstance(error, UnicodeDecodeError) or str(error).startswith("Could not decode"):
        return GARBLED
    if _code_of(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or str(error).startswith(_SIGNS_OF_DAMAGE):
        return str(error)
    return None


def store_error(error: BaseException, path: Path, folder: Path) -> StoreError:
    """Return the error to show for a failure other than damage. `folder` is the one that was being written to."""
    code = _code_of(error)
    if code == sqlite3.SQLITE_BUSY:
        return BusyStoreError(f"Another program is still writing to {path}. Try again when it has finished.")
    if code == sqlite3.SQLITE_FULL:
        cause = "the disk is full. Free some space"
    elif isinstance(error, FileExistsError | NotADirectoryError):
        cause = "that is not a folder. Set QUIZZER_HOME to one"
    elif os.access(folder, os.W_OK) and path.exists() and not os.access(path, os.W_OK):
        cause = f"{path.name} cannot be written to. Make it writable"
    elif code == sqlite3.SQLITE_READONLY or isinstance(error, PermissionError) or not os.access(folder, os.W_OK):
        cause = "the folder cannot be written to. Make it writable, or set QUIZZER_HOME to one that is"
    elif code == sqlite3.SQLITE_IOERR:
        cause = "the disk refused a write or a read. It may be full"
    else:
        return StoreError(f"Progress could not be read or saved in {path}: {error}")
    return UnwritableStoreError(f"Progress cannot be saved in {folder}: {cause}. What was saved before is safe.")


def _code_of(error: BaseException) -> int:
    """Return SQLite's primary result code, which is the low byte of the extended one."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
