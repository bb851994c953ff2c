"""The home folder, and where decks are found."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

DECK_SUFFIXES = (".yaml", ".yml")
SYNC_SUBFOLDER = "quizzer-sync"

_PACKAGE = Path(__file__).parent.parent
BUNDLED = _PACKAGE / "bundled_decks" if (_PACKAGE / "bundled_decks").is_dir() else _PACKAGE.parent / "decks"


class Home(NamedTuple):
    path: Path

    @classmethod
    def default(cls) -> "Home":
        if chosen := os.environ.get("QUIZZER_HOME"):
            return cls(typed_path(chosen).resolve())
        from platformdirs import user_data_path

        return cls(user_data_path("quizzer", appauthor=False).resolve())

    @property
    def decks(self) -> Path:
        return self.path / "decks"

    @property
    def store(self) -> Path:
        return self.path / "progress.db"

    @property
    def config(self) -> Path:
        return self.path / "config.toml"

    @property
    def backups(self) -> Path:
        return self.path / "backups"

    def location(self, path: Path) -> str:
        """How the store names a path: by what survives a move of the home or of the program."""
        for candidate in (Path(os.path.abspath(path)), path.resolve()):
            for prefix, root in (
                ("home:", self.decks),
                ("home:", self.decks.resolve()),
                ("bundled:", BUNDLED.resolve()),
            ):
                if candidate.is_relative_to(root):
                    return prefix + "/".join(candidate.relative_to(root).parts)
        return path.resolve().as_posix()

    def locate(self, location: str) -> Path:
        prefix, _, rest = location.partition(":")
        return self.decks / rest if prefix == "home" else BUNDLED / rest if prefix == "bundled" else Path(location)


def typed_path(name: str | Path) -> Path:
    """With ~ expanded. `Path.expanduser` would raise for a name such as ~notes, where there is no such user."""
    return Path(os.path.expanduser(name))


def deck_files(folder: Path) -> Iterator[tuple[str, os.stat_result]]:
    return files_under(folder, DECK_SUFFIXES)


def files_under(folder: Path, endings: tuple[str, ...] = ("",)) -> Iterator[tuple[str, os.stat_result]]:
    """Relative to the folder, leaving out what is hidden and what sync keeps there."""
    visited = set()
    for parent, folders, files in os.walk(folder, followlinks=True):
        real = os.path.realpath(parent)
        folders[:] = (
            [] if real in visited else sorted(n for n in folders if not n.startswith(".") and n != SYNC_SUBFOLDER)
        )
        prefix = "".join(f"{part}/" for part in Path(parent).relative_to(folder).parts)
        for name in [] if real in visited else sorted(files):
            path = os.path.join(parent, name)
            if name.lower().endswith(endings) and not name.startswith(".") and os.path.isfile(path):
                yield prefix + name, os.stat(path)
        visited.add(real)


def bundled_decks() -> dict[str, Path]:
    return {Path(name).stem: BUNDLED / name for name, _ in deck_files(BUNDLED)}
