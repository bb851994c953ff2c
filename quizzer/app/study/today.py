"""What is due: today's queue, the counts by deck, and what comes next."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from quizzer.app.library import Library
from quizzer.app.plans.saved import plans, scope_of
from quizzer.model.progress import Phase
from quizzer.model.scope import Scope
from quizzer.store.fast import queued_items
from quizzer.store.fast.plans import answers_on
from quizzer.study.queue import Queue, QueuedItem, build_queue, by_deck, in_turn
from quizzer.text.amounts import brief, counted

if TYPE_CHECKING:
    from quizzer.app.plans.days import PlanDay

MORE_NEW = 10
MORE_REVIEWS = 50


class Counts(NamedTuple):
    new: int = 0
    learning: int = 0
    due: int = 0


def todays_queue(library: Library, scope: Scope, *, more: bool = False) -> Queue:
    """Decks with an exam follow its plan, and the others their due dates. `more` goes a little past the limits."""
    db, today, days = library.db, library.today, todays_plans(library)
    planned, unplanned = _split(days, scope)
    new_left, reviews_left = _limits_left(library, planned)
    if more:
        new_left, reviews_left = new_left + MORE_NEW, reviews_left + MORE_REVIEWS
    decks = list(queued_items.decks_with_new(db, unplanned, today, 1)) if new_left else []
    first = today * new_left % len(decks) if len(decks) > new_left else 0  # with many decks, each gets its day
    due = queued_items.decks_with_reviews(db, unplanned, today) if reviews_left else []
    dated_in_future = queued_items.dated_in_future(db, unplanned, today, reviews_left)
    queue = build_queue(
        queued_items.learning(db, scope, today),
        [dated_in_future, *(queued_items.reviews_in(db, deck, scope, today) for deck in due)],
        (queued_items.new_in(db, deck, scope, today) for deck in decks[first:] + decks[:first]),
        review_limit=reviews_left,
        new_limit=new_left,
        resting=queued_items.families_seen(db, today),
    )
    if not days:
        return queue
    from quizzer.app.plans.days import picked_within

    picked = picked_within(library, days, scope, MORE_NEW if more else 0)
    reviews, new = ([QueuedItem(*item[:3]) for item in picked if item.is_new == is_new] for is_new in (False, True))
    return Queue(queue.learning, [*in_turn(by_deck(reviews)), *queue.reviews], [*new, *queue.new])


def todays_plans(library: Library) -> Sequence["PlanDay"]:
    return _plans_on(library, library.today)


def plan_tomorrow(library: Library) -> None:
    """Call after a sitting, so that the next day's first launch finds its plans worked out."""
    _plans_on(library, library.today + 1)


def counts_of(queue: Queue) -> Counts:
    return Counts(len(queue.new), len(queue.learning), len(queue.reviews))


def counts_by_deck(library: Library, scope: Scope) -> dict[int, Counts]:
    """What a session on each deck alone would hold."""
    db, today, days = library.db, library.today, todays_plans(library)
    planned, unplanned = _split(days, scope)
    new_left, reviews_left = _limits_left(library, planned)
    learning = queued_items.learning(db, scope, today)
    resting = queued_items.families_seen(db, today) | {item.family for item in learning}
    due = Counter(queued_items.due_families(db, unplanned, today, reviews_left, resting))
    new = Counter(queued_items.decks_with_new(db, unplanned, today, new_left, resting, besides_due=True))
    for deck, _ in {item[1:3] for item in queued_items.dated_in_future(db, unplanned, today, reviews_left)}:
        due[deck] = min(due[deck] + 1, reviews_left)
    for item in (item for day in days for item in day.picked):
        (new if item.is_new else due)[item.deck] += 1
    on_steps = Counter(item.deck for item in learning)
    return {deck: Counts(new.get(deck, 0), on_steps.get(deck, 0), due.get(deck, 0)) for deck in scope.decks}


def what_is_next(library: Library, scope: Scope) -> str:
    """A sentence or two on the next thing to come due, and on any daily limit that is in the way."""
    today, now, queue = library.today, library.clock(), todays_queue(library, scope)
    if queue.new or queue.reviews:
        return f"{counted(queue.size, 'item')} still waiting today."
    step, day, count = queued_items.next_due(library.db, scope, today)
    if step is not None and (day is None or library.calendar.day(step) < day):
        return f"The next item is due in {brief(step - now)}." if step > now else "A learning step is due now."
    for plan in plans(library):
        if plan.day > today and set(scope_of(library, plan).decks).intersection(scope.decks):
            return f"Today's plan is done. Tomorrow: up to {counted(plan.minutes, 'minute')} for the exam."
    return _limit_reached(library, scope) + _on_later_days(library, scope, day, count)


def _limit_reached(library: Library, scope: Scope) -> str:
    """For when the queue is empty."""
    beyond, settings = todays_queue(library, scope, more=True), library.settings
    if not beyond.new and not beyond.reviews:
        return ""
    limit = counted(settings.reviews_per_day, "review") if beyond.reviews else counted(settings.new_per_day, "new item")
    return f"Today's limit of {limit} across all decks is used up; + or --more goes past it. "


def _on_later_days(library: Library, scope: Scope, day: int | None, count: int) -> str:
    today = library.today
    has_new = library.settings.new_per_day and queued_items.decks_with_new(library.db, scope, today + 1, 1)
    if day == today + 1:
        return f"Tomorrow: {counted(count, 'review')}{', and more new items' if has_new else ''}."
    if day is None:
        return "Tomorrow: more new items." if has_new else "Nothing is scheduled."
    lead = "Tomorrow: more new items. Then" if has_new else "Next:"
    return f"{lead} {counted(count, 'review')} on {date.fromordinal(day):%a %d %b %Y}, in {day - today} days."


def _plans_on(library: Library, day: int) -> Sequence["PlanDay"]:
    if not (coming := [plan for plan in plans(library) if plan.day >= day]):
        return ()
    from quizzer.app.plans.days import plan_days

    return plan_days(library, coming, day)


def _split(days: Sequence["PlanDay"], scope: Scope) -> tuple[set[int], Scope]:
    """Every deck that has an exam, and what is left of the scope without them."""
    planned = {deck for day in days for deck in day.scope.decks}
    return planned, scope._replace(decks=[deck for deck in scope.decks if deck not in planned]) if planned else scope


def _limits_left(library: Library, planned: set[int]) -> tuple[int, int]:
    """Of new items and of reviews. An exam has its own budget, and uses up neither."""
    done, settings = Counter(queued_items.answered(library.db, library.today)), library.settings
    if planned:
        done.subtract(was for _, deck, _, was, _ in answers_on(library.db, library.today) if deck in planned)
    return max(settings.new_per_day - done[Phase.NEW], 0), max(settings.reviews_per_day - done[Phase.REVIEW], 0)
