"""Taking the store's write lock while another process may hold it."""

import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from quizzer.store.fast.errors import BusyStoreError

if TYPE_CHECKING:
    from quizzer.store.fast.database import Database

WAITING_MESSAGE = "Waiting for another quizzer, such as an import, to finish saving. Ctrl-C quits."

BUSY_SECONDS = 600
_HURRIED_SECONDS = 0.3
_SILENT_SECONDS = 1.0
_ATTEMPT_SECONDS = 0.05


class _WouldWaitError(Exception):
    """Unwinds an `attempt`. It is no QuizzerError, so that nothing on the way reports it as a failure."""


class _Attempt(threading.local):
    """The state of this thread's `attempt`."""

    patience: float | None = None  # in seconds; None outside an attempt
    written: frozenset[Path] = frozenset()  # the stores that it has changed


_attempt = _Attempt()


def attempt(action: Callable[[], object], patience: float = 0.1) -> bool:
    """Run an action, but stop it at its first write and return False if another process holds the write lock.

    A stopped action has saved nothing, so it can be run again once `Database.is_free`. To keep that true, an action
    that has already saved something waits for its later writes.
    """
    outer_patience, outer_written = _attempt.patience, _attempt.written
    _attempt.patience, _attempt.written = patience, frozenset()
    try:
        action()
    except _WouldWaitError:
        return False
    finally:
        _attempt.patience = outer_patience
        _attempt.written |= outer_written
    return True


def note_commit(db: "Database") -> None:
    """Note that the current `attempt` has saved something, and so must wait for its later writes."""
    _attempt.written |= {db.path}


def begin(db: "Database", *, may_be_stale: bool) -> None:
    """Start a transaction that holds the write lock, waiting for as long as the caller can."""
    if may_be_stale:
        when_free(db, "BEGIN IMMEDIATE", _HURRIED_SECONDS)
    elif _attempt.patience is None or db.path in _attempt.written:
        wait_for(db, "BEGIN IMMEDIATE")
    else:
        try:
            when_free(db, "BEGIN IMMEDIATE", _attempt.patience)
        except BusyStoreError:
            raise _WouldWaitError from None


def wait_for(db: "Database", sql: str) -> None:
    """Run a statement that needs the write lock, and log a warning if the wait is long enough to notice."""
    try:
        when_free(db, sql, min(_SILENT_SECONDS, BUSY_SECONDS))
    except BusyStoreError:
        import logging

        logging.getLogger(__name__).warning(WAITING_MESSAGE)  # goes to standard error, unless a handler is set
        when_free(db, sql, BUSY_SECONDS)


def when_free(db: "Database", sql: str, patience: float) -> None:
    """Run a statement that needs the write lock, trying again for `patience` seconds.

    SQLite's own wait cannot be stopped with Ctrl-C, and is skipped when the journal mode is changed.
    """
    deadline = time.monotonic() + patience
    db.rows(f"PRAGMA busy_timeout = {min(_ATTEMPT_SECONDS, patience) * 1000:.0f}")
    try:
        while True:
            try:
                db.rows(sql)
                return
            except BusyStoreError:
                if time.monotonic() >= deadline:
                    raise
                time.sleep(0.002)
    finally:
        db.rows(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000}")
