"""The figures of the home screen: today's work, the streak, each deck's progress and the coming exams."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from importlib import import_module
from typing import TYPE_CHECKING

from quizzer.app.library import Library
from quizzer.app.plans.saved import pace_of, plans
from quizzer.app.study.today import DueCounts, counts_of, todays_plans, todays_queue, what_is_next
from quizzer.model.scope import Scope
from quizzer.reports.history import streak
from quizzer.reports.mastery import DeckProgress
from quizzer.scheduling.plans import Plan
from quizzer.store.fast.decks import header_of
from quizzer.store.fast.progress import answers_by_day, progress_by_deck
from quizzer.study.queue import Queue
from quizzer.text.markup import one_line

if TYPE_CHECKING:
    from quizzer.app.plans.outlook import ExpectedScore  # Importing it loads NumPy.

DAYS_IN_A_WEEK = 7


@dataclass(frozen=True, kw_only=True)
class DeckSummary:
    """One deck, or all of them together, with its share of today's session."""

    deck: int | None  # None for all the decks
    title: str
    scope: Scope
    today: DueCounts
    progress: DeckProgress
    errors: int = 0


@dataclass(frozen=True, kw_only=True)
class Overview:
    """The whole library at a glance. The counts of `decks` add up to those of `total`."""

    day: date
    total: DeckSummary
    decks: Sequence[DeckSummary]
    seconds: float  # that today's session should take
    up_next: str  # what comes next, once today's reviews and new items are done
    streak_days: int
    last_week: Sequence[int]  # the answers on each of seven days, ending today
    exams: Sequence[Plan]


@dataclass(frozen=True, kw_only=True)
class DeckDetails:
    """What is said about the deck under the cursor."""

    description: str
    best_after: Sequence[str]  # the titles of the decks that it builds on
    alone: DueCounts  # a session on this deck alone, which has the daily limits to itself


def overview(library: Library) -> Overview:
    """Return the home screen's figures for the decks as they were last read."""
    today = library.today
    scope = whole_library(library)
    queue = todays_queue(library, scope)
    decks = _deck_summaries(library, queue)
    progress = sum((deck.progress for deck in decks), DeckProgress())
    answers = answers_by_day(library.db)
    return Overview(
        day=date.fromordinal(today),
        total=DeckSummary(deck=None, title="All decks", scope=scope, today=counts_of(queue), progress=progress),
        decks=decks,
        seconds=_seconds_for(library, scope, queue),
        up_next="" if queue.new or queue.reviews else what_is_next(library, scope),
        streak_days=streak(answers, today).current,
        last_week=[answers.get(today - back, 0) for back in reversed(range(DAYS_IN_A_WEEK))],
        exams=plans(library),
    )


def whole_library(library: Library) -> Scope:
    """Return every deck that could be read, without looking at the files again."""
    return Scope([deck.id for deck in library.decks.values() if not deck.failed])


def load_report_queries() -> None:
    """Import the queries that need SQLModel, so that their first use does not have to wait for it."""
    import_module("quizzer.store.report_queries")


def expected_scores(library: Library) -> dict[str, "ExpectedScore"]:
    """Return each plan's expected score, by the plan's name. This is slow, and loads NumPy."""
    from quizzer.app.plans.outlook import outlook

    outlooks = {plan.name: outlook(library, plan) for plan in plans(library)}
    return {name: expected for name, expected in outlooks.items() if expected.items}


def deck_details(library: Library, deck: int) -> DeckDetails:
    """Return a deck's description, what to study before it, and what a session on it alone would hold."""
    header = header_of(library.db, deck)
    titles = {each.name: each.title for each in library.decks.values()}
    return DeckDetails(
        description=one_line(header.get("description", "")),
        best_after=[titles.get(name, name) for name in header.get("requires", ())],
        alone=counts_of(todays_queue(library, Scope([deck]))),
    )


def _deck_summaries(library: Library, queue: Queue) -> list[DeckSummary]:
    new = Counter(item.deck for item in queue.new)
    learning = Counter(item.deck for item in queue.learning)
    due = Counter(item.deck for item in queue.reviews)
    progress = progress_by_deck(library.db)
    return [
        DeckSummary(
            deck=deck.id,
            title=deck.title,
            scope=Scope([] if deck.failed else [deck.id]),
            today=DueCounts(new=new[deck.id], learning=learning[deck.id], due=due[deck.id]),
            progress=DeckProgress() if deck.failed else progress.get(deck.id, DeckProgress()),
            errors=sum(problem.severity == "error" for problem in deck.problems),
        )
        for deck in sorted(library.decks.values(), key=lambda deck: deck.title.casefold())
    ]


def _seconds_for(library: Library, scope: Scope, queue: Queue) -> float:
    """Return the time that the queue should take. An exam plan's items count as the plan counts them."""
    pace = pace_of(library, scope)
    planned = {item.key: item.seconds(day.pace) for day in todays_plans(library) for item in day.picked}
    review = pace.review_seconds(library.settings.desired_retention)
    seconds = len(queue.learning) * pace.review
    seconds += sum(planned.get(item.key, review) for item in queue.reviews)
    seconds += sum(planned.get(item.key, pace.learn) for item in queue.new)
    return float(seconds)
