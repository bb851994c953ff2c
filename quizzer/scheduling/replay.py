"""From an item's entries to its schedule. Nothing else makes a schedule."""

from collections.abc import Sequence
from operator import attrgetter

from quizzer.model.labels import label_key
from quizzer.model.progress import Action, LogEntry, Phase, Rating, Schedule
from quizzer.scheduling.days import review_days
from quizzer.scheduling.memory import MemoryModel

DAYS_TO_CLOSE_A_MISTAKE = 2

# Plain ints, because an enum's members are slow to look up a million times.
_REVIEW, _PRACTICE, _UNDO = int(Action.REVIEW), int(Action.PRACTICE), int(Action.UNDO)
_AGAIN, _LEARNED = int(Rating.AGAIN), int(Phase.REVIEW)
_NEVER_PLACED = LogEntry(0, 0, 0, 0, 0, 0)


def replay(entries: Sequence[LogEntry], memory: MemoryModel) -> Schedule:
    """`entries` are all of one item's, in order."""
    undone = {entry.target for entry in entries if entry.action == _UNDO}
    standing = [entry for entry in entries if entry.uid not in undone] if undone else entries
    reviews: list[LogEntry] = []
    placed, suspended, flagged, buried_day = _NEVER_PLACED, 0, 0, 0
    practised: list[int] = []
    origin: LogEntry | None = None  # set due before any review, as by an import without history
    for entry in standing:
        if entry.action == _REVIEW:
            reviews.append(entry)
            placed = entry
        elif entry.action == _PRACTICE:
            practised.append(entry.rating)
        elif entry.action == Action.SET_DUE:
            placed, origin = entry, entry if not reviews and entry.phase == _LEARNED else origin
        elif entry.action == Action.RESET:
            reviews, practised, placed, origin = [], [], _NEVER_PLACED, None
        elif entry.action in (Action.SUSPEND, Action.RESUME):
            suspended = int(entry.action == Action.SUSPEND)
        elif entry.action in (Action.FLAG, Action.UNFLAG):
            flagged = int(entry.action == Action.FLAG)
        elif entry.action == Action.BURY:
            buried_day = entry.day
    ratings = [review.rating for review in reviews]
    days = review_days([review.day for review in reviews], [review.seed for review in reviews])
    stability, difficulty = memory.state(ratings, days) if reviews else (0.0, 0.0)
    if origin:
        days = [origin.day, *days]
        stability, difficulty = memory.inherited(origin.due_day - origin.day, ratings, days)
    lapses = len([review for review in reviews if review.rating == _AGAIN and review.was == _LEARNED])
    schedule = Schedule(
        placed.phase,
        placed.step,
        placed.due_day,
        placed.due_at,
        stability,
        difficulty,
        days[-1] if days else 0,
        len(reviews),
        lapses,
        suspended,
        flagged,
        buried_day,
        _open_mistakes(standing) if any(map(attrgetter("mistake"), standing)) else "",
        entries[-1].tick if entries else 0,
        len(ratings) + len(practised),
        ratings.count(_AGAIN) + practised.count(_AGAIN),
    )
    change = _unseen_change(standing) if placed.phase else None
    if change is None:
        return schedule
    # On a learning step it comes first in the next session, whatever the daily limits or an exam plan would pick.
    return schedule._replace(
        phase=int(Phase.LEARNING if placed.phase == Phase.LEARNING else Phase.RELEARNING),
        step=0,
        due_day=min(change.day, placed.due_day),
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
        if entry.action in (_REVIEW, Action.RESET):
            reviewed = entry.target
            break
        if entry.action == Action.CHANGED:
            changes.append(entry)
    if changes and changes[0].target != (reviewed or changes[-1].seed):
        return changes[0]
    return None


def _open_mistakes(entries: Sequence[LogEntry]) -> str:
    """A mistake stays open until the item is answered right on separate days after the day it was made."""
    days: dict[str, set[int]] = {}  # the day that it was made and those since, by the log's order and not by date
    latest_labels: dict[str, str] = {}
    for entry in entries:
        if entry.action == Action.RESET:
            days.clear()
        elif entry.mistake:
            days[label_key(entry.mistake)] = {entry.day}
            latest_labels[label_key(entry.mistake)] = entry.mistake
        elif entry.action in (_REVIEW, _PRACTICE) and entry.rating > _AGAIN:
            for seen in days.values():
                seen.add(entry.day)
    return "\n".join(sorted(latest_labels[key] for key, seen in days.items() if len(seen) <= DAYS_TO_CLOSE_A_MISTAKE))
