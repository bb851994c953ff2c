"""Anki's table of reviews, read as arrays because it may have millions of rows."""

import sqlite3
from array import array
from itertools import pairwise

import numpy as np

from quizzer.formats.base import CRAMMED, EARLIEST, FORGOTTEN, LATEST, LONGEST_WAIT
from quizzer.model.progress import Phase

_LONGEST_STEP = 1_000_000_000  # in seconds

# The first scheduler had three buttons while learning, so its 2 and 3 mean Good and Easy.
_COLUMNS = (
    "cid",
    "id",
    f"CASE WHEN ease = 0 THEN {FORGOTTEN} WHEN :old AND type IN (0, 2) AND ease IN (2, 3) THEN ease + 1 ELSE ease END",
    "max(CAST(time AS INT), 0)",
    f"""CASE WHEN type = 0 THEN {Phase.LEARNING} WHEN type = 2 THEN {Phase.RELEARNING}
        WHEN type = 3 AND factor = 0 THEN {CRAMMED} ELSE {Phase.REVIEW} END""",
    f"max(min(CAST(ivl AS INT), {LONGEST_WAIT}), -{_LONGEST_STEP})",
)
# Each column comes as one text, so that no review passes through Python on its own.
_REVIEWS = f"""
    SELECT {", ".join(f"group_concat(coalesce(CAST({column} AS INT), 0))" for column in _COLUMNS)}
    FROM revlog
    WHERE id BETWEEN {EARLIEST} AND {LATEST} AND (ease IN (1, 2, 3, 4) OR (ease = 0 AND type = 4 AND factor = 0))"""


def reviews_by_card(db: sqlite3.Connection, *, has_old_scheduler: bool) -> dict[int, "array[int]"]:
    """Return each card's reviews, as `History.reviews` has them."""
    texts = db.execute(_REVIEWS, {"old": has_old_scheduler}).fetchone()
    if not any(texts):
        return {}
    card, at, *others = (np.fromstring(text, np.int64, sep=",") for text in texts)
    order = np.lexsort((at, card))
    flat = array("q", [0]) * (5 * len(order))
    for place, column in enumerate([at, *others]):
        np.frombuffer(flat, np.int64)[place::5] = column[order]
    cards, counts = np.unique(card, return_counts=True)
    spans = pairwise([0, *(5 * np.cumsum(counts)).tolist()])
    return {card: flat[start:end] for card, (start, end) in zip(cards.tolist(), spans, strict=True)}
