"""The decks that a user studies, kept in step with their files."""

import gc
import os
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import tzinfo
from pathlib import Path
from typing import NamedTuple

from quizzer.app.config import read_settings
from quizzer.app.home import Home, bundled_decks, deck_files
from quizzer.model.errors import Problem, QuizzerError, did_you_mean
from quizzer.model.progress import Action, Entry
from quizzer.scheduling.days import Calendar
from quizzer.store.database import Database
from quizzer.store.decks import StoredDeck, stored_decks
from quizzer.store.items import tags_in
from quizzer.store.scope import Scope
from quizzer.text.typed import folded

_READER_VERSION = 1  # raise it when decks are read differently, so that all are read again


class LibraryDeck(NamedTuple):
    id: int
    name: str  # what users call its id
    title: str
    location: str
    problems: Sequence[Problem]
    failed: bool


class Library:
    def __init__(self, home: Home | None = None, clock: Callable[[], float] = time.time, zone: tzinfo | None = None):
        """Opens the store. The decks are looked at by `refresh`, `select` or `visiting`."""
        self.home = home or Home.default()
        self.clock = clock
        self.settings = read_settings(self.home.config)
        self.calendar = Calendar(self.settings.day_starts_at, zone)
        self.db = Database(self.home.store)
        self.decks: dict[int, LibraryDeck] = {}

    @property
    def today(self) -> int:
        return self.calendar.day(self.clock())

    def entry(self, key: int, action: Action) -> Entry:
        """A new log entry, made now."""
        now = self.clock()
        uid = int.from_bytes(os.urandom(8), signed=True)
        return Entry(round(now * 1000), uid, key, action, round(now * 1000), self.calendar.day(now))

    def path_of(self, deck: int) -> Path:
        return self.home.locate(self.decks[deck].location)

    def refresh(self) -> None:
        """Reads the decks whose files changed."""
        stored = stored_decks(self.db)
        if self._stamps() != {deck.location: deck.stamp for deck in stored if deck.stamp}:
            from quizzer.app.indexing import Indexer

            with self.db.writing(), no_collection():
                Indexer(self.db, self.entry).update(self._stamps(), self.home.locate)
            stored = stored_decks(self.db)
        self.decks = self._named([deck for deck in stored if deck.stamp])

    def select(self, names: Sequence[str] = (), tags: Sequence[str] = ()) -> Scope:
        """The named decks, files and folders, which join the library; all of it when there are none."""
        with self._sources_for(names) as locations:
            return self._scope(locations, tags)

    @contextmanager
    def visiting(self, names: Sequence[str] = (), tags: Sequence[str] = ()) -> Iterator[Scope]:
        """Like `select`, for looking only: what was not in the library is not in it afterwards."""
        with self._sources_for(names, keep=False) as locations:
            yield self._scope(locations, tags)

    def forget(self, names: Sequence[str]) -> list[LibraryDeck]:
        """Takes decks out of the library. Their files and their progress stay."""
        with self._sources_for(names, keep=False) as locations:
            leaving = self._decks_at(locations)
        for deck in leaving:
            if deck.location.startswith("home:"):
                raise QuizzerError(f"'{deck.name}' is in {self.home.decks}. Move its file out; its progress is kept.")
        gone = {deck.location for deck in leaving}
        self.refresh()
        sources = []
        for source in self._sources:
            inside = [deck.location for deck in self._decks_at([source])]
            sources += [location for location in inside if location not in gone] if gone & set(inside) else [source]
        self.db.set_note("sources", sources)
        self.refresh()
        return leaving

    def problems(self, scope: Scope | None = None) -> list[Problem]:
        """Errors first. A deck that failed is in no scope, and is reported with every one."""
        chosen = set(self.decks if scope is None else scope.decks)
        found = (
            problem for deck in self.decks.values() if deck.failed or deck.id in chosen for problem in deck.problems
        )
        return sorted(found, key=lambda problem: problem.severity)

    @property
    def _sources(self) -> list[str]:
        return list(self.db.note("sources", []))

    @contextmanager
    def _sources_for(self, names: Sequence[str], *, keep: bool = True) -> Iterator[list[str]]:
        if not names or not all(map(os.path.isfile, names)):
            self.refresh()
        locations = [self._resolve(name) for name in names]
        added = [new for new in locations if not any(_is_under(new, source) for source in ["home:", *self._sources])]
        if not added:
            if names and all(map(os.path.isfile, names)):
                self.refresh()
            yield locations
            return
        with self.db.writing(keep=keep):
            self.db.set_note("sources", list(dict.fromkeys([*self._sources, *added])))
            self.refresh()
            yield locations

    def _resolve(self, name: str) -> str:
        path = Path(name).expanduser()
        if os.path.isfile(path):
            return self.home.location(path)
        by_name = {deck.name: deck.location for deck in self.decks.values()}
        by_name = {name: self.home.location(path) for name, path in bundled_decks().items()} | by_name
        alike = [known for known in by_name if known == name] or [k for k in by_name if k.casefold() == name.casefold()]
        rivals = [deck.name for deck in self.decks.values() if deck.name.endswith(f"/{name}")]
        if len(rivals) > 1:
            raise QuizzerError(f"Several decks are called '{name}': {', '.join(rivals)}. Name one of them.")
        if len(alike) == 1:
            return by_name[alike[0]]
        for folder in (path, self.home.decks / name):
            if name and os.path.isdir(folder):
                if not any(deck_files(folder)):
                    raise QuizzerError(f"There is no .yaml or .yml file in {folder}.")
                return self.home.location(folder)
        hint = did_you_mean(name, by_name) or "'quizzer decks' lists them."
        raise QuizzerError(f"There is no deck, file or folder called '{name}'. {hint}")

    def _decks_at(self, locations: Sequence[str]) -> list[LibraryDeck]:
        found = (deck for location in locations for deck in self.decks.values() if _is_under(deck.location, location))
        return list({deck.id: deck for deck in found}.values())

    def _scope(self, locations: Sequence[str], tags: Sequence[str]) -> Scope:
        decks = self._decks_at(locations) if locations else list(self.decks.values())
        if locations and all(deck.failed for deck in decks):
            raise QuizzerError("\n".join(str(problem) for deck in decks for problem in deck.problems[:10]))
        scope = Scope([deck.id for deck in decks if not deck.failed])
        known = tags_in(self.db, scope) if tags else set()
        for tag in tags:
            if folded(tag) not in known:
                raise QuizzerError(f"No card here has the tag '{tag}'. {did_you_mean(folded(tag), known)}".strip())
        return scope._replace(tags=tags)

    def _stamps(self) -> dict[str, str]:
        found = {}
        for source in ["home:", *self._sources]:
            path = self.home.locate(source)
            if os.path.isfile(path):
                found[source] = os.stat(path)
            else:
                found.update((_inside(source) + name, status) for name, status in deck_files(path))
        return {at: f"{_READER_VERSION} {s.st_mtime_ns} {s.st_ctime_ns} {s.st_size}" for at, s in found.items()}

    def _named(self, stored: list[StoredDeck]) -> dict[int, LibraryDeck]:
        alike = defaultdict(list)
        for deck in stored:
            alike[deck.own_name].append(deck)
        decks = []
        for own_name, group in alike.items():
            claimants = [str(self.home.locate(str(deck.location))) for deck in group if deck.declared]
            for deck, name in zip(group, _told_apart(group), strict=True):
                problems, failed = deck.problem_list(), bool(deck.failed)
                if deck.declared and len(claimants) > 1:
                    file, message = (
                        str(self.home.locate(str(deck.location))),
                        f"{' and '.join(claimants)} both have the id",
                    )
                    problems, failed = (
                        [Problem(file, 1, 1, f"{message} '{own_name}'", "Change or remove one 'id:'.")],
                        True,
                    )
                name = own_name if deck.declared and not failed else name
                decks.append(LibraryDeck(deck.id, name, deck.title or name, str(deck.location), problems, failed))
        return {deck.id: deck for deck in sorted(decks, key=lambda deck: deck.name.casefold())}


@contextmanager
def no_collection() -> Iterator[None]:
    """For work that makes millions of objects and no cycles, where the collector would take a third of the time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _inside(source: str) -> str:
    return source if source.endswith((":", "/")) else source + "/"


def _is_under(location: str, source: str) -> bool:
    return location == source or location.startswith(_inside(source))


def _told_apart(group: list[StoredDeck]) -> list[str]:
    """Decks of one name, each with as many of its folders as it takes."""
    if len(group) == 1:
        return [group[0].own_name]
    paths = [str(deck.location).replace(":", "/", 1).split("/") for deck in group]
    for depth in range(2, max(map(len, paths)) + 1):
        names = ["/".join([*path[-depth:-1], deck.own_name]) for path, deck in zip(paths, group, strict=True)]
        if max(Counter(names).values()) == 1:
            return names
    return ["/".join(path[1:]) for path in paths]
