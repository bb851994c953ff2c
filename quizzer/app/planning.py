"""Exam plans: keeping them in the log, and what they promise."""

import json
from typing import NamedTuple

from quizzer.app.library import Library
from quizzer.model.progress import LIBRARY, Action
from quizzer.scheduling.plans import Plan
from quizzer.store import log
from quizzer.store.items import items_in
from quizzer.store.scope import Scope


class Outlook(NamedTuple):
    items: int
    recall: float  # the mean on the exam day if the plan is kept, with unseen items as 0 and no guessing


def plans(library: Library) -> list[Plan]:
    """The exams that are today or still to come, soonest first."""
    latest = {}
    for entry in log.standing(library.db, LIBRARY, Action.PLAN):
        record = json.loads(entry.data)
        latest[record["name"]] = record
    found = (Plan(**record) for record in latest.values() if record["day"] >= library.today)
    return sorted(found, key=lambda plan: (plan.day, plan.name))


def scope_of(library: Library, plan: Plan) -> Scope:
    decks = library.decks.values()
    return Scope([deck.id for deck in decks if not deck.failed and (not plan.decks or deck.name in plan.decks)])


def outlook(library: Library, plan: Plan) -> Outlook:
    memory = log.memory_of(library.db)
    schedules = [item.schedule for item in items_in(library.db, scope_of(library, plan))]
    total = sum(memory.recall(schedule.stability, plan.day - schedule.last_day) for schedule in schedules)
    return Outlook(len(schedules), total / max(len(schedules), 1))
