"""Reading Markdown as a document, whichever of the layouts of cards it has."""

from dataclasses import replace

from quizzer.formats.base import InputFile, ParsedFile
from quizzer.formats.markup.lines import lines_of
from quizzer.formats.notes.account import DocumentCollector
from quizzer.formats.notes.lessons import add_markdown_lessons
from quizzer.formats.registry import first_to_recognise, reader_named

_FORMATS = ("hashcards", "markdown-exam", "pairs", "table")


def read_document(markdown: str, source: InputFile) -> ParsedFile:
    """Return the cards and lessons of Markdown that was made from `source`. Prose gives lessons alone."""
    options = replace(source.options, encoding="utf-8", markup=source.options.markup or "markdown")
    data = markdown.encode(errors="replace")  # JSON can hold half of a character
    document = InputFile(source.name, data, options, source.folder)
    if reader := first_to_recognise(document, [reader_named(name) for name in _FORMATS]):
        return reader.read(document)
    collector = DocumentCollector(document)
    lines = lines_of(document.text)
    if lines and lines[0].level:
        collector.take_title(lines[0])
    add_markdown_lessons(lines, collector, among_cards=False)
    collector.report_unused_lines()
    return collector.with_notes()
