"""The readers of documents: each knows its kind of file, and hands it as Markdown to the one reader of notes."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import pairwise
from pkgutil import resolve_name
from statistics import median

from quizzer.formats.base import InputFile, ParsedFile, Reader, Recognition, Skipped
from quizzer.formats.collector import CardFields
from quizzer.formats.documents.colours import COLOURS
from quizzer.formats.documents.converted import Converted
from quizzer.formats.notes.document import read_document
from quizzer.formats.registry import first_to_recognise, reader_named
from quizzer.model.errors import QuizzerError

MAX_SOURCE_BYTES = {"html": 32 * 2**20, "rst": 2 * 2**20}
MAX_CHARACTERS = 8_000_000

_QUOTED_LENGTH = 40
_SHORTEST_SECTION = 50  # words
_FEWEST_CARDS = 3
_MANY_SKIPPED = 5
_LONGEST_USUAL_CARD = 500  # characters
_BOLD_LINE = re.compile(r"(?m)^\*\*(?P<words>[^\W\d][^*?\n]{2,60}?):?\*\*:? *$")
_LAYOUTS = ("prose", "pairs", "table", "markdown-exam")
_IF_UNANSWERED = (
    "A question needs a line such as 'Answer: B', or its right option in bold or in colour. "
    "To keep the text as lessons, add --format prose."
)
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


def _read(name: str, title: str, converter: str, input_file: InputFile, layout: Reader | None = None) -> ParsedFile:
    converted = _converted(name, title, converter, input_file)
    reading = _read_markdown(converted, input_file, layout)
    if not (reading.drafts or reading.lessons or reading.skipped):
        raise QuizzerError(f"{input_file.name} has no text. If its words are in pictures, run text recognition (OCR).")
    questions = len(reading.drafts) + len(reading.skipped)
    for colour in [each for each in COLOURS if each in converted.colours]:
        if 2 * _count_keyed(reading) >= questions:
            break
        with suppress(QuizzerError):
            by_colour = _read_markdown(_converted(name, title, converter, input_file, colour), input_file, layout)
            if 2 * _count_keyed(by_colour) >= questions:
                reading = by_colour
                reading.how.insert(0, f"Text marked in {colour} is read as bold.")
    if not layout and _is_prose(reading, converted.markdown):
        reading = _read_markdown(converted, input_file, reader_named("prose"))
        reading.how.insert(
            0, "Too little of it reads as cards, so it is all lessons (--format markdown-exam changes that)."
        )
    if len(reading.skipped) > len(reading.drafts):
        reading.how.append(_IF_UNANSWERED)
    return reading


def _is_prose(reading: ParsedFile, markdown: str) -> bool:
    """Say whether a long text gave only a few doubtful cards, as do lectures and homework that ask some questions."""
    questions = len(reading.drafts) + len(reading.skipped)
    is_thin = len(reading.drafts) - len(reading.skipped) < _FEWEST_CARDS and len(reading.skipped) < _MANY_SKIPPED
    is_doubtful = bool(reading.skipped) or not reading.lessons
    return is_thin and is_doubtful and len(markdown) > _LONGEST_USUAL_CARD * questions


def _count_keyed(reading: ParsedFile) -> int:
    """Count the multiple-choice cards that have a wrong option. A mark that every option has tells nothing."""

    def has_wrong_option(card: CardFields) -> bool:
        right = card.get("answer", [])
        right = [right] if isinstance(right, str) else right
        return any(each not in right if isinstance(each, str) else "correct" not in each for each in card["choices"])

    return sum(has_wrong_option(draft.fields) for draft in reading.drafts if "choices" in draft.fields)


def _converted(name: str, title: str, converter: str, input_file: InputFile, *colour: str) -> Converted:
    if (limit := MAX_SOURCE_BYTES.get(name)) and len(input_file.data) > limit:
        raise QuizzerError(f"{input_file.name} is over the limit of {limit >> 20} MB for {title}. Split it.")
    convert: Callable[..., Converted] = resolve_name(f"quizzer.formats.documents.{converter}")
    try:
        converted = convert(input_file, *colour)
    except QuizzerError:
        raise
    except Exception as error:  # each library lets through whatever its parsers raise
        raise QuizzerError(f"{input_file.name} cannot be read as {title}. Is it cut short or damaged?") from error
    if len(converted.markdown) > MAX_CHARACTERS:
        raise QuizzerError(f"{input_file.name} is over the limit of {MAX_CHARACTERS:,} characters. Split it.")
    return converted


def _read_markdown(converted: Converted, source: InputFile, layout: Reader | None) -> ParsedFile:
    markdown = _with_bold_headings(converted.markdown)
    if layout:
        options = replace(source.options, encoding="utf-8", markup="markdown")
        reading = layout.read(InputFile(source.name, markdown.encode(errors="replace"), options, source.folder))
    else:
        reading = read_document(markdown, source)
    reading.media |= converted.media
    _quote_places(reading, markdown.split("\n"))
    reading.how += converted.notes
    return reading


def _with_bold_headings(markdown: str) -> str:
    """Make headings of the lines in bold, if they part long sections. Terms have less below them, and labels repeat."""
    lines = list(_BOLD_LINE.finditer(markdown))
    if len(lines) < 2 or len({line["words"] for line in lines}) < len(lines):
        return markdown
    starts = [line.end() for line in lines]
    lengths = [len(markdown[start:end].split()) for start, end in pairwise([*starts, len(markdown)])]
    return _BOLD_LINE.sub(r"### \g<words>", markdown) if median(lengths) >= _SHORTEST_SECTION else markdown


def _quote_places(reading: ParsedFile, lines: list[str]) -> None:
    """Name each place by its first words, since the user never sees the lines of the Markdown."""

    def first_words(number: str) -> str:
        line = lines[min(int(number), len(lines)) - 1]
        words = " ".join(re.sub(r"!\[[^\[\]]*\]\([^()]*\)|[*#|\\]", "", line).split())
        if not words:
            return "a picture" if "![" in line else "a table"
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


WORD = replace(_reader("docx", "Word", partial(_is_zip_with, b"word/document.xml"), "word:from_word"), binary=True)
SLIDES = replace(
    _reader("pptx", "PowerPoint", partial(_is_zip_with, b"ppt/presentation.xml"), "slides:from_slides"), binary=True
)
PDF = replace(_reader("pdf", "PDF", _is_pdf, "pdf:from_pdf"), binary=True)
WEB_PAGE = _reader("html", "HTML", _is_web_page, "text_documents:from_web_page")
RST = _reader("rst", "reStructuredText", _is_rst, "text_documents:from_rst")
NOTEBOOK = _reader("ipynb", "Jupyter notebook", _is_notebook, "text_documents:from_notebook")


def with_layout(input_file: InputFile, named: Reader) -> Reader:
    """Return the reader that --format means. For a document, a layout such as `pairs` is that of its text."""
    if named.name not in _LAYOUTS:
        return named
    document = first_to_recognise(input_file, (WORD, SLIDES, PDF, WEB_PAGE, RST, NOTEBOOK))
    if document is None:
        return named
    read: Callable[..., ParsedFile] = document.read
    return replace(document, read=partial(read, layout=named))
