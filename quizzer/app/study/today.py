"""What is due: today's queue, and the counts by deck."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

from quizzer.app.deck_options import WHOLE_LIBRARY, table_of
from quizzer.app.library import Library
from quizzer.app.plans.saved import plans
from quizzer.app.study.limits import allowances
from quizzer.model.progress import Phase
from quizzer.model.scope import Scope
from quizzer.store.fast import courses, queued_items
from quizzer.study.queue import Queue, QueuedItem, SharedLimit, along_path, build_queue, by_course, by_deck, in_turn

if TYPE_CHECKING:
    from quizzer.app.plans.days import PlanDay

MORE_NEW = 10
MORE_REVIEWS = 50


class DueCounts(NamedTuple):
    """How many items of each kind are to be studied today."""

    new: int = 0
    learning: int = 0
    due: int = 0


def todays_queue(library: Library, scope: Scope, *, more: bool = False) -> Queue:
    """Return today's items. Decks with an exam follow its plan, and the others their due dates.

    `more` goes a little past the daily limits.
    """
    days = todays_plans(library)
    planned = _decks_with_exams(days)
    unplanned = _without_exams(scope, days)
    queue = build_queue(
        queued_items.learning(library.db, scope, library.today),
        _waiting_reviews(library, unplanned, planned, more=more),
        _waiting_new(library, unplanned, planned, more=more),
        extra_reviews=MORE_REVIEWS if more else 0,
        extra_new=MORE_NEW if more else 0,
        resting=queued_items.families_seen(library.db, library.today),
    )
    if not days:
        return queue._replace(new=_in_path_order(library, queue.new))
    from quizzer.app.plans.days import picked_within

    reviews: list[QueuedItem] = []
    new: list[QueuedItem] = []
    for item in picked_within(library, days, scope, MORE_NEW if more else 0):
        group = new if item.is_new else reviews
        group.append(QueuedItem(key=item.key, deck=item.deck, family=item.family))
    new = _in_path_order(library, _with_prerequisites(library, scope, [*new, *queue.new], planned))
    return Queue(learning=queue.learning, reviews=[*in_turn(by_deck(reviews)), *queue.reviews], new=new)


def _with_prerequisites(
    library: Library, scope: Scope, new: Sequence[QueuedItem], planned: set[int]
) -> list[QueuedItem]:
    """Return the new items, and any unseen card in scope that they need.

    An exam may cover only some decks of a course, and its plan then runs ahead of the others.
    These cards may go past the library's daily limit, but not past one that was set for their deck or folder.
    """
    families = {item.family for item in new}
    needed = courses.unseen_prerequisites(library.db, (item.key for item in new), scope, library.today)
    wanted = [*new, *_in_path_order(library, [item for item in needed if item.family not in families])]
    unplanned = {item.deck for item in wanted} - planned
    limited = [deck for deck in unplanned if table_of(library, deck, "new_per_day") != WHOLE_LIBRARY]
    surplus: set[QueuedItem] = set()
    for allowance in allowances(library, limited, Phase.NEW, planned) if limited else ():
        sharing = [item for item in wanted if item.deck in allowance.decks]
        surplus.update(sharing[allowance.left :])
    return [item for item in wanted if item.family in families or item not in surplus]


def _in_path_order(library: Library, new: Sequence[QueuedItem]) -> list[QueuedItem]:
    """Return the new items with those of a course in the order of its path, whichever limit or plan chose each."""
    positions = courses.positions_of(library.db, (item.key for item in new))
    on_paths = iter(sorted((item for item in new if item.key in positions), key=lambda item: positions[item.key]))
    return [next(on_paths) if item.key in positions else item for item in new]


def _waiting_reviews(library: Library, scope: Scope, planned: set[int], *, more: bool) -> list[SharedLimit]:
    """Return the due reviews, grouped by the daily limit that they come under."""
    db = library.db
    today = library.today
    misdated = {items[0].deck: items for items in by_deck(queued_items.dated_in_future(db, scope, today))}
    decks = dict.fromkeys([*misdated, *queued_items.decks_with_reviews(db, scope, today)])

    def reviews_in(deck: int) -> Iterator[QueuedItem]:
        return chain(misdated.get(deck, ()), queued_items.reviews_in(db, deck, scope, today))

    return [
        SharedLimit(limit=allowance.left, by_deck=map(reviews_in, allowance.decks))
        for allowance in allowances(library, decks, Phase.REVIEW, planned)
        if allowance.left or more
    ]


def _waiting_new(library: Library, scope: Scope, planned: set[int], *, more: bool) -> list[SharedLimit]:
    """Return the new items, grouped by the daily limit that they come under."""
    db = library.db
    today = library.today
    in_course = courses.courses_by_deck(db)

    def new_in(deck: int) -> Iterator[QueuedItem]:
        return queued_items.new_in(db, deck, scope, today, on_path=deck in in_course)

    limits = []
    for allowance in allowances(library, queued_items.decks_with_new(db, scope, today), Phase.NEW, planned):
        groups = by_course(allowance.decks, in_course)
        places = allowance.left + (MORE_NEW if more else 0)
        if len(groups) > places:  # not every deck can have a new item today, so they take turns by day
            first = today * places % len(groups)
            groups = groups[first:] + groups[:first]
        waiting = (along_path(map(new_in, decks)) for decks in groups)
        limits.append(SharedLimit(limit=allowance.left, by_deck=waiting))
    return limits


def todays_plans(library: Library) -> Sequence["PlanDay"]:
    """Return today's part of each exam plan."""
    return _plans_on(library, library.today)


def without_exams(library: Library, scope: Scope) -> Scope:
    """Return the part of a scope that follows its due dates, and not an exam plan."""
    return _without_exams(scope, todays_plans(library))


def plan_tomorrow(library: Library) -> None:
    """Work out tomorrow's part of each exam plan now, so that tomorrow's first launch need not."""
    _plans_on(library, library.today + 1)


def counts_of(queue: Queue) -> DueCounts:
    """Return how many items of each kind a queue holds."""
    return DueCounts(new=len(queue.new), learning=len(queue.learning), due=len(queue.reviews))


def counts_by_deck(library: Library, scope: Scope) -> dict[int, DueCounts]:
    """Return each deck's share of today's session on the scope."""
    return shares_of(todays_queue(library, scope), scope)


def shares_of(queue: Queue, scope: Scope) -> dict[int, DueCounts]:
    """Return how many of a queue's items each deck has."""
    new = Counter(item.deck for item in queue.new)
    learning = Counter(item.deck for item in queue.learning)
    due = Counter(item.deck for item in queue.reviews)
    return {deck: DueCounts(new=new[deck], learning=learning[deck], due=due[deck]) for deck in scope.decks}


def _plans_on(library: Library, day: int) -> Sequence["PlanDay"]:
    if not (coming := [plan for plan in plans(library) if plan.day >= day]):
        return ()
    from quizzer.app.plans.days import plan_days

    return plan_days(library, coming, day)


def _decks_with_exams(days: Sequence["PlanDay"]) -> set[int]:
    return {deck for day in days for deck in day.scope.decks}


def _without_exams(scope: Scope, days: Sequence["PlanDay"]) -> Scope:
    planned = _decks_with_exams(days)
    if not planned:
        return scope
    return scope._replace(decks=[deck for deck in scope.decks if deck not in planned])
