"""The log's entries, and the schedule that replaying them gives."""

import os
from enum import IntEnum
from typing import NamedTuple

from quizzer.model.cards import Card

LIBRARY = 0
"""The item key of entries that are about no one item, such as fitted parameters."""

POSTPONED = '"postponed"'
"""The `data` of a SET_DUE entry that spread a backlog. It is JSON, like all data."""

EASE = "ease"
"""The key in the `data` of an imported SET_DUE entry from whose interval and ease the memory state starts."""

STATE = "state"
"""The key beside `EASE` for a stability and a difficulty, which take the place of what the ease would give."""


class Rating(IntEnum):
    """How well an item was remembered, on FSRS's scale."""

    AGAIN = 1
    HARD = 2
    GOOD = 3
    EASY = 4


class Phase(IntEnum):
    """Where an item is on its way from new to learned."""

    NEW = 0
    LEARNING = 1
    REVIEW = 2
    RELEARNING = 3


class Action(IntEnum):
    """What an entry records. The numbers are stored, so they never change."""

    REVIEW = 1  # `target` is the version of the item that was shown, or 0 if that is not known
    PRACTICE = 2  # an answer that counts towards mistakes and time spent, but leaves the schedule alone
    UNDO = 3  # `target` is the uid taken back
    SUSPEND = 4
    RESUME = 5
    BURY = 6
    FLAG = 7
    UNFLAG = 8
    RESET = 9
    SET_DUE = 10
    LINK = 11  # `item` and the key in `target` are one item
    PARAMETERS = 12  # `data` is the fitted FSRS parameters, as JSON
    PLAN = 13  # `data` is an exam plan, as JSON
    EXAM = 14  # `data` is a mock exam's result, as JSON
    SPLIT = 15  # several cards hash to the key in `target`, so each goes by a hash of all its fields instead
    CHANGED = 16  # an edit changed what the item asks or expects, from the version in `seed` to that in `target`
    LESSON_READ = 17  # `data` has the deck's name and anchors and the lesson's id, as JSON
    ACCEPT = 18  # the wording in `answer` counts as right while the right answer hashes to `target`


class LogEntry(NamedTuple):
    """One line of the log. Entries are only ever added."""

    tick: int  # orders an item's entries: the time, unless the clock was set back
    uid: int  # random, so that two logs merge by union
    item: int
    action: int
    at: int  # milliseconds since the epoch
    day: int  # the study day, as a date's ordinal
    rating: int = 0
    millis: int = 0  # time taken to answer
    was: int = 0  # the phase before a review
    phase: int = 0  # this and the next three are where a review or SET_DUE put the item
    step: int = 0
    due_day: int = 0
    due_at: int = 0  # seconds since the epoch, for a learning step that ends within a day
    recall: float | None = None  # as predicted, for a review a day or more after the last
    answer: str = ""
    mistake: str = ""  # a problem in parts may show several, a line each
    seed: int = 0
    target: int = 0
    data: str = ""  # JSON; on an answer, set only if the learner overrode the grade, as in {"judged": 1}


def new_entry(key: int, action: Action, now: float, day: int) -> LogEntry:
    """Return a log entry with a random id, made at the given time."""
    return LogEntry(round(now * 1000), int.from_bytes(os.urandom(8), signed=True), key, action, round(now * 1000), day)


class Schedule(NamedTuple):
    """An item's state. Always the result of replaying its entries."""

    phase: int = Phase.NEW.value
    step: int = 0
    due_day: int = 0
    due_at: int = 0
    stability: float = 0.0
    difficulty: float = 0.0
    last_day: int = 0  # of the latest review
    reviews: int = 0
    lapses: int = 0
    suspended: int = 0
    flagged: int = 0
    buried_day: int = 0
    mistakes: str = ""  # the open ones, a line each
    tick: int = 0  # of the latest entry
    answers: int = 0  # reviews and practice since any reset
    misses: int = 0  # those of them rated Again
    changed: int = 0  # an edit changed what it asks or expects, and it has not been reviewed since

    @property
    def open_mistakes(self) -> frozenset[str]:
        """The mistakes that were made on the item and are not yet put right."""
        return frozenset(self.mistakes.split("\n")) if self.mistakes else frozenset()


def is_memory_state(stability: float, difficulty: float) -> bool:
    """Say whether a stability and a difficulty are within the limits of FSRS."""
    return 0.001 <= stability <= 36_500 and 1 <= difficulty <= 10


class Item(NamedTuple):
    """What is scheduled: one part of a card, with its state."""

    key: int
    name: str  # which part of its card it is
    deck: int
    card: Card
    schedule: Schedule
