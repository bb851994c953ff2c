"""Problems on paper: a worksheet and its answer key, as text or as a web page that needs no other file."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from string import ascii_uppercase

from quizzer.model.questions import Question, Table
from quizzer.text.markup import plain
from quizzer.text.tables import table_lines

_WIDTH = 78
_NUMBER_WIDTH = 5
_BLANK = "_" * 24
_STYLE_TAGS = {"bold": "b", "code": "code", "block": "pre"}


@dataclass(frozen=True, kw_only=True)
class WorksheetEntry:
    """One numbered problem, or its answer. All but the table is card text."""

    lead: str
    table: Table | None
    options: Sequence[str] = ()  # each with its letter
    lines: Sequence[str] = ()


@dataclass(frozen=True, kw_only=True)
class Worksheet:
    """A page of problems, or of their answers."""

    title: str
    note: str
    entries: Sequence[WorksheetEntry]
    is_key: bool = False


def worksheet_and_key(title: str, note: str, questions: Iterable[Question]) -> tuple[Worksheet, Worksheet]:
    """Return the page of problems and the page of their answers."""
    problems, answers = [], []
    for question in questions:
        problems.append(_problem(question))
        answers.append(_answer(question))
    worksheet = Worksheet(title=title, note=f"{note}   Name: {_BLANK}", entries=problems)
    key = Worksheet(title=f"{title}: answer key", note=note, entries=answers, is_key=True)
    return worksheet, key


def as_text(*papers: Worksheet) -> Iterator[str]:
    """Yield the papers as lines of plain text, with a rule between them."""
    for position, paper in enumerate(papers):
        if position:
            yield from ("", "-" * _WIDTH, "")
        yield from (paper.title, paper.note)
        for number, entry in enumerate(paper.entries, 1):
            first, *rest = _entry_lines(entry, marked=paper.is_key)
            label = f"{number}. ".ljust(_NUMBER_WIDTH)
            yield from ("", label + first)
            yield from (" " * len(label) + line if line else "" for line in rest)


def as_page(*papers: Worksheet) -> Iterator[str]:
    """Yield the papers as one web page, on which each starts a new sheet when printed."""
    from quizzer.reports.render.html import render_template  # Jinja2 is slow to import

    yield render_template("worksheet.html", papers=papers, style_tags=_STYLE_TAGS).rstrip()


def _problem(question: Question) -> WorksheetEntry:
    if not question.options:
        instruction = question.instruction.replace("Type", "Write", 1)
        return WorksheetEntry(lead=question.prompt, table=question.table, lines=[f"{instruction}  {_BLANK}"])
    options = [f"{letter}. {option.text}" for letter, option in zip(ascii_uppercase, question.options, strict=False)]
    return WorksheetEntry(lead=question.prompt, table=question.table, options=options)


def _answer(question: Question) -> WorksheetEntry:
    lead = question.answer
    lines = [line for line in (question.solution, question.explanation) if line]
    for letter, option in zip(ascii_uppercase, question.options, strict=False):
        if option.correct:
            lead = f"{letter}. {lead}"
        elif option.mistake:
            lines.append(f"Not {letter}. {option.mistake}. {option.explanation}")
        elif option.explanation:
            lines.append(f"Not {letter}. {option.explanation}")
    return WorksheetEntry(lead=lead, table=question.solution_table or question.table, lines=lines)


def _entry_lines(entry: WorksheetEntry, *, marked: bool) -> Iterator[str]:
    yield from _wrapped(entry.lead)
    if entry.table:
        yield from ("", *table_lines(entry.table, marked=marked), "")
    for text in (*entry.options, *entry.lines):
        yield from _wrapped(text)


def _wrapped(card_text: str) -> Iterator[str]:
    for line in plain(card_text).split("\n"):
        yield from textwrap.wrap(line, _WIDTH - _NUMBER_WIDTH, break_long_words=False, break_on_hyphens=False) or [""]
