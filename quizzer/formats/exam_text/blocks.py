"""Where the questions of a typed exam start and end."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from quizzer.formats.exam_text.lines import Tagged

_SECTION = re.compile(r"(?i)(?:chapter|section|unit|part|topic|week|lesson|module) \w{1,4}\b")
_EXPLAINS = re.compile(r"(?i)\b(?:wrong|incorrect|others?|explanations?)\b.{0,40}:\W*$")


@dataclass
class _Block:
    lines: list[Tagged] = field(default_factory=list)
    is_complete: bool = False  # it has options or an answer
    inner: int = 0  # how far a numbered list inside it has counted

    def ends_before(self, line: Tagged, coming: Tagged) -> bool:
        """`coming` is the next line that is more than text."""
        head = self.lines[0]
        if line.kind == "type":
            return self.lines[-1].kind == "blank"
        if line.kind == "marker":  # "Question 3" may stand above "Question: ..."
            return bool(line.label) or self.is_complete or not (head.kind == "marker" and head.label)
        if line.kind == "heading":
            is_deeper = 0 < head.level < line.level
            leads_on = coming.opens_options or coming.kind in ("number", "marker")
            return not (is_deeper and (not leads_on if self.is_complete else head.kind == "marker"))
        return line.kind == "number" and line.text[0] in "0123456789*_" and self._is_question(int(line.label), coming)

    def _is_question(self, number: int, coming: Tagged) -> bool:
        head = self.lines[0]
        if head.kind == "marker" or (head.kind == "type" and not self.is_complete):
            return False
        is_next = head.kind == "number" and number == int(head.label) + 1
        opens = _opens_list(coming) or coming.kind in ("answer", "options")
        if number != self.inner + 1:
            return is_next or (opens and (self.is_complete or head.kind != "number"))
        if head.kind == "number":
            return (
                opens and self.is_complete and (is_next or number == 1) and (coming.kind != "answer" or not self.inner)
            )
        return opens and number == 1

    def take(self, line: Tagged) -> None:
        if line.kind == "number" and self.lines and int(line.label) in (1, self.inner + 1):
            self.inner = int(line.label)
        elif line.kind == "answer" or line.opens_options:
            self.is_complete, self.inner = True, 0
        self.lines.append(line)


def blocks_of(lines: Sequence[Tagged]) -> Iterator[list[Tagged]]:
    """Each question, and each stretch of prose between questions."""
    coming, ahead = Tagged(0, "", "blank"), []
    for line in reversed(lines):
        ahead.append(coming)
        coming = coming if line.kind in ("blank", "code", "text", "rule") else line
    block, is_first = _Block(), True
    for line, coming in zip(lines, reversed(ahead), strict=True):
        if block.lines and block.ends_before(line, coming):
            yield from _untitled(list(_unmarked(block.lines)), is_first)
            is_first = False
            block = _Block()
        if block.lines or line.kind not in ("blank", "rule"):
            block.take(line)
    yield from _untitled(list(_unmarked(block.lines)), is_first)


def _untitled(blocks: list[list[Tagged]], is_first: bool) -> Iterator[list[Tagged]]:
    """A title above a question with no number is no part of it."""
    for at, lines in enumerate(blocks):
        head, below = lines[0], next((at for at, line in enumerate(lines) if at and line.kind != "blank"), 0)
        is_top = (is_first and not at and head.level < 3) or (head.level and len(blocks) > 1)
        is_title = (is_top or _SECTION.match(head.rest)) and re.fullmatch(r".{0,80}[\w)]", head.rest)
        if is_title and head.kind in ("text", "heading") and (below > 1 or head.level) and _has_words(lines[below:]):
            yield from (lines[:below], lines[below:])
        else:
            yield lines


def _has_words(lines: Sequence[Tagged]) -> bool:
    return lines[0].kind == "text" and any(line.kind in ("answer", "box") for line in lines)


def _unmarked(lines: list[Tagged]) -> Iterator[list[Tagged]]:
    """Questions with no number or heading, of which each shows only by its options or its answer."""
    is_marked = bool(lines) and lines[0].kind in ("marker", "number")
    events = [at for at, line in enumerate(lines) if _opens_list(line) or line.kind == "answer"]
    answered = {at for at, following in pairwise(events) if lines[following].kind == "answer"}
    start, end, state = 0, 0, ""  # `end` is the latest option or answer, and `state` its kind
    for at, line in enumerate(lines):
        if line.kind == "box":
            is_new = state == "box" and _has_stem(lines[end + 1 : at])
        elif _opens_list(line) and state == "answer":
            explains = any(_EXPLAINS.search(each.text) for each in lines[max(end + 1, at - 2) : at])
            is_new = at in answered or not (is_marked or explains)
        elif line.kind == "answer":
            is_new = state == "answer" and bool(line.rest and lines[end].rest) and not (is_marked or lines[0].level)
            is_new = is_new and lines[end].kind == "answer"
        else:
            is_new = line.opens_options and state == "letter" and line.label.islower() == lines[end].label.islower()
        cut = _stem_start(lines, end, at) if is_new else at
        is_stray = is_new and not is_marked and lines[at - 1].kind == "blank" and line.kind == "letter"
        if cut < at or (is_stray and at in answered and not any(x.label in ("B", "b") for x in lines[at : at + 3])):
            yield lines[start:cut]
            start, state = cut, ""
        is_key = not lines[end].rest and (line.kind == "letter" or re.fullmatch(r"\W*[A-H](?:\W+[A-H])*\W*", line.rest))
        is_remark = line.kind == "letter" == lines[at - 1].kind and not line.opens_options
        if (state == "answer" and (is_key or is_remark)) or (line.kind == "answer" and (line.rest or state)):
            state, end = "answer", at
        elif state != "answer" and (line.kind == "box" or (line.kind == "letter" and (state or line.label in "Bb"))):
            state, end = line.kind, at
    if lines:
        yield lines[start:]


def _opens_list(line: Tagged) -> bool:
    return line.opens_options or (line.kind, line.label) == ("number", "1")


def _has_stem(between: Sequence[Tagged]) -> bool:
    return len(between) > 1 and between[0].kind == "blank" and any(_asks(line) for line in between)


def _asks(line: Tagged) -> bool:
    return line.kind == "text" and line.text.rstrip(" *_").endswith(("?", "？")) and line.text[0] != " "


def _stem_start(lines: Sequence[Tagged], end: int, options: int) -> int:
    """After what still belongs to the question that reached `end`."""
    while options > end + 1 and lines[options - 1].kind == "blank":
        options -= 1
    closings = [at for at in range(end + 1, options) if lines[at].kind == "rule"]
    start = closings[-1] + 1 if closings else end + 1
    while start < options:
        blank = next((at for at in range(start, options) if lines[at].kind == "blank"), None)
        if lines[start].kind in ("why", "blank"):
            start = start + 1 if blank is None else blank + 1
            start += lines[start - 1].kind == "why" and not lines[start - 1].rest and start + 1 < options
        elif start == end + 1 and blank and not _asks(lines[start]) and lines[blank + 1].kind != "code":
            start = blank + 1  # a remark straight under the answer
        else:
            return start
    return next(at for at in range(options, len(lines)) if lines[at].kind != "blank")
