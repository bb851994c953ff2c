"""Obsidian notes with the cards of its Spaced Repetition plug-in among the prose."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from quizzer.formats.base import InputFile, ParsedFile, Reader, Recognition
from quizzer.formats.collector import OPEN, CardFields, cloze, flashcard
from quizzer.formats.markup.blocks import BlockKind, parse_document
from quizzer.formats.markup.lines import Line, joined, lines_of
from quizzer.formats.markup.markdown import from_markdown, is_markdown, split_outside_code
from quizzer.formats.notes.account import DocumentCollector
from quizzer.formats.notes.obsidian_marks import SCHEDULE, as_usual_markdown, history_of, with_deletions_marked

_DECK = re.compile(r"(?<!\S)#flashcards((?:/[\w-]+)*)(?![\w-])")
_CARD_TAG = re.compile(r"(?<!\S)#card([-/]reverse)?(?!\S|.*\{$)")  # and no selector of a style sheet
_LEAD = re.compile(r"^\s*(?:> ?)*(?:[-*+] (?:\[.\] )?|\d+[.)] |#+ )?")
_FIELD = re.compile(r"^[\w-]+:: |[(\[][\w -]{1,40}::")
# A rule of a grammar, an address, a highlight, a name in C++, or a web page's template.
_NO_CARD = re.compile(r"::=|:: ?\w+://|(?<!\S)::\w[^:]*::|\b(?:std|boost)::|\{\{ ?(?:site|page|post)\.")
_END_OF_CARD = "+++"


def _recognise(input_file: InputFile) -> Recognition:
    text = input_file.text
    if not any(mark in text for mark in ("::", "==", "\n?", "#card", "flashcards", "<!--SR:")):
        return Recognition.NO
    if 2 * len(re.findall(r"(?m)^.*?\S\t", text)) > text.strip().count("\n") + 1:
        return Recognition.NO  # a table
    matter = parse_document(text).front_matter
    lines = [line for line in lines_of(text) if not line.is_code]
    is_tagged = any(_DECK.search(line.written) or _CARD_TAG.search(line.written) for line in lines)
    if "\nexcalidraw-plugin:" in text[:1000]:
        return Recognition.NO  # a drawing, whose data is full of signs
    if is_tagged or "<!--SR:" in text or re.search("tags?:[^:]*flashcards", matter):
        return Recognition.YES
    if any(map(_is_divider, lines)):
        return Recognition.MAYBE
    if is_markdown(input_file) or matter or any(line.level for line in lines):
        return Recognition.MAYBE if _is_untagged_note_of_cards(lines) else Recognition.NO
    inline = sum(bool(split_outside_code(line.written, "::")) for line in lines)
    marked = inline + sum(OPEN in with_deletions_marked(line.written, braces=True) for line in lines)
    is_table = (" :: " in text and ":::" not in text) or ("{{c" in text and not inline)
    is_table = is_table or all(re.search(r"[,;]\S", line.written) for line in lines)
    return Recognition.MAYBE if 2 * marked > len(lines) and not is_table else Recognition.NO


def _is_untagged_note_of_cards(lines: Sequence[Line]) -> bool:
    """Say whether a note's marks make cards. Highlights and Dataview's fields do only if most lines have one."""
    texts = [line.written for line in lines if not line.level and not _NO_CARD.search(line.written)]
    inline = [text for text in texts if split_outside_code(text, "::")]
    deleted = [text for text in texts if OPEN in with_deletions_marked(text, braces=True)]
    clear = [text for text in inline if not _FIELD.search(text)] + [text for text in deleted if "{{" in text]
    return 20 * len(clear) > len(lines) or 2 * (len(inline) + len(deleted)) > len(texts)


def _is_divider(line: Line) -> bool:
    return not line.is_code and (line.written.strip() in ("?", "??") or bool(_CARD_TAG.search(line.written)))


def _read(input_file: InputFile) -> ParsedFile:
    return _Note(input_file).read()


class _Note:
    """Reads one note, a paragraph at a time."""

    def __init__(self, input_file: InputFile) -> None:
        self.collector = DocumentCollector(input_file)
        self.separator = input_file.options.separator or "::"
        if tag := re.search(r"\bflashcards/([\w/-]+)", parse_document(input_file.text).front_matter):
            self.collector.deck = tag[1]
        self.lines: list[Line] = []
        self.schedules: dict[int, Line] = {}  # by the number of the card's last line, until the card takes them
        for line in lines_of(input_file.text, with_comments=True):
            if line.block.kind is not BlockKind.COMMENT and "[!sr|card-metadata]" not in line.written:
                self.lines.append(line)
            elif line.block.kind is not BlockKind.COMMENT:
                self.collector.use([line])
            if self.lines and not line.is_code and SCHEDULE.search(line.written):
                self.schedules[self.lines[-1].number] = line
        # Braces are off by default in the plug-in, so beside highlights they are text.
        self.braces = OPEN not in with_deletions_marked(input_file.text, braces=False)

    def read(self) -> ParsedFile:
        for paragraph in self._paragraphs():
            self._read_paragraph(paragraph)
        for line in self.schedules.values():
            self.collector.use([line])
            reason = "it schedules a card whose marks are unknown; --separator names your own"
            self.collector.skip(f"line {line.number}", reason)
        return self.collector.finish()

    def _paragraphs(self) -> Iterator[list[Line]]:
        """Yield the paragraphs. A card goes on past a blank line to a table, or up to a +++ with no card before it."""
        stretch: list[list[Line]] = []
        for line in self.lines:
            if not line.is_code and line.written.strip() in ("---", _END_OF_CARD):
                yield from self._merged(stretch, is_ended=line.written.strip() == _END_OF_CARD)
                stretch = []
            elif line.after_gap or not stretch:
                stretch.append([line])
            else:
                stretch[-1].append(line)
        yield from self._merged(stretch, is_ended=False)

    def _merged(self, paragraphs: list[list[Line]], *, is_ended: bool) -> list[list[Line]]:
        has_card = [any(map(self._has_mark, paragraph)) for paragraph in paragraphs]
        last_card = max((position for position, found in enumerate(has_card) if found), default=len(paragraphs))
        merged: list[list[Line]] = []
        for position, paragraph in enumerate(paragraphs):
            is_table = position and paragraph[0].block.kind is BlockKind.TABLE
            goes_with_table = is_table and has_card[position] != has_card[position - 1]
            if goes_with_table or (is_ended and position > last_card):
                merged[-1] += paragraph
            else:
                merged.append(list(paragraph))
        return merged

    def _has_mark(self, line: Line) -> bool:
        has_deletion = not line.is_code and OPEN in with_deletions_marked(line.written, braces=self.braces)
        return has_deletion or _is_divider(line) or bool(self._sides(line))

    def _sides(self, line: Line) -> tuple[str, str] | None:
        return None if line.is_code else split_outside_code(_LEAD.sub("", line.written), self.separator)

    def _read_paragraph(self, paragraph: list[Line]) -> None:
        """Add a paragraph's cards. One on a single line stands alone, and any other takes the lines around it."""
        rest: list[Line] = []
        is_divided = any(map(_is_divider, paragraph))
        for position, line in enumerate(paragraph):
            deck = self.collector.deck
            if tag := None if line.is_code else _DECK.search(line.written):
                self.collector.deck = tag[1].strip("/")
                line = replace(line, written=_DECK.sub("", line.written).strip())
            is_front = any(map(_is_divider, paragraph[position : position + 2]))
            if (sides := self._sides(line)) and not (is_divided and rest):
                self._read_lines(rest)
                rest = []
                front, back = sides
                self._add([line], self._two_sided, front, back.removeprefix(":"), back.startswith(":"))
                self.collector.deck = deck  # a tag on a card's line is that card's alone
            elif tag and re.fullmatch(r"(?:#\S++\s*+)*+", line.written):
                self.collector.use([line])
            elif rest or is_front or not line.level:
                rest.append(line)
        self._read_lines(rest)

    def _read_lines(self, lines: list[Line]) -> None:
        """Add the card that these lines make together, if they make one."""
        divider = next((position for position, line in enumerate(lines) if _is_divider(line)), None)
        if divider is None:
            braces = self.braces or bool(lines and lines[-1].number in self.schedules)
            marked = with_deletions_marked(joined(lines), braces=braces)
            if OPEN in marked:
                self._add(lines, lambda: cloze(self._text(marked)))
            return
        tag = _CARD_TAG.search(lines[divider].written)
        front = _CARD_TAG.sub("", joined(lines[: divider + 1])) if tag else joined(lines[:divider])
        both_ways = bool(tag[1]) if tag else "??" in lines[divider].written
        self._add(lines, self._two_sided, re.sub("^#+ ", "", front), joined(lines[divider + 1 :]), both_ways)

    def _add(self, lines: Sequence[Line], build: Callable[..., CardFields], *arguments: object) -> None:
        drafts = self.collector.reading.drafts
        count = len(drafts)
        self.collector.add_lines(lines, build, *arguments)
        line = self.schedules.pop(lines[-1].number, None)
        if not line or len(drafts) == count:
            return
        self.collector.use([line])
        history = history_of(drafts[-1], SCHEDULE.findall(line.written)[0])
        if history is None:
            self.collector.note("A schedule that does not fit its card is left out")
        else:
            drafts[-1] = drafts[-1]._replace(history=history)
            self.collector.say("Due dates are kept.")

    def _two_sided(self, front: str, back: str, both_ways: bool) -> CardFields:
        return flashcard(self._text(front), self._text(back), both_ways=both_ways)

    def _text(self, written: str) -> str:
        return from_markdown(as_usual_markdown(written), self.collector, breaks=True)


READER = Reader(name="obsidian", title="Obsidian", recognise=_recognise, read=_read, takes_separator=True)
