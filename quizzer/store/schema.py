"""Creating the tables that the models declare."""

from sqlalchemy import Table, inspect
from sqlalchemy.schema import CreateIndex, CreateTable
from sqlmodel import SQLModel

from quizzer.store import local_tables, tables  # noqa: F401 - importing a model declares its table
from quizzer.store.fast.database import Database
from quizzer.store.session import execute, session_on

# With these made first, the log starts on the same page of every store, where a rescue can find it without a schema.
_MADE_FIRST = ("alias", "card", "card_text", "deck", "entry")


def declared_tables() -> list[Table]:
    """Return every table of the latest format, in the order in which they are made."""
    by_name = SQLModel.metadata.tables
    names = dict.fromkeys([*_MADE_FIRST, *sorted(by_name)])
    return [by_name[name] for name in names]


def missing_tables(db: Database) -> list[Table]:
    """Return the tables of the latest format that the store does not have."""
    with session_on(db) as session:
        present = inspect(session.connection()).get_table_names()
    return [table for table in declared_tables() if table.name not in present]


def create_missing_tables(db: Database) -> None:
    """Create each table and each index that the store lacks."""
    for table in declared_tables():
        indexes = sorted(table.indexes, key=lambda index: str(index.name))
        execute(db, CreateTable(table, if_not_exists=True))
        execute(db, *(CreateIndex(index, if_not_exists=True) for index in indexes))
