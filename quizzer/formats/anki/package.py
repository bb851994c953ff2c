"""The archive: its database and its media, unpacked within limits."""

import io
import json
import shutil
import sqlite3
import struct
import sys
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from quizzer.formats.anki.profiles import DATABASE_START, copy_collection, media_beside
from quizzer.formats.anki.protobuf import members, text_in
from quizzer.formats.base import InputFile
from quizzer.formats.markup.html import Media, quoted_name
from quizzer.model.errors import QuizzerError

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

MAX_COLLECTION_BYTES = 2**30
MAX_MEDIA_BYTES = 4 * 2**30
MAX_FILE_BYTES = 200 * 2**20
MAX_GROWTH = 1000  # real members grow up to a hundredfold when unpacked
_ALWAYS_ALLOWED = 32 * 2**20

# Newest first, since a newer package also holds a decoy under the oldest name.
_COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")
_ARCHIVE_DAMAGE = (zipfile.BadZipFile, zlib.error, zstd.ZstdError, EOFError, RuntimeError, sqlite3.Error)
_CONTENT_DAMAGE = (ValueError, LookupError, TypeError, AttributeError, OverflowError, struct.error)


def is_package(file: IO[bytes]) -> bool:
    """Say whether a zip archive holds an Anki collection or, if it is cut short, starts as if it did.

    A database is taken for a collection that is in no archive.
    """
    if _is_database(file):
        return True
    try:
        with zipfile.ZipFile(file) as archive:
            return any(name in _COLLECTIONS for name in archive.namelist())
    except (*_ARCHIVE_DAMAGE, *_CONTENT_DAMAGE, OSError):
        file.seek(0)
        return b"collection.anki2" in file.read(4096)


def _is_database(file: IO[bytes]) -> bool:
    file.seek(0)
    start = file.read(len(DATABASE_START))
    file.seek(0)
    return start == DATABASE_START


def open_package(input_file: InputFile) -> "AnkiPackage | BareCollection":
    """Return what gives the file's collection and its media."""
    if input_file.package and _is_database(input_file.package):
        return BareCollection(input_file, input_file.package)
    return AnkiPackage(input_file)


@contextmanager
def _connected(address: str) -> Iterator[sqlite3.Connection]:
    """Open a private copy of a collection, which any one thread at a time may use."""
    with closing(sqlite3.connect(address, uri=True, check_same_thread=False)) as db:
        db.create_collation("unicase", lambda a, b: (a.casefold() > b.casefold()) - (a.casefold() < b.casefold()))
        if db.execute("SELECT 1 FROM sqlite_master WHERE type = 'view'").fetchone():  # one may never end
            raise ValueError("it has views in place of tables")
        yield db


class BareCollection:
    """A collection.anki2, as it is in a profile's folder."""

    def __init__(self, input_file: InputFile, file: IO[bytes]) -> None:
        self._name, self._file = input_file.name, file
        self._path = Path(input_file.name).resolve() if input_file.folder else None

    @contextmanager
    def database(self) -> Iterator[sqlite3.Connection]:
        """Open a copy of the collection."""
        with TemporaryDirectory() as folder:
            copy = Path(folder, "collection")
            if self._path:
                copy_collection(self._path, copy)
            else:
                with copy.open("wb") as target:
                    shutil.copyfileobj(self._file, target)
            try:
                with _connected(copy.as_uri()) as db:
                    if not db.execute("SELECT 1 FROM sqlite_master WHERE name = 'col'").fetchone():
                        raise QuizzerError(f"{self._name} is a database, but not an Anki collection.")
                    yield db
            except (sqlite3.Error, *_CONTENT_DAMAGE) as error:
                raise QuizzerError(f"{self._name} is damaged ({error}). In Anki, run Check Database.") from error

    def media(self) -> Media:
        """Return a reader for each media file, by the name that card text gives it."""
        files = media_beside(self._path) if self._path else {}
        return {quoted_name(unicodedata.normalize("NFC", name)): read for name, read in files.items()}


class AnkiPackage:
    """An open .apkg or .colpkg file."""

    def __init__(self, input_file: InputFile) -> None:
        self._name = input_file.name
        self._incoming = input_file  # its file is closed once nothing refers to it
        self._sizes: dict[str, int] = {}  # of the media read so far
        self._total = 0
        with self._reporting_damage():
            self._archive = zipfile.ZipFile(input_file.package or io.BytesIO(input_file.data))
            self._members = set(self._archive.namelist())
            self._collection = next((name for name in _COLLECTIONS if name in self._members), "")
            self._is_compressed = self._collection == _COLLECTIONS[0]
            if "meta" in self._members:
                with self._archive.open("meta") as meta:
                    if dict(members(meta.read(1000))).get(1, 0) > len(_COLLECTIONS):
                        fix = "Export it again with 'Support older Anki versions' ticked."
                        raise QuizzerError(f"{self._name} is from a newer Anki than quizzer knows. {fix}")
        if not self._collection:
            raise QuizzerError(f"{self._name} is an archive, but holds no Anki collection.")
        if sum(member.file_size for member in self._archive.infolist()) > MAX_MEDIA_BYTES:
            raise self._too_large(MAX_MEDIA_BYTES, "a package")

    @contextmanager
    def database(self) -> Iterator[sqlite3.Connection]:
        """Open the collection. Whatever goes wrong while it is read is reported as damage."""
        with TemporaryDirectory() as folder, self._reporting_damage():
            path = Path(folder, "collection")
            with path.open("wb") as file:
                what = "a collection in a package of this size"
                file.writelines(self._unpack(self._collection, MAX_COLLECTION_BYTES, what))
            with _connected(f"{path.as_uri()}?immutable=1") as db:
                yield db

    def media(self) -> Media:
        """Return a reader for each media file, by the name that card text gives it."""
        with self._reporting_damage():
            listing = b"".join(self._media_file("media")) if "media" in self._members else b""
            if self._is_compressed:
                names = {str(place): text_in(entry, 1) for place, (_, entry) in enumerate(members(listing))}
            else:
                names = json.loads(listing or "{}")
            return {
                quoted_name(unicodedata.normalize("NFC", name)): partial(self._media_file, member)
                for member, name in names.items()
                if member in self._members
            }

    def _media_file(self, member: str) -> Iterator[bytes]:
        size = 0
        with self._reporting_damage():
            for piece in self._unpack(member, MAX_FILE_BYTES, "one media file"):
                size += len(piece)
                yield piece
        self._total += size - self._sizes.get(member, 0)
        self._sizes[member] = size
        if self._total > MAX_MEDIA_BYTES:
            raise self._too_large(MAX_MEDIA_BYTES, "a package")

    def _unpack(self, member: str, limit: int, what: str) -> Iterator[bytes]:
        entry = self._archive.getinfo(member)
        limit = min(limit, _ALWAYS_ALLOWED + MAX_GROWTH * entry.compress_size)
        if entry.file_size > limit:
            raise self._too_large(limit, what)
        size = 0
        with self._archive.open(member) as stored:
            source = zstd.ZstdFile(stored) if self._is_compressed and entry.file_size else stored
            while piece := source.read(2**20):
                size += len(piece)
                if size > limit:
                    raise self._too_large(limit, what)
                yield piece

    def _too_large(self, limit: int, what: str) -> QuizzerError:
        return QuizzerError(
            f"{self._name} expands past the limit of {limit >> 20:,} MB for {what}. Export its decks one by one."
        )

    @contextmanager
    def _reporting_damage(self) -> Iterator[None]:
        try:
            yield
        except _ARCHIVE_DAMAGE + _CONTENT_DAMAGE as error:
            raise QuizzerError(
                f"{self._name} is damaged or cut short ({error}). Export or download it again."
            ) from error
