"""Decides which items give each other away, and so are kept to separate days."""

from collections.abc import Callable, Collection, Sequence

from quizzer.kinds.basic import REVERSE
from quizzer.model.cards import WORLDWIDE_ID, fingerprint
from quizzer.model.progress import Action, LogEntry
from quizzer.store.fast import index, links
from quizzer.store.fast.database import Database
from quizzer.store.fast.index import ItemSlot
from quizzer.study.identity import CardSnapshot

_FAMILIES_PER_CARD = 1024


class Families:
    """Numbers the families of the cards in one edit.

    A family is usually within a card. It spans the cards that came from one Anki note, and two cards of a deck of
    which one is the other turned round.
    """

    def __init__(self) -> None:
        self._by_sides: dict[tuple[int, str, str], int] = {}

    def first_of(self, snapshot: CardSnapshot, old_slots: Sequence[ItemSlot]) -> int:
        """Return the family of a card's first item. Any items that are not its siblings take the numbers after it."""
        card = snapshot.card
        if card.id.startswith(WORLDWIDE_ID):
            note = card.id.partition(".")[0]
            return -(fingerprint(note) % 2**44 + 1) * _FAMILIES_PER_CARD
        family = snapshot.row * _FAMILIES_PER_CARD
        if not _is_basic(snapshot):
            return family
        question, answer = _sides(snapshot)
        if old_slots and old_slots[0].family > 0:
            family = old_slots[0].family  # its mirror image may be outside this edit
        family = self._by_sides.get((snapshot.deck, answer, question), family)
        self._by_sides[snapshot.deck, question, answer] = family
        return family


def pass_history_to_reverses(
    db: Database, removed: Collection[int], appeared: Sequence[CardSnapshot], entry: Callable[[int, Action], LogEntry]
) -> None:
    """Give a card's history to the new item where `reverse` replaces that card written the other way round."""
    if not removed:
        return
    rows = {(new.deck, *_sides(new)): new.row for new in appeared if _is_basic(new) and new.card.fields.get("reverse")}
    if not rows:
        return
    for old in filter(_is_basic, index.snapshots(db, index.with_history(db, set(removed)))):
        question, answer = _sides(old)
        if row := rows.pop((old.deck, answer, question), 0):
            keys = {(slot.card, slot.name): slot.key for slot in index.slots_of(db, [old.row, row])}
            was, now = keys.get((old.row, "")), keys[row, REVERSE]
            if was and not index.started_items(db, [now]):
                links.pass_histories(db, [(was, now)], entry)


def _is_basic(snapshot: CardSnapshot) -> bool:
    return snapshot.card.kind == "basic"


def _sides(snapshot: CardSnapshot) -> tuple[str, str]:
    fields = snapshot.card.fields
    return fields["question"].strip(), fields["answer"].strip()
