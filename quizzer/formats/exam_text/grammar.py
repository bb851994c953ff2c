"""Dividing an exam's lines into questions and prose, and each question into its stem, options and the rest."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise, takewhile

from quizzer.formats.answer_keys import by_text
from quizzer.formats.exam_text.labels import PLACEHOLDER, TICK, ExamLine, LineRole
from quizzer.formats.exam_text.lists import PROSE, has_own_key, next_labelled
from quizzer.formats.markup.lines import asks

_NUMBERED = (LineRole.QUESTION, LineRole.NUMBER, LineRole.TYPE)
_INTRODUCES_REMARKS = re.compile(r"(?i)\b(?:wrong|incorrect|others?|explanations?)\b.{0,40}:\W*$")
_BULLET = re.compile(r"[-*+•] +")
_MOST_UNLABELLED_OPTIONS = 8


@dataclass(kw_only=True)
class Passage:
    """A question, or a stretch of prose between questions. Its parts divide its lines among them."""

    lines: list[ExamLine]
    stem: list[ExamLine]
    options: list[list[ExamLine]] = field(default_factory=list)
    tail: list[ExamLine] = field(default_factory=list)  # the key and the explanation
    numbered_key: set[str] | None = None  # what a key such as "3" names, which the whole file decides

    @property
    def head(self) -> ExamLine:
        """The first line."""
        return self.lines[0]

    @property
    def key(self) -> ExamLine | None:
        """The line that gives the answer. Beside options, "Answer" may be a heading above the line that does."""
        answers = [line for line in self.tail if line.role is LineRole.ANSWER]
        filled = [line for line in answers if line.text and self.options]
        return next(iter(filled or answers), None)

    @property
    def asks(self) -> bool:
        """Whether any line of the stem reads as a question."""
        return any(asks(line.text) for line in self.stem)

    def with_key(self, lines: Sequence[ExamLine]) -> "Passage":
        """Return the passage with a key from elsewhere, which may show that a list of its stem is its options."""
        return _taken_apart([*self.lines, *lines])


def passages_in(lines: Sequence[ExamLine]) -> list[Passage]:
    """Return the passages, in order. Every line is in exactly one."""
    passages = []
    for position, section in enumerate(_split_at_starts(lines)):
        first, *others = _split_at_options_and_keys(section)
        for part in (*_split_off_title(first, is_top=not position, has_siblings=bool(others)), *others):
            passages.append(_taken_apart(part))
    return passages


def _split_at_starts(lines: Sequence[ExamLine]) -> Iterator[list[ExamLine]]:
    """Split at each type, number or heading that is not inside the question above."""
    section: list[ExamLine] = []
    is_complete = False  # it has options or a key
    for line, coming in zip(lines, next_labelled(lines), strict=True):
        if section and _is_start(line, section, coming, is_complete=is_complete):
            yield section
            section, is_complete = [], False
        if section or line.role is not LineRole.RULE:
            section.append(line)
        is_complete = is_complete or line.role in (LineRole.ANSWER, LineRole.LETTER, LineRole.BOX)
    if section:
        yield section


def _is_start(line: ExamLine, section: Sequence[ExamLine], coming: ExamLine | None, *, is_complete: bool) -> bool:
    """Say whether a line starts a passage. `coming` is the next line that is more than prose."""
    head = section[0]
    if len(section) == 1 and head.role in (LineRole.QUESTION, LineRole.TYPE) and not head.text:
        return line.role is LineRole.QUESTION and bool(line.label) and head.role is LineRole.QUESTION
    if line.role is LineRole.QUESTION:  # "Question 3: Topic" may stand above "Question: ..."
        return bool(line.label) or is_complete or not (head.role in _NUMBERED and head.label)
    if line.role is LineRole.TYPE:
        return line.after_gap
    has_own = bool(coming and (coming.opens_list or coming.role in (LineRole.ANSWER, LineRole.OPTIONS)))
    is_below_heading = 0 < head.level < line.level
    if line.role is LineRole.HEADING:
        leads_on = has_own or bool(coming and coming.role in _NUMBERED) or asks(line.text)
        return not is_below_heading or (leads_on if is_complete else head.role is not LineRole.QUESTION)
    if line.role is not LineRole.NUMBER:
        return False
    if line.level:
        return has_own or not (is_below_heading and is_complete)
    if head.role is LineRole.QUESTION or (head.role is LineRole.NUMBER and head.level):
        return has_own and (is_complete or head.role is LineRole.NUMBER)
    is_nested = head.role is LineRole.NUMBER and line.indent > head.indent + 1
    return not (is_nested or line.written.lstrip().startswith(("- ", "* ", "• "))) or (has_own and is_complete)


def _split_at_options_and_keys(lines: list[ExamLine]) -> Iterator[list[ExamLine]]:
    """Split above the stem of each question that has no number, and so shows only by its own options or key."""
    start = 0
    end: int | None = None  # the latest option or key
    opening: ExamLine | None = None  # the first of the latest options
    for position, line in enumerate(lines):
        if end is not None and (line.opens_list or line.role is LineRole.ANSWER):
            stem = _stem_start(lines, end, position)
            if stem < position and _is_another_question(lines, lines[stem:position], end, position, opening):
                yield lines[start:stem]
                start, end, opening = stem, None, None
        is_answered = end is not None and lines[end].role not in (LineRole.LETTER, LineRole.BOX, LineRole.ITEM)
        is_key_below = is_answered and end == position - 1 and not lines[end].text and len(line.text) < 12
        if line.role is LineRole.ANSWER or is_key_below:
            end = position
        elif line.role in (LineRole.LETTER, LineRole.BOX) and not is_answered:
            end, opening = position, line if line.opens_list else opening
    yield lines[start:]


def _is_another_question(
    lines: Sequence[ExamLine], stem: Sequence[ExamLine], end: int, position: int, opening: ExamLine | None
) -> bool:
    """Say whether the options or key at `position`, with this stem, are not part of the question above."""
    line = lines[position]
    is_numbered = lines[0].role in _NUMBERED
    is_asked = any(each.text.rstrip("*_ ").endswith(("?", "？")) for each in stem[-2:])
    if opening and lines[end].role in (LineRole.LETTER, LineRole.BOX):
        return _style(line) == _style(opening)
    if line.role is LineRole.ANSWER:
        return bool(line.text and lines[end].text) and (is_asked or not (is_numbered or lines[0].level))
    if has_own_key(lines, position):
        return is_asked or opening is not None or not is_numbered
    if line.role is LineRole.ITEM or _INTRODUCES_REMARKS.search(stem[-1].written):
        return False
    return (is_asked and opening is not None) or not is_numbered


def _style(line: ExamLine) -> tuple[LineRole, bool]:
    """Return what the labels of one list have in common: their role, and whether they are lower-case letters."""
    return line.role, line.role is LineRole.LETTER and line.label.islower()


def _stem_start(lines: Sequence[ExamLine], end: int, options: int) -> int:
    """Return where a stem starts between the question that reached `end` and the next one's options."""
    between = range(end + 1, options)
    if breaks := [at for at in between if lines[at].role in (LineRole.RULE, LineRole.HEADING)]:
        return breaks[-1] + 1 if lines[breaks[-1]].role is LineRole.RULE else breaks[-1]
    start = end + 1
    while start < options and lines[start].role is LineRole.LETTER:  # remarks on the options
        start += 1
    labels = [at for at in between if lines[at].role is LineRole.EXPLANATION]
    if labels:
        start = min(labels[-1] + (1 if lines[labels[-1]].text else 2), options)
    paragraphs = [at for at in range(start, options) if lines[at].after_gap and lines[at].role is LineRole.TEXT]
    if not paragraphs or (not labels and asks(lines[start].text)):
        return start
    if labels:  # an explanation may have several paragraphs
        return next(
            (at for at in paragraphs if lines[at].text.endswith(("?", ":")) or lines[at + 1].is_code), paragraphs[-1]
        )
    return paragraphs[0]


def _split_off_title(lines: list[ExamLine], *, is_top: bool, has_siblings: bool) -> list[list[ExamLine]]:
    """Part a title, or whatever a rule closes, from the question with no number that is below it."""
    head = lines[0]
    stem = list(takewhile(lambda line: line.role not in (LineRole.LETTER, LineRole.BOX, LineRole.ANSWER), lines))
    if head.role not in (LineRole.HEADING, LineRole.TEXT) or not 1 < len(stem) < len(lines):
        return [lines]
    rules = [position for position, line in enumerate(stem[:-1]) if line.role is LineRole.RULE]
    if rules and stem[rules[-1] + 1].role is LineRole.TEXT:
        return [lines[: rules[-1] + 1], lines[rules[-1] + 1 :]]
    is_title = (is_top and head.level < 3) or (head.role is LineRole.HEADING and (has_siblings or not head.level))
    is_set_off = stem[1].role is LineRole.TEXT and (stem[1].after_gap or head.level)
    if is_title and is_set_off and re.fullmatch(r".{0,80}[\w)]", head.text):
        return [lines[:1], lines[1:]]
    return [lines]


def _taken_apart(lines: list[ExamLine]) -> Passage:
    end = next((at for at, line in enumerate(lines) if line.role is LineRole.ANSWER), len(lines))
    below = [line.text for line in lines[end : end + 2] if line.text]
    key = below[0] if below else ""
    body = lines[:end]
    starts = _option_starts(body, key)
    if not starts:
        body = _with_bullets_lettered(body, key)
        starts = _option_starts(body, key)
    if not starts:
        return Passage(lines=lines, stem=body, tail=lines[end:])
    options = [body[start:stop] for start, stop in pairwise(starts)]
    last = body[starts[-1] :]
    length = _length_of_last_option(last, options)
    return Passage(
        lines=lines, stem=body[: starts[0]], options=[*options, last[:length]], tail=last[length:] + lines[end:]
    )


def _option_starts(lines: Sequence[ExamLine], key: str) -> list[int]:
    """Return the positions of the options: the last list before any explanation, since a stem may have its own."""
    lists: dict[tuple[LineRole, bool], list[int]] = {}
    is_explained = False
    for position, line in enumerate(lines):
        is_explained = is_explained or (line.role is LineRole.EXPLANATION and bool(lists))
        style = _style(line)
        if line.opens_list and not is_explained and not (line.role is LineRole.BOX and style in lists):
            lists[style] = []
        elif line.opens_list and line.role is not LineRole.BOX:
            break
        if style in lists:
            lists[style].append(position)
    if boxes := lists.get((LineRole.BOX, False)):
        return boxes
    lettered = [found for (role, _), found in lists.items() if role is LineRole.LETTER]
    numbered = lists.get((LineRole.ITEM, False), [])
    if lettered and not (key[:1].isdigit() and numbered and numbered[0] > lettered[0][-1]):
        return max(lettered, key=lambda found: found[-1])
    texts = [lines[at].text for at in numbered]
    is_label = re.match(r"\W{0,3}(?:(?i:option) )?(?:\d{1,2}|[A-H])\b(?! [a-z])", key)
    is_marked = any(lines[at].is_starred or TICK.search(lines[at].text) for at in numbered)
    return numbered if is_label or is_marked or by_text(texts, key.strip("* ")) else []


def _with_bullets_lettered(lines: list[ExamLine], key: str) -> list[ExamLine]:
    """Letter the bullets that end a stem, if the key repeats one, or if they follow a question and one is marked."""
    bullets = [at for at, line in enumerate(lines) if at and line.role is LineRole.TEXT and _BULLET.match(line.text)]
    if not 1 < len(bullets) <= _MOST_UNLABELLED_OPTIONS or bullets[-1] - bullets[0] >= len(bullets):
        return lines
    texts = [_BULLET.sub("", lines[at].text, count=1) for at in bullets]
    marked = sum(bool(lines[at].is_bold or TICK.search(lines[at].text)) for at in bullets)
    is_asked = lines[bullets[0] - 1].text.endswith("?")
    if not (by_text(texts, key.strip("* ")) if key else marked == 1 and is_asked):
        return lines
    lettered = list(lines)
    for label, at, text in zip("ABCDEFGH", bullets, texts, strict=False):
        lettered[at] = replace(lines[at], role=LineRole.LETTER, label=label, text=text, opens_list=label == "A")
    return lettered


def _paragraph_starts(lines: Sequence[ExamLine]) -> list[int]:
    """Return where each paragraph or block of code after the first starts."""
    return [
        position
        for position, (above, line) in enumerate(pairwise(lines), 1)
        if line.after_gap or ((line.is_code or above.is_code) and line.block is not above.block)
    ]


def _length_of_last_option(lines: Sequence[ExamLine], others: Sequence[list[ExamLine]]) -> int:
    """Give the last option as many paragraphs as the others all have, and code if any has. The rest explains."""
    later = min((len(_paragraph_starts(option)) for option in others), default=0)
    if PLACEHOLDER.fullmatch(lines[0].text) and not lines[0].text.isalpha():
        later = max(later, 1)
    ends = _paragraph_starts(lines)[later:]
    if ends and lines[ends[0]].is_code and any(line.is_code for option in others for line in option):
        ends.pop(0)
    length = ends[0] if ends else len(lines)
    are_explained = all(any(line.role is LineRole.EXPLANATION for line in option) for option in others) and bool(others)
    for position, line in enumerate(lines[1:length], 1):
        is_own = line.role in (*PROSE, LineRole.ITEM, LineRole.LETTER) or (
            line.role is LineRole.EXPLANATION and are_explained
        )
        if not is_own or (not line.is_code and re.match(r"(?i)\[(?:ref|source)", line.text)):
            return position
    return length
