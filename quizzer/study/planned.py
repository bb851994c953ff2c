"""A day of an exam plan: the items in order of their worth, cut to the time that there is."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from quizzer.model.progress import Phase
from quizzer.scheduling.memory import MemoryModel
from quizzer.scheduling.plans import Pace
from quizzer.study.queue import by_deck, in_turn

LAST_DAYS = 3  # this close to the exam, siblings cannot all have a day of their own


class Candidate(NamedTuple):
    key: int
    deck: int
    family: int
    phase: int
    stability: float
    difficulty: float
    age: int  # days since its review
    due: bool
    guess: float

    @property
    def memory(self) -> tuple[float, float, int]:
        return self.stability, self.difficulty, self.age


class Ranked(NamedTuple):
    key: int
    deck: int
    family: int
    is_new: bool
    recall: float

    def seconds(self, pace: Pace) -> float:
        return pace.learn if self.is_new else float(pace.review_seconds(self.recall))


class Budget(NamedTuple):
    days: int  # to study on, with today
    seconds: float  # a day
    today: float  # seconds left of this one


def by_worth(
    items: Sequence[Candidate], memory: MemoryModel, pace: Pace, budget: Budget, new_limit: int
) -> tuple[list[Candidate], list[Candidate]]:
    """The items to study today, best first, and then the rest.

    Time that the exam has no use for goes to the ordinary schedule: due reviews, and new items up to the limit.
    """
    from quizzer.scheduling.planner import LEAST_WORTH, Lookahead

    # New items are all worth the same, and keep this order: decks in turn, and every card before any card twice.
    items = list(in_turn(siblings_apart(deck, (), LAST_DAYS) for deck in by_deck(items)))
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
    return wanted + ordinary, rest


def siblings_apart(items: Iterable[Candidate], resting: Collection[int], days: int) -> list[Candidate]:
    """One item of each family that is not resting. In the last days the others follow."""
    families, firsts, others = set(resting), [], []
    for item in items:
        if item.family in families:
            others.append(item)
        else:
            families.add(item.family)
            firsts.append(item)
    return firsts + others if days <= LAST_DAYS else firsts


def within(items: Iterable[Ranked], pace: Pace, seconds: float) -> list[Ranked]:
    """The first items, as near as can be to the time given."""
    taken = []
    for item in items:
        if item.seconds(pace) / 2 > seconds:
            break
        seconds -= item.seconds(pace)
        taken.append(item)
    return taken
