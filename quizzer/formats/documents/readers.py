"""The readers of documents: each knows its kind of file, and hands it as Markdown to the one reader of notes."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pkgutil import resolve_name

from quizzer.formats.base import InputFile, ParsedFile, Reader, Recognition, Skipped
from quizzer.formats.documents.converted import Converted
from quizzer.formats.notes.document import read_document
from quizzer.model.errors import QuizzerError

MAX_SOURCE_BYTES = {"html": 32 * 2**20, "rst": 2 * 2**20}
MAX_CHARACTERS = 8_000_000

_QUOTED_LENGTH = 40
_PAGE_START = re.compile(r"(?is)\s*+(?:<\?xml[^>]*>\s*+|<!--.*?-->\s*+){0,9}<(?:!doctype html|html|head|body)\b")


def _is_zip_with(member: bytes, input_file: InputFile) -> bool:
    """Say whether a file is an Office archive with this member. A zip file lists its members' names unpacked."""
    return input_file.data.startswith(b"PK\3\4") and member in input_file.data


def _is_pdf(input_file: InputFile) -> bool:
    return input_file.data[:1024].lstrip().startswith(b"%PDF-")


def _is_web_page(input_file: InputFile) -> bool:
    is_named = input_file.name.lower().endswith((".html", ".htm", ".xhtml"))
    start = input_file.text[:5000]
    return bool(_PAGE_START.match(start)) or (is_named and start.lstrip().startswith("<"))


def _is_rst(input_file: InputFile) -> bool:
    has_directive = re.match(r"\s*\.\. (?:_[\w -]+:|[\w-]+::)", input_file.text[:200])
    return bool(has_directive) or input_file.name.lower().endswith((".rst", ".rst.txt"))


def _is_notebook(input_file: InputFile) -> bool:
    return bool(re.match(r'\s*\{\s*"', input_file.text)) and bool(re.search(r'(?<!\\)"nbformat" ?:', input_file.text))


def _read(name: str, title: str, converter: str, input_file: InputFile) -> ParsedFile:
    if (limit := MAX_SOURCE_BYTES.get(name)) and len(input_file.data) > limit:
        raise QuizzerError(f"{input_file.name} is over the limit of {limit >> 20} MB for {title}. Split it.")
    convert: Callable[[InputFile], Converted] = resolve_name(f"quizzer.formats.documents.{converter}")
    try:
        converted = convert(input_file)
    except QuizzerError:
        raise
    except Exception as error:  # each library lets through whatever its parsers raise
        raise QuizzerError(f"{input_file.name} cannot be read as {title}. Is it cut short or damaged?") from error
    if len(converted.markdown) > MAX_CHARACTERS:
        raise QuizzerError(f"{input_file.name} is over the limit of {MAX_CHARACTERS:,} characters. Split it.")
    reading = read_document(converted.markdown, input_file)
    if not (reading.drafts or reading.lessons or reading.skipped):
        raise QuizzerError(f"{input_file.name} has no text. If its words are in pictures, run text recognition (OCR).")
    reading.media |= converted.media
    _quote_places(reading, converted.markdown.split("\n"))
    reading.how += converted.notes
    return reading


def _quote_places(reading: ParsedFile, lines: list[str]) -> None:
    """Name each place by its first words, since the user never sees the lines of the Markdown."""

    def first_words(number: str) -> str:
        line = lines[min(int(number), len(lines)) - 1]
        words = " ".join(re.sub(r"[*#|\\]", "", line).split())
        return f"“{words}”" if len(words) <= _QUOTED_LENGTH else f"“{words[:_QUOTED_LENGTH].rstrip()}…”"

    def quoted(place: re.Match[str]) -> str:
        return " to ".join(first_words(number) for number in place.groups() if number)

    with_quotes = partial(re.compile(r"\blines? (\d+)(?:-(\d+))?").sub, quoted)
    reading.how = [with_quotes(line) for line in reading.how]
    reading.skipped = [Skipped(with_quotes(each.where), each.reason) for each in reading.skipped]
    reading.drafts = [draft._replace(where=with_quotes(draft.where)) for draft in reading.drafts]


def _reader(name: str, title: str, is_one: Callable[[InputFile], bool], converter: str) -> Reader:
    """Return a reader whose converter, and so its library, is imported only for a file of its kind."""

    def recognise(input_file: InputFile) -> Recognition:
        return Recognition.YES if is_one(input_file) else Recognition.NO

    return Reader(name=name, title=title, recognise=recognise, read=partial(_read, name, title, converter))


WORD = replace(_reader("docx", "Word", partial(_is_zip_with, b"word/document.xml"), "office:from_word"), binary=True)
SLIDES = replace(
    _reader("pptx", "PowerPoint", partial(_is_zip_with, b"ppt/presentation.xml"), "office:from_slides"), binary=True
)
PDF = replace(_reader("pdf", "PDF", _is_pdf, "pdf:from_pdf"), binary=True)
WEB_PAGE = _reader("html", "HTML", _is_web_page, "text_documents:from_web_page")
RST = _reader("rst", "reStructuredText", _is_rst, "text_documents:from_rst")
NOTEBOOK = _reader("ipynb", "Jupyter notebook", _is_notebook, "text_documents:from_notebook")
