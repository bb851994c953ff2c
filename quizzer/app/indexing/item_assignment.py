"""Gives each part of a card its item: the one that it had before an edit, or else a new one."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from quizzer.app.indexing.families import Families
from quizzer.app.indexing.keys import KeyAllocator, KeyRequest, colliding_keys
from quizzer.kinds import kind_named
from quizzer.model.cards import Card
from quizzer.model.progress import LIBRARY, Action, LogEntry
from quizzer.store.fast import index, links, log
from quizzer.store.fast.database import Database
from quizzer.store.fast.decks import stored_decks
from quizzer.store.fast.index import ItemSlot, KeyOwner
from quizzer.store.status import Status
from quizzer.study.changes import has_corrected_key, means_the_same, version_of, wording_of
from quizzer.study.identity import CardSnapshot, match_parts

NewEntry = Callable[[int, Action], LogEntry]


def assign_items(
    db: Database,
    cards: Sequence[CardSnapshot],
    before: Mapping[CardSnapshot, CardSnapshot],
    entry: NewEntry,
    first_row: int = 0,
) -> None:
    """Give the cards their items, and log the links, splits and changes of meaning that this takes.

    `before` has the earlier self of each card that has one. If `first_row` is given, the cards from that row on came in
    the same edit, so having been saved in an earlier batch gives them no claim to a key.
    """
    assignment = _Assignment(db, entry, first_row)
    assignment.add(cards, before)
    assignment.finish()
    edited = [request for request in assignment.requests if request.item and request.card in before]
    names = {slot.key: slot.name for slot in assignment.old_slots}
    bundled = {deck.id for deck in assignment.decks.values() if str(deck.location).startswith("bundled:")}
    edits = (
        _Edit(
            key=request.item,
            old_card=before[request.card].card,
            old_part=names[request.item],
            new_card=request.card.card,
            new_part=request.part.name,
            is_upgrade=request.card.deck in bundled and before[request.card].deck in bundled,
        )
        for request in edited
    )
    _log_changes(db, edits, entry)


def receive(db: Database, entries: Sequence[LogEntry], entry: NewEntry) -> range:
    """Add another computer's entries to the log, and return the ids of those that were new.

    The cards that its links and splits are about are given their items again.
    """
    moves = [each for each in entries if each.action in (Action.LINK, Action.SPLIT)]
    with db.writing():
        owners = index.key_owners(db, {key for move in moves for key in (move.item, move.target)}).values()
        before = log.last_id(db)
        log.append(db, entries)
        added = range(before + 1, log.last_id(db) + 1)
        if not owners or not added:
            return added
        live = {owner.card for owner in owners if owner.card and owner.deck}
        # A twin may have given up a key here that the other computer has since linked to again.
        twins = index.unstudied_twins(db, live) - live
        cards = index.snapshots(db, live | twins)
        assignment = _Assignment(db, entry)
        assignment.add(cards, {card: card for card in cards})
        latest_keys = links.latest_keys(db, (request.item for request in assignment.requests))
        for request in assignment.requests:
            # If the item's latest link is to a key that was not split, that key already says whose history it is.
            is_settled = request.item in latest_keys and latest_keys[request.item] not in assignment.split
            if is_settled or request.card.row in twins:
                request.item = 0
        assignment.finish()
        index.drop_unused(db, (owner.card for owner in owners if owner.card))
    return added


def relink(db: Database, dormant_row: int, live_row: int, entry: NewEntry) -> int:
    """Give a dormant card's history to a card in study, and return how many items' histories moved."""
    with db.writing():
        [old] = index.snapshots(db, [dormant_row])
        [new] = index.snapshots(db, [live_row])
        slots = _by_card(index.slots_of(db, [dormant_row, live_row]))
        kept = _kept_keys(old, new, slots[dormant_row])
        live = [slot for slot in slots[live_row] if slot.deck is not None]
        pairs = [(kept[slot.signature], slot.key) for slot in live if slot.signature in kept]
        if not pairs:  # no item is recognisable, so they are matched in order
            pairs = [(was.key, now.key) for was, now in zip(slots[dormant_row], live, strict=False)]
        links.pass_histories(db, pairs, entry)
        index.retire_cards(db, [dormant_row], Status.DORMANT)
        names = {slot.key: slot.name for slot in [*slots[dormant_row], *live]}
        edits = (
            _Edit(key=now, old_card=old.card, old_part=names[was], new_card=new.card, new_part=names[now])
            for was, now in pairs
        )
        _log_changes(db, edits, entry)
    return len(pairs)


@dataclass(frozen=True, slots=True, kw_only=True)
class _Edit:
    """An item that keeps its history, with the card and the part of it that it was and is."""

    key: int
    old_card: Card
    old_part: str
    new_card: Card
    new_part: str
    is_upgrade: bool = False  # a release reworded a bundled card, which keeps its meaning unless its key was corrected


def _log_changes(db: Database, edits: Iterable[_Edit], entry: NewEntry) -> None:
    """Log which of the items that the learner has begun now ask or expect something else."""
    by_key = {edit.key: edit for edit in edits if edit.old_card.fields != edit.new_card.fields}
    changes = []
    for key in sorted(index.started_items(db, by_key)):
        edit = by_key[key]
        old, new = wording_of(edit.old_card, edit.old_part), wording_of(edit.new_card, edit.new_part)
        if edit.is_upgrade:
            is_changed = has_corrected_key(edit.old_card, edit.old_part, edit.new_card, edit.new_part)
        else:
            is_changed = not means_the_same(old, new)
        if is_changed:
            changes.append(entry(key, Action.CHANGED)._replace(seed=version_of(old), target=version_of(new)))
    if changes:
        log.add_new(db, changes)


class _Assignment:
    """One round of giving out items: `add` the cards, then `finish`."""

    def __init__(self, db: Database, entry: NewEntry, first_row: int = 0) -> None:
        self.db = db
        self.entry = entry
        self.first_row = first_row
        self.decks = {deck.id: deck for deck in stored_decks(db)}
        self.split = links.split_keys(db)
        self.requests: list[KeyRequest] = []
        self.old_slots: list[ItemSlot] = []
        self.rows: set[int] = set()
        self.families = Families()
        self.to_log: list[LogEntry] = []

    def add(self, cards: Sequence[CardSnapshot], before: Mapping[CardSnapshot, CardSnapshot]) -> None:
        """Make a request for each part of the cards, noting which item it continues."""
        slots = index.slots_of(self.db, (old.row for old in before.values()))
        old_slots = _by_card(slots)
        self.old_slots += slots
        self.rows.update(card.row for card in cards)
        for new in cards:
            kept = _kept_keys(before[new], new, old_slots[new.row]) if new in before else {}
            kind = kind_named(new.card.kind)
            first_family = self.families.first_of(new, old_slots.get(new.row, ()))
            deck = self.decks[new.deck]
            for rank, part in enumerate(kind.parts(new.card.fields)):
                family = first_family if kind.has_siblings else first_family + rank
                item = kept.get(part.signature, 0)
                self.requests.append(KeyRequest(card=new, deck=deck, part=part, rank=rank, family=family, item=item))

    def finish(self) -> None:
        """Settle the keys, save each item's slot, and log the links and splits."""
        owners = self._split_collisions()
        staying = {request.item for request in self.requests}
        leaving = {slot.key: slot._replace(deck=None) for slot in self.old_slots if slot.key not in staying}
        index.save_slots(self.db, leaving.values())
        freed = {key: owner._replace(deck=None) for key, owner in owners.items() if owner.item in leaving}
        latest_keys = links.latest_keys(self.db, staying)
        allocator = KeyAllocator(self.db, owners | freed, staying)
        slots = []
        # Requests with history choose before those without, and those that lost their key choose last.
        for request in sorted(self.requests, key=lambda request: (request.lost_key, not request.item)):
            key, item = allocator.grant(request)
            slots.append(request.slot(request.item or item))
            if request.item and key != latest_keys.get(request.item, request.item):
                self.to_log.append(self.entry(request.item, Action.LINK)._replace(target=key))
        index.save_slots(self.db, slots)
        log.add_new(self.db, self.to_log)

    def _split_collisions(self) -> dict[int, KeyOwner]:
        """Split keys until no requests collide, and return the owners of the keys that are then requested."""
        while True:
            for request in self.requests:
                request.refine(self.split)
            owners = index.key_owners(self.db, (request.key for request in self.requests))
            if others := {owner.card for owner in owners.values() if owner.card and owner.deck} - self.rows:
                self._include_cards(others)
            elif keys := colliding_keys(self.db, self.requests, owners):
                self.split |= keys
                self.to_log += [self.entry(LIBRARY, Action.SPLIT)._replace(target=key) for key in keys]
            else:
                return owners

    def _include_cards(self, rows: set[int]) -> None:
        """Add cards in study that hold a requested key, since a split changes their keys too."""
        fresh = index.alike_since(self.db, rows, self.first_row) - self.rows if self.first_row else set()
        cards = index.snapshots(self.db, rows | fresh)
        self.rows |= rows | fresh
        index.detach_items(self.db, fresh)
        self.add(cards, {card: card for card in cards if card.row not in fresh})
        if fresh:
            self.requests.sort(key=lambda request: request.card.row)


def _kept_keys(old: CardSnapshot, new: CardSnapshot, slots: Sequence[ItemSlot]) -> dict[str, int]:
    """Return, by the signature of each part of the new card, the key of the old item that it continues."""
    moved = match_parts(old.card, new.card)
    kept = {moved[slot.signature]: slot.key for slot in slots if slot.signature in moved}
    if new.edited_in_app:  # parts that changed beyond recognition are matched in order
        parts = [part.signature for part in kind_named(new.card.kind).parts(new.card.fields)]
        kept = {signature: key for signature, key in kept.items() if signature in parts}
        spare = [slot.key for slot in slots if slot.deck is not None and slot.key not in kept.values()]
        kept |= zip([signature for signature in parts if signature not in kept], spare, strict=False)
    return kept


def _by_card(slots: list[ItemSlot]) -> dict[int | None, list[ItemSlot]]:
    by_card = defaultdict(list)
    for slot in slots:
        by_card[slot.card].append(slot)
    return by_card
