"""How well items are known, summed by deck and by set of tags."""

import json
from collections.abc import Hashable, Mapping, Sequence
from itertools import compress
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import ColumnElement, Integer, cast, func, select
from sqlmodel import col

from quizzer.model.deck_progress import MATURE_DAYS
from quizzer.reports.mastery import ItemSums, Standing
from quizzer.scheduling.calibration import Calibration, chance_right
from quizzer.scheduling.memory import MemoryModel
from quizzer.store.conditions import NOT_SUSPENDED
from quizzer.store.fast.database import Database
from quizzer.store.session import stream, unindexed
from quizzer.store.tables import CardRow, ItemRow

Key = TypeVar("Key", bound=Hashable)

_UNITS = 10**9  # SQLite writes whole numbers several times quicker than fractions
_NEVER_SEEN = -1


def standing_of(
    db: Database, items: ColumnElement[bool], memory: MemoryModel, calibration: Calibration, today: int
) -> Standing:
    """Return sums over the chosen items that are not suspended."""
    tags, columns = _read_columns(db, items, today)
    is_seen = columns["elapsed"] != _NEVER_SEEN
    recall = np.zeros(len(tags))
    recall[is_seen] = calibration.recall(memory.curve(columns["elapsed"][is_seen] / _UNITS))
    values = {
        "items": np.ones(len(tags), dtype=int),
        "seen": is_seen.astype(int),
        "mature": columns["mature"],
        "answers": columns["answers"],
        "misses": columns["misses"],
        "recall": recall,
        "score": chance_right(recall, columns["guess"] / _UNITS),
    }
    decks = columns["deck"].tolist()
    return Standing(
        by_deck=_summed_by(decks, values),
        by_tags=_summed_by(tags, values),
        decks_with_tags=set(compress(decks, tags)),
    )


def _read_columns(
    db: Database, items: ColumnElement[bool], today: int
) -> tuple[list[str], dict[str, NDArray[np.int64]]]:
    """Return each item's tags, and its numbers by name.

    Each column leaves SQLite as one text. At 100,000 cards, rows or groups take up to 0.8 s longer.
    """
    stability = col(ItemRow.stability)
    # This is null for an item never seen, whose stability is 0.
    stabilities_elapsed = cast(func.max(today - col(ItemRow.last_day), 0) * _UNITS / stability, Integer)
    numbers = {
        "deck": col(CardRow.deck),
        "elapsed": func.coalesce(stabilities_elapsed, _NEVER_SEEN),
        "mature": stability >= MATURE_DAYS,
        "answers": col(ItemRow.answers),
        "misses": col(ItemRow.misses),
        "guess": cast(col(ItemRow.guess) * _UNITS, Integer),
    }
    query = select(func.json_group_array(CardRow.tags), *map(func.group_concat, numbers.values()))
    ((tags, *texts),) = stream(db, query.where(unindexed(ItemRow.card) == CardRow.id, items, NOT_SUSPENDED))
    arrays = (np.fromstring(text or "", dtype=np.int64, sep=",") for text in texts)
    return json.loads(tags), dict(zip(numbers, arrays, strict=True))


def _summed_by(keys: Sequence[Key], values: Mapping[str, NDArray[Any]]) -> dict[Key, ItemSums]:
    """Add up the values of the items that have the same key."""
    group_of = {key: group for group, key in enumerate(dict.fromkeys(keys))}
    groups = np.fromiter(map(group_of.__getitem__, keys), dtype=int, count=len(keys))
    sums = {name: np.bincount(groups, column).astype(column.dtype).tolist() for name, column in values.items()}
    return {key: ItemSums(**{name: sums[name][group] for name in sums}) for key, group in group_of.items()}
