"""Running SQLModel statements on a store's own connection, so that they share its transactions and its write gate."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar, TypeVarTuple

from sqlalchemy import ColumnElement, Executable, NullPool, Row, UnaryExpression, func, insert, literal
from sqlalchemy.exc import DBAPIError
from sqlalchemy.sql.operators import custom_op
from sqlmodel import Session, SQLModel, col, create_engine, select
from sqlmodel.sql.expression import Select, SelectOfScalar

from quizzer.store.fast.database import Database

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

# One engine serves every store and thread, since an engine keeps the statements that it has compiled.
_lender: ContextVar[Database] = ContextVar("lender")
_engine = create_engine("sqlite://", creator=lambda: _lender.get().lend_connection(), poolclass=NullPool)


@contextmanager
def session_on(db: Database) -> Iterator[Session]:
    """Open a session that joins the store's transaction, if one is open, and reports errors in the store's words."""
    _lender.set(db)
    try:
        with db.explaining_errors(), _engine.connect() as connection, Session(connection) as session:
            yield session
    except DBAPIError as error:
        raise db.explain(error.orig or error) from error


def fetch(db: Database, statement: Select[*Ts]) -> Sequence[tuple[*Ts]]:
    """Return all the rows of a query."""
    with session_on(db) as session:
        return session.exec(statement).all()


def fetch_values(db: Database, statement: SelectOfScalar[T]) -> list[T]:
    """Return all the results of a query that selects one column."""
    with session_on(db) as session:
        # This is several times quicker than the ORM. `all()` would hold up a screen's thread for 30 ms at 100,000 rows.
        return list(session.connection().scalars(statement))


def fetch_first(db: Database, statement: SelectOfScalar[T]) -> T | None:
    """Return the first result of a query, or None if it has none."""
    return next(iter(fetch_values(db, statement.limit(1))), None)


def count(db: Database, table: type[SQLModel], *conditions: ColumnElement[bool] | bool) -> int:
    """Count the rows of a table that meet all the conditions."""
    return fetch_first(db, select(func.count()).select_from(table).where(*conditions)) or 0


def stream(db: Database, statement: Executable) -> Iterator[Row[*tuple[Any, ...]]]:
    """Yield the rows of a query that selects many columns, or whose results are too many to hold."""
    with session_on(db) as session:
        for rows in session.connection().execute(statement).partitions(1000):
            yield from rows


def execute(db: Database, *statements: Executable) -> None:
    """Run statements that change the store, in one transaction."""
    with db.writing(), session_on(db) as session:
        for statement in statements:
            session.connection().execute(statement)


def save(db: Database, table: type[SQLModel], rows: Sequence[Mapping[str, object]]) -> None:
    """Write rows, each given by column name, to a table, replacing any that have the same primary key."""
    if rows:
        with db.writing(), session_on(db) as session:
            session.connection().execute(insert(table).prefix_with("OR REPLACE"), rows)


def listed(values: Iterable[int | str]) -> SelectOfScalar[Any]:
    """Return a subquery that gives the values, of which there may be more than SQLite can bind one by one."""
    table = func.json_each(json.dumps(list(values))).table_valued("value")
    return select(table.c.value)


def one_of(column: Any, values: Iterable[int | str]) -> ColumnElement[bool]:
    """Return the condition that a column has one of the values."""
    condition: ColumnElement[bool] = column.in_(listed(values))
    return condition


def not_empty(column: str) -> ColumnElement[bool]:
    """Return the condition that a text is not empty, written out in full so that it matches a partial index."""
    return col(column) != literal("", literal_execute=True)


def unindexed(column: T) -> ColumnElement[T]:
    """Return a column behind a unary plus, which is SQLite's way to keep its planner from using an index on it."""
    return prefixed("+", column)


def prefixed(operator: str, column: Any) -> ColumnElement[Any]:
    """Return a column with an SQL operator written before it."""
    return UnaryExpression(column.expression, operator=custom_op(operator), type_=column.type)
