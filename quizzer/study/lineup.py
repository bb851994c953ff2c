"""The order in which a session's items come up."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from quizzer.study.queue import QueuedItem

TURNS_AFTER_INTRODUCTION = 3  # how many other things come between a new term and the question on it


@dataclass(frozen=True, kw_only=True)
class IntroducedTerm:
    """A term that has been introduced and is yet to be asked."""

    key: int
    turn: int  # the number of the turn that introduced it


@dataclass(frozen=True, kw_only=True)
class Place:
    """How far a session has come through its items."""

    taken: int = 0  # how many of the keys have been drawn
    turns: int = 0
    waiting: tuple[QueuedItem, ...] = ()  # on learning steps, soonest first
    introduced: tuple[IntroducedTerm, ...] = ()  # earliest first


class Lineup:
    """The items still to come: the given keys, those on learning steps, and the terms just introduced."""

    def __init__(self, keys: Iterable[int], learning: Iterable[QueuedItem]) -> None:
        self.endless = not isinstance(keys, Sequence)
        self._keys = [] if self.endless else list(keys)
        self._endless_keys = iter(keys if self.endless else [])
        self.place = Place(waiting=_soonest_first(learning))

    def __len__(self) -> int:
        return len(self._keys) - self.place.taken + len(self.place.waiting) + len(self.place.introduced)

    def count_turn(self) -> None:
        """Note that one more question has been asked."""
        self.place = replace(self.place, turns=self.place.turns + 1)

    def wait_for_step(self, item: QueuedItem) -> None:
        """Bring an item back when its learning step ends."""
        self.place = replace(self.place, waiting=_soonest_first([*self.place.waiting, item]))

    def remove_from_steps(self, key: int) -> None:
        """Stop an item from returning later in this session."""
        self.place = replace(self.place, waiting=tuple(item for item in self.place.waiting if item.key != key))

    def ask_later(self, key: int) -> None:
        """Bring back a term that has just been introduced, after a few other turns."""
        term = IntroducedTerm(key=key, turn=self.place.turns)
        self.place = replace(self.place, introduced=(*self.place.introduced, term))

    def take_introduced(self, turns_between: int) -> QueuedItem | None:
        """Take the earliest introduced term, if at least so many other turns have come since."""
        introduced = self.place.introduced
        if not introduced or self.place.turns - introduced[0].turn < turns_between:
            return None
        self.place = replace(self.place, introduced=introduced[1:])
        return QueuedItem(key=introduced[0].key, deck=0, family=0)

    def take(self, now: float, learn_ahead: float, just_seen: int | None) -> QueuedItem | None:
        """Take an item whose learning step is over, or else the next key.

        When nothing else is left, a step may end up to `learn_ahead` seconds early.
        """
        place = self.place
        if place.taken == len(self._keys) and (key := next(self._endless_keys, None)) is not None:
            self._keys.append(key)
        has_keys = place.taken < len(self._keys)
        early = 0 if has_keys or place.introduced else learn_ahead
        ready = [item for item in place.waiting[:2] if item.due_at <= now + early]
        if ready:
            chosen = ready[-1] if ready[0].key == just_seen else ready[0]  # if possible, not one item twice running
            self.remove_from_steps(chosen.key)
            return chosen
        if not has_keys:
            return None
        self.place = replace(place, taken=place.taken + 1)
        return QueuedItem(key=self._keys[place.taken], deck=0, family=0)


def _soonest_first(items: Iterable[QueuedItem]) -> tuple[QueuedItem, ...]:
    return tuple(sorted(items, key=lambda item: item.due_at))
