"""Notes that hold no cards, whose sections become lessons."""

import re

from quizzer.formats.base import InputFile, ParsedFile, Reader, Recognition
from quizzer.formats.markup.lines import asks, lines_of
from quizzer.formats.markup.markdown import is_markdown
from quizzer.formats.notes.account import DocumentCollector
from quizzer.formats.notes.lessons import add_markdown_lessons, add_plain_lessons
from quizzer.formats.tabular.tables import IS_ANSWER_KEY
from quizzer.model.errors import QuizzerError

_FEWEST_SENTENCES = 3
_MOST_QUESTIONS = 0.15  # of the lines; a file with more is a quiz in a layout that no reader knows
_FEWEST_KEYS = 5
_KEY = re.compile(r"\d+[.)] \**[A-E](?:\*\*|\)|$| [-–—])")
_SENTENCE_END = re.compile(r"[^\W\d]{2} [^\W\d]{2,30}\.(?:\s|$)|。")


def _recognise(input_file: InputFile) -> Recognition:
    lines = [line for line in lines_of(input_file.text) if not line.is_code]
    has_sections = is_markdown(input_file) and any(line.level for line in lines)
    has_sentences = sum(len(_SENTENCE_END.findall(line.written)) for line in lines) >= _FEWEST_SENTENCES
    questions = sum(asks(line.words) and ("?" in line.words or not has_sections) for line in lines if not line.level)
    is_prose = (is_markdown(input_file) or has_sentences) and questions <= _MOST_QUESTIONS * len(lines)
    return Recognition.MAYBE if is_prose else Recognition.NO


def _read(input_file: InputFile) -> ParsedFile:
    collector = DocumentCollector(input_file)
    lines = lines_of(input_file.text)
    if sum(bool(_KEY.match(line.words)) for line in lines) > max(_FEWEST_KEYS, len(lines) / 10):
        raise QuizzerError(f"{input_file.name} {IS_ANSWER_KEY}")
    if lines and lines[0].level == 1:
        collector.take_title(lines[0])
    is_said_to_be_markdown = is_markdown(input_file) or input_file.options.markup == "markdown"
    if is_said_to_be_markdown or sum(bool(line.level) for line in lines) > 1 or "**" in input_file.text:
        add_markdown_lessons(lines, collector, among_cards=False)
    else:
        add_plain_lessons(lines, collector, is_spaced="\n\n" in input_file.text.strip())
    if not collector.reading.lessons:
        raise QuizzerError(f"{input_file.name} holds no cards, and no text for a lesson.")
    collector.report_unused_lines()
    return collector.with_notes()


READER = Reader(name="prose", title="prose", recognise=_recognise, read=_read)
