"""A whole exam: its questions, each with its key wherever that is given, and its prose."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from quizzer.formats.exam_text.cards import truth_of
from quizzer.formats.exam_text.grammar import Passage, passages_in
from quizzer.formats.exam_text.key_sheets import SheetEntry, split_key_sheets
from quizzer.formats.exam_text.labels import ExamLine, LineRole, label_lines
from quizzer.formats.exam_text.lists import settle_lists
from quizzer.formats.markup.lines import lines_of
from quizzer.formats.notes.lessons import is_plain_heading


@dataclass(frozen=True, kw_only=True)
class ExamDocument:
    """A document's questions, and the runs of other lines around them."""

    questions: list[Passage]
    prose: list[list[ExamLine]]
    has_key_sheet: bool
    is_spaced: bool  # it has blank lines


@lru_cache(maxsize=1)  # the same text is recognised and then read
def parse_exam(text: str, *, markdown: bool) -> ExamDocument:
    """Return the questions and prose of a text."""
    labelled = label_lines(lines_of(text, with_comments=not markdown), markdown=markdown)
    lines, entries = split_key_sheets(labelled)
    passages = passages_in(settle_lists(lines, all_numbers_ask=_all_numbers_ask(lines, entries)))
    _give_keys(passages, entries)
    is_spaced = any(line.after_gap for line in labelled[1:])
    numbered = [passage for passage in passages if passage.head.role is LineRole.NUMBER]
    numbered_levels = {passage.head.level for passage in numbered if _is_question(passage, set())}
    questions = []
    prose: list[list[ExamLine]] = [[]]
    for passage, following in zip(passages, [*passages[1:], None], strict=False):
        if _is_question(passage, numbered_levels):
            questions.append(passage)
            prose.append([] if markdown else _cut_prose_after(passage, following, is_spaced=is_spaced))
        else:
            prose[-1] += passage.lines
    return ExamDocument(questions=questions, prose=prose, has_key_sheet=bool(entries), is_spaced=is_spaced)


def _all_numbers_ask(lines: Sequence[ExamLine], entries: Sequence[SheetEntry]) -> bool:
    """Say whether the key sheets answer every list that starts at 1, so that those are lists of questions."""
    if any(line.role is LineRole.QUESTION or (line.level and line.label) for line in lines):
        return False
    lists = sum(line.role is LineRole.NUMBER and line.label == "1" for line in lines)
    return 0 < lists <= sum(entry.number == "1" for entry in entries)


def _give_keys(passages: list[Passage], entries: Sequence[SheetEntry]) -> None:
    """Add each entry of the key sheets to its question. Numbers may start again, so both are taken in order."""
    positions: dict[str, list[int]] = defaultdict(list)  # by number
    for position, passage in enumerate(passages):
        if passage.head.role in (LineRole.NUMBER, LineRole.QUESTION):
            positions[passage.head.label].append(position)
    answers: dict[str, list[SheetEntry]] = defaultdict(list)
    for entry in entries:
        answers[entry.number].append(entry)
    for number, found in answers.items():
        asked = positions[number]
        if len(asked) != len(found):
            asked = [position for position in asked if passages[position].options]
        if len(asked) == len(found):
            for position, entry in zip(asked, found, strict=True):
                passages[position] = passages[position].with_key(entry.lines)


def _is_question(passage: Passage, numbered_levels: set[int]) -> bool:
    """Say whether a passage is a question, even one that can make no card.

    `numbered_levels` has the levels of heading, or 0 for none, at which this file numbers its questions.
    """
    head, key = passage.head, passage.key
    if head.role is LineRole.TYPE:
        return head.label != "category"
    if head.role is LineRole.QUESTION:
        return True
    if passage.options:
        is_task_list = all(option[0].role is LineRole.BOX and not option[0].label.strip() for option in passage.options)
        return bool(key) or passage.asks or head.role is LineRole.NUMBER or not is_task_list
    if key and not re.match(r"(?i)\W*solution", key.written):
        return True
    if key:  # notes give solutions to problems that nobody was asked
        is_numbered = head.role is LineRole.NUMBER and not head.level
        return passage.asks or is_numbered or any(truth_of(line.text) for line in passage.tail[:2])
    if head.role is LineRole.NUMBER and head.level:
        return head.level in numbered_levels and passage.asks
    return head.role is LineRole.NUMBER and 0 in numbered_levels


def _cut_prose_after(question: Passage, following: Passage | None, *, is_spaced: bool) -> list[ExamLine]:
    """Cut plain text from the end of a question, from a line that stands as a heading.

    An open answer may have headings of its own, so it loses only the heading of the next part.
    """
    tail = question.tail
    if question.head.role is not LineRole.QUESTION or not question.key:
        return []
    numbers_restart = bool(following and following.head.label == "1")
    last = len(tail) - 1
    for position in range(1 if question.key.text else 2, len(tail)):
        may_start = numbers_restart if position == last else bool(question.options)
        is_text = tail[position].role in (LineRole.TEXT, LineRole.NUMBER, LineRole.ITEM)
        is_below_label = tail[position - 1].role is LineRole.EXPLANATION
        if may_start and is_text and not is_below_label and is_plain_heading(tail, position, is_spaced=is_spaced):
            question.tail = tail[:position]
            question.lines = [line for line in question.lines if line.number < tail[position].number]
            return tail[position:]
    return []
