"""Following a deck's file as it is edited, to show its cards with their problems. Nothing is recorded."""

import gc
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from quizzer.app.authoring.finder import Finder
from quizzer.app.authoring.lint import surroundings
from quizzer.app.gc_control import gc_paused
from quizzer.decks.lint import lint
from quizzer.decks.reader import Deck, parse_deck
from quizzer.decks.source import DeckError, Source, read_source
from quizzer.kinds import kind_named
from quizzer.kinds.base import AskContext
from quizzer.model.cards import Card, Fields, Lesson, lessons_of
from quizzer.model.errors import Diagnostic
from quizzer.model.questions import Question
from quizzer.store.fast.items import NEARBY
from quizzer.study.references import deck_and_name

_LARGE = 5000  # cards
_NEEDS_OTHER_LINES = re.compile(r"[:-] +[*&]\w|\n\w")  # a YAML anchor or alias, or a key of the deck itself


@dataclass(frozen=True, kw_only=True)
class PreviewPage:
    """A card with its problems, or a stretch of the file that has problems and gives no card."""

    line: int
    card: Card | None = None
    problems: list[Diagnostic] = field(default_factory=list)

    @property
    def parts(self) -> list[str]:
        """The names of the card's items. There is always at least one."""
        return [part.name for part in kind_named(self.card.kind).parts(self.card.fields)] if self.card else [""]


@dataclass(frozen=True, kw_only=True)
class CheckedDeck:
    """One version of a deck's file, read and linted."""

    deck: Deck
    pages: list[PreviewPage]  # never empty
    problems: list[Diagnostic]
    terms: list[Card]
    version: int
    finder: Finder  # has the other decks as they were then


@dataclass(frozen=True, kw_only=True)
class _FileGlossary:
    """The terms of a deck's file, as the card at one line sees them."""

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

    def referred_to(self, reference: str) -> Iterable[Fields]:
        return [card.fields for card in self.terms if card.id == reference]


class Preview:
    """A position in a deck's file.

    After `notice_edit` finds a change, `check` reads the whole deck again and `accept` puts that on show. A large
    deck takes seconds to check, so `check` may run on another thread, and the edited card is shown alone meanwhile.
    """

    def __init__(self, path: Path, finder: Finder) -> None:
        self.path = path
        self.index = 0
        self._home = finder.home
        self._version = 0
        self._edited_line = 0
        self._edited_page: PreviewPage | None = None
        self._stamp = _stamp_of(path)
        self._read_file()
        self.checked = self.check()

    @property
    def page(self) -> PreviewPage:
        """The page on show."""
        return self._edited_page or self.checked.pages[self.index]

    @property
    def needs_check(self) -> bool:
        """Whether the file has changed since the check that is on show."""
        return self.checked.version != self._version

    def go(self, index: int) -> None:
        """Move to a page, going round from the last to the first."""
        self.index = index % len(self.checked.pages)
        self._edited_line = 0
        self._edited_page = None

    def next_with_problems(self) -> int | None:
        """Return the index of the next page that has problems, if any page has."""
        faulty = [index for index, page in enumerate(self.checked.pages) if page.problems]
        return next((index for index in faulty if index > self.index), faulty[0]) if faulty else None

    def question(self, card: Card, part: str, seed: int, *, learned: bool = False) -> Question:
        """Return one of a card's items as a learner would be asked it."""
        context = AskContext(seed, learned, glossary=_FileGlossary(terms=self.checked.terms, line=card.line))
        return kind_named(card.kind).ask(card.fields, part, context)

    def lesson(self) -> Lesson | None:
        """Return the lesson of the card on show, which may be in another deck."""
        card = self.page.card
        name = card.fields.get("lesson", "").strip() if card else ""
        if own := lessons_of(self.checked.deck.header, self.path).get(name):
            return own
        for deck_name, lesson_name in deck_and_name(name):
            if deck := self.checked.finder.deck_near(self.path, (), deck_name):
                return lessons_of(deck.header, Path(deck.source.file)).get(lesson_name)
        return None

    def notice_edit(self) -> bool:
        """Return whether the file was saved since the last call and, if so, move to the card that changed."""
        stamp = _stamp_of(self.path)
        if stamp == self._stamp:
            return False
        self._stamp = stamp
        before = self._source.text
        self._read_file()
        self._version += 1  # only now, so that a check never has a newer version than its text
        self._edited_line = 0
        self._edited_page = None
        after = self._source.text
        if before and after and before != after:
            at = _first_edit(before, after)
            self._edited_line = after.count("\n", 0, at) + 1
            card_list = self.checked.deck.card_list
            if card_list and card_list.start <= at <= card_list.end + len(after) - len(before):
                self._edited_page = _card_alone(self._source, at, card_list.indent)
        return True

    def check(self) -> CheckedDeck:
        """Return the latest text of the file, read and linted. This changes nothing in the preview."""
        version, source, read_error = self._version, self._source, self._read_error
        with gc_paused():
            deck = Deck(source, problems=[read_error], failed=True) if read_error else parse_deck(source)
            finder = Finder(self._home)  # other decks may have changed too
            problems = lint(deck, surroundings(self.path, finder))
            pages = _pages(deck, problems)
            if len(deck.cards) > _LARGE:
                gc.freeze()  # or the collector stalls the screen while it looks through them
        terms = [card for card in deck.cards if card.kind == "term"]
        return CheckedDeck(deck=deck, pages=pages, problems=problems, terms=terms, version=version, finder=finder)

    def accept(self, checked: CheckedDeck) -> bool:
        """Show a finished check, unless the file has changed again since. Return whether it is shown."""
        if checked.version != self._version:
            return False
        edited = _page_at(checked.pages, self._edited_line) if self._edited_line else -1
        self.index = min(self.index if edited < 0 else edited, len(checked.pages) - 1)
        self.checked = checked
        self._edited_page = None
        return True

    def _read_file(self) -> None:
        self._read_error: Diagnostic | None = None
        try:
            self._source = read_source(self.path)
        except DeckError as error:
            self._source = Source("", error.problem.file)
            self._read_error = error.problem


def _stamp_of(path: Path) -> tuple[int, ...]:
    """Return figures that change whenever a file is saved or removed."""
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size


def _page_at(pages: Sequence[PreviewPage], line: int) -> int:
    """Return the index of the page that holds a line, or -1 for a line above the first."""
    return bisect_right(pages, line, key=lambda page: page.line) - 1


def _pages(deck: Deck, problems: list[Diagnostic]) -> list[PreviewPage]:
    """Return a page for each card, and one for each other part of the file that has problems."""
    starts = {0, *(invalid.line for invalid in deck.invalid_cards)}  # line 0 stands for the deck's header
    if deck.card_list and problems:
        starts.update(line for _, _, line in deck.card_list.cards(deck.source.text))
    starts -= {card.line for card in deck.cards}
    pages = [PreviewPage(line=card.line, card=card) for card in deck.cards]
    pages += (PreviewPage(line=line) for line in starts)
    pages.sort(key=lambda page: page.line)
    for problem in problems:
        pages[_page_at(pages, problem.line)].problems.append(problem)
    return [page for page in pages if page.card or page.problems] or pages[:1]


def _card_alone(source: Source, position: int, indent: str) -> PreviewPage | None:
    """Return the card at a position in the text, read by itself, or None if it depends on the rest of the file."""
    dash = f"\n{indent}- "
    start = source.text.rfind(dash, 0, position + len(dash) - 1) + 1
    end = source.text.find(dash, start) + 1 or len(source.text)
    written = source.text[start:end]
    if _NEEDS_OTHER_LINES.search(written):
        return None
    lines_above = source.text.count("\n", 0, start)
    deck = parse_deck(Source("\n" * lines_above + written, source.file))
    return PreviewPage(line=lines_above + 1, card=next(iter(deck.cards), None), problems=deck.problems)


def _first_edit(old: str, new: str) -> int:
    """Return a position in the new text that belongs to the first card that differs."""
    at = _common_prefix_length(old, new)
    line_start = new.rfind("\n", 0, at) + 1
    if new[line_start:at].strip():
        return at
    if len(new) < len(old):  # lines were taken from the end of the card above
        return max(line_start - 1, 0)
    ahead = new[at : at + 200]  # lines were added, so skip to their first word
    return at + len(ahead) - len(ahead.lstrip())


def _common_prefix_length(old: str, new: str) -> int:
    """Return how many characters two texts share at the start, comparing long stretches at a time."""
    length, step = 0, 1 << 16
    while step:
        end = length + step
        if end <= len(new) and old[length:end] == new[length:end]:
            length = end
        else:
            step //= 2
    return length
