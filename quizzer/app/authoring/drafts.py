"""Checking the card in a form while it is being written, and saving an edit of one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from quizzer.app.authoring import manage
from quizzer.app.authoring.adding import faults_among, with_media
from quizzer.app.authoring.deck_changes import changing
from quizzer.app.authoring.finder import Finder
from quizzer.app.authoring.lint import surroundings
from quizzer.app.home import Home
from quizzer.app.library import Library
from quizzer.decks.card_spans import find_card_list
from quizzer.decks.deck import Deck
from quizzer.decks.lint import Checker
from quizzer.decks.reader import parse_deck
from quizzer.decks.source import DeckError, Source, read_source
from quizzer.kinds import kind_named
from quizzer.kinds.base import AskContext, ListedGlossary
from quizzer.kinds.cards import make_card
from quizzer.model.cards import Card, Fields, as_texts
from quizzer.model.errors import Fault, QuizzerError
from quizzer.model.questions import Question
from quizzer.store.fast import index

_LARGE = 500_000  # characters; a larger deck takes too long to compare a card with at every pause in typing
_ITEMS_SHOWN = 4
_TERMS_OFFERED = 80


@dataclass(frozen=True, kw_only=True)
class CheckedDraft:
    """What is wrong with the card in a form, errors first, and how its first few items would be asked."""

    faults: Sequence[Fault]
    questions: Sequence[Question] = ()


class DraftChecker:
    """Checks cards that are meant for one deck. `files` has the images and sounds yet to be copied, by name."""

    def __init__(self, path: Path, home: Home, files: Mapping[str, Path], replacing: Card | None = None) -> None:
        self.path = path
        self._replacing = replacing
        self._around = with_media(surroundings(path, Finder(home)), files)

    def check(self, written: Mapping[str, Any]) -> CheckedDraft:
        """Return the faults and the questions of a card."""
        card, faults = make_card(as_texts(written))
        questions = []
        if card:
            faults += self._lint(card)
            kind = kind_named(card.kind)
            terms = [other.fields for other in self._deck.cards if other.kind == "term"][:_TERMS_OFFERED]
            context = AskContext(seed=1, glossary=ListedGlossary(terms))
            try:
                questions = [
                    kind.ask(card.fields, part.name, context) for part in kind.parts(card.fields)[:_ITEMS_SHOWN]
                ]
            except QuizzerError as error:
                faults.append(Fault((), str(error).removesuffix("."), severity="warning"))
        return CheckedDraft(faults=sorted(faults, key=lambda fault: fault.severity), questions=questions)

    def _lint(self, card: Card) -> list[Fault]:
        checker = Checker(self._deck, self._around)
        if self._is_large:
            faults = [*kind_named(card.kind).advise(card.fields), *checker.references(card.fields)]
        else:
            faults = faults_among(card, checker)
        ignored = {name.strip().lower() for name in self._deck.header.get("lint_ignore", ())}
        return [fault for fault in faults if fault.severity == "error" or fault.code not in ignored]

    @cached_property
    def _source(self) -> Source:
        try:
            return read_source(self.path)
        except DeckError:  # a deck that is not there yet
            return Source("", str(self.path))

    @property
    def _is_large(self) -> bool:
        return len(self._source.text) > _LARGE

    @cached_property
    def _deck(self) -> Deck:
        """The deck without the card that is being edited. Of a large one, only the header is read."""
        card_list = find_card_list(self._source.text) if self._is_large else None
        deck = parse_deck(card_list.header(self._source) if card_list else self._source)
        deck.cards = [card for card in deck.cards if card != self._replacing]
        return deck


def row_of_item(library: Library, key: int) -> int:
    """Return the row of an item's card."""
    return index.key_owners(library.db, [key])[key].card or 0


def save_edit(library: Library, row: int, old: Fields, new: Fields, files: Mapping[str, Path]) -> str:
    """Save what changed between two versions of a card, unless the same fields were changed elsewhere meanwhile."""
    changed = {name for name in (*old, *new) if old.get(name) != new.get(name)}

    def merged(current: Card) -> dict[str, Any]:
        if clash := sorted(name for name in changed if current.fields.get(name) != old.get(name)):
            raise QuizzerError(f"Not saved: the card's {clash[0]} was changed in its file meanwhile. Open it again.")
        fields = {**current.fields, **{name: value for name, value in new.items() if name in changed}}
        return {name: value for name, value in fields.items() if name in new or name not in changed}

    return manage.rewrite(library, [row], merged, "Edited", files)


def file_to_edit(library: Library, deck: int) -> Path:
    """Return the file of a deck for an editor to open. A bundled deck first becomes the user's own copy."""
    if not library.decks[deck].is_bundled:
        return library.path_of(deck)
    with changing(library) as changes:
        path = changes.path_of(changes.open(deck, None))
        changes.save()
    return path
