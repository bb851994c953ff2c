"""Reading Markdown as a document, whichever of the layouts of cards it has."""

from dataclasses import replace

from quizzer.formats.base import InputFile, ParsedFile, Recognition
from quizzer.formats.collector import Collector
from quizzer.formats.markup.blocks import BlockKind, parse_document
from quizzer.formats.notes.lessons import add_lesson
from quizzer.formats.registry import reader_named

_FORMATS = ("hashcards", "markdown-exam", "pairs", "table")


def read_document(markdown: str, source: InputFile) -> ParsedFile:
    """Return the cards and lessons of Markdown that was made from `source`.

    Prose with no cards gives lessons alone.
    """
    options = replace(source.options, encoding="utf-8", markup=source.options.markup or "markdown")
    document = InputFile(source.name, markdown.encode(), options, source.folder)
    for answer in (Recognition.YES, Recognition.MAYBE):
        for reader in map(reader_named, _FORMATS):
            if reader.recognise(document) is answer:
                return reader.read(document)
    collector = Collector(document)
    sections: list[tuple[str, list[str]]] = [("Notes", [])]
    for block in parse_document(markdown).blocks:
        if block.kind is BlockKind.HEADING:
            sections.append((block.text, []))
        else:
            sections[-1][1].append("\n".join(block.lines))
    for title, texts in sections:
        if texts:
            add_lesson(collector, title, "\n\n".join(texts))
    return collector.reading
