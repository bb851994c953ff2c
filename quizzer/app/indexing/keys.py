"""The key that each part of a card goes by.

A key is a hash of the deck's name and the card's content, so two computers arrive at the same one unprompted. Which
item a part has depends on the decks and the log alone, never on the order in which a computer saw things: an edit logs
a link to the new hash, and a hash that two cards both want is split, after which each goes by a more exact one.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import PurePosixPath

from quizzer.model.cards import fingerprint
from quizzer.store import index, links
from quizzer.store.fast.database import Database
from quizzer.store.fast.decks import StoredDeck
from quizzer.store.index import ItemSlot, KeyOwner
from quizzer.study.identity import CardSnapshot

_BY_CONTENT, _BY_FIELDS, _BY_FOLDER = range(3)


@dataclass(slots=True, eq=False)
class KeyRequest:
    """A part of a card that needs an item."""

    card: CardSnapshot
    deck: StoredDeck
    slot: ItemSlot
    own: int  # the item that it continues, or 0
    key: int = 0
    level: int = -1
    lost_key: bool = False  # for the item that its most exact hash stands for

    def refine(self, split: set[int]) -> None:
        """Takes the least exact hash that has not been split."""
        while self.level < _BY_CONTENT or (self.key in split and self.level < _BY_FOLDER):
            self.level += 1
            self.key = fingerprint(self._text())

    def _text(self) -> str:
        card, deck = self.card.card, self.deck
        name = card.id
        content = "" if name and deck.declared else self.card.content  # only then does the id alone say which it is
        text = f"{deck.own_name}\0{name}\0{content}\0{self.slot.signature}"
        if self.level >= _BY_FIELDS:
            text += "\0" + json.dumps(card.fields, sort_keys=True)
        if self.level >= _BY_FOLDER:
            text += "\0" + PurePosixPath(str(deck.location).replace(":", "/")).parent.name
        return text


def colliding_keys(db: Database, requests: Sequence[KeyRequest], holders: dict[int, KeyOwner]) -> set[int]:
    """The keys to split. A claim that loses its own item to a rival is left with none."""
    if not holders and len({request.key for request in requests}) == len(requests):
        return set()
    by_item = defaultdict(list)
    for request in requests:
        by_item[holders[request.key].item if request.key in holders else request.key].append(request)
    owned = {request.own for request in requests}
    losers = []
    for item, rivals in by_item.items():
        if len(rivals) > 1 or rivals[0].own != item:
            has_card = rivals[0].key in holders and holders[rivals[0].key].card is not None
            losers += _losers(db, item, rivals, owned=item in owned, has_card=has_card)
    for request in losers:
        request.lost_key = request.level == _BY_FOLDER
    return {request.key for request in losers if request.level < _BY_FOLDER}


def _losers(db: Database, item: int, rivals: list[KeyRequest], *, owned: bool, has_card: bool) -> list[KeyRequest]:
    if owned and all(request.own != item for request in rivals):  # it is following its card to other words
        return rivals
    if intruders := [request for request in rivals if has_card and request.own not in (0, item)]:
        return intruders
    if len(rivals) == 1:
        return []
    keys = {request.key for request in rivals}
    if len(keys) == 1:  # copies in one deck that agree in every field can only be taken in turn
        return rivals if rivals[0].level == _BY_CONTENT or len({request.deck.id for request in rivals}) > 1 else []
    targets = [key for key in links.targets(db, [item]).get(item, ()) if key in keys]
    reclaiming = [request.key for request in rivals if request.card.reclaims and request.own == item]
    winner = (reclaiming or targets or [min(keys)])[-1]
    losers = [request for request in rivals if request.key != winner]
    for request in losers:
        request.own = 0 if request.own == item else request.own
    return losers


class Keys:
    """Hands out items. Where cards cannot be told apart, the second takes the next key in line, and so on."""

    def __init__(self, db: Database, holders: dict[int, KeyOwner], taken: set[int]) -> None:
        self._db, self._holders, self._taken = db, holders, taken
        self._tried: Counter[int] = Counter()

    def grant(self, request: KeyRequest) -> tuple[int, int]:
        """The key that the part goes by from now on, and the item that the key stands for so far."""
        if request.key not in self._holders and request.key not in self._taken:  # nearly every new card
            self._taken.add(request.key)
            return request.key, request.key
        for key, holder in self._in_line(request.key):
            item, card, deck = holder or (key, None, None)
            would_merge = request.lost_key and request.own and card is not None  # its history with a dormant card's
            if item == request.own or (item not in self._taken and deck is None and not would_merge):
                self._taken.add(item)
                return key, item
        raise AssertionError

    def _in_line(self, first: int) -> Iterator[tuple[int, KeyOwner | None]]:
        yield first, self._holders.get(first)
        for turn in count(self._tried[first] + 1):
            self._tried[first] = turn
            key = fingerprint(f"{first} {turn}")
            yield key, index.holders(self._db, [key]).get(key)
