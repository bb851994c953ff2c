"""Removing decks and folders, and bringing them back.

Nothing is deleted. Each removal has a numbered folder in the home, with what was removed and a note of where it was.
"""

import json
import os
import shutil
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from quizzer.app.config import table_name
from quizzer.app.deck_media import copy_media
from quizzer.app.files import write_whole
from quizzer.app.home import Home
from quizzer.app.library import Library
from quizzer.app.organising import DeckOrFolder, decks_in, title_of
from quizzer.model.errors import QuizzerError, did_you_mean
from quizzer.store.fast.index import cards_in, count_with_twins

_NOTE = ".removal.json"


@dataclass(frozen=True, kw_only=True)
class Removal:
    """A deck or a folder that was removed."""

    number: int
    title: str
    place: str
    day: int
    path: str  # where it was within the home's decks folder, or empty if none of it was there
    forgotten: Sequence[str]  # the studied files and folders outside the home that it came from


def remove(library: Library, chosen: DeckOrFolder) -> Removal:
    """Take a deck or a folder out of the library. Its progress and its options are kept."""
    home = library.home
    source = home.decks / chosen.place if chosen.deck is None else library.path_of(chosen.deck)
    is_in_home = source.is_relative_to(home.decks) and os.path.lexists(source)
    folder = next(home.unused_removal_folders())
    outside = [deck.location for deck in decks_in(library, chosen) if not deck.is_in_home]
    removal = Removal(
        number=int(folder.name),
        title=title_of(library, chosen),
        place=chosen.place,
        day=library.today,
        path=source.relative_to(home.decks).as_posix() if is_in_home else "",
        forgotten=[at for at in library.sources if any(f"{location}/".startswith(f"{at}/") for location in outside)],
    )
    with library.db.writing():
        write_whole(folder / _NOTE, json.dumps(vars(removal)).encode())
        if outside:
            library.forget([str(home.locate(location)) for location in outside])
        if is_in_home:
            if chosen.deck is not None:
                copy_media(source, folder)  # its folder may be renamed or removed before it comes back
            shutil.move(source, folder / source.name)
        library.refresh()
    return removal


def removals(home: Home) -> list[Removal]:
    """Return what can be brought back, latest first."""
    found = []
    for note in home.removed.glob(f"*/{_NOTE}"):
        with suppress(OSError, ValueError, TypeError):  # the user may tidy this folder by hand
            removal = Removal(
                **json.loads(note.read_bytes()) | {"number": int(note.parent.name)}
            )  # a restore renumbers
            if not removal.path or os.path.lexists(_kept_at(home, removal)):
                found.append(removal)
    return sorted(found, key=lambda removal: -removal.number)


def removal_called(home: Home, name: str) -> Removal:
    """Return the latest removal of the deck or folder with this name or title or, with no name, of any."""
    found = removals(home)
    if not found:
        raise QuizzerError("No deck or folder has been removed.")
    for removal in found:
        names = (removal.title, removal.place, removal.place.rpartition("/")[2])
        if not name or table_name(name) in map(table_name, names):
            return removal
    places = [removal.place for removal in found]
    hint = did_you_mean(name, places) or f"These were: {', '.join(places)}."
    raise QuizzerError(f"Nothing called '{name}' was removed. {hint}")


def bring_back(library: Library, removal: Removal) -> None:
    """Put a deck or a folder back where it was, with its progress."""
    home = library.home
    kept = _kept_at(home, removal)
    target = home.decks / removal.path
    with library.db.writing():
        if removal.path:
            if os.path.lexists(target):
                raise QuizzerError(f"{target} is in the way. Rename or move it first.")
            if kept.is_file():
                copy_media(kept, target.parent)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.move(kept, target)
        library.select([str(home.locate(location)) for location in removal.forgotten])
        if replaced := _replaced_by_own_copies(library):
            library.stop_reading(replaced)
            library.refresh()
    shutil.rmtree(_folder_of(home, removal))


def _replaced_by_own_copies(library: Library) -> set[str]:
    """Return the locations of the bundled decks that are in the library beside the user's own copies of them."""
    own_names = {library.path_of(deck.id).stem for deck in library.decks.values() if deck.is_in_home}
    replaced = set()
    for deck in library.decks.values():
        if deck.is_bundled and library.path_of(deck.id).stem in own_names:
            rows = [row for row, *_ in cards_in(library.db, deck.id)]
            if 2 * count_with_twins(library.db, rows) >= len(rows):
                replaced.add(deck.location)
    return replaced


def _folder_of(home: Home, removal: Removal) -> Path:
    return home.removed / f"{removal.number:04}"


def _kept_at(home: Home, removal: Removal) -> Path:
    return _folder_of(home, removal) / Path(removal.path).name
