"""Making, renaming and moving decks and folders, so that progress, media, options and import records go with them."""

import os
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from quizzer.app.authoring.rewrite import revising
from quizzer.app.config import table_name
from quizzer.app.config_edits import rename_tables
from quizzer.app.deck_media import copy_media
from quizzer.app.deck_names import LibraryDeck, location_of
from quizzer.app.deck_tree import folded_folders, folder_title, folders, save_folded_folders
from quizzer.app.files import write_whole
from quizzer.app.home import DECK_SUFFIXES, NOT_DECK_FOLDERS, bundled_decks
from quizzer.app.importing.destinations import slug
from quizzer.app.library import Library
from quizzer.decks.yaml.writer import scalar
from quizzer.model.errors import QuizzerError, did_you_mean
from quizzer.store.fast.decks import save_deck, stored_decks
from quizzer.store.fast.imports import import_record, import_sources, save_import_record

_UNFIT_FOLDER_NAME = re.compile(r'[\x00-\x1f<>:"|?*/\\]|^\.|\.$|^$|^.{101}')  # on Windows, or hidden from the library


@dataclass(frozen=True, kw_only=True)
class DeckOrFolder:
    """Something in the deck tree."""

    place: str
    deck: int | None = None  # None for a folder


def find_in_tree(library: Library, name: str) -> DeckOrFolder:
    """Return the deck or folder of the library that a command names. A final slash means a folder."""
    library.refresh()
    wanted = table_name(name)
    if not name.endswith("/"):
        decks = library.decks.values()
        named = [deck for deck in decks if deck.name == name]
        named = named or [deck for deck in decks if wanted in (table_name(deck.name), table_name(deck.place))]
        if len(named) == 1:
            return DeckOrFolder(place=named[0].place, deck=named[0].id)
    if folder := _known_folder(library, name):
        return DeckOrFolder(place=folder)
    location = location_of(name, library.home, library.decks.values())
    if deck := next((deck for deck in library.decks.values() if deck.location == location), None):
        return DeckOrFolder(place=deck.place, deck=deck.id)
    hint = did_you_mean(name, folders(library)) or "'quizzer decks' lists what is."
    raise QuizzerError(f"'{name}' is not in your library. {hint}")


def decks_in(library: Library, chosen: DeckOrFolder) -> list[LibraryDeck]:
    """Return the deck itself, or every deck inside the folder."""
    if chosen.deck is not None:
        if chosen.deck not in library.decks:
            raise QuizzerError(f"'{chosen.place}' is no longer in the library.")
        return [library.decks[chosen.deck]]
    return [deck for deck in library.decks.values() if deck.place.startswith(f"{chosen.place}/")]


def title_of(library: Library, chosen: DeckOrFolder) -> str:
    """Return the name by which a deck or folder is shown."""
    return folder_title(chosen.place) if chosen.deck is None else decks_in(library, chosen)[0].title


def make_folder(library: Library, place: str) -> DeckOrFolder:
    """Make a folder in the home, with any folders above it."""
    path = _folder_path(library, place)
    if os.path.lexists(path):
        raise QuizzerError(f"There is a folder called '{place}' already.")
    path.mkdir(parents=True)
    return DeckOrFolder(place=path.relative_to(library.home.decks).as_posix())


def make_deck(library: Library, title: str, folder: str) -> DeckOrFolder:
    """Make a deck with no cards in a folder of the home."""
    title = _checked_title(title)
    parent = _folder_path(library, folder)
    inside = parent.relative_to(library.home.decks)
    if any(deck.title == title and Path(deck.place).parent == inside for deck in library.decks.values()):
        raise QuizzerError(f"There is a deck called '{title}' here already.")
    # Progress goes by a deck's name, so a new deck takes one that no other has, or had.
    taken = {deck.own_name.casefold() for deck in stored_decks(library.db)} | bundled_decks().keys()
    name = slug(title)
    number = 1
    while name.casefold() in taken or _is_taken(parent / f"{name}.yaml"):
        number += 1
        name = f"{slug(title)}-{number}"
    path = parent / f"{name}.yaml"
    write_whole(path, f"title: {scalar(title, '  ')}\ncards: []\n".encode())
    library.refresh()
    return _found_at(library, path)


def rename(library: Library, chosen: DeckOrFolder, name: str) -> DeckOrFolder:
    """Give a folder a new name, or a deck a new title. A deck keeps its id, by which other decks and plans know it."""
    if chosen.deck is None:
        source = _path_in_home(library, chosen)
        return _relocate(library, chosen, source.with_name(_checked_folder_name(name)))
    deck = library.decks[chosen.deck]
    if deck.is_bundled:
        raise QuizzerError(f"'{deck.title}' is bundled, so an upgrade would undo the change.")
    with revising(library.path_of(deck.id), library.home) as revision:
        revision.set_title(_checked_title(name))
    library.refresh()
    return chosen


def move(library: Library, chosen: DeckOrFolder, folder: str) -> DeckOrFolder:
    """Move a deck or a folder into a folder of the home, which is made if need be. An empty name is the top."""
    source = _path_in_home(library, chosen)
    parent = _folder_path(library, folder)
    if parent.is_relative_to(source):
        raise QuizzerError("A folder cannot go inside itself.")
    return _relocate(library, chosen, parent / source.name)


def _relocate(library: Library, chosen: DeckOrFolder, target: Path) -> DeckOrFolder:
    """Move a file or a folder, and what belongs to it. If this is cut short, the index follows the files by itself."""
    source = _path_in_home(library, chosen)
    if str(source) == str(target):
        return chosen
    is_change_of_case = target.exists() and target.samefile(source)
    if _is_taken(target) and not is_change_of_case:
        raise QuizzerError(f"There is a '{target.stem}' in that folder already, so nothing was moved.")
    rename_tables(library, {})  # stops here if the settings cannot be read
    before = decks_in(library, chosen)
    locations = {
        deck.location: library.home.location(target / library.path_of(deck.id).relative_to(source)) for deck in before
    }
    with library.db.writing():
        if chosen.deck is not None:
            copy_media(source, target.parent)
        target.parent.mkdir(parents=True, exist_ok=True)
        source.rename(target)
        _move_records(library, locations)
        library.refresh()
    moved = _found_at(library, target)
    _move_options(library, chosen, moved, {deck.name: locations[deck.location] for deck in before})
    return moved


def _move_records(library: Library, locations: Mapping[str, str]) -> None:
    """Tell the store where decks went, which spares the index from matching their cards one by one."""
    db = library.db
    stored = stored_decks(db)
    namesakes = Counter(deck.own_name for deck in stored)
    known = {deck.location for deck in stored}
    for deck in stored:
        target = locations.get(str(deck.location))
        # The keys of a deck with a namesake may depend on its folder, so the index must see that move and log it.
        if target and target not in known and namesakes[deck.own_name] == 1:
            stamp = f"{deck.stamp} moved" if deck.problem_list() else deck.stamp  # a problem names the file
            save_deck(db, deck._replace(location=target, stamp=stamp))
    for old in locations.keys() & import_sources(db).keys():
        save_import_record(db, locations[old], import_record(db, old))
        save_import_record(db, old, {})


def _move_options(library: Library, old: DeckOrFolder, new: DeckOrFolder, locations: Mapping[str, str]) -> None:
    """Rename the tables of what has moved. `locations` has each deck's new location, by the name that it had."""
    by_location = {deck.location: deck for deck in library.decks.values()}
    names = {}
    for name, location in locations.items():
        if (deck := by_location.get(location)) and deck.name != name:
            names[table_name(name)] = deck.place
    prefix = table_name(old.place)
    for table in library.settings.decks:
        if table == prefix or (old.deck is None and table.startswith(f"{prefix}/")):
            names[table] = new.place + table.removeprefix(prefix)
    # A deck and a folder of one name share a table, which the one that stays still needs.
    places = {*folders(library), *(deck.place for deck in library.decks.values())}
    rename_tables(library, names, keep={table_name(place) for place in places})
    folded = folded_folders(library.home)
    if old.deck is None and (inside := {place for place in folded if f"{place}/".startswith(f"{old.place}/")}):
        renamed = {new.place + place.removeprefix(old.place) for place in inside}
        save_folded_folders(library.home, folded - inside | renamed)


def _found_at(library: Library, path: Path) -> DeckOrFolder:
    location = library.home.location(path)
    deck = next((deck for deck in library.decks.values() if deck.location == location), None)
    return DeckOrFolder(place=deck.place, deck=deck.id) if deck else DeckOrFolder(place=location.removeprefix("home:"))


def _path_in_home(library: Library, chosen: DeckOrFolder) -> Path:
    """Return the file or folder, or raise QuizzerError if it is not quizzer's to move."""
    for deck in decks_in(library, chosen):
        if deck.is_bundled:
            raise QuizzerError(f"'{deck.title}' comes with quizzer, and stays where it is.")
        if not deck.is_in_home:
            raise QuizzerError(
                f"'{deck.title}' is at {library.path_of(deck.id)}, outside the home. "
                f"Move it into {library.home.decks} first; its progress follows."
            )
    return library.home.decks / chosen.place if chosen.deck is None else library.path_of(chosen.deck)


def _known_folder(library: Library, name: str) -> str:
    """Return the place of the folder that has this name, in any letter case or as it is shown."""
    shown = {"": ""}
    for place in folders(library):  # each comes after its parent
        shown[place] = f"{shown[place.rpartition('/')[0]]}/{folder_title(place)}"
    if name in shown:
        return name
    return next((place for place in shown if table_name(name) in (table_name(place), table_name(shown[place]))), "")


def _folder_path(library: Library, place: str) -> Path:
    """Return where a folder is or would be, spelling those of its parts that exist as they are spelt."""
    found = ""
    for part in place.replace("\\", "/").split("/"):
        if part.strip() not in ("", "."):
            typed = f"{found}/{part.strip()}".lstrip("/")
            found = _known_folder(library, typed) or f"{found}/{_checked_folder_name(part)}".lstrip("/")
    return library.home.decks / found


def _is_taken(path: Path) -> bool:
    """Say whether a file or folder is there, or a deck that differs only in its suffix."""
    is_deck = path.suffix.lower() in DECK_SUFFIXES
    alike = [path.with_suffix(suffix) for suffix in DECK_SUFFIXES] if is_deck else []
    return any(map(os.path.lexists, [path, *alike]))


def _checked_folder_name(name: str) -> str:
    name = name.strip()
    if name in NOT_DECK_FOLDERS or name.lower().endswith(DECK_SUFFIXES):
        raise QuizzerError(f"'{name}' is kept for other files. Choose another name for the folder.")
    if _UNFIT_FOLDER_NAME.search(name):
        raise QuizzerError(f"'{name}' cannot be a folder's name. Use up to 100 letters, digits, spaces and dashes.")
    return name


def _checked_title(title: str) -> str:
    if not (title := " ".join(title.split())):
        raise QuizzerError("A deck needs a title.")
    return title
