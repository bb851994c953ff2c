"""The decks that a user studies, kept in step with their files."""

import os
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from copy import copy
from datetime import datetime, tzinfo
from pathlib import Path
from typing import TYPE_CHECKING, Self

from quizzer.app.config import read_settings
from quizzer.app.deck_names import LibraryDeck, location_of, named_decks
from quizzer.app.deck_stamps import PENDING, deck_stamps, is_under
from quizzer.app.gc_control import gc_paused
from quizzer.app.home import Home
from quizzer.app.opening import open_store
from quizzer.model.errors import Diagnostic, QuizzerError, did_you_mean
from quizzer.model.progress import Action, LogEntry, new_entry
from quizzer.model.scope import Scope
from quizzer.model.settings import Settings
from quizzer.scheduling.days import StudyCalendar
from quizzer.store.fast import local_state
from quizzer.store.fast.decks import NOT_A_DECK, card_counts, save_deck, stored_decks
from quizzer.store.fast.errors import BusyStoreError
from quizzer.store.fast.items import tags_in
from quizzer.text.typed import folded

if TYPE_CHECKING:
    from quizzer.decks.reader import Deck


class Library:
    """An open home: its settings, its store and the decks that are studied. Close it, or use it in `with`."""

    def __init__(self, home: Home | None = None, clock: Callable[[], float] = time.time, zone: tzinfo | None = None):
        """Open the store. The deck files are not looked at until `refresh`, `select` or `view`."""
        self.home = home or Home.default()
        self.clock = clock
        self._zone = zone
        self.decks: dict[int, LibraryDeck] = {}
        self._by_location: dict[str, LibraryDeck] = {}
        self._not_decks: dict[int, LibraryDeck] = {}  # other programs' YAML, which is skipped unless it is named
        self._open()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Close the store. The library cannot be used afterwards."""
        self.db.close()

    def reopen(self) -> None:
        """Open the settings and the store again, after a restore has replaced them."""
        self.close()
        self._open()

    def for_thread(self) -> "Library":
        """Open the same decks again for the calling thread, since a connection belongs to the one that opened it."""
        own = copy(self)
        own.decks = dict(self.decks)
        own.db = open_store(self.home, self.clock)
        return own

    def reload_settings(self) -> None:
        """Read the settings file, which may have changed since the library was opened."""
        self.use_settings(read_settings(self.home.config))

    def use_settings(self, settings: Settings) -> None:
        """Put settings in force."""
        self.settings = settings
        self.calendar = StudyCalendar(settings.day_starts_at, self._zone)

    @property
    def sources(self) -> list[str]:
        """The locations of the files and folders that are studied, besides the home's own decks."""
        return local_state.sources(self.db)

    @property
    def usable_decks(self) -> list[LibraryDeck]:
        """The decks that could be read, when their files were last looked at."""
        return [deck for deck in self.decks.values() if not deck.failed]

    @property
    def whole_scope(self) -> Scope:
        """The scope of all the usable decks."""
        return Scope([deck.id for deck in self.usable_decks])

    def has_every_deck(self, scope: Scope) -> bool:
        """Return whether a scope has all the usable decks, whatever its tags."""
        return set(self.whole_scope.decks) <= set(scope.decks)

    @property
    def today(self) -> int:
        """The study day, as a date's ordinal."""
        return self.calendar.day(self.clock())

    @property
    def now(self) -> datetime:
        """The time, in the learner's zone."""
        return self.calendar.moment(self.clock())

    @property
    def sync_folder(self) -> Path | None:
        """The folder that this computer syncs through, if one is set."""
        folder = local_state.sync_folder(self.db)
        return Path(folder) if folder else None

    @sync_folder.setter
    def sync_folder(self, folder: Path | None) -> None:
        local_state.update_state(self.db, sync_folder=str(folder) if folder else None)

    def entry(self, key: int, action: Action) -> LogEntry:
        """Return a new log entry, dated now."""
        now = self.clock()
        return new_entry(key, action, now, self.calendar.day(now))

    def path_of(self, deck: int) -> Path:
        """Return the path of a deck's file."""
        return self.home.locate(self.decks[deck].location)

    def missing_paths(self) -> list[Path]:
        """Return the studied files and folders that are not there now, perhaps only until a disk is plugged in."""
        return [path for path in map(self.home.locate, self.sources) if not path.exists()]

    def refresh(self, *, may_be_stale: bool = False) -> None:
        """Read the decks whose files changed. If `may_be_stale`, skip that while another process writes."""
        indexed = {deck.location: deck.stamp for deck in stored_decks(self.db) if deck.stamp}
        if local_state.staged_files(self.db) or deck_stamps(self.home, self.sources) != indexed:
            try:
                with self.db.writing(may_be_stale=may_be_stale and bool(indexed)), gc_paused():
                    self._index()
            except BusyStoreError:
                if not may_be_stale:
                    raise
        self._list_decks()

    def index_pending(self, decks: Mapping[str, "Deck"], edited: Mapping[str, Mapping[int, int]] = {}) -> None:
        """Index decks, by location, whose files are about to arrive. Do so in a transaction, then `confirm_pending`.

        `edited` is as for `Indexer.update`.
        """
        from quizzer.app.indexing.indexer import Indexer

        stamps = deck_stamps(self.home, self.sources) | dict.fromkeys(decks, PENDING)
        Indexer(self.db, self.entry, self.home.locate).update(stamps, decks, edited)
        self._list_decks()

    def confirm_pending(self) -> None:
        """Mark the pending decks as read, now that their files have arrived, to spare them a second reading."""
        with self.db.writing():
            stamps = deck_stamps(self.home, self.sources)
            for deck in stored_decks(self.db):
                if deck.stamp == PENDING and deck.location in stamps:
                    save_deck(self.db, deck._replace(stamp=stamps[deck.location]))
        self.refresh()

    def select(self, names: Sequence[str] = (), tags: Sequence[str] = ()) -> Scope:
        """Add the named decks, files and folders to the library, and return their scope. No names means every deck."""
        locations = self._locations(names)
        if added := self._outside(locations):
            self._add(added)
        return self._scope(locations, tags)

    @contextmanager
    def view(
        self, names: Sequence[str] = (), tags: Sequence[str] = (), *, fresh: bool = False
    ) -> Iterator[tuple["Library", Scope]]:
        """Yield a library to read the named decks from, and their scope, without adding any deck to this library.

        Decks from outside are read into a copy of the store, so that a slow reader of the output locks nobody out.
        Anything that must last is therefore written to this library, and not to the one yielded.
        Unless `fresh`, it does not wait behind a long import to read the latest edits.
        """
        locations = self._locations(names, may_be_stale=not fresh)
        if not (added := self._outside(locations)):
            yield self, self._scope(locations, tags)
            return
        with self.db.copy() as private:
            visitor = copy(self)
            visitor.db = private
            visitor._add(added)
            yield visitor, visitor._scope(locations, tags)

    def forget(self, names: Sequence[str]) -> list[LibraryDeck]:
        """Take decks out of the library, and return them. Their files and their progress stay."""
        leaving = self._decks_at(self._locations(names))
        for deck in leaving:
            if deck.is_in_home:
                raise QuizzerError(f"'{deck.name}' is in {self.home.decks}. Move its file out; its progress is kept.")
        with self.db.writing():
            self.stop_reading({deck.location for deck in leaving})
            self.refresh()
        return leaving

    def stop_reading(self, gone: set[str]) -> None:
        """Take the decks at these locations out of the sources. They leave when the index is next updated."""
        sources = []
        for source in self.sources:
            inside = [deck.location for deck in self._decks_under(source)]
            if gone.isdisjoint(inside):
                sources.append(source)
            else:  # a folder gives way to those of its decks that stay
                sources += [location for location in inside if location not in gone]
        local_state.save_sources(self.db, sources)

    def problems(self, scope: Scope | None = None) -> list[Diagnostic]:
        """Return the decks' errors, then their warnings. A deck that failed is reported with every scope."""
        chosen = set(self.decks if scope is None else scope.decks)
        found = (
            problem for deck in self.decks.values() if deck.failed or deck.id in chosen for problem in deck.problems
        )
        return sorted(found, key=lambda problem: problem.severity)

    def _open(self) -> None:
        self.reload_settings()
        self.db = open_store(self.home, self.clock)

    def _index(self) -> None:
        from quizzer.app.indexing.indexer import Indexer

        if local_state.staged_files(self.db):  # an import has committed, but its files are not yet in place
            from quizzer.app.staging import deliver

            deliver(self.db, self.home)
        stamps = deck_stamps(self.home, self.sources)
        indexer = Indexer(self.db, self.entry, self.home.locate)
        is_view = self.db.path != self.home.store
        if is_view or not self.settings.decks:
            indexer.update(stamps)
            return
        from quizzer.app.renamed_decks import keeping_options

        self._list_decks()
        with keeping_options(self, [deck for deck in self.usable_decks if deck.location not in stamps]):
            indexer.update(stamps)
            self._list_decks()

    def _list_decks(self) -> None:
        present = [deck for deck in stored_decks(self.db) if deck.stamp]
        self._not_decks = named_decks([deck for deck in present if deck.failed_as(NOT_A_DECK)])
        self.decks = named_decks([deck for deck in present if deck.id not in self._not_decks], self.sources)
        self._by_location = {deck.location: deck for deck in self.decks.values()}

    def _locations(self, names: Sequence[str], *, may_be_stale: bool = False) -> list[str]:
        """Return the location of each named deck, file or folder, with the index brought up to date."""
        files = [self.home.location(Path(name)) for name in names if os.path.isfile(name)]
        if names and len(files) == len(names) and self._outside(files):
            self._list_decks()  # they are read with the rest, so that a deck that was moved is seen as one edit
            return files
        self.refresh(may_be_stale=may_be_stale)
        with suppress(QuizzerError):
            locations = [location_of(name, self.home, self.decks.values()) for name in names]
            if not may_be_stale or all(self._decks_under(at) or self._outside([at]) for at in locations):
                return locations
        self.refresh()
        return [location_of(name, self.home, self.decks.values()) for name in names]

    def _outside(self, locations: Sequence[str]) -> list[str]:
        """Return those of the locations that are not in the library."""
        sources = {"home:", *self.sources}
        return [at for at in locations if at not in sources and not any(is_under(at, source) for source in sources)]

    def _add(self, sources: Sequence[str]) -> None:
        """Read the files and folders, and keep in the library those from which a deck loads."""
        with self.db.writing():
            before = self.sources
            local_state.save_sources(self.db, [*before, *sources])
            self.refresh()
            counts = card_counts(self.db)
            loaded = [at for at in sources if any(_loads(deck, counts[deck.id]) for deck in self._decks_under(at))]
            local_state.save_sources(self.db, [*before, *loaded])

    def _decks_at(self, locations: Sequence[str]) -> list[LibraryDeck]:
        return list({deck.id: deck for location in locations for deck in self._decks_under(location)}.values())

    def _decks_under(self, location: str) -> list[LibraryDeck]:
        if location in self._by_location:
            return [self._by_location[location]]
        return [deck for deck in self.decks.values() if is_under(deck.location, location)]

    def _scope(self, locations: Sequence[str], tags: Sequence[str]) -> Scope:
        """Return the scope of the decks at the locations, or raise QuizzerError if they or the tags cannot be used."""
        for location in locations:
            if not self._decks_under(location):  # the user meant these for decks, and is told what is wrong with them
                self.decks |= {n: deck for n, deck in self._not_decks.items() if is_under(deck.location, location)}
        if unread := next((at for at in locations if not self._decks_under(at)), None):
            raise QuizzerError(
                f"{self.home.locate(unread)} is passed over: in a folder of decks, only names that end in .yaml or "
                ".yml are read, and nothing hidden. Rename it."
            )
        decks = self._decks_at(locations) if locations else list(self.decks.values())
        if locations and all(deck.failed for deck in decks):
            raise QuizzerError("\n".join(str(problem) for deck in decks for problem in deck.problems[:10]))
        scope = Scope([deck.id for deck in decks if not deck.failed])
        known = tags_in(self.db, scope) if tags else set()
        for tag in tags:
            if folded(tag) not in known:
                raise QuizzerError(f"No card here has the tag '{tag}'. {did_you_mean(folded(tag), known)}".strip())
        return scope._replace(tags=tags)


def _loads(deck: LibraryDeck, cards: int) -> bool:
    """Say whether a deck has cards to study, or is only empty."""
    return not deck.failed and (cards > 0 or all(problem.severity != "error" for problem in deck.problems))
