"""Moving cards to another deck, with their progress, their comments and their images and sounds."""

import os
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from quizzer.app.authoring.adding import DeckChoice
from quizzer.app.authoring.card_media import files_named, name_beside, with_files_renamed
from quizzer.app.authoring.deck_changes import DeckChanges, OpenDeck, changing
from quizzer.app.authoring.manage import NO_CHANGE, checked_card, finish, open_decks
from quizzer.app.authoring.new import empty_deck, new_deck_path
from quizzer.app.deck_names import deck_called
from quizzer.app.home import DECK_SUFFIXES
from quizzer.app.library import Library
from quizzer.decks.card_splices import moved_card
from quizzer.kinds import kind_named
from quizzer.model.cards import Card, lessons_of
from quizzer.model.errors import QuizzerError, did_you_mean
from quizzer.store.browsing import decks_of
from quizzer.store.fast import index
from quizzer.store.fast.search import searchable
from quizzer.text.amounts import counted

_REFERENCES = ("needs", "confused_with")


def destination_called(library: Library, name: str) -> Path:
    """Return the file of a deck of the library or, for a name that ends in .yaml, of a new deck in the home."""
    if deck := deck_called(name, library.decks.values()):
        return library.path_of(deck.id)
    if Path(name).is_file():
        return Path(name)
    if name.lower().endswith(DECK_SUFFIXES):
        return library.home.decks / new_deck_path(name, library.home)
    hint = did_you_mean(name, [deck.name for deck in library.decks.values()])
    raise QuizzerError(f"There is no deck called '{name}'. {hint or f'To start one, write {name}.yaml.'}")


def destinations_like(library: Library, typed: str) -> list[DeckChoice]:
    """Return the decks that have the typed text in their title or name, and then a new deck of that name."""
    decks = sorted(library.usable_decks, key=lambda deck: deck.title.casefold())
    found = (deck for deck in decks if searchable(typed) in searchable(f"{deck.title} {deck.name}"))
    choices = [DeckChoice(title=deck.title, path=library.path_of(deck.id)) for deck in found]
    with suppress(QuizzerError):
        path = library.home.decks / new_deck_path(typed.strip(), library.home)
        if not os.path.lexists(path) and not deck_called(typed, decks):
            choices.append(DeckChoice(title=typed.strip(), path=path))
    return choices


def move(library: Library, rows: Sequence[int], destination: Path) -> str:
    """Move the cards to the end of a deck, which is started if it is a new file in the home."""
    with changing(library) as changes:
        location = library.home.location(destination)
        number = next((deck.id for deck in library.decks.values() if deck.location == location), 0)
        if not number and (destination.exists() or not location.startswith("home:")):
            raise QuizzerError(f"{destination} is not in your library. Study it once, and then move cards to it.")
        decks = decks_of(library.db, rows)
        sources = list(open_decks(changes, [row for row in rows if decks.get(row) != number]))
        if not sources:
            return NO_CHANGE
        target = changes.open(number, ()) if number else changes.create(destination, empty_deck(destination))
        ids = {name for _, _, name, _ in index.cards_in(library.db, number)}
        new_cards, fields, moved_rows = [], [], []
        for source, positions in sources:
            arriving = _Arrival(
                changes, source, target, positions, library.decks[decks[source.rows[positions[0]]]].name
            )
            for position in positions:
                card = arriving.adapted(source.revision.deck.cards[position], ids)
                new_cards.append(moved_card(source.revision.deck, position, card))
                fields.append(card.fields)
                moved_rows.append(source.rows[position])
            source.revision.remove(positions)
        target.edited = dict(enumerate(moved_rows, len(target.revision.deck.cards)))
        target.revision.extend(new_cards, fields)
        title = target.revision.deck.header.get("title", destination.stem).strip()
        return finish(changes, f"Moved {counted(len(fields), 'card')} to {title}.")


class _Arrival:
    """Makes the cards from one deck mean in another what they meant where they were."""

    def __init__(
        self, changes: DeckChanges, source: OpenDeck, target: OpenDeck, positions: Sequence[int], source_name: str
    ) -> None:
        self._changes = changes
        self._source = source
        self._target = target
        self._source_name = source_name
        cards = [source.revision.deck.cards[position] for position in positions]
        terms = (term for card in cards for term in kind_named(card.kind).terms_defined(card.fields))
        self._moving = {name.strip().casefold() for name in (*terms, *(card.id for card in cards))}

    def adapted(self, card: Card, ids: set[str]) -> Card:
        """Return a card as it is to be in its new deck. `ids` are those in use there, and gain the card's."""
        fields = self._with_files(dict(card.fields))
        if card.id:
            names = (f"{card.id}-{number}" if number > 1 else card.id for number in count(1))
            fields["id"] = next(name for name in names if name not in ids)
            ids.add(fields["id"])
        if fields.get("lesson", "").strip() in lessons_of(self._source.revision.deck.header):
            fields["lesson"] = f"{self._source_name}/{fields['lesson'].strip()}"
        for key in _REFERENCES:
            if key in fields:
                fields[key] = list(map(self._reference, fields[key]))
        return checked_card(fields, card)

    def _reference(self, name: str) -> str:
        stays_behind = "/" not in name and name.strip().casefold() not in self._moving
        return f"{self._source_name}/{name.strip()}" if stays_behind else name

    def _with_files(self, fields: dict[str, Any]) -> dict[str, Any]:
        deck_file = self._changes.path_of(self._target)
        names = {}
        for name, file in files_named([fields], self._source.source).items():
            names[name] = name_beside(deck_file, name, file, self._changes.files)
            self._changes.copy_file(file, deck_file.parent / names[name])
        is_renamed = any(name != new_name for name, new_name in names.items())
        return with_files_renamed(fields, names) if is_renamed else fields
