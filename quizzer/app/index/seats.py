"""Giving each part of a card its item."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from quizzer.app.index.keys import Claim, Keys, contested
from quizzer.kinds import kind_named
from quizzer.model.cards import Card
from quizzer.model.progress import LIBRARY, Action, Entry
from quizzer.store import index, links, log
from quizzer.store.database import Database
from quizzer.store.decks import stored_decks
from quizzer.store.index import Holder, Seat
from quizzer.store.status import Status
from quizzer.study.changes import means_the_same, version_of, wording_of
from quizzer.study.identity import Sighting, match_parts

NewEntry = Callable[[int, Action], Entry]


def seat_items(
    db: Database, cards: Sequence[Sighting], before: Mapping[Sighting, Sighting], entry: NewEntry, first_row: int = 0
) -> None:
    """`before` gives the earlier self of those cards that have one.

    Cards from `first_row` on, if it is given, came in the same edit, and having been seated first gives them no claim.
    """
    seating = _Seating(db, entry, first_row)
    seating.add(cards, before)
    seating.finish()
    edited = [claim for claim in seating.claims if claim.own and claim.card in before]
    names = {seat.key: seat.name for seat in seating.old_seats}
    edits = (
        _Edit(claim.own, before[claim.card].card, names[claim.own], claim.card.card, claim.seat.name)
        for claim in edited
    )
    _log_changes(db, edits, entry)


def receive(db: Database, entries: Sequence[Entry], entry: NewEntry) -> range:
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
        seating = _Seating(db, entry)
        seating.add(cards, {card: card for card in cards})
        targets = links.targets(db, (claim.own for claim in seating.claims))
        for claim in seating.claims:  # history is carried past a split only if the other side did not carry it
            if claim.card.row in twins or (claim.own in targets and targets[claim.own][-1] not in seating.split):
                claim.own = 0
        seating.finish()
        index.drop_unused(db, (holder.card for holder in held if holder.card))
    return added


def relink(db: Database, dormant_row: int, live_row: int, entry: NewEntry) -> int:
    """Gives a dormant card's history to a card in study, and says how many items' histories moved."""
    with db.writing():
        old, new = (index.sightings(db, [row])[0] for row in (dormant_row, live_row))
        seats = _by_card(index.seats_of(db, [dormant_row, live_row]))
        kept = _kept_keys(old, new, seats[dormant_row])
        live = [seat for seat in seats[live_row] if seat.deck is not None]
        pairs = [(kept[seat.signature], seat.key) for seat in live if seat.signature in kept]
        pairs = pairs or [(was.key, now.key) for was, now in zip(seats[dormant_row], live, strict=False)]
        log.append(db, log.in_turn(db, [entry(was, Action.LINK)._replace(target=now) for was, now in pairs]))
        index.retire_cards(db, [dormant_row], Status.DORMANT)
        names = {seat.key: seat.name for seat in [*seats[dormant_row], *live]}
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
        log.append(db, log.in_turn(db, changes))


class _Seating:
    def __init__(self, db: Database, entry: NewEntry, first_row: int = 0) -> None:
        self.db, self.entry, self.first_row = db, entry, first_row
        self.decks = {deck.id: deck for deck in stored_decks(db)}
        self.split = links.split_keys(db)
        self.claims: list[Claim] = []
        self.old_seats: list[Seat] = []
        self.rows: set[int] = set()
        self.to_log: list[Entry] = []

    def add(self, cards: Sequence[Sighting], before: Mapping[Sighting, Sighting]) -> None:
        seats = index.seats_of(self.db, (old.row for old in before.values()))
        old_seats = _by_card(seats)
        self.old_seats += seats
        self.rows.update(card.row for card in cards)
        for new in cards:
            kept = _kept_keys(before[new], new, old_seats[new.row]) if new in before else {}
            kind, fields, deck = kind_named(new.card.kind), new.card.fields, self.decks[new.deck]
            for rank, part in enumerate(kind.parts(fields)):
                family = new.row * 1024 + (0 if kind.has_siblings else rank)
                seat = Seat(0, new.row, new.deck, family, rank, *part, kind.guess(fields, part.name))
                self.claims.append(Claim(new, deck, seat, kept.get(part.signature, 0)))

    def finish(self) -> None:
        holders = self._settle()
        staying = {claim.own for claim in self.claims}
        leaving = {seat.key: seat._replace(deck=None) for seat in self.old_seats if seat.key not in staying}
        index.save_seats(self.db, leaving.values())
        freed = {key: holder._replace(deck=None) for key, holder in holders.items() if holder.item in leaving}
        keys, targets, seats = Keys(self.db, holders | freed, staying), links.targets(self.db, staying), []
        for claim in sorted(self.claims, key=lambda claim: (claim.outbid, not claim.own)):
            key, item = keys.grant(claim)
            seats.append(Seat(claim.own or item, *claim.seat[1:]))
            if claim.own and key != targets.get(claim.own, [claim.own])[-1]:
                self.to_log.append(self.entry(claim.own, Action.LINK)._replace(target=key))
        index.save_seats(self.db, seats)
        log.append(self.db, log.in_turn(self.db, self.to_log))

    def _settle(self) -> dict[int, Holder]:
        """Splits keys until no claims collide, drawing in any card in study that holds a wanted one."""
        while True:
            for claim in self.claims:
                claim.sharpen(self.split)
            holders = index.holders(self.db, (claim.key for claim in self.claims))
            if others := {holder.card for holder in holders.values() if holder.card and holder.deck} - self.rows:
                self._draw_in(others)
            elif keys := contested(self.db, self.claims, holders):
                self.split |= keys
                self.to_log += [self.entry(LIBRARY, Action.SPLIT)._replace(target=key) for key in keys]
            else:
                return holders

    def _draw_in(self, rows: set[int]) -> None:
        fresh = index.alike_since(self.db, rows, self.first_row) - self.rows if self.first_row else set()
        cards = index.sightings(self.db, rows | fresh)
        self.rows |= rows | fresh
        index.unseat(self.db, fresh)
        self.add(cards, {card: card for card in cards if card.row not in fresh})
        if fresh:
            self.claims.sort(key=lambda claim: claim.card.row)


def _kept_keys(old: Sighting, new: Sighting, seats: Iterable[Seat]) -> dict[str, int]:
    """The new card's signatures, each with the key of the old item that it continues."""
    moved = match_parts(old.card, new.card)
    return {moved[seat.signature]: seat.key for seat in seats if seat.signature in moved}


def _by_card(seats: list[Seat]) -> dict[int | None, list[Seat]]:
    by_card = defaultdict(list)
    for seat in seats:
        by_card[seat.card].append(seat)
    return by_card
