"""Notes that hold no cards, whose sections become lessons."""

import re
from collections.abc import Sequence

from quizzer.formats.base import InputFile, ParsedFile, Reader, Recognition
from quizzer.formats.markup.lines import Line, asks, lines_of
from quizzer.formats.markup.markdown import is_markdown
from quizzer.formats.notes.account import DocumentCollector
from quizzer.formats.notes.lessons import add_markdown_lessons, add_plain_lessons
from quizzer.formats.tabular.tables import IS_ANSWER_KEY
from quizzer.model.errors import QuizzerError

_FEWEST_SENTENCES = 3
_MOST_QUESTIONS = 0.15  # of the lines; a file with more is a quiz in a layout that no reader knows
_FEWEST_KEYS = 5
_KEY = re.compile(r"\d+[.)] ?[*(]*[A-Ea-e](?:\*\*|\)|$| [-–—])")
_SENTENCE_END = re.compile(r"[^\W\d]{2} [^\W\d]{2,30}\.(?:\s|$)|。")


def _recognise(input_file: InputFile) -> Recognition:
    lines = [line for line in lines_of(input_file.text) if not line.is_code]
    has_sentences = sum(len(_SENTENCE_END.findall(line.written)) for line in lines) >= _FEWEST_SENTENCES
    is_prose = (is_markdown(input_file) or has_sentences) and not unread_questions(input_file)
    return Recognition.MAYBE if is_prose or _is_answer_key(lines) else Recognition.NO


def unread_questions(input_file: InputFile) -> list[Line]:
    """Return the lines that ask something, if they are too many for prose."""
    lines = [line for line in lines_of(input_file.text) if not line.is_code]
    has_sections = is_markdown(input_file) and any(line.level for line in lines)
    asking = [line for line in lines if asks(line.words) and ("?" in line.words or not has_sections) and not line.level]
    return asking if len(asking) > _MOST_QUESTIONS * len(lines) else []


def _is_answer_key(lines: Sequence[Line]) -> bool:
    return sum(bool(_KEY.match(line.words)) for line in lines) > max(_FEWEST_KEYS, len(lines) / 10)


def _read(input_file: InputFile) -> ParsedFile:
    if _is_answer_key(lines_of(input_file.text)):
        raise QuizzerError(f"{input_file.name} {IS_ANSWER_KEY}")
    reading = read_lessons(input_file)
    if not reading.lessons:
        raise QuizzerError(f"{input_file.name} holds no cards, and no text for a lesson.")
    return reading


def read_lessons(input_file: InputFile) -> ParsedFile:
    """Return the title and the lessons of a text, which may have none."""
    collector = DocumentCollector(input_file)
    lines = lines_of(input_file.text)
    if lines and lines[0].level:
        collector.take_title(lines[0])
    is_said_to_be_markdown = is_markdown(input_file) or input_file.options.markup == "markdown"
    if is_said_to_be_markdown or sum(bool(line.level) for line in lines) > 1 or "**" in input_file.text:
        add_markdown_lessons(lines, collector, among_cards=False)
    else:
        add_plain_lessons(lines, collector, is_spaced="\n\n" in input_file.text.strip())
    collector.report_unused_lines()
    return collector.with_notes()


READER = Reader(name="prose", title="prose", recognise=_recognise, read=_read)
