"""A course as one zip archive: deck files as their author wrote them, with their media and no progress."""

import io
import os
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath, PureWindowsPath
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from quizzer.app.backup.archives import MANIFEST
from quizzer.app.deck_media import media_names
from quizzer.app.files import replacing, stays_inside
from quizzer.app.home import DECK_SUFFIXES
from quizzer.app.media import media_in
from quizzer.decks.card_spans import find_card_list
from quizzer.decks.reader import Deck, parse_deck, read_deck
from quizzer.decks.source import MAX_BYTES, DeckError, Source, decoded
from quizzer.formats.markup.html import MediaReader
from quizzer.model.errors import QuizzerError
from quizzer.model.media import IMAGES, SOUNDS
from quizzer.text.amounts import counted

MAX_COURSE_BYTES = 256 * 2**20  # unpacked
MAX_COURSE_FILES = 20_000


@dataclass(frozen=True, kw_only=True)
class ArchivedCourseDeck:
    """One deck of a course archive."""

    path: PurePosixPath  # within the course
    deck: Deck
    media: Mapping[str, MediaReader]  # by the path from the deck's folder
    missing_media: Sequence[str]


def write_course(path: Path, yaml_files: Sequence[Path]) -> str:
    """Pack the files that are decks, with their media and in their folders, and return how many of each in words."""
    deck_files = []
    for file in yaml_files:
        deck = read_deck(file)
        if not deck.is_foreign:
            _check_deck(deck)
            deck_files.append(file.absolute())
    if not deck_files:
        raise QuizzerError("There is no deck to export. Name a deck or a folder.")
    root = Path(os.path.commonpath([file.parent for file in deck_files]))
    media = {file.parent / name for file in deck_files for name in media_names(file)}
    files = [*deck_files, *sorted(media)]
    _check_limits(str(path), [file.stat().st_size for file in files])
    with replacing(path) as draft, ZipFile(draft, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for file in files:
            archive.write(file, file.relative_to(root).as_posix())
    decks = counted(len(deck_files), "deck")
    return f"{decks} and {counted(len(media), 'media file')}" if media else decks


def read_course(data: bytes, name: str) -> list[ArchivedCourseDeck]:
    """Return the decks in a zip archive. There are none if it is not a course, but a workbook, say."""
    try:
        archive = ZipFile(io.BytesIO(data))
    except (BadZipFile, NotImplementedError, ValueError):
        return []  # the readers say what is wrong with it
    members = [member for member in archive.namelist() if _is_deck_name(member)]
    if not members:
        return []
    if MANIFEST in archive.NameToInfo:
        raise QuizzerError(f"{name} is a backup. To go back to it, use 'quizzer restore'.")
    _check_limits(name, [member.file_size for member in archive.infolist()])
    for member in members:
        if not stays_inside(member):
            raise QuizzerError(f"{name} names a file outside its own folder: {member}. Nothing was imported.")
    if len({member.casefold() for member in members}) < len(members):
        raise QuizzerError(f"{name} has two decks of one name. Nothing was imported.")
    decks = {member: _read_deck(archive, member, name) for member in members}
    decks = {member: deck for member, deck in decks.items() if not deck.is_foreign}
    for deck in decks.values():
        _check_deck(deck)
    root = os.path.commonpath([os.path.dirname(member) for member in decks] or [""])
    return [_with_media(archive, name, PurePosixPath(member), root, deck) for member, deck in decks.items()]


def _is_deck_name(member: str) -> bool:
    """Return whether a member may be a deck. Hidden files, such as those that macOS adds to an archive, are not."""
    is_hidden = any(part.startswith(".") and part != ".." for part in PureWindowsPath(member).parts)
    return member.lower().endswith(DECK_SUFFIXES) and not is_hidden


def _check_limits(name: str, sizes: Sequence[int]) -> None:
    if len(sizes) > MAX_COURSE_FILES or sum(sizes) > MAX_COURSE_BYTES:
        limits = f"{MAX_COURSE_FILES:,} files or {MAX_COURSE_BYTES >> 20} MB unpacked"
        raise QuizzerError(f"{name} is over a course's limit of {limits}. Split it.")


def _check_deck(deck: Deck) -> None:
    """Refuse a deck that could not be studied whole, or updated card by card."""
    if errors := [problem for problem in deck.problems if problem.severity == "error"]:
        raise QuizzerError(f"{errors[0]}\nA course takes only decks without errors.")
    if deck.cards and not find_card_list(deck.source.text):
        raise QuizzerError(f"{deck.source.file}: in a course, each card must start on its own line with '- '.")


def _read_deck(archive: ZipFile, member: str, name: str) -> Deck:
    if archive.getinfo(member).file_size > MAX_BYTES:
        raise QuizzerError(f"{member} is over a deck's limit of {MAX_BYTES >> 20} MB.")
    try:
        return parse_deck(Source(decoded(b"".join(_pieces(archive, member, name)), Path(member)), member))
    except DeckError as error:
        raise QuizzerError(str(error.problem)) from error


def _with_media(archive: ZipFile, name: str, member: PurePosixPath, root: str, deck: Deck) -> ArchivedCourseDeck:
    media: dict[str, MediaReader] = {}
    missing = []
    for shown in dict.fromkeys(media_in([deck.header, *(card.fields for card in deck.cards)])):
        stored = (member.parent / shown).as_posix()
        is_media = PurePosixPath(shown).suffix.lower() in IMAGES | SOUNDS
        if is_media and stays_inside(shown) and stored in archive.NameToInfo:
            media[shown] = partial(_pieces, archive, stored, name)
        else:
            missing.append(shown)
    return ArchivedCourseDeck(path=member.relative_to(root), deck=deck, media=media, missing_media=missing)


def _pieces(archive: ZipFile, member: str, name: str) -> Iterator[bytes]:
    """Yield a member in pieces, so that one which is larger than it claims is never unpacked whole."""
    with _reporting_damage(name), archive.open(member) as file:
        while piece := file.read(2**20):
            yield piece


@contextmanager
def _reporting_damage(name: str) -> Iterator[None]:
    try:
        yield
    except (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise QuizzerError(f"{name} is cut short or damaged ({error}). Nothing was imported.") from error
