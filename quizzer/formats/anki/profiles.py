"""Anki's own folders, which are only ever read, and may be in use."""

import os
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from quizzer.formats.base import pieces_of
from quizzer.model.errors import QuizzerError

COLLECTION = "collection.anki2"
DATABASE_START = b"SQLite format 3\0"

_ATTEMPTS = 5
_PAUSE_SECONDS = 0.2


def is_profile(path: Path) -> bool:
    """Say whether a path is that of an Anki profile's folder."""
    return (path / COLLECTION).is_file()


def usual_profiles() -> list[Path]:
    """Return the profile folders in the places where Anki keeps them, with the one used last first."""
    found = {}
    for base in _usual_places():
        with suppress(OSError):
            for collection in base.glob(f"*/{COLLECTION}"):
                found[collection.parent] = collection.stat().st_mtime
    return sorted(found, key=found.__getitem__, reverse=True)


def _usual_places() -> list[Path]:
    home = Path(os.path.expanduser("~"))
    if named := os.environ.get("ANKI_BASE"):
        return [Path(named)]
    if sys.platform == "win32":
        return [Path(os.environ.get("APPDATA") or home / "AppData/Roaming", "Anki2")]
    if sys.platform == "darwin":
        return [home / "Library/Application Support/Anki2"]
    data = Path(os.environ.get("XDG_DATA_HOME") or home / ".local/share")
    return [data / "Anki2", home / ".var/app/net.ankiweb.Anki/data/Anki2"]  # the second is Flatpak's


def copy_collection(source: Path, target: Path) -> None:
    """Copy a collection as it was at one moment, with the journal that holds an open Anki's latest changes.

    Anki locks other connections out, and opening the file with SQLite would also write beside it.
    """
    for _ in range(_ATTEMPTS):
        before = _versions(source)
        with suppress(FileNotFoundError):  # the journal goes when Anki closes
            _journal(target).unlink(missing_ok=True)
            shutil.copyfile(source, target)
            if _journal(source) in before:
                shutil.copyfile(_journal(source), _journal(target))
            if _versions(source) == before:
                return
        time.sleep(_PAUSE_SECONDS)
    raise QuizzerError(f"{source} keeps changing, perhaps because Anki is syncing. Try again when it has finished.")


def _journal(collection: Path) -> Path:
    return collection.with_name(f"{collection.name}-wal")


def _versions(collection: Path) -> dict[Path, tuple[int, int]]:
    """Return the size and the time of change of a collection, and of its journal if it has one."""
    versions = {}
    for path in (collection, _journal(collection)):
        with suppress(FileNotFoundError):
            status = path.stat()
            versions[path] = (status.st_size, status.st_mtime_ns)
    return versions


def media_beside(collection: Path) -> dict[str, "partial[Iterator[bytes]]"]:
    """Return a reader for each file in the collection's media folder, by its name."""
    folder = collection.with_suffix(".media")
    if not folder.is_dir():
        return {}
    with os.scandir(folder) as entries:
        return {each.name: partial(pieces_of, Path(each)) for each in entries if each.is_file(follow_symlinks=False)}
