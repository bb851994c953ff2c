"""Checks a deck beyond what loading needs: its references, and advice on writing good cards."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from quizzer.decks.deck import Deck, problems_to_show
from quizzer.decks.lint_exams import faults_in_exams
from quizzer.decks.lint_options import giveaways
from quizzer.decks.lint_references import ReferenceChecker
from quizzer.kinds import kind_named
from quizzer.kinds.cards import advice_on
from quizzer.model.cards import Card, Fields
from quizzer.model.errors import Diagnostic, Fault, KeyPath, QuizzerError
from quizzer.text.media_names import may_name_media, named_media


@dataclass(frozen=True)
class Surroundings:
    """Lets lint ask about what lies outside a deck's text."""

    deck_ids: Callable[[], Iterable[str]]
    open_media: Callable[[str], object]  # raises QuizzerError for a file that cannot be used
    deck_called: Callable[[str], Deck | None] = lambda _name: None


def lint(deck: Deck, around: Surroundings) -> list[Diagnostic]:
    """Return every problem of a deck that was read with no card skipped."""
    if deck.failed:
        return deck.problems
    checker = Checker(deck, around)
    problems = list(deck.problems)
    problems += map(deck.positions().problem, checker.header_faults())
    for card, span in zip(deck.cards, deck.spans, strict=True):
        if faults := checker.card_faults(card):
            positions = deck.positions(span)
            problems += (positions.problem(fault, span.path) for fault in faults)
    for invalid in deck.invalid_cards:
        faults = checker.card_faults(invalid.card) if invalid.card else list(checker.references(invalid.written))
        problems += (invalid.positions.problem(fault, invalid.path) for fault in faults)
    problems += giveaways(deck)
    return problems_to_show(problems, deck.header)


class Checker:
    """Checks a deck's header and, one by one, its cards. It remembers the cards, in order to find duplicates."""

    def __init__(self, deck: Deck, around: Surroundings) -> None:
        self.deck = deck
        self._around = around
        self._lessons = [lesson.get("id", "").strip() for lesson in deck.header.get("lessons", ())]
        self._names = ReferenceChecker(deck, around.deck_called)
        self._has_media = may_name_media(deck.source.text)
        self._lines_seen: dict[Hashable, int] = {}

    def header_faults(self) -> Iterator[Fault]:
        """Yield the faults of the deck as a whole."""
        first_use: dict[str, int] = {}
        for index, name in enumerate(self._lessons):
            if name and first_use.setdefault(name, index) != index:
                message, fix = f"the id '{name}' is also on another lesson", "Give each lesson an id of its own."
                yield Fault(("lessons", index, "id"), message, fix, related=("lessons", first_use[name], "id"))
        yield from self._unknown_decks()
        yield from self._names.lesson_faults()
        yield from faults_in_exams(self.deck, self._around.deck_called)
        yield from self._missing_media(self.deck.header.get("lessons", []), ("lessons",))
        if not self.deck.cards and not self.deck.has_errors:
            fix = "Add one, starting with '- question: ' or '- term: ', or use 'quizzer add'."
            yield Fault(("cards",), "this deck has no cards", fix, "warning", "no-cards")

    def card_faults(self, card: Card) -> list[Fault]:
        """Return the faults of a card that loads."""
        kind = kind_named(card.kind)
        faults = [*advice_on(kind, card.fields), *self.references(card.fields), *self._names.card_faults(card)]
        if line := self.twin_of(card):
            message = f"this {kind.noun} is also at line {line}"
            faults.append(Fault((), message, "Remove one, or word them apart.", "warning", "duplicate-card"))
        return faults

    def twin_of(self, card: Card) -> int | None:
        """Remember a card, and return the line of an earlier one that it duplicates, if any."""
        key = (card.kind, kind_named(card.kind).duplicate_key(card.fields))
        if key in self._lines_seen:
            return self._lines_seen[key]
        self._lines_seen[key] = card.line
        return None

    def references(self, card: Fields) -> Iterator[Fault]:
        """Yield a fault for each lesson or media file that a card names and that is not there."""
        lesson = card.get("lesson")
        if isinstance(lesson, str) and lesson.strip():
            yield from self._names.unknown_lesson(lesson.strip())
        yield from self._missing_media(card, ())

    def _missing_media(self, value: Any, at: KeyPath) -> Iterator[Fault]:
        if not self._has_media:
            return
        for path, name in named_media(value, at):
            try:
                self._around.open_media(name)
            except QuizzerError as error:
                fix = "Put the file in the deck's folder or one below it, and name it from there."
                yield Fault(path, str(error).removesuffix("."), fix, "warning", "missing-media")

    def _unknown_decks(self) -> Iterator[Fault]:
        required = [name.strip() for name in self.deck.header.get("requires", ())]
        missing = {name.casefold() for name in required if name}
        if not missing:
            return
        known = []
        for name in self._around.deck_ids():
            known.append(name)
            missing.discard(name.casefold())
            if not missing:
                return
        for index, name in enumerate(required):
            if name.casefold() in missing:
                fix = self._names.hint(name, known) or "Give the id of a deck in this folder or in the library."
                yield Fault(("requires", index), f"there is no deck called '{name}'", fix)
