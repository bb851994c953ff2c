"""What each exam plan asks for today."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import chain, islice, tee
from zlib import crc32

from quizzer.app.library import Library
from quizzer.app.plans.saved import pace_of, plans, scope_of
from quizzer.model.progress import Phase
from quizzer.model.scope import Scope
from quizzer.scheduling.plans import Pace, Plan
from quizzer.store.fast import log, queued_items
from quizzer.store.fast import plans as stored
from quizzer.store.fast.errors import BusyStoreError, UnwritableStoreError
from quizzer.study.planned import LAST_DAYS, PlanCandidate, Ranked, StudyBudget, by_worth, siblings_apart, within

_SPARE = 200  # This many items are ranked beyond the day's, for a learner who asks for more.
_PAGE = 100
_MOST_RANKED_AFTER_AN_EDIT = 20_000  # Ranking more items than this would hold up a launch for over 0.15 s.
_QUICK_ANSWER_SECONDS = 3  # This bounds how many items a day can hold.

_KeysWithRecall = list[tuple[int, float]]


@dataclass(frozen=True, kw_only=True)
class PlanDay:
    """What is left of one plan's work for a day."""

    plan: Plan
    scope: Scope
    pace: Pace
    budget: StudyBudget
    steps: int  # How many of its items are on learning steps.
    picked: Sequence[Ranked] = ()
    spare: Iterable[Ranked] = ()  # The items that would come next. They are fetched as they are read, and only once.

    @property
    def new(self) -> int:
        """How many of the picked items are new."""
        return sum(item.is_new for item in self.picked)

    @property
    def due(self) -> int:
        """How many of the picked items are reviews."""
        return len(self.picked) - self.new

    @property
    def seconds(self) -> float:
        """The time that the work is expected to take."""
        return sum(item.seconds(self.pace) for item in self.picked) + self.steps * self.pace.review


@dataclass(frozen=True, kw_only=True)
class _DaySoFar:
    """What has been studied on a day. Each plan adds its own picks, so that a later plan does not repeat them."""

    day: int
    keys: set[int] = field(default_factory=set)
    families: set[int] = field(default_factory=set)
    seconds_by_deck: defaultdict[int, float] = field(default_factory=lambda: defaultdict(float))
    new_by_deck: Counter[int] = field(default_factory=Counter)


def plan_days(library: Library, coming: Sequence[Plan], today: int) -> list[PlanDay]:
    """Return each plan's work for a day.

    Where plans share a deck, the sooner exam chooses first, and the time spent counts against its budget first.
    """
    done = _done_on(library, today)
    days = []
    for plan in coming:
        day = _day_without_picks(library, plan, done)
        ranking = _ranking(library, day, done)
        wanted, wanted_again = tee(_startable(library, ranking.wanted, done, day.budget))
        picked = within(wanted, day.pace, day.budget.today - day.seconds)
        done.keys.update(item.key for item in picked)
        done.families.update(item.family for item in picked)
        spare = chain(islice(wanted_again, len(picked), None), _startable(library, ranking.spare, done, day.budget))
        days.append(replace(day, picked=picked, spare=spare))
    return days


def day_among_others(library: Library, plan: Plan) -> PlanDay:
    """Return today's work for a plan, which need not be saved, after the sooner exams have chosen theirs."""
    others = (other for other in plans(library) if other.name != plan.name)
    sooner = [other for other in others if (other.day, other.name) < (plan.day, plan.name)]
    return plan_days(library, [*sooner, plan], library.today)[-1]


def picked_within(library: Library, days: Sequence[PlanDay], scope: Scope, extra: int) -> list[Ranked]:
    """Return the plans' items that are in scope, and then up to `extra` of those that would come next."""
    picked = {item.key: item for day in days for item in day.picked}
    spare = {item.key: item for day in days for item in day.spare if item.key not in picked} if extra else {}
    inside = stored.keys_within(library.db, [*picked, *spare], scope)
    picked_inside = [item for item in picked.values() if item.key in inside]
    spare_inside = [item for item in spare.values() if item.key in inside]
    return picked_inside + spare_inside[:extra]


def budget_today(library: Library, plan: Plan) -> StudyBudget:
    """Return the time that a plan would have left if it were the only one."""
    return _take_budget(plan, scope_of(library, plan), _done_on(library, library.today))


def _done_on(library: Library, today: int) -> _DaySoFar:
    done = _DaySoFar(day=today)
    for review in stored.answers_on(library.db, today):
        done.keys.add(review.key)
        done.families.add(review.family)
        done.seconds_by_deck[review.deck] += review.millis / 1000
        if review.was == Phase.NEW:
            done.new_by_deck[review.deck] += 1
    return done


def _take_budget(plan: Plan, scope: Scope, done: _DaySoFar) -> StudyBudget:
    """Return a plan's budget, and take the time charged to it out of `done` so that no other plan is charged too."""
    left = plan.minutes * 60.0
    for deck in scope.decks:
        spent = min(done.seconds_by_deck[deck], left)
        done.seconds_by_deck[deck] -= spent
        left -= spent
    days = max(plan.day - done.day, 1)  # The exam's own day is planned like the day before.
    return StudyBudget(days=days, seconds=plan.minutes * 60, today=left)


def _day_without_picks(library: Library, plan: Plan, done: _DaySoFar) -> PlanDay:
    scope = scope_of(library, plan)
    steps = queued_items.learning(library.db, scope, done.day)
    done.families.update(item.family for item in steps)
    budget = _take_budget(plan, scope, done)
    return PlanDay(plan=plan, scope=scope, pace=pace_of(library, scope), budget=budget, steps=len(steps))


def _startable(library: Library, ranking: _KeysWithRecall, done: _DaySoFar, budget: StudyBudget) -> Iterator[Ranked]:
    """Yield the ranked items that can still be started today, fetching them a page at a time."""
    for start in range(0, len(ranking), _PAGE):
        for item in stored.still_waiting(library.db, ranking[start : start + _PAGE], done.day):
            if item.key not in done.keys and (item.family not in done.families or budget.days <= LAST_DAYS):
                yield item


def _ranking(library: Library, day: PlanDay, done: _DaySoFar) -> stored.Ranking:
    """Return the day's ranking. It is saved until what it rests on changes, so that the day's work has an end.

    A very large plan keeps its ranking through edits to its decks, except in the last days.
    """
    db = library.db
    invalidation = stored.last_plan_invalidation(db, done.day)
    basis = _checksum(done.day, json.dumps(day.plan), day.scope.decks, library.settings, invalidation)
    basis_with_edits = _checksum(basis, stored.stamps_of(db, day.scope.decks))
    saved = stored.saved_ranking(db, day.plan.name, done.day)
    if saved and saved.basis in (basis, basis_with_edits):
        return saved
    items = stored.candidates(db, day.scope.decks, done.day)
    follows_edits = len(items) <= _MOST_RANKED_AFTER_AN_EDIT or day.budget.days <= LAST_DAYS
    best_first, rest = _rank(library, items, day, done)
    fitting = within(_startable(library, best_first, done, day.budget), day.pace, day.budget.today - day.seconds)
    chosen = {item.key for item in fitting}
    ranking = stored.Ranking(
        basis=basis_with_edits if follows_edits else basis,
        wanted=[(key, recall) for key, recall in best_first if key in chosen],
        spare=[(key, recall) for key, recall in best_first if key not in chosen] + rest,
    )
    # Saving it is not worth waiting or failing for.
    with suppress(BusyStoreError, UnwritableStoreError), db.writing(may_be_stale=True):
        stored.save_ranking(db, day.plan.name, done.day, ranking)
    return ranking


def _checksum(*values: object) -> int:
    return crc32(repr(values).encode())


def _rank(
    library: Library, items: Sequence[PlanCandidate], day: PlanDay, done: _DaySoFar
) -> tuple[_KeysWithRecall, _KeysWithRecall]:
    """Return the items that are worth studying today, best first, and then the best of the rest."""
    memory = log.memory_of(library.db)
    budget = day.budget
    new_limit = library.settings.new_per_day - sum(done.new_by_deck[deck] for deck in day.scope.decks)
    wanted, rest = by_worth(items, memory, day.pace, budget, new_limit) if items else ([], [])
    most_in_a_day = int(budget.seconds / _QUICK_ANSWER_SECONDS)
    wanted = siblings_apart(wanted, done.families, budget.days)[: most_in_a_day + _SPARE]
    busy_families = done.families | {item.family for item in wanted}
    spare = siblings_apart(rest, busy_families, budget.days)[:_SPARE]

    def with_recall(ranked: Sequence[PlanCandidate]) -> _KeysWithRecall:
        return [(item.key, round(memory.recall(item.stability, item.age), 3)) for item in ranked]

    return with_recall(wanted), with_recall(spare)
