"""Which limits and retention apply to a deck: its own, or else those of the nearest folder, or else the library's."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from quizzer.app.config import table_name
from quizzer.app.deck_names import LibraryDeck
from quizzer.app.library import Library
from quizzer.model.settings import Settings

WHOLE_LIBRARY = ""
"""Stands for the top of `config.toml`, where the name of a table is expected."""


def tables_above(place: str) -> list[str]:
    """Return the names of the tables for a place and for each folder around it, nearest first."""
    parts = table_name(place).split("/")
    return ["/".join(parts[:depth]) for depth in range(len(parts), 0, -1)]


def tables_for(deck: LibraryDeck) -> list[str]:
    """Return the names of the tables that can give a deck its options, nearest first."""
    own, *folders = tables_above(deck.place)
    return [own, table_name(deck.name), *folders]


def nearest_table(settings: Settings, tables: Sequence[str], option: str) -> str:
    """Return the first of the tables that sets an option, or `WHOLE_LIBRARY`."""
    return next((table for table in tables if option in settings.decks.get(table, ())), WHOLE_LIBRARY)


def value_in(settings: Settings, table: str, option: str) -> float:
    """Return an option's value in a table that sets it."""
    return settings.decks[table][option] if table else getattr(settings, option)


def table_of(library: Library, deck: int, option: str) -> str:
    """Return the table from which a deck takes an option."""
    if not library.settings.decks or deck not in library.decks:
        return WHOLE_LIBRARY
    return nearest_table(library.settings, tables_for(library.decks[deck]), option)


def option_of(library: Library, deck: int, option: str) -> float:
    """Return the value that an option has for a deck."""
    return value_in(library.settings, table_of(library, deck, option), option)


def decks_by_table(library: Library, decks: Iterable[int], option: str) -> dict[str, list[int]]:
    """Group decks by the table from which they take an option. The decks of one group share a daily limit."""
    groups = defaultdict(list)
    for deck in decks:
        groups[table_of(library, deck, option)].append(deck)
    return groups


def unused_tables(library: Library) -> list[str]:
    """Return the names in `[decks.NAME]` that are those of no deck or folder, perhaps because of a typo."""
    if not library.settings.decks:
        return []
    known = {table for deck in library.decks.values() for table in tables_for(deck)}
    return [name for name in library.settings.decks if name not in known and not (library.home.decks / name).is_dir()]
