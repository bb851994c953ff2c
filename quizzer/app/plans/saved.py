"""Exam plans, which are kept in the log."""

import json
from collections.abc import Sequence
from datetime import date
from itertools import chain, count

from quizzer.app.library import Library
from quizzer.model.errors import QuizzerError
from quizzer.model.progress import LIBRARY, Action
from quizzer.model.scope import Scope
from quizzer.scheduling.calibration import Calibration, calibrated
from quizzer.scheduling.plans import MAX_DAYS, Pace, Plan
from quizzer.store.fast import log
from quizzer.store.items import item_by_key
from quizzer.store.plans import anchor_of, predictions_tested, tallies


def plans(library: Library) -> list[Plan]:
    """The exams that are today or still to come, soonest first."""
    latest = {}
    for entry in log.active_entries(library.db, LIBRARY, Action.PLAN):
        record = json.loads(entry.data)
        latest[record["name"].casefold()] = record
    found = (Plan(**record) for record in latest.values() if record["day"] >= library.today)
    return sorted(found, key=lambda plan: (plan.day, plan.name))


def save_plan(library: Library, plan: Plan) -> None:
    """Takes the place of any plan with the same name."""
    log.record(library.db, [library.entry(LIBRARY, Action.PLAN)._replace(data=json.dumps(plan._asdict()))])


def remove_plan(library: Library, plan: Plan) -> None:
    save_plan(library, plan._replace(day=0))


def exam_day(library: Library, typed: str) -> int:
    from quizzer.text.dates import read_date, spelled

    today = date.fromordinal(library.today)
    day = read_date(typed, today)
    if day < today:
        raise QuizzerError(f"{spelled(day)} is in the past. Today is {spelled(today)}.")
    if (day - today).days > MAX_DAYS:
        raise QuizzerError(f"{spelled(day)} is more than ten years away. Check the year.")
    return day.toordinal()


def new_name(library: Library, decks: Sequence[int]) -> str:
    """For a plan that is not given one."""
    names, taken = sorted(library.decks[deck].name for deck in decks), {plan.name.casefold() for plan in plans(library)}
    stem = f"{names[0]} and {len(names) - 1} more" if len(names) > 2 else ", ".join(names) or "Everything"
    return next(name for name in chain([stem], (f"{stem} {n}" for n in count(2))) if name.casefold() not in taken)


def covering(library: Library, plan: Plan, decks: Sequence[int]) -> Plan:
    """The plan, for these decks; for the whole library when there are none."""
    return plan._replace(
        decks=[library.decks[deck].name for deck in decks], anchors=[anchor_of(library.db, deck) for deck in decks]
    )


def scope_of(library: Library, plan: Plan) -> Scope:
    """A deck whose name has changed is found by one of its items."""
    usable = {deck.name: deck.id for deck in library.decks.values() if not deck.failed}
    chosen = {usable.get(name) for name in plan.decks or usable}
    for name, anchor in zip(plan.decks, plan.anchors, strict=False):
        if name not in usable and (item := item_by_key(library.db, anchor)):
            chosen.add(item.deck)
    return Scope([deck for deck in usable.values() if deck in chosen])


def pace_of(library: Library, scope: Scope) -> Pace:
    """From recent answers in these decks; while those are few, from the answers in others."""
    elsewhere, here = tallies(library.db, scope.decks)
    return Pace().after(elsewhere).after(here)


def calibration_of(library: Library, scope: Scope) -> Calibration:
    """What every expected score passes through, in plans and reports alike."""
    return calibrated(*predictions_tested(library.db, scope.decks))
