"""Checks the names by which cards and lessons point at each other, in one deck or across several."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice

from quizzer.decks.deck import Deck
from quizzer.kinds import kind_named
from quizzer.kinds.fields import nearest
from quizzer.model.cards import Card, Fields
from quizzer.model.errors import Fault
from quizzer.study.ordering import depth_first, mutual_groups
from quizzer.study.references import Outline, OutlineEntry, deck_and_name

_MAX_HINTS = 50  # each compares a name with many others, which is slow
_MAX_NAMES_COMPARED = 2000
_NAMES_LISTED = 6


class ReferenceChecker:
    """Finds unknown names in `lesson`, `needs` and `confused_with`, and cycles in `needs`."""

    def __init__(self, deck: Deck, deck_called: Callable[[str], Deck | None]) -> None:
        """`deck_called` reads another deck, which is done only when a reference leads there."""
        self._deck = deck
        self._deck_called = deck_called
        self._outline = Outline(header=deck.header, written_cards=deck.cards)
        self._outlines = {deck.source.text: self._outline}  # by text, since a deck can have several names
        self._hints_given = 0

    def lesson_faults(self) -> Iterator[Fault]:
        """Yield the faults in the `needs` of the deck's lessons."""
        for lesson in self._outline.lessons:
            for fault in self._unknown_needs(lesson.fields):
                yield fault._replace(path=("lessons", lesson.index, *fault.path))
            if lesson in self._cycles:
                yield self._cycles[lesson]._replace(path=("lessons", lesson.index, "needs"))

    def card_faults(self, card: Card) -> Iterator[Fault]:
        """Yield the faults in the `needs` and `confused_with` of a card that loads."""
        yield from self._unknown_needs(card.fields)
        if "needs" in card.fields and card.line in self._cycles_by_line:
            yield self._cycles_by_line[card.line]
        for path, name in kind_named(card.kind).terms_named(card.fields):
            if self._is_unknown(name, self._outline.find_term):
                fix = self.hint(name, self._names(name)) or "Add a card for it, or remove it here."
                message = f"'{name}' is not a term of {self._where(name)}, so it is never offered"
                yield Fault(path, message, fix, "warning", "unknown-term")

    def unknown_lesson(self, name: str) -> Iterator[Fault]:
        """Yield a fault if a card's `lesson` is not there."""
        self._read_decks(self._outline, [name])
        if not self._outline.find_lesson(name):
            fix = self.hint(name, self._names(name, lessons_only=True))
            message = f"{self._where(name)} has no lesson with the id '{name}'"
            yield Fault(("lesson",), message, fix or "Add it under 'lessons:', with 'id', 'title' and 'text'.")

    def hint(self, name: str, known: Iterable[str]) -> str:
        """Return a suggestion of the nearest known name, unless many were given already."""
        self._hints_given += 1
        return nearest(name, islice(known, _MAX_NAMES_COMPARED)) if self._hints_given <= _MAX_HINTS else ""

    def _unknown_needs(self, fields: Fields) -> Iterator[Fault]:
        for index, name in enumerate(fields.get("needs", ())):
            if self._is_unknown(name, lambda name: self._outline.find_card(name) or self._outline.find_lesson(name)):
                fix = self.hint(name, self._names(name)) or "Give an id or a term, or 'deck/name' for another deck's."
                yield Fault(("needs", index), f"{self._where(name)} has no card or lesson called '{name}'", fix)

    def _is_unknown(self, name: str, find: Callable[[str], OutlineEntry | None]) -> bool:
        self._read_decks(self._outline, [name])
        return not find(name) and not self._deck.has_errors  # with errors, it may be a card that did not load

    def _read_decks(self, outline: Outline, references: Iterable[str]) -> None:
        """Let an outline see into the decks that these references name."""
        for name in {deck for reference in references for deck, _ in deck_and_name(reference)} - outline.others.keys():
            if deck := self._deck_called(name):
                other = Outline(header=deck.header, written_cards=deck.cards)
                outline.others[name] = self._outlines.setdefault(deck.source.text, other)

    def _other_deck(self, reference: str) -> str:
        return next((deck for deck, _ in deck_and_name(reference) if deck in self._outline.others), "")

    def _where(self, reference: str) -> str:
        return f"the deck '{deck}'" if (deck := self._other_deck(reference)) else "this deck"

    def _names(self, reference: str, *, lessons_only: bool = False) -> Iterator[str]:
        """Yield the names in the deck that a reference points into, as they would be written here."""
        deck = self._other_deck(reference)
        outline = self._outline.others[deck] if deck else self._outline
        for entry in outline.lessons if lessons_only else [*outline.lessons, *outline.cards]:
            for name in filter(None, [entry.fields.get("id"), *entry.terms]):
                yield f"{deck}/{name}" if deck else name

    @cached_property
    def _cycles_by_line(self) -> dict[int, Fault]:
        return {entry.card.line: fault for entry, fault in self._cycles.items() if entry.card}

    @cached_property
    def _cycles(self) -> dict[OutlineEntry, Fault]:
        """A fault for each cycle, on the first of this deck's cards and lessons whose `needs` is part of it."""
        outline = self._outline
        starts = [entry for entry in [*outline.lessons, *outline.cards] if "needs" in entry.fields]
        before = {entry: self._comes_after(entry) for entry in depth_first(starts, self._comes_after, set())}
        groups = {entry: group for group in map(frozenset, mutual_groups(before)) for entry in group}
        faults = {}
        reported = set()
        for entry in starts:
            group = groups[entry]
            if group not in reported and not group.isdisjoint(entry.needs()):
                reported.add(group)
                fix = "Remove one of these needs. Until then, one of them is ignored."
                faults[entry] = Fault(("needs",), f"'needs' makes a cycle: {_cycle(entry, before, group)}", fix)
        return faults

    def _comes_after(self, entry: OutlineEntry) -> list[OutlineEntry]:
        self._read_decks(entry.deck, [entry.fields.get("lesson", ""), *entry.fields.get("needs", ())])
        return [*entry.needs(), *filter(None, [entry.lesson()])]


def _cycle(start: OutlineEntry, before: dict[OutlineEntry, list[OutlineEntry]], group: frozenset[OutlineEntry]) -> str:
    """Return the names along one cycle in a group whose members all lead to each other."""
    steps: dict[OutlineEntry, int] = {}
    entry = start
    while entry not in steps:
        steps[entry] = len(steps)
        entry = next(other for other in before[entry] if other in group)
    names: Sequence[str] = [each.name for each in [*steps, entry][steps[entry] :]]
    if len(names) > _NAMES_LISTED:
        names = [*names[: _NAMES_LISTED - 2], "…", names[-1]]
    return " → ".join(names)
