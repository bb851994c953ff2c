"""The connection, and the one gate that every change passes."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from quizzer.model.errors import StoreError
from quizzer.store.migrations import format_of, latest_format, migrate

if TYPE_CHECKING:
    from sqlmodel import Session

Parameters = Sequence[Any] | Mapping[str, Any]

_BUSY_SECONDS = 120


def among(parameter: str = "?") -> str:
    """SQL for membership of a list of any length, which is passed through `listed`."""
    return f"IN (SELECT value FROM json_each({parameter}))"


def listed(values: Iterable[Any]) -> str:
    return json.dumps(list(values))


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        with self._explained():
            path.parent.mkdir(parents=True, exist_ok=True)
            self._connection = sqlite3.connect(path, timeout=_BUSY_SECONDS, isolation_level=None)
            found = format_of(self._connection)
            if found > latest_format():
                raise StoreError(f"{path} was written by a newer quizzer (format {found}). Upgrade quizzer to open it.")
            self._connection.execute("PRAGMA synchronous = FULL")
            self._connection.execute("PRAGMA cache_size = -32000")
            if found < latest_format():
                self._connection.execute("PRAGMA journal_mode = WAL")
                with self.writing():
                    migrate(self._connection)

    def close(self) -> None:
        self._connection.close()

    @contextmanager
    def writing(self, *, keep: bool = True) -> Iterator[None]:
        """A transaction that holds the write lock from its start. Nested ones join the outermost."""
        if self._connection.in_transaction:
            yield
            return
        with self._explained():
            self._connection.execute("BEGIN IMMEDIATE")
        try:
            yield
            if keep:
                with self._explained():
                    self._connection.commit()
        finally:
            self._connection.rollback()

    def rows(self, sql: str, parameters: Parameters = ()) -> list[Any]:
        try:
            return self._connection.execute(sql, parameters).fetchall()
        except sqlite3.Error as error:
            raise self._explain(error) from error

    def each(self, sql: str, parameters: Parameters = ()) -> Iterator[Any]:
        """Like `rows`, for results too large to hold or seldom read to the end."""
        with self._explained():
            yield from self._connection.execute(sql, parameters)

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
    def models(self) -> Iterator["Session"]:
        """A SQLModel session on what is committed, for reads that can spare the time it takes to import."""
        from sqlalchemy.exc import DBAPIError
        from sqlalchemy.pool import NullPool
        from sqlmodel import Session, create_engine

        engine = create_engine(
            "sqlite://", creator=lambda: sqlite3.connect(self.path, _BUSY_SECONDS), poolclass=NullPool
        )
        try:
            with Session(engine) as session:
                yield session
        except DBAPIError as error:
            raise self._explain(error.orig or error) from error

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            raise self._explain(error) from error

    def _explain(self, error: BaseException) -> StoreError:
        return StoreError(f"Progress could not be read or saved in {self.path}: {error}")
