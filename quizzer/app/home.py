"""The home folder, and where decks are found."""

import os
import stat
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import NamedTuple

DECK_SUFFIXES = (".yaml", ".yml")
SYNC_SUBFOLDER = "quizzer-sync"
NOT_DECK_FOLDERS = ("media", SYNC_SUBFOLDER)  # the names of the folders that hold other files

_PACKAGE = Path(__file__).parent.parent
BUNDLED = _PACKAGE / "bundled_decks" if (_PACKAGE / "bundled_decks").is_dir() else _PACKAGE.parent / "decks"


class Home(NamedTuple):
    """The folder with a user's decks, settings, store and backups."""

    path: Path

    @classmethod
    def default(cls) -> "Home":
        """Return the home that QUIZZER_HOME names, or else the one in the system's folder for user data."""
        if chosen := os.environ.get("QUIZZER_HOME"):
            return cls(typed_path(chosen).resolve())
        from platformdirs import user_data_path

        return cls(user_data_path("quizzer", appauthor=False).resolve())

    @property
    def decks(self) -> Path:
        """The folder of the user's own decks."""
        return self.path / "decks"

    @property
    def store(self) -> Path:
        """The progress database."""
        return self.path / "progress.db"

    @property
    def config(self) -> Path:
        """The settings file."""
        return self.path / "config.toml"

    @property
    def backups(self) -> Path:
        """The folder of numbered backups."""
        return self.path / "backups"

    @property
    def removed(self) -> Path:
        """The folder that keeps removed decks until they are brought back."""
        return self.path / "removed"

    @property
    def folded(self) -> Path:
        """The list of the folders that are folded on the home screen."""
        return self.path / ".folded"

    @property
    def decks_lock(self) -> Path:
        """The file that a process locks while it changes a deck."""
        return self.path / ".decks.lock"

    def unused_removal_folders(self) -> Iterator[Path]:
        """Yield the numbered folders in which the next removed decks are to be kept."""
        numbers = [int(folder.name) for folder in self.removed.glob("*") if folder.name.isdecimal()]
        return (self.removed / f"{number:04}" for number in count(max(numbers, default=0) + 1))

    def location(self, path: Path) -> str:
        """Return the store's name for a path, such as `home:french.yaml`, which survives a move of the home."""
        roots = [("home:", self.decks), ("home:", self.decks.resolve()), ("bundled:", BUNDLED.resolve())]
        for candidate in (Path(os.path.abspath(path)), path.resolve()):
            for prefix, root in roots:
                if candidate.is_relative_to(root):
                    return prefix + "/".join(candidate.relative_to(root).parts)
        return path.resolve().as_posix()

    def locate(self, location: str) -> Path:
        """Return the path that a location stands for."""
        prefix, _, rest = location.partition(":")
        roots = {"home": self.decks, "bundled": BUNDLED}
        return roots[prefix] / rest if prefix in roots else Path(location)


def typed_path(name: str | Path) -> Path:
    """Return a path with ~ expanded. `Path.expanduser` would raise for ~notes, where there is no such user."""
    return Path(os.path.expanduser(name))


def deck_files(folder: Path) -> Iterator[tuple[str, os.stat_result]]:
    """Yield the name and status of each deck file under a folder, as `files_under` does."""
    return files_under(folder, DECK_SUFFIXES)


def files_under(folder: Path, endings: tuple[str, ...] = ("",)) -> Iterator[tuple[str, os.stat_result]]:
    """Yield each file's name, relative to the folder, and its status. Hidden files and sync files are left out."""
    visited = set()
    for parent, folders, files in os.walk(folder, followlinks=True):
        real = os.path.realpath(parent)
        if real in visited:  # a link leads back to it
            folders.clear()
            continue
        visited.add(real)
        folders[:] = sorted(name for name in folders if not name.startswith(".") and name != SYNC_SUBFOLDER)
        prefix = "".join(f"{part}/" for part in Path(parent).relative_to(folder).parts)
        for name in sorted(files):
            if not name.lower().endswith(endings) or name.startswith("."):
                continue
            try:
                status = os.stat(os.path.join(parent, name))
            except OSError:  # a broken link, or a file that has just gone
                continue
            if stat.S_ISREG(status.st_mode):
                yield prefix + name, status


def bundled_decks() -> dict[str, Path]:
    """Return the paths of the decks that come with quizzer, by name."""
    return {Path(name).stem: BUNDLED / name for name, _ in deck_files(BUNDLED)}
