"""The first step of an import: reading a file, a pipe or pasted text into checked cards."""

import io
import os
import re
import shlex
import weakref
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryFile
from typing import TYPE_CHECKING, BinaryIO

from quizzer.app.importing.attachments import add_attachments
from quizzer.app.importing.deck_text import CardBlock
from quizzer.app.importing.validate import checked
from quizzer.formats.anki.profiles import COLLECTION, DATABASE_START, is_profile
from quizzer.formats.base import Draft, InputFile, ParsedFile, Reader, ReadOptions, ReportShare, ignore_share
from quizzer.formats.documents.readers import with_layout
from quizzer.formats.registry import MAX_TEXT_BYTES, reader_for, reader_named
from quizzer.kinds import kind_named
from quizzer.model.errors import QuizzerError
from quizzer.text.amounts import counted

if TYPE_CHECKING:
    from quizzer.app.importing.courses import ArrivingDeck

MAX_PACKAGE_BYTES = 2 * 2**30
MAX_ARCHIVE_BYTES = 256 * 2**20  # for those that are read whole, such as workbooks
STANDARD_INPUT = "standard input"

_MANY_SKIPPED = 5
_READING_SHARE = 0.7  # of the time; checking the cards takes the rest
_ZIP_START = b"PK\3\4"


@dataclass(frozen=True, kw_only=True)
class CheckedFile:
    """One file, read and checked."""

    name: str
    folder: Path | None
    format: str  # with its encoding, for the user
    reading: ParsedFile
    blocks: dict[CardBlock, Draft]
    reader: str  # the name of its format
    given: dict[str, str]  # the options that it was read with, each as it is typed in a command
    source: str = ""  # the file's full path, or empty for pasted text and pipes
    course: Sequence["ArrivingDeck"] = ()  # the decks of a course archive
    subfolders: Sequence[str] = ()  # for a file of an imported folder: that folder's name, and those down to the file

    @property
    def is_empty(self) -> bool:
        """Whether it holds nothing to save. Lessons alone count only if they outnumber the skipped questions."""
        return not (self.blocks or self.reading.log or len(self.reading.lessons) > len(self.reading.skipped))

    @property
    def items(self) -> int:
        """The number of items that its cards give to study."""
        return sum(len(kind_named(block.card.kind).parts(block.card.fields)) for block in self.blocks)

    @property
    def reviews(self) -> int:
        """The number of answers in its history."""
        of_cards = (history for draft in self.blocks.values() for history in draft.history.values())
        return sum(history.answers for history in (*of_cards, *self.reading.log))


def read_path(
    path: Path, options: ReadOptions | None = None, format_name: str = "", report: ReportShare = ignore_share
) -> CheckedFile:
    """Read a file. Its format is told from its content, unless `format_name` gives it."""
    if is_profile(path):
        path /= COLLECTION
    with path.open("rb") as stream:
        return read_stream(stream, str(path), options, format_name, path, report=report)


def read_pasted(text: str, options: ReadOptions, format_name: str = "") -> CheckedFile:
    """Read text that is already decoded, whatever encoding the options name."""
    stream = io.BytesIO(text.encode(errors="replace"))
    return read_stream(stream, "pasted text", replace(options, encoding="utf-8"), format_name, None)


def read_stream(
    stream: BinaryIO,
    name: str,
    options: ReadOptions | None,
    format_name: str,
    path: Path | None,
    *,
    root: Path | None = None,
    report: ReportShare = ignore_share,
) -> CheckedFile:
    """Read a stream, which messages call `name`.

    `path` is the file that it was opened from, if any, and `root` is the folder that is being imported.
    """
    if path and not path.is_file():
        path = None  # the name of a pipe says nothing of what comes through it
    input_file = _load(stream, name, options or ReadOptions(), path)
    input_file.report = lambda done: report(_READING_SHARE * done)
    if input_file.data.startswith(_ZIP_START) and not input_file.package and (course := _as_course(input_file)):
        return course
    reader = with_layout(input_file, reader_named(format_name)) if format_name else reader_for(input_file)
    if input_file.package and reader.name != "apkg":
        raise QuizzerError(f"{name} is an Anki package. Leave out --format.")
    reading = reader.read(input_file)
    if reading.is_inferred and not format_name:
        _refuse_if_mostly_skipped(reading, name, reader.name)
    if path and reading.is_inferred:
        add_attachments(reading, path, root)
    return CheckedFile(
        name=name,
        folder=input_file.folder,
        format=_format_title(reader, input_file),
        reading=reading,
        blocks=checked(reading, lambda done: report(_READING_SHARE + (1 - _READING_SHARE) * done)),
        reader=reader.name,
        given=_as_typed(input_file.options, format_name),
        source=str(path.resolve()) if path else "",
    )


def _format_title(reader: Reader, input_file: InputFile) -> str:
    if input_file.data.startswith(DATABASE_START):
        return "Anki collection"
    return reader.title if reader.binary else f"{reader.title}, {input_file.encoding}"


def _refuse_if_mostly_skipped(reading: ParsedFile, name: str, format_name: str) -> None:
    """Refuse a file that gave a few cards from many questions. One that gave none fails with its whole summary."""
    cards, skipped = len(reading.drafts), len(reading.skipped)
    if not 0 < cards < skipped or skipped < _MANY_SKIPPED:
        return
    causes = Counter(re.sub(r", '.*',", "", each.reason) for each in reading.skipped)
    cause, count = causes.most_common(1)[0]
    example = next(each for each in reading.skipped if re.sub(r", '.*',", "", each.reason) == cause)
    raise QuizzerError(
        f"{name} gives {counted(cards, 'card')} from {cards + skipped:,} questions, so nothing was imported. "
        f"The commonest cause ({count:,}) is as at {example.where}: {example.reason}. "
        f"To import what can be read, add --format {format_name}."
    )


def _as_course(input_file: InputFile) -> CheckedFile | None:
    """Return a zip archive as a course, if it holds decks."""
    from quizzer.app.classes.course_archive import read_course
    from quizzer.app.importing.courses import ArrivingDeck, as_written

    decks = read_course(input_file.data, input_file.name)
    if not decks:
        return None
    course = [ArrivingDeck(archived=each, file=as_written(each)) for each in decks]
    lessons = [lesson for each in decks for lesson in each.deck.header.get("lessons", ())]
    return CheckedFile(
        name=input_file.name,
        folder=input_file.folder,
        format="quizzer course",
        reading=ParsedFile(lessons=lessons),
        blocks={block: Draft({}, str(each.archived.path)) for each in course for block in each.file.blocks},
        reader="course",
        given={},
        course=course,
    )


def _as_typed(options: ReadOptions, format_name: str) -> dict[str, str]:
    """Return each option that was given, as it is typed in a command."""
    values = {
        "encoding": options.encoding,
        "separator": options.separator,
        "columns": ",".join(options.columns),
        "key": options.key,
        "markup": options.markup,
        "format": format_name.lower(),
    }
    given = {name: f"--{name} {shlex.quote(value)}" for name, value in values.items() if value}
    if options.header is not None:
        given["header"] = "--header" if options.header else "--no-header"
    return given


def _load(stream: BinaryIO, name: str, options: ReadOptions, path: Path | None) -> InputFile:
    """Read the file whole, unless it is an Anki package, whose media could fill the memory."""
    start = stream.read(len(DATABASE_START))
    input_file = InputFile(name=name, data=start, options=options, folder=path.parent if path else None)
    if start.startswith((_ZIP_START, DATABASE_START)):
        _load_archive(input_file, stream, path)
        return input_file
    size = path.stat().st_size if path else MAX_TEXT_BYTES
    _check_size(name, size, MAX_TEXT_BYTES)
    input_file.data += stream.read(size)
    _check_size(name, len(input_file.data), MAX_TEXT_BYTES)
    return input_file


def _load_archive(input_file: InputFile, stream: BinaryIO, path: Path | None) -> None:
    """Give `input_file` its open Anki package or collection, or the whole of any other zip archive."""
    from quizzer.formats.anki.package import is_package

    file = path.open("rb") if path else TemporaryFile()  # noqa: SIM115
    weakref.finalize(input_file, file.close)  # media is read from it until the import is saved
    if not path:
        file.write(input_file.data)
        while file.tell() <= MAX_PACKAGE_BYTES and (chunk := stream.read(2**20)):
            file.write(chunk)
    size = file.seek(0, os.SEEK_END)
    _check_size(input_file.name, size, MAX_PACKAGE_BYTES)
    if is_package(file):
        input_file.package = file
    elif size > MAX_ARCHIVE_BYTES:
        raise QuizzerError(
            f"{input_file.name} is not a whole Anki package, "
            f"and is over the limit of {MAX_ARCHIVE_BYTES >> 20} MB for other archives."
        )
    else:
        file.seek(0)
        input_file.data = file.read()


def _check_size(name: str, size: int, limit: int) -> None:
    if size > limit:
        raise QuizzerError(f"{name} is over the limit of {limit >> 20:,} MB. Split it.")
