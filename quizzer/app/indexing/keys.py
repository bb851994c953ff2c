"""Chooses the key by which the log knows each item.

A key is a hash of the deck's name and the card's content, so two computers arrive at the same one without conferring.
Which item a card has depends only on the decks and the log, never on the order in which a computer saw things:

- An edit that changes the hash logs a *link*, which makes the new key another name for the old item.
- A key that two cards both want is logged as *split*. Every card that hashes to it then uses a more exact hash.

docs/architecture.md has a worked example.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath

from quizzer.kinds import kind_named
from quizzer.model.cards import Part, fingerprint
from quizzer.store.fast import index, links
from quizzer.store.fast.database import Database
from quizzer.store.fast.decks import StoredDeck
from quizzer.store.fast.index import ItemSlot, KeyOwner
from quizzer.study.identity import CardSnapshot

# The levels of hash, from least to most exact. Each covers all that the one before it does.
_BY_CONTENT = 0
_BY_FIELDS = 1
_BY_FOLDER = 2


@dataclass(slots=True, eq=False, kw_only=True)
class KeyRequest:
    """One item of a card, on its way to being given a key."""

    card: CardSnapshot
    deck: StoredDeck
    part: Part
    rank: int  # its place among its card's items
    family: int
    item: int  # the item whose history it continues, or 0
    key: int = 0  # the hash that it asks for
    level: int = -1  # of that hash; -1 before the first is worked out
    lost_key: bool = False  # another card won this key even at the most exact level

    def refine(self, split: set[int]) -> None:
        """Move on to the least exact hash that has not been split."""
        while self.level < _BY_CONTENT or (self.key in split and self.level < _BY_FOLDER):
            self.level += 1
            self.key = fingerprint(self._hashed_text())

    def slot(self, item: int) -> ItemSlot:
        """Return the place of the item that it was given."""
        card = self.card.card
        return ItemSlot(
            key=item,
            card=self.card.row,
            deck=self.card.deck,
            family=self.family,
            rank=self.rank,
            name=self.part.name,
            signature=self.part.signature,
            guess=kind_named(card.kind).guess(card.fields, self.part.name),
        )

    def _hashed_text(self) -> str:
        card, deck = self.card.card, self.deck
        # An id alone identifies a card only in a deck that declares an id too.
        content = "" if deck.declared and card.id else self.card.content
        text = f"{deck.own_name}\0{card.id}\0{content}\0{self.part.signature}"
        if self.level >= _BY_FIELDS:
            text += "\0" + json.dumps(card.fields, sort_keys=True)
        if self.level >= _BY_FOLDER:
            text += "\0" + PurePosixPath(str(deck.location).replace(":", "/")).parent.name
        return text


def colliding_keys(db: Database, requests: Sequence[KeyRequest], owners: dict[int, KeyOwner]) -> set[int]:
    """Return the keys that must be split. `owners` has the item behind each requested key that is in use.

    A request that loses at the most exact level has nothing left to split, and is marked with `lost_key`.
    """
    if not owners and len({request.key for request in requests}) == len(requests):
        return set()
    rivals_by_item = defaultdict(list)
    for request in requests:
        owner = owners.get(request.key)
        rivals_by_item[owner.item if owner else request.key].append(request)
    continued = {request.item for request in requests}
    losers = []
    for item, rivals in rivals_by_item.items():
        first = rivals[0]
        if len(rivals) > 1 or first.item != item:
            has_card = first.key in owners and owners[first.key].card is not None
            losers += _losers(db, item, rivals, is_continued=item in continued, has_card=has_card)
    for request in losers:
        request.lost_key = request.level == _BY_FOLDER
    return {request.key for request in losers if request.level < _BY_FOLDER}


def _losers(
    db: Database, item: int, rivals: list[KeyRequest], *, is_continued: bool, has_card: bool
) -> list[KeyRequest]:
    """Return those of the requests, whose keys all lead to one item, that may not have it."""
    if is_continued and all(request.item != item for request in rivals):
        return rivals  # the item is following its own card to a new wording
    if has_card and (with_other_history := [request for request in rivals if request.item not in (0, item)]):
        return with_other_history
    if len(rivals) == 1:
        return []
    if len({request.key for request in rivals}) == 1:
        # Copies in one deck that agree in every field cannot be split apart, and are numbered in turn instead.
        in_several_decks = len({request.deck.id for request in rivals}) > 1
        return rivals if rivals[0].level == _BY_CONTENT or in_several_decks else []
    winner = _winning_key(db, item, rivals)
    losers = [request for request in rivals if request.key != winner]
    for request in losers:
        if request.item == item:
            request.item = 0
    return losers


def _winning_key(db: Database, item: int, rivals: list[KeyRequest]) -> int:
    """Choose among several keys of one item: that of a deck that has returned, or else the one linked to last."""
    reclaiming = [request.key for request in rivals if request.card.reclaims and request.item == item]
    if reclaiming:
        return reclaiming[-1]
    keys = {request.key for request in rivals}
    linked = [key for key in links.targets(db, [item]).get(item, ()) if key in keys]
    return linked[-1] if linked else min(keys)


class KeyAllocator:
    """Gives each request its key. Where cards cannot be told apart, the second gets the next key in line, and so on."""

    def __init__(self, db: Database, owners: dict[int, KeyOwner], taken: set[int]) -> None:
        """`taken` has the items that already have a card. Each item that is granted is added to it."""
        self._db = db
        self._owners = owners
        self._taken = taken
        self._turns_used: Counter[int] = Counter()

    def grant(self, request: KeyRequest) -> tuple[int, int]:
        """Return the key that the request goes by from now on, and the item that this key has stood for so far."""
        key = request.key
        owner = self._owners.get(key)
        while not self._is_available(request, key, owner):
            self._turns_used[request.key] += 1
            key = fingerprint(f"{request.key} {self._turns_used[request.key]}")
            owner = index.key_owners(self._db, [key]).get(key)
        item = owner.item if owner else key
        self._taken.add(item)
        return key, item

    def _is_available(self, request: KeyRequest, key: int, owner: KeyOwner | None) -> bool:
        if owner is None:
            return key == request.item or key not in self._taken
        if owner.item == request.item:
            return True
        is_in_study = owner.deck is not None
        would_merge_histories = request.lost_key and request.item and owner.card is not None
        return not (owner.item in self._taken or is_in_study or would_merge_histories)
