"""Questions and feedback as lines of text."""

from collections.abc import Iterable, Iterator
from textwrap import indent

from quizzer.model.questions import Mode, Outcome, Question, Table, Verdict
from quizzer.study.feedback import OptionResult, ReviewedOption, headline, reviewed_options
from quizzer.text.markup import plain
from quizzer.text.tables import table_lines

_RESULTS = {
    OptionResult.CHOSEN_WRONG: "your answer, wrong",
    OptionResult.CHOSEN_RIGHT: "your answer, right",
    OptionResult.MISSED_RIGHT: "right answer",
    OptionResult.OTHER: "wrong",
}
_HOW = {
    Mode.REVEAL: "Enter shows the answer",
    Mode.PICK_ONE: "Number",
    Mode.PICK_MANY: "Numbers of all that apply",
    Mode.ORDER: "Numbers in order",
    Mode.TYPE: "Answer",
}


def how_to_answer(question: Question) -> str:
    """Return the prompt that says what to enter."""
    return _HOW[question.mode]


def question_lines(question: Question) -> Iterator[str]:
    """Yield the lines that ask a question."""
    yield plain(question.prompt)
    if question.table:
        yield from _table(question.table, marked=False)
    if question.instruction:
        yield question.instruction
    for number, option in enumerate(question.options, 1):
        yield f"  {number}. {_hanging(option.text)}"


def feedback_lines(question: Question, verdict: Verdict | None) -> Iterator[str]:
    """Yield the verdict, if there is one, then the answer and what explains it."""
    if verdict:
        yield from _verdict_lines(verdict)
    options = []
    if question.mode in (Mode.PICK_ONE, Mode.PICK_MANY):
        options = reviewed_options(question, verdict)
        yield from _option_lines(each for each in options if each.result is not OptionResult.OTHER)
    else:
        answer = plain(question.answer)
        yield f"Answer:\n{answer}" if "\n" in answer else f"Answer: {answer}"
    yield from _explanation_lines(question)
    yield from _option_lines(each for each in options if each.result is OptionResult.OTHER and each.option.explanation)
    if question.source:
        yield f"Source: {plain(question.source)}"


def _verdict_lines(verdict: Verdict) -> Iterator[str]:
    yield headline(verdict) + "."
    if verdict.outcome is Outcome.NEAR:
        yield f"You typed: {verdict.given}"
    if verdict.message:
        yield plain(verdict.message)


def _explanation_lines(question: Question) -> Iterator[str]:
    table = question.solution_table or question.table
    if table and table.used:
        yield from _table(table, marked=True)
    if question.solution:
        yield plain(question.solution)
    if question.explanation:
        yield plain(question.explanation)
    for term, definition in question.contrast:
        yield f"{plain(term)}: {plain(definition)}"


def _option_lines(options: Iterable[ReviewedOption]) -> Iterator[str]:
    for reviewed in options:
        yield f"  {reviewed.position + 1}. {_hanging(reviewed.option.text)} ({_RESULTS[reviewed.result]})"
        if reviewed.option.explanation:
            yield indent(plain(reviewed.option.explanation), "     ")


def _hanging(text: str) -> str:
    return plain(text).replace("\n", "\n     ")


def _table(table: Table, *, marked: bool) -> Iterator[str]:
    return (f"  {line}" for line in table_lines(table, marked=marked))
