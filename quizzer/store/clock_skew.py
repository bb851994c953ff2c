"""Items that were reviewed under a wrong clock."""

from quizzer.model.progress import Action, Item, LogEntry
from quizzer.scheduling.days import is_before_quizzer
from quizzer.scheduling.replay import replay
from quizzer.store.fast import log
from quizzer.store.fast.database import Database


def as_of(db: Database, item: Item, today: int) -> Item:
    """Return the item without credit for remembering across time that never passed, which would inflate its interval.

    Nothing is stored, since it may be today's clock that is wrong.
    """
    last_day = item.schedule.last_day
    if last_day > today + 1:  # a day's leeway for travel westwards
        return _after_a_clock_ahead(db, item, today)
    if last_day and is_before_quizzer(last_day) and not is_before_quizzer(today):
        return _after_a_reset_clock(db, item, today)
    return item


def _after_a_clock_ahead(db: Database, item: Item, today: int) -> Item:
    ((_, history),) = log.histories_of(db, [item.key])
    redated, day = [], today - 1
    for entry in history:
        day = entry.day if entry.day <= today + 1 else min(day, today - 1)
        redated.append(entry._replace(day=day))
    return _replayed(db, item, redated, latest_day=today - 1)  # or a session would pass it over as done for today


def _after_a_reset_clock(db: Database, item: Item, today: int) -> Item:
    """Count the reviews as made today, as a replay will once today's has joined them."""
    reviews = log.active_entries(db, item.key, Action.REVIEW)
    if not reviews or not all(review.seed for review in reviews):  # an imported history may be truly old
        return item
    ((_, history),) = log.histories_of(db, [item.key])
    return _replayed(db, item, [entry._replace(day=today) for entry in history], latest_day=today)


def _replayed(db: Database, item: Item, entries: list[LogEntry], *, latest_day: int) -> Item:
    """Return the item with the memory state that these entries give."""
    state = replay(entries, log.memory_of(db))
    last_day = min(state.last_day, latest_day)
    schedule = item.schedule._replace(stability=state.stability, difficulty=state.difficulty, last_day=last_day)
    return item._replace(schedule=schedule)
