"""The pages that teach between questions, and how a lesson is cut into them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from math import ceil

from quizzer.model.questions import Question

_PAGE_ROWS = 16  # what fits under the headings of an 80 by 24 terminal
_PAGE_COLUMNS = 72
_FENCE = re.compile(r"\s*(```|~~~)")
_HEADING = re.compile(r"#{1,6} ")
_UNWRAPPED_LINE = re.compile(r"\s*([-*+|#>]|\d+[.)])")


class PageKind(Enum):
    """Why a page is shown."""

    LESSON = "lesson"  # part of a lesson that has not been read
    TERM = "term"  # a new term, which is asked a little later
    REMINDER = "reminder"  # something taught again after a miss
    EXAMPLE = "example"  # a worked problem, which a fresh one follows


@dataclass(frozen=True, kw_only=True)
class Page:
    """Something to read before a question. It has whichever of the four kinds of content it needs."""

    kind: PageKind
    label: str  # says why it is shown, as in "Lesson, page 1 of 3"
    title: str
    deck: int
    markdown: str = ""
    text: str = ""  # card text
    contrast: tuple[tuple[str, str], ...] = ()  # terms with their definitions, to show side by side
    example: Question | None = None
    lesson_id: str = ""  # of the lesson that is being read for the first time


def lesson_parts(markdown: str) -> list[str]:
    """Cut a lesson into short screenfuls, between its paragraphs and preferably at its headings."""
    parts: list[str] = []
    blocks: list[str] = []
    for block in _blocks(markdown):
        has_body = not all(map(_leads_on, blocks))
        rows = sum(_rows(each) + 1 for each in blocks)
        starts_section = bool(_HEADING.match(block)) and rows > _PAGE_ROWS / 3
        if has_body and (starts_section or rows + _rows(block) > _PAGE_ROWS):
            carried: list[str] = []
            while _leads_on(blocks[-1]):
                carried.insert(0, blocks.pop())
            parts.append("\n\n".join(blocks))
            blocks = carried
        blocks.append(block)
    return [*parts, "\n\n".join(blocks)]


def closest_part(parts: Sequence[str], about: str) -> str:
    """Return the part of a lesson that has most to do with some text. Rare and bold words count most."""
    wanted = _words(about)
    shared = [wanted & _words(part) for part in parts]
    weights = {word: 1 / sum(word in words for words in shared) for word in set().union(*shared)}

    def closeness(position: int) -> float:
        bold = wanted & _words(" ".join(re.findall(r"\*\*([^*]+)\*\*", parts[position])))
        return sum(weights[word] for word in shared[position]) + len(bold)

    return parts[max(range(len(parts)), key=closeness)]


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w{3,}", text.casefold()))


def _blocks(markdown: str) -> Iterator[str]:
    """Yield the paragraphs, lists, tables and code blocks. An indented paragraph stays with the one above."""
    lines: list[str] = []
    in_code = False
    for line in markdown.strip("\n").splitlines():
        if not in_code and line[:1].strip() and lines and not lines[-1].strip():
            yield "\n".join(lines).rstrip()
            lines = []
        lines.append(line)
        if _FENCE.match(line):
            in_code = not in_code
    yield "\n".join(lines).rstrip()


def _leads_on(block: str) -> bool:
    """Return whether a block only makes sense on the same page as the next one."""
    is_heading = bool(_HEADING.match(block)) and "\n" not in block
    return is_heading or block.endswith(":")


def _rows(block: str) -> int:
    """Estimate how many rows a block takes once it is wrapped."""
    if _FENCE.match(block) or _UNWRAPPED_LINE.match(block):
        return sum(ceil(len(line) / _PAGE_COLUMNS) or 1 for line in block.splitlines())
    return ceil(len(block) / _PAGE_COLUMNS)
