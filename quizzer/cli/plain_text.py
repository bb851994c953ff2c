"""Questions and feedback as lines of text."""

from collections.abc import Iterable, Iterator
from textwrap import indent

from quizzer.model.questions import Mode, Outcome, Question, Table, Verdict, part_label
from quizzer.study.feedback import OptionResult, ReviewedOption, headline, part_headline, reviewed_options
from quizzer.study.grading import FIRST_LETTER_KEY, OPTION_KEYS
from quizzer.study.pages import Page
from quizzer.text.markup import one_line, plain
from quizzer.text.tables import aligned, table_lines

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
    return "Numbers of their matches, from the top" if question.to_match else _HOW[question.mode]


def page_lines(page: Page) -> Iterator[str]:
    """Yield a lesson's page, a new term or a reminder."""
    yield f"\n{page.label}: {plain(page.title)}"
    if page.markdown:
        yield plain(page.markdown)
    if page.text:
        yield plain(page.text)
    yield from _contrast_lines(page.contrast)
    if example := page.example:
        yield plain(example.prompt)
        if example.table and not example.table.used:
            yield from _table(example.table, marked=False)
        yield from _plot_lines(example)
        yield from _explanation_lines(example._replace(explanation=""))
        yield f"Answer: {plain(example.answer)}"


def self_check_lines(question: Question) -> Iterator[str]:
    """Yield a self-graded question's answer, with a letter for each key point and each confusable term."""
    yield from feedback_lines(question._replace(points=()), None)
    letters = iter(OPTION_KEYS[FIRST_LETTER_KEY:])
    if question.points:
        yield "Key points. Enter the letters of those that you had, for a suggested grade:"
    for point in question.points:
        yield f"  {next(letters, '-')}. {_hanging(point)}"
    if question.confusable:
        yield "If you described one of these instead, enter its letter:"
    for other in question.confusable:
        yield f"  {next(letters, '-')}. {_hanging(other.text)}: {_hanging(other.explanation)}"


def question_lines(question: Question) -> Iterator[str]:
    """Yield the lines that ask a question, with all of any parts."""
    yield plain(question.prompt)
    if question.table:
        yield from _table(question.table, marked=False)
    yield from _plot_lines(question)
    for at, part in enumerate(question.parts):
        yield from question_lines(part._replace(prompt=f"{part_label(at)} {part.prompt.strip()}"))
    if question.instruction:
        yield question.instruction
    if question.to_match:
        yield from (f"  - {_hanging(left)}" for left in question.to_match)
        yield "Match with:"
    for number, option in enumerate(question.options, 1):
        yield f"  {number}. {_hanging(option.text)}"


def feedback_lines(question: Question, verdict: Verdict | None, *, title: str = "") -> Iterator[str]:
    """Yield the verdict, if there is one, then the answer and what explains it. `title` replaces the headline."""
    if verdict:
        yield from _verdict_lines(verdict, title or headline(verdict))
    options = []
    if question.parts:
        yield from _part_lines(question, verdict)
    elif question.mode in (Mode.PICK_ONE, Mode.PICK_MANY):
        options = reviewed_options(question, verdict)
        yield from _option_lines(each for each in options if each.result is not OptionResult.OTHER)
    elif question.mode is Mode.ORDER and verdict and verdict.picked and verdict.outcome is not Outcome.RIGHT:
        yield from _both_orders(question, verdict)
    else:
        answer = plain(question.answer)
        yield f"Answer:\n{answer}" if "\n" in answer else f"Answer: {answer}"
    yield from (f"  - {_hanging(point)}" for point in question.points)
    yield from _explanation_lines(question)
    yield from _option_lines(each for each in options if each.result is OptionResult.OTHER and each.option.explanation)
    if question.source:
        yield f"Source: {plain(question.source)}"


def _both_orders(question: Question, verdict: Verdict) -> Iterator[str]:
    """Yield the learner's steps or matches beside the right ones."""
    rows = [["", "You gave", "", "Answer"]]
    labels = question.to_match or [f"{place}." for place in range(1, len(question.order) + 1)]
    for label, picked, right in zip(labels, verdict.picked, reviewed_options(question, verdict), strict=False):
        result = "(right)" if right.result is OptionResult.CHOSEN_RIGHT else "(wrong)"
        rows.append([one_line(label), one_line(question.options[picked].text), result, one_line(right.option.text)])
    return (f"  {line}" for line in aligned(rows, to_right=[False] * 4))


def _part_lines(question: Question, verdict: Verdict | None) -> Iterator[str]:
    for at, part in enumerate(question.parts):
        own = verdict.parts[at] if verdict and verdict.parts else None
        title = part_headline(own) if own else ""
        if own and own.follows:  # the options' own notes would call the learner's pick wrong
            lines = feedback_lines(part._replace(mode=Mode.TYPE), own._replace(message=""), title=title)
        else:
            lines = feedback_lines(part, own, title=title)
        feedback = indent("\n".join(lines), "    ")
        yield f"{part_label(at)} {feedback.lstrip()}"


def _plot_lines(question: Question) -> Iterator[str]:
    if question.plot:
        from quizzer.text.plot_text import plot_lines

        yield from plot_lines(question.plot)


def _verdict_lines(verdict: Verdict, title: str) -> Iterator[str]:
    yield f"{title}."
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
    yield from _contrast_lines(question.contrast)


def _contrast_lines(terms: Iterable[tuple[str, str]]) -> Iterator[str]:
    for term, definition in terms:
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
