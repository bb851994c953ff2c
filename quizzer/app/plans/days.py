"""What each exam plan asks for today."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice, tee
from typing import NamedTuple
from zlib import crc32

from quizzer.app.gc_control import gc_paused
from quizzer.app.library import Library
from quizzer.app.plans.saved import pace_of, plans, scope_of
from quizzer.model.progress import Phase
from quizzer.model.scope import Scope
from quizzer.scheduling.plans import Pace, Plan
from quizzer.store.fast import log, queued_items
from quizzer.store.fast import plans as stored
from quizzer.store.fast.errors import BusyStoreError, UnwritableStoreError
from quizzer.study.planned import LAST_DAYS, Budget, Ranked, by_worth, siblings_apart, within

_SPARE = 200  # items kept in order beyond the day's, for a learner who asks for more
_PAGE = 100
_QUICK_ANSWER = 3  # seconds; bounds how many items a day can hold


class PlanDay(NamedTuple):
    plan: Plan
    scope: Scope
    pace: Pace
    budget: Budget
    picked: Sequence[Ranked] = ()
    spare: Iterable[Ranked] = ()  # what would come next; fetched as it is read, once
    steps: int = 0  # its items on learning steps

    @property
    def seconds(self) -> float:
        """To do what is left."""
        return sum(item.seconds(self.pace) for item in self.picked) + self.steps * self.pace.review


class _Done(NamedTuple):
    """The day so far."""

    day: int
    keys: set[int]
    families: set[int]
    seconds: dict[int, float]  # by deck
    new: Counter[int]  # by deck


def plan_days(library: Library, coming: Sequence[Plan], today: int) -> list[PlanDay]:
    """Where plans share a deck, the sooner exam chooses first, and the time spent counts against its budget first."""
    done, days = _done_on(library, today), []
    for plan in coming:
        day = _unpicked(library, plan, done)
        wanted, rest = (_startable(library, ranking, done, day.budget) for ranking in _ranking(library, day, done))
        wanted, again = tee(wanted)
        picked = within(wanted, day.pace, day.budget.today - day.seconds)
        done.keys.update(item.key for item in picked)
        done.families.update(item.family for item in picked)
        days.append(day._replace(picked=picked, spare=chain(islice(again, len(picked), None), rest)))
    return days


def day_among_others(library: Library, plan: Plan) -> PlanDay:
    """For a plan that need not be saved."""
    others = (other for other in plans(library) if other.name != plan.name)
    sooner = [other for other in others if (other.day, other.name) < (plan.day, plan.name)]
    return plan_days(library, [*sooner, plan], library.today)[-1]


def picked_within(library: Library, days: Sequence[PlanDay], scope: Scope, extra: int = 0) -> list[Ranked]:
    """The plans' items that are in scope, and then up to `extra` of those that would come next."""
    picked = {item.key: item for day in days for item in day.picked}
    spare = {item.key: item for day in days if extra for item in day.spare if item.key not in picked}
    inside = stored.keys_within(library.db, [*picked, *spare], scope)
    return [picked[key] for key in picked if key in inside] + [spare[key] for key in spare if key in inside][:extra]


def budget_today(library: Library, plan: Plan) -> Budget:
    """As if it were the only plan."""
    return _budget(plan, scope_of(library, plan), _done_on(library, library.today))


def _done_on(library: Library, today: int) -> _Done:
    done = _Done(today, set(), set(), defaultdict(float), Counter())
    for key, deck, family, was, millis in stored.answers_on(library.db, today):
        done.keys.add(key)
        done.families.add(family)
        done.seconds[deck] += millis / 1000
        done.new[deck] += was == Phase.NEW
    return done


def _budget(plan: Plan, scope: Scope, done: _Done) -> Budget:
    """Takes the time that it counts out of `done`. The exam's own day is planned like its eve."""
    left = plan.minutes * 60.0
    for deck in scope.decks:
        spent = min(done.seconds[deck], left)
        done.seconds[deck] -= spent
        left -= spent
    return Budget(max(plan.day - done.day, 1), plan.minutes * 60, left)


def _unpicked(library: Library, plan: Plan, done: _Done) -> PlanDay:
    scope = scope_of(library, plan)
    steps = queued_items.learning(library.db, scope, done.day)
    done.families.update(item.family for item in steps)
    return PlanDay(plan, scope, pace_of(library, scope), _budget(plan, scope, done), steps=len(steps))


def _startable(library: Library, ranking: list[tuple[int, float]], done: _Done, budget: Budget) -> Iterator[Ranked]:
    for start in range(0, len(ranking), _PAGE):
        for item in stored.still_waiting(library.db, ranking[start : start + _PAGE], done.day):
            if item.key not in done.keys and (item.family not in done.families or budget.days <= LAST_DAYS):
                yield item


def _ranking(library: Library, day: PlanDay, done: _Done) -> list[list[tuple[int, float]]]:
    """Key and recall of the items wanted today, and of some more. Kept for the day, since numpy is slow to load."""
    db = library.db
    stamps, surprise = stored.stamps_of(db, day.scope.decks), stored.last_plan_invalidation(db, done.day)
    basis = crc32(repr([done.day, json.dumps(day.plan), stamps, library.settings, surprise]).encode())
    saved = stored.saved_ranking(db, day.plan.name, done.day)
    if saved and saved.basis == basis:
        return [saved.wanted, saved.spare]
    new_limit = library.settings.new_per_day - sum(done.new[deck] for deck in day.scope.decks)
    with gc_paused():
        memory, items = log.memory_of(db), stored.candidates(db, day.scope.decks, done.day)
        wanted, rest = by_worth(items, memory, day.pace, day.budget, new_limit) if items else ([], [])
    wanted = siblings_apart(wanted, done.families, day.budget.days)[: _SPARE + int(day.budget.seconds / _QUICK_ANSWER)]
    rest = siblings_apart(rest, done.families.union(item.family for item in wanted), day.budget.days)[:_SPARE]
    kept = [[(item.key, round(memory.recall(item.stability, item.age), 3)) for item in part] for part in (wanted, rest)]
    with (
        suppress(BusyStoreError, UnwritableStoreError),
        db.writing(may_be_stale=True),
    ):  # not worth waiting or failing for
        stored.save_ranking(db, day.plan.name, done.day, stored.Ranking(basis=basis, wanted=kept[0], spare=kept[1]))
    return kept
