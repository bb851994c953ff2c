"""Questions and feedback as lines of text."""

from collections.abc import Iterable, Iterator
from textwrap import indent

from quizzer.model.questions import Mode, Outcome, Question, Table, Verdict
from quizzer.study.feedback import Reviewed, headline, reviewed_options
from quizzer.text.markup import plain
from quizzer.text.tables import table_lines

_STANDINGS = {
    "chosen wrong": "your answer, wrong",
    "chosen right": "your answer, right",
    "missed right": "right answer",
}
_HOW = {
    Mode.REVEAL: "Enter shows the answer",
    Mode.PICK_ONE: "Number",
    Mode.PICK_MANY: "Numbers of all that apply",
    Mode.ORDER: "Numbers in order",
    Mode.TYPE: "Answer",
}


def how_to_answer(question: Question) -> str:
    return _HOW[question.mode]


def question_lines(question: Question) -> Iterator[str]:
    yield plain(question.prompt)
    if question.table:
        yield from _table(question.table, marked=False)
    if question.instruction:
        yield question.instruction
    for number, option in enumerate(question.options, 1):
        yield f"  {number}. {_hanging(option.text)}"


def feedback_lines(question: Question, verdict: Verdict | None) -> Iterator[str]:
    """With no verdict, just the answer."""
    if verdict:
        yield headline(verdict) + "."
    if verdict and verdict.outcome is Outcome.NEAR:
        yield f"You typed: {verdict.given}"
    if verdict and verdict.message:
        yield plain(verdict.message)
    reviewed: list[Reviewed] = []
    if question.mode in (Mode.PICK_ONE, Mode.PICK_MANY):
        reviewed = reviewed_options(question, verdict or Verdict(Outcome.WRONG))
        yield from _options(each for each in reviewed if each.standing != "other")
    else:
        answer = plain(question.answer)
        yield f"Answer:\n{answer}" if "\n" in answer else f"Answer: {answer}"
    if (table := question.solution_table or question.table) and table.used:
        yield from _table(table, marked=True)
    yield from map(plain, filter(None, (question.solution, question.explanation)))
    yield from (f"{plain(term)}: {plain(definition)}" for term, definition in question.contrast)
    yield from _options(each for each in reviewed if each.standing == "other" and each.option.explanation)
    if question.source:
        yield f"Source: {plain(question.source)}"


def _options(reviewed: Iterable[Reviewed]) -> Iterator[str]:
    for position, option, standing in reviewed:
        yield f"  {position + 1}. {_hanging(option.text)} ({_STANDINGS.get(standing, 'wrong')})"
        if option.explanation:
            yield indent(plain(option.explanation), "     ")


def _hanging(text: str) -> str:
    return plain(text).replace("\n", "\n     ")


def _table(table: Table, *, marked: bool) -> Iterator[str]:
    return (f"  {line}" for line in table_lines(table, marked=marked))
