"""The quick way into the log, for another tool's history."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from itertools import chain
from operator import itemgetter

from quizzer.model.progress import LogEntry
from quizzer.store.fast.database import Database
from quizzer.store.fast.log import ENTRY, add_totals_after, histories_of, last_id, save_schedules

_FEW, _ROWS_AT_ONCE, _SUMMED_AT_ONCE = 200, 100, 40_000  # small enough to stay in the processor's cache
_MANY = 2000
_imported_fields = itemgetter(*range(LogEntry._fields.index("answer")), LogEntry._fields.index("data"))
_IMPORTED = _imported_fields(LogEntry._fields)


def append_imported(
    db: Database,
    keys: Iterable[int],
    entries_for: Callable[[list[int], dict[int, list[LogEntry]]], Iterable[list[LogEntry]]],
    report: Callable[[float], None],
) -> int:
    """Add up to millions of entries, a few items at a time, and return how many were new.

    Unlike `log.append`, it takes no links or undos, and of the fields from `answer` on, only `data`.
    `entries_for` is given some items and their entries so far, and returns each one's new entries.
    """
    with db.writing():
        before = summed = last_id(db)
        ordered = sorted(keys)
        for start in range(0, len(ordered), _FEW):
            report(start / len(ordered))
            few = ordered[start : start + _FEW]
            known = dict(histories_of(db, few))
            new = {key: entries for key, entries in zip(few, entries_for(few, known), strict=True) if entries}
            values = list(chain.from_iterable(map(_imported_fields, chain.from_iterable(new.values()))))
            for at in range(0, len(values), len(_IMPORTED) * _ROWS_AT_ONCE):
                some = values[at : at + len(_IMPORTED) * _ROWS_AT_ONCE]
                db.rows(_insert_imported(len(some) // len(_IMPORTED)), some)
            save_schedules(db, ((key, sorted(known.get(key, []) + entries)) for key, entries in new.items()))
            if (last := last_id(db)) - summed > _SUMMED_AT_ONCE or few[-1] == ordered[-1]:
                add_totals_after(db, summed)
                summed = last
        return summed - before


@contextmanager
def in_bulk(db: Database, cards: int) -> Iterator[None]:
    """Prepare for adding so many cards. Use it inside a transaction that any error rolls back.

    If they outnumber the store's, the queue's indexes are quicker to build afterwards than to keep up row by row.
    """
    sql = "SELECT name, sql FROM sqlite_master WHERE type = 'index' AND name GLOB 'item_by_*'"
    indexes = db.rows(sql) if cards > max(_MANY, db.value("SELECT count(*) FROM item")) else []
    for name, _ in indexes:
        db.rows(f"DROP INDEX {name}")
    yield
    for _, definition in indexes:
        db.rows(definition)


def logged_uids(db: Database) -> set[int]:
    """Return the uid of every entry, whichever item has it."""
    return {uid for (uid,) in db.iter_rows("SELECT uid FROM entry")}


@cache
def _insert_imported(rows: int) -> str:
    """Return SQL that inserts so many rows. Binding is slow, so values that never differ are written out."""
    columns = {name: f"column{place}" for place, name in enumerate(_IMPORTED, 1)}
    fields = (columns.get(name) or repr(LogEntry._field_defaults[name]) for name in LogEntry._fields)
    values = ", ".join([f"({', '.join('?' * len(_IMPORTED))})"] * rows)
    return f"""INSERT OR IGNORE INTO entry (owner, {ENTRY})
        SELECT {columns["item"]}, {", ".join(fields)} FROM (VALUES {values})"""
