"""Checks on a deck that loading does not need: references, and advice on writing good cards."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import islice
from math import sqrt
from typing import Any, NamedTuple

from quizzer.decks.deck import Deck, problems_to_show
from quizzer.kinds import kind_named
from quizzer.kinds.fields import nearest
from quizzer.kinds.term import names_of
from quizzer.model.cards import Card, Fields
from quizzer.model.errors import Diagnostic, Fault, KeyPath, QuizzerError
from quizzer.model.limits import MAX_DEFINITION_WORDS
from quizzer.text.markup import media_files, one_line
from quizzer.text.typed import folded

_MAX_HINTS = 50  # each compares a name with all the others
_WORD = re.compile(r"[\u3040-\u9fff]{1,2}|[^\s\u3040-\u9fff]+")  # Chinese and Japanese have no spaces to count


class Surroundings(NamedTuple):
    """What lies outside a deck's text."""

    deck_ids: Callable[[], Iterable[str]]
    open_media: Callable[[str], object]  # raises QuizzerError for a file that cannot be used


def lint(deck: Deck, around: Surroundings) -> list[Diagnostic]:
    """Every problem of a deck that was read whole."""
    if deck.failed:
        return deck.problems
    checker = Checker(deck, around)
    problems = [*deck.problems, *(deck.positions().problem(fault) for fault in checker.header_faults())]
    for card, span in zip(deck.cards, deck.spans, strict=True):
        if faults := checker.card_faults(card):
            positions = deck.positions(span)
            problems += (positions.problem(fault, span.path) for fault in faults)
    for flawed in deck.flawed:
        faults = checker.card_faults(flawed.card) if flawed.card else list(checker.references(flawed.written))
        problems += (flawed.positions.problem(fault, flawed.path) for fault in faults)
    for index, fault in _longest_keys(deck.cards):
        problems.append(deck.positions(deck.spans[index]).problem(fault, deck.spans[index].path))
    return problems_to_show(problems, deck.header)


class Checker:
    def __init__(self, deck: Deck, around: Surroundings) -> None:
        self.deck, self.around = deck, around
        self.lessons = [lesson.get("id", "").strip() for lesson in deck.header.get("lessons", ())]
        self.known_lessons, self.has_media = set(self.lessons), "![" in deck.source.text
        self.lines: dict[object, int] = {}  # of the cards seen, by what they say
        self.hints = 0

    def header_faults(self) -> Iterator[Fault]:
        deck, first = self.deck, dict[str, int]()
        for index, name in enumerate(self.lessons):
            if name and first.setdefault(name, index) != index:
                message, fix = f"the id '{name}' is also on another lesson", "Give each lesson an id of its own."
                yield Fault(("lessons", index, "id"), message, fix, related=("lessons", first[name], "id"))
        yield from self._unknown_decks()
        if not deck.cards and not deck.has_errors:
            fix = "Add one, starting with '- question: ' or '- term: ', or use 'quizzer add'."
            yield Fault(("cards",), "this deck has no cards", fix, "warning", "no-cards")

    def card_faults(self, card: Card) -> list[Fault]:
        faults = [*kind_named(card.kind).advise(card.fields), *self.references(card.fields)]
        if line := self.twin_of(card):
            message = f"this {'term' if card.kind == 'term' else 'card'} is also at line {line}"
            faults.append(Fault((), message, "Remove one, or word them apart.", "warning", "duplicate-card"))
        if card.kind == "term":
            faults += self._term_faults(card.fields)
        return faults

    def twin_of(self, card: Card) -> int | None:
        """The line of the same card, among those that this was asked about before."""
        prompts, answer, options = kind_named(card.kind).match_text(card.fields)
        says = prompts[0].strip(), "" if card.kind == "term" else answer.strip(), options, card.kind
        if says in self.lines:
            return self.lines[says]
        self.lines[says] = card.line
        return None

    def references(self, card: Fields) -> Iterator[Fault]:
        lesson = card.get("lesson")
        if isinstance(lesson, str) and lesson.strip() and lesson.strip() not in self.known_lessons:
            fix = self._hint(lesson, self.lessons) or "Add it under 'lessons:', with 'id', 'title' and 'text'."
            yield Fault(("lesson",), f"this deck has no lesson with the id '{lesson.strip()}'", fix)
        for path, text in _texts(card, ()) if self.has_media else ():
            for name in media_files(text):
                try:
                    self.around.open_media(name)
                except QuizzerError as error:
                    fix = "Put the file in the deck's folder or one below it, and name it from there."
                    yield Fault(path, str(error).removesuffix("."), fix, "warning", "missing-media")

    def _unknown_decks(self) -> Iterator[Fault]:
        required = [name.strip() for name in self.deck.header.get("requires", ())]
        missing, known = {name.casefold() for name in required if name}, []
        for name in self.around.deck_ids() if missing else ():
            known.append(name)
            missing.discard(name.casefold())
            if not missing:
                return
        for index, name in enumerate(required):
            if name.casefold() in missing:
                fix = self._hint(name, known) or "Give the id of a deck in this folder or in the library."
                yield Fault(("requires", index), f"there is no deck called '{name}'", fix)

    def _term_faults(self, card: Fields) -> Iterator[Fault]:
        definition = card["definition"]
        words = len(_WORD.findall(one_line(definition))) if len(definition) > 2 * MAX_DEFINITION_WORDS else 0
        if words > MAX_DEFINITION_WORDS and card.get("ask") != "term":
            fix = f"Keep it within {MAX_DEFINITION_WORDS} words, and move the rest to 'explanation'."
            message = f"a definition of {words} words is too long to recall"
            yield Fault(("definition",), message, fix, "warning", "long-definition")
        for index, name in enumerate(card.get("confused_with", ())):
            if _spelling(name) not in self._terms and not self.deck.has_errors:  # or it may be on a broken card
                fix = self._hint(name, self._terms.values()) or "Add a card for it, or remove it here."
                message = f"'{name}' is not a term of this deck, so it is never offered"
                yield Fault(("confused_with", index), message, fix, "warning", "unknown-term")

    @cached_property
    def _terms(self) -> dict[str, str]:
        terms = (card.fields for card in self.deck.cards if card.kind == "term")
        return {_spelling(name): name for term in terms for name in names_of(term)}

    def _hint(self, name: str, known: Iterable[str]) -> str:
        self.hints += 1
        return nearest(name, islice(known, 2000)) if self.hints <= _MAX_HINTS else ""


def _spelling(name: str) -> str:
    return re.sub(r"[\s-]", "", folded(one_line(name)))


def _texts(value: Any, path: KeyPath) -> Iterator[tuple[KeyPath, str]]:
    if isinstance(value, str):
        yield path, value
    elif isinstance(value, (dict, list)) and len(path) < 3:
        for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _texts(inner, (*path, step))


def _longest_keys(cards: list[Card]) -> Iterator[tuple[int, Fault]]:
    """Where picking the longest option wins most questions, and more of them than luck explains."""
    chances, won = [], []
    for index, card in enumerate(cards):
        options = kind_named(card.kind).options(card.fields) if card.kind == "choice" else ()
        right = [len(option.text) for option in options if option.correct]
        if len(right) == 1 and len(options) > 1:
            chances.append(1 / len(options))
            if right[0] >= 3 + max(len(option.text) for option in options if not option.correct):
                won.append(index)
    spread = sqrt(sum(chance * (1 - chance) for chance in chances))
    if len(won) > max(3, len(chances) / 2, sum(chances) + 2 * spread):
        lines = ", ".join(str(cards[index].line) for index in won[:8]) + ", …" * (len(won) > 8)
        message = f"the right option is the longest in {len(won):,} of {len(chances):,} questions (lines {lines})"
        fix = "Move its detail to 'explanation', or give the wrong options as much."
        yield won[0], Fault(("choices",), message, fix, "warning", "longest-option")
