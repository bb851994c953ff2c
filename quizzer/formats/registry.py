"""The readers and writers, and the choice of a reader for a file."""

import re
from collections.abc import Iterable

from quizzer.formats.base import InputFile, Reader, Recognition
from quizzer.formats.export_bundle import Writer
from quizzer.formats.unreadable import unreadable_kind
from quizzer.model.errors import QuizzerError, did_you_mean
from quizzer.plugins import Registry

MAX_TEXT_BYTES = 128 * 2**20

# The first reader to answer YES reads the file or, failing that, the first to answer MAYBE.
# So formats with marks of their own come first, and those that much text could pass for come last.
READERS = Registry[Reader](
    "quizzer.readers",
    Reader,
    {
        "apkg": "quizzer.formats.anki:READER",
        "docx": "quizzer.formats.documents.readers:WORD",
        "pptx": "quizzer.formats.documents.readers:SLIDES",
        "pdf": "quizzer.formats.documents.readers:PDF",
        "xlsx": "quizzer.formats.tabular.workbook:READER",
        "html": "quizzer.formats.documents.readers:WEB_PAGE",
        "rst": "quizzer.formats.documents.readers:RST",
        "ipynb": "quizzer.formats.documents.readers:NOTEBOOK",
        "qti": "quizzer.formats.qti:READER",
        "anki-text": "quizzer.formats.anki.text_export:READER",
        "quizzer-csv": "quizzer.formats.tabular.own_csv:READER",
        "reviews": "quizzer.formats.tabular.review_log:READER",
        "data": "quizzer.formats.json_yaml.reader:READER",
        "moodle-xml": "quizzer.formats.moodle.xml:READER",
        "text2qti": "quizzer.formats.exam_text.text2qti:READER",
        "hashcards": "quizzer.formats.notes.hashcards:READER",
        "obsidian": "quizzer.formats.notes.obsidian:READER",
        "markdown-exam": "quizzer.formats.exam_text.readers:MARKDOWN_READER",
        "notes": "quizzer.formats.exam_text.readers:NOTES_READER",
        "aiken": "quizzer.formats.exam_text.readers:AIKEN_READER",
        "pairs": "quizzer.formats.exam_text.readers:PAIRS_READER",
        "table": "quizzer.formats.tabular.delimited:READER",
        "gift": "quizzer.formats.moodle.gift:READER",
        "prose": "quizzer.formats.notes.prose:READER",
    },
)

WRITERS = Registry[Writer](
    "quizzer.writers",
    Writer,
    {
        "csv": "quizzer.formats.tabular.own_csv:WRITER",
        "gift": "quizzer.formats.moodle.gift_writer:WRITER",
        "xml": "quizzer.formats.moodle.xml_writer:WRITER",
        "qti": "quizzer.formats.qti.writer:WRITER",
        "apkg": "quizzer.formats.anki.writer:WRITER",
    },
)


def reader_named(name: str) -> Reader:
    """Return the reader that `--format` names."""
    reader = READERS.get(name) or READERS.get(name.lower())
    if reader is None:
        raise _no_such_format(name, READERS.names())
    return reader


def writer_named(name: str) -> Writer:
    """Return the writer that `--format` names."""
    writer = WRITERS.get(name) or WRITERS.get(name.lower())
    if writer is None:
        raise _no_such_format(name, WRITERS.names())
    return writer


def reader_for(input_file: InputFile) -> Reader:
    """Return the reader that recognises the file's content."""
    name = input_file.name
    if not input_file.data.strip():
        raise QuizzerError(f"{name} is empty.")
    if reader := first_to_recognise(input_file, (each for each in READERS if each.binary)):
        return reader
    if kind := unreadable_kind(input_file.data):
        raise QuizzerError(f"{name} is {kind}")
    if len(input_file.data) > MAX_TEXT_BYTES:
        raise QuizzerError(f"{name} is over the limit of {MAX_TEXT_BYTES >> 20} MB for text. Split it.")
    if _is_binary(input_file):
        raise QuizzerError(
            f"{name} is not text, and is in no format that quizzer recognises. Export it as CSV or text."
        )
    readers = [each for each in READERS if not each.binary]
    if input_file.options.separator:
        readers = [each for each in readers if each.takes_separator]
    if reader := first_to_recognise(input_file, readers):
        return reader
    raise QuizzerError(f"{name} is in no format that quizzer recognises. {_next_step(input_file)}")


def _next_step(input_file: InputFile) -> str:
    """Say what to do with a text that no reader recognises."""
    from quizzer.formats.notes.prose import unread_questions

    if len(asking := unread_questions(input_file)) > 1:
        return (
            f"{len(asking):,} lines ask something, from line {asking[0].number}, but nothing shows what answers them. "
            "Number the questions and put 'Answer:' before each answer, or keep it as lessons with --format prose."
        )
    return f"If it is one of these, name it with --format: {', '.join(READERS.names())}."


def first_to_recognise(input_file: InputFile, readers: Iterable[Reader]) -> Reader | None:
    """Return the first of these readers to answer YES or, failing that, the first to answer MAYBE."""
    first_maybe = None
    for reader in readers:
        answer = reader.recognise(input_file)
        if answer is Recognition.YES:
            return reader
        if answer is Recognition.MAYBE and first_maybe is None:
            first_maybe = reader
    return first_maybe


def _is_binary(input_file: InputFile) -> bool:
    return b"\0" in input_file.data[:4096] and not re.match(r"(?i)utf.?(16|32)", input_file.encoding)


def _no_such_format(name: str, names: list[str]) -> QuizzerError:
    hint = did_you_mean(name, names) or f"The formats are: {', '.join(names)}."
    return QuizzerError(f"There is no format '{name}'. {hint}")
