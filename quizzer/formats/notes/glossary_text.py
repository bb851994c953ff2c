"""Glossaries and lists of questions in which a front is followed by its back, with no syntax but the layout."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise

from quizzer.formats.base import InputFile, ParsedFile, Reader, Recognition
from quizzer.formats.collector import CardFields, UnusableError, flashcard
from quizzer.formats.markup.blocks import BlockKind
from quizzer.formats.markup.detection import Convert, guess_converter
from quizzer.formats.markup.lines import Line, asks, joined, lines_of
from quizzer.formats.markup.markdown import NAVIGATION, from_markdown, is_markdown
from quizzer.formats.notes.account import DocumentCollector
from quizzer.formats.notes.lessons import is_about_the_document, with_plain_links
from quizzer.formats.tabular import delimited
from quizzer.formats.tabular.tables import refuse_answer_key

_NUMBER = r"(?:(?:[-*+•]|\d{1,4}\\?[.)]) +)?"
_LABEL = r"(?i)(?:[-*] )?\**(?:{})\**:\** *"
_FRONT_LABEL = re.compile(_LABEL.format("front|term|word"))
_BACK_LABEL = re.compile(_LABEL.format("back|definition|meaning") + r"|: +")
_BOLD = re.compile(
    rf"{_NUMBER}\*\*(?P<front>[^*]+?)(?::|(?P<dash> ?[–—]| -))?\*\*(?P<also> or \*\*[^*]+\*\*| \([^()]{{1,60}}\))?"
    r"(?:(?::| ?[-–—]|(?<=[-–—:]\*\*)) +(?P<back>.*)|:? *)"
)
_CROSS_REFERENCE = re.compile(r"(?i)\W*see(?: also)?:? \W*\[[^\[\]]*\]\S*")
_ANY_FRONT = re.compile(r"(?im)\n\n.|^(?:#|\W{0,4}\*\*|\d+[.)] .*\?$|\W{0,4}(?:front|term|word)\W{0,2}:)")
_LETTERED = re.compile(r"\W{0,3}(?:[^\W\d][.)]|[ xX]\]) ")
_ANCHOR = re.compile(r"</?a\b[^<>]*>|\[([^\[\]]*)\]\(#[^()]*\)| *\\$")  # and the mark of a line break
_MOSTLY = 0.7
_NEARLY_ALL = 0.9
_LONGEST_TERM = 6  # words
_LONGEST_TITLE = 150  # characters
_FEWEST_TERMS_IN_PROSE = 8


@dataclass(kw_only=True)
class _Entry:
    """A front and its back. Text that belongs to no card has no front."""

    head: Line
    front: str = ""
    opening: str = ""  # the part of the back that is on the front's line
    below: list[Line] = field(default_factory=list)

    @property
    def is_question(self) -> bool:
        return "?" in self.front or asks(self.front)

    @property
    def is_term(self) -> bool:
        """Whether its front is a few words, and not the heading above a list of other terms."""
        is_phrase = len(self.front.split()) <= _LONGEST_TERM and re.search(r"[^\W\d]", self.front)
        defined = sum(bool((bold := _at_bold(line)) and bold.opening) for line in self.below)
        is_group = self.head.level and 2 * defined > len(self.below)
        return bool(is_phrase) and not (self.is_question or is_group or self.front.endswith(tuple(".!,;:{")))

    @property
    def is_defined(self) -> bool:
        """Whether it is a term with words for its back, and not the caption of some code."""
        return self.is_term and (bool(self.opening) or not self.below[0].is_code)

    @property
    def is_flat(self) -> bool:
        """Whether it has a back, with no list in it."""
        has_list = any(line.block.marker and line.number == line.block.line for line in self.below)
        return bool(self.opening or self.below) and not has_list

    @property
    def has_options(self) -> bool:
        """Whether its back is lettered options, or ends in the letter or number of one."""
        lettered = sum(bool(_LETTERED.match(line.words)) for line in self.below if not line.is_code)
        last = self.below[-1].words if len(self.below) > 2 else ""
        return lettered > 1 or (len(last) == 1 and last.isalnum())

    @property
    def has_back(self) -> bool:
        """Whether it has a back that says something of its own."""
        back = joined(self.below, opening=self.opening)
        is_furniture = not asks(self.front) and not self.opening and is_about_the_document(self.front, self.below)
        return bool(back) and not is_furniture and not _CROSS_REFERENCE.fullmatch(back)


@dataclass(frozen=True, kw_only=True)
class _Layout:
    described: str
    start: Callable[[Line], _Entry | None]  # returns the entry that a line starts, if it starts one


def _at_label(line: Line) -> _Entry | None:
    label = _FRONT_LABEL.match(line.words)
    return _Entry(head=line, front=line.words[label.end() :]) if label else None


def _at_heading(line: Line) -> _Entry | None:
    if not line.level:
        return None
    words = re.sub(r"^\*\*([^*]+)\*\*$", r"\1", line.words)
    return _Entry(head=line, front=re.sub(rf"^{_NUMBER}(?:Q(?:uestion)? ?\d*[.:] +)?", "", words))


def _at_bold(line: Line) -> _Entry | None:
    match = None if line.level or line.block.depth > 1 else _BOLD.fullmatch(_ANCHOR.sub(r"\1", line.words))
    if not match or (line.block.marker in ("-", "*") and not match["back"] and not match["dash"]):
        return None
    return _Entry(
        head=line, front=match["front"].strip() + (match["also"] or "").replace("**", ""), opening=match["back"] or ""
    )


def _at_numbered_question(line: Line) -> _Entry | None:
    match = re.fullmatch(r"\d{1,4}\\?[.)] +(.+)", line.words)
    is_question = match and line.indent < 2 and (asks(match[1]) or "?" in match[1] or line.after_gap)
    return _Entry(head=line, front=match[1]) if match and is_question else None


def _at_question(line: Line) -> _Entry | None:
    if line.level or line.indent or line.block.marker:
        return None
    is_question = asks(line.words) or re.match(r"(?:Wh|How)[^.?]*\? ", line.words)
    return _Entry(head=line, front=line.words) if is_question else None


def _at_paragraph(line: Line) -> _Entry | None:
    starts = line.after_gap and not (line.level or line.indent)
    return _Entry(head=line, front=re.sub(f"^{_NUMBER}", "", line.words)) if starts else None


_LABELLED = _Layout(described="a label such as Front: or Term:", start=_at_label)
_HEADINGS = _Layout(described="a heading", start=_at_heading)
_BOLD_WORDS = _Layout(described="words in bold", start=_at_bold)
_NUMBERED = _Layout(described="a numbered question", start=_at_numbered_question)
_PARAGRAPHS = _Layout(described="the first line of a paragraph", start=_at_paragraph)
_QUESTIONS = _Layout(described="a line that asks something", start=_at_question)


def _entries(lines: Sequence[Line], layout: _Layout) -> list[_Entry]:
    """Divide the lines into entries."""
    term_level = _level_of_terms(lines)
    entries: list[_Entry] = []
    for line in lines:
        if not line.is_code and NAVIGATION.fullmatch(line.written):
            continue
        if entries and _is_inside(entries[-1], line):
            entries[-1].below.append(line)
            continue
        entry = None if line.is_code else layout.start(line)
        if entry and (layout is not _HEADINGS or line.level == term_level or asks(entry.front)):
            if layout is _QUESTIONS and entries and not line.after_gap and _ends_in_title(entries[-1]):
                entries.append(_Entry(head=entries[-1].below.pop()))
            entries.append(entry)
        elif not entries or _ends(entries[-1], line):
            entries.append(_Entry(head=line))
        else:
            entries[-1].below.append(line)
    return entries


def _ends_in_title(entry: _Entry) -> bool:
    """Say whether an entry's last line is set off from its answer, and so goes with the question below."""
    return len(entry.below) > 1 and entry.below[-1].after_gap


def _is_inside(entry: _Entry, line: Line) -> bool:
    """Say whether a line is a heading within an entry's back."""
    return bool(entry.front) and 0 < entry.head.level < line.level and not asks(line.words)


def _ends(entry: _Entry, line: Line) -> bool:
    """Say whether a line that starts no card is still no part of the entry above, so that it is left out."""
    is_item = line.number == line.block.line and line.block.marker and entry.head.block.marker
    is_only_indented = entry.below and all(each.indent > entry.head.indent for each in entry.below[-50:])
    is_sibling = not entry.below and line.block.marker == entry.head.block.marker
    is_next_item = is_item and (entry.opening or is_only_indented or is_sibling) and line.indent <= entry.head.indent
    is_second_back = _BACK_LABEL.match(line.words) and _FRONT_LABEL.match(entry.head.words) and _has_back_label(entry)
    is_divider = line.level or line.block.kind is BlockKind.RULE or line.words == "END"
    return bool(is_divider or is_next_item or is_second_back)


def _has_back_label(entry: _Entry) -> bool:
    return any(_BACK_LABEL.match(line.words) for line in entry.below)


def _level_of_terms(lines: Sequence[Line]) -> int:
    """Return the level that most headings with text below them have. Other levels are titles and groups."""
    levels = Counter(line.level for line, below in pairwise(lines) if line.level and not below.level)
    return max(sorted(levels, reverse=True), key=lambda level: levels[level], default=0)


def _fits(input_file: InputFile, lines: Sequence[Line], layout: _Layout) -> bool:
    """Say whether a layout explains the whole file. Prose has headings, bold and paragraphs too."""
    entries = _entries(lines, layout)
    cards = [entry for entry in entries if entry.front and entry.has_back]
    if layout is _QUESTIONS:  # several lines straight below a question may be its options
        cards = [card for card in cards if len(card.below) == 1 or card.below[0].after_gap]
    if layout is _LABELLED:
        fewest = 1 if len(lines) < 4 else 2  # a glossary may define "front" and "back"
        return fewest <= len(cards) <= 2 * sum(map(_has_back_label, entries))
    top = input_file.name + "".join(line.written for line in lines[:3])
    others = [
        entry for entry in entries if not entry.front and not is_about_the_document(entry.head.words, entry.below)
    ]
    may_be_terms = re.search("(?i)glossary|flash ?cards|vocab", top) or _is_list_of_terms(layout, entries, others)
    likely = [
        card for card in cards if not card.has_options and (card.is_question or (may_be_terms and card.is_defined))
    ]
    fronts = len(cards) if layout is _HEADINGS else sum(bool(entry.front) for entry in entries)
    is_most_entries = len(likely) >= _MOSTLY * (fronts + sum(bool(entry.below) for entry in others) - 1)
    return len(likely) > 2 and is_most_entries and _length(likely) > _length(others)


def _is_list_of_terms(layout: _Layout, entries: Sequence[_Entry], others: Sequence[_Entry]) -> bool:
    """Say whether short fronts are terms, and not the points that notes make under headings or after some prose."""
    if layout is _PARAGRAPHS:
        return sum(bool(entry.head.level) for entry in others) < 2
    named = [entry for entry in entries if len(entry.front) > 1]  # a lone letter heads a part of the alphabet
    if layout is not _BOLD_WORDS or 2 * len({entry.front for entry in named}) < len(named):
        return False  # what repeats is a label, or a speaker in a dialogue
    # A glossary's entries are all laid out alike, while an outline has headings, points and lists under those.
    shapes = Counter(entry.head.block.marker[-1:] for entry in named if entry.is_flat)
    is_uniform = max(shapes.values(), default=0) >= _NEARLY_ALL * len(named)
    return is_uniform and (len(entries) - len(others) >= _FEWEST_TERMS_IN_PROSE or _length(others) <= _LONGEST_TITLE)


def _length(entries: Sequence[_Entry]) -> int:
    return sum(len(line.written) for entry in entries for line in (entry.head, *entry.below))


def _fitting_layout(input_file: InputFile) -> _Layout | None:
    if not _ANY_FRONT.search(input_file.text):
        return None  # a long table is spared the parse
    lines = lines_of(input_file.text)
    layouts = (_LABELLED, _HEADINGS, _BOLD_WORDS, _NUMBERED, _PARAGRAPHS, _QUESTIONS)
    return next((layout for layout in layouts if _fits(input_file, lines, layout)), None)


def _recognise(input_file: InputFile) -> Recognition:
    as_table = delimited.READER.recognise(input_file)
    layout = None if as_table is Recognition.YES else _fitting_layout(input_file)
    if layout is _LABELLED:
        return Recognition.YES
    if layout in (_PARAGRAPHS, _QUESTIONS) and as_table is Recognition.MAYBE:
        return Recognition.NO  # a separator says more about where the back starts than a line break does
    return Recognition.MAYBE if layout else Recognition.NO


def _read(input_file: InputFile) -> ParsedFile:
    collector = DocumentCollector(input_file)
    lines = lines_of(input_file.text)
    layout = _fitting_layout(input_file) or (_HEADINGS if sum(bool(line.level) for line in lines) > 1 else _PARAGRAPHS)
    collector.say(f"A card starts at {layout.described}, and what follows is its back.")
    convert: Convert = partial(_from_markdown, collector=collector)
    has_markdown = is_markdown(input_file) or layout in (_BOLD_WORDS, _HEADINGS) or any(line.is_code for line in lines)
    if collector.options.markup not in ("", "markdown") or not (has_markdown or collector.options.markup):
        convert = guess_converter((line.written for line in lines), collector)
    for entry in _entries(lines, layout):
        if entry.front and (entry.has_back or asks(entry.front)):
            collector.add_lines([entry.head, *entry.below], _card, entry, convert)
        elif entry.head is lines[0] and entry.head.level:
            collector.take_title(entry.head)
    refuse_answer_key(collector)
    return collector.finish()


def _from_markdown(text: str, collector: DocumentCollector) -> str:
    return from_markdown(with_plain_links(text), collector)


def _card(entry: _Entry, convert: Convert) -> CardFields:
    if entry.has_options and not entry.is_term and all(_LETTERED.match(line.words) for line in entry.below):
        raise UnusableError("it has options, but no answer")
    code = [line for line in entry.below if line.is_code and line.block is entry.below[0].block]
    is_about_code = len(code) < len(entry.below) and re.search(r"(?i)\b(?:this|following|below)\b|:$", entry.front)
    shown = code if is_about_code else []
    back = joined(entry.below[len(shown) :], opening=entry.opening)
    if label := _BACK_LABEL.search(back) if _has_back_label(entry) else None:
        back = back[: label.start()] + back[label.end() :]
    return flashcard(convert(joined(shown, opening=entry.front)), convert(back), both_ways=entry.is_term)


READER = Reader(name="pairs", title="fronts and backs", recognise=_recognise, read=_read)
