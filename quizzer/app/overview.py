"""The figures of the home screen: today's work, the streak, each deck's progress and the coming exams."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING

from quizzer.app.deck_tree import TreeRow, deck_tree
from quizzer.app.library import Library
from quizzer.app.plans.saved import pace_of, plans
from quizzer.app.study.lessons_read import reading_seconds
from quizzer.app.study.today import DueCounts, counts_of, shares_of, todays_plans, todays_queue, without_exams
from quizzer.app.study.up_next import what_is_next
from quizzer.model.scope import Scope
from quizzer.reports.streaks import streak
from quizzer.scheduling.plans import Plan
from quizzer.store.fast.decks import header_of
from quizzer.store.fast.progress import answers_by_day, overdue_count, progress_by_deck
from quizzer.study.queue import Queue
from quizzer.text.markup import one_line

if TYPE_CHECKING:
    from quizzer.app.plans.outlook import ExpectedScore  # Importing it loads NumPy.

DAYS_IN_A_WEEK = 7


@dataclass(frozen=True, kw_only=True)
class Overview:
    """The whole library at a glance."""

    day: date
    total: TreeRow  # holds the row of every folder and deck
    seconds: float  # that today's questions should take
    reading_seconds: float  # that today's lessons should take as well
    up_next: str  # what comes next, once today's reviews and new items are done
    overdue: int  # reviews that were due before today, in decks without an exam
    streak_days: int
    last_week: Sequence[int]  # the answers on each of seven days, ending today
    exams: Sequence[Plan]


@dataclass(frozen=True, kw_only=True)
class DeckDetails:
    """What is said about the deck under the cursor."""

    description: str
    best_after: Sequence[str]  # the titles of the decks that it builds on


def overview(library: Library) -> Overview:
    """Return the home screen's figures for the decks as they were last read."""
    today = library.today
    scope = library.whole_scope
    queue = todays_queue(library, scope)
    answers = answers_by_day(library.db)
    return Overview(
        day=date.fromordinal(today),
        total=deck_tree(library, shares_of(queue, scope), progress_by_deck(library.db)),
        seconds=_seconds_for(library, scope, queue),
        reading_seconds=reading_seconds(library, (item.key for item in queue.new)),
        up_next="" if queue.new or queue.reviews else what_is_next(library, scope),
        overdue=overdue_count(library.db, without_exams(library, scope), today),
        streak_days=streak(answers, today).current,
        last_week=[answers.get(today - back, 0) for back in reversed(range(DAYS_IN_A_WEEK))],
        exams=plans(library),
    )


def expected_scores(library: Library) -> dict[str, "ExpectedScore"]:
    """Return each plan's expected score, by the plan's name. This is slow, and loads NumPy."""
    from quizzer.app.plans.outlook import outlook

    outlooks = {plan.name: outlook(library, plan) for plan in plans(library)}
    return {name: expected for name, expected in outlooks.items() if expected.items}


def deck_details(library: Library, deck: int) -> DeckDetails:
    """Return a deck's description, and what to study before it."""
    header = header_of(library.db, deck)
    titles = {each.name: each.title for each in library.decks.values()}
    return DeckDetails(
        description=one_line(header.get("description", "")),
        best_after=[titles.get(name, name) for name in header.get("requires", ())],
    )


def counts_alone(library: Library, scope: Scope) -> DueCounts:
    """Return what a session on these decks would hold, since it would have the daily limits to itself."""
    return counts_of(todays_queue(library, scope))


def _seconds_for(library: Library, scope: Scope, queue: Queue) -> float:
    """Return the time that the queue should take. An exam plan's items count as the plan counts them."""
    pace = pace_of(library, scope)
    planned = {item.key: item.seconds(day.pace) for day in todays_plans(library) for item in day.picked}
    review = pace.review_seconds(library.settings.desired_retention)
    seconds = len(queue.learning) * pace.review
    seconds += sum(planned.get(item.key, review) for item in queue.reviews)
    seconds += sum(planned.get(item.key, pace.learn) for item in queue.new)
    return float(seconds)
