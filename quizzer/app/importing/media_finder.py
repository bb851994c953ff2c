"""Finding the images and sounds that imported cards name, and a place for each beside their deck."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from hashlib import blake2b
from pathlib import Path

from quizzer.app.media import media_path
from quizzer.formats.base import pieces_of
from quizzer.formats.markup.html import Media, MediaReader, media_name
from quizzer.model.errors import QuizzerError
from quizzer.model.media import IMAGES, SOUNDS


class HeldMedia:
    """The files that decks' folders have, and those that an import is about to add, which are in `coming`."""

    def __init__(self, coming: dict[Path, MediaReader]) -> None:
        self._coming = coming
        self._listings: dict[Path, dict[str, set[Path]]] = {}

    def add(self, path: Path, read: MediaReader) -> None:
        """Have the import copy a file to this path."""
        self._coming[path] = read
        self._listing(path.parent)[path.name.casefold()].add(path)

    def namesakes(self, folders: Sequence[Path], name: str) -> dict[Path, MediaReader]:
        """Return the files in these folders that have this name, in any letter case."""
        paths = (path for folder in folders for path in self._listing(folder).get(name.casefold(), ()))
        return {path: self._coming.get(path, partial(pieces_of, path)) for path in paths}

    def _listing(self, folder: Path) -> dict[str, set[Path]]:
        if folder not in self._listings:
            self._listings[folder] = defaultdict(set)
            for path in filter(Path.is_file, folder.glob("*")):
                self._listings[folder][path.name.casefold()].add(path)
        return self._listings[folder]


class MediaFinder:
    """Gives each file that a card names a place in media/, never that of another file."""

    def __init__(self, supplied: Media, beside: Path | None, folders: Sequence[Path], held: HeldMedia) -> None:
        """Look in `supplied` and then `beside` the file. `folders` are those of the decks that it goes into."""
        self._supplied, self._beside, self._held = supplied, beside, held
        self._folders = [folder / "media" for folder in folders]
        self._places: dict[str, str | None] = {}
        self._taken: set[str] = set()
        self.found: Media = {}  # by the path from the deck's folder

    @property
    def missing(self) -> list[str]:
        """The names of the files that were asked for and not found."""
        return [name.removeprefix("media/") for name, place in self._places.items() if not place]

    def place(self, name: str) -> str | None:
        """Return the path from the deck's folder at which a file will be, or None if it is not found."""
        if name not in self._places:
            self._places[name] = self._place(name)
        return self._places[name]

    def _place(self, name: str) -> str | None:
        base = media_name(name)
        stem, suffix = Path(base).stem, Path(base).suffix
        if suffix.lower() not in IMAGES | SOUNDS:
            return None
        read = self._supplied.get(name.removeprefix("media/")) or self._from_disk(name, base)
        # Names that differ only in letter case are one file on macOS and Windows, to which any folder may be copied.
        namesakes = self._held.namesakes(self._folders, base)
        exact = [other for path, other in namesakes.items() if path.name == base]
        if read is None:
            return f"media/{base}" if exact else None
        others = exact or namesakes.values()
        if base.casefold() in self._taken or any(_digest(other) != _digest(read) for other in others):
            base = f"{stem}-{_digest(read, size=4)}{suffix}"
        self._taken.add(base.casefold())
        self.found[f"media/{base}"] = read
        return f"media/{base}"

    def _from_disk(self, name: str, base: str) -> MediaReader | None:
        if not self._beside:
            return None
        for candidate in (name, base, f"collection.media/{base}"):
            with suppress(QuizzerError):
                return partial(pieces_of, media_path(self._beside / "deck", candidate))
        return None


def _digest(read: MediaReader, size: int = 32) -> str:
    digest = blake2b(digest_size=size)
    for piece in read():
        digest.update(piece)
    return digest.hexdigest()
