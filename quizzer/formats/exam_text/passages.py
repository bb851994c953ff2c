"""Taking a passage apart into its stem, its options, and the rest."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from quizzer.formats.answer_keys import by_text
from quizzer.formats.exam_text.labels import PROSE, TICK, LabelledLine, Role
from quizzer.formats.markup.lines import asks

_LABEL = re.compile(r"\W{0,3}(?:(?i:option) \[?)?(?:\d{1,2}|[A-H])\b(?! [a-z])")
_CHOOSE = re.compile(r"(?i)[?？]|\.\.\.|…|\b(?:choose|select|pick|mark|which|following|apply|true|correct)\b")


@dataclass(kw_only=True)
class Passage:
    """A question, or a stretch of prose between questions. Its parts divide its lines among them."""

    lines: list[LabelledLine]
    stem: list[LabelledLine]
    options: list[list[LabelledLine]] = field(default_factory=list)
    tail: list[LabelledLine] = field(default_factory=list)  # the key and the explanation
    numbered_key: set[str] | None = None  # what a key such as "3" names, which the whole file decides

    @property
    def head(self) -> LabelledLine:
        """The first line."""
        return self.lines[0]

    @property
    def key(self) -> LabelledLine | None:
        """The line that gives the answer. Beside options, "Answer" may be a heading above the line that does."""
        answers = [line for line in self.tail if line.role is Role.ANSWER]
        filled = [line for line in answers if line.text and self.options]
        return next(iter(filled or answers), None)

    @property
    def asks(self) -> bool:
        """Whether any line of the stem reads as a question."""
        return any(asks(line.text) for line in self.stem)

    @property
    def has_marked_option(self) -> bool:
        """Whether one of several options has a cross, a star, a tick or bold."""
        return len(self.options) > 1 and any(option[0].is_marked for option in self.options)

    @property
    def is_checklist(self) -> bool:
        """Whether it has several marks and no key, although nothing in it asks for a choice."""
        is_asked = self.key or self.asks or any(_CHOOSE.search(line.text) for line in self.stem)
        return not is_asked and sum(option[0].is_marked for option in self.options) > 1


def take_apart(lines: list[LabelledLine]) -> Passage:
    """Return a passage's parts."""
    end = next((at for at, line in enumerate(lines) if line.role is Role.ANSWER), len(lines))
    key = next((line.text.strip("* ") for line in lines[end : end + 2] if line.text), "")
    body = lines[:end]
    starts = _option_starts(body, key)
    if not starts:
        return Passage(lines=lines, stem=body, tail=lines[end:])
    options = [body[start:stop] for start, stop in pairwise(starts)]
    last = body[starts[-1] :]
    length = _length_of_last_option(last, options)
    tail = last[length:] + lines[end:]
    return Passage(lines=lines, stem=body[: starts[0]], options=[*options, last[:length]], tail=tail)


def _option_starts(lines: Sequence[LabelledLine], key: str) -> list[int]:
    """Return the positions of the boxes or else of the last list before any explanation. A stem may have its own."""
    if boxes := [position for position, line in enumerate(lines) if line.role is Role.BOX]:
        return boxes
    lists: dict[tuple[Role, bool], list[int]] = {}  # the latest of each kind, since one may nest in another
    is_explained = False
    for position, line in enumerate(lines):
        is_explained = is_explained or (line.role is Role.EXPLANATION and bool(lists))
        kind = (line.role, line.label.islower())
        if line.opens_list and is_explained:
            break
        if line.opens_list:
            lists[kind] = []
        if kind in lists:
            lists[kind].append(position)
    numbered = lists.pop((Role.ITEM, False), [])
    if lists:
        return max(lists.values(), key=max)
    is_named = _LABEL.match(key) or by_text([lines[at].text for at in numbered], key)
    marked = [lines[at] for at in numbered if lines[at].is_marked]
    is_clear = any(line.is_starred or TICK.search(line.text) or (asks(lines[0].text) and not key) for line in marked)
    return numbered if is_named or (is_clear and len(marked) < len(numbered)) else []


def _paragraph_starts(lines: Sequence[LabelledLine]) -> list[int]:
    """Return where each paragraph or block of code after the first starts."""
    return [
        position
        for position, (above, line) in enumerate(pairwise(lines), 1)
        if line.after_gap or ((line.is_code or above.is_code) and line.block is not above.block)
    ]


def _length_of_last_option(lines: Sequence[LabelledLine], others: Sequence[list[LabelledLine]]) -> int:
    """Give the last option as many paragraphs as the others all have, and code if any has. The rest explains."""
    later = min((len(_paragraph_starts(option)) for option in others), default=0)
    ends = _paragraph_starts(lines)[later:]
    if ends and lines[ends[0]].is_code and any(line.is_code for option in others for line in option):
        ends.pop(0)
    length = ends[0] if ends else len(lines)
    for position, line in enumerate(lines[1:length], 1):
        if line.role not in (*PROSE, Role.ITEM, Role.LETTER) or re.match(r"(?i)\[(?:ref|source)", line.text):
            return position
    return length
