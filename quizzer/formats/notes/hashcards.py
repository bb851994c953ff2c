"""hashcards and repeater: Markdown with Q: and A:, and C: with its deletions in square brackets."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from quizzer.formats.base import InputFile, ParsedFile, Reader, Recognition
from quizzer.formats.collector import CLOSE, OPEN, CardFields, UnusableError, cloze, flashcard
from quizzer.formats.markup.blocks import parse_document
from quizzer.formats.markup.detection import Convert, guess_converter
from quizzer.formats.markup.lines import Line, joined, lines_of
from quizzer.formats.markup.markdown import from_markdown, is_markdown, split_outside_code
from quizzer.formats.notes.account import DocumentCollector

_BRACKETS = re.compile(r"\\[\[\]]|!\[[^\[\]]*\]|\[[^\[\]]*\]\((?=\S*[./#])[^()]*\)|[\[\]]")
# Noncharacters stand for escaped brackets during conversion, which would take them for maths.
_STAND_INS = {r"\[": "\ufdde", r"\]": "\ufddf"}
_MOST_LINES_A_TAG = 20  # a file with more is notes that ask a question here and there


def _tag(line: Line) -> str:
    """Return the letter of a line's Q:, A:, B: or C:, if it has one. A drive such as C:\\ is none."""
    return line.written[0] if not line.is_code and re.match(r"[QABC]:(?!\\)", line.written) else ""


def _recognise(input_file: InputFile) -> Recognition:
    if not re.search("(?m)^[QC]:", input_file.text):
        return Recognition.NO
    lines = [line for line in lines_of(input_file.text) if not line.is_code]
    tags = Counter(map(_tag, lines))
    has_options = 2 * tags["B"] > tags["A"]
    is_table = 2 * sum("\t" in line.words[3:] for line in lines) > len(lines)
    has_cards = (tags["Q"] and tags["A"]) or (tags["C"] and "[" in input_file.text)
    is_notes = _MOST_LINES_A_TAG * (tags.total() - tags[""]) < len(lines)
    return Recognition.YES if has_cards and not (has_options or is_table or is_notes) else Recognition.NO


def _entries(lines: Sequence[Line]) -> Iterator[list[Line]]:
    """Yield the cards, and the notes between them. A rule or a heading ends a card."""
    entry: list[Line] = []
    for line in lines:
        is_rule = line.written.strip() == "---" and not line.is_code
        is_title = line.level and entry and entry[-1].written.strip() not in ("Q:", "A:")
        is_inline = entry and _tag(entry[0]) not in ("Q", "C") and "::" in line.written + entry[0].written
        if entry and (is_rule or is_title or _tag(line) in ("Q", "C") or (is_inline and not line.is_code)):
            yield entry
            entry = []
        if not is_rule:
            entry.append(line)
    if entry:
        yield entry


def _read(input_file: InputFile) -> ParsedFile:
    collector = DocumentCollector(input_file)
    lines = lines_of(input_file.text)
    convert: Convert = partial(from_markdown, collector=collector)
    has_marks = parse_document(input_file.text).front_matter or any(line.is_code or _tag(line) == "C" for line in lines)
    markup = collector.options.markup
    if markup != "markdown" and (markup or not (has_marks or is_markdown(input_file))):
        convert = guess_converter((line.written for line in lines), collector)  # plain notes have Q: and A: too
    for entry in _entries(lines):
        head = entry[0]
        if _tag(head) == "C":
            collector.add_lines(entry, _cloze, entry, convert)
        elif _tag(head) != "Q" and not head.is_code and (sides := split_outside_code(head.written, "::")):
            collector.add_lines([head], lambda both: flashcard(*map(convert, both)), sides)
        elif any(_tag(line) in ("Q", "A") for line in entry):
            collector.add_lines(entry, _basic, entry, convert)
        elif head is lines[0] and head.level == 1:
            collector.take_title(head)
    return collector.finish()


def _text_after_tag(lines: Sequence[Line]) -> str:
    return joined(lines[1:], opening=lines[0].written[2:].lstrip(" \t"), keep_indent=True)


def _basic(lines: Sequence[Line], convert: Convert) -> CardFields:
    if _tag(lines[0]) != "Q":
        raise UnusableError("it has an A: with no Q: before it")
    answers = [position for position, line in enumerate(lines) if _tag(line) == "A"]
    if len(answers) != 1:
        raise UnusableError("it has two A: lines; a Q: may be missing" if answers else "it has no A: line")
    return flashcard(convert(_text_after_tag(lines[: answers[0]])), convert(_text_after_tag(lines[answers[0] :])))


def _cloze(lines: Sequence[Line], convert: Convert) -> CardFields:
    text = convert(_with_deletions_marked(_text_after_tag(lines)))
    if OPEN not in text:
        raise UnusableError("it is a cloze with no [deletion]")
    for escape, stand_in in _STAND_INS.items():
        text = text.replace(stand_in, escape[1])
    return cloze(text)


def _with_deletions_marked(text: str) -> str:
    """Replace each outermost pair of brackets, in code and maths too, by OPEN and CLOSE."""
    depth = 0

    def mark(match: re.Match[str]) -> str:
        nonlocal depth
        if match[0] == "[":
            depth += 1
            return OPEN if depth == 1 else "["
        if match[0] == "]" and depth:
            depth -= 1
            return "]" if depth else CLOSE
        return _STAND_INS.get(match[0], match[0])

    marked = _BRACKETS.sub(mark, text)
    if depth:
        raise UnusableError("a [ of it is never closed")
    return marked


READER = Reader(name="hashcards", title="hashcards", recognise=_recognise, read=_read)
