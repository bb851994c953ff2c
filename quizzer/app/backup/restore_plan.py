"""Deciding which files a restore writes and removes, so that each deck is in the library once.

A restore changes nothing outside the home, whether a deck was studied from another path or through a link.
"""

import filecmp
import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from quizzer.app.backup.archives import ArchivedFile, Unpacked, library_files
from quizzer.app.deck_media import media_names
from quizzer.app.home import DECK_SUFFIXES, Home
from quizzer.app.output_files import unused_path
from quizzer.decks.reader import read_deck
from quizzer.kinds import kind_named
from quizzer.model.errors import QuizzerError


@dataclass(kw_only=True)
class RestorePlan:
    """The changes to files that a restore makes, and what the user is told about them."""

    writes: dict[Path, Path] = field(default_factory=dict)  # from where each file goes to where it was unpacked
    removals: list[Path] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)

    @property
    def changes_files(self) -> bool:
        """Whether any file would be written or removed."""
        return bool(self.writes or self.removals)


@dataclass(frozen=True, kw_only=True)
class _DeckContents:
    """What a deck is recognised by under another file name."""

    id: str
    cards: frozenset[tuple[str, ...]]  # the prompt and answer of each
    has_errors: bool


def plan_restore(home: Home, backup: Unpacked, sources: Sequence[str]) -> RestorePlan:
    """Return how to give back a backup's files. `sources` are the library's paths as they are now."""
    plan = _Planner(home, backup, sources).make_plan() if backup.files or backup.absent else RestorePlan()
    plan.writes |= _missing_removals(home, backup.removals)
    return plan


def _missing_removals(home: Home, removals: Sequence[Path]) -> dict[Path, Path]:
    """Return the writes that give back the removed decks which the home lacks, under numbers that are not in use."""
    writes: dict[Path, Path] = {}
    present = list(home.removed.glob("*"))
    free_folders = home.unused_removal_folders()
    for removal in removals:
        files = {file.relative_to(removal): file for file in removal.rglob("*") if file.is_file()}
        if not any(all(_is_same_file(file, folder / name) for name, file in files.items()) for folder in present):
            target = next(free_folders)
            writes |= {target / name: file for name, file in files.items()}
    return writes


class _Planner:
    def __init__(self, home: Home, backup: Unpacked, sources: Sequence[str]) -> None:
        self._home, self._backup = home, backup
        self._plan = RestorePlan()
        self._unwanted: dict[Path, str] = {}  # the files to remove, each with the reason
        self._given_back: set[Path] = set()  # the unpacked files that need no more thought
        self._contents = cache(_read_contents)
        self._copies_folder = unused_path(home.path / "restored")
        self._places = {file.place for file in backup.files}
        self._changed = [file for file in backup.files if not _is_same_file(file.unpacked, file.place)]
        changed_outside = {file.place for file in self._changed if not self._is_in_home(file.place)}
        # Any of these may be a backed-up deck that has since been renamed, moved or edited.
        self._other_decks = [
            path for path in library_files(home, sources) if path not in self._places or path in changed_outside
        ]

    def make_plan(self) -> RestorePlan:
        for path in self._backup.absent:
            if path.is_file() and path not in self._places and self._is_in_home(path):
                self._unwanted[path] = "which was not there when the backup was made"
        for file in self._changed:
            if _is_deck(file):
                self._restore_deck(file)
        for file in self._changed:
            if self._is_in_home(file.place) and not _is_deck(file):
                self._plan.writes[file.place] = file.unpacked
            elif not self._is_in_home(file.place) and file.unpacked not in self._given_back:
                self._keep_copy(file, file.place)
        for path, reason in self._unwanted.items():
            if path not in self._plan.writes:
                self._plan.removals.append(path)
                self._plan.remarks.append(f"Removed {path}, {reason}.")
        self._plan.writes = {to: at for to, at in self._plan.writes.items() if not _is_same_file(at, to)}
        return self._plan

    def _restore_deck(self, file: ArchivedFile) -> None:
        """Put a deck back in the library, unless it lives on outside the home, where it would then be doubled."""
        successors = [path for path in self._other_decks if self._is_successor(path, file)]
        outside = [path for path in successors if not self._is_in_home(path)]
        is_home_deck = self._is_in_home(file.place)
        if outside and not (is_home_deck and file.place.exists()):
            current = _with_media(file, outside[0])
            if all(_is_same_file(unpacked, path) for path, unpacked in current.items()):
                self._given_back.update(current.values())
            else:
                self._keep_copy(file, outside[0])
            return
        target = file.place if is_home_deck else self._place_in_library(file, successors)
        if target is None:
            self._keep_copy(file, file.place)
            return
        for path in successors:
            if path not in outside:
                self._unwanted.setdefault(path, f"which is {target.name} under another name")
        if is_home_deck:
            self._plan.writes[target] = file.unpacked
        else:
            self._write_with_media(file, target)
            self._plan.remarks.append(f"The cards of {file.place} were gone, and are now in {target}.")

    def _is_successor(self, path: Path, file: ArchivedFile) -> bool:
        """Return whether the deck at `path` is the backed-up deck: it has taken over its id, or most of its cards."""
        then, now = self._contents(file.unpacked), self._contents(path)
        if path == file.place:
            # A deck with errors is only out of study until it is mended.
            return now.has_errors or bool(then.cards & now.cards) or bool(then.id and then.id == now.id)
        in_place = self._contents(file.place)
        if then.id and now.id:
            return then.id == now.id != in_place.id
        moved = (then.cards - in_place.cards) & now.cards
        return bool(moved) and 2 * len(moved) >= min(len(then.cards), len(now.cards))

    def _place_in_library(self, file: ArchivedFile, successors: Sequence[Path]) -> Path | None:
        """Return a path among the home's decks for a deck from outside, where it and its media displace nothing."""
        for folder in (self._home.decks, unused_path(self._home.decks / "restored")):
            target = folder / file.name
            wanted = _with_media(file, target)
            if all(self._is_free(to, at) or (to in successors and self._is_in_home(to)) for to, at in wanted.items()):
                return target
        return None

    def _is_free(self, path: Path, unpacked: Path) -> bool:
        """Return whether an unpacked file can go to this path without taking the place of a different one."""
        if path in self._places or not self._is_in_home(path):
            return False
        occupant = self._plan.writes.get(path, path)
        return not os.path.lexists(occupant) or _is_same_file(unpacked, occupant)

    def _keep_copy(self, file: ArchivedFile, current: Path) -> None:
        """Give back a file outside the library, since the place of the `current` one is not a restore's to change."""
        target = self._copies_folder / file.name
        if self._plan.writes.get(target, file.unpacked) != file.unpacked:
            target = self._copies_folder / "elsewhere" / file.name
        self._write_with_media(file, target)
        self._plan.remarks.append(f"{current} is outside the home, so it was left alone. The backup's is {target}.")

    def _write_with_media(self, file: ArchivedFile, target: Path) -> None:
        if not self._is_in_home(target):
            raise QuizzerError(f"{target} leads out of the home. Nothing was changed.")
        writes = _with_media(file, target)
        self._plan.writes.update(writes)
        self._given_back.update(writes.values())

    def _is_in_home(self, path: Path) -> bool:
        """Return whether this is one of the home's own files, and no link takes it out of the home."""
        home = self._home
        is_own = path == home.config or path.is_relative_to(home.decks) or path.is_relative_to(self._copies_folder)
        return is_own and Path(os.path.realpath(path)).is_relative_to(os.path.realpath(home.path))


def _is_deck(file: ArchivedFile) -> bool:
    return file.place.suffix.lower() in DECK_SUFFIXES


def _with_media(file: ArchivedFile, target: Path) -> dict[Path, Path]:
    """Return where a file and any media that it shows would go, each with where it was unpacked."""
    names = media_names(file.unpacked) if _is_deck(file) else []
    return {target: file.unpacked} | {target.parent / name: file.unpacked.parent / name for name in names}


def _is_same_file(unpacked: Path, path: Path) -> bool:
    return os.path.isfile(path) and filecmp.cmp(unpacked, path, shallow=False)


def _read_contents(path: Path) -> _DeckContents:
    """Read a deck's id and cards. A file that is missing has neither, and no errors."""
    if not os.path.isfile(path):
        return _DeckContents(id="", cards=frozenset(), has_errors=False)
    deck = read_deck(path)
    return _DeckContents(
        id=deck.header.get("id", "").strip(),
        cards=frozenset(tuple(kind_named(card.kind).faces(card.fields)) for card in deck.cards),
        has_errors=deck.has_errors,
    )
