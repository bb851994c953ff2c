"""Decides which items give each other away, and so are kept to separate days."""

from collections.abc import Sequence

from quizzer.model.cards import WORLDWIDE_ID, fingerprint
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
        if card.kind != "basic":
            return family
        question, answer = card.fields["question"].strip(), card.fields["answer"].strip()
        if old_slots and old_slots[0].family > 0:
            family = old_slots[0].family  # its mirror image may be outside this edit
        family = self._by_sides.get((snapshot.deck, answer, question), family)
        self._by_sides[snapshot.deck, question, answer] = family
        return family
