"""Glossaries and lists of questions in which a front is followed by its back, with no syntax but the layout."""

import re
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from quizzer.formats.base import InputFile, ParsedFile, Reader, Recognition
from quizzer.formats.collector import CardFields, Collector, flashcard
from quizzer.formats.markup.detection import Convert, guess_converter
from quizzer.formats.markup.markdown import NAVIGATION, SourceLine, body_of, from_markdown, is_markdown
from quizzer.formats.tabular import delimited


class _Layout(NamedTuple):
    described: str
    front: re.Pattern[str]  # the line that starts a card, with as much of the back as it has


_NUMBER = r"(?:(?:[-*+•]|\d{1,4}\\?[.)]) +)?"
_LABEL = r"(?i)(?:[-*] )?\**(?:{})\**:\** *"
_BACK = re.compile(_LABEL.format("back|definition|meaning"))
_LABELLED = _Layout("a label such as Front: or Term:", re.compile(_LABEL.format("front|term|word") + "(.+)()"))
_BOLD = _Layout("words in bold", re.compile(rf"{_NUMBER}\*\*([^*]+?):?\*\*(?:(?::| [-–—]|(?<=:\*\*)) +(.*)|:? *)"))
_HEADING = _Layout("a heading", re.compile(rf"#{{1,6}} +{_NUMBER}(.+)()"))
_PARAGRAPH = _Layout("the first line of a paragraph", re.compile(rf"{_NUMBER}(?:(?<= )#+ +)?(?!#+ )(\S.*)()"))
_ASKS = re.compile(r"(?i)[?？]\W{0,5}$|^(?:explain|describe|define|name|list) ")


class _Pair(NamedTuple):
    line: int
    front: str
    back: list[str]

    @property
    def is_term(self) -> bool:
        return not _ASKS.search(self.front) and len(self.front.split()) <= 6 and self.front[-1:] not in ".!,;:{"

    @property
    def has_options(self) -> bool:
        """Lettered, or with the letter or number of one below them."""
        lines = list(filter(None, self.back))
        lettered = sum(bool(re.match(r"\W{0,3}[^\W\d][.)] ", line)) for line in lines)
        return lettered > 1 or (len(lines) > 2 and len(lines[-1].strip()) == 1 and lines[-1].strip().isalnum())


def _pairs(lines: Sequence[SourceLine], layout: _Layout) -> list[_Pair]:
    """Text that belongs to no card has no front."""
    pairs, is_after_gap, is_after_back = [_Pair(1, "", [])], True, False
    level = 0  # of the latest heading that asks something, whose deeper ones are part of its answer
    for number, text, is_code in (line for line in lines if not NAVIGATION.fullmatch(line.text)):
        depth = 0 if is_code else len(text) - len(text.lstrip("#"))
        is_inner = 0 < level < depth or (layout is _BOLD and text.endswith("**") and text.startswith(("- ", "* ")))
        level = depth * bool(_ASKS.search(text)) if depth and not is_inner else level
        may_start = not (is_code or is_inner) and (is_after_gap or layout is not _PARAGRAPH)
        if may_start and (match := layout.front.fullmatch(text.replace("\xa0", " ").rstrip())):
            pairs.append(_Pair(number, match[1].strip(), [match[2] or ""]))
            is_after_back = False
        elif not (is_code or is_inner) and re.match(r"#{1,6} |(?:-{3,}|END) *$", text):
            pairs.append(_Pair(number, "", [text.strip("- ")]))
        else:
            label = _BACK.match(text) if layout is _LABELLED else None
            if label and is_after_back:  # its own front is missing
                pairs.append(_Pair(number, "", []))
            is_after_back |= bool(label)
            pairs[-1].back.append(text[label.end() :] if label else text)
        is_after_gap = not text.strip()
    return pairs


def _fits(input_file: InputFile, lines: Sequence[SourceLine], layout: _Layout) -> bool:
    """Prose has headings, bold and paragraphs too, so most of the text must look like cards."""
    pairs = _pairs(lines, layout)
    cards = [pair for pair in pairs if pair.front and any(pair.back)]
    if layout is _LABELLED:
        fewest = 1 + (sum(bool(line.text) for line in lines) > 3)  # a glossary may define "front" and "back"
        return fewest <= len(cards) <= 2 * sum(bool(_BACK.match(line.text)) for line in lines)
    is_glossary = re.search("(?i)glossary|flash ?cards|vocab", input_file.name + "".join(x.text for x in lines[:3]))
    likely = sum(
        bool(_ASKS.search(pair.front) or (pair.is_term and (is_glossary or layout is not _HEADING)))
        and not pair.has_options
        for pair in cards
    )
    others = sum(not pair.front and any(x and x[0] != "#" for x in pair.back) for pair in pairs)
    fronts = len(cards) if layout is _HEADING else sum(bool(pair.front) for pair in pairs)
    return likely > 2 and likely >= 0.7 * (fronts + others)


def _fitting_layout(input_file: InputFile) -> _Layout | None:
    lines = body_of(input_file.text[:30_000])[1]
    return next((each for each in (_LABELLED, _HEADING, _BOLD, _PARAGRAPH) if _fits(input_file, lines, each)), None)


def _recognise(input_file: InputFile) -> Recognition:
    layout = _fitting_layout(input_file)
    if layout is _LABELLED:
        return Recognition.YES
    if layout is _PARAGRAPH and delimited.READER.recognise(input_file) is not Recognition.NO:
        return Recognition.NO  # a separator says more about where the back starts than a line break does
    return Recognition.MAYBE if layout else Recognition.NO


def _read(input_file: InputFile) -> ParsedFile:
    collector, lines = Collector(input_file), body_of(input_file.text)[1]
    has_headings = any(line.text.startswith("#") for line in lines)
    layout = _fitting_layout(input_file) or (_HEADING if has_headings else _PARAGRAPH)
    collector.say(f"A card starts at {layout.described}, and what follows is its back.")
    convert: Convert = partial(from_markdown, collector=collector)
    if collector.options.markup or not (is_markdown(input_file) or layout in (_BOLD, _HEADING)):
        convert = guess_converter((line.text for line in lines), collector)
    for pair in _pairs(lines, layout):
        if pair.front and (any(pair.back) or _ASKS.search(pair.front)):
            collector.add(f"line {pair.line}", _card, pair, convert)
        elif pair.front or any(pair.back):
            collector.note("Text that is no card is left out", f"line {pair.line}")
    return collector.finish()


def _card(pair: _Pair, convert: Convert) -> CardFields:
    return flashcard(convert(pair.front), convert("\n".join(pair.back).strip("\n")), both_ways=pair.is_term)


READER = Reader(name="pairs", title="fronts and backs", recognise=_recognise, read=_read)
