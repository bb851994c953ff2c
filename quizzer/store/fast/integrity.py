"""Checking the store's file for damage."""

import json
from typing import TYPE_CHECKING

from quizzer.store.fast.errors import GARBLED

if TYPE_CHECKING:
    from quizzer.store.fast.database import Database

_JSON_COLUMNS = ("data", "fields", "header", "problems", "paper", "script", "value")


def verify(db: "Database", *, thorough: bool = False) -> None:
    """Read every page, and raise DamagedStoreError at the first fault.

    If `thorough`, also compare each index with its table, and look for every table of the latest format.
    """
    verdict = db.value("PRAGMA integrity_check(1)" if thorough else "PRAGMA quick_check(1)")
    if verdict != "ok":
        raise db.damaged(verdict.splitlines()[-1])
    for (table,) in db.rows("SELECT name FROM sqlite_master WHERE type = 'table'"):
        _verify_texts(db, table)
    if thorough:
        from quizzer.store.schema import missing_tables  # which loads SQLModel

        if missing := missing_tables(db):
            raise db.damaged(f"no such table: {missing[0].name}")


def _verify_texts(db: "Database", table: str) -> None:
    """Decode every text in a table. SQLite checks the structure of its pages, but not what is written on them."""
    types = dict(db.rows("SELECT name, type FROM pragma_table_info(?) WHERE type IN ('VARCHAR', 'JSON')", [table]))
    if not types or not all(name.isidentifier() for name in (table, *types)):
        return
    holds_json = [name in _JSON_COLUMNS or declared == "JSON" for name, declared in types.items()]
    any_text = " OR ".join(f"{name} != ''" for name in types)
    try:
        for row in db.iter_rows(f"SELECT {', '.join(types)} FROM {table} WHERE {any_text}"):
            for is_json, text in zip(holds_json, row, strict=True):
                if text and is_json:
                    json.loads(text)
    except (ValueError, TypeError) as error:
        raise db.damaged(GARBLED) from error
