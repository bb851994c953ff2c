"""The queries behind spreading a backlog, and behind estimates of the daily load."""

from sqlalchemy import func
from sqlmodel import col, select

from quizzer.model.progress import POSTPONED, Action, Phase
from quizzer.model.scope import Scope
from quizzer.store.conditions import NOT_SUSPENDED, NOT_UNDONE, item_in
from quizzer.store.fast.database import Database
from quizzer.store.session import fetch, fetch_first, fetch_values, not_empty
from quizzer.store.tables import EntryRow, ItemRow

_IS_LEARNED = col(ItemRow.phase) == Phase.REVIEW


def overdue_keys(db: Database, scope: Scope, today: int) -> list[int]:
    """Return the reviews that were due before today, best remembered first, as the day's queue has them."""
    faded = (today - col(ItemRow.last_day)) / col(ItemRow.stability)
    query = select(ItemRow.key).where(item_in(scope), _IS_LEARNED, NOT_SUSPENDED, col(ItemRow.due_day) < today)
    return fetch_values(db, query.order_by(faded, col(ItemRow.key)))


def reviews_by_day(db: Database, scope: Scope, first: int, last: int) -> dict[int, int]:
    """Count the reviews that are due on each day from the first to the last."""
    in_range = col(ItemRow.due_day).between(first, last)
    query = select(col(ItemRow.due_day), func.count()).where(item_in(scope), _IS_LEARNED, NOT_SUSPENDED, in_range)
    return dict(fetch(db, query.group_by(col(ItemRow.due_day))))


def latest_postponements(db: Database) -> list[tuple[int, int]]:
    """Return the item and the uid of each entry of the latest spreading that was not undone."""
    is_set_due = col(EntryRow.action) == Action.SET_DUE
    standing = (not_empty(EntryRow.data), is_set_due, col(EntryRow.data) == POSTPONED, NOT_UNDONE)
    latest = fetch_first(db, select(func.max(EntryRow.at)).where(*standing))
    return list(fetch(db, select(col(EntryRow.item), col(EntryRow.uid)).where(*standing, col(EntryRow.at) == latest)))


def reviews_a_day(db: Database, scope: Scope) -> float:
    """Return the average daily load at the present intervals: an item seen every ten days is a tenth of a review."""
    interval = func.max(col(ItemRow.due_day) - col(ItemRow.last_day), 1)
    return fetch_first(db, select(func.total(1.0 / interval)).where(item_in(scope), _IS_LEARNED, NOT_SUSPENDED)) or 0.0
