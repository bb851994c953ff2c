"""A whole document: its layout, its cards, each with its key wherever that is given, and its prose."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from quizzer.formats.exam_text import layouts
from quizzer.formats.exam_text.folds import unfolded
from quizzer.formats.exam_text.grammar import divide, without_trailing_text
from quizzer.formats.exam_text.key_sheets import SheetEntry, split_key_sheets
from quizzer.formats.exam_text.labels import TICK, LabelledLine, Role, label_lines
from quizzer.formats.exam_text.layouts import Layout
from quizzer.formats.exam_text.lists import settle_lists
from quizzer.formats.exam_text.pairs import Pair, explain_file, pair_in
from quizzer.formats.exam_text.passages import Passage, take_apart
from quizzer.formats.markup.lines import asks, lines_of
from quizzer.formats.notes.lessons import is_plain_heading

_FEW = 0.2  # of the cards
_LINES_TO_ASK = 3
_LONGEST_UNLABELLED_STEM = 8  # lines, apart from code


@dataclass(kw_only=True)
class Exam:
    """A document's cards in one layout, and the runs of other lines around them."""

    layout: Layout
    has_key_sheet: bool
    cards: list[Passage | Pair] = field(default_factory=list)
    prose: list[list[LabelledLine]] = field(default_factory=lambda: [[]])

    @property
    def questions(self) -> list[Passage]:
        """The cards that have options or a key, or lack the one that they need."""
        return [card for card in self.cards if isinstance(card, Passage)]

    @property
    def pairs(self) -> list[Pair]:
        """The cards whose back has no label."""
        return [card for card in self.cards if isinstance(card, Pair)]


@lru_cache(maxsize=1)  # the same text is recognised and then read
def parse_exam(text: str, *, markdown: bool, is_glossary: bool, must_pair: bool = False) -> Exam:
    """Return the cards and prose of a text, in the layout that explains it.

    `is_glossary` says that short fronts are terms. With `must_pair`, a text that no layout explains gives pairs anyway.
    """
    written = lines_of(text, with_comments=not markdown)
    labelled, sheet = split_key_sheets(label_lines(unfolded(written) if markdown else written, markdown=markdown))
    lines = settle_lists(labelled, all_numbers_ask=_all_numbers_ask(labelled, sheet))
    headings = layouts.headings(lines)
    fitting = (each for each in (layouts.LABELS, headings, layouts.BULLETS) if _starts_most_questions(lines, each))
    exam = _read_in(next(fitting, layouts.NUMBERS), lines, sheet, with_pairs=False)
    labelled_cards = list(filter(_has_labels, exam.questions))
    for layout in (layouts.LABELS, headings, *layouts.of_pairs(lines, is_glossary=is_glossary)):
        if _may_have_pairs(layout, lines, labelled_cards, usual=exam.layout):
            paired = _read_in(layout, lines, sheet, with_pairs=True)
            has_keys_too = layout is layouts.LABELS and sum(bool(card.key) for card in labelled_cards) > 2
            if has_keys_too or explain_file(paired.pairs, paired.prose, layout, is_glossary=is_glossary):
                return paired
    if must_pair and not labelled_cards:
        used = (each for each in (headings, layouts.BOLD_WORDS) if sum(map(each.starts_card, lines)) > 1)
        return _read_in(next(used, layouts.PARAGRAPHS), lines, sheet, with_pairs=True)
    return exam


def _may_have_pairs(layout: Layout, lines: list[LabelledLine], labelled: list[Passage], *, usual: Layout) -> bool:
    """Say whether few enough cards have labels. Where options or keys are usual, a card without lacks its answer."""
    if not layout.is_marked and len(labelled) > 1:
        return False
    starts = sum(map(layout.starts_card, lines))
    rivals = [card for card in labelled if card.options or layout is not usual]
    return len(rivals) < _FEW * starts and len(labelled) < (1 - _FEW) * starts


def _all_numbers_ask(lines: Sequence[LabelledLine], sheet: Sequence[SheetEntry]) -> bool:
    """Say whether the key sheets answer every list that starts at 1, so that those are lists of questions."""
    if any(line.role is Role.QUESTION or (line.level and line.label) for line in lines):
        return False
    lists = sum(line.role is Role.NUMBER and line.label == "1" for line in lines)
    return 0 < lists <= sum(entry[0].label == "1" for entry in sheet)


def _starts_most_questions(lines: Sequence[LabelledLine], layout: Layout) -> bool:
    """Say whether most questions start in a layout, and not at a number further down."""
    if not any(map(layout.starts_card, lines)):
        return False
    passages = _passages(lines, layout, [])
    questions = [passage for passage in passages if _has_labels(passage)] or [each for each in passages if each.asks]
    started = sum(
        layout.starts_card(question.head)
        and (layout is layouts.LABELS or not any(map(layouts.NUMBERS.starts_card, question.stem)))
        for question in questions
    )
    return 2 * started > len(questions)


def _passages(lines: Sequence[LabelledLine], layout: Layout, sheet: Sequence[SheetEntry]) -> list[Passage]:
    divided = divide(lines, layout.starts_card)
    _give_keys(divided, sheet)
    return list(map(take_apart, without_trailing_text(divided, layout.starts_card, is_marked=layout.is_marked)))


def _give_keys(passages: list[list[LabelledLine]], sheet: Sequence[SheetEntry]) -> None:
    """Add each entry of the key sheets to its question. Numbers may start again, so both are taken in order."""
    questions = defaultdict(list)  # by number
    for passage in passages:
        if passage[0].role in (Role.NUMBER, Role.QUESTION):
            questions[passage[0].label].append(passage)
    answers = defaultdict(list)
    for entry in sheet:
        answers[entry[0].label].append(entry)
    matched: list[tuple[list[LabelledLine], SheetEntry]] = []
    for number, entries in answers.items():
        asked = questions[number]
        if len(asked) != len(entries):
            asked = [passage for passage in asked if any(line.opens_list for line in passage)]
        if len(asked) == len(entries):
            matched += zip(asked, entries, strict=True)
    if 2 * sum(_is_numbered_prose(passage) for passage, _ in matched) < len(matched):
        for passage, entry in matched:
            passage += entry


def _is_numbered_prose(passage: Sequence[LabelledLine]) -> bool:
    """Say whether a passage is a numbered section of notes, which only shares its number with an answer."""
    head = passage[0]
    if head.role is Role.QUESTION or any(line.role in (Role.LETTER, Role.BOX) for line in passage):
        return False
    return len(passage) > _LINES_TO_ASK and not any(asks(line.text) for line in passage[:_LINES_TO_ASK])


def _has_labels(passage: Passage) -> bool:
    """Say whether a passage is a question by its options or its key. A list of tasks is none."""
    head, key = passage.head, passage.key
    is_asked = passage.asks or head.role is Role.QUESTION or (head.role is Role.NUMBER and not head.level)
    if passage.options:
        is_unticked = passage.options[0][0].role is Role.BOX and not passage.has_marked_option
        return bool(key) or is_asked or not (is_unticked or (passage.is_checklist and not head.label))
    is_long = sum(not line.is_code for line in passage.stem) > _LONGEST_UNLABELLED_STEM
    if is_long and head.role in (Role.TEXT, Role.HEADING) and not asks(head.text):
        return False  # nothing shows where in the prose its question starts
    if key and re.match(r"(?i)\W*solution", key.written):  # notes give solutions to problems that nobody was asked
        return is_asked
    return bool(key and (key.text or is_asked or not key.block.marker))


def _read_in(layout: Layout, lines: list[LabelledLine], sheet: list[SheetEntry], *, with_pairs: bool) -> Exam:
    """Sort the passages into cards and prose. A question with no answer is kept, to be reported."""
    exam = Exam(layout=layout, has_key_sheet=bool(sheet))
    passages = _passages(lines, layout, sheet)
    keys_are_rare = sum(bool(passage.key) for passage in passages) < _FEW * len(passages)
    for passage, following in zip(passages, [*passages[1:], None], strict=False):
        head = passage.head
        is_started = head.role is Role.QUESTION or layout.starts_card(head)
        if with_pairs and is_started and (not _has_labels(passage) or (keys_are_rare and _are_labels_in_back(passage))):
            exam.cards.append(pair_in(passage.lines, layout))
            exam.prose.append([])
        elif _has_labels(passage) or (is_started and (head.role is Role.QUESTION or not head.level or passage.asks)):
            exam.cards.append(passage)
            exam.prose.append(_cut_prose_after(passage, following))
        else:
            exam.prose[-1] += passage.lines
    return exam


def _are_labels_in_back(passage: Passage) -> bool:
    """Say whether what looks like options or a key is only a part of a long answer."""
    if passage.options and passage.options[0][0].role is Role.ITEM and not passage.key:
        return not any(TICK.search(option[0].text) for option in passage.options)
    return len(passage.stem) > 1 and not passage.has_marked_option


def _cut_prose_after(question: Passage, following: Passage | None) -> list[LabelledLine]:
    """Cut plain text from the end of a question, from a line that stands as a heading.

    An open answer may have headings of its own, so it loses only the heading of the next part.
    """
    tail = question.tail
    is_plain = question.head.written[:1].isalpha()  # Markdown marks its headings
    if not (is_plain and question.head.role is Role.QUESTION and question.key):
        return []
    is_spaced = any(line.after_gap for line in question.lines)
    numbers_restart = bool(following and following.head.label == "1")
    for position in range(1 if question.key.text else 2, len(tail)):
        may_start = numbers_restart if position == len(tail) - 1 else bool(question.options)
        is_text = tail[position].role in (Role.TEXT, Role.NUMBER, Role.ITEM)
        is_below_label = tail[position - 1].role is Role.EXPLANATION
        if may_start and is_text and not is_below_label and is_plain_heading(tail, position, is_spaced=is_spaced):
            question.tail = tail[:position]
            question.lines = [line for line in question.lines if line.number < tail[position].number]
            return tail[position:]
    return []
