"""Items that were reviewed under a clock that ran ahead."""

from quizzer.model.progress import Item
from quizzer.scheduling.replay import replay
from quizzer.store import log
from quizzer.store.database import Database


def as_of(db: Database, item: Item, today: int) -> Item:
    """Without credit for remembering across time that never passed, which would inflate the next interval.

    Nothing is stored, since it may be today's clock that is wrong.
    """
    if item.schedule.last_day <= today + 1:  # a day's leeway for travel westwards
        return item
    ((_, history),) = log.histories_of(db, [item.key])
    redated, day = [], today - 1
    for entry in history:
        day = entry.day if entry.day <= today + 1 else min(day, today - 1)
        redated.append(entry._replace(day=day))
    now = replay(redated, log.memory_of(db))
    return item._replace(
        schedule=item.schedule._replace(stability=now.stability, difficulty=now.difficulty, last_day=now.last_day)
    )
