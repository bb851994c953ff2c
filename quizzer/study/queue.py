"""Today's items, in the order to study them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from heapq import merge
from itertools import islice
from typing import NamedTuple, Protocol, TypeVar


class _InDeck(Protocol):
    @property
    def deck(self) -> int: ...


T = TypeVar("T")
D = TypeVar("D", bound=_InDeck)


class QueuedItem(NamedTuple):
    """An item that could be studied today."""

    key: int
    deck: int
    family: int  # shared by items that give each other away, such as a term's two directions
    due_at: int = 0  # set for an item on a learning step
    position: int = 0  # set for a new item of a course: its card's place on the path


class Queue(NamedTuple):
    """The items to study today, by how far they have come."""

    learning: Sequence[QueuedItem] = ()
    reviews: Sequence[QueuedItem] = ()
    new: Sequence[QueuedItem] = ()

    @property
    def size(self) -> int:
        """How many items there are in all."""
        return len(self.learning) + len(self.reviews) + len(self.new)

    def mixed(self) -> list[int]:
        """Return the keys of the reviews, with those of the new items spread evenly among them."""

        def spread(items: Sequence[QueuedItem]) -> Iterator[tuple[float, int]]:
            return (((index + 0.5) / len(items), item.key) for index, item in enumerate(items))

        return [key for _, key in merge(spread(self.reviews), spread(self.new), key=lambda pair: pair[0])]


class SharedLimit(NamedTuple):
    """The waiting items of some decks, and how many of them may be studied today."""

    limit: int
    by_deck: Iterable[Iterable[QueuedItem]]  # for new items, the decks of a course are one group


def build_queue(
    learning: Iterable[QueuedItem],
    reviews: Sequence[SharedLimit],
    new: Sequence[SharedLimit],
    *,
    extra_reviews: int = 0,
    extra_new: int = 0,
    resting: Iterable[int] = (),
) -> Queue:
    """Return today's queue, with at most one item of a family. The decks share each limit in turn.

    The extra items go past the limits. `resting` are the families that were already seen today.
    """
    learning = list(learning)
    families = {*resting, *(item.family for item in learning)}

    def without_siblings(items: Iterable[QueuedItem]) -> Iterator[QueuedItem]:
        for item in items:
            if item.family not in families:
                families.add(item.family)
                yield item

    def take(limits: Sequence[SharedLimit], extra: int) -> list[QueuedItem]:
        waiting = [in_turn(map(without_siblings, shared.by_deck)) for shared in limits]
        allowed = [islice(items, shared.limit) for items, shared in zip(waiting, limits, strict=True)]
        return [*in_turn(allowed), *islice(in_turn(waiting), extra)]

    return Queue(learning=learning, reviews=take(reviews, extra_reviews), new=take(new, extra_new))


def along_path(decks: Iterable[Iterable[QueuedItem]]) -> Iterator[QueuedItem]:
    """Yield the new items of a course's decks in the order of its path."""
    yield from merge(*decks, key=lambda item: item.position)


def by_course(decks: Iterable[int], courses: Mapping[int, int]) -> list[list[int]]:
    """Return the decks grouped by course, in their order. A deck that is in none is a group by itself."""
    groups = defaultdict(list)
    for deck in decks:
        groups[courses.get(deck, deck)].append(deck)
    return list(groups.values())


def by_deck(items: Iterable[D]) -> list[list[D]]:
    """Return the items grouped by deck, in their order."""
    groups = defaultdict(list)
    for item in items:
        groups[item.deck].append(item)
    return list(groups.values())


def in_turn(groups: Iterable[Iterable[T]]) -> Iterator[T]:
    """Yield one item from each group, round and round. A group is not read until its turn comes."""
    going: Iterable[Iterator[T]] = map(iter, groups)
    while True:
        unfinished = []
        for group in going:
            for item in islice(group, 1):
                yield item
                unfinished.append(group)
        if not unfinished:
            return
        going = unfinished
