"""Works out an item's schedule from its log entries.

Nothing else makes a schedule, except that an import settles its simplest histories all at once, with the same result.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any, NamedTuple

from quizzer.model.labels import label_key, labels_in
from quizzer.model.progress import EASE, POSTPONED, STATE, Action, LogEntry, Phase, Rating, Schedule, is_memory_state
from quizzer.scheduling.days import review_days
from quizzer.scheduling.memory import MemoryModel

DAYS_TO_CLOSE_A_MISTAKE = 2

# Plain ints, because an enum's members are slow to look up a million times.
_REVIEW, _PRACTICE, _UNDO = int(Action.REVIEW), int(Action.PRACTICE), int(Action.UNDO)
_SET_DUE, _RESET = int(Action.SET_DUE), int(Action.RESET)
_AGAIN, _LEARNED = int(Rating.AGAIN), int(Phase.REVIEW)
_NEVER_PLACED = LogEntry(tick=0, uid=0, item=0, action=0, at=0, day=0)


class _ReviewTotals(NamedTuple):
    """The fields of a schedule that depend on all of an item's answers, and not only on the last."""

    stability: float
    difficulty: float
    last_day: int
    reviews: int
    lapses: int
    answers: int
    misses: int


@dataclass(slots=True)
class _ItemHistory:
    """What an item's entries say, gathered in one pass."""

    reviews: list[LogEntry] = field(default_factory=list)
    practice_ratings: list[int] = field(default_factory=list)
    placed: LogEntry = _NEVER_PLACED  # The last entry that set the due date.
    origin: LogEntry | None = None  # An entry whose interval stands in for earlier reviews.
    ignored: int = 0  # The number of reviews from before the memory state starts.
    suspended: bool = False
    flagged: bool = False
    buried_day: int = 0


def starts_over(was_before: Any, was: Any, seed: int) -> Any:
    """Say whether a review, and the phase before the previous one, show an item that was learned afresh.

    Older versions of Anki logged nothing when a card was reset. Only a review made in quizzer has a seed.
    The phases may be arrays.
    """
    return (was < _LEARNED) & (was_before >= _LEARNED) & (seed == 0)


def ease_in(entry: LogEntry) -> float | None:
    """Return the ease factor that an import gave with a due date, if it gave one."""
    ease = json.loads(entry.data).get(EASE) if entry.data.startswith("{") else None
    return ease if isinstance(ease, float) and 0 < ease < 100 else None


def _state_in(entry: LogEntry) -> tuple[float, float] | None:
    """Return the stability and difficulty that an import gave with a due date, if it gave them."""
    match json.loads(entry.data).get(STATE) if entry.data.startswith("{") else None:
        case [float(stability), float(difficulty)] if is_memory_state(stability, difficulty):
            return stability, difficulty
    return None


def _gather(entries: Sequence[LogEntry]) -> _ItemHistory:
    history = _ItemHistory()
    for entry in entries:
        if entry.action == _REVIEW:
            if entry.was < _LEARNED and history.reviews and starts_over(history.reviews[-1].was, entry.was, entry.seed):
                history.origin, history.ignored = None, len(history.reviews)
            history.reviews.append(entry)
            history.placed = entry
        elif entry.action == _PRACTICE:
            history.practice_ratings.append(entry.rating)
        elif entry.action == _SET_DUE:
            history.placed = entry
            was_postponed = entry.data == POSTPONED  # which says nothing of how well the item is known
            has_memory = history.reviews or (history.origin and _state_in(history.origin))
            if ease_in(entry) or (not has_memory and entry.phase == _LEARNED and not was_postponed):
                history.origin, history.ignored = entry, len(history.reviews)
        elif entry.action == Action.RESET:
            history = _ItemHistory(suspended=history.suspended, flagged=history.flagged, buried_day=history.buried_day)
        elif entry.action in (Action.SUSPEND, Action.RESUME):
            history.suspended = entry.action == Action.SUSPEND
        elif entry.action in (Action.FLAG, Action.UNFLAG):
            history.flagged = entry.action == Action.FLAG
        elif entry.action == Action.BURY:
            history.buried_day = entry.day
    return history


def _totals(history: _ItemHistory, memory: MemoryModel) -> _ReviewTotals:
    reviews, origin = history.reviews, history.origin
    ratings = [review.rating for review in reviews]
    counted = reviews[history.ignored :]
    days = review_days([review.day for review in counted], [review.seed for review in counted])
    stability, difficulty = 0.0, 0.0
    if origin:
        days = [origin.day, *days]
        start = memory.starting_state(origin.due_day - origin.day, ease_in(origin), _state_in(origin))
        stability, difficulty = memory.inherited(start, ratings[history.ignored :], days)
    elif reviews:
        stability, difficulty = memory.state(ratings[history.ignored :], days)
    return _ReviewTotals(
        stability=stability,
        difficulty=difficulty,
        last_day=days[-1] if days else 0,
        reviews=len(reviews),
        lapses=len([review for review in reviews if review.rating == _AGAIN and review.was == _LEARNED]),
        answers=len(ratings) + len(history.practice_ratings),
        misses=ratings.count(_AGAIN) + history.practice_ratings.count(_AGAIN),
    )


def replay(entries: Sequence[LogEntry], memory: MemoryModel) -> Schedule:
    """Return an item's schedule, given all of its entries in order."""
    undone = {entry.target for entry in entries if entry.action == _UNDO}
    active = [entry for entry in entries if entry.uid not in undone] if undone else entries
    history = _gather(active)
    placed = history.placed
    totals = _totals(history, memory)
    schedule = Schedule(
        phase=placed.phase,
        step=placed.step,
        due_day=placed.due_day,
        due_at=placed.due_at,
        stability=totals.stability,
        difficulty=totals.difficulty,
        last_day=totals.last_day,
        reviews=totals.reviews,
        lapses=totals.lapses,
        suspended=int(history.suspended),
        flagged=int(history.flagged),
        buried_day=history.buried_day,
        mistakes=_open_mistakes(active) if any(map(attrgetter("mistake"), active)) else "",
        tick=entries[-1].tick if entries else 0,
        answers=totals.answers,
        misses=totals.misses,
    )
    change = _unseen_change(active) if placed.phase else None
    return _after_change(schedule, change) if change else schedule


def _after_change(schedule: Schedule, change: LogEntry) -> Schedule:
    """Put a reworded item on a learning step, so that it comes first whatever the daily limits or a plan would pick."""
    return schedule._replace(
        phase=int(Phase.LEARNING if schedule.phase == Phase.LEARNING else Phase.RELEARNING),
        step=0,
        due_day=min(change.day, schedule.due_day),
        due_at=change.at // 1000,
        changed=1,
    )


def _unseen_change(entries: Sequence[LogEntry]) -> LogEntry | None:
    """Return the latest change to the item's wording, unless the last review was of that same wording.

    So an edit that is taken back asks nothing, and nor does one that a second computer notices late.
    """
    changes = []
    reviewed = 0
    for entry in reversed(entries):
        if entry.action in (_REVIEW, _RESET):
            reviewed = entry.target
            break
        if entry.action == Action.CHANGED:
            changes.append(entry)
    if changes and changes[0].target != (reviewed or changes[-1].seed):
        return changes[0]
    return None


def _open_mistakes(entries: Sequence[LogEntry]) -> str:
    """Return the mistakes that are still open, one on each line.

    A mistake stays open until the item is answered right on separate days after the day on which it was made.
    """
    days: dict[str, set[int]] = {}  # For each mistake, the day it was made and the days of right answers since.
    latest_labels: dict[str, str] = {}
    for entry in entries:
        if entry.action == Action.RESET:
            days.clear()
        elif entry.mistake:
            for label in labels_in(entry.mistake):
                days[label_key(label)] = {entry.day}
                latest_labels[label_key(label)] = label
        elif entry.action in (_REVIEW, _PRACTICE) and entry.rating > _AGAIN:
            for seen in days.values():
                seen.add(entry.day)
    return "\n".join(sorted(latest_labels[key] for key, seen in days.items() if len(seen) <= DAYS_TO_CLOSE_A_MISTAKE))
