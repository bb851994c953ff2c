"""Checking rows from outside the store, such as the lines of a sync file, before they join the log."""

import json
from collections.abc import Sequence
from datetime import date
from typing import Any

from quizzer.model.progress import Action, LogEntry, Rating
from quizzer.scheduling.memory import DEFAULT_PARAMETERS

_TYPES = [tuple(map(type, LogEntry(0, 0, 0, 0, 0, 0, recall=recall))) for recall in (None, 0.0)]
_WHOLE_NUMBERS = LogEntry._fields.index("recall")
_DAYS = range(date.max.toordinal())
_SECONDS = range(-(2**35), 2**37)  # within the years that dates can hold
_RATINGS = frozenset(Rating)
_ANSWERS = frozenset((Action.REVIEW, Action.PRACTICE))


def sound_entry(row: Sequence[Any]) -> LogEntry:
    """Return the entry in a row, or raise ValueError if the row is not an entry that can be replayed."""
    if not isinstance(row, list | tuple) or tuple(map(type, row)) not in _TYPES:
        raise ValueError("it does not have an entry's fields")
    entry = LogEntry._make(row)
    numbers = (*row[:_WHOLE_NUMBERS], entry.seed, entry.target)
    if min(numbers) < -(2**63) or max(numbers) >= 2**63 or abs(entry.millis) >= 2**40:
        raise ValueError("a number is out of range")
    if not (
        entry.day in _DAYS and entry.due_day in _DAYS and entry.at // 1000 in _SECONDS and entry.due_at in _SECONDS
    ):
        raise ValueError("a date is out of range")
    if entry.action in _ANSWERS and entry.rating not in _RATINGS:
        raise ValueError("its rating is not from 1 to 4")
    (entry.answer + entry.mistake + entry.data).encode()
    if entry.data and not _is_sound_data(entry.action, json.loads(entry.data)):
        raise ValueError("its data is not of its action's kind")
    return entry


def _is_sound_data(action: int, data: Any) -> bool:
    if action in _ANSWERS:
        return isinstance(data, dict) and data.get("judged") in list(Rating)
    if action != Action.PARAMETERS:
        return True
    is_list = isinstance(data, list) and len(data) == len(DEFAULT_PARAMETERS)
    return is_list and all(type(number) in (int, float) and 0 <= number < 1e6 for number in data) and data[-1] >= 0.01
