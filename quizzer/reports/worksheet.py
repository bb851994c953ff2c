"""Problems on paper: a worksheet and its answer key, as text or as a web page that needs no other file."""

import re
from collections.abc import Iterable, Iterator
from html import escape
from string import ascii_uppercase
from typing import NamedTuple

from quizzer.model.questions import Question, Table
from quizzer.text.markup import plain, spans
from quizzer.text.tables import table_lines

_WIDTH = 78
_LINE = re.compile(rf"(?m)^$|(.{{1,{_WIDTH - 5}}})(?: +|$)|(\S+) *")  # several times quicker than textwrap
_BLANK = "_" * 24
_TAGS = {"bold": "b", "code": "code", "block": "pre"}
_HEAD = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}</title>
<style>
body {{ max-width: 46rem; margin: 1.5rem auto; padding: 0 1rem; font: 11pt/1.4 system-ui, sans-serif }}
section + section {{ break-before: page }}
h1 {{ margin-bottom: 0; font-size: 1.5em }}
li {{ margin: 0 0 1.4em; break-inside: avoid; overflow-wrap: anywhere }}
p {{ margin: .3em 0; white-space: pre-wrap }}
.note {{ margin-bottom: 1.4em; color: #555 }}
.options span {{ display: inline-block; margin: .2em 2.2em .2em 0 }}
table {{ margin: .5em 0; border-collapse: collapse }}
th, td {{ padding: .15em .7em; border: 1px solid #999; font-weight: 400; text-align: right; overflow-wrap: normal }}
th:first-child {{ text-align: left }}
td.used {{ background: #e8e8e8; font-weight: 700; text-decoration: underline }}
</style>"""


class Entry(NamedTuple):
    """One numbered problem, or its answer. All but the table is card text."""

    lead: str
    table: Table | None
    options: list[str]  # each with its letter
    lines: list[str]


class Paper(NamedTuple):
    title: str
    note: str
    entries: Iterable[Entry]
    is_key: bool = False


def worksheet_and_key(title: str, note: str, questions: Iterable[Question]) -> tuple[Paper, Paper]:
    problems, answers = zip(*((_problem(question), _answer(question)) for question in questions), strict=True)
    return Paper(title, f"{note}   Name: {_BLANK}", problems), Paper(f"{title}: answer key", note, answers, is_key=True)


def _problem(question: Question) -> Entry:
    options = [f"{ascii_uppercase[at]}. {option.text}" for at, option in enumerate(question.options)]
    wanted = question.instruction.replace("Type", "Write", 1)
    return Entry(question.prompt, question.table, options, [] if options else [f"{wanted}  {_BLANK}"])


def _answer(question: Question) -> Entry:
    lead, lines = question.answer, [line for line in (question.solution, question.explanation) if line]
    for letter, (_, correct, explanation, mistake) in zip(ascii_uppercase, question.options, strict=False):
        if correct:
            lead = f"{letter}. {lead}"
        elif mistake or explanation:
            lines.append(f"Not {letter}. {mistake + '. ' if mistake else ''}{explanation}")
    return Entry(lead, question.solution_table or question.table, [], lines)


def as_text(*papers: Paper) -> Iterator[str]:
    for place, paper in enumerate(papers):
        yield from ["", "-" * _WIDTH, ""] * bool(place)
        yield from (paper.title, paper.note)
        for number, (lead, table, options, lines) in enumerate(paper.entries, 1):
            grid = ["", *table_lines(table, marked=paper.is_key), ""] if table else []
            first, *rest = [*_wrapped([lead]), *grid, *_wrapped([*options, *lines])]
            label = f"{number}.".ljust(4) + " "
            yield "\n".join(["", label + first, *[line and " " * len(label) + line for line in rest]])


def as_page(*papers: Paper) -> Iterator[str]:
    yield _HEAD.format(title=escape(papers[0].title))
    for paper in papers:
        yield f'<section><h1>{escape(paper.title)}</h1><p class="note">{escape(paper.note)}</p><ol>'
        for lead, table, options, lines in paper.entries:
            grid = _html_table(table, marked=paper.is_key) if table else ""
            choices = "".join(f"<span>{_html(option)}</span>" for option in options)
            rest = "".join(f"<p>{_html(line)}</p>" for line in lines)
            yield f'<li><p>{_html(lead)}</p>{grid}<div class="options">{choices}</div>{rest}</li>'
        yield "</ol></section>"
    yield "</html>"


def _wrapped(texts: Iterable[str]) -> list[str]:
    return [line or word for text in texts for line, word in _LINE.findall(plain(text))]


def _html(card_text: str) -> str:
    html = ""
    for span in spans(card_text):
        tags = [tag for style, tag in _TAGS.items() if style in span.styles]
        html += "".join([*(f"<{tag}>" for tag in tags), escape(span.text), *(f"</{tag}>" for tag in reversed(tags))])
    return html


def _html_table(table: Table, *, marked: bool) -> str:
    def cell(row: int, column: int, text: str) -> str:
        if not row or not column:
            return f"<th>{escape(text)}</th>"
        return f'<td class="{"used" * (marked and (row, column) in table.used)}">{escape(text)}</td>'

    rows = ("".join(cell(row, *each) for each in enumerate(cells)) for row, cells in enumerate(table.rows))
    return f"<table>{''.join(f'<tr>{row}</tr>' for row in rows)}</table>"
