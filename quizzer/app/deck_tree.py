"""The library as a tree of folders and decks, in which each folder has the totals of what is inside it."""

import os
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import takewhile
from pathlib import Path

from quizzer.app.files import write_whole
from quizzer.app.home import NOT_DECK_FOLDERS, Home
from quizzer.app.library import Library
from quizzer.app.study.today import DueCounts
from quizzer.model.deck_progress import DeckProgress
from quizzer.model.scope import Scope
from quizzer.text.typed import folded


@dataclass(frozen=True, kw_only=True)
class TreeRow:
    """A deck, a folder or the whole library, with its share of today's session."""

    deck: int | None  # None for a folder, and for the whole library
    place: str  # as in `LibraryDeck`, and empty for the whole library
    title: str
    scope: Scope
    today: DueCounts
    progress: DeckProgress
    errors: int = 0
    children: Sequence["TreeRow"] = ()

    def descendants(self) -> Iterator["TreeRow"]:
        """Yield every row inside this one, from top to bottom."""
        for child in self.children:
            yield child
            yield from child.descendants()


def deck_tree(library: Library, counts: Mapping[int, DueCounts], progress: Mapping[int, DeckProgress]) -> TreeRow:
    """Return the row of the whole library, which holds all the others in order of title."""
    decks_in: dict[str, list[TreeRow]] = defaultdict(list)
    for deck in library.decks.values():
        row = TreeRow(
            deck=deck.id,
            place=deck.place,
            title=deck.title,
            scope=Scope([] if deck.failed else [deck.id]),
            today=counts.get(deck.id, DueCounts()),
            progress=DeckProgress() if deck.failed else progress.get(deck.id, DeckProgress()),
            errors=sum(problem.severity == "error" for problem in deck.problems),
        )
        decks_in[parent_of(deck.place)].append(row)
    folders_in = defaultdict(list)
    for folder in folders(library):
        folders_in[parent_of(folder)].append(folder)

    def row_of(folder: str) -> TreeRow:
        decks = _with_short_titles(decks_in[folder]) if folder else decks_in[folder]
        return _folder_row(folder, [*map(row_of, folders_in[folder]), *decks])

    return row_of("")


def folders(library: Library) -> list[str]:
    """Return the place of every folder that holds a deck, or that is in the home and holds no other files."""
    found = set()
    for place in {parent_of(deck.place) for deck in library.decks.values()}.union(_empty_folders(library.home.decks)):
        while place:
            found.add(place)
            place = parent_of(place)
    return sorted(found, key=lambda place: [_in_title_order(part) for part in place.split("/")])


def parent_of(place: str) -> str:
    """Return the folder that a deck or a folder is in, which is empty at the top of the tree."""
    return place.rpartition("/")[0]


def folder_title(place: str) -> str:
    """Return a folder's name as it is shown. One written like a file's, such as "first-aid", becomes "First aid"."""
    name = place.rpartition("/")[2]
    if " " in name or name != name.lower():
        return name
    words = name.replace("-", " ").replace("_", " ").strip() or name
    return words[:1].upper() + words[1:]


def folded_folders(home: Home) -> set[str]:
    """Return the places of the folders that the user has folded."""
    with suppress(OSError):
        return set(home.folded.read_text(encoding="utf-8", errors="replace").splitlines())
    return set()


def save_folded_folders(home: Home, places: Collection[str]) -> None:
    """Remember which folders are folded."""
    write_whole(home.folded, "\n".join(sorted(places)).encode(errors="replace"))


def _with_short_titles(decks: list[TreeRow]) -> list[TreeRow]:
    """Drop the start that all the titles in a folder share, such as "Spanish / " in those of imported sub-decks."""
    levels = [deck.title.split(" / ") for deck in decks]
    shared = len(list(takewhile(lambda parts: len(set(parts)) == 1, zip(*levels, strict=False))))
    if not shared:
        return decks
    short = (" / ".join(parts[shared:] or parts[-1:]) for parts in levels)
    return [replace(deck, title=title) for deck, title in zip(decks, short, strict=True)]


def _folder_row(place: str, children: list[TreeRow]) -> TreeRow:
    return TreeRow(
        deck=None,
        place=place,
        title=folder_title(place) if place else "All decks",
        scope=Scope([deck for child in children for deck in child.scope.decks]),
        today=DueCounts(
            new=sum(child.today.new for child in children),
            learning=sum(child.today.learning for child in children),
            due=sum(child.today.due for child in children),
        ),
        progress=sum((child.progress for child in children), DeckProgress()),
        errors=sum(child.errors for child in children),
        children=sorted(children, key=lambda child: _in_title_order(child.title)),
    )


def _empty_folders(top: Path) -> Iterator[str]:
    for parent, subfolders, files in os.walk(top):
        subfolders[:] = [name for name in subfolders if not name.startswith(".") and name not in NOT_DECK_FOLDERS]
        if not subfolders and all(name.startswith(".") for name in files):
            yield "/".join(Path(parent).relative_to(top).parts)


def _in_title_order(title: str) -> str:
    """Return a text to sort by, in which "Unit 2" comes before "Unit 10" and accents and case do not count."""
    return re.sub(r"\d+", lambda number: number[0].zfill(12), folded(title))
