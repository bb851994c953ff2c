"""Obsidian notes with the cards of its Spaced Repetition plug-in among the prose."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from quizzer.formats.draft import Format, Incoming, Reading
from quizzer.formats.parts.collecting import CLOSE, HINT, NUMBERED, OPEN, Card, Collector, cloze, flashcard
from quizzer.formats.parts.markdown import (
    CODE_SPAN,
    MATHS,
    Line,
    body_of,
    from_markdown,
    is_markdown,
    split_outside_code,
    title_in,
)

_KEPT = rf"(?P<kept>```(?s:.*?)(?:```|\Z)|{CODE_SPAN}|{MATHS})"
_DECK = re.compile(r"(?<!\S)#flashcards((?:/[\w-]+)*)(?![\w-])")
_CARD_TAG = re.compile(r"(?<!\S)#card([-/]reverse)?(?!\S)")
_DELETION = re.compile(
    rf"{_KEPT}|==(?![\s=])(?P<lit>(?:(?!==).){{1,999}})(?<!\s)==(?:\^\[(?P<hint>[^\[\]]*)\])?(?:\[\^(?P<number>\d{{1,3}})\])?"
    r"|\{\{(?P<braced>(?:(?!\{\{|\}\}).){1,999})\}\}"
)
_OWN_MARKS = re.compile(
    rf"{_KEPT}|(?P<embed>!)?\[\[(?P<target>[^\[\]|]*)(?:\|(?P<alias>[^\[\]]*))?\]\]|==(?![\s=])(?P<lit>[^=\n]+)=="
    r"|%%[^%]*%%|<!--SR:[^<>]*>| \^[\w-]{6,20}$|(?<=^> )\[![\w-]+\][+-]? ?",
    re.M,
)
_LEAD = re.compile(r"^\s*(?:> ?)*(?:[-*+] (?:\[.\] )?|\d+[.)] |#+ )?")


def _recognise(incoming: Incoming) -> float:
    sample = incoming.text[:100_000]
    if not re.search(r"::|==|\n\?|#card|#flashcards|<!--SR:", sample):
        return 0.0
    matter, body = body_of(sample)
    lines = [line.text for line in body if line.text.strip() and not line.is_code]
    if 2 * sum("\t" in line.strip() for line in lines) > len(lines):
        return 0.0
    if "<!--SR:" in sample or "flashcards" in matter or any(_DECK.search(x) or _CARD_TAG.search(x) for x in lines):
        return 0.947
    if any(line.strip() in ("?", "??") for line in lines):
        return 0.7
    inline = sum(bool(split_outside_code(line, "::")) for line in lines)
    deletions = sum(any(not match["kept"] for match in _DELETION.finditer(line)) for line in lines)
    if is_markdown(incoming) or matter or re.search(r"(?m)^#+ ", sample):
        return 0.6 * bool(inline or deletions)
    return 0.6 * (
        2 * (inline + deletions) > len(lines)
        and (" :: " not in sample or ":::" in sample)
        and "," not in lines[0].partition("::")[0]
    )


def _paragraphs(lines: Sequence[Line]) -> Iterator[list[Line]]:
    def is_gap(line: Line) -> bool:
        return not line.is_code and line.text.strip() in ("", "---", "+++")

    return (list(run) for gap, run in groupby(lines, is_gap) if not gap)


def _read(incoming: Incoming) -> Reading:
    collector = Collector(incoming)
    matter, lines = body_of(incoming.text)
    collector.reading.title = title_in(matter)
    if tag := re.search(r"\bflashcards/([\w/-]+)", matter):
        collector.deck = tag[1]
    if "<!--SR:" in incoming.text:
        collector.say("The plug-in's due dates are not kept, so every card starts as new.")
    for paragraph in _paragraphs(lines):
        _Paragraph(collector).add(paragraph)
    return collector.finish()


class _Paragraph:
    def __init__(self, collector: Collector) -> None:
        self.collector = collector

    def add(self, lines: list[Line]) -> None:
        """A card on one line stands alone, and any other takes the lines around it."""
        rest: list[Line] = []
        is_open = False  # within the back of a card
        for line in lines:
            deck = self.collector.deck
            tag = None if line.is_code else _DECK.search(line.text)
            if tag:
                self.collector.deck, line = tag[1].strip("/"), line._replace(text=_DECK.sub("", line.text).strip())
            sides = None if line.is_code or is_open else split_outside_code(_LEAD.sub("", line.text), "::")
            is_open |= not line.is_code and line.text.strip() in ("?", "??")
            if sides:
                self.several(rest)
                rest = []
                self.collector.add(
                    f"line {line.number}", self.two_sided, sides[0], sides[1].removeprefix(":"), sides[1][:1] == ":"
                )
                self.collector.deck = deck  # a tag on a card's line is that card's alone
            elif not (tag and re.fullmatch(r"(?:#\S+\s*)*", line.text)):
                rest.append(line)
        self.several(rest)

    def several(self, lines: list[Line]) -> None:
        while (
            lines[1:]
            and re.match("#+ ", lines[0].text)
            and not re.match(r"\?|#card", lines[1].text)
            and "#card" not in lines[0].text
        ):
            lines = lines[1:]
        if not lines:
            return
        where, texts = f"line {lines[0].number}", [line.text for line in lines]
        for at, line in enumerate(lines):
            tag = None if line.is_code else _CARD_TAG.search(line.text)
            if tag or (not line.is_code and line.text.strip() in ("?", "??")):
                front = "\n".join([*texts[:at], _CARD_TAG.sub("", line.text) if tag else ""])
                both_ways = bool(tag[1]) if tag else line.text.strip() == "??"
                self.collector.add(
                    where, self.two_sided, re.sub("^#+ ", "", front), "\n".join(texts[at + 1 :]), both_ways
                )
                return
        marked = _DELETION.sub(_deletion, "\n".join(texts))
        if OPEN in marked:
            self.collector.add(where, lambda: cloze(self.text(marked)))
        elif not re.fullmatch(r"#+ .*", marked):
            self.collector.note("Text that is no card is left out", where)

    def two_sided(self, front: str, back: str, both_ways: bool) -> Card:
        return flashcard(self.text(front), self.text(back), both_ways=both_ways)

    def text(self, written: str) -> str:
        return from_markdown(_OWN_MARKS.sub(_usual, written).strip(), self.collector, breaks=True)


def _deletion(match: re.Match[str]) -> str:
    if match["kept"]:
        return match[0]
    written = match["lit"] or match["braced"]
    parts = re.fullmatch(r"(?:c?(\d{1,3})(?:;;|::)|c(\d{1,3}):)?(.+?)(?:(?:;;|::)(.*))?", written)
    assert parts
    number, hint = parts[1] or parts[2] or match["number"], parts[4] or match["hint"]
    return OPEN + (number + NUMBERED if number else "") + parts[3] + (HINT + hint if hint else "") + CLOSE


def _usual(match: re.Match[str]) -> str:
    """Obsidian's own marks as Markdown."""
    if match["embed"] and re.search(r"\.\w{3,4}$", match["target"]):
        return f"![](<{match['target']}>)"
    return match["kept"] or match["alias"] or match["target"] or (f"**{match['lit']}**" if match["lit"] else "")


FORMAT = Format("obsidian", "Obsidian", _recognise, _read)
