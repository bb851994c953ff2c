"""Fixtures that spare each test the costs of a store that no test is about. They apply to this process only."""

import os
import sqlite3
from contextlib import suppress

import pytest

from quizzer.store import schema
from quizzer.store.fast.database import Database


@pytest.fixture(autouse=True, scope="session")
def _tables_are_compiled_once():
    """Make each new store from the SQL that SQLModel wrote for the first one."""
    create_missing_tables = schema.create_missing_tables
    statements = []

    def create(db):
        if db.value("SELECT count(*) FROM sqlite_master"):
            create_missing_tables(db)
        elif statements:
            for statement in statements:
                db.rows(statement)
        else:
            create_missing_tables(db)
            statements.extend(sql for (sql,) in db.rows("SELECT sql FROM sqlite_master ORDER BY rowid") if sql)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(schema, "create_missing_tables", create)
        yield


@pytest.fixture(autouse=True)
def _stores_are_unflushed_and_closed():
    """Skip the waits for the disk, which only a power cut could show. Close the stores that commands leave open."""
    open_store = Database.__init__
    opened = []

    def open_unflushed(db, *arguments, **options):
        open_store(db, *arguments, **options)
        db.rows("PRAGMA synchronous = OFF")
        opened.append(db)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Database, "__init__", open_unflushed)
        patch.setattr(os, "fsync", lambda descriptor: None)
        yield
    for db in opened:
        with suppress(sqlite3.ProgrammingError):  # it belongs to another thread
            db.close()
