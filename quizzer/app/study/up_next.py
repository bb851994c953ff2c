"""What to tell a learner who has finished for today."""

from datetime import date

from quizzer.app.deck_options import option_of, table_of, value_in
from quizzer.app.library import Library
from quizzer.app.plans.saved import plans, scope_of
from quizzer.app.study.today import todays_queue
from quizzer.model.scope import Scope
from quizzer.scheduling.plans import Plan
from quizzer.store.fast import queued_items
from quizzer.text.amounts import brief, counted


def what_is_next(library: Library, scope: Scope) -> str:
    """Return a sentence or two on the next thing to come due, and on any daily limit that is in the way."""
    today = library.today
    now = library.clock()
    queue = todays_queue(library, scope)
    if queue.new or queue.reviews:
        return f"{counted(queue.size, 'item')} still waiting today."
    coming = queued_items.next_due(library.db, scope, today)
    step = coming.step_ends_at
    if step is not None and (coming.day is None or library.calendar.day(step) < coming.day):
        return f"The next item is due in {brief(step - now)}." if step > now else "A learning step is due now."
    for plan in plans(library):
        if set(scope_of(library, plan).decks).intersection(scope.decks):
            return _plan_done(library, scope, plan)
    return _limit_reached(library, scope) + _on_later_days(library, scope, coming.day, coming.reviews)


def _plan_done(library: Library, scope: Scope, plan: Plan) -> str:
    """Return sentences that say that the day's plan is done, offer more, and tell of tomorrow."""
    sentences = ["Today's plan is done."]
    beyond = todays_queue(library, scope, more=True)
    if more := len(beyond.new) + len(beyond.reviews):
        sentences.append(f"To go on, + or --more adds {counted(more, 'item')}.")
    if plan.day > library.today + 1:
        sentences.append(f"Tomorrow: up to {counted(plan.minutes, 'minute')} for the exam.")
    return " ".join(sentences)


def _limit_reached(library: Library, scope: Scope) -> str:
    """Return a sentence on the daily limit that has emptied the queue, or nothing if none has."""
    beyond = todays_queue(library, scope, more=True)
    if not beyond.new and not beyond.reviews:
        return ""
    option, noun = ("reviews_per_day", "review") if beyond.reviews else ("new_per_day", "new item")
    table = table_of(library, (beyond.reviews or beyond.new)[0].deck, option)
    limit = counted(int(value_in(library.settings, table, option)), noun)
    whose = f"for {table}" if table else "across all decks"
    return f"Today's limit of {limit} {whose} is used up; + or --more goes past it. "


def _on_later_days(library: Library, scope: Scope, day: int | None, count: int) -> str:
    today = library.today
    with_new = queued_items.decks_with_new(library.db, scope, today + 1)
    has_new = any(option_of(library, deck, "new_per_day") for deck in with_new)
    if day == today + 1:
        return f"Tomorrow: {counted(count, 'review')}{', and more new items' if has_new else ''}."
    if day is None:
        return "Tomorrow: more new items." if has_new else "Nothing is scheduled."
    lead = "Tomorrow: more new items. Then" if has_new else "Next:"
    return f"{lead} {counted(count, 'review')} on {date.fromordinal(day):%a %d %b %Y}, in {day - today} days."
