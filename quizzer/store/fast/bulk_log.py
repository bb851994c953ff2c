"""The quick way into the log, for another tool's history.

Reviews are bound to SQL from arrays. Copying them from an attached Anki collection is slower, since the log has them
in another order than Anki does: a million take 2.5 s of CPU time that way, and 1.9 s this way.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from quizzer.model.progress import Action, LogEntry, Schedule
from quizzer.store.fast import log
from quizzer.store.fast.bulk_totals import Array, add_to_totals, amounts_of
from quizzer.store.fast.database import Database
from quizzer.store.fast.sql import Statement, in_json_list, to_json_list, with_many_rows

_MANY_CARDS = 2000
_IMPORTED = (*LogEntry._fields[: LogEntry._fields.index("answer")], "data")


@dataclass(frozen=True, kw_only=True)
class SettledItems:
    """Items that are new to the log, with an array for each field that is not at its default. NaN stands for None."""

    reviews: Mapping[str, Array]
    due_dates: Mapping[str, Array]  # entries for the items whose last review gave another date than they have
    schedules: Mapping[str, Array]  # with the items' keys as "key"


class ImportedEntries:
    """The new entries of some items, ready to write. Making it needs no store, so another thread can do that."""

    def __init__(
        self, settled: SettledItems | None, others: Sequence[LogEntry], schedules: Mapping[int, Schedule]
    ) -> None:
        """Take entries that are neither links nor undos. Of the fields from `answer` on, only `data` is kept.

        An item of `others` that is not in `schedules` is replayed from the log.
        """
        self.settled = _settled_statements(settled) if settled else []
        self.amounts = [amounts_of(settled.reviews)] if settled else []
        fields = zip(LogEntry._fields, zip(*others, strict=True), strict=False)
        self.others = _entry_statements({name: values for name, values in fields if name in _IMPORTED})
        self.others += _statements(log.SAVE_SCHEDULES, [list(schedules), *zip(*schedules.values(), strict=True)])
        self.to_replay = {entry.item for entry in others} - schedules.keys()


def append_imported(db: Database, batches: Iterable[ImportedEntries]) -> int:
    """Add up to millions of entries, and return how many were new."""
    with db.writing():
        before = log.last_id(db)
        amounts = []
        for batch in batches:
            _run(db, batch.settled)
            amounts += batch.amounts
            last_settled = log.last_id(db)
            _run(db, batch.others)
            log.add_totals_after(db, last_settled)
            log.save_schedules(db, log.histories_of(db, batch.to_replay))
        add_to_totals(db, amounts)
        return log.last_id(db) - before


def _run(db: Database, statements: Iterable[Statement]) -> None:
    for sql, values in statements:
        db.rows(sql, values)


def _settled_statements(items: SettledItems) -> list[Statement]:
    reviews = {name: column.tolist() for name, column in items.reviews.items() if name not in ("tick", "action")}
    due_dates = {name: column.tolist() for name, column in items.due_dates.items()}
    selection = _selection(["key", *Schedule._fields], _terms(Schedule._field_defaults, items.schedules))
    schedules = [column.tolist() for column in items.schedules.values()]
    return [
        *_entry_statements(reviews),
        *_entry_statements(due_dates),
        *_statements(log.SAVE_SCHEDULES.format(rows=selection), schedules),
    ]


def _entry_statements(columns: Mapping[str, Sequence[Any]]) -> list[Statement]:
    """Return the statements that insert entries, which are given as a sequence for each field.

    A field that is left out takes its default, or else what every imported review has.
    """
    if not columns:
        return []
    terms = _terms(LogEntry._field_defaults | {"action": int(Action.REVIEW)}, columns)
    terms.setdefault("tick", terms["at"])
    selection = _selection(["item", *LogEntry._fields], terms)
    return _statements(f"INSERT OR IGNORE INTO entry (owner, {log.ENTRY}) {selection}", list(columns.values()))


def _terms(defaults: Mapping[str, object], given: Iterable[str]) -> dict[str, str]:
    """Return the SQL for each field: its column if it is given, or else its default, which spares binding it."""
    terms = {name: "NULL" if value is None else repr(value) for name, value in defaults.items()}
    return terms | {name: f"column{place}" for place, name in enumerate(given, 1)}


def _selection(fields: Iterable[str], terms: Mapping[str, str]) -> str:
    return f"SELECT {', '.join(terms[name] for name in fields)} FROM ({{rows}})"


def _statements(template: str, columns: Sequence[Sequence[Any]]) -> list[Statement]:
    """Return statements that have the rows of these columns in place of {rows}."""
    width, height = len(columns), len(columns[0])
    values: list[Any] = [None] * (width * height)
    for place, column in enumerate(columns):
        values[place::width] = column
    return with_many_rows(template, values, width)


@contextmanager
def in_bulk(db: Database, cards: int, indexes: str) -> Iterator[None]:
    """Prepare for writing the items of so many cards. Use it inside a transaction that any error rolls back.

    If they are most of the store's, the indexes that match the pattern are quicker to build afterwards than to keep
    up row by row.
    """
    sql = "SELECT name, sql FROM sqlite_master WHERE type = 'index' AND name GLOB ?"
    dropped = db.rows(sql, [indexes]) if cards > max(_MANY_CARDS, db.value("SELECT count(*) FROM item") / 2) else []
    for name, _ in dropped:
        db.rows(f"DROP INDEX {name}")
    yield
    for _, definition in dropped:
        db.rows(definition)


def logged_uids(db: Database) -> set[int]:
    """Return the uid of every entry, whichever item has it."""
    return {uid for (uid,) in db.iter_rows("SELECT uid FROM entry")}


@dataclass(frozen=True, kw_only=True)
class EntryIds:
    """What identifies some entries of the log, as arrays."""

    ids: Array
    owners: Array
    uids: Array


def entry_ids(db: Database, keys: Iterable[int]) -> EntryIds | None:
    """Return what identifies each entry of these items, or None if they have no entries."""
    sql = f"SELECT group_concat(id), group_concat(owner), group_concat(uid) FROM entry WHERE owner {in_json_list()}"
    [texts] = db.rows(sql, [to_json_list(keys)])
    if not any(texts):
        return None
    import numpy as np

    ids, owners, uids = (np.fromstring(text, np.int64, sep=",") for text in texts)
    return EntryIds(ids=ids, owners=owners, uids=uids)


def entries_by_item(db: Database, ids: Iterable[int]) -> dict[int, list[LogEntry]]:
    """Return the entries that have these ids, in order, by the item that they count for."""
    sql = f"SELECT owner, {log.ENTRY} FROM entry WHERE id {in_json_list()} ORDER BY tick, uid"
    by_item = defaultdict(list)
    for owner, *fields in db.rows(sql, [to_json_list(ids)]):
        by_item[owner].append(LogEntry._make(fields))
    return dict(by_item)
