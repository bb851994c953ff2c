"""The quick way into the log, for another tool's history."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain
from typing import Any

from quizzer.model.progress import LogEntry
from quizzer.scheduling.replay import ReviewTotals
from quizzer.store.fast.database import Database
from quizzer.store.fast.log import ENTRY, add_totals_after, histories_of, last_id, save_schedules
from quizzer.store.fast.sql import placeholders

_FEW, _ROWS_AT_ONCE, _SUMMED_AT_ONCE = 1000, 100, 40_000  # small enough to stay in the processor's cache
_MANY = 2000
_IMPORTED = (*LogEntry._fields[: LogEntry._fields.index("answer")], "data")


@dataclass(kw_only=True)
class ImportedEntries:
    """The new entries of some items. Of an item with `totals`, the reviews before the last are in `earlier_reviews`."""

    by_item: dict[int, list[LogEntry]]
    totals: dict[int, ReviewTotals] = field(default_factory=dict)
    earlier_reviews: dict[str, Any] = field(default_factory=dict)  # an array for each field; NaN stands for None


def append_imported(
    db: Database,
    keys: Iterable[int],
    entries_for: Callable[[list[int], dict[int, list[LogEntry]]], ImportedEntries],
    report: Callable[[float], None],
) -> int:
    """Add up to millions of entries, a few items at a time, and return how many were new.

    Unlike `log.append`, it takes no links or undos, and of the fields from `answer` on, only `data`.
    `entries_for` is given some items and their entries so far, and returns their new entries.
    """
    with db.writing():
        before = summed = last_id(db)
        ordered = sorted(keys)
        for start in range(0, len(ordered), _FEW):
            report(start / len(ordered))
            few = ordered[start : start + _FEW]
            known = dict(histories_of(db, few))
            new = entries_for(few, known)
            _insert(db, {name: column.tolist() for name, column in new.earlier_reviews.items()})
            columns = zip(LogEntry._fields, zip(*chain.from_iterable(new.by_item.values()), strict=True), strict=False)
            _insert(db, {name: values for name, values in columns if name in _IMPORTED})
            changed = ((key, sorted(known.get(key, []) + entries)) for key, entries in new.by_item.items() if entries)
            save_schedules(db, changed, new.totals)
            if (last := last_id(db)) - summed > _SUMMED_AT_ONCE or few[-1] == ordered[-1]:
                add_totals_after(db, summed)
                summed = last
        return summed - before


def _insert(db: Database, columns: Mapping[str, Sequence[Any]]) -> None:
    """Insert entries that are given as a sequence for each field. The other fields keep their defaults."""
    if not columns:
        return
    width = len(columns)
    values: list[Any] = [None] * sum(map(len, columns.values()))
    for place, column in enumerate(columns.values()):
        values[place::width] = column
    for start in range(0, len(values), width * _ROWS_AT_ONCE):
        some = values[start : start + width * _ROWS_AT_ONCE]
        db.rows(_insert_sql(tuple(columns), len(some) // width), some)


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


@lru_cache
def _insert_sql(names: tuple[str, ...], rows: int) -> str:
    """Return SQL that inserts so many rows. Binding is slow, so values that never differ are written out."""
    columns = {name: f"column{place}" for place, name in enumerate(names, 1)}
    fields = (columns.get(name) or repr(LogEntry._field_defaults[name]) for name in LogEntry._fields)
    values = ", ".join([f"({placeholders(names)})"] * rows)
    return f"""INSERT OR IGNORE INTO entry (owner, {ENTRY})
        SELECT {columns["item"]}, {", ".join(fields)} FROM (VALUES {values})"""
