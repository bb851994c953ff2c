"""text2qti: Markdown quizzes in which a mark at the margin starts each part, and indented lines continue it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from quizzer.formats.base import InputFile, ParsedFile, Reader, Recognition
from quizzer.formats.collector import CardFields, Collector, DraftOption, UnusableError, paragraphs
from quizzer.formats.markup.lines import Line, joined, lines_of
from quizzer.formats.markup.markdown import from_markdown
from quizzer.formats.moodle import banks
from quizzer.formats.notes.account import DocumentCollector

_MARK = re.compile(
    r"(?:(?P<question>\d+\.)|(?P<right>\*[a-zA-Z]\)|\[\*\])|(?P<wrong>[a-zA-Z]\)|\[ ?\])|(?P<typed>\*)|(?P<number>=)"
    r"|(?P<feedback>\.\.\.)|(?P<general>[-+!])|(?P<title>[Qq]uiz [Tt]itle:)|(?P<setting>[A-Za-z' ]{4,30}:))[ \t]+"
    r"|(?P<essay>___+|\^\^\^+)\s*$|(?P<group>(?:END_)?GROUP)\s*$|(?P<comment>%|(?:END_)?COMMENT\s*$)"
)
_OWN_MARK = re.compile(r"(?m)^(?:[Qq]uiz [Tt]itle: |\.\.\. |\[\*\] |= +\[?-?\d|END_GROUP|[Pp]oints: +\d|\* {2,}\S)")
_ANSWERS = ("right", "wrong", "typed", "number", "essay")


@dataclass(kw_only=True)
class _Part:
    kind: str  # a group of _MARK, or empty for a line with no mark
    opening: str  # what follows the mark
    lines: list[Line] = field(default_factory=list)

    @property
    def text(self) -> str:
        return joined(self.lines[1:], opening=self.opening)


def _parts(text: str) -> list[_Part]:
    parts: list[_Part] = []
    in_comment = False
    for line in lines_of(text):
        mark = None if line.is_code else _MARK.match(line.written)
        in_comment = line.written.strip() == "COMMENT" or (in_comment and line.written.strip() != "END_COMMENT")
        is_continued = line.indent or (line.number > line.block.line and line.is_code)
        if parts and is_continued:
            parts[-1].lines.append(line)
        else:
            kind = "comment" if in_comment else (mark and mark.lastgroup) or ""
            parts.append(_Part(kind=kind, opening=line.written[mark.end() :] if mark else "", lines=[line]))
    return parts


def _questions(parts: Sequence[_Part]) -> list[list[_Part]]:
    """Return each question with the answers and feedback below it."""
    questions: list[list[_Part]] = []
    for part in parts:
        if part.kind == "question":
            questions.append([part])
        elif questions and part.kind in (*_ANSWERS, "feedback", "general"):
            questions[-1].append(part)
    return questions


def _recognise(input_file: InputFile) -> Recognition:
    if not _OWN_MARK.search(input_file.text) or re.search(r"(?im)^(?:correct )?answer ?:", input_file.text):
        return Recognition.NO
    parts = _parts(input_file.text)
    questions = _questions(parts)
    answered = sum(any(part.kind in ("right", "typed", "number", "essay") for part in each) for each in questions)
    unmarked = sum(not part.kind and not part.lines[0].is_code for part in parts)
    return Recognition.YES if 2 * answered > len(questions) and 10 * unmarked <= len(parts) else Recognition.NO


def _read(input_file: InputFile) -> ParsedFile:
    collector = DocumentCollector(input_file)
    parts = _parts(input_file.text)
    for part in parts:
        if part.kind == "title":
            collector.reading.title = " ".join(part.text.split())
        if part.kind in ("title", "group"):
            collector.use(part.lines)
        elif part.lines[0].is_code and ".run" in part.lines[0].written:
            collector.use(part.lines)
            collector.skip(f"line {part.lines[0].number}", "it is code that writes questions, and code is never run")
    for question in _questions(parts):
        collector.add_lines([line for part in question for line in part.lines], _card, question, collector)
    return collector.finish()


def _card(parts: Sequence[_Part], collector: Collector) -> CardFields:
    convert = partial(from_markdown, collector=collector)
    question = convert(parts[0].text)
    options: list[DraftOption] = []
    general = []
    for part in parts[1:]:
        if part.kind in ("right", "wrong"):
            options.append(DraftOption(text=convert(part.text), correct=part.kind == "right"))
        elif part.kind == "feedback" and options:
            options[-1] = replace(options[-1], explanation=convert(part.text))
        elif part.kind in ("feedback", "general"):
            general.append(convert(part.text))
    explanation = paragraphs(*general)
    kinds = {"right" if part.kind == "wrong" else part.kind for part in parts if part.kind in _ANSWERS}
    if len(kinds) != 1:
        raise UnusableError("it has answers of two kinds" if kinds else "it has no answer")
    if options:
        return collector.choice(question, options, explanation)
    if "essay" in kinds:
        return banks.essay(collector, question, explanation)
    texts = [part.text for part in parts if part.kind in _ANSWERS]
    if "number" in kinds:
        return banks.numerical(collector, question, list(map(_number, texts)), explanation)
    answers = [banks.WeightedAnswer(convert(text), credit=100) for text in texts]
    return banks.short_answer(collector, question, answers, explanation)


def _number(text: str) -> banks.WeightedAnswer:
    """Read "5", "1.41 +- 0.01", "1.41 +- 2%" or "[1.4, 1.5]"."""
    text = text.replace("_", "")
    if limits := re.fullmatch(r"\[(.+),(.+)\]", text):
        value, tolerance = banks.between(limits[1].strip(), limits[2].strip())
    else:
        value, _, tolerance = (piece.strip() for piece in text.partition("+-"))
    if tolerance.endswith("%"):
        tolerance = str(banks.number_in(value) * banks.number_in(tolerance[:-1].strip()) / 100)
    return banks.WeightedAnswer(value, credit=100, tolerance=tolerance)


READER = Reader(name="text2qti", title="text2qti", recognise=_recognise, read=_read)
