"""Finding a deck after its name has changed, for the plans, mock exams, lessons and options that were saved for it.

A name changes with the deck's file or id, or when a namesake comes or goes. Its items keep their keys on every
computer, so a few of those, its anchors, are saved beside the name.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from quizzer.app.config import table_name
from quizzer.app.deck_names import LibraryDeck
from quizzer.app.deck_options import tables_above, tables_for, unused_tables
from quizzer.app.library import Library
from quizzer.model.errors import QuizzerError
from quizzer.store.fast.items import item_by_key, key_at

_ANCHOR_PLACES = (0.0, 0.5, 1.0)  # from a deck's first card to its last, since any one of them may be deleted


def anchors_of(library: Library, decks: Sequence[int]) -> list[int]:
    """Return the first anchor of each deck, then the second of each, and so on."""
    return [key_at(library.db, deck, place) for place in _ANCHOR_PLACES for deck in decks]


def current_names(library: Library, names: Sequence[str], anchors: Sequence[int]) -> list[str]:
    """Return what each of the decks that had these names is called now. One that is not found keeps its name."""
    in_use = {deck.name for deck in library.usable_decks}

    def current_name(position: int, name: str) -> str:
        deck = _holder(library, anchors[position :: len(names)])
        return deck.name if deck else name

    return [name if name in in_use else current_name(position, name) for position, name in enumerate(names)]


@contextmanager
def keeping_options(library: Library, leaving: Sequence[LibraryDeck]) -> Iterator[None]:
    """Give the options of decks whose files have gone to the new files in which the block finds their cards.

    The old tables stay, since a file may only be away, as on another git branch.
    """
    anchors = {deck.id: anchors_of(library, [deck.id]) for deck in leaving}
    known = {table for deck in library.decks.values() for table in tables_for(deck)} if leaving else set()
    yield
    new_names = {}
    unused = unused_tables(library) if leaving else []
    for old in leaving:
        if new := _holder(library, anchors[old.id]):
            own_tables = [(table, table_name(new.place)) for table in tables_for(old)[:2]]
            for before, after in [*own_tables, *zip(tables_above(old.place), tables_above(new.place), strict=False)]:
                if before in unused and after not in known and after not in library.settings.decks:
                    new_names[before] = after
    if new_names:
        from quizzer.app.config_edits import rename_tables  # tomlkit is slow to import

        with suppress(QuizzerError, OSError):  # 'quizzer decks' then reports the options that no deck has
            rename_tables(library, new_names, keep=new_names)


def _holder(library: Library, anchors: Sequence[int]) -> LibraryDeck | None:
    """Return the deck that has more than half of these items. One with fewer may only have been given a card."""
    items = (item_by_key(library.db, key) for key in anchors)
    decks = [item.deck for item in items if item and item.deck in library.decks]
    return next((library.decks[deck] for deck in decks if 2 * decks.count(deck) > len(anchors)), None)
