"""Dividing a document's lines into passages, each of which holds at most one card."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from quizzer.formats.exam_text.labels import LabelledLine, Role
from quizzer.formats.markup.lines import asks

StartsCard = Callable[[LabelledLine], bool]
"""A layout's test of whether a line is the first of a card."""

_OPTIONS = (Role.LETTER, Role.BOX)
_FEWEST_ALIKE = 2


def divide(lines: Sequence[LabelledLine], starts_card: StartsCard) -> list[list[LabelledLine]]:
    """Return the passages, in order. Every line is in exactly one."""
    passages: list[list[LabelledLine]] = []
    for section in _split_at_starts(lines, starts_card):
        has_head = starts_card(section[0]) or section[0].role is Role.QUESTION
        first, *others = _split_at_options_and_keys(section, has_head=has_head)
        title = 0 if has_head and passages else _length_of_title(first)
        passages += filter(None, [first[:title], first[title:], *others])
    return passages


def _split_at_starts(lines: Sequence[LabelledLine], starts_card: StartsCard) -> Iterator[list[LabelledLine]]:
    """Split at each label of a question, each heading and each start in the layout, unless it is inside a card."""
    section: list[LabelledLine] = []
    has_key = False
    for line in lines:
        head = section[0] if section else line
        if len(section) == 1 and head.role is Role.QUESTION and not head.text:
            is_start = line.role is Role.QUESTION and line.label.isdigit() and head.label.isdigit()
        elif line.role is Role.QUESTION:
            is_start = bool(line.label) or not _is_topic(section)
        elif line.role is Role.HEADING or (line.role is Role.NUMBER and line.level):
            is_inside = 0 < head.level < line.level and starts_card(head)
            is_start = not is_inside or (asks(line.text) and head.role is not Role.QUESTION)
        else:
            is_start = starts_card(line) and not (starts_card(head) and line.indent > head.indent + 1)
        is_closed = has_key and section[-1].role is Role.RULE and line.role not in (Role.ANSWER, Role.EXPLANATION)
        if section and (is_start or (is_closed and not head.level)):
            yield section
            section, has_key = [], False
        if section or line.role is not Role.RULE:
            section.append(line)
        has_key = has_key or line.role is Role.ANSWER
    if section:
        yield section


def _is_topic(section: Sequence[LabelledLine]) -> bool:
    """Say whether these lines only lead up to a question, as "Question 3: Tides" does above "Question: Why?"."""
    if not (section and section[0].role is Role.QUESTION and section[0].label) or asks(section[0].text):
        return False
    return not any(line.opens_list or line.role in (Role.QUESTION, Role.ANSWER) for line in section[1:])


def _split_at_options_and_keys(lines: list[LabelledLine], *, has_head: bool) -> Iterator[list[LabelledLine]]:
    """Split above the stem of each question that shows only by its own options or key."""
    start = 0
    end: int | None = None  # the latest option or key
    for position, line in enumerate(lines):
        if end is not None and (line.role is Role.ANSWER or (line.opens_list and line.role in _OPTIONS)):
            stem = _stem_start(lines, end, position)
            if _is_another_question(lines, end, stem, position, has_head=has_head):
                yield lines[start:stem]
                start, end, has_head = stem, None, False
        is_answered = end is not None and lines[end].role not in _OPTIONS
        is_key_below = is_answered and end == position - 1 and not lines[end].text and len(line.text) < 12
        if line.role is Role.ANSWER or is_key_below or (line.role in _OPTIONS and not is_answered):
            end = position
    yield lines[start:]


def _is_another_question(lines: Sequence[LabelledLine], end: int, start: int, position: int, *, has_head: bool) -> bool:
    """Say whether the options or key at `position`, with a stem from `start`, are no part of what reached `end`."""
    above, line = lines[end], lines[position]
    stem = [each for each in lines[start:position] if each.role is not Role.CODE and each.indent <= line.indent]
    if not stem:
        return False
    is_asked = stem[0].role is Role.NUMBER or any(each.text.rstrip("*_ ").endswith(("?", "？")) for each in stem[-2:])
    if line.role is Role.ANSWER:
        is_like_last_key = bool(line.text and above.text) or line.written[:4] == above.written[:4]
        return above.role not in _OPTIONS and is_like_last_key and (is_asked or not has_head)
    if above.role is Role.BOX:  # any other text between two boxes belongs to the upper one
        return is_asked or (not has_head and stem[0].after_gap and len(above.text) > 1)
    if above.role is Role.LETTER:  # a list in the stem has labels of another kind
        return line.role is Role.LETTER and line.label.islower() == above.label.islower()
    if not has_head:
        return True
    has_own_key = any(each.role is Role.ANSWER for each in lines[position:])
    return (is_asked or has_own_key) and any(each.role in _OPTIONS for each in lines[:end])


def _stem_start(lines: Sequence[LabelledLine], end: int, options: int) -> int:
    """Return where a stem starts between the question that reached `end` and the next one's options."""
    between = range(end + 1, options)
    if breaks := [at for at in between if lines[at].role in (Role.RULE, Role.HEADING, Role.NUMBER)]:
        return breaks[-1] + 1 if lines[breaks[-1]].role is Role.RULE else breaks[-1]
    start = next((at for at in between if lines[at].role is not Role.LETTER), options)  # past remarks on the options
    labels = [at for at in between if lines[at].role is Role.EXPLANATION]
    if labels and labels[-1] == options - 1 and lines[options - 1].text and start < options - 1:
        labels.pop()  # the "Reason:" of an assertion
    if labels:
        start = min(labels[-1] + (1 if lines[labels[-1]].text else 2), options)
    paragraphs = [at for at in range(start, options) if lines[at].after_gap and lines[at].role is Role.TEXT]
    if not paragraphs or (not labels and asks(lines[start].text)):
        return start
    leading_on = (at for at in paragraphs if lines[at].text.endswith(("?", ":")) or lines[at + 1].is_code)
    return next(leading_on, paragraphs[-1]) if labels else paragraphs[0]  # an explanation may have several


def _length_of_title(lines: Sequence[LabelledLine]) -> int:
    """Count the lines of a title, or of whatever a rule closes, above a question that has no label of its own."""
    stem = next((at for at, line in enumerate(lines) if line.role in (Role.ANSWER, *_OPTIONS)), 0)
    if stem < 2 or lines[0].role not in (Role.HEADING, Role.TEXT):
        return 0
    rules = [position for position in range(stem - 1) if lines[position].role is Role.RULE]
    if rules:
        return rules[-1] + 1
    is_set_off = lines[1].role is Role.TEXT and (lines[1].after_gap or lines[0].level)
    return 1 if is_set_off and lines[0].level < 3 and re.fullmatch(r".{0,80}[\w)]", lines[0].text) else 0


def without_trailing_text(
    passages: list[list[LabelledLine]], starts_card: StartsCard, *, is_marked: bool
) -> Iterator[list[LabelledLine]]:
    """Yield the passages, with the text after a card as one of its own, if the other cards show where a card ends.

    A card's end is sure only where the next is marked. Any other card is cut to the usual number of paragraphs.
    """
    is_card = [starts_card(each[0]) or each[0].role is Role.QUESTION for each in passages]
    is_ended = [is_marked and follows for follows in [*is_card[1:], False]]
    breaks = [_later_paragraphs(each) for each in passages]
    counts = Counter(len(each) for each, counted in zip(breaks, is_card, strict=True) if counted)
    usual, alike = max(counts.items(), key=lambda item: item[1], default=(0, 0))
    sure = [len(each) for at, each in enumerate(breaks) if is_card[at] and is_ended[at]]
    limit = max([usual, *sure])
    is_regular = alike >= _FEWEST_ALIKE and 2 * alike > counts.total()
    for at, passage in enumerate(passages):
        doubtful = breaks[at][limit:] if is_regular and is_card[at] and not is_ended[at] else []
        end = next((start for start in doubtful if _starts_afresh(passage, start)), len(passage))
        yield from filter(None, [passage[:end], passage[end:]])


def _later_paragraphs(lines: Sequence[LabelledLine]) -> list[int]:
    """Return where each paragraph starts that is below a card's last option or key, or else below its first line."""
    start = max((at for at, line in enumerate(lines) if line.role in (Role.ANSWER, *_OPTIONS)), default=0)
    return [at for at in range(start + 1, len(lines)) if lines[at].after_gap and lines[at].role is not Role.RULE]


def _starts_afresh(lines: Sequence[LabelledLine], position: int) -> bool:
    """Say whether a line is plain text at the margin, which the line above does not lead on to."""
    line, above = lines[position], lines[position - 1]
    is_led_to = not above.text.strip("*") or above.text.rstrip("*").endswith((":", "?"))
    return line.role is Role.TEXT and not (line.indent or line.block.marker or line.block.rows or is_led_to)
