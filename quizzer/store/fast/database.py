"""The connection, and the one gate that every change passes."""

import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from itertools import chain, islice
from pathlib import Path
from typing import Any

from quizzer.model.errors import StoreError
from quizzer.store.fast import integrity, write_lock
from quizzer.store.fast.errors import (
    BusyStoreError,
    DamagedStoreError,
    UnwritableStoreError,
    damage_shown_by,
    store_error,
)
from quizzer.store.fast.migrations import latest_format, migrate
from quizzer.store.fast.sql import ROWS_AT_ONCE, with_many_rows

_STEPS_BETWEEN_CHECKS = 20_000  # of SQLite's virtual machine, which take about a millisecond

Parameters = Sequence[Any] | Mapping[str, Any]


class Database:
    """An open store. Its `rows`, `iter_rows`, `value`, `many` and `insert` take SQL, and are for this folder alone."""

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
            write_lock.wait_for(self, "PRAGMA journal_mode = WAL")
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
            write_lock.begin(self, may_be_stale=may_be_stale)
            yield
            with self.explaining_errors():
                self._connection.commit()
            write_lock.note_commit(self)
        finally:
            self._connection.rollback()

    def change_mark(self) -> tuple[int, int]:
        """Return a value that differs once this connection or any other has changed the store."""
        return self._connection.total_changes, self.value("PRAGMA data_version")

    def stop_when(self, is_unwanted: Callable[[], bool]) -> None:
        """Make a statement that is under way raise StoreError soon after its results become unwanted."""
        self._connection.set_progress_handler(is_unwanted, _STEPS_BETWEEN_CHECKS)

    def is_free(self) -> bool:
        """Return whether a write could start now, without waiting for another process."""
        try:
            write_lock.when_free(self, "BEGIN IMMEDIATE", 0)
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

    def insert(self, template: str, rows: Iterable[Sequence[Any]]) -> None:
        """Run a statement that has {rows} in place of its VALUES."""
        remaining = iter(rows)
        while some := list(islice(remaining, ROWS_AT_ONCE)):
            for sql, values in with_many_rows(template, list(chain.from_iterable(some)), len(some[0])):
                self.rows(sql, values)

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
        return sqlite3.connect(self.path, timeout=write_lock.BUSY_SECONDS, isolation_level=None)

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


class _LentConnection:
    """A connection whose borrower can run statements, but cannot end the lender's transaction or close it."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self.cursor = connection.cursor

    def _ignore(self, *arguments: object, **options: object) -> None:
        pass

    commit = rollback = close = create_function = _ignore
