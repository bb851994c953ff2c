"""The text of a PDF as Markdown. Headings and paragraphs are told from the size and place of its lines."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace

import pypdfium2

from quizzer.formats.base import InputFile
from quizzer.formats.documents.converted import BULLET, LINE_BREAK, Converted, as_markdown
from quizzer.formats.documents.pdf_lines import Line, PageText
from quizzer.model.errors import QuizzerError
from quizzer.text.amounts import first_few

MAX_PAGES = 2000

_HEADING_SIZE = 1.15  # times the height of the body's letters
_PARAGRAPH_GAP = 0.6  # times the height of a line
_LABEL = re.compile(r"(?i)\(?(?:\d{1,3}|[a-h])[.)] |[-*–] |(?:q|ans|answer|question|explanation) ?\d* ?[:.]|\*\*")
_PAGE_NUMBER = re.compile(r"(?i)\W*(?:page )?0(?: ?(?:of|/) ?0)?\W*")


def from_pdf(input_file: InputFile, colour: str = "") -> Converted:
    """Return the text of a PDF, without its running headers and page numbers. See `PageText` for `colour`."""
    name = input_file.name
    try:
        document = pypdfium2.PdfDocument(input_file.data)
    except pypdfium2.PdfiumError as error:
        if "password" in str(error).lower():
            raise QuizzerError(f"{name} is a PDF with a password. Save a copy without one.") from error
        raise
    with closing(document):
        if len(document) > MAX_PAGES:
            raise QuizzerError(f"{name} is over the limit of {MAX_PAGES:,} pages. Split it.")
        pages, colours = [], set()
        for page in document:
            with closing(page), closing(page.get_textpage()) as letters:
                text = PageText(page, letters, colour)
                pages.append(list(text.lines()))
                colours |= text.colours
    if not any(pages):
        raise QuizzerError(
            f"{name} is a scanned PDF: its pages are pictures, with no text. "
            "Run it through text recognition (OCR), such as ocrmypdf, and import the result."
        )
    notes = ["A PDF's pictures are left out, and its tables and formulas are read as lines of text."]
    if blank := [str(number) for number, lines in enumerate(pages, 1) if not lines]:
        notes.append(f"Pages with no text, which may be scans, are left out: {first_few(blank)}.")
    return Converted(markdown=_markdown(_without_headers(pages)), notes=notes, colours=colours)


def _without_headers(pages: Sequence[list[Line]]) -> list[Line]:
    """Return all the lines, less the page numbers and any line that is at the top or foot of most pages."""

    def pattern(line: Line) -> str:
        return re.sub(r"\d+", "0", line.text)

    edges = [{*lines[:1], *lines[-1:], *(line for line in lines if line.is_in_margin)} for lines in pages]
    unlabelled = ({pattern(line) for line in edge if not _LABEL.match(line.text.strip("*"))} for edge in edges)
    counts = Counter(text for texts in unlabelled for text in texts)
    repeated = {text for text, count in counts.items() if count > max(2, len(pages) / 2)}
    return [
        line
        for lines, edge in zip(pages, edges, strict=True)
        for line in lines
        if line not in edge or not (pattern(line) in repeated or _PAGE_NUMBER.fullmatch(pattern(line)))
    ]


def _markdown(lines: Sequence[Line]) -> str:
    """Join wrapped lines, and mark as headings those in larger letters."""
    heights: Counter[int] = Counter()
    for line in lines:
        heights[round(line.height)] += len(line.text)
    body = max(heights, key=lambda height: heights[height], default=0)
    margin = max((line.right for line in lines), default=0)
    largest = max(heights, default=0)
    if 2 * sum(line.text.endswith("**") for line in lines) > len(lines):  # bold marks nothing where most text has it
        lines = [replace(line, text=line.text.replace("**", "")) for line in lines]
    pieces = []
    above = None
    for line in lines:
        text = as_markdown(line.text)
        is_item = _LABEL.match(line.text.strip("*")) or BULLET.match(line.text)
        if line.height > _HEADING_SIZE * body and len(text) > 3 and not (is_item and len(text) > 50):
            pieces.append(f"\n\n{'#' if round(line.height) == largest else '##'} {text.replace('**', '')}")
            above = None
            continue
        if above is None or above.top - line.top > (1 + _PARAGRAPH_GAP) * above.height:
            separator = "\n\n"
        else:
            separator = LINE_BREAK
        if above and not is_item and _is_wrapped(above, line, margin, after_gap=separator != LINE_BREAK):
            separator = " "
        pieces.append(separator + text)
        above = line
    return "".join(pieces).replace("** **", " ").strip()


def _is_wrapped(above: Line, line: Line, margin: float, *, after_gap: bool) -> bool:
    """Say whether a line goes on from the one above, on which its first word would not have fitted."""
    if line.text.startswith("**") and not above.text.endswith("**"):
        return False
    if len(above.text.split()) > 4 and re.search(r"[\w,]$", above.text) and re.match(r"[a-z]+[ .,]", line.text):
        margin = max(above.right, line.right)  # a sentence runs on, so these lines may be in a narrow column
    letter_width = abs(line.right - line.left) / len(line.text)
    is_full = above.right + letter_width * (len(line.text.split(" ")[0]) + 4) > margin
    return is_full and (not after_gap or line.text[0].islower())
