"""What users call each deck of the library."""

import os
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from quizzer.app.home import DECK_SUFFIXES, Home, bundled_decks, deck_files, typed_path
from quizzer.model.errors import Diagnostic, QuizzerError, did_you_mean
from quizzer.store.fast.decks import StoredDeck


class LibraryDeck(NamedTuple):
    """A deck in the library, as commands and screens see it."""

    id: int
    name: str  # what users type to choose it
    title: str
    location: str
    place: str  # its folders in the deck tree and its own name there, such as "spanish/verbs"
    problems: Sequence[Diagnostic]
    failed: bool

    @property
    def is_bundled(self) -> bool:
        """Whether it comes with quizzer, and so is replaced by an upgrade."""
        return self.location.startswith("bundled:")

    @property
    def is_in_home(self) -> bool:
        """Whether its file is among the home's own decks."""
        return self.location.startswith("home:")


def named_decks(stored: list[StoredDeck], sources: Collection[str] = ()) -> dict[int, LibraryDeck]:
    """Return the decks by id, in order of name. `sources` are the library's files and folders outside the home."""
    alike = defaultdict(list)
    for deck in stored:
        alike[deck.own_name].append(deck)
    decks = []
    for own_name, group in alike.items():
        for deck, longer_name in zip(group, _told_apart(group), strict=True):
            name = own_name if deck.declared and not deck.failed else longer_name
            decks.append(
                LibraryDeck(
                    id=deck.id,
                    name=name,
                    title=deck.title or name,
                    location=str(deck.location),
                    place=place_of(str(deck.location), sources) or name,
                    problems=deck.problem_list(),
                    failed=bool(deck.failed),
                )
            )
    return {deck.id: deck for deck in sorted(decks, key=lambda deck: deck.name.casefold())}


def place_of(location: str, sources: Collection[str]) -> str:
    """Return the place of a deck file or a folder in the deck tree, or nothing for a file that is studied alone."""
    if location.lower().endswith(DECK_SUFFIXES):
        location = location.rpartition(".")[0]
    if location.startswith(("home:", "bundled:")):
        return location.partition(":")[2]
    folders = [source for source in sources if f"{location}/".startswith(f"{source}/")]
    return location.removeprefix(min(folders).rpartition("/")[0]).lstrip("/") if folders else ""


def deck_called(name: str, decks: Collection[LibraryDeck]) -> LibraryDeck | None:
    """Return the one deck that has this id or, failing that, this title. Letter case matters only between ids."""
    wanted = name.casefold().split()
    by_exact_id = [deck for deck in decks if deck.name == name]
    by_id = [deck for deck in decks if deck.name.casefold().split() == wanted]
    by_title = [deck for deck in decks if deck.title.casefold().split() == wanted]
    found = by_exact_id or by_id or by_title
    return found[0] if len(found) == 1 else None


def location_of(name: str, home: Home, decks: Collection[LibraryDeck]) -> str:
    """Return the location of the file, the deck or the folder that goes by this name."""
    path = typed_path(name)
    if os.path.isfile(path):
        return home.location(path)
    by_name = {name: home.location(path) for name, path in bundled_decks().items()}
    by_name |= {deck.name: deck.location for deck in decks}
    alike = [known for known in by_name if known == name] or [k for k in by_name if k.casefold() == name.casefold()]
    rivals = [deck.name for deck in decks if deck.name.endswith(f"/{name}")]
    if len(rivals) > 1 and all(deck.name != name for deck in decks):
        raise QuizzerError(f"Several decks are called '{name}': {', '.join(rivals)}. Name one of them.")
    if len(alike) == 1:
        return by_name[alike[0]]
    for folder in (path, home.decks / name):
        if name and os.path.isdir(folder):
            if not any(deck_files(folder)):
                raise QuizzerError(f"There is no .yaml or .yml file in {folder}.")
            return home.location(folder)
    if inside := next((deck for deck in decks if deck.place.startswith(f"{name.rstrip('/')}/")), None):
        depth = inside.place.count("/") - name.rstrip("/").count("/")
        if folder_location := "/".join(inside.location.split("/")[:-depth]):  # a studied folder outside the home
            return folder_location
    if titled := deck_called(name, decks):
        return titled.location
    folders = _folders_called(name, decks)
    if len(folders) > 1:
        raise QuizzerError(f"Several folders are called '{name}': {', '.join(folders)}. Name one of them.")
    if folders:
        return home.location(home.decks / folders[0])
    hint = did_you_mean(name, by_name) or "'quizzer decks' lists them."
    raise QuizzerError(f"There is no deck, file or folder called '{name}'. {hint}")


def _folders_called(name: str, decks: Collection[LibraryDeck]) -> list[str]:
    """Return the folders of the home, at any depth, whose path ends with this name in any letter case."""
    places = (PurePosixPath(deck.place) for deck in decks if deck.is_in_home)
    folders = {str(folder) for place in places for folder in place.parents[:-1]}
    return sorted(folder for folder in folders if f"/{folder}".casefold().endswith(f"/{name.rstrip('/')}".casefold()))


def _told_apart(group: list[StoredDeck]) -> list[str]:
    """Return a name for each of several decks of one name, with as many of its folders as tell them apart."""
    if len(group) == 1:
        return [group[0].own_name]
    paths = [str(deck.location).replace(":", "/", 1).split("/") for deck in group]
    for depth in range(2, max(map(len, paths)) + 1):
        names = ["/".join([*path[-depth:-1], deck.own_name]) for path, deck in zip(paths, group, strict=True)]
        if max(Counter(names).values()) == 1:
            return names
    return ["/".join(path[1:]) for path in paths]
