"""What is due: today's queue, the counts by deck, and what comes next."""

from collections import Counter
from datetime import date
from typing import NamedTuple

from quizzer.app.library import Library
from quizzer.model.progress import Phase
from quizzer.store import waiting
from quizzer.store.scope import Scope
from quizzer.study.queue import Queue, build_queue
from quizzer.text.amounts import brief, counted

MORE_NEW = 10
MORE_REVIEWS = 50


class Counts(NamedTuple):
    new: int = 0
    learning: int = 0
    due: int = 0


def todays_queue(library: Library, scope: Scope, *, more: bool = False) -> Queue:
    """`more` goes a little past the daily limits."""
    db, today = library.db, library.today
    new_left, reviews_left = _limits_left(library)
    if more:
        new_left, reviews_left = new_left + MORE_NEW, reviews_left + MORE_REVIEWS
    decks = list(waiting.decks_with_new(db, scope, today, 1)) if new_left else []
    first = today * new_left % len(decks) if len(decks) > new_left else 0  # with many decks, each gets its day
    return build_queue(
        waiting.learning(db, scope, today),
        waiting.reviews(db, scope, today) if reviews_left else (),
        (waiting.new_in(db, deck, scope, today) for deck in decks[first:] + decks[:first]),
        review_limit=reviews_left,
        new_limit=new_left,
        resting=waiting.families_seen(db, today),
    )


def counts_of(queue: Queue) -> Counts:
    return Counts(len(queue.new), len(queue.learning), len(queue.reviews))


def counts_by_deck(library: Library, scope: Scope) -> dict[int, Counts]:
    """What a session on each deck alone would hold."""
    db, today = library.db, library.today
    new_left, reviews_left = _limits_left(library)
    learning = waiting.learning(db, scope, today)
    resting = waiting.families_seen(db, today) | {item.family for item in learning}
    due = waiting.due_families(db, scope, today, resting)
    new = waiting.decks_with_new(db, scope, today, new_left, resting, besides_due=True)
    on_steps = Counter(item.deck for item in learning)
    return {deck: Counts(new.get(deck, 0), on_steps[deck], min(due.get(deck, 0), reviews_left)) for deck in scope.decks}


def what_is_next(library: Library, scope: Scope) -> str:
    """A sentence on the next thing to come due."""
    today, now = library.today, library.clock()
    if waiting_now := sum(counts_of(todays_queue(library, scope)._replace(learning=()))):
        return f"{counted(waiting_now, 'item')} still waiting today."
    step, day, count = waiting.next_due(library.db, scope, today)
    if step is not None and (day is None or library.calendar.day(step) < day):
        return f"The next item is due in {brief(step - now)}." if step > now else "A learning step is due now."
    has_new = library.settings.new_per_day and waiting.decks_with_new(library.db, scope, today + 1, 1)
    if day == today + 1:
        return f"Tomorrow: {counted(count, 'review')}{', and more new items' if has_new else ''}."
    if has_new:
        return "Tomorrow: more new items."
    if day is None:
        return "Nothing is scheduled."
    return f"Next: {counted(count, 'review')} on {date.fromordinal(day):%a %d %b %Y}, in {day - today} days."


def _limits_left(library: Library) -> tuple[int, int]:
    done, settings = waiting.answered(library.db, library.today), library.settings
    return max(settings.new_per_day - done.get(Phase.NEW, 0), 0), max(
        settings.reviews_per_day - done.get(Phase.REVIEW, 0), 0
    )
