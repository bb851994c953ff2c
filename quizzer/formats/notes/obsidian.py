"""Obsidian notes with the cards of its Spaced Repetition plug-in among the prose."""

import re
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from itertools import groupby

from quizzer.formats.base import EARLIEST, LONGEST_WAIT, Draft, History, InputFile, ParsedFile, Reader, Recognition
from quizzer.formats.collector import CLOSE, HINT, NUMBERED, OPEN, CardFields, Collector, cloze, flashcard
from quizzer.formats.markup.markdown import (
    CODE_SPAN,
    MATHS,
    SourceLine,
    body_of,
    from_markdown,
    is_markdown,
    split_outside_code,
    title_in,
)
from quizzer.model.cards import Part
from quizzer.model.progress import Phase

_KEPT = rf"(?P<kept>```(?s:.*?)(?:```|\Z)|{CODE_SPAN}|{MATHS})"
_DECK = re.compile(r"(?<!\S)#flashcards((?:/[\w-]+)*)(?![\w-])")
_CARD_TAG = re.compile(r"(?<!\S)#card([-/]reverse)?(?!\S)")
_DELETION = re.compile(
    rf"{_KEPT}|==(?![\s=])(?P<lit>(?:(?!==)(?s:.)){{1,999}}+)(?<!\s)=="
    r"(?:\^\[(?P<hint>[^\[\]]*)\])?(?:\[\^(?P<number>\d{1,3})\])?"
    r"|\{\{(?P<braced>(?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})++)\}\}"
)
_SCHEDULE = re.compile(r"<!--SR:([^<>]*)-->")
_OWN_MARKS = re.compile(
    rf"{_KEPT}|(?P<embed>!)?\[\[(?P<target>[^\[\]|]*)(?:\|(?P<alias>[^\[\]]*))?\]\]|==(?![\s=])(?P<lit>[^=\n]+)=="
    r"|%%[^%]*%%|<!--SR:[^<>]*>| \^[\w-]{6,20}$|(?<=^> )\[![\w-]+\][+-]? ?",
    re.M,
)
_LEAD = re.compile(r"^\s*(?:> ?)*(?:[-*+] (?:\[.\] )?|\d+[.)] |#+ )?")


def _recognise(input_file: InputFile) -> Recognition:
    sample = input_file.text[:100_000]
    if not re.search(r"::|==|\n\?|#card|#flashcards|<!--SR:", sample):
        return Recognition.NO
    matter, body = body_of(sample)
    lines = [line.text for line in body if line.text.strip() and not line.is_code]
    if 2 * sum("\t" in line.strip() for line in lines) > len(lines):
        return Recognition.NO
    if "<!--SR:" in sample or "flashcards" in matter or any(_DECK.search(x) or _CARD_TAG.search(x) for x in lines):
        return Recognition.YES
    if any(line.strip() in ("?", "??") for line in lines):
        return Recognition.MAYBE
    inline = sum(bool(split_outside_code(line, "::")) for line in lines)
    deletions = sum(any(not match["kept"] for match in _DELETION.finditer(line)) for line in lines)
    if is_markdown(input_file) or matter or re.search(r"(?m)^#+ ", sample):
        return Recognition.MAYBE if inline or deletions else Recognition.NO
    is_table = (" :: " in sample and ":::" not in sample) or ("{{c" in sample and not inline)
    is_table = is_table or all(re.search(r"[,;]\S", line) for line in lines)
    return Recognition.MAYBE if 2 * (inline + deletions) > len(lines) and not is_table else Recognition.NO


def _paragraphs(lines: Sequence[SourceLine]) -> Iterator[list[SourceLine]]:
    def is_gap(line: SourceLine) -> bool:
        return not line.is_code and line.text.strip() in ("", "---", "+++")

    return (list(run) for gap, run in groupby(lines, is_gap) if not gap)


def _read(input_file: InputFile) -> ParsedFile:
    collector = Collector(input_file)
    matter, lines = body_of(input_file.text)
    collector.reading.title = title_in(matter)
    if tag := re.search(r"\bflashcards/([\w/-]+)", matter):
        collector.deck = tag[1]
    note = _Note(collector, input_file.text)
    for paragraph in _paragraphs(lines):
        note.read(paragraph)
    for number in note.schedules:
        collector.skip(f"line {number}", "it schedules a card whose marks are unknown; --separator names your own")
    return collector.finish()


def _is_divider(line: SourceLine) -> bool:
    return not line.is_code and (line.text.strip() in ("?", "??") or bool(_CARD_TAG.search(line.text)))


def _is_heading(line: SourceLine, paragraph: Sequence[SourceLine]) -> bool:
    """And not the front of a card."""
    is_front = _is_divider(line) or (
        line is paragraph[0] and any(each.text[:1] in "?#" and _is_divider(each) for each in paragraph[1:2])
    )
    return bool(re.match("#+ ", line.text)) and not is_front and not line.is_code


def _history(draft: Draft, schedule: str) -> dict[str, History] | None:
    """The plug-in keeps a due date and an interval for each item in turn, and no reviews."""
    dates = re.findall(r"(2[01]\d\d-\d\d-\d\d),(\d{1,5})\b", schedule)
    names = ["definition", "term"] if "term" in draft.fields else [Part().name]
    if "cloze" in draft.fields:
        deletions = re.findall(r"(?<!\\)\{\{(c\d+(?=::))?", draft.fields["cloze"])
        names = sorted(set(deletions)) if all(deletions) else [f"c{at + 1}" for at in range(len(deletions))]
    history = {}
    try:
        for name, (day, days) in zip(names, dates, strict=True):
            due, wait = datetime.fromisoformat(f"{day}T12:00Z"), min(max(int(days), 1), LONGEST_WAIT)
            if day != "2000-01-01":  # its date for an item not yet studied
                changed = max(int(due.timestamp() - wait * 86_400) * 1000, EARLIEST)
                source = f"{draft.deck}\0{draft.fields}\0{name}"
                history[name] = History(source, (), Phase.REVIEW, due.toordinal(), changed=changed, interval=wait)
    except ValueError:
        return None
    return history


class _Note:
    def __init__(self, collector: Collector, text: str) -> None:
        self.collector, self.lines = collector, ["", *text.split("\n"), ""]
        # By line, until a card takes them.
        self.schedules = {at: match[1] for at, line in enumerate(self.lines) if (match := _SCHEDULE.search(line))}

    def read(self, paragraph: list[SourceLine]) -> None:
        """A card on one line stands alone, and any other takes the lines around it."""
        rest: list[SourceLine] = []
        separator = self.collector.options.separator or "::"
        is_divided = any(map(_is_divider, paragraph))
        for line in paragraph:
            deck = self.collector.deck
            if tag := None if line.is_code else _DECK.search(line.text):
                self.collector.deck, line = tag[1].strip("/"), line._replace(text=_DECK.sub("", line.text).strip())
            sides = None if line.is_code else split_outside_code(_LEAD.sub("", line.text), separator)
            if sides and not (is_divided and rest):
                self.several(rest)
                rest, (front, back) = [], sides
                self.add([line], self.two_sided, front, back.removeprefix(":"), back.startswith(":"))
                self.collector.deck = deck  # a tag on a card's line is that card's alone
            elif not (tag and re.fullmatch(r"(?:#\S++\s*+)*+", line.text)) and (
                rest or not _is_heading(line, paragraph)
            ):
                rest.append(line)
        self.several(rest)

    def several(self, lines: list[SourceLine]) -> None:
        texts = [line.text for line in lines]
        divider = next((at for at, line in enumerate(lines) if _is_divider(line)), None)
        if divider is not None:
            tag = _CARD_TAG.search(texts[divider])
            front = "\n".join([*texts[:divider], _CARD_TAG.sub("", texts[divider]) if tag else ""])
            both_ways = bool(tag[1]) if tag else "??" in texts[divider]
            self.add(lines, self.two_sided, re.sub("^#+ ", "", front), "\n".join(texts[divider + 1 :]), both_ways)
        elif OPEN in (marked := _DELETION.sub(_deletion, "\n".join(texts))):
            self.add(lines, lambda: cloze(self.text(marked)))
        elif lines:
            self.collector.note("Text that is no card is left out", f"line {lines[0].number}")

    def add(self, lines: Sequence[SourceLine], build: Callable[..., CardFields], *arguments: object) -> None:
        drafts, end = self.collector.reading.drafts, lines[-1].number
        count, schedule = len(drafts), self.schedules.pop(end, "")
        if not schedule and self.lines[end + 1].lstrip("> \t").startswith("<!--"):
            schedule = self.schedules.pop(end + 1, "")
        self.collector.add(f"line {lines[0].number}", build, *arguments)
        if schedule and drafts[count:]:
            history = _history(drafts[-1], schedule)
            drafts[-1] = drafts[-1]._replace(history=history or {})
            if history is None:
                self.collector.note("A schedule that does not fit its card is left out")
            else:
                self.collector.say("Due dates are kept.")

    def two_sided(self, front: str, back: str, both_ways: bool) -> CardFields:
        return flashcard(self.text(front), self.text(back), both_ways=both_ways)

    def text(self, written: str) -> str:
        return from_markdown(_OWN_MARKS.sub(_usual, written).strip(), self.collector, breaks=True)


def _deletion(match: re.Match[str]) -> str:
    if match["kept"]:
        return match[0]
    written = match["lit"] or match["braced"]
    parts = re.fullmatch(r"(?s)(?:c?(\d{1,3})(?:;;|::)|c(\d{1,3}):)?(.+?)(?:(?:;;|::)(.*))?", written)
    assert parts
    number, hint = parts[1] or parts[2] or match["number"], parts[4] or match["hint"]
    return OPEN + (number + NUMBERED if number else "") + parts[3] + (HINT + hint if hint else "") + CLOSE


def _usual(match: re.Match[str]) -> str:
    """Obsidian's own marks as Markdown."""
    if match["embed"] and re.search(r"\.\w{3,4}$", match["target"]):
        return f"![](<{match['target']}>)"
    return match["kept"] or match["alias"] or match["target"] or (f"**{match['lit']}**" if match["lit"] else "")


READER = Reader(name="obsidian", title="Obsidian", recognise=_recognise, read=_read, takes_separator=True)
