"""Giving each part of a card its item."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from quizzer.app.indexing.keys import KeyRequest, Keys, colliding_keys
from quizzer.kinds import kind_named
from quizzer.model.cards import Card
from quizzer.model.progress import LIBRARY, Action, LogEntry
from quizzer.store import index, links
from quizzer.store.fast import log
from quizzer.store.fast.database import Database
from quizzer.store.fast.decks import stored_decks
from quizzer.store.index import ItemSlot, KeyOwner
from quizzer.store.status import Status
from quizzer.study.changes import means_the_same, version_of, wording_of
from quizzer.study.identity import CardSnapshot, match_parts

NewEntry = Callable[[int, Action], LogEntry]


def assign_items(
    db: Database,
    cards: Sequence[CardSnapshot],
    before: Mapping[CardSnapshot, CardSnapshot],
    entry: NewEntry,
    first_row: int = 0,
) -> None:
    """`before` gives the earlier self of those cards that have one.

    Cards from `first_row` on, if it is given, came in the same edit, and having been seated first gives them no claim.
    """
    seating = _Assignment(db, entry, first_row)
    seating.add(cards, before)
    seating.finish()
    edited = [request for request in seating.requests if request.own and request.card in before]
    names = {slot.key: slot.name for slot in seating.old_seats}
    edits = (
        _Edit(request.own, before[request.card].card, names[request.own], request.card.card, request.slot.name)
        for request in edited
    )
    _log_changes(db, edits, entry)


def receive(db: Database, entries: Sequence[LogEntry], entry: NewEntry) -> range:
    """Adds another computer's entries to the log, and seats again the cards that its links and splits are about.

    Gives the ids of those that were new.
    """
    moves = [each for each in entries if each.action in (Action.LINK, Action.SPLIT)]
    with db.writing():
        held = index.holders(db, {key for move in moves for key in (move.item, move.target)}).values()
        before = log.last_id(db)
        log.append(db, entries)
        added = range(before + 1, log.last_id(db) + 1)
        if not held or not added:
            return added
        live = {holder.card for holder in held if holder.card and holder.deck}
        # A twin may have given up a key here that the other computer has since linked to again.
        twins = index.unstudied_twins(db, live) - live
        cards = index.sightings(db, live | twins)
        seating = _Assignment(db, entry)
        seating.add(cards, {card: card for card in cards})
        targets = links.targets(db, (request.own for request in seating.requests))
        for request in seating.requests:  # history is carried past a split only if the other side did not carry it
            if request.card.row in twins or (request.own in targets and targets[request.own][-1] not in seating.split):
                request.own = 0
        seating.finish()
        index.drop_unused(db, (holder.card for holder in held if holder.card))
    return added


def relink(db: Database, dormant_row: int, live_row: int, entry: NewEntry) -> int:
    """Gives a dormant card's history to a card in study, and says how many items' histories moved."""
    with db.writing():
        old, new = (index.sightings(db, [row])[0] for row in (dormant_row, live_row))
        seats = _by_card(index.seats_of(db, [dormant_row, live_row]))
        kept = _kept_keys(old, new, seats[dormant_row])
        live = [slot for slot in seats[live_row] if slot.deck is not None]
        pairs = [(kept[slot.signature], slot.key) for slot in live if slot.signature in kept]
        pairs = pairs or [(was.key, now.key) for was, now in zip(seats[dormant_row], live, strict=False)]
        log.append(db, log.with_ticks(db, [entry(was, Action.LINK)._replace(target=now) for was, now in pairs]))
        index.retire_cards(db, [dormant_row], Status.DORMANT)
        names = {slot.key: slot.name for slot in [*seats[dormant_row], *live]}
        _log_changes(db, (_Edit(now, old.card, names[was], new.card, names[now]) for was, now in pairs), entry)
    return len(pairs)


@dataclass(frozen=True, slots=True)
class _Edit:
    """An item that keeps its history, with the card and the part of it that it was and is."""

    key: int
    old_card: Card
    old_part: str
    new_card: Card
    new_part: str


def _log_changes(db: Database, edits: Iterable[_Edit], entry: NewEntry) -> None:
    """Log which of the items that the learner has begun now ask or expect something else."""
    by_key = {edit.key: edit for edit in edits if edit.old_card.fields != edit.new_card.fields}
    changes = []
    for key in sorted(index.started_items(db, by_key)):
        edit = by_key[key]
        old, new = wording_of(edit.old_card, edit.old_part), wording_of(edit.new_card, edit.new_part)
        if not means_the_same(old, new):
            changes.append(entry(key, Action.CHANGED)._replace(seed=version_of(old), target=version_of(new)))
    if changes:
        log.append(db, log.with_ticks(db, changes))


class _Assignment:
    def __init__(self, db: Database, entry: NewEntry, first_row: int = 0) -> None:
        self.db, self.entry, self.first_row = db, entry, first_row
        self.decks = {deck.id: deck for deck in stored_decks(db)}
        self.split = links.split_keys(db)
        self.requests: list[KeyRequest] = []
        self.old_seats: list[ItemSlot] = []
        self.rows: set[int] = set()
        self.to_log: list[LogEntry] = []

    def add(self, cards: Sequence[CardSnapshot], before: Mapping[CardSnapshot, CardSnapshot]) -> None:
        seats = index.seats_of(self.db, (old.row for old in before.values()))
        old_seats = _by_card(seats)
        self.old_seats += seats
        self.rows.update(card.row for card in cards)
        for new in cards:
            kept = _kept_keys(before[new], new, old_seats[new.row]) if new in before else {}
            kind, fields, deck = kind_named(new.card.kind), new.card.fields, self.decks[new.deck]
            for rank, part in enumerate(kind.parts(fields)):
                family = new.row * 1024 + (0 if kind.has_siblings else rank)
                slot = ItemSlot(0, new.row, new.deck, family, rank, *part, kind.guess(fields, part.name))
                self.requests.append(KeyRequest(new, deck, slot, kept.get(part.signature, 0)))

    def finish(self) -> None:
        holders = self._settle()
        staying = {request.own for request in self.requests}
        leaving = {slot.key: slot._replace(deck=None) for slot in self.old_seats if slot.key not in staying}
        index.save_seats(self.db, leaving.values())
        freed = {key: holder._replace(deck=None) for key, holder in holders.items() if holder.item in leaving}
        keys, targets, seats = Keys(self.db, holders | freed, staying), links.targets(self.db, staying), []
        for request in sorted(self.requests, key=lambda request: (request.lost_key, not request.own)):
            key, item = keys.grant(request)
            seats.append(ItemSlot(request.own or item, *request.slot[1:]))
            if request.own and key != targets.get(request.own, [request.own])[-1]:
                self.to_log.append(self.entry(request.own, Action.LINK)._replace(target=key))
        index.save_seats(self.db, seats)
        log.append(self.db, log.with_ticks(self.db, self.to_log))

    def _settle(self) -> dict[int, KeyOwner]:
        """Splits keys until no claims collide, drawing in any card in study that holds a wanted one."""
        while True:
            for request in self.requests:
                request.refine(self.split)
            holders = index.holders(self.db, (request.key for request in self.requests))
            if others := {holder.card for holder in holders.values() if holder.card and holder.deck} - self.rows:
                self._draw_in(others)
            elif keys := colliding_keys(self.db, self.requests, holders):
                self.split |= keys
                self.to_log += [self.entry(LIBRARY, Action.SPLIT)._replace(target=key) for key in keys]
            else:
                return holders

    def _draw_in(self, rows: set[int]) -> None:
        fresh = index.alike_since(self.db, rows, self.first_row) - self.rows if self.first_row else set()
        cards = index.sightings(self.db, rows | fresh)
        self.rows |= rows | fresh
        index.detach_items(self.db, fresh)
        self.add(cards, {card: card for card in cards if card.row not in fresh})
        if fresh:
            self.requests.sort(key=lambda request: request.card.row)


def _kept_keys(old: CardSnapshot, new: CardSnapshot, seats: Iterable[ItemSlot]) -> dict[str, int]:
    """The new card's signatures, each with the key of the old item that it continues."""
    moved = match_parts(old.card, new.card)
    return {moved[slot.signature]: slot.key for slot in seats if slot.signature in moved}


def _by_card(seats: list[ItemSlot]) -> dict[int | None, list[ItemSlot]]:
    by_card = defaultdict(list)
    for slot in seats:
        by_card[slot.card].append(slot)
    return by_card
