"""Reading Markdown as a document, whichever of the layouts of cards it has."""

from dataclasses import replace

from quizzer.formats.base import InputFile, ParsedFile
from quizzer.formats.notes.prose import read_lessons
from quizzer.formats.registry import first_to_recognise, reader_named

_FORMATS = ("hashcards", "markdown-exam", "pairs", "table")


def read_document(markdown: str, source: InputFile) -> ParsedFile:
    """Return the cards and lessons of Markdown that was made from `source`. Prose gives lessons alone."""
    options = replace(source.options, encoding="utf-8", markup=source.options.markup or "markdown")
    data = markdown.encode(errors="replace")  # JSON can hold half of a character
    document = InputFile(source.name, data, options, source.folder)
    reader = first_to_recognise(document, [reader_named(name) for name in _FORMATS])
    return reader.read(document) if reader else read_lessons(document)
