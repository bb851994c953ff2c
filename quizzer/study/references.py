"""Finds the card or lesson that a name in `needs`, `lesson` or `confused_with` stands for."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from quizzer.kinds import kind_named
from quizzer.model.cards import Card, Fields
from quizzer.text.markup import one_line
from quizzer.text.typed import folded


@dataclass(eq=False, slots=True, kw_only=True)
class OutlineEntry:
    """A card or a lesson of a deck."""

    deck: "Outline"
    index: int  # among the deck's cards, or among its lessons
    fields: Fields
    card: Card | None = None  # None for a lesson

    @property
    def name(self) -> str:
        """What `needs` calls it."""
        return one_line(self.fields.get("term") or self.fields.get("id", ""))

    @property
    def terms(self) -> Sequence[str]:
        """The names of the term that it defines, if it defines one."""
        return kind_named(self.card.kind).terms_defined(self.fields) if self.card else ()

    def lesson(self) -> "OutlineEntry | None":
        """Return the lesson that teaches this card."""
        name = self.fields.get("lesson")
        return self.deck.find_lesson(name) if name else None

    def needs(self) -> list["OutlineEntry"]:
        """Return what its `needs` names, leaving out any name that is unknown."""
        return list(filter(None, map(self.needed_as, self.fields.get("needs", ()))))

    def needed_as(self, reference: str) -> "OutlineEntry | None":
        """Return what a name in its `needs` stands for. If a card and a lesson share it, that of its own sort wins."""
        card = self.deck.find_card(reference)
        lesson = self.deck.find_lesson(reference)
        return (card or lesson) if self.card else (lesson or card)


@dataclass(eq=False, kw_only=True)
class Outline:
    """A deck's cards and lessons, by the names that they go by."""

    header: Fields
    written_cards: Sequence[Card]
    others: dict[str, "Outline"] = field(default_factory=dict)  # the decks that it names, by those of `decks_named`

    @cached_property
    def cards(self) -> list[OutlineEntry]:
        """The deck's cards, in order."""
        return [
            OutlineEntry(deck=self, index=n, fields=card.fields, card=card) for n, card in enumerate(self.written_cards)
        ]

    @cached_property
    def lessons(self) -> list[OutlineEntry]:
        """The deck's lessons that have an id, in order."""
        lessons = enumerate(self.header.get("lessons") or ())
        return [OutlineEntry(deck=self, index=n, fields=lesson) for n, lesson in lessons if lesson.get("id")]

    def find_card(self, reference: str) -> OutlineEntry | None:
        """Return the card with this id or term, here or as 'deck/name'."""
        for deck, name in self._readings(reference):
            if found := deck._cards_by_id.get(name) or deck._terms.get(_spelt(name)):
                return found
        return None

    def find_lesson(self, reference: str) -> OutlineEntry | None:
        """Return the lesson with this id, here or as 'deck/name'."""
        return next(filter(None, (deck._lessons_by_id.get(name) for deck, name in self._readings(reference))), None)

    def find_term(self, reference: str) -> OutlineEntry | None:
        """Return the term with this name or id, here or as 'deck/name'."""
        for deck, name in self._readings(reference):
            found = deck._terms.get(_spelt(name)) or deck._cards_by_id.get(name)
            if found and found.terms:
                return found
        return None

    def _readings(self, reference: str) -> Iterator[tuple["Outline", str]]:
        yield self, reference.strip()
        for deck, name in deck_and_name(reference):
            if deck in self.others:
                yield self.others[deck], name

    @cached_property
    def _cards_by_id(self) -> dict[str, OutlineEntry]:
        return {entry.fields["id"].strip(): entry for entry in self.cards if "id" in entry.fields}

    @cached_property
    def _lessons_by_id(self) -> dict[str, OutlineEntry]:
        return {entry.fields["id"].strip(): entry for entry in self.lessons}

    @cached_property
    def _terms(self) -> dict[str, OutlineEntry]:
        """The terms by each of their names. A term's own name wins over another's alias."""
        by_any_name = {_spelt(name): entry for entry in self.cards for name in entry.terms}
        return by_any_name | {_spelt(name): entry for entry in self.cards for name in entry.terms[:1]}


def deck_and_name(reference: str) -> Iterator[tuple[str, str]]:
    """Yield each way to read a reference as 'deck/name', since either half may hold a slash too."""
    for slash in re.finditer("/", reference):
        yield folded(reference[: slash.start()]), reference[slash.end() :].strip()


def decks_named(header: Fields, cards: Iterable[Fields]) -> list[str]:
    """Return, in lower case, the names of the decks that a deck may build on."""
    names = [folded(name) for name in header.get("requires", ())]
    for fields in (*(header.get("lessons") or ()), *cards):
        for reference in (fields.get("lesson", ""), *fields.get("needs", ())):
            names += (deck for deck, _ in deck_and_name(reference))
    return list(dict.fromkeys(names))


def _spelt(name: str) -> str:
    """Return a name without its letter case, spaces and hyphens."""
    return re.sub(r"[\s-]", "", folded(one_line(name)))
