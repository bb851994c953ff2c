"""Following a deck's file as it is edited, to show its cards with their problems. Nothing is recorded."""

import gc
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import groupby
from pathlib import Path
from threading import Thread
from typing import NamedTuple

from quizzer.app.authoring.finder import Finder
from quizzer.app.authoring.lint import surroundings
from quizzer.app.gc_control import gc_paused
from quizzer.decks.lint import lint
from quizzer.decks.reader import Deck, parse_deck
from quizzer.decks.source import DeckError, Source, read_source
from quizzer.kinds import kind_named
from quizzer.kinds.base import AskContext
from quizzer.model.cards import Card, Fields
from quizzer.model.errors import Diagnostic
from quizzer.model.questions import Question
from quizzer.store.fast.items import NEARBY

_LARGE = 5000  # cards
_PATIENCE_SECONDS = 0.06  # for the check of the whole deck, before the edited card is shown without it


class Spot(NamedTuple):
    """A card, or a stretch of the file that has problems and gives none."""

    line: int
    card: Card | None
    problems: Sequence[Diagnostic] = ()

    @property
    def parts(self) -> list[str]:
        return [part.name for part in kind_named(self.card.kind).parts(self.card.fields)] if self.card else [""]


class Reading(NamedTuple):
    deck: Deck
    spots: list[Spot]  # never empty
    problems: list[Diagnostic]
    terms: list[Card]


class _Glossary(NamedTuple):
    terms: list[Card]
    line: int

    def nearby(self) -> Sequence[Fields]:
        at = bisect_left(self.terms, self.line, key=lambda card: card.line)
        return [card.fields for card in self.terms[max(at - NEARBY, 0) : at + NEARBY]]

    def mentioning(self, name: str) -> Iterable[Fields]:
        yield from self.nearby()
        word = max(re.split(r"\W+", name.casefold()), key=len)
        terms = (card.fields for card in self.terms)
        yield from (term for term in terms if word in f"{term['term']} {term.get('aliases')}".casefold())


class Preview:
    def __init__(self, path: Path, finder: Finder) -> None:
        self.path, self._home = path, finder.home
        self._stamp = self._stamp_now()
        self._source = self._source_now()
        self.reading = self._read(self._source)
        self.index = 0
        self._glimpse: Spot | None = None  # the edited card, while the rest of a large deck is being checked
        self._edited_line = 0
        self._checker: Thread | None = None
        self._checked: list[tuple[Source | Diagnostic, Reading]] = []

    @property
    def spot(self) -> Spot:
        return self._glimpse or self.reading.spots[self.index]

    @property
    def is_checking(self) -> bool:
        return self._checker is not None

    def go(self, index: int) -> None:
        self.index, self._glimpse, self._edited_line = index % len(self.reading.spots), None, 0

    def question(self, card: Card, part: str, seed: int, *, learned: bool = False) -> Question:
        context = AskContext(seed, learned, glossary=_Glossary(self.reading.terms, card.line))
        return kind_named(card.kind).ask(card.fields, part, context)

    def follow(self) -> bool:
        """Takes in a saved edit, moving to the card that changed. Says whether there is anything new to show."""
        stamp, changed = self._stamp_now(), False
        if stamp != self._stamp:
            self._stamp, before, self._source = stamp, self._source, self._source_now()
            self._find_edit(before, self._source)
            changed = True
        if changed and not self._checker:
            self._check()
        if self._checker and not self._checker.is_alive():
            self._checker, (source, reading) = None, self._checked.pop()
            if source is self._source:
                self._take(reading)
                return True
            self._check()
        return changed

    def _check(self) -> None:
        source = self._source
        self._checker = Thread(target=lambda: self._checked.append((source, self._read(source))), daemon=True)
        self._checker.start()
        self._checker.join(0 if len(self.reading.spots) > _LARGE else _PATIENCE_SECONDS)

    def _take(self, reading: Reading) -> None:
        at = bisect_right(reading.spots, self._edited_line, key=lambda spot: spot.line) - 1
        self.index = min(self.index if at < 0 or not self._edited_line else at, len(reading.spots) - 1)
        self.reading, self._glimpse = reading, None

    def _find_edit(self, before: Source | Diagnostic, after: Source | Diagnostic) -> None:
        self._edited_line, self._glimpse, found = 0, None, self.reading.deck.outline
        if isinstance(before, Diagnostic) or isinstance(after, Diagnostic) or before.text in ("", after.text):
            return
        text, at = after.text, _first_edit(before.text, after.text)
        self._edited_line = text.count("\n", 0, at) + 1
        if found and found.start <= at <= found.end + len(text) - len(before.text):
            dash = f"\n{found.indent}- "
            start = text.rfind(dash, 0, at + len(dash) - 1) + 1
            card = text[start : text.find(dash, start) + 1 or len(text)]
            if not re.search(r"[:-] +[*&]\w|\n\w", card):  # or it depends on the rest of the file
                line = self._edited_line - text.count("\n", start, at)
                alone = parse_deck(Source("\n" * (line - 1) + card, after.file))
                self._glimpse = Spot(line, next(iter(alone.cards), None), alone.problems)

    def _read(self, source: Source | Diagnostic) -> Reading:
        with gc_paused():
            if isinstance(source, Diagnostic):
                deck = Deck(Source("", source.file), problems=[source], failed=True)
            else:
                deck = parse_deck(source)
            problems = lint(deck, surroundings(self.path, Finder(self._home)))  # other decks may have changed too
            terms = [card for card in deck.cards if card.kind == "term"]
            reading = Reading(deck, _spots(deck, problems), problems, terms)
            if len(deck.cards) > _LARGE:
                gc.freeze()  # or the collector stalls the screen while it looks through them
        return reading

    def _source_now(self) -> Source | Diagnostic:
        try:
            return read_source(self.path)
        except DeckError as error:
            return error.problem

    def _stamp_now(self) -> tuple[int, ...]:
        with suppress(OSError):
            status = self.path.stat()
            return status.st_mtime_ns, status.st_ctime_ns, status.st_size
        return ()


def _spots(deck: Deck, problems: list[Diagnostic]) -> list[Spot]:
    spots = [Spot(card.line, card) for card in deck.cards]
    lines = {card.line for card in deck.cards}
    others = [line for _, _, line in deck.outline.cards(deck.source.text)] if deck.outline and problems else []
    spots += (Spot(line, None) for line in {*others, *(flawed.line for flawed in deck.flawed)} - lines)
    spots = [Spot(0, None), *sorted(spots, key=lambda spot: spot.line)]
    for at, group in groupby(problems, lambda problem: bisect_right(spots, problem.line, key=lambda s: s.line) - 1):
        spots[at] = spots[at]._replace(problems=list(group))
    return [spot for spot in spots if spot.card or spot.problems] or spots[:1]


def _first_edit(old: str, new: str) -> int:
    """A position in the new text that belongs to the first card that differs."""
    at, step = 0, 1 << 16
    while step:
        if at + step <= len(new) and old[at : at + step] == new[at : at + step]:
            at += step
        else:
            step //= 2
    line_start = new.rfind("\n", 0, at) + 1
    if new[line_start:at].strip():
        return at
    if len(new) < len(old):  # lines were taken from the end of the card above
        return max(line_start - 1, 0)
    return at + len(ahead := new[at : at + 200]) - len(ahead.lstrip())
