"""Finding deck files by the names that users give, without changing the store."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from functools import cache, cached_property
from itertools import chain
from pathlib import Path

from quizzer.app.deck_names import LibraryDeck, location_of, named_decks
from quizzer.app.home import DECK_SUFFIXES, Home, bundled_decks, deck_files, typed_path
from quizzer.decks.foreign import is_other_programs_file
from quizzer.decks.reader import Deck, declared_id, read_deck
from quizzer.model.errors import QuizzerError
from quizzer.store.fast import local_state
from quizzer.store.fast.database import Database
from quizzer.store.fast.decks import StoredDeck, stored_decks
from quizzer.text.typed import folded


class Finder:
    """Finds deck files. It remembers them, or checking a folder would read every deck once for each of the others."""

    def __init__(self, home: Home) -> None:
        self.home = home
        self._ids_of = cache(_ids_of)
        self._decks_in = cache(_decks_in)
        self._read_deck = cache(read_deck)

    def files(self, names: Sequence[str]) -> list[Path]:
        """Return the files of the named decks and folders, each once. No names means the whole library."""
        places = [self._place(name) for name in names] or [self.home.locate(deck.location) for deck in self._decks]
        return list({path.resolve(): path for place in places for path in _files_at(place)}.values())

    def file(self, name: str) -> Path:
        """Return the file of the one deck that a name stands for."""
        files = self.files([name])
        if len(files) != 1:
            raise QuizzerError(f"'{name}' holds {len(files)} decks. Name one of them.")
        return files[0]

    def is_bundled(self, file: Path) -> bool:
        """Return whether a file is one of the decks that come with quizzer."""
        return self.home.location(file).startswith("bundled:")

    def ids_near(self, file: Path, others: Iterable[Path] = ()) -> Iterator[str]:
        """Yield the ids of the decks that a file may require, the nearest first."""
        return (name for name, _ in self._named_near(file, others))

    def deck_near(self, file: Path, others: Iterable[Path], name: str) -> Deck | None:
        """Read the deck that a file means by the first half of 'deck/name', which is given in lower case."""
        paths = (path for own, path in self._named_near(file, others) if folded(own) == name)
        return next(map(self._read_deck, paths), None)

    def _named_near(self, file: Path, others: Iterable[Path]) -> Iterator[tuple[str, Path]]:
        for path in chain(self._decks_in(file.parent), others):
            yield from ((name, path) for name in self._ids_of(path))
        yield from bundled_decks().items()
        yield from ((deck.name, self.home.locate(deck.location)) for deck in self._decks)

    def _place(self, name: str) -> Path:
        path = typed_path(name)
        if os.path.isfile(path):
            return path
        found = self.home.locate(location_of(name, self.home, self._decks))
        return path if found.resolve() == path.resolve() else found

    @cached_property
    def _decks(self) -> list[LibraryDeck]:
        """The library's decks, under the names that they would have once indexed."""
        sources = ["home:"]
        in_study: set[str | None] = set()
        if self.home.store.exists():
            with closing(Database(self.home.store, upgrade=False)) as db:
                sources += local_state.sources(db)
                if db.format:
                    in_study = {deck.location for deck in stored_decks(db) if not deck.failed}
        paths = {self.home.location(path): path for source in sources for path in _files_at(self.home.locate(source))}
        ids = {location: declared_id(path) for location, path in paths.items()}
        # Of several files with one id, the name goes to the one in study, or else to the one with the shortest path.
        owners: dict[str, str] = {}
        for location in sorted(paths, key=lambda location: (location in in_study, -len(location))):
            owners[ids[location]] = location
        stored = []
        for number, (location, path) in enumerate(paths.items()):
            name = ids[location]
            owns_name = bool(name) and owners[name] == location
            stored.append(StoredDeck(id=number, location=location, own_name=name or path.stem, declared=owns_name))
        return list(named_decks(stored).values())


def _ids_of(deck: Path) -> tuple[str, str]:
    """Return a deck's id, alone and after the name of its folder."""
    name = declared_id(deck) or deck.stem
    return name, f"{deck.resolve().parent.name}/{name}"


def _decks_in(folder: Path) -> list[Path]:
    return [path for path in folder.iterdir() if path.suffix.lower() in DECK_SUFFIXES and path.is_file()]


def _files_at(place: Path) -> list[Path]:
    if place.is_file():
        return [place]
    return [place / name for name, _ in deck_files(place) if not is_other_programs_file(place / name)]
