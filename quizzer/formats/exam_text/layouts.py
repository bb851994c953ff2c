"""The ways in which a file may start each of its cards."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from quizzer.formats.exam_text.grammar import StartsCard
from quizzer.formats.exam_text.labels import LabelledLine, Role
from quizzer.formats.markup.lines import asks

Sides = Callable[[LabelledLine], re.Match[str] | None]
"""Matches the front of a card, and as much of its back as is on the same line."""

LIST_MARK = r"(?:(?:[-*+•]|\d{1,4}\\?[.)]) +)?"

_BOLD = re.compile(
    rf"{LIST_MARK}\*\*(?!\(?https?:)(?P<front>[^*]+?)(?::| ?[-–—] ?)?\*\*"
    r"(?P<also> or \*\*[^*]+\*\*| \([^()]{1,60}\))?"
    r"(?:(?:(?::| ?[-–—]|(?<=[-–—:]\*\*)) +|(?<= -\*\*)|(?<=- \*\*))(?P<back>.*)|:? *)"
)
_TERM = re.compile(rf"{LIST_MARK}(?P<front>[^\W\d][^:：?|*]{{0,60}}?)(?P<also>)(?: ?:(?: +|$)|：| [-–—] )(?P<back>.*)")
_LABEL = re.compile(r"(?i)notes?|examples?|see(?: also)?|sources?")
_MOSTLY = 0.7
_ANCHOR = re.compile(r"</?a\b[^<>]*>|\[([^\[\]]*)\]\(#[^()]*\)|(?<! ) *\\$")  # and the mark of a line break


@dataclass(frozen=True, kw_only=True)
class Layout:
    """One way of starting a card."""

    described: str
    starts_card: StartsCard
    is_marked: bool = True  # by more than the spacing and punctuation that any text has
    sides: Sides | None = None  # if a back may start on its front's line


def bold_front(line: LabelledLine) -> re.Match[str] | None:
    """Match a line that starts with a front in bold, and may go on to its back."""
    words = re.sub(rf"^({LIST_MARK})__([^_]+)__", r"\1**\2**", line.words) if "__" in line.written else line.words
    if "**" not in words or line.level or line.is_code or line.block.depth > 1:
        return None
    return _BOLD.fullmatch(_ANCHOR.sub(r"\1", words).replace("** **", " "))


def _plain_term(line: LabelledLine) -> re.Match[str] | None:
    return _TERM.fullmatch(line.words) if _is_at_margin(line) else None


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
BOLD_WORDS = Layout(described="words in bold", starts_card=lambda line: bool(bold_front(line)), sides=bold_front)
INDENTS = Layout(described="a line with indented ones below it", starts_card=_is_at_margin, is_marked=False)
PARAGRAPHS = Layout(
    described="the first line of a paragraph",
    starts_card=lambda line: line.after_gap and _is_at_margin(line),
    is_marked=False,
)
QUESTIONS = Layout(described="a line that asks something", starts_card=_is_question, is_marked=False)


def of_pairs(lines: Sequence[LabelledLine], *, is_glossary: bool) -> Iterator[Layout]:
    """Yield the layouts in which these lines may be fronts and backs, the plainest last."""
    yield from (BOLD_WORDS, NUMBERS, BULLETS)
    paragraphs = list(filter(PARAGRAPHS.starts_card, lines))
    if is_glossary:
        terms = {line.number: term["front"] for line in lines if (term := _plain_term(line))}
        uses = Counter(terms.values())  # a label repeats, and a term may be there twice by mistake
        starts = {number for number, term in terms.items() if uses[term] < 3 and not _LABEL.fullmatch(term)}
        openers = [line for line in paragraphs if not terms.get(line.number - 2) or line.number in terms]
        if sum(line.number in terms for line in openers) >= _MOSTLY * len(openers):
            yield _at_lines("a term with a colon or a dash after it", starts, sides=_plain_term)
    far_below = {line.number for above, line in pairwise(lines) if line.number > above.number + 2}
    if 0 < len(far_below) < _MOSTLY * len(paragraphs):
        yield _at_lines("a line with several blank ones above it", far_below | {lines[0].number})
    yield from (INDENTS, PARAGRAPHS, QUESTIONS)


def _at_lines(described: str, numbers: set[int], sides: Sides | None = None) -> Layout:
    def starts_card(line: LabelledLine) -> bool:
        return line.number in numbers and _is_at_margin(line)

    return Layout(described=described, starts_card=starts_card, is_marked=False, sides=sides)
