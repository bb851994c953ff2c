"""The lines on a page of a PDF, with their places, their bold or coloured words, and their powers."""

import ctypes
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from html import escape
from itertools import groupby, pairwise
from statistics import median_low
from typing import Any

from pypdfium2 import raw

from quizzer.formats.documents.colours import colour_name
from quizzer.formats.documents.pdf_tables import Box, Cell, Grid, Piece, unruled_cells
from quizzer.formats.markup.html import card_text

SPLIT = "\ufffe"  # stands for a hyphen at the end of a line, which may or may not belong to its word

_MARGIN = 0.1  # of the page's height
_THINNEST_HIGHLIGHT = 5  # points
# The rest are shares of the height of a line's letters.
_SMALL = 0.85
_RAISED = 0.15
_LOWERED = 0.05
_SPACE = 0.2
_SAME_LINE = 0.3
_COLUMN_GAP = 0.6

_WORD = re.compile(r"[^\s–—]+|[–—]")


@dataclass(frozen=True, kw_only=True)
class Line:
    """One line of text. Its places are measured from the left and the foot of the page."""

    text: str
    left: float
    right: float
    top: float
    height: float
    size: float  # of its font; fonts of one size differ in height
    is_in_margin: bool  # at the top or foot of its page
    cell: Cell | None


class PageText:
    """The text of one page. With `colour`, words in that colour or on it are bold, and no others."""

    def __init__(self, page: Any, letters: Any, colour: str) -> None:
        self.colours: set[str] = set()  # of the words read so far
        self._letters = letters
        self._colour = colour
        self._height = page.get_height()
        shapes = list(_shapes(page))
        self._highlights = [(box, name) for box, name in shapes if name and box.height > _THINNEST_HIGHLIGHT]
        self._text = "".join(chr(raw.FPDFText_GetUnicode(letters, at)) for at in range(letters.count_chars()))
        self._shown = list(self._text)  # what each position is written as
        self._box_read = raw.FS_RECTF()
        self._cells: dict[int, Cell] = {}  # by position
        if any((grid := Grid([box for box, _ in shapes])).rows):
            boxes = {at: self._box(at) for at, letter in enumerate(self._text) if not letter.isspace()}
            self._cells = grid.cells(boxes, self._text)

    def lines(self) -> Iterator[Line]:
        """Yield the lines that have words."""
        spans = self._spans()
        self._cells = self._cells or unruled_cells(list(self._pieces(spans)), self._text)
        for start, end in self._split_at_cells(spans):
            first, last = self._box(start), self._box(end - 1)
            heights = {at: self._box(at).height for at in range(start, end) if not self._text[at].isspace()}
            height = median_low(heights.values())
            self._write_powers(heights, height)
            words = self._with_bold(start, end).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
            words = re.sub("[\x02\ufffe]", SPLIT, words)
            words = re.sub("[\0-\x08\x0e-\x1f]", "", words)  # signs that the font does not name
            if words.strip(f"* {SPLIT}"):
                yield Line(
                    text=" ".join(words.split()),
                    left=first.left,
                    right=last.right,
                    top=first.top,
                    height=height,
                    size=self._size(next(at for at in heights if heights[at] == height)),
                    is_in_margin=not _MARGIN * self._height < first.bottom < (1 - _MARGIN) * self._height,
                    cell=self._cells.get(start),
                )

    def _pieces(self, spans: list[tuple[int, int]]) -> Iterator[Piece]:
        """Yield the lines, cut at each gap that is too wide for a space."""
        for start, end in spans:
            words = list(_WORD.finditer(self._text, start, end))
            cuts = [other.start() for one, other in pairwise(words) if self._is_gap(one, other)]
            for first, cut in pairwise([start, *cuts, end]):
                stop = first + len(self._text[first:cut].rstrip())
                last = self._box(stop - 1)  # a line lower, if a word was split
                box = self._box(first)._replace(right=last.right)
                yield Piece(range(first, stop), box, last.bottom, after_gap=first > start)

    def _is_gap(self, one: re.Match[str], other: re.Match[str]) -> bool:
        box = self._box(other.start())
        return box.left - self._box(one.end() - 1).right > _COLUMN_GAP * box.height

    def _split_at_cells(self, spans: list[tuple[int, int]]) -> Iterator[tuple[int, int]]:
        for start, end in spans:
            for _, run in groupby((at for at in range(start, end) if not self._text[at].isspace()), self._cells.get):
                positions = list(run)
                yield positions[0], positions[-1] + 1

    def _box(self, position: int) -> Box:
        box = self._box_read
        raw.FPDFText_GetLooseCharBox(self._letters, position, box)
        return Box(box.left, box.bottom, box.right, box.top)

    def _size(self, position: int) -> float:
        scaling = raw.FS_MATRIX()
        raw.FPDFText_GetMatrix(self._letters, position, scaling)
        return float(raw.FPDFText_GetFontSize(self._letters, position)) * math.hypot(scaling.c, scaling.d)

    def _spans(self) -> list[tuple[int, int]]:
        """Return where each line starts and ends. The library also breaks lines around powers, and those are joined."""
        spans: list[tuple[int, int]] = []
        for piece in re.finditer(r"\S(?:[^\r\n]*\S)?", self._text):
            if spans:
                start, end = spans[-1]
                line, last, box = self._box(start), self._box(end - 1), self._box(piece.start())
                gap = box.left - last.right
                overlap = min(box.top, line.top) - max(box.bottom, line.bottom)
                if abs(gap) < line.height and overlap > _SAME_LINE * box.height and box.left > line.left:
                    self._shown[end : piece.start()] = [""] * (piece.start() - end)
                    self._shown[end] = " " if gap > _SPACE * line.height else ""
                    spans[-1] = (start, piece.end())
                    continue
            spans.append(piece.span())
        return spans

    def _write_powers(self, heights: dict[int, float], usual: float) -> None:
        """Write small letters above or below the line as such, so that 10⁶ is not read as 106."""
        tags = {}
        base = None  # the last letter of the usual size
        for at, height in heights.items():
            if height >= _SMALL * usual:
                base = at if height * _SMALL <= usual else None
            elif base is not None and not -_LOWERED <= (rise := self._rise(at, base) / usual) <= _RAISED:
                tags[at] = "sup" if rise > 0 else "sub"
        for tag, run in groupby(heights, tags.get):
            if tag:
                first, *rest = run
                text = escape("".join(self._text[at] for at in (first, *rest)))
                self._shown[first] = card_text(f"<{tag}>{text}</{tag}>")
                for at in rest:
                    self._shown[at] = ""

    def _rise(self, position: int, base: int) -> float:
        """Return how far one letter stands above another."""
        across, own, other = ctypes.c_double(), ctypes.c_double(), ctypes.c_double()
        raw.FPDFText_GetCharOrigin(self._letters, position, across, own)
        raw.FPDFText_GetCharOrigin(self._letters, base, across, other)
        return own.value - other.value

    def _with_bold(self, start: int, end: int) -> str:
        pieces = []
        for is_bold, run in groupby(_WORD.finditer(self._text, start, end), lambda word: self._is_bold(word.start())):
            words = list(run)
            text = "".join(self._shown[words[0].start() : words[-1].end()])
            pieces += [*self._shown[start : words[0].start()], f"**{text}**" if is_bold else text]
            start = words[-1].end()
        return "".join(pieces)

    def _is_bold(self, position: int) -> bool:
        colours = {_colour(raw.FPDFText_GetFillColor, self._letters, position)}
        if self._highlights:
            left, bottom, right, top = self._box(position)
            across, up = (left + right) / 2, (bottom + top) / 2
            colours |= {n for box, n in self._highlights if box.left < across < box.right and box.bottom < up < box.top}
        self.colours |= colours - {""}
        if self._colour:
            return self._colour in colours
        font = ctypes.create_string_buffer(256)
        raw.FPDFText_GetFontInfo(self._letters, position, font, len(font), None)
        return b"bold" in font.value.lower()


def _shapes(page: Any) -> Iterator[tuple[Box, str]]:
    """Yield each shape of a page with the colour that fills it, if any. They rule tables and highlight text."""
    for shape in page.get_objects(filter=[raw.FPDF_PAGEOBJ_PATH], max_depth=1):
        is_filled, is_outlined = ctypes.c_int(), ctypes.c_int()
        raw.FPDFPath_GetDrawMode(shape, is_filled, is_outlined)
        yield Box(*shape.get_bounds()), _colour(raw.FPDFPageObj_GetFillColor, shape) if is_filled.value else ""


def _colour(get_colour: Any, *of: Any) -> str:
    red, green, blue, opacity = (ctypes.c_uint() for _ in range(4))
    get_colour(*of, red, green, blue, opacity)
    return colour_name(red.value, green.value, blue.value)
