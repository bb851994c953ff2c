from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING, Any

import click

from quizzer.cli.options import decks_argument, json_option
from quizzer.cli.output import say, say_problems, show, show_json_list
from quizzer.model.errors import QuizzerError, did_you_mean
from quizzer.scheduling.plans import MAX_MINUTES, Plan, read_target

if TYPE_CHECKING:
    from quizzer.app.library import Library

_HOW = "quizzer plan DECK --date 'in 6 weeks' --minutes 20"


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
    from quizzer.app.library import Library
    from quizzer.app.plans.saved import covering, exam_day, new_name, save_plan

    if remove and (typed_date or minutes or target or dry_run):
        raise click.UsageError("--remove takes only the plan's decks or its --name.")
    library, name = Library(), " ".join(name.split())
    given = {"day": None if typed_date is None else exam_day(library, typed_date), "minutes": minutes, "target": target}
    changes: dict[str, Any] = {field: value for field, value in given.items() if value is not None}
    if changes and not dry_run:
        library.select(decks)
    if remove:
        _remove(library, decks, name)
        return
    with library.read_only_view(decks) as scope:
        chosen = list(scope.decks) if decks else []
        found = _meant(library, chosen, name, dated="day" in changes)
        if changes:
            _refuse_several(found)
        if not found and "day" not in changes:
            _say_there_is_none(library, name, failing=bool(changes or name))
        elif changes:
            if not scope.decks:
                raise QuizzerError(f"Your library is empty. Name the decks that the exam covers: {_HOW}")
            if found and not name and changes.get("day", found[0].day) != found[0].day:
                _say_it_moves(found[0])
            plan = (found[0] if found else Plan(name or new_name(library, chosen), 0))._replace(**changes)
            found = [covering(library, plan, chosen) if decks else plan]
            say_problems(library.problems(scope))
            if not dry_run:
                save_plan(library, found[0])
        _show(library, found, as_json=as_json)


def _remove(library: "Library", decks: Sequence[str], name: str) -> None:
    from quizzer.app.plans.saved import remove_plan

    with library.read_only_view(decks) as scope:
        found = _meant(library, scope.decks if decks else [], name, dated=False)
    _refuse_several(found)
    if not found:
        _say_there_is_none(library, name, failing=True)
    remove_plan(library, found[0])  # only after the visit, which may be to a copy of the store
    say(f"Removed the plan '{found[0].name}'. Its decks follow their ordinary schedule again.")


def _refuse_several(found: Sequence[Plan]) -> None:
    if len(found) > 1:
        raise QuizzerError(f"Say which plan with --name: {', '.join(repr(plan.name) for plan in found)}.")


def _meant(library: "Library", decks: Sequence[int], name: str, *, dated: bool) -> list[Plan]:
    """The plans that the arguments name. With a date, no decks means the whole library rather than any plan."""
    from quizzer.app.plans.saved import plans, scope_of

    if name:
        return [plan for plan in plans(library) if plan.name.casefold() == name.casefold()]
    if not decks:
        return [plan for plan in plans(library) if not (dated and plan.decks)]
    return [plan for plan in plans(library) if plan.decks and set(scope_of(library, plan).decks) == set(decks)]


def _say_it_moves(plan: Plan) -> None:
    from quizzer.text.dates import spelled

    before = spelled(date.fromordinal(plan.day))
    say(f"This moves '{plan.name}' from {before}. For a second exam on the same decks, give it a --name.")


def _say_there_is_none(library: "Library", name: str, *, failing: bool) -> None:
    from quizzer.app.plans.saved import plans

    names = [plan.name for plan in plans(library)]
    hint = (did_you_mean(name, names) or f"The plans are: {', '.join(names)}.") if names else f"To set one: {_HOW}"
    message = f"There is no {'such ' * bool(names)}exam plan. {hint}"
    if failing:
        raise QuizzerError(message)
    say(message)


def _show(library: "Library", shown: Sequence[Plan], *, as_json: bool) -> None:
    from quizzer.app.plans.days import day_among_others
    from quizzer.app.plans.outlook import promise_of
    from quizzer.app.plans.wording import headline, promised, work_today

    records = []
    for number, plan in enumerate(shown):
        promise, day = promise_of(library, plan), day_among_others(library, plan)
        if not as_json:
            show("\n" * bool(number) + headline(plan, library.today))
            show("\n".join(f"  {line}" for line in (*promised(plan, promise), f"Today: {work_today(day)}.")))
        new = sum(item.is_new for item in day.picked)
        records.append(
            {
                "name": plan.name,
                "date": date.fromordinal(plan.day).isoformat(),
                "decks": [library.decks[deck].name for deck in day.scope.decks],
                "minutes": plan.minutes,
                "target": plan.target,
                **promise.outlook._asdict(),
                "minutes_needed": promise.minutes_needed,
                "today": {
                    "new": new,
                    "learning": day.steps,
                    "due": len(day.picked) - new,
                    "seconds": round(day.seconds),
                },
            }
        )
    if as_json:
        show_json_list(records)
