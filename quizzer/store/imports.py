"""What importing and exporting ask of the log."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import sqlalchemy
from sqlalchemy import ColumnElement, func, true
from sqlmodel import col, select

from quizzer.model.progress import EASE, Action
from quizzer.model.scope import Scope
from quizzer.store.conditions import IS_REVIEW, NOT_UNDONE, item_in
from quizzer.store.fast.database import Database
from quizzer.store.session import stream
from quizzer.store.tables import EntryRow, ItemRow


def reviews_between(db: Database, first: int, last: int) -> set[tuple[int, int]]:
    """Return the time and the rating of each review between two times, both included."""
    query = select(EntryRow.at, EntryRow.rating).where(IS_REVIEW, col(EntryRow.at).between(first, last))
    return {(at, rating) for at, rating in stream(db, query)}


def review_rows(db: Database, scope: Scope | None) -> Iterator[tuple[int, int, int, int, int]]:
    """Yield each review's item, time, rating, phase before and milliseconds taken, oldest first.

    With no scope, yield those of the whole log.
    """
    entry = EntryRow
    query = (
        sqlalchemy.select(*map(col, [entry.owner, entry.at, entry.rating, entry.was, entry.millis]))
        .where(IS_REVIEW, _about_items_in(scope) if scope else true())
        .order_by(col(entry.at), col(entry.owner))
    )
    return map(tuple, stream(db, query))


def placements(db: Database, scope: Scope) -> dict[int, list[Any]]:
    """Return each item's reviews and resets, oldest first.

    Each is the action, the time, the rating, the time taken, the phase before, the days to wait and `due_at`.
    """
    entry = EntryRow
    days_to_wait = col(entry.due_day) - entry.day
    columns = map(col, [entry.owner, entry.action, entry.at, entry.rating, entry.millis, entry.was])
    query = (
        sqlalchemy.select(*columns, days_to_wait, col(entry.due_at))
        .where(col(entry.action).in_([Action.REVIEW, Action.RESET]), NOT_UNDONE, _about_items_in(scope))
        .order_by(col(entry.tick))
    )
    by_item = defaultdict(list)
    for owner, *placement in stream(db, query):
        by_item[owner].append(tuple(placement))
    return by_item


def inherited_eases(db: Database, scope: Scope) -> dict[int, tuple[int, float]]:
    """Return the time and the value of the latest ease that an import gave to each item that has one."""
    ease = func.json_extract(EntryRow.data, f"$.{EASE}")
    query = (
        select(EntryRow.owner, EntryRow.at, ease)
        .where(col(EntryRow.action) == Action.SET_DUE, col(EntryRow.data) != "", _about_items_in(scope))
        .order_by(col(EntryRow.tick))
    )
    return {owner: (at, value) for owner, at, value in stream(db, query) if isinstance(value, float)}


def _about_items_in(scope: Scope) -> ColumnElement[bool]:
    return col(EntryRow.owner).in_(select(ItemRow.key).where(item_in(scope)))
