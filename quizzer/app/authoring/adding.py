"""Adding a card to a deck, and choosing that deck."""

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from quizzer.app.authoring.finder import Finder
from quizzer.app.authoring.lint import surroundings
from quizzer.app.authoring.new import empty_deck, new_deck_path, title_for
from quizzer.app.authoring.rewrite import revising
from quizzer.app.files import write_whole
from quizzer.app.gc_control import gc_paused
from quizzer.app.home import DECK_SUFFIXES, Home, typed_path
from quizzer.app.library import Library
from quizzer.decks.lint import Checker, Surroundings
from quizzer.kinds.cards import has_error, make_card
from quizzer.model.cards import Card
from quizzer.model.errors import Fault, QuizzerError
from quizzer.model.scope import Scope

_SPARE_DECK = "my-cards"  # takes the cards that are added with no deck chosen


@dataclass(frozen=True, kw_only=True)
class DeckChoice:
    """A deck that a card can be added to. Its file may not exist yet."""

    title: str
    path: Path


@dataclass(frozen=True, kw_only=True)
class AddedCard:
    """Where a new card went in its file, and what lint says of it."""

    line: int
    warnings: Sequence[Fault]


class RefusedCardError(QuizzerError):
    """A card was not added because of an error in it."""

    def __init__(self, faults: Sequence[Fault]) -> None:
        self.fault = min(faults, key=lambda fault: fault.severity)
        super().__init__(f"The card was not added. {described(self.fault)}")


def described(fault: Fault) -> str:
    """Return a fault and its fix as sentences."""
    return f"{fault.message[:1].upper()}{fault.message[1:]}. {fault.fix}".strip()


def deck_to_add_to(name: str, finder: Finder) -> Path:
    """Return the file of the named deck. A name that ends in .yaml or .yml need not exist yet."""
    if name.lower().endswith(DECK_SUFFIXES) and not os.path.exists(typed_path(name)):
        return new_deck_path(name, finder.home)
    path = finder.file(name)
    if finder.is_bundled(path) and not os.path.isfile(name):
        raise QuizzerError(
            f"'{name}' is bundled, so an upgrade would undo the change. 'quizzer new NAME' starts a deck."
        )
    return path


def decks_to_add_to(library: Library, scope: Scope) -> list[DeckChoice]:
    """Return the user's own decks: first the one that the scope names, if it names just one, and then a spare deck."""
    own = [deck for deck in library.usable_decks if not deck.is_bundled]
    own.sort(key=lambda deck: deck.name != _SPARE_DECK)
    titles = Counter(deck.title for deck in own)
    choices = {}
    for deck in own:
        title = deck.title if titles[deck.title] == 1 else f"{deck.title} ({deck.name})"
        choices[deck.id] = DeckChoice(title=title, path=library.path_of(deck.id))
    first = []
    if len(scope.decks) == 1 and scope.decks[0] in choices:
        first.append(choices.pop(scope.decks[0]))
    if all(deck.name != _SPARE_DECK for deck in own):
        path = library.home.decks / f"{_SPARE_DECK}.yaml"
        first.append(DeckChoice(title=title_for(path), path=path))
    return [*first, *choices.values()]


def add_card(path: Path, written: Mapping[str, Any], home: Home, media: Mapping[str, Path] = {}) -> AddedCard:
    """Add a card, given as nested dicts, lists and strings, to the end of a deck. Refuse one that has an error.

    `media` has the files to copy to the deck's folder, by their names there.
    """
    card, faults = make_card(dict(written))
    if card is None:
        raise RefusedCardError(faults)
    with gc_paused(), revising(path, home, start=empty_deck(path)) as revision:
        if revision.deck.failed or revision.deck.is_foreign:
            problem = min(revision.deck.problems, key=lambda problem: problem.severity)
            raise QuizzerError(f"The card was not added, since the deck cannot be read.\n{problem}")
        faults += faults_among(card, Checker(revision.deck, with_media(surroundings(path, Finder(home)), media)))
        if has_error(faults):
            raise RefusedCardError(faults)
        line = revision.append(written, card.fields).line
        for name, file in media.items():
            write_whole(path.parent / name, file.read_bytes())
    return AddedCard(line=line, warnings=faults)


def with_media(around: Surroundings, media: Mapping[str, Path]) -> Surroundings:
    """Return surroundings in which files that are about to be copied count as being there."""
    return replace(around, open_media=lambda name: media.get(name) or around.open_media(name))


def faults_among(card: Card, checker: Checker) -> list[Fault]:
    """Return what is wrong with a new card, given the cards that its deck has already."""
    for other in checker.deck.cards:
        if other.kind == card.kind:
            checker.twin_of(other)  # the checker remembers it, to warn if the new card repeats it
        if other.fields == card.fields:
            return [Fault((), f"this card is in the deck already, at line {other.line}")]
        if card.id and other.id == card.id:
            return [Fault(("id",), f"the id '{card.id}' is on the card at line {other.line}", "Choose another.")]
    return checker.card_faults(card)
