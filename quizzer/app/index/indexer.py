"""Bringing the index up to date with changed decks, so that progress follows each card."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path

from quizzer.app.index.reread import Rereading
from quizzer.app.index.seats import relink, seat_items
from quizzer.decks.reader import Deck
from quizzer.model.progress import Action, Entry
from quizzer.store import index
from quizzer.store.database import Database
from quizzer.store.decks import StoredDeck, save_deck, stored_decks
from quizzer.store.index import IndexedCard
from quizzer.store.status import Status
from quizzer.study.identity import Sighting, match, sighting

CARDS_AT_ONCE = 4000

_PROBLEMS_KEPT = 200


class Indexer:
    """Follows one edit: everything that changed since the decks were last looked at. Use inside a transaction."""

    def __init__(self, db: Database, entry: Callable[[int, Action], Entry], *, reviving: bool = True) -> None:
        """Without `reviving`, no card is taken for one that vanished earlier."""
        self.db, self.entry, self.reviving = db, entry, reviving
        self.gone: dict[int, StoredDeck] = {}
        self.vanished: dict[int, list[int]] = defaultdict(list)  # rows, by deck
        self.unsure: set[int] = set()  # decks with errors
        self.appeared: list[tuple[Sighting, int | None, Sequence[str]]] = []
        self.first_row = 0  # set if no card can be an earlier one: they are then saved as they come, to spare memory

    def update(self, stamps: Mapping[str, str], locate: Callable[[str], Path], ready: Mapping[str, Deck] = {}) -> None:
        """`stamps` has the location of every deck file that there is now, and `ready` any that are already read."""
        stored = stored_decks(self.db)
        by_location = {deck.location: deck for deck in stored}
        for deck in stored:
            if deck.location not in stamps:
                self._gone(deck)
        before = {location: by_location.get(location) or StoredDeck(0, location, "") for location in stamps}
        changed = {location: deck for location, deck in before.items() if deck.stamp != stamps[location]}
        if not (self.vanished or any(deck.stamp for deck in changed.values()) or index.has_absent(self.db)):
            self.first_row = index.next_row(self.db)
        for location, deck in changed.items():
            self._read(deck, stamps[location], locate(location), ready.get(location))
        self._follow_cards()

    def _gone(self, deck: StoredDeck) -> None:
        self.gone[deck.id] = deck
        if deck.stamp:
            save_deck(self.db, deck._replace(stamp=""))
            self.vanished[deck.id] = [row for row, *_ in index.cards_in(self.db, deck.id)]

    def _read(self, stored: StoredDeck, stamp: str, path: Path, ready: Deck | None) -> None:
        reading = Rereading(self.db, stored, stamp, path, ready)
        stored, deck, cards = stored._replace(stamp=stamp), reading.deck, reading.cards
        own_name = stored.own_name or path.stem if deck.failed else deck.header.get("id", path.stem).strip()
        if own_name != stored.own_name:
            stored, cards = self._renamed(stored, own_name, declared="id" in deck.header), []
        problems = sorted(deck.problems, key=lambda problem: problem.severity)[:_PROBLEMS_KEPT]
        stored = stored._replace(own_name=own_name, failed=deck.failed).with_problems(problems)
        if deck.failed:
            save_deck(self.db, stored)
            return
        stored = stored._replace(declared="id" in deck.header, title=deck.header.get("title", "").strip())
        number = save_deck(self.db, stored, deck.header)
        reading.save(number)
        self._compare(number, deck, cards)

    def _renamed(self, stored: StoredDeck, own_name: str, *, declared: bool) -> StoredDeck:
        """A file now holds another deck: a new one, or one that declared this id at another path."""
        if stored.id:
            self._gone(stored._replace(location=None))
        same = (deck.id for deck in self.gone.values() if declared and deck.declared and deck.own_name == own_name)
        number = next(same, 0)
        self.gone.pop(number, None)
        return stored._replace(id=number)

    def _compare(self, number: int, deck: Deck, cards: list[IndexedCard]) -> None:
        moved = []
        for row, digest, _, line in cards:
            now = deck.skipped.pop(digest, None) if digest is not None else None
            if now is None:
                self.vanished[number].append(row)
            elif now != line:
                moved.append((now, row))
        index.move_cards(self.db, moved)
        tags = deck.header.get("tags", ())
        for card, digest in zip(deck.cards, deck.digests, strict=True):
            self.appeared.append((sighting(number, card), digest, tags))
            if self.first_row and len(self.appeared) >= CARDS_AT_ONCE:
                self._follow_cards()
                self.appeared = []
        if deck.has_errors:
            self.unsure.add(number)

    def _follow_cards(self) -> None:
        new_cards = [new for new, _, _ in self.appeared]
        rows = {row for rows in self.vanished.values() for row in rows}
        absent = index.absent_like(self.db, new_cards) if self.reviving else []
        old_cards = index.sightings(self.db, rows.union(absent)) if new_cards else []
        pairs = self._pairs(old_cards, new_cards, rows) if old_cards else {}
        first_free = index.next_row(self.db)
        for offset, new in enumerate(new_cards):
            new.row = pairs[new].row if new in pairs else first_free + offset
        index.save_cards(self.db, self.appeared)
        rows -= {old.row for old in pairs.values()}
        for deck, vanished in self.vanished.items():
            index.retire_cards(
                self.db, rows.intersection(vanished), Status.HELD if deck in self.unsure else Status.DORMANT
            )
        seat_items(self.db, new_cards, pairs, self.entry, self.first_row)
        self._hand_over({row for deck, some in self.vanished.items() if deck not in self.unsure for row in some} & rows)

    def _pairs(self, old_cards: list[Sighting], new_cards: list[Sighting], rows: set[int]) -> dict[Sighting, Sighting]:
        """A copy of a deck chooses last, or Dropbox's "conflicted copy" would take the history of each edited card."""
        shared = cache(lambda deck: index.answers_in_deck(self.db, deck, {old.answer for old in old_cards}, rows))
        grown = [new for new in new_cards if not self.vanished.get(new.deck)]
        staying = index.contents_in_study(self.db, (new.content for new in grown), besides=rows)
        sizes, twins = Counter(new.deck for new in grown), Counter(new.deck for new in grown if new.content in staying)
        copies = {deck for deck, count in twins.items() if 2 * count >= sizes[deck]}
        pairs: dict[Sighting, Sighting] = {}
        for is_copy in (False, True):
            taken = set(pairs.values())
            olds = (old for old in old_cards if old not in taken)
            if news := [new for new in new_cards if (new.deck in copies) == is_copy]:
                pairs |= match(olds, news, frozenset(self.gone), lambda deck, answer: answer in shared(deck))
        return pairs

    def _hand_over(self, dormant: set[int]) -> None:
        """A move made in two saves, pasted first and cut later, leaves the history behind unless it is passed on."""
        for old in index.sightings(self.db, index.with_history(self.db, dormant)):
            if twin := index.unstudied_twin(self.db, old):
                relink(self.db, old.row, twin, self.entry)
