"""Summing the log's answers as the `total` table does, for any part of the log."""

from typing import Any

from sqlalchemy import ColumnElement, Integer, Select, cast, func, select
from sqlmodel import col

from quizzer.model.progress import Rating
from quizzer.reports.history import BANDS
from quizzer.store.conditions import IS_ANSWER
from quizzer.store.tables import EntryRow, TotalRow

RECALL_UNITS = 10_000  # to a recall of 1

AnySelect = Select[*tuple[Any, ...]]


def stored_totals() -> AnySelect:
    """Return the query for every row of the `total` table."""
    row = TotalRow
    return select(*map(col, [row.day, row.action, row.was, row.band, row.answers, row.passed, row.millis, row.recall]))


def totals_from_log(*conditions: ColumnElement[bool], sign: int = 1) -> AnySelect:
    """Return the query for the same columns, summed over the answers that meet the conditions, times `sign`."""
    day, action, was, recall = col(EntryRow.day), col(EntryRow.action), col(EntryRow.was), col(EntryRow.recall)
    band = func.coalesce(func.min(cast(recall * BANDS, Integer), BANDS - 1), -1)
    sums = {
        "answers": func.count(),
        "passed": func.count().filter(col(EntryRow.rating) > Rating.AGAIN),
        "millis": func.sum(EntryRow.millis),
        "recall": func.coalesce(func.sum(cast(recall * RECALL_UNITS + 0.5, Integer)), 0),
    }
    query = select(day, action, was, band.label("band"), *((total * sign).label(name) for name, total in sums.items()))
    one_number = ((day * 256 + action) * 8 + was) * 32 + band  # which sorts quicker than four
    return query.where(IS_ANSWER, *conditions).group_by(one_number)
