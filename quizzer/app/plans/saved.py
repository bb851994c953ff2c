"""Exam plans, which are kept in the log."""

import json
from collections.abc import Sequence

from quizzer.app.library import Library
from quizzer.app.renamed_decks import anchors_of, current_names
from quizzer.model.progress import LIBRARY, Action
from quizzer.model.scope import Scope
from quizzer.scheduling.calibration import Calibration, calibrated
from quizzer.scheduling.plans import Pace, Plan
from quizzer.store.fast import log
from quizzer.store.fast.plans import predictions_tested, tallies


def plans(library: Library) -> list[Plan]:
    """Return the plans whose exams are today or still to come, soonest first."""
    latest = {}
    for entry in log.active_entries(library.db, LIBRARY, Action.PLAN):
        record = json.loads(entry.data)
        latest[record["name"].casefold()] = record
    found = (Plan(**record) for record in latest.values() if record["day"] >= library.today)
    return sorted(found, key=lambda plan: (plan.day, plan.name))


def save_plan(library: Library, plan: Plan) -> None:
    """Save a plan, in place of any that has the same name."""
    log.record(library.db, [library.entry(LIBRARY, Action.PLAN)._replace(data=json.dumps(plan._asdict()))])


def remove_plan(library: Library, plan: Plan) -> None:
    """Remove a plan. The log is never edited, so this saves it again with a date that is long past."""
    save_plan(library, plan._replace(day=0))


def covering(library: Library, plan: Plan, decks: Sequence[int]) -> Plan:
    """Return the plan changed to cover these decks, or the whole library if there are none."""
    return plan._replace(decks=[library.decks[deck].name for deck in decks], anchors=anchors_of(library, decks))


def scope_of(library: Library, plan: Plan) -> Scope:
    """Return the decks that a plan covers now."""
    names = set(current_names(library, plan.decks, plan.anchors))
    return Scope([deck.id for deck in library.usable_decks if not names or deck.name in names])


def pace_of(library: Library, scope: Scope) -> Pace:
    """Return the pace of recent answers in these decks. While those are few, answers in other decks stand in."""
    elsewhere, here = tallies(library.db, scope.decks)
    return Pace().after(elsewhere).after(here)


def calibration_of(library: Library, scope: Scope) -> Calibration:
    """Return the correction to predicted recall that plans and reports both apply to an expected score."""
    return calibrated(*predictions_tested(library.db, scope.decks))
