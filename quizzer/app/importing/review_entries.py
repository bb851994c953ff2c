"""Another tool's reviews as log entries, worked out a column at a time because there may be millions."""

from collections.abc import Callable, Mapping
from itertools import pairwise, repeat
from typing import Any

from quizzer.formats.base import CRAMMED, FORGOTTEN, History
from quizzer.model.cards import fingerprint
from quizzer.model.progress import Action, LogEntry, Phase
from quizzer.scheduling.memory import MemoryModel

QUARTER_HOUR = 900_000  # milliseconds; every time zone's day turns over on one
_REVIEW = int(Action.REVIEW)


def imported_uid(source: Any, action: Any, at: Any) -> Any:
    """Return the id of an imported entry, or an array of them.

    `source` is the fingerprint of what the other tool calls the item.
    """
    # A review adds nothing for its action. The product serves as an `if` that works on arrays too.
    return source ^ at ^ ((action << 50) * (action != _REVIEW))


def review_entries(
    pasts: Mapping[int, History], day_of: Callable[[int], int], memory: MemoryModel, longest: float
) -> list[list[LogEntry]]:
    """Return the entries of each item in turn. `pasts` are given by item key.

    `day_of` gives the study day of a quarter of an hour, and `longest` caps the milliseconds that an answer took.
    """
    sizes = [len(past.reviews) // 5 for past in pasts.values()]
    if not any(sizes):
        return [[] for _ in pasts]
    import numpy as np

    flat = np.concatenate([past.reviews for past in pasts.values() if past.reviews], dtype=np.int64)
    at, rating, millis, was, wait = flat.reshape(-1, 5).T
    key, source = np.repeat([list(pasts), [fingerprint(past.source) for past in pasts.values()]], sizes, axis=1)
    day = np.array(list(map(day_of, (at // QUARTER_HOUR).tolist())))
    action = np.select([rating == FORGOTTEN, was == CRAMMED], [Action.RESET, Action.PRACTICE], Action.REVIEW)
    is_review, is_reset = action == Action.REVIEW, action == Action.RESET

    run = np.repeat(range(len(sizes)), sizes) + np.cumsum(is_reset)  # reviews of one item with no reset between them
    is_first = np.zeros(len(at), bool)
    recall = np.full(len(at), None)
    is_first[is_review] = np.diff(run[is_review], prepend=-1) > 0
    recall[is_review] = _recalls(memory, rating[is_review], day[is_review], is_first[is_review])

    was = np.where(was > Phase.LEARNING, was, np.where(is_first, Phase.NEW, Phase.LEARNING))
    phase = np.select([wait >= 0, was <= Phase.LEARNING], [Phase.REVIEW, Phase.LEARNING], Phase.RELEARNING)
    due_day = day + np.maximum(wait, 0)  # a wait is in days or, if negative, in seconds
    due_at = np.where(wait < 0, at // 1000 - wait, 0)
    # Only a review has a phase and a due date, and a reset takes no time.
    columns = {
        "tick": at,
        "uid": imported_uid(source, action.astype(np.int64), at),  # older numpy has 32 bits on Windows
        "item": key,
        "action": action,
        "at": at,
        "day": day,
        "rating": rating,
        "millis": np.where(is_reset, 0, np.minimum(millis, int(longest))),
        "was": np.where(is_review, was, 0),
        "phase": np.where(is_review, phase, 0),
        "due_day": np.where(is_review, due_day, 0),
        "due_at": np.where(is_review, due_at, 0),
        "recall": recall,
    }
    entries = _entries_from(columns)
    return [entries[start:end] for start, end in pairwise([0, *np.cumsum(sizes).tolist()])]


def _entries_from(columns: Mapping[str, Any]) -> list[LogEntry]:
    """Return an entry for each row of these arrays, which are named after its fields. The rest keep their defaults."""
    values = {name: column.tolist() for name, column in columns.items()}
    fields = [values[name] if name in values else repeat(LogEntry._field_defaults[name]) for name in LogEntry._fields]
    return list(map(LogEntry._make, zip(*fields, strict=False)))


def _recalls(memory: MemoryModel, ratings: Any, days: Any, is_first: Any) -> Any:
    """Return the predicted recall of each review that came a day or more after the one before, and None for others."""
    import numpy as np

    gaps = np.where(is_first, 0, np.diff(days, prepend=0).clip(0))
    stabilities = memory.stabilities(ratings.tolist(), gaps.tolist(), np.flatnonzero(is_first).tolist())
    return np.where(gaps, memory.curve(gaps / np.roll(stabilities, 1)), np.array(None))
