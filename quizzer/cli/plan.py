"""The `plan` command, which sets, changes, removes and shows exam plans."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from datetime import date
from typing import TYPE_CHECKING, Any

import click

from quizzer.app.library import Library
from quizzer.app.plans.days import PlanDay, day_among_others
from quizzer.app.plans.editing import PlanChanges, changed_plan, exam_day, matching_plans, replace_plan
from quizzer.app.plans.saved import plans, remove_plan
from quizzer.app.plans.wording import forecast_lines, headline, work_today
from quizzer.cli.options import decks_argument, json_option
from quizzer.cli.output import say, say_problems, show, show_json_list
from quizzer.model.errors import QuizzerError, did_you_mean
from quizzer.scheduling.plans import MAX_MINUTES, Plan, read_target
from quizzer.text.dates import spelled

if TYPE_CHECKING:
    from quizzer.app.plans.outlook import PlanForecast

_EXAMPLE = "quizzer plan DECK --date 'in 6 weeks' --minutes 20"


@click.command("plan")
@decks_argument
@click.option("--date", "typed_date", metavar="DATE", help="The exam's day: 2035-03-01, '1 March', 'in 6 weeks'.")
@click.option("--minutes", type=click.IntRange(1, MAX_MINUTES), metavar="N", help="Study time a day. At first 20.")
@click.option("--target", type=read_target, metavar="PERCENT", help="The score that you hope for. At first 90.")
@click.option("--name", default="", metavar="NAME", help="Tells apart two exams on the same decks.")
@click.option("--remove", is_flag=True, help="Drop the plan. Progress stays.")
@click.option("--dry-run", is_flag=True, help="Show what the plan would give, and change nothing.")
@json_option
def command(
    decks: Sequence[str],
    typed_date: str | None,
    minutes: int | None,
    target: float | None,
    name: str,
    remove: bool,
    dry_run: bool,
    as_json: bool,
) -> None:
    """Set or change an exam, for which each day's study is then planned. With no options, show the plans.

    Example: quizzer plan ml-glossary --date 'in 6 weeks' --minutes 20
    """
    is_change = any(value is not None for value in (typed_date, minutes, target))
    if remove and (is_change or dry_run):
        raise click.UsageError("--remove takes only the plan's decks or its --name.")
    library = Library()
    if remove:
        _remove(library, decks, name)
        return
    day = None if typed_date is None else exam_day(library, typed_date)
    if is_change and not dry_run:
        library.select(decks)  # The decks of a saved plan join the library.
    with library.view(decks) as (viewed, scope):
        changes = PlanChanges(name=name, day=day, minutes=minutes, target=target, decks=scope.decks if decks else None)
        if is_change:
            old, new = _change(viewed, changes)
            say_problems(viewed.problems(scope))
            if not dry_run:
                replace_plan(library, old, new)
            shown = [new]
        else:
            shown = _find(viewed, changes)
        _show(viewed, shown, as_json=as_json)


def _find(library: Library, wanted: PlanChanges) -> list[Plan]:
    found = matching_plans(library, wanted)
    if not found and wanted.name:
        raise QuizzerError(_no_plan_message(library, wanted.name))
    if not found:
        say(_no_plan_message(library, wanted.name))
    return found


def _change(library: Library, changes: PlanChanges) -> tuple[Plan | None, Plan]:
    """Return the plan that is meant, if it exists, and what it becomes."""
    old = _only_match(library, changes)
    if old is None and changes.day is None:
        raise QuizzerError(_no_plan_message(library, changes.name))
    # --name picks an existing plan, and does not respell its name.
    new = changed_plan(library, old, replace(changes, name="") if old else changes)
    if old and not changes.name and new.day != old.day:
        before = spelled(date.fromordinal(old.day))
        say(f"This moves '{old.name}' from {before}. For a second exam on the same decks, give it a --name.")
    return old, new


def _remove(library: Library, decks: Sequence[str], name: str) -> None:
    with library.view(decks) as (viewed, scope):
        plan = _only_match(viewed, PlanChanges(name=name, decks=scope.decks if decks else None))
    if plan is None:
        raise QuizzerError(_no_plan_message(library, name))
    remove_plan(library, plan)
    say(f"Removed the plan '{plan.name}'. Its decks follow their ordinary schedule again.")


def _only_match(library: Library, wanted: PlanChanges) -> Plan | None:
    found = matching_plans(library, wanted)
    if len(found) > 1:
        raise QuizzerError(f"Say which plan with --name: {', '.join(repr(plan.name) for plan in found)}.")
    return found[0] if found else None


def _no_plan_message(library: Library, name: str) -> str:
    names = [plan.name for plan in plans(library)]
    if not names:
        return f"There is no exam plan. To set one: {_EXAMPLE}"
    hint = did_you_mean(name, names) or f"The plans are: {', '.join(names)}."
    return f"There is no such exam plan. {hint}"


def _show(library: Library, shown: Sequence[Plan], *, as_json: bool) -> None:
    from quizzer.app.plans.outlook import forecast_of  # It loads numpy, which help and completion do not need.

    results = [(day_among_others(library, plan), forecast_of(library, plan)) for plan in shown]
    if as_json:
        show_json_list([_as_record(library, day, forecast) for day, forecast in results])
    elif results:
        show("\n\n".join(_as_text(library, day, forecast) for day, forecast in results))


def _as_text(library: Library, day: PlanDay, forecast: "PlanForecast") -> str:
    today = f"Today: {work_today(library, day)}."
    lines = [headline(day.plan, library.today), *forecast_lines(day.plan, forecast), today]
    return "\n  ".join(lines)


def _as_record(library: Library, day: PlanDay, forecast: "PlanForecast") -> dict[str, Any]:
    plan = day.plan
    return {
        "name": plan.name,
        "date": date.fromordinal(plan.day).isoformat(),
        "decks": [library.decks[deck].name for deck in day.scope.decks],
        "minutes": plan.minutes,
        "target": plan.target,
        **asdict(forecast.outlook),
        "minutes_needed": forecast.minutes_needed,
        "today": {"new": day.new, "learning": day.steps, "due": day.due, "seconds": round(day.seconds)},
    }
