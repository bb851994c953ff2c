"""Fronts that are followed by their backs with no label, and the test of whether they explain a whole file."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile

from quizzer.formats.exam_text.cards import text_of
from quizzer.formats.exam_text.labels import LabelledLine, Role
from quizzer.formats.exam_text.layouts import BOLD_WORDS, LIST_MARK, Layout, bold_front
from quizzer.formats.markup.lines import asks
from quizzer.formats.notes.lessons import is_about_the_document

_CROSS_REFERENCE = re.compile(r"(?i)\W*see(?: also)?:? \W*\[[^\[\]]*\]\S*")
_ASKS_LOOSELY = re.compile(r"\?|\[\.\.\.\]|^\W*(?:(?:Wh(?:at|y|o|en|ere)|How) (?:is|are|do|does|can) |Tell me )")
_RHETORICAL = re.compile(r"(?:Why |So )?[A-Za-z]+\?")  # a heading with no subject of its own
_OFFERS_CHOICE = re.compile(r"(?i)\bwhich (?:one )?of (?:the following|these)\b|\ball that apply")
_LEADS_TO_OPTIONS = re.compile(r"(?i)(?:question \d+ options|choices|select one(?: or more)?):\n")
_PART_OF_A_TEXT = re.compile(r"(?i)\W*(?:example|exercise|problem|task|step|theorem|lemma|definition|figure) #?\d")
_POINTS_TO_CODE = re.compile(r"(?i)\b(?:this|these|following) (?:\w+ ){0,3}(?:code|program|snippet)|\bthe output\b")
_SENTENCE_END = re.compile(r"\?|[.:!](?:_|[^\w.:!])*+$|\)$")
_LONGEST_TERM = 6  # words
_LONGEST_BACK = 200  # words; more is a section of notes, unless it is below a numbered question
_LONGEST_UNMARKED_BACK = 12  # lines
_USUAL_OPTIONS = (3, 4, 5)
_FULL_LINE = 60  # characters
_LONGEST_SHORT_CARD = 3  # lines
_FEWEST_CARDS = 3
_MOSTLY = 0.7
_NEARLY_ALL = 0.9
_TERMS_UNDER_A_HEADING = 8


@dataclass(frozen=True, kw_only=True)
class Pair:
    """A front and its back."""

    lines: list[LabelledLine]
    front: str
    back: str

    @property
    def is_question(self) -> bool:
        """Whether its front asks something."""
        return bool(_ASKS_LOOSELY.search(self.front)) or asks(self.front.partition("\n")[0])

    @property
    def is_numbered_question(self) -> bool:
        """Whether it asks something after a number or a label, as a rhetorical question does not."""
        return self.is_question and self.lines[0].role in (Role.NUMBER, Role.QUESTION)

    @property
    def is_term(self) -> bool:
        """Whether its front is a few words that ask nothing, and are no sentence."""
        is_phrase = len(self.front.split()) <= _LONGEST_TERM and re.search(r"[^\W\d]", self.front)
        if _PART_OF_A_TEXT.match(self.front) or self.back.startswith("|"):  # a table has a title, and defines nothing
            return False
        return bool(is_phrase) and not (self.is_question or re.search(r"[.!,;:{]$|:.*:", self.front))

    @property
    def has_options(self) -> bool:
        """Whether its back is only the options that its front offers, or ends in the label of one."""
        if len(self.lines) < 4:
            return False
        if _LEADS_TO_OPTIONS.match(self.back):
            return True
        are_items = all(line.block.marker or not (line.after_gap or line.is_code) for line in self.lines[-3:])
        return are_items and bool(re.fullmatch(r"\w", self.lines[-1].text) or _OFFERS_CHOICE.search(self.front))

    @property
    def has_back(self) -> bool:
        """Whether it has a back that says something of its own."""
        is_furniture = not self.is_question and is_about_the_document(self.front, self.lines[1:2])
        only_asks = sum(line.text.endswith("?") for line in self.lines[1:]) > _MOSTLY * (len(self.lines) - 1)
        return bool(self.back.replace("&nbsp;", "").strip()) and not (
            is_furniture or only_asks or _CROSS_REFERENCE.fullmatch(self.back)
        )


def pair_in(passage: Sequence[LabelledLine], layout: Layout) -> Pair:
    """Return the front that starts a passage, and its back. Whatever follows the back is in neither."""
    head, *below = passage
    sides = layout.sides(head) if layout.sides else None
    opening = (sides["back"] or "") if sides else ""
    is_in_item = bool(opening or (below and below[0].indent > head.indent))
    below = list(takewhile(lambda line: not _ends_back(head, line, is_in_item=is_in_item), below))
    front = sides["front"].strip() + (sides["also"] or "").replace("**", "") if sides else head.text
    front = re.sub(f"^{LIST_MARK}", "", front)
    shown = _rest_of_front(front, below) if not opening else []
    back = text_of([replace(head, text=opening, level=0), *below[len(shown) :]], labelled=True)
    back = re.sub(r"^: |^[-*] (?:[A-H]: )?(?=.*$)", "", back)  # a list of one item or option is no list
    return Pair(lines=[head, *below], front=f"{front}\n{text_of(shown)}".strip(), back=back)


def _ends_back(head: LabelledLine, line: LabelledLine, *, is_in_item: bool) -> bool:
    """Say whether a line is a rule, the next letter of a glossary, or the next item of the list that holds the card."""
    is_item = line.number == line.block.line and line.block.marker and head.block.marker
    is_sibling = is_item and line.indent <= head.indent and (is_in_item or line.block.marker == head.block.marker)
    is_next_letter = is_in_item and line.after_gap and re.fullmatch("[A-Z]", line.text)
    return not head.level and bool(is_sibling or is_next_letter or line.role is Role.RULE)


def _rest_of_front(front: str, below: list[LabelledLine]) -> list[LabelledLine]:
    """Return the lines that finish a question, or the code that it points to."""
    if below and below[0].is_code:
        code = [line for line in below if line.block is below[0].block]
        if _POINTS_TO_CODE.search(front):
            return code
        return code if re.search(r"(?i)\b(?:this|following|below)\b|:$|^$", front) and len(code) < len(below) else []
    if not front:
        return below[:1]
    wrapped = list(takewhile(lambda line: line.role is Role.TEXT and not line.after_gap, below))
    if len(wrapped) > 1 and len(front.split()) == 1 and front.endswith(":") and wrapped[0].text.endswith("?"):
        return wrapped[:1]  # below its topic
    if len(wrapped) < len(below) and any("[...]" in line.text for line in wrapped):
        return wrapped
    if len(front.split()) <= _LONGEST_TERM or _SENTENCE_END.search(front):
        return []
    length = next((at for at, line in enumerate(wrapped, 1) if _SENTENCE_END.search(line.text)), 0)
    if length and wrapped[length - 1].text.endswith("?"):
        return wrapped[:length]
    return wrapped[:length] if 0 < length < len(below) and re.match("[^A-Z]*$|[^A-Z•*-]", wrapped[0].text) else []


def explain_file(
    pairs: Sequence[Pair], prose: Sequence[list[LabelledLine]], layout: Layout, *, is_glossary: bool
) -> bool:
    """Say whether these pairs, and not the prose around them, are the file. Notes have headings and bold too."""
    if _backs_are_options(pairs):
        return False
    lines = [line for run in (*prose, *(pair.lines for pair in pairs)) for line in run]
    filled = [pair for pair in pairs if pair.has_back]
    usable = [pair for pair in filled if len(pair.back.split()) <= _LONGEST_BACK or pair.is_numbered_question]
    usable = [pair for pair in usable if layout.is_marked or len(pair.lines) <= _LONGEST_UNMARKED_BACK]
    usable = [pair for pair in usable if not (pair.lines[0].level and _RHETORICAL.fullmatch(pair.front))]
    may_be_terms = _are_terms(filled) and (is_glossary or _are_one_list(filled, lines))
    cards = [pair for pair in usable if not pair.has_options and (pair.is_question or (may_be_terms and pair.is_term))]
    cards += [pair for pair in usable if pair.front.endswith(":") and not pair.is_question][: len(cards)]
    fronts = len(filled) + sum(not (pair.back or pair.is_question or pair.lines[0].level) for pair in pairs)
    sections = sum(bool(line.level and not below.level) for run in prose for line, below in pairwise(run))
    covered = _length([line for card in cards for line in card.lines]) / _length(lines)
    is_clear = is_glossary or layout is BOLD_WORDS or all(card.is_question for card in cards)
    fewest = 2 if is_clear and len(cards) == len(pairs) and _is_only_short_cards(cards, lines) else _FEWEST_CARDS
    is_most_fronts = len(cards) >= max(fewest, _MOSTLY * (fronts + sections - 1))
    return is_most_fronts and covered > (0.5 if layout.is_marked or is_glossary else _MOSTLY)


def _backs_are_options(pairs: Sequence[Pair]) -> bool:
    """Say whether most questions have the same number of short lines below them. Options do, and answers vary."""
    counts = Counter(_longest_list(pair.back) for pair in pairs if not pair.is_term)
    return any(counts[length] >= max(_FEWEST_CARDS, _MOSTLY * len(pairs)) for length in _USUAL_OPTIONS)


def _longest_list(text: str) -> int:
    """Count the lines of the longest paragraph, leaving out wrapped sentences, labelled fields and subsections."""
    longest = 0
    is_spaced_list = not re.search(r"(?m).\n.|^.{160}|:$", text)
    for paragraph in [text] if is_spaced_list else text.split("\n\n"):
        lines = re.findall(r"(?m)^(?!```).*\w.*$", paragraph)
        is_wrapped = any(len(line) > _FULL_LINE and below[0].islower() for line, below in pairwise(lines))
        are_fields = 2 * sum(": " in line for line in lines) > len(lines)
        if not (is_wrapped or are_fields or any(line.startswith("#") for line in lines)):
            longest = max(longest, len(lines))
    return longest


def _is_only_short_cards(cards: Sequence[Pair], lines: Sequence[LabelledLine]) -> bool:
    """Say whether a file has nothing but a title and these cards, whose backs are short and ask nothing."""
    are_short = all(len(card.lines) <= _LONGEST_SHORT_CARD and "?" not in card.back for card in cards)
    return are_short and sum(line.role is not Role.RULE for line in lines) <= 1 + sum(len(card.lines) for card in cards)


def _are_terms(pairs: Sequence[Pair]) -> bool:
    """Say whether short fronts are neither labels or speakers, which repeat, nor the headings above other terms."""
    below_headings = (bold_front(line) for pair in pairs if pair.lines[0].level for line in pair.lines)
    inner_terms = {bold["front"] for bold in below_headings if bold and bold["back"]}
    return len({pair.front for pair in pairs}) > max(_MOSTLY * len(pairs), len(inner_terms))


def _are_one_list(pairs: Sequence[Pair], lines: Sequence[LabelledLine]) -> bool:
    """Say whether the pairs are one flat list. An outline has lists under its points, and few points a heading."""
    flat = [pair for pair in pairs if not pair.lines[0].level and not any(map(_starts_list_or_code, pair.lines[1:]))]
    groups = sum(bool(line.level) and len(line.text) > 1 for line in lines)  # a letter heads a part of the alphabet
    fill_the_file = _length([line for pair in flat for line in pair.lines]) >= _NEARLY_ALL * _length(lines)
    return fill_the_file and len(flat) >= _TERMS_UNDER_A_HEADING * (groups - 1)


def _starts_list_or_code(line: LabelledLine) -> bool:
    return line.is_code or line.text.endswith(":") or bool(line.block.marker and line.number == line.block.line)


def _length(lines: Sequence[LabelledLine]) -> int:
    """Count the characters of the lines that are neither headings nor links, and one more to divide by."""
    return 1 + sum(len(line.written) for line in lines if not line.level and "](#" not in line.written)
