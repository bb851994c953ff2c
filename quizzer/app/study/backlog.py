"""Spreading the reviews that piled up during a break over the coming days."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from heapq import heapify, heapreplace

from quizzer.app.library import Library
from quizzer.app.study.today import without_exams
from quizzer.model.errors import QuizzerError
from quizzer.model.progress import LIBRARY, POSTPONED, Action, Phase
from quizzer.model.scope import Scope
from quizzer.store import backlog
from quizzer.store.fast import log
from quizzer.text.amounts import counted

DEFAULT_DAYS = 7
MAX_DAYS = 365


@dataclass(frozen=True, kw_only=True)
class Spread:
    """Where overdue reviews go."""

    due_days: Mapping[int, int]  # by the item's key
    days: int
    today: int  # the reviews that today then has, with those that were due today anyway
    busiest: int  # the same, for the day that has most

    def in_words(self) -> str:
        """Return a description that follows the word "Spread"."""
        return (
            f"{counted(len(self.due_days), 'overdue review')} over {counted(self.days, 'day')}: "
            f"{self.today:,} due today, and at most {self.busiest:,} on a day."
        )


def plan_spread(library: Library, scope: Scope, days: int) -> Spread:
    """Share the overdue reviews among some days from today, so that the days come out as level as they can.

    The best remembered come first, since a quick review still saves them. Decks with an exam follow their plan.
    """
    if not 2 <= days <= MAX_DAYS:
        raise QuizzerError(f"The number of days must be from 2 to {MAX_DAYS}.")
    today = library.today
    scope = without_exams(library, scope)
    keys = backlog.overdue_keys(library.db, scope, today)
    if not keys:
        raise QuizzerError("No review is overdue.")
    load = Counter(backlog.reviews_by_day(library.db, scope, today, today + days - 1))

    def fullness(day: int) -> tuple[float, int]:
        return (load[day] + 1) / library.settings.share_of_load(day), day

    emptiest_first = [fullness(day) for day in range(today, today + days)]
    heapify(emptiest_first)
    chosen = []
    for _ in keys:
        _, day = emptiest_first[0]
        chosen.append(day)
        load[day] += 1
        heapreplace(emptiest_first, fullness(day))
    due_days = dict(zip(keys, sorted(chosen), strict=True))
    return Spread(due_days=due_days, days=days, today=load[today], busiest=max(load.values()))


def spread_backlog(library: Library, scope: Scope, days: int) -> Spread:
    """Give the overdue reviews their new days. What is known of how well they are remembered does not change."""
    with library.db.writing():
        spread = plan_spread(library, scope, days)
        at = library.entry(LIBRARY, Action.SET_DUE).at  # the same in every entry, which makes them one step to undo
        entries = [
            library.entry(key, Action.SET_DUE)._replace(at=at, phase=Phase.REVIEW, due_day=day, data=POSTPONED)
            for key, day in spread.due_days.items()
        ]
        log.add_new(library.db, entries)
    return spread


def undo_spread(library: Library) -> int:
    """Take back the latest spreading, and return how many items it had. Those reviewed since keep their new dates."""
    with library.db.writing():
        postponed = backlog.latest_postponements(library.db)
        if not postponed:
            raise QuizzerError("No backlog has been spread.")
        entries = [library.entry(key, Action.UNDO)._replace(target=uid) for key, uid in postponed]
        log.add_new(library.db, entries)
    return len(postponed)
