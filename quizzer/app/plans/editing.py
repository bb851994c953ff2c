"""The rules for setting and changing an exam plan, which the command and the form share."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from itertools import chain, count

from quizzer.app.deck_names import deck_called
from quizzer.app.library import Library
from quizzer.app.plans.saved import covering, plans, remove_plan, save_plan, scope_of
from quizzer.model.errors import QuizzerError, did_you_mean
from quizzer.scheduling.plans import MAX_DAYS, Plan
from quizzer.text.dates import read_date, spelled


@dataclass(frozen=True, kw_only=True)
class PlanChanges:
    """What the user wants of a plan. A field that is left out keeps its present value, or its default."""

    name: str = ""
    day: int | None = None
    minutes: int | None = None
    target: float | None = None
    decks: Sequence[int] | None = None  # An empty list means the whole library.


def changed_plan(library: Library, plan: Plan | None, changes: PlanChanges) -> Plan:
    """Return the plan with the changes made, or a new plan if there is none yet. Nothing is saved."""
    if not library.usable_decks:
        raise QuizzerError("The library is empty. Name the exam's decks, or run 'quizzer' to start the bundled course.")
    name = " ".join(changes.name.split())
    if plan is None or name.casefold() != plan.name.casefold():
        _require_free_name(library, name)
    if plan is None:
        if changes.day is None:
            raise QuizzerError("A new plan needs the exam's date.")
        plan = Plan(name=_default_name(library, changes.decks or []), day=changes.day)
    plan = plan._replace(
        name=name or plan.name,
        day=changes.day or plan.day,
        minutes=changes.minutes or plan.minutes,
        target=changes.target or plan.target,
    )
    return plan if changes.decks is None else covering(library, plan, changes.decks)


def replace_plan(library: Library, old: Plan | None, new: Plan) -> None:
    """Save a plan in place of the one that it was made from, which may have had another name."""
    with library.db.writing():
        if old is not None and old.name.casefold() != new.name.casefold():
            remove_plan(library, old)
        save_plan(library, new)


def restore_plan(library: Library, plan: Plan) -> None:
    """Bring back a plan that was removed, unless another has taken its name since."""
    _require_free_name(library, plan.name)
    save_plan(library, plan)


def matching_plans(library: Library, changes: PlanChanges) -> list[Plan]:
    """Return the saved plans that have the given name or, without a name, exactly the given decks.

    With neither, every plan matches, except that a date can only be meant for a plan of the whole library.
    """
    saved = plans(library)
    if name := " ".join(changes.name.split()):
        return [plan for plan in saved if plan.name.casefold() == name.casefold()]
    if changes.decks:
        return [plan for plan in saved if plan.decks and set(scope_of(library, plan).decks) == set(changes.decks)]
    if changes.day is not None:
        return [plan for plan in saved if not plan.decks]
    return saved


def exam_day(library: Library, typed: str) -> int:
    """Return the day of a typed date, which must be neither past nor absurdly far away."""
    today = date.fromordinal(library.today)
    day = read_date(typed, today)
    if day < today:
        raise QuizzerError(f"{spelled(day)} is in the past. Today is {spelled(today)}.")
    if (day - today).days > MAX_DAYS:
        raise QuizzerError(f"{spelled(day)} is more than ten years away. Check the year.")
    return day.toordinal()


def read_deck_list(library: Library, typed: str) -> list[int]:
    """Return the decks in a list of titles or ids that are separated by commas."""
    usable = library.usable_decks
    if whole := deck_called(typed.strip(), usable):  # A title may hold a comma itself.
        return [whole.id]
    chosen = []
    for name in filter(None, map(str.strip, typed.split(","))):
        deck = deck_called(name, usable)
        if deck is None:
            known = [word for each in usable for word in (each.title, each.name)]
            raise QuizzerError(f"There is no deck called '{name}'. {did_you_mean(name, known)}")
        chosen.append(deck.id)
    return list(dict.fromkeys(chosen))


def write_deck_list(library: Library, chosen: Sequence[int]) -> str:
    """Return the text that `read_deck_list` reads as these decks, with a title wherever that is unambiguous."""
    names = []
    for number in chosen:
        deck = library.decks[number]
        title_will_do = "," not in deck.title and deck_called(deck.title, library.decks.values()) == deck
        names.append(" ".join(deck.title.split()) if title_will_do else deck.name)
    return ", ".join(names)


def _require_free_name(library: Library, name: str) -> None:
    if any(plan.name.casefold() == name.casefold() for plan in plans(library)):
        raise QuizzerError(f"Another plan is called '{name}'.")


def _default_name(library: Library, decks: Sequence[int]) -> str:
    """Return a name made from the decks' titles, with a number after it if another plan has that name."""
    names = sorted(" ".join(library.decks[deck].title.split()) or library.decks[deck].name for deck in decks)
    stem = ", ".join(names) or "All decks"
    if len(names) > 2:
        stem = f"{names[0]} and {len(names) - 1} more"
    taken = {plan.name.casefold() for plan in plans(library)}
    numbered = (f"{stem} {number}" for number in count(2))
    return next(name for name in chain([stem], numbered) if name.casefold() not in taken)
