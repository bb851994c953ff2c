"""A zip archive of a home: the store, the settings, and the decks with their images and sounds."""

import json
import os
import re
import shutil
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path, PureWindowsPath
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from quizzer.app.care.backups import Reason, next_path, snapshot
from quizzer.app.files import replacing
from quizzer.app.home import Home, deck_files, files_under, typed_path
from quizzer.app.media import media_path
from quizzer.app.opening import open_store
from quizzer.app.output_files import check_output, unused_path
from quizzer.decks.source import DeckError, read_source
from quizzer.model.errors import QuizzerError
from quizzer.store.database import Database
from quizzer.store.notes import SOURCES

MAX_MEMBERS = 1_000_000
MAX_BYTES = 50 * 2**30  # unpacked

_MANIFEST, _STORE, _CONFIG = "quizzer-backup.json", "progress.db", "config.toml"
_FORMAT = 1
_MEDIA = re.compile(r"!\[[^\]\n]{0,500}\]\(((?:[^()\n]|\([^()\n]{0,500}\)){1,500})\)")


class Unpacked(NamedTuple):
    store: Path
    files: dict[Path, Path]  # from where each belongs to where it was unpacked


def archive_home(home: Home, target: Path | None, clock: Callable[[], float], *, force: bool = False) -> Path:
    """To a file, into a folder, or among the home's backups. Gives the archive's path."""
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


def write_archive(path: Path, home: Home, db: Database | None) -> None:
    """Without `db`, of the settings and the home's own decks alone."""
    files = {f"decks/{name}": home.decks / name for name, _ in files_under(home.decks)}
    elsewhere = _elsewhere(home, db.note(SOURCES, []) if db else [])
    files |= {name: file for name, file in {_CONFIG: home.config, **elsewhere}.items() if file.is_file()}
    files = {name: file for name, file in files.items() if file.resolve() != path.resolve()}
    manifest = {"format": _FORMAT, "elsewhere": {name: str(file) for name, file in elsewhere.items()}}
    with (
        replacing(path) as draft,
        ZipFile(draft, "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive,
    ):
        archive.writestr(ZipInfo(_MANIFEST), json.dumps(manifest, indent=2))  # undated: zip refuses a clock before 1980
        if db:
            with snapshot(db, draft.parent) as copy:
                archive.write(copy, _STORE)
        for name, file in files.items():
            archive.write(file, name)


def unpack(path: Path, home: Home, folder: Path) -> Unpacked:
    """Every file belongs inside the home. One from elsewhere goes among its decks, unless it is still where it was."""
    files = {}
    with _opened(path, folder) as (archive, elsewhere):
        for number, name in enumerate(archive.namelist()):
            top, _, rest = name.partition("/")
            if name in (_STORE, _CONFIG):
                target = home.path / name
            elif not name.endswith("/") and (
                top == "decks" or (name in elsewhere and not os.path.exists(elsewhere[name]))
            ):
                target = home.decks / _inside(rest, path)
                if top != "decks" and f"decks/{rest}" in archive.NameToInfo:
                    target = home.decks / name
            else:
                continue
            files[target] = folder / f"member-{number}"
            with archive.open(name) as member, files[target].open("wb") as file:
                shutil.copyfileobj(member, file)
    return Unpacked(files.pop(home.store, folder / "no store"), files)


@contextmanager
def _opened(path: Path, folder: Path) -> Iterator[tuple[ZipFile, Mapping[str, str]]]:
    try:
        with ZipFile(path) as archive:
            if _MANIFEST not in archive.NameToInfo:
                raise QuizzerError(f"{path} is not a quizzer backup. For another tool's file, use 'quizzer import'.")
            size = sum(member.file_size for member in archive.infolist())
            if len(archive.infolist()) > MAX_MEMBERS or size > MAX_BYTES:
                raise QuizzerError(f"{path} holds over {MAX_MEMBERS:,} files or {MAX_BYTES >> 30} GB.")
            if size > shutil.disk_usage(folder).free:
                raise QuizzerError(
                    f"Unpacking {path} needs {(size >> 20) + 1:,} MB, which the disk does not have free."
                )
            with archive.open(_MANIFEST) as file:
                manifest = json.loads(file.read(2**26))
            if manifest["format"] > _FORMAT:
                raise QuizzerError(f"{path} was written by a newer quizzer. Upgrade quizzer to restore it.")
            yield archive, dict(manifest["elsewhere"])
    except (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, KeyError, TypeError) as error:
        raise QuizzerError(f"{path} is cut short or damaged ({error}). Nothing was changed.") from error


def _inside(name: str, archive: Path) -> str:
    as_path = PureWindowsPath(name)  # which splits at either slash
    if as_path.root or Path(name).drive or ".." in as_path.parts or not as_path.parts:
        raise QuizzerError(f"{archive} names a file outside the decks folder: {name}. Nothing was changed.")
    return name


def _elsewhere(home: Home, sources: list[str]) -> dict[str, Path]:
    """The library's decks outside the home, and their media, each under the name of the folder that it is in."""
    found: dict[str, Path] = {}
    folders: dict[Path, str] = {}
    for path in (home.locate(source) for source in sources if not source.startswith(("home:", "bundled:"))):
        root = path if path.is_dir() else path.parent
        taken = any(other != root and other.name == root.name for other in folders) or not root.name
        top = folders.setdefault(root, f"{len(folders)}/{root.name or 'decks'}" if taken else root.name)
        for deck in [path / name for name, _ in deck_files(path)] if path.is_dir() else [path]:
            found |= {f"elsewhere/{top}/{file.relative_to(root).as_posix()}": file for file in (deck, *_media(deck))}
    return found


def _media(deck: Path) -> Iterator[Path]:
    with suppress(DeckError):
        for name in _MEDIA.findall(read_source(deck).text):
            with suppress(QuizzerError):
                yield deck.parent / media_path(deck, name).relative_to(deck.parent.resolve())
