"""How well items are known, summed by deck and set of tags."""

import numpy as np
from sqlalchemy import ColumnElement, Integer, cast, func, select
from sqlmodel import col

from quizzer.model.deck_progress import MATURE_DAYS
from quizzer.reports.mastery import Group
from quizzer.scheduling.calibration import Calibration, chance_right
from quizzer.scheduling.memory import MemoryModel
from quizzer.store.conditions import NOT_SUSPENDED
from quizzer.store.fast.database import Database
from quizzer.store.session import stream, unindexed
from quizzer.store.tables import CardRow, ItemRow

_UNITS = 10**9  # SQLite writes whole numbers several times quicker than fractions


def mastery_groups(
    db: Database, items: ColumnElement[bool], memory: MemoryModel, calibration: Calibration, today: int
) -> list[Group]:
    """Return sums over the chosen items that are not suspended, by deck, set of tags and chance of a lucky guess."""
    stability = col(ItemRow.stability)
    # This is null for an item never seen, whose stability is 0.
    stabilities_elapsed = cast(func.max(today - col(ItemRow.last_day), 0) * _UNITS / stability, Integer)
    alike = (col(CardRow.deck), col(CardRow.tags), col(ItemRow.guess))
    query = select(
        *alike,
        func.count().label("size"),
        func.count().filter(stability >= MATURE_DAYS).label("mature"),
        func.sum(ItemRow.answers).label("answers"),
        func.sum(ItemRow.misses).label("misses"),
        func.group_concat(stabilities_elapsed).label("elapsed"),
    ).where(unindexed(ItemRow.card) == CardRow.id, items, NOT_SUSPENDED)
    rows = list(stream(db, query.group_by(*alike)))
    seen = [row.elapsed.count(",") + 1 if row.elapsed else 0 for row in rows]
    elapsed = np.fromstring(",".join(row.elapsed for row in rows if row.elapsed), dtype=np.int64, sep=",")
    recalls = calibration.recall(memory.curve(elapsed / _UNITS))
    sums = np.bincount(np.repeat(np.arange(len(rows)), seen), weights=recalls, minlength=len(rows))
    return [
        Group(
            deck=row.deck,
            tags=row.tags,
            items=row.size,
            seen=count,
            mature=row.mature,
            answers=row.answers,
            misses=row.misses,
            recall=recall,
            score=row.size * chance_right(recall / row.size, row.guess),
        )
        for row, count, recall in zip(rows, seen, sums.tolist(), strict=True)
    ]
