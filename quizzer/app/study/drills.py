"""Endless practice on the items with fresh numbers, leaning to the weak ones."""

from collections.abc import Collection, Iterator, Sequence
from random import Random

from quizzer.app.generate import is_drawn
from quizzer.app.library import Library
from quizzer.app.study.sessions import LibrarySessionStore
from quizzer.generators.confusion_matrix import NAME, Skill, skills
from quizzer.model.progress import Item, Phase, Schedule
from quizzer.model.questions import Question
from quizzer.model.scope import Scope
from quizzer.store.items import items_in
from quizzer.study.session import Session

BUNDLED_DRILLS = "metric-drills"

_UNTRIED_IN_PLAY = 6  # so that skills arrive from easy to hard
_LEAD_TO_TYPE = 3  # right answers more than wrong ones


class _DrillSessionStore(LibrarySessionStore):
    def ask(self, item: Item, seed: int) -> Question:
        """Ask for a typed answer once the item has a good record, since practice never makes an item learned."""
        schedule = item.schedule
        if schedule.answers - 2 * schedule.misses >= _LEAD_TO_TYPE:
            item = item._replace(schedule=schedule._replace(phase=Phase.REVIEW))
        return super().ask(item, seed)


def drill_items(library: Library, scope: Scope, only: Collection[Skill] | None = None) -> list[Item]:
    """Return the items that draw new numbers each time. With `only`, return just those of these skills."""
    candidates = items_in(library.db, scope, keys=("generator", "variables"))
    return [item for item in candidates if is_drawn(item.card, item.name, only)]


def _covers(items: Collection[Item], metrics: Collection[str], forms: Collection[str]) -> bool:
    """Return whether the items reach each metric and form named; where both are named, each pair of them."""

    def as_named(skill: Skill) -> tuple[str, str]:
        return skill.metric if metrics else "", skill.form if forms else ""

    if not metrics and not forms:
        return bool(items)
    names = {item.name for item in items}
    wanted = skills(metrics, forms)
    return {as_named(skill) for skill in wanted if skill.name in names} == set(map(as_named, wanted))


def add_drills_if_lacking(
    library: Library, only: Collection[Skill] | None, metrics: Collection[str], forms: Collection[str]
) -> bool:
    """Add the bundled drills if no deck draws problems of these metrics and forms. Return whether it did."""
    if _covers(drill_items(library, library.select(), only), metrics, forms):
        return False
    library.select([BUNDLED_DRILLS])
    return True


def drill_scope(library: Library, decks: Sequence[str], tags: Sequence[str]) -> Scope:
    """Return the scope of these decks and tags. The generator's own name stands for the bundled drills."""
    return library.select([BUNDLED_DRILLS if name == NAME else name for name in decks], tags)


def start_drill(
    library: Library, items: list[Item], rng: Random, limit: int | None = None, minutes: float | None = None
) -> Session:
    """Start an endless practice session on the items, which asks the weak ones more often."""
    store = _DrillSessionStore(library)
    return Session(store, _weak_first(store, items, rng), practice=True, limit=limit, minutes=minutes, rng=rng)


def weakness(schedule: Schedule) -> float:
    """Return the chance of a miss, which is a half before any answer. An open mistake doubles it."""
    chance = (schedule.misses + 1) / (schedule.answers + 2)
    return 2 * chance if schedule.mistakes else chance


def _weak_first(store: LibrarySessionStore, items: list[Item], rng: Random) -> Iterator[int]:
    """Yield keys at random, weighted by weakness, until every item is suspended, buried or gone."""
    schedules = {item.key: item.schedule for item in items}
    last = None
    while True:
        today = store.library.today
        ready = [key for key, each in schedules.items() if not each.suspended and each.buried_day != today]
        untried = [key for key in ready if not schedules[key].answers][:_UNTRIED_IN_PLAY]
        keys = [key for key in ready if schedules[key].answers] + untried
        if not keys:
            return
        keys = [key for key in keys if key != last] or keys
        last = rng.choices(keys, [weakness(schedules[key]) for key in keys])[0]
        yield last
        if item := store.item(last):
            schedules[last] = item.schedule
        else:
            del schedules[last]
