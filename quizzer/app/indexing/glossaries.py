"""Finds the glossaries that a deck builds on without saying so: those beside it whose terms it keeps using."""

from collections import Counter
from collections.abc import Collection
from functools import cached_property

from quizzer.store.fast import courses
from quizzer.store.fast.database import Database
from quizzer.store.fast.decks import StoredDeck, header_of
from quizzer.study.named_terms import TermFinder
from quizzer.study.references import Outline

# Above this, decks with no lessons, `needs` or `requires` are word lists, and are not read whole after every edit.
LARGEST_GLOSSARY = 2000  # cards

_CARDS_SAMPLED = 100
_LEAST_SHARE = 0.2  # of a deck's cards, which must name a glossary's terms; fewer may be a coincidence


class Folder:
    """The decks of one folder."""

    def __init__(self, db: Database, decks: Collection[StoredDeck]) -> None:
        self._db = db
        self._decks = decks

    @cached_property
    def small_decks(self) -> dict[StoredDeck, int]:
        """The decks that are no larger than a glossary, each with its number of terms."""
        counts = {deck: courses.terms_if_small(self._db, deck.id, LARGEST_GLOSSARY) for deck in self._decks}
        return {deck: terms for deck, terms in counts.items() if terms is not None}

    @cached_property
    def glossaries(self) -> list[StoredDeck]:
        """The small decks that have terms, or none if together they have too many."""
        with_terms = [deck for deck, terms in self.small_decks.items() if terms]
        return with_terms if sum(self.small_decks.values()) <= LARGEST_GLOSSARY else []

    def glossaries_used_by(self, deck: StoredDeck, *, can_wait: bool) -> list[StoredDeck]:
        """Return the glossaries whose terms a deck often names.

        Unless its cards `can_wait`, those with lessons are left out, since their terms cannot be brought forward.
        """
        if deck not in self.small_decks or self.glossaries in ([], [deck]):
            return []
        sample = list(courses.cards_by_row(self._db, deck.id, _CARDS_SAMPLED).values())
        uses = Counter(outline for card in sample for outline in {term.deck for term in self._finder.named_by(card)})
        enough = max(_LEAST_SHARE * len(sample), 1)
        used = [other for other, outline in self._outlines.items() if other != deck and uses[outline] >= enough]
        return [other for other in used if can_wait or not self._outlines[other].lessons]

    @cached_property
    def _outlines(self) -> dict[StoredDeck, Outline]:
        db = self._db
        return {
            deck: Outline(header=header_of(db, deck.id), written_cards=list(courses.cards_by_row(db, deck.id).values()))
            for deck in self.glossaries
        }

    @cached_property
    def _finder(self) -> TermFinder:
        return TermFinder(card for outline in self._outlines.values() for card in outline.cards)
