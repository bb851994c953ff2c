"""Aiken: a question, lettered options and an ANSWER line. Its dialects add numbers, feedback and other types."""

import re
from itertools import pairwise

from quizzer.formats.base import InputFile, ParsedFile, Reader, Recognition
from quizzer.formats.collector import CardFields, Collector, UnusableError, require_question
from quizzer.formats.exam_text import exams
from quizzer.formats.exam_text.key_sheets import key_sheet
from quizzer.formats.exam_text.lines import SAMPLE, Tagged, answered_in, plain_lines
from quizzer.formats.markup.detection import Convert, loose_html, plain_text
from quizzer.formats.markup.markdown import from_markdown
from quizzer.formats.moodle import banks


def _recognise(input_file: InputFile) -> Recognition:
    sample = input_file.text[:SAMPLE]
    if not re.search(r"(?m)^[^\w\n]{0,12}+(?:[Aa1] ?[.):．-]|(?i:answer) ?:)", sample):
        return Recognition.NO
    lines = plain_lines(sample)
    lists = _count_option_lists(lines)
    answers = answered_in(sample, lines)
    if lists and (answers or key_sheet(lines)[1] or any(line.mark for line in lines)):
        return Recognition.YES
    return Recognition.MAYBE if answers > 1 or lists > 1 or (answers and len(lines) < 15) else Recognition.NO


def is_strict_aiken(input_file: InputFile) -> bool:
    """Say whether every list of options has an `ANSWER: X` line, as Moodle requires."""
    sample = input_file.text[:SAMPLE]
    answers = len(re.findall(r"(?m)^ANSWER: ?[A-Z] *$", sample))
    if not answers or "\nQuestion" in f"\n{sample}":
        return False
    return 0 < _count_option_lists(plain_lines(sample)) <= answers


def _count_option_lists(lines: list[Tagged]) -> int:
    labelled = (line for line in lines if line.kind in ("letter", "answer", "marker"))
    return sum(first.opens_options and second.label in ("B", "b") for first, second in pairwise(labelled))


def _read(input_file: InputFile) -> ParsedFile:
    collector = Collector(input_file)
    convert = _converter(collector)
    for question in exams.questions_in(plain_lines(input_file.text), collector):
        head = question.lines[0]
        if head[2:4] == ("type", "category"):
            collector.note("A category is left out", question.where)
        elif question.is_prose and head.kind != "number":
            collector.note("Text that is no question is left out", question.where)
        else:
            collector.add(
                question.where, _card, question, head.label if head.kind == "type" else "", convert, collector
            )
    return collector.finish()


def _converter(collector: Collector) -> Convert:
    if collector.options.markup in ("", "plain"):
        return _shown
    return lambda text: (loose_html if collector.options.markup == "html" else from_markdown)(text, collector)


def _shown(text: str) -> str:
    """Aiken is plain text, though one dialect puts code between lines of <pre> and </pre>."""
    pieces = re.split(r"(?ms)^<pre> *\n((?:(?!^<pre>|```).)+?)\n</pre> *$", text)
    return "\n".join(filter(None, (f"```\n{x}\n```" if at % 2 else plain_text(x) for at, x in enumerate(pieces))))


def _card(
    question: exams.ExamQuestion, kind: str, convert: Convert, collector: Collector
) -> CardFields | list[CardFields]:
    why = next((at for at, line in enumerate(question.lines) if line.kind == "why"), len(question.lines))
    if kind == "description":
        raise UnusableError("it is a description, with no answers")
    if kind in ("essay", "cloze", "matching"):
        text, feedback = (
            exams.stem_of(exams.ExamQuestion([], question.lines[:why])),
            exams.text_of(question.lines[why:]),
        )
        if kind == "matching":
            stem, *sides = re.split(r"(?m)^\w{1,2}[.)] (.*)\nmatch:(.*)", text)
            pairs = list(zip(map(convert, sides[::3]), map(convert, sides[1::3]), strict=True))
            return banks.matching(collector, convert(stem), pairs, convert(feedback))
        if kind == "essay":
            return banks.essay(collector, convert(text), convert(feedback))
        return banks.embedded_answers(collector, text, convert)
    stem = convert(exams.stem_of(question))
    if kind == "order":
        steps = {option[0].label.upper(): exams.text_of(option, labelled=True) for option in question.options}
        order = re.findall(r"\w+", question.answer.rest.upper()) if question.answer else []
        if sorted(order) != sorted(steps):
            raise UnusableError("its answer does not list each step once")
        return {"question": require_question(stem), "steps": [convert(steps[label]) for label in order]}
    if kind in ("shortanswer", "numerical"):
        answer, feedback = exams.answer_of(question)
        answers = [banks.WeightedAnswer(plain_text(each), 100) for each in answer.split(", ")]
        build = banks.numerical if kind == "numerical" else banks.short_answer
        return build(collector, stem, answers, convert(feedback))
    return exams.card_of(question, convert, collector)


READER = Reader(name="aiken", title="Aiken", recognise=_recognise, read=_read)
