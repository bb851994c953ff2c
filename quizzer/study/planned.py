"""A day of an exam plan: the items in order of their worth, cut to the time that there is."""

from collections.abc import Collection, Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from quizzer.model.progress import Phase
from quizzer.scheduling.memory import MemoryModel
from quizzer.scheduling.plans import Pace
from quizzer.study.queue import by_deck, in_turn

LAST_DAYS = 3  # This close to the exam, siblings cannot all have a day of their own.


class PlanCandidate(NamedTuple):
    """An item that a plan covers."""

    key: int
    deck: int
    family: int
    phase: int
    stability: float
    difficulty: float
    age: int  # The days since its last review.
    due: bool
    guess: float  # The chance of a lucky guess.
    course: int | None = None  # Set if its deck is in a course, whose items come in the order of its path.
    is_definition: bool = False  # It asks what a term means.

    @property
    def memory(self) -> tuple[float, float, int]:
        """The item's state, in the form that the planner takes."""
        return self.stability, self.difficulty, self.age


class Ranked(NamedTuple):
    """An item in the day's ranking."""

    key: int
    deck: int
    family: int
    is_new: bool
    recall: float

    def seconds(self, pace: Pace) -> float:
        """Return how long the item is expected to take."""
        return pace.learn if self.is_new else float(pace.review_seconds(self.recall))


class StudyBudget(NamedTuple):
    """The time that a plan has left."""

    days: int  # The days to study on, counting today.
    seconds: float  # For each day.
    today: float  # The seconds that are left of today's.


def by_worth(
    items: Sequence[PlanCandidate], memory: MemoryModel, pace: Pace, budget: StudyBudget, new_limit: int
) -> tuple[list[PlanCandidate], list[PlanCandidate]]:
    """Return the items to study today, best first, and then the rest.

    Time that the exam has no use for goes to the ordinary schedule: due reviews, and new items up to the limit.
    """
    from quizzer.scheduling.planner import LEAST_WORTH, Lookahead  # It loads numpy.

    items = _in_starting_order(items)  # New items are all worth the same, so they keep this order.
    lookahead = Lookahead(memory, pace, [item.memory for item in items], budget.days)
    worths = lookahead.worth_today(budget.seconds, budget.today).tolist()
    wanted, ordinary, rest = [], [], []
    new_families: set[int] = set()
    for index in sorted(range(len(items)), key=worths.__getitem__, reverse=True):
        item = items[index]
        within_limit = item.phase == Phase.NEW and len(new_families) < new_limit
        if within_limit:
            new_families.add(item.family)
        if worths[index] > LEAST_WORTH:
            wanted.append(item)
        elif item.due or within_limit:
            ordinary.append(item)
        else:
            rest.append(item)
    return _begun_cards_first(wanted + ordinary, items), rest


def _in_starting_order(items: Sequence[PlanCandidate]) -> list[PlanCandidate]:
    """Return the items with courses and other decks taking turns. In such a deck, every card comes before any twice."""
    courses = groupby((item for item in items if item.course), key=lambda item: item.course)
    decks = by_deck(item for item in items if not item.course)
    groups = [list(course) for _, course in courses] + [siblings_apart(deck, (), LAST_DAYS) for deck in decks]
    return list(in_turn(groups))


def _begun_cards_first(chosen: list[PlanCandidate], items: Sequence[PlanCandidate]) -> list[PlanCandidate]:
    """Move up the definitions of terms that have been met, and the new items of a course's cards that are begun."""
    begun = {item.family for item in items if item.phase != Phase.NEW}

    def comes_first(item: PlanCandidate) -> bool:
        return item.phase == Phase.NEW and item.family in begun and bool(item.course or item.is_definition)

    return sorted(chosen, key=comes_first, reverse=True)


def siblings_apart(items: Iterable[PlanCandidate], resting: Collection[int], days: int) -> list[PlanCandidate]:
    """Return the first item of each family that is not in `resting`. In the last days, the other items follow."""
    families = set(resting)
    firsts, others = [], []
    for item in items:
        if item.family in families:
            others.append(item)
        else:
            families.add(item.family)
            firsts.append(item)
    return firsts + others if days <= LAST_DAYS else firsts


def within(items: Iterable[Ranked], pace: Pace, seconds: float) -> list[Ranked]:
    """Return as many of the first items as come nearest to filling the time."""
    taken = []
    for item in items:
        if item.seconds(pace) / 2 > seconds:
            break
        seconds -= item.seconds(pace)
        taken.append(item)
    return taken
