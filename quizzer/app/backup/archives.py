"""A zip archive of a home: the store, the settings, and the decks, removed ones too, with their images and sounds."""

import json
import os
import shutil
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from quizzer.app.backup.backups import Reason, next_path, snapshot
from quizzer.app.deck_media import media_names
from quizzer.app.files import replacing, stays_inside
from quizzer.app.home import Home, deck_files, files_under, typed_path
from quizzer.app.opening import open_store
from quizzer.app.output_files import check_output, unused_path
from quizzer.model.errors import QuizzerError
from quizzer.store.fast import local_state
from quizzer.store.fast.database import Database

MAX_MEMBERS = 1_000_000
MAX_BYTES = 50 * 2**30  # unpacked

MANIFEST = "quizzer-backup.json"
_STORE, _CONFIG = "progress.db", "config.toml"
_REMOVED = "removed/"
_FORMAT = 1


@dataclass(frozen=True, kw_only=True)
class ArchivedFile:
    """A file from an archive, other than the store."""

    name: str  # relative to the decks folder, or for a file from elsewhere starting with the name of its folder
    place: Path  # where it was when it was backed up, allowing for a move of the home
    unpacked: Path


@dataclass(frozen=True, kw_only=True)
class Unpacked:
    """The contents of a backup, in a temporary folder."""

    store: Path  # which does not exist if the backup has none
    files: Sequence[ArchivedFile] = ()
    absent: Sequence[Path] = ()  # files that a restore added, and that taking it back removes
    removals: Sequence[Path] = ()  # the unpacked folder of each deck or folder that had been removed


def archive_home(home: Home, target: Path | None, clock: Callable[[], float], *, force: bool = False) -> Path:
    """Write an archive to a file, into a folder, or among the home's backups, and return its path."""
    now = datetime.fromtimestamp(clock())
    with closing(open_store(home, clock)) as db:
        path = typed_path(target) if target else next_path(home, Reason.MANUAL, now, ".zip")
        if path.is_dir():
            path = unused_path(path / f"quizzer-{now:%Y-%m-%d-%H%M%S}.zip")
        if path.exists() and not path.is_file():
            raise QuizzerError(f"A backup cannot be written to {path}. Give another file's name.")
        check_output(path, home, force=force)
        write_archive(path, home, db)
    return path


def write_archive(path: Path, home: Home, db: Database | None, *, absent: Sequence[Path] = ()) -> None:
    """Write an archive. Without `db`, it holds the settings and the home's own decks alone.

    `absent` lists files that are about to be added to the home, which restoring this archive will remove again.
    """
    elsewhere = _elsewhere(home, local_state.sources(db) if db else [])
    files = {_CONFIG: home.config, **_home_files(home), **_removed_files(home), **elsewhere}
    files = {name: file for name, file in files.items() if file.is_file() and file.resolve() != path.resolve()}
    manifest = {
        "format": _FORMAT,
        "elsewhere": {name: str(file) for name, file in elsewhere.items()},
        "absent": [file.relative_to(home.path).as_posix() for file in absent],
    }
    with (
        replacing(path) as draft,
        ZipFile(draft, "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive,
    ):
        archive.writestr(ZipInfo(MANIFEST), json.dumps(manifest, indent=2))  # undated: zip refuses a clock before 1980
        if db:
            with snapshot(db, draft.parent) as copy:
                archive.write(copy, _STORE)
        for name, file in files.items():
            archive.write(file, name)


def unpack(path: Path, home: Home, folder: Path) -> Unpacked:
    """Unpack an archive into a folder, with each deck's media beside it. Raise QuizzerError if it is not valid."""
    files = []
    with _opened(path, folder) as (archive, manifest):
        elsewhere = dict(manifest["elsewhere"])
        for name in dict.fromkeys(archive.namelist()):
            place = Path(os.path.abspath(elsewhere[name])) if name in elsewhere else _place_in_home(name, home, path)
            if name.endswith("/") or (place is None and name != _STORE and not name.startswith(_REMOVED)):
                continue
            unpacked = folder / _inside(name, path)
            unpacked.parent.mkdir(parents=True, exist_ok=True)
            with archive.open(name) as member, unpacked.open("wb") as file:
                shutil.copyfileobj(member, file)
            if place and name != _STORE:
                short_name = _inside(name.partition("/")[2] or name, path)
                files.append(ArchivedFile(name=short_name, place=place, unpacked=unpacked))
        absent = [_place_in_home(str(name), home, path) for name in manifest.get("absent", ())]
    return Unpacked(
        store=folder / _STORE,
        files=files,
        absent=[place for place in absent if place],
        removals=sorted(folder.glob(f"{_REMOVED}*")),
    )


def library_files(home: Home, sources: Sequence[str]) -> list[Path]:
    """Return the deck files in the home and at the library's other paths, leaving out the bundled ones."""
    paths = [home.decks, *_outside_paths(home, sources)]
    return list(dict.fromkeys(deck for path in paths for deck in _decks_at(path) if deck.is_file()))


@contextmanager
def _opened(path: Path, folder: Path) -> Iterator[tuple[ZipFile, Mapping[str, Any]]]:
    try:
        with ZipFile(path) as archive:
            if MANIFEST not in archive.NameToInfo:
                raise QuizzerError(f"{path} is not a quizzer backup. For another tool's file, use 'quizzer import'.")
            size = sum(member.file_size for member in archive.infolist())
            if len(archive.infolist()) > MAX_MEMBERS or size > MAX_BYTES:
                raise QuizzerError(f"{path} holds over {MAX_MEMBERS:,} files or {MAX_BYTES >> 30} GB.")
            if size > shutil.disk_usage(folder).free:
                raise QuizzerError(
                    f"Unpacking {path} needs {(size >> 20) + 1:,} MB, which the disk does not have free."
                )
            with archive.open(MANIFEST) as file:
                manifest = json.loads(file.read(2**26))
            if manifest["format"] > _FORMAT:
                raise QuizzerError(f"{path} was written by a newer quizzer. Upgrade quizzer to restore it.")
            yield archive, manifest
    except (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, KeyError, TypeError) as error:
        raise QuizzerError(f"{path} is cut short or damaged ({error}). Nothing was changed.") from error


def _inside(name: str, archive: Path) -> str:
    if not stays_inside(name):
        raise QuizzerError(f"{archive} names a file outside the decks folder: {name}. Nothing was changed.")
    return name


def _place_in_home(name: str, home: Home, archive: Path) -> Path | None:
    """Return where the settings or a file of the decks folder belongs, and None for any other name."""
    top, _, rest = name.partition("/")
    if top == "decks" and rest:
        return home.decks / _inside(rest, archive)
    return home.config if name == _CONFIG else None


def _home_files(home: Home) -> dict[str, Path]:
    """Return the files of the decks folder by their names in an archive. Hidden ones count if a card shows them."""
    files = [home.decks / name for name, _ in files_under(home.decks)]
    files += [deck.parent / name for deck in _decks_at(home.decks) for name in media_names(deck)]
    return {f"decks/{file.relative_to(home.decks).as_posix()}": file for file in files}


def _removed_files(home: Home) -> dict[str, Path]:
    """Return the files of the removed decks by their names in an archive."""
    return {f"{_REMOVED}{file.relative_to(home.removed).as_posix()}": file for file in home.removed.glob("*/**/*")}


def _elsewhere(home: Home, sources: list[str]) -> dict[str, Path]:
    """Return the library's decks outside the home, and their media, each under the name of the folder it is in."""
    found: dict[str, Path] = {}
    folders: dict[Path, str] = {}
    seen: set[Path] = set()
    for path in _outside_paths(home, sources):
        root = path if path.is_dir() else path.parent
        taken = any(other != root and other.name == root.name for other in folders) or not root.name
        top = folders.setdefault(root, f"{len(folders)}/{root.name or 'decks'}" if taken else root.name)
        for deck in _decks_at(path):
            if deck in seen:  # it was studied both alone and with its folder
                continue
            seen.add(deck)
            for file in (deck, *(deck.parent / name for name in media_names(deck))):
                found[f"elsewhere/{top}/{file.relative_to(root).as_posix()}"] = file
    return found


def _outside_paths(home: Home, sources: Sequence[str]) -> list[Path]:
    return [home.locate(source) for source in sources if not source.startswith(("home:", "bundled:"))]


def _decks_at(path: Path) -> list[Path]:
    return [path / name for name, _ in deck_files(path)] if path.is_dir() else [path]
