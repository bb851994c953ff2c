"""The ways in which a file may start each of its cards."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from quizzer.formats.exam_text.grammar import StartsCard
from quizzer.formats.exam_text.labels import LabelledLine, Role
from quizzer.formats.markup.lines import asks

LIST_MARK = r"(?:(?:[-*+•]|\d{1,4}\\?[.)]) +)?"

_BOLD = re.compile(
    rf"{LIST_MARK}\*\*(?P<front>[^*]+?)(?::| ?[–—]| -)?\*\*(?P<also> or \*\*[^*]+\*\*| \([^()]{{1,60}}\))?"
    r"(?:(?::| ?[-–—]|(?<=[-–—:]\*\*)) +(?P<back>.*)|:? *)"
)
_ANCHOR = re.compile(r"</?a\b[^<>]*>|\[([^\[\]]*)\]\(#[^()]*\)| *\\$")  # and the mark of a line break


@dataclass(frozen=True, kw_only=True)
class Layout:
    """One way of starting a card."""

    described: str
    starts_card: StartsCard
    is_marked: bool = True  # by more than the spacing and punctuation that any text has


def bold_front(line: LabelledLine) -> re.Match[str] | None:
    """Match a line that starts with a front in bold, and may go on to its back."""
    if "**" not in line.written or line.level or line.is_code or line.block.depth > 1:
        return None
    return _BOLD.fullmatch(_ANCHOR.sub(r"\1", line.words))


def _is_number(line: LabelledLine) -> bool:
    return line.role is Role.NUMBER and not line.level and not line.written.lstrip().startswith(("- ", "* ", "• "))


def _is_heading(line: LabelledLine, *, level: int) -> bool:
    return line.role in (Role.HEADING, Role.NUMBER) and bool(line.level) and (line.level == level or asks(line.text))


def _is_at_margin(line: LabelledLine) -> bool:
    return line.role in (Role.TEXT, Role.NUMBER, Role.ITEM) and not (line.indent or line.level)


def _is_question(line: LabelledLine) -> bool:
    is_asked = asks(line.text) or re.match(r"(?:Wh|How)[^.?]*\? ", line.text)
    return _is_at_margin(line) and not line.block.marker and bool(is_asked)


def _is_asking_bullet(line: LabelledLine) -> bool:
    return _is_at_margin(line) and line.text.startswith(("- ", "* ", "• ")) and ("?" in line.text or asks(line.text))


def headings(lines: Sequence[LabelledLine]) -> Layout:
    """Return the layout of headings that ask, or have the usual level. Other levels are titles and groups."""
    levels = Counter(
        line.level for line, below in pairwise(lines) if _is_heading(line, level=line.level) and not below.level
    )
    usual = max(sorted(levels, reverse=True), key=lambda level: levels[level], default=0)
    return Layout(described="a heading", starts_card=partial(_is_heading, level=usual))


LABELS = Layout(described="a label such as Question 1", starts_card=lambda line: line.role is Role.QUESTION)
NUMBERS = Layout(described="a number", starts_card=_is_number)
BULLETS = Layout(described="a bullet that asks something", starts_card=_is_asking_bullet)
BOLD_WORDS = Layout(described="words in bold", starts_card=lambda line: bool(bold_front(line)))
INDENTS = Layout(described="a line with indented ones below it", starts_card=_is_at_margin, is_marked=False)
PARAGRAPHS = Layout(
    described="the first line of a paragraph",
    starts_card=lambda line: line.after_gap and _is_at_margin(line),
    is_marked=False,
)
QUESTIONS = Layout(described="a line that asks something", starts_card=_is_question, is_marked=False)

OF_PAIRS = (BOLD_WORDS, NUMBERS, BULLETS, INDENTS, PARAGRAPHS, QUESTIONS)  # the plainest last
