"""Giving each part of a card its item.

An item's key is a hash of its deck's name and its card's content when first seen, so that two computers arrive at the
same key unprompted. An edit logs a link from that key to the new hash.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import count

from quizzer.kinds import kind_named
from quizzer.model.cards import fingerprint
from quizzer.model.progress import Action, Entry
from quizzer.store import index, log
from quizzer.store.database import Database
from quizzer.store.index import Seat, Status
from quizzer.study.identity import Sighting, match_parts


def seat_items(
    db: Database,
    cards: Sequence[Sighting],
    before: Mapping[Sighting, Sighting],
    deck_names: Mapping[int, str],
    entry: Callable[[int, Action], Entry],
) -> None:
    """`before` gives the earlier self of those cards that have one."""
    old_seats = _by_card(index.seats_of(db, (old.row for old in before.values())))
    wanted: list[tuple[str, Seat]] = []  # the text that its key is a hash of; the seat, with key 0 if it is new
    for new in cards:
        kept = _kept_keys(before[new], new, old_seats[new.row]) if new in before else {}
        kind = kind_named(new.card.kind)
        stem = f"{deck_names[new.deck]}\0{new.card.id}\0{new.content}\0"
        for rank, part in enumerate(kind.parts(new.card.fields)):
            family = new.row * 1024 + (0 if kind.has_siblings else rank)
            guess = kind.guess(new.card.fields, part.name)
            seat = Seat(kept.get(part.signature, 0), new.row, new.deck, family, rank, *part, guess)
            wanted.append((stem + part.signature, seat))
    staying = {seat.key for _, seat in wanted}
    leaving = [seat._replace(deck=None) for seats in old_seats.values() for seat in seats if seat.key not in staying]
    index.save_seats(db, leaving)
    keys = _Keys(db, [text for text, _ in wanted], staying)
    seats, links = [], []
    for text, seat in sorted(wanted, key=lambda pair: not pair[1].key):
        key = keys.claim(text, seat.key)
        seats.append(seat if seat.key else Seat(key, *seat[1:]))
        if seat.key and key != seat.key:
            links.append(entry(seat.key, Action.LINK)._replace(target=key))
    index.save_seats(db, seats)
    log.append(db, links)


def relink(db: Database, dormant_row: int, live_row: int, entry: Callable[[int, Action], Entry]) -> int:
    """Gives a dormant card's history to a card in study, and says how many items' histories moved."""
    with db.writing():
        old, new = (index.sightings(db, [row])[0] for row in (dormant_row, live_row))
        seats = _by_card(index.seats_of(db, [dormant_row, live_row]))
        kept = _kept_keys(old, new, seats[dormant_row])
        live = [seat for seat in seats[live_row] if seat.deck is not None]
        pairs = [(kept[seat.signature], seat.key) for seat in live if seat.signature in kept]
        pairs = pairs or [(was.key, now.key) for was, now in zip(seats[dormant_row], live, strict=False)]
        log.append(db, [entry(was, Action.LINK)._replace(target=now) for was, now in pairs])
        index.retire_cards(db, [dormant_row], Status.DORMANT)
    return len(pairs)


class _Keys:
    """Hands out keys. Identical cards hash alike, so the second takes the next key in line, and so on."""

    def __init__(self, db: Database, texts: list[str], taken: set[int]) -> None:
        self._db, self._taken = db, taken
        self._first = {text: fingerprint(text) for text in texts}
        self._holders = index.holders(db, self._first.values())
        self._tried: Counter[str] = Counter()

    def claim(self, text: str, own: int) -> int:
        """The key that `text` stands for from now on. `own` is the item's key, if it has one already."""
        for key, card, deck in self._candidates(text):
            if key == own or (key not in self._taken and (card if own else deck) is None):
                self._taken.add(key)
                return key
        raise AssertionError

    def _candidates(self, text: str) -> Iterator[tuple[int, int | None, int | None]]:
        for attempt in count(self._tried.get(text, 0)):
            self._tried[text] = attempt + 1
            key = fingerprint(f"{text}\0{attempt}") if attempt else self._first[text]
            holders = index.holders(self._db, [key]) if attempt else self._holders
            yield holders.get(key, (key, None, None))


def _kept_keys(old: Sighting, new: Sighting, seats: list[Seat]) -> dict[str, int]:
    """The new card's signatures, each with the key of the old item that it continues."""
    moved = match_parts(old.card, new.card)
    return {moved[seat.signature]: seat.key for seat in seats if seat.signature in moved}


def _by_card(seats: list[Seat]) -> dict[int | None, list[Seat]]:
    by_card = defaultdict(list)
    for seat in seats:
        by_card[seat.card].append(seat)
    return by_card
