"""The connection, and the one gate that every change passes."""

import json
import math
import os
import sqlite3
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from quizzer.model.errors import StoreError
from quizzer.store.migrations import format_of, latest_format, migrate

Parameters = Sequence[Any] | Mapping[str, Any]

MISSING = "it is missing"
WAITING_MESSAGE = "Waiting for another quizzer, such as an import, to finish saving. Ctrl-C quits."

_BUSY_SECONDS = 600
_HURRIED_SECONDS = 0.3
_SILENT_SECONDS = 1.0
_ATTEMPT_SECONDS = 0.05
_SIGNS_OF_DAMAGE = ("no such table", "unsupported file format")
_GARBLED = "some of its text is garbled"
_JSON_COLUMNS = ("data", "fields", "header", "problems", "value")


class DamagedStoreError(StoreError):
    """The file is not a sound store."""

    def __init__(self, path: Path, fault: str, remedy: str) -> None:
        state = "is missing." if fault == MISSING else f"is damaged ({fault}). It was left as it is."
        super().__init__(f"The progress store {path} {state}\n{remedy}".strip())
        self.fault = fault


class BusyStoreError(StoreError):
    """Another process held the write lock for longer than this one would wait."""


class UnwritableStoreError(StoreError):
    """The disk is full, or the store is read-only."""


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
    """SQL for membership of a list of any length, which is passed through `to_json_list`."""
    return f"IN (SELECT value FROM json_each({parameter}))"


def to_json_list(values: Iterable[Any]) -> str:
    return json.dumps(list(values))


class Database:
    def __init__(self, path: Path, *, upgrade: bool = True, remedy: Callable[[], str] = str) -> None:
        """Without `upgrade` nothing is written, and a store that is new or of an older format waits for `upgrade()`.

        `remedy` says what to do if it turns out to be damaged.
        """
        self.path, self._remedy = path, remedy
        self._frozen: StoreError | None = None  # why it could only be opened for reading
        with self._explained():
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
            if not self.value("SELECT sqlite_compileoption_used('ENABLE_MATH_FUNCTIONS')"):
                self._connection.create_function("pow", 2, math.pow, deterministic=True)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._connection.close()

    def require_writable(self) -> None:
        if self._frozen:
            raise self._frozen
        if not os.access(self.path, os.W_OK):
            raise self._explain(PermissionError())

    @property
    def format(self) -> int:
        """0 for a store with no tables yet."""
        with self._explained():
            return format_of(self._connection)

    def is_behind(self) -> bool:
        """Refuses a store of a newer format."""
        if (found := self.format) > latest_format():
            raise StoreError(
                f"{self.path} was written by a newer quizzer (format {found}), and was left as it is. "
                "Upgrade quizzer to open it."
            )
        return found < latest_format()

    def upgrade(self) -> None:
        if self.value("SELECT user_version < 1 AND EXISTS (SELECT 1 FROM sqlite_master) FROM pragma_user_version"):
            raise self.damaged("it is a database, but not quizzer's")
        if not self._connection.in_transaction:
            self._wait_for("PRAGMA journal_mode = WAL")
        with self.writing(), self._explained():
            if self.is_behind():  # another process may have got there first
                migrate(self._connection)

    @contextmanager
    def writing(self, *, may_be_stale: bool = False) -> Iterator[None]:
        """A transaction that holds the write lock from its start. Nested ones join the outermost."""
        if self._connection.in_transaction:
            yield
            return
        if self._frozen:
            raise self._frozen
        try:
            self._begin(may_be_stale=may_be_stale)
            yield
            with self._explained():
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
        """Sees the store as of one moment, and holds up nobody. Nothing may be written inside."""
        if self._connection.in_transaction:
            yield
            return
        self.rows("BEGIN")
        try:
            yield
        finally:
            self._connection.rollback()

    def rows(self, sql: str, parameters: Parameters = ()) -> list[Any]:
        try:
            return self._connection.execute(sql, parameters).fetchall()
        except (sqlite3.Error, UnicodeDecodeError) as error:  # SQLite's message can quote damaged bytes
            raise self._explain(error) from error

    def iter_rows(self, sql: str, parameters: Parameters = ()) -> Iterator[Any]:
        """Like `rows`, for results too large to hold or seldom read to the end."""
        with self._explained():
            # `yield from` would close the cursor when abandoned, which fails if the connection has closed first.
            for row in self._connection.execute(sql, parameters):  # noqa: UP028
                yield row

    def value(self, sql: str, parameters: Parameters = ()) -> Any:
        rows = self.rows(sql, parameters)
        return rows[0][0] if rows else None

    def many(self, sql: str, rows: Iterable[Parameters]) -> None:
        with self._explained():
            self._connection.executemany(sql, rows)

    def note(self, name: str, default: Any = None) -> Any:
        value = self.value("SELECT value FROM note WHERE name = ?", [name])
        return default if value is None else json.loads(value)

    def set_note(self, name: str, value: Any) -> None:
        with self.writing():
            self.rows("REPLACE INTO note VALUES (?, ?)", [name, json.dumps(value)])

    @contextmanager
    def copy(self, parent: Path | None = None) -> Iterator["Database"]:
        """A private copy of what is committed, in a temporary folder. Making it holds up nobody."""
        from tempfile import TemporaryDirectory

        with TemporaryDirectory(".part", ".quizzer-", parent) as folder:
            path = Path(folder, self.path.name)
            with (
                self._explained(Path(folder).parent),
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
        """Reads every page. If `thorough`, also compares each index with its table, and looks for every table."""
        verdict = self.value(f"PRAGMA {'integrity' if thorough else 'quick'}_check(1)")
        if verdict != "ok":
            raise self.damaged(verdict.splitlines()[-1])
        for (table,) in self.rows("SELECT name FROM sqlite_master WHERE type = 'table'"):
            self._verify_texts(table)
        if thorough:
            from quizzer.store.tables import NoteRow

            for table in NoteRow.metadata.tables:
                self.rows(f"SELECT 1 FROM {table} LIMIT 1")

    def damaged(self, fault: str) -> DamagedStoreError:
        return DamagedStoreError(self.path, fault, self._remedy())

    def _verify_texts(self, table: str) -> None:
        """SQLite checks the structure of its pages, but not what is written on them."""
        names = [name for (name,) in self.rows("SELECT name FROM pragma_table_info(?) WHERE type = 'VARCHAR'", [table])]
        if not names or not all(name.isidentifier() for name in (table, *names)):
            return
        written = " OR ".join(f"{name} != ''" for name in names)
        try:
            for row in self.iter_rows(f"SELECT {', '.join(names)} FROM {table} WHERE {written}"):
                for name, text in zip(names, row, strict=True):
                    if text and name in _JSON_COLUMNS:
                        json.loads(text)
        except (ValueError, TypeError) as error:
            raise self.damaged(_GARBLED) from error

    def _connect(self) -> sqlite3.Connection:
        if self._frozen:
            return sqlite3.connect(f"{self.path.absolute().as_uri()}?immutable=1", isolation_level=None, uri=True)
        return sqlite3.connect(self.path, timeout=_BUSY_SECONDS, isolation_level=None)

    def _freeze_if_refused(self) -> None:
        """Even to read, SQLite makes files beside the store. Progress must still get off a full or read-only disk."""
        try:
            self.rows("PRAGMA user_version")
        except UnwritableStoreError as error:
            journal = Path(f"{self.path}-wal")
            if journal.exists() and journal.stat().st_size:  # its answers would be left out
                raise
            self.close()
            self._frozen = error
            with self._explained():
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
        """Waits in short spells, as SQLite's own wait is deaf to Ctrl-C, and is skipped for a switch of journal."""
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

    @contextmanager
    def _explained(self, folder: Path | None = None) -> Iterator[None]:
        """`folder` is the one being written to, if not the store's."""
        try:
            yield
        except (sqlite3.Error, UnicodeDecodeError, OSError) as error:
            raise self._explain(error, folder) from error

    def _explain(self, error: BaseException, folder: Path | None = None) -> StoreError:
        code, folder = getattr(error, "sqlite_errorcode", 0) & 0xFF, folder or self.path.parent
        if isinstance(error, UnicodeDecodeError) or str(error).startswith("Could not decode"):
            return self.damaged(_GARBLED)
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or str(error).startswith(_SIGNS_OF_DAMAGE):
            return self.damaged(str(error))
        if code == sqlite3.SQLITE_BUSY:
            return BusyStoreError(f"Another program is still writing to {self.path}. Try again when it has finished.")
        if code == sqlite3.SQLITE_FULL:
            cause = "the disk is full. Free some space"
        elif isinstance(error, FileExistsError | NotADirectoryError):
            cause = "that is not a folder. Set QUIZZER_HOME to one"
        elif os.access(folder, os.W_OK) and self.path.exists() and not os.access(self.path, os.W_OK):
            cause = f"{self.path.name} cannot be written to. Make it writable"
        elif code == sqlite3.SQLITE_READONLY or isinstance(error, PermissionError) or not os.access(folder, os.W_OK):
            cause = "the folder cannot be written to. Make it writable, or set QUIZZER_HOME to one that is"
        elif code == sqlite3.SQLITE_IOERR:
            cause = "the disk refused a write or a read. It may be full"
        else:
            return StoreError(f"Progress could not be read or saved in {self.path}: {error}")
        return UnwritableStoreError(f"Progress cannot be saved in {folder}: {cause}. What was saved before is safe.")
