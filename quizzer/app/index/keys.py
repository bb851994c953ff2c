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
from quizzer.store.database import Database
from quizzer.store.decks import StoredDeck
from quizzer.store.index import Holder, Seat
from quizzer.study.identity import Sighting

_BY_CONTENT, _BY_FIELDS, _BY_FOLDER = range(3)


@dataclass(slots=True, eq=False)
class Claim:
    """A part of a card that needs an item."""

    card: Sighting
    deck: StoredDeck
    seat: Seat
    own: int  # the item that it continues, or 0
    key: int = 0
    level: int = -1
    outbid: bool = False  # for the item that its most exact hash stands for

    def sharpen(self, split: set[int]) -> None:
        """Takes the least exact hash that has not been split."""
        while self.level < _BY_CONTENT or (self.key in split and self.level < _BY_FOLDER):
            self.level += 1
            self.key = fingerprint(self._text())

    def _text(self) -> str:
        card, deck = self.card.card, self.deck
        name = card.id
        content = "" if name and deck.declared else self.card.content  # only then does the id alone say which it is
        text = f"{deck.own_name}\0{name}\0{content}\0{self.seat.signature}"
        if self.level >= _BY_FIELDS:
            text += "\0" + json.dumps(card.fields, sort_keys=True)
        if self.level >= _BY_FOLDER:
            text += "\0" + PurePosixPath(str(deck.location).replace(":", "/")).parent.name
        return text


def contested(db: Database, claims: Sequence[Claim], holders: dict[int, Holder]) -> set[int]:
    """The keys to split. A claim that loses its own item to a rival is left with none."""
    if not holders and len({claim.key for claim in claims}) == len(claims):
        return set()
    by_item = defaultdict(list)
    for claim in claims:
        by_item[holders[claim.key].item if claim.key in holders else claim.key].append(claim)
    owned = {claim.own for claim in claims}
    losers = []
    for item, rivals in by_item.items():
        if len(rivals) > 1 or rivals[0].own != item:
            has_card = rivals[0].key in holders and holders[rivals[0].key].card is not None
            losers += _losers(db, item, rivals, owned=item in owned, has_card=has_card)
    for claim in losers:
        claim.outbid = claim.level == _BY_FOLDER
    return {claim.key for claim in losers if claim.level < _BY_FOLDER}


def _losers(db: Database, item: int, rivals: list[Claim], *, owned: bool, has_card: bool) -> list[Claim]:
    if owned and all(claim.own != item for claim in rivals):  # it is following its card to other words
        return rivals
    if intruders := [claim for claim in rivals if has_card and claim.own not in (0, item)]:
        return intruders
    if len(rivals) == 1:
        return []
    keys = {claim.key for claim in rivals}
    if len(keys) == 1:  # copies in one deck that agree in every field can only be taken in turn
        return rivals if rivals[0].level == _BY_CONTENT or len({claim.deck.id for claim in rivals}) > 1 else []
    targets = [key for key in links.targets(db, [item]).get(item, ()) if key in keys]
    reclaiming = [claim.key for claim in rivals if claim.card.reclaims and claim.own == item]
    winner = (reclaiming or targets or [min(keys)])[-1]
    losers = [claim for claim in rivals if claim.key != winner]
    for claim in losers:
        claim.own = 0 if claim.own == item else claim.own
    return losers


class Keys:
    """Hands out items. Where cards cannot be told apart, the second takes the next key in line, and so on."""

    def __init__(self, db: Database, holders: dict[int, Holder], taken: set[int]) -> None:
        self._db, self._holders, self._taken = db, holders, taken
        self._tried: Counter[int] = Counter()

    def grant(self, claim: Claim) -> tuple[int, int]:
        """The key that the part goes by from now on, and the item that the key stands for so far."""
        if claim.key not in self._holders and claim.key not in self._taken:  # nearly every new card
            self._taken.add(claim.key)
            return claim.key, claim.key
        for key, holder in self._in_line(claim.key):
            item, card, deck = holder or (key, None, None)
            would_merge = claim.outbid and claim.own and card is not None  # its history with a dormant card's
            if item == claim.own or (item not in self._taken and deck is None and not would_merge):
                self._taken.add(item)
                return key, item
        raise AssertionError

    def _in_line(self, first: int) -> Iterator[tuple[int, Holder | None]]:
        yield first, self._holders.get(first)
        for turn in count(self._tried[first] + 1):
            self._tried[first] = turn
            key = fingerprint(f"{first} {turn}")
            yield key, index.holders(self._db, [key]).get(key)
