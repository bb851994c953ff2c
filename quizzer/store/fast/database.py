"""The connection, and the one gate that every change passes."""

import json
import os
import sqlite3
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from quizzer.model.errors import StoreError
from quizzer.store.fast import integrity
from quizzer.store.fast.errors import (
    BusyStoreError,
    DamagedStoreError,
    UnwritableStoreError,
    damage_shown_by,
    store_error,
)
from quizzer.store.fast.migrations import latest_format, migrate

Parameters = Sequence[Any] | Mapping[str, Any]

WAITING_MESSAGE = "Waiting for another quizzer, such as an import, to finish saving. Ctrl-C quits."

_BUSY_SECONDS = 600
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


def in_json_list(parameter: str = "?") -> str:
    """Return SQL for membership of a list of any length, which is bound through `to_json_list`."""
    return f"IN (SELECT value FROM json_each({parameter}))"


def to_json_list(values: Iterable[Any]) -> str:
    """Return values as the one parameter that `in_json_list` takes."""
    return json.dumps(list(values))


def placeholders(columns: Iterable[object]) -> str:
    """Return SQL with a question mark for each column."""
    return ", ".join("?" for _ in columns)


class Database:
    """An open store. Its `rows`, `iter_rows`, `value` and `many` take SQL, and are for this folder alone."""

    def __init__(self, path: Path, *, upgrade: bool = True, remedy: Callable[[], str] = str) -> None:
        """Open the store, making or upgrading it unless `upgrade` is false, in which case nothing is written.

        `remedy` returns the advice to give if the store turns out to be damaged.
        """
        self.path, self._remedy = path, remedy
        self._frozen: StoreError | None = None  # why it could only be opened for reading
        with self.explaining_errors():
            path.parent.mkdir(parents=True, exist_ok=True)
            self._connection = self._connect()
        try:
            self._freeze_if_refused()
            if self.is_behind() and upgrade:
                self.upgrade()
            self.rows("PRAGMA synchronous = FULL")
            self.rows("PRAGMA checkpoint_fullfsync = ON")  # or a power cut could damage it on macOS
            self.rows("PRAGMA cache_size = -32000")
            self.rows("PRAGMA journal_size_limit = 16000000")
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        """Close the connection. Closing it again does nothing."""
        self._connection.close()

    def require_writable(self) -> None:
        """Raise UnwritableStoreError now, before any work is done, if nothing could be saved."""
        if self._frozen:
            raise self._frozen
        if not os.access(self.path, os.W_OK):
            raise self.explain(PermissionError())

    @property
    def format(self) -> int:
        """The store's format version, which is 0 while it has no tables."""
        return int(self.value("PRAGMA user_version"))

    def is_behind(self) -> bool:
        """Return whether the store is new or of an older format. Raise StoreError if it is of a newer one."""
        if (found := self.format) > latest_format():
            raise StoreError(
                f"{self.path} was written by a newer quizzer (format {found}), and was left as it is. "
                "Upgrade quizzer to open it."
            )
        return found < latest_format()

    def upgrade(self) -> None:
        """Bring the store to the latest format in one transaction."""
        if self.value("SELECT user_version < 1 AND EXISTS (SELECT 1 FROM sqlite_master) FROM pragma_user_version"):
            raise self.damaged("it is a database, but not quizzer's")
        if not self._connection.in_transaction:
            self._wait_for("PRAGMA journal_mode = WAL")
        with self.writing():
            if self.is_behind():  # another process may have got there first
                migrate(self)

    @contextmanager
    def writing(self, *, may_be_stale: bool = False) -> Iterator[None]:
        """Open a transaction that holds the write lock from its start. A nested one joins the outermost.

        With `may_be_stale`, for work that can be skipped, raise BusyStoreError rather than wait long for the lock.
        """
        if self._connection.in_transaction:
            yield
            return
        if self._frozen:
            raise self._frozen
        try:
            self._begin(may_be_stale=may_be_stale)
            yield
            with self.explaining_errors():
                self._connection.commit()
            _attempt.written |= {self.path}
        finally:
            self._connection.rollback()

    def is_free(self) -> bool:
        """Return whether a write could start now, without waiting for another process."""
        try:
            self._when_free("BEGIN IMMEDIATE", 0)
        except BusyStoreError:
            return False
        except StoreError:
            return True  # the write itself will report it
        self._connection.rollback()
        return True

    @contextmanager
    def reading(self) -> Iterator[None]:
        """See the store as it is at one moment, without holding up other processes. Nothing may be written inside."""
        if self._connection.in_transaction:
            yield
            return
        self.rows("BEGIN")
        try:
            yield
        finally:
            self._connection.rollback()

    def rows(self, sql: str, parameters: Parameters = ()) -> list[Any]:
        """Run a statement, and return its rows."""
        try:
            return self._connection.execute(sql, parameters).fetchall()
        except (sqlite3.Error, UnicodeDecodeError) as error:  # SQLite's message can quote damaged bytes
            raise self.explain(error) from error

    def iter_rows(self, sql: str, parameters: Parameters = ()) -> Iterator[Any]:
        """Yield the rows of a query whose results are too many to hold, or are seldom read to the end."""
        with self.explaining_errors():
            # `yield from` would close the cursor when abandoned, which fails if the connection has closed first.
            for row in self._connection.execute(sql, parameters):  # noqa: UP028
                yield row

    def value(self, sql: str, parameters: Parameters = ()) -> Any:
        """Return the first column of a query's first row, or None if it has no rows."""
        rows = self.rows(sql, parameters)
        return rows[0][0] if rows else None

    def many(self, sql: str, rows: Iterable[Parameters]) -> None:
        """Run a statement once for each row of parameters."""
        with self.explaining_errors():
            self._connection.executemany(sql, rows)

    def lend_connection(self) -> "_LentConnection":
        """Return the connection for SQLModel to run its statements on."""
        return _LentConnection(self._connection)

    @contextmanager
    def copy(self, parent: Path | None = None) -> Iterator["Database"]:
        """Open a private copy of what is committed, in a temporary folder, without holding up other processes."""
        from tempfile import TemporaryDirectory

        with TemporaryDirectory(".part", ".quizzer-", parent) as folder:
            path = Path(folder, self.path.name)
            with (
                self.explaining_errors(Path(folder).parent),
                closing(self._connect()) as source,
                closing(sqlite3.connect(path)) as target,
            ):
                target.execute("PRAGMA synchronous = OFF")
                source.backup(target)
            with closing(Database(path, upgrade=False)) as private:
                private.rows("PRAGMA synchronous = OFF")
                try:
                    yield private
                except DamagedStoreError as error:
                    raise self.damaged(error.fault) from error

    def verify(self, *, thorough: bool = False) -> None:
        """Raise DamagedStoreError if the file is damaged. See `integrity.verify`."""
        integrity.verify(self, thorough=thorough)

    def damaged(self, fault: str) -> DamagedStoreError:
        """Return the error that reports this damage, with what to do about it."""
        return DamagedStoreError(self.path, fault, self._remedy())

    @contextmanager
    def explaining_errors(self, folder: Path | None = None) -> Iterator[None]:
        """Turn the errors of SQLite and of the file system into StoreError, as `explain` does."""
        try:
            yield
        except (sqlite3.Error, UnicodeDecodeError, OSError) as error:
            raise self.explain(error, folder) from error

    def explain(self, error: BaseException, folder: Path | None = None) -> StoreError:
        """Return the error to show for a failure. `folder` is the one being written to, if not the store's."""
        if fault := damage_shown_by(error):
            return self.damaged(fault)
        return store_error(error, self.path, folder or self.path.parent)

    def _connect(self) -> sqlite3.Connection:
        if self._frozen:
            return sqlite3.connect(f"{self.path.absolute().as_uri()}?immutable=1", isolation_level=None, uri=True)
        return sqlite3.connect(self.path, timeout=_BUSY_SECONDS, isolation_level=None)

    def _freeze_if_refused(self) -> None:
        """Open the store as a file that cannot change, if the disk is full or read-only.

        Even to read, SQLite makes files beside the store, and progress must still be able to leave such a disk.
        """
        try:
            self.rows("PRAGMA user_version")
        except UnwritableStoreError as error:
            journal = Path(f"{self.path}-wal")
            if journal.exists() and journal.stat().st_size:  # its answers would be left out
                raise
            self.close()
            self._frozen = error
            with self.explaining_errors():
                self._connection = self._connect()

    def _begin(self, *, may_be_stale: bool) -> None:
        if may_be_stale:
            self._when_free("BEGIN IMMEDIATE", _HURRIED_SECONDS)
        elif _attempt.patience is None or self.path in _attempt.written:
            self._wait_for("BEGIN IMMEDIATE")
        else:
            try:
                self._when_free("BEGIN IMMEDIATE", _attempt.patience)
            except BusyStoreError:
                raise _WouldWaitError from None

    def _wait_for(self, sql: str) -> None:
        """Run a statement that needs the write lock, and log a warning if the wait is long enough to notice."""
        try:
            self._when_free(sql, min(_SILENT_SECONDS, _BUSY_SECONDS))
        except BusyStoreError:
            import logging

            logging.getLogger(__name__).warning(WAITING_MESSAGE)  # goes to standard error, unless a handler is set
            self._when_free(sql, _BUSY_SECONDS)

    def _when_free(self, sql: str, patience: float) -> None:
        """Run a statement that needs the write lock, trying again for `patience` seconds.

        SQLite's own wait cannot be stopped with Ctrl-C, and is skipped when the journal mode is changed.
        """
        deadline = time.monotonic() + patience
        self.rows(f"PRAGMA busy_timeout = {min(_ATTEMPT_SECONDS, patience) * 1000:.0f}")
        try:
            while True:
                try:
                    self.rows(sql)
                    return
                except BusyStoreError:
                    if time.monotonic() >= deadline:
                        raise
                    time.sleep(0.002)
        finally:
            self.rows(f"PRAGMA busy_timeout = {_BUSY_SECONDS * 1000}")


class _LentConnection:
    """A connection whose borrower can run statements, but cannot end the lender's transaction or close it."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self.cursor = connection.cursor

    def _ignore(self, *arguments: object, **options: object) -> None:
        pass

    commit = rollback = close = create_function = _ignore
