"""Brings the index up to date with changed decks, so that progress follows each card."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path

from quizzer.app.indexing import absences
from quizzer.app.indexing.courses import update_courses
from quizzer.app.indexing.families import pass_history_to_reverses
from quizzer.app.indexing.item_assignment import assign_items, relink
from quizzer.decks.foreign import is_plainly_not_a_deck
from quizzer.decks.reader import Deck, declared_id, read_deck
from quizzer.model.errors import Diagnostic
from quizzer.model.progress import Action, LogEntry
from quizzer.store.fast import index
from quizzer.store.fast.database import Database
from quizzer.store.fast.decks import NOT_A_DECK, SECOND_COPY, StoredDeck, header_of, save_deck, stored_decks
from quizzer.store.fast.index import CardToSave, IndexedCard
from quizzer.store.status import Status
from quizzer.study.identity import CardSnapshot, match, snapshot_of

CARDS_AT_ONCE = 4000

_PROBLEMS_KEPT = 200


class Indexer:
    """Follows one edit, meaning all that changed since the decks were last looked at. Use it inside a transaction.

    It reads the changed files, collecting the cards that vanished and those that appeared. It then pairs the two, and
    gives the cards their items. A deck is known here by its number in the store, and a saved card by its row.
    """

    def __init__(self, db: Database, entry: Callable[[int, Action], LogEntry], locate: Callable[[str], Path]) -> None:
        self.db = db
        self.entry = entry
        self.locate = locate
        self.id_owners: dict[str, StoredDeck] = {}  # by the 'id' that each declares
        self.gone: dict[int, StoredDeck] = {}
        self.loaded: set[int] = set()  # decks read in this edit
        self.with_errors: set[int] = set()
        self.vanished: dict[int, list[int]] = defaultdict(list)  # rows, by deck
        self.appeared: list[CardToSave] = []
        # The rows that took over a card's history while its deck was away, by that deck and the card's content.
        self.borrowers: dict[tuple[int, int], list[int]] = defaultdict(list)
        # This is set only if no new card can have an earlier self. Cards are then saved in batches, to spare memory.
        self.first_row = 0
        self.edited: dict[int, int] = {}  # earlier rows, by the identity of the new card

    def update(
        self, stamps: Mapping[str, str], ready: Mapping[str, Deck] = {}, edited: Mapping[str, Mapping[int, int]] = {}
    ) -> None:
        """Update the index. `stamps` has the stamp of every deck file by its location, and `ready` any already read.

        `edited` has the earlier row of each card that was edited in the app, by location and position in `ready`.
        """
        self.edited = {id(ready[at].cards[position]): row for at in edited for position, row in edited[at].items()}
        stored = stored_decks(self.db)
        by_location = {deck.location: deck for deck in stored}
        for deck in stored:
            if deck.location not in stamps:
                self._mark_gone(deck)
            elif deck.stamp and deck.declared and not deck.failed_as(SECOND_COPY):
                self.id_owners.setdefault(deck.own_name, deck)
        before = {at: by_location.get(at) or StoredDeck(id=0, location=at, own_name="") for at in stamps}
        changed = {location: deck for location, deck in before.items() if deck.stamp != stamps[location]}
        has_copies = any(deck.failed_as(SECOND_COPY) for deck in stored if deck.stamp)
        all_files_are_new = not any(deck.id for deck in changed.values())
        if all_files_are_new and not (self.vanished or has_copies or self._has_absent(stored)):
            self.first_row = index.next_row(self.db)
        for location in _originals_first(changed):
            self._read(changed[location], stamps[location], self.locate(location), ready.get(location))
        self._promote_copies()
        for number in self._away().keys() & self.vanished.keys():
            absences.note_departure(self.db, number, self.vanished[number])
        for number, history in absences.note_returns(self.db, self.loaded).items():
            self._compare_returned_deck(number, history)
        self._follow_cards()
        newly_gone = (number for number, deck in self.gone.items() if deck.stamp)
        update_courses(self.db, {*self.loaded, *newly_gone, *(each.snapshot.deck for each in self.appeared)})

    def _has_absent(self, stored: Sequence[StoredDeck]) -> bool:
        """Say whether a card that appears could be one that vanished earlier."""
        return index.has_absent(self.db) or any(deck.declared and not deck.stamp for deck in stored)

    def _away(self) -> dict[int, StoredDeck]:
        """Return the decks whose files are missing, as opposed to holding another deck now."""
        return {number: deck for number, deck in self.gone.items() if deck.location}

    def _promote_copies(self) -> None:
        """Read each second copy of a deck whose first copy is gone, or has another id now."""
        for deck in stored_decks(self.db):
            if deck.stamp and deck.failed_as(SECOND_COPY):
                path = self.locate(str(deck.location))
                if declared_id(path) not in self.id_owners:
                    self._read(deck, deck.stamp, path, None)

    def _mark_gone(self, deck: StoredDeck) -> None:
        self.gone[deck.id] = deck
        if deck.stamp:
            save_deck(self.db, deck._replace(stamp=""))
            self.vanished[deck.id] = [row for row, *_ in index.cards_in(self.db, deck.id)]

    def _read(self, stored: StoredDeck, stamp: str, path: Path, ready: Deck | None) -> None:
        """Read one changed file, save its deck, and note which cards vanished and appeared."""
        cards = index.cards_in(self.db, stored.id)
        deck = ready or self._parse_changes(stored, stamp, path, cards)
        stored = stored._replace(stamp=stamp)
        if reasons := self._reasons_to_skip(stored, deck, path, had_cards=bool(cards)):
            skipped = stored._replace(own_name=stored.own_name or path.stem, failed=True)
            save_deck(self.db, skipped.with_problems(reasons))
            return
        if not deck.failed and stored.own_name in self.id_owners and self.id_owners[stored.own_name].id == stored.id:
            del self.id_owners[stored.own_name]
        last_name = stored.own_name or path.stem
        own_name = last_name if deck.failed else deck.header.get("id", path.stem).strip()
        was_unread_copy = "id" in deck.header and not stored.declared and stored.failed_as(SECOND_COPY)
        if own_name != stored.own_name or was_unread_copy:
            stored = self._renamed(stored, own_name, declared="id" in deck.header)
            cards = []
        problems = sorted(deck.problems, key=lambda problem: problem.severity)[:_PROBLEMS_KEPT]
        stored = stored._replace(own_name=own_name, failed=deck.failed).with_problems(problems)
        if deck.failed:
            save_deck(self.db, stored)
            return
        stored = stored._replace(declared="id" in deck.header, title=deck.header.get("title", "").strip())
        number = save_deck(self.db, stored, deck.header)
        if stored.declared:
            self.id_owners[own_name] = stored._replace(id=number)
        self.loaded.add(number)
        self._compare(number, deck, cards)

    def _parse_changes(self, stored: StoredDeck, stamp: str, path: Path, cards: Sequence[IndexedCard]) -> Deck:
        """Read a deck, skipping the cards that the index already has as they are."""
        same_reader_version = stored.stamp.split()[:1] == stamp.split()[:1]
        if not same_reader_version:
            return read_deck(path)
        deck = read_deck(path, {digest: name for _, digest, name, _ in cards if digest is not None})
        header = header_of(self.db, stored.id)
        if deck.skipped and any(header.get(key) != deck.header.get(key) for key in ("id", "tags")):
            return read_deck(path)  # every card carries these, so all have changed
        return deck

    def _reasons_to_skip(self, stored: StoredDeck, deck: Deck, path: Path, *, had_cards: bool) -> list[Diagnostic]:
        """Return the reasons to leave a file's cards unread: it is not a deck, or another file has its id."""
        if not had_cards and is_plainly_not_a_deck(deck):
            return [problem._replace(code=NOT_A_DECK) for problem in deck.problems[:_PROBLEMS_KEPT]]
        first = self.id_owners.get(deck.header.get("id", "").strip())
        if first is None or first.id == stored.id:
            return []
        message = f"this file is left out, since {self.locate(str(first.location))} has the id '{first.own_name}' too"
        fix = "To study it with your progress, put it in that file's place. To study both, change its 'id:'."
        return [Diagnostic(str(path), 1, 1, message, fix, code=SECOND_COPY)]

    def _compare_returned_deck(self, number: int, history: Sequence[tuple[int, int]]) -> None:
        """Compare a deck that was away with the cards that it left with, as if it had only been edited."""
        own = index.dormant_in(self.db, number, (row for _, row in history))
        if own:
            index.retire_cards(self.db, own, Status.HELD)
            self.vanished[number] += own
        for content, row in history:
            if row not in own:
                self.borrowers[number, content].append(row)

    def _renamed(self, stored: StoredDeck, own_name: str, *, declared: bool) -> StoredDeck:
        """Return the deck that a file holds now that its name changed: one that had this id elsewhere, or a new one."""
        if stored.id:
            self._mark_gone(stored._replace(location=None))
        same = (deck.id for deck in self.gone.values() if declared and deck.declared and deck.own_name == own_name)
        number = next(same, 0)
        self.gone.pop(number, None)
        return stored._replace(id=number)

    def _compare(self, number: int, deck: Deck, cards: list[IndexedCard]) -> None:
        """Note which of a deck's indexed cards vanished or moved, and which of its cards appeared."""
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
            self.appeared.append(CardToSave(snapshot=snapshot_of(number, card), digest=digest, deck_tags=tags))
            if self.first_row and len(self.appeared) >= CARDS_AT_ONCE:
                self._follow_cards()
                self.appeared = []
        if deck.has_errors:
            self.with_errors.add(number)

    def _follow_cards(self) -> None:
        """Save the cards that appeared, each in the row of its earlier self, and retire those that are left over."""
        rows = {row for rows in self.vanished.values() for row in rows}
        away = self._away()
        keeping_history = self.with_errors | {
            deck for deck in away.keys() & self.vanished.keys() if not absences.was_copied(self.db, self.vanished[deck])
        }
        pairs = self._match(rows, away)
        new_cards = [each.snapshot for each in self.appeared]
        first_free = index.next_row(self.db)
        for offset, new in enumerate(new_cards):
            new.row = pairs[new].row if new in pairs else first_free + offset
        index.save_cards(self.db, self.appeared)
        rows -= {old.row for old in pairs.values()}
        for deck, vanished in self.vanished.items():
            # In a deck with errors, a card that vanished may only be unreadable for now.
            status = Status.HELD if deck in self.with_errors else Status.DORMANT
            index.retire_cards(self.db, rows.intersection(vanished), status)
        assign_items(self.db, new_cards, pairs, self.entry, self.first_row)
        released = {row for deck, vanished in self.vanished.items() if deck not in keeping_history for row in vanished}
        pass_history_to_reverses(self.db, released & rows, new_cards, self.entry)
        self._pass_history_to_copies(released & rows)

    def _match(self, rows: set[int], away: Mapping[int, StoredDeck]) -> dict[CardSnapshot, CardSnapshot]:
        """Return the earlier self of each card that appeared and has one. `rows` are the cards that vanished."""
        new_cards = [each.snapshot for each in self.appeared]
        reclaimed = self._edited_pairs(new_cards, rows)
        reclaimed |= self._reclaim([new for new in new_cards if new not in reclaimed], rows)
        new_cards = [new for new in new_cards if new not in reclaimed]
        if not new_cards:
            return reclaimed
        old_rows = rows.union(index.absent_like(self.db, new_cards)) - {old.row for old in reclaimed.values()}
        if not old_rows:
            return reclaimed
        pairs = self._pairs(index.snapshots(self.db, old_rows), new_cards, rows)
        return reclaimed | absences.without_doubtful_moves(self.db, pairs, away, self.locate)

    def _edited_pairs(self, new_cards: Sequence[CardSnapshot], vanished: set[int]) -> dict[CardSnapshot, CardSnapshot]:
        """Pair the cards that were edited in the app, whose earlier selves need no guessing."""
        by_row = {row: new for new in new_cards if (row := self.edited.get(id(new.card), 0)) in vanished}
        for new in by_row.values():
            new.edited_in_app = True
        return {by_row[old.row]: old for old in index.snapshots(self.db, by_row)} if by_row else {}

    def _reclaim(self, new_cards: Sequence[CardSnapshot], vanished: set[int]) -> dict[CardSnapshot, CardSnapshot]:
        """Pair the cards of decks that are back with the cards that borrowed their history, which then start afresh."""
        if not self.borrowers:
            return {}
        reclaimers = {rows.pop(0): new for new in new_cards if (rows := self.borrowers.get((new.deck, new.content)))}
        tags = cache(lambda deck: header_of(self.db, deck).get("tags", ()))
        pairs = {}
        for old in index.snapshots(self.db, reclaimers):
            reclaimers[old.row].reclaims = True
            pairs[reclaimers[old.row]] = old
            if old.row not in vanished and index.is_live(self.db, old.row):
                afresh = snapshot_of(old.deck, old.card)
                self.appeared.append(CardToSave(snapshot=afresh, digest=None, deck_tags=tags(old.deck)))
        return pairs

    def _pairs(
        self, old_cards: list[CardSnapshot], new_cards: list[CardSnapshot], rows: set[int]
    ) -> dict[CardSnapshot, CardSnapshot]:
        """Pair new cards with old ones.

        A copy of a deck chooses last, or Dropbox's "conflicted copy" would take the history of each edited card.
        """
        shared = cache(lambda deck: index.answers_in_deck(self.db, deck, {old.answer for old in old_cards}, rows))
        copies = self._copied_decks(new_cards, rows)
        pairs: dict[CardSnapshot, CardSnapshot] = {}
        for is_copy in (False, True):
            taken = set(pairs.values())
            olds = (old for old in old_cards if old not in taken)
            if news := [new for new in new_cards if (new.deck in copies) == is_copy]:
                pairs |= match(olds, news, frozenset(self.gone), lambda deck, answer: answer in shared(deck))
        return pairs

    def _copied_decks(self, new_cards: list[CardSnapshot], vanished: set[int]) -> set[int]:
        """Return the decks that only gained cards, at least half of which are already in study."""
        gained = [new for new in new_cards if not self.vanished.get(new.deck)]
        in_study = index.contents_in_study(self.db, (new.content for new in gained), besides=vanished)
        sizes = Counter(new.deck for new in gained)
        duplicated = Counter(new.deck for new in gained if new.content in in_study)
        return {deck for deck, count in duplicated.items() if 2 * count >= sizes[deck]}

    def _pass_history_to_copies(self, dormant: set[int]) -> None:
        """Give dormant cards' history to unstudied copies, as when a card is pasted in one save and cut in the next."""
        for old in index.snapshots(self.db, index.with_history(self.db, dormant)):
            if twin := index.unstudied_twin(self.db, old):
                relink(self.db, old.row, twin, self.entry)


def _originals_first(decks: Mapping[str, StoredDeck]) -> list[str]:
    """Order locations so that known decks come before new files, and "deck" comes before "deck (copy)"."""
    names = {location: os.path.splitext(location)[0] for location in decks}
    taken = set(names.values())

    def extends_another(name: str) -> bool:
        return any(name[: boundary.start()] in taken for boundary in re.finditer(r"[^\w/:]", name))

    return sorted(decks, key=lambda location: (not decks[location].id, extends_another(names[location])))
