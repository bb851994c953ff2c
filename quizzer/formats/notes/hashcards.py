"""hashcards and repeater: Markdown with Q: and A:, and C: with its deletions in square brackets."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

from quizzer.formats.base import InputFile, ParsedFile, Reader, Recognition
from quizzer.formats.collector import CLOSE, OPEN, CardFields, Collector, UnusableError, cloze, flashcard
from quizzer.formats.markup.detection import Convert, guess_converter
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

_BRACKETS = re.compile(rf"\\.|{CODE_SPAN}|{MATHS}|!?\[[^\[\]]*\]\((?=\S*[./#])[^()]*\)|(?P<bracket>[\[\]])", re.DOTALL)


def _recognise(input_file: InputFile) -> Recognition:
    sample = input_file.text[:100_000]
    if "Q:" not in sample and "C:" not in sample:
        return Recognition.NO
    lines = [line.text for line in body_of(sample)[1] if not line.is_code and line.text.strip()]
    counts = {
        tag: sum(line.startswith(tag) and line[2:3] != "\\" for line in lines) for tag in ("Q:", "A:", "B:", "C:")
    }
    has_cloze = counts["C:"] and "[" in sample
    if 2 * counts["B:"] > counts["A:"] or 2 * sum("\t" in line.strip()[3:] for line in lines) > len(lines):
        return Recognition.NO
    has_cards = (counts["Q:"] and counts["A:"]) or (has_cloze and 20 * counts["C:"] > len(lines))
    return Recognition.YES if has_cards else Recognition.NO


def _entries(lines: Sequence[SourceLine]) -> Iterator[list[SourceLine]]:
    """Cards, and the notes between them. A heading ends a card too, where the next card follows it."""
    entry: list[SourceLine] = []
    written = [line for line in lines if line.text.strip()]
    before_cards = {a.number for a, b in pairwise(written) if b.text.startswith(("Q:", "C:"))}
    for line in lines:
        in_card = bool(entry) and entry[0].text.startswith(("Q:", "C:"))
        is_rule = line.text.strip() == "---"
        is_heading = line.number in before_cards and re.match("#+ ", line.text)
        is_inline = not in_card and ("::" in line.text or (entry and "::" in entry[0].text))
        if entry and not line.is_code and (is_rule or is_heading or is_inline or line.text.startswith(("Q:", "C:"))):
            yield entry
            entry = []
        if entry or (line.text.strip() and not is_rule):
            entry.append(line)
    yield from [entry] * bool(entry)


def _read(input_file: InputFile) -> ParsedFile:
    collector = Collector(input_file)
    matter, lines = body_of(input_file.text)
    collector.reading.title = title_in(matter)
    convert: Convert = partial(from_markdown, collector=collector)
    is_stated = is_markdown(input_file) or matter or any(line.text.startswith("C:") for line in lines)
    if collector.options.markup != "markdown" and (collector.options.markup or not is_stated):
        convert = guess_converter((line.text for line in lines), collector)  # people type Q: and A: in plain notes too
    for entry in _entries(lines):
        head, where = entry[0], f"line {entry[0].number}"
        if not head.is_code and head.text.startswith(("Q:", "C:")):
            collector.add(where, _basic if head.text[0] == "Q" else _cloze, entry, convert)
        elif not head.is_code and (sides := split_outside_code(head.text, "::")):
            collector.add(where, _inline, sides, convert)
        elif any(line.text.startswith("A:") and not line.is_code for line in entry):
            collector.skip(where, "it has an A: with no Q: before it")
        elif not collector.reading.title and not collector.reading.drafts and re.fullmatch("# .*", _text(entry)):
            collector.reading.title = head.text[2:].strip()
        else:
            collector.note("Text that is no card is left out", where)
    return collector.finish()


def _text(lines: Sequence[SourceLine]) -> str:
    return "\n".join(line.text for line in lines).rstrip()


def _inline(sides: tuple[str, str], convert: Convert) -> CardFields:
    return flashcard(*map(convert, sides))


def _basic(lines: Sequence[SourceLine], convert: Convert) -> CardFields:
    answers = [at for at, line in enumerate(lines) if line.text.startswith("A:") and not line.is_code]
    if len(answers) != 1:
        raise UnusableError("it has two A: lines; a Q: may be missing" if answers else "it has no A: line")
    return flashcard(*(convert(_text(side)[2:].lstrip(" \t")) for side in (lines[: answers[0]], lines[answers[0] :])))


def _cloze(lines: Sequence[SourceLine], convert: Convert) -> CardFields:
    text = _text(lines)[2:].lstrip(" \t")
    marked = _marked(text, _BRACKETS)
    if OPEN not in marked:  # then the brackets inside code are the deletions
        marked = _marked(text, re.compile(r"\\.|(?P<bracket>[\[\]])"))
    if OPEN not in marked:
        raise UnusableError("it is a cloze with no [deletion]")
    return cloze(convert(marked))


def _marked(text: str, pattern: re.Pattern[str]) -> str:
    depth = 0

    def mark(match: re.Match[str]) -> str:
        nonlocal depth
        if match[0] in (r"\[", r"\]"):
            return f"&#{ord(match[0][1])};"  # so that it is not taken for maths
        if not match["bracket"] or (match[0] == "]" and not depth):
            return match[0]
        depth += 1 if match[0] == "[" else -1
        return {("[", 1): OPEN, ("]", 0): CLOSE}.get((match[0], depth), match[0])

    marked = pattern.sub(mark, text)
    if depth:
        raise UnusableError("a [ of it is never closed")
    return marked


READER = Reader(name="hashcards", title="hashcards", recognise=_recognise, read=_read)
