"""The text of a PDF as Markdown. Headings and paragraphs are told from the size and place of its lines."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from itertools import groupby

import pypdfium2

from quizzer.formats.base import InputFile
from quizzer.formats.documents.converted import BULLET, LINE_BREAK, Converted, as_markdown
from quizzer.formats.documents.pdf_lines import SPLIT, Line, PageText
from quizzer.formats.documents.tables import markdown_table
from quizzer.formats.tabular.roles import is_header
from quizzer.model.errors import QuizzerError
from quizzer.text.amounts import first_few

MAX_PAGES = 2000

_HEADING_SIZE = 1.15  # times the size of the body's letters
_PARAGRAPH_GAP = 0.6  # times the height of a line
_FULL_LINE = 80  # characters; a footer of several such lines reaches above the margin
_LABEL = re.compile(r"(?i)\(?(?:\d{1,3}|[a-h])[.)] |[-*–] |(?:q|ans|answer|question|explanation) ?\d* ?[:.]|\*\*")
_CONTENTS_ENTRY = re.compile(r"(?:\. ?){12}[* ]*\d{1,4}\**$")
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
    notes = ["A PDF's pictures are left out, and its formulas are read as lines of text."]
    if blank := [str(number) for number, lines in enumerate(pages, 1) if not lines]:
        notes.append(f"Pages with no text, which may be scans, are left out: {first_few(blank)}.")
    lines = _without_headers(pages)
    if any(_CONTENTS_ENTRY.search(line.text) for line in lines):
        notes.append("The list of contents is left out.")
        lines = [line for line in lines if not _CONTENTS_ENTRY.search(line.text)]
    return Converted(markdown=_with_whole_words(_markdown(lines)), notes=notes, colours=colours)


def _without_headers(pages: Sequence[list[Line]]) -> list[Line]:
    """Return the lines without page numbers, and without a header or footer that most pages repeat."""
    edges = [_possible_headers(lines) for lines in pages]
    unlabelled = ({text for line, text in edge.items() if not _LABEL.match(line.text.strip("*"))} for edge in edges)
    counts = Counter(text for texts in unlabelled for text in texts)
    repeated = {text for text, count in counts.items() if count > max(2, len(pages) / 2)}
    return [
        line
        for lines, edge in zip(pages, edges, strict=True)
        for line in lines
        if line not in edge or not (edge[line] in repeated or _PAGE_NUMBER.fullmatch(edge[line]))
    ]


def _possible_headers(lines: Sequence[Line]) -> dict[Line, str]:
    """Return each line that may be part of a page's header or footer, with the text that other pages would repeat.

    At the edge of the page that is all but its numbers. For a cell it is the whole row, unless that names columns.
    """
    edge = (*lines[:1], *lines[-1:], *(line for line in lines if line.is_in_margin or len(line.text) > _FULL_LINE))
    edge += tuple(line for line in lines[:6] if line.text.isdigit())  # a footer may come first, and end in the number
    patterns = {line: re.sub(r"\d+", "0", line.text) for line in edge if not line.cell}
    rows: dict[int, list[Line]] = defaultdict(list)
    for line in lines:
        if line.cell:
            rows[line.cell.row].append(line)
    for row in rows.values():
        texts = [line.text.replace("**", "") for line in row]
        if not is_header(texts):
            patterns |= dict.fromkeys(row, "\t".join(texts))
    return patterns


def _with_whole_words(text: str) -> str:
    """Join the words that were split between lines. One keeps its hyphen if the text has its halves, and not it."""
    halves = re.compile(rf"(\w*+){SPLIT}(\w*+)")
    known = set(re.findall(r"\w+", re.sub(rf"\b{halves.pattern}", " ", text).casefold()))

    def joined(word: re.Match[str]) -> str:
        first, second = word[1].casefold(), word[2].casefold()
        is_compound = word[1][-1:].isupper() or {first, second} <= known
        return word[1] + ("-" if is_compound and first + second not in known else "") + word[2]

    return re.sub(rf"\b{halves.pattern}", joined, text).replace(SPLIT, "")


def _markdown(lines: Sequence[Line]) -> str:
    """Return the tables, and the text between them."""
    sizes: Counter[int] = Counter()
    for line in lines:
        sizes[round(line.size)] += len(line.text)
    body = max(sizes, key=lambda size: sizes[size], default=0)
    margin = max((line.right for line in lines), default=0)
    largest = max(sizes, default=0)
    if 2 * sum(line.text.endswith("**") for line in lines) > len(lines):  # bold marks nothing where most text has it
        lines = [replace(line, text=line.text.replace("**", "")) for line in lines]
    runs = groupby(lines, lambda line: bool(line.cell))
    return "\n\n".join(
        _table(list(run)) if in_cells else _text(list(run), body, largest, margin) for in_cells, run in runs
    )


def _table(lines: Sequence[Line]) -> str:
    """Return lines that are in cells as one table, which may go on over several pages."""
    rows: list[dict[int, str]] = []
    last_top = 0.0
    for _, run in groupby(lines, lambda line: line.cell and line.cell.row):
        first, *others = run
        is_cut_by_page = rows and first.top > last_top and first.cell and first.cell.column > min(rows[-1])
        row: dict[int, str] = rows.pop() if is_cut_by_page else defaultdict(str)
        last_top = first.top
        for line in (first, *others):
            is_item = _LABEL.match(line.text.strip("*")) or BULLET.match(line.text)
            row[line.cell.column if line.cell else 0] += ("\n" if is_item else " ") + as_markdown(line.text)
        if row not in rows[:1]:  # the header may be repeated on each page
            rows.append(row)
    columns = sorted({column for row in rows for column in row})
    cells = [[row[column].replace("** **", " ").strip() for column in columns] for row in rows]
    return markdown_table(cells, has_header=False)


def _text(lines: Sequence[Line], body: float, largest: float, margin: float) -> str:
    """Join wrapped lines, and mark as headings those in letters that are larger than the body's."""
    pieces: list[str] = []
    above = None
    for line in lines:
        text = as_markdown(line.text)
        is_item = _LABEL.match(line.text.strip("*")) or BULLET.match(line.text)
        if line.size > _HEADING_SIZE * body and len(text) > 3 and not (is_item and len(text) > 50):
            mark = "#" if round(line.size) == largest else "##"
            runs_on = pieces and above is None and text[0].islower()
            pieces.append((" " if runs_on else f"\n\n{mark} ") + text.replace("**", ""))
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
