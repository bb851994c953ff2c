"""Drawing a question, and the feedback on it."""

from rich.style import Style
from rich.text import Text

from quizzer.model.questions import Mode, Outcome, Question, Verdict
from quizzer.study.feedback import Reviewed, headline, reviewed_options
from quizzer.study.grading import OPTION_KEYS
from quizzer.text.typed import differences
from quizzer.tui.answer_forms import AnswerForm
from quizzer.tui.answering import Answering
from quizzer.tui.sheet import BOLD, NO_STYLE, Sheet, safe


def draw_question(sheet: Sheet, answer: Answering | AnswerForm, notice: str = "") -> None:
    """`notice` is card text, such as why the last try could not be judged."""
    question = answer.question
    sheet.write(question.prompt)
    if question.table:
        sheet.gap()
        sheet.table(question.table)
    sheet.gap()
    if instruction := f"{question.instruction} {answer.instruction}".strip():
        sheet.add(safe(instruction, sheet.palette.muted))
    answer.draw(sheet)
    if notice:
        sheet.gap()
        sheet.write(notice, sheet.palette.warning, Text.assemble(("! ", sheet.palette.warning + BOLD)))


def draw_feedback(sheet: Sheet, question: Question, verdict: Verdict | None, title: str = "") -> None:
    """With no verdict, just the answer. `title` replaces the verdict's own headline."""
    sheet.write(question.answered_prompt or question.prompt)
    if question.table:
        sheet.gap()
        sheet.table(question.table, marked=True)
    sheet.gap()
    sheet.focus = len(sheet.lines)
    if verdict:
        _headline(sheet, verdict, title)
    others: list[Reviewed] = []
    if question.options:
        reviewed = reviewed_options(question, verdict or Verdict(Outcome.WRONG))
        others = [each for each in reviewed if each.standing == "other"]
        for place, each in enumerate(reviewed[: len(reviewed) - len(others)]):
            _step(sheet, place, each, verdict) if question.mode is Mode.ORDER else _option(sheet, each)
    elif verdict:
        _typed(sheet, question, verdict)
    elif not question.answered_prompt or question.mode is Mode.TYPE:
        sheet.rule()
        sheet.gap()
        sheet.write(question.answer)
    _teaching(sheet, question, others)


def _teaching(sheet: Sheet, question: Question, others: list[Reviewed]) -> None:
    """What explains the right answer stays next to it. The options that played no part come after."""
    palette = sheet.palette
    if question.solution_table:
        sheet.gap()
        sheet.table(question.solution_table, marked=True)
    if question.solution:
        sheet.gap()
        sheet.write(question.solution, palette.accent)
    sheet.focus_end = len(sheet.lines)
    if question.explanation:
        sheet.gap()
        sheet.write(question.explanation)
    if question.contrast:
        sheet.gap()
        sheet.columns(Text.assemble(sheet.styled(a, BOLD), "\n", sheet.styled(b)) for a, b in question.contrast)
    if others:
        sheet.gap()
    for each in others:
        _option(sheet, each)
    if question.source:
        sheet.gap()
        sheet.write(question.source, palette.muted, Text.assemble(("Source: ", palette.muted)))


def _headline(sheet: Sheet, verdict: Verdict, title: str) -> None:
    palette = sheet.palette
    looks = {Outcome.RIGHT: ("✓", palette.right), Outcome.NEAR: ("≈", palette.warning)}
    sign, style = looks.get(verdict.outcome, ("✗", palette.wrong))
    sheet.add(safe(title or headline(verdict), style + BOLD), Text.assemble((f"{sign} ", style + BOLD)))


def _option(sheet: Sheet, reviewed: Reviewed) -> None:
    palette, (position, option, standing) = sheet.palette, reviewed
    sign, style, note = {
        "chosen wrong": ("✗", palette.wrong, "your answer"),
        "chosen right": ("✓", palette.right, "your answer"),
        "missed right": ("✓", palette.right, "right answer"),
        "other": (" ", palette.muted, ""),
    }[standing]
    text, detail = sheet.styled(option.text, style + BOLD), NO_STYLE if note else palette.muted
    runs_on = option.explanation.startswith(f"{option.text} is ")  # as in "80.00% is the precision"
    if runs_on:
        text.append_text(sheet.styled(option.explanation.removeprefix(option.text), detail))
    if note:
        text.append(f"  ({note.replace(' ', chr(0xA0))})", palette.muted)
    sheet.add(text, Text.assemble((f" {OPTION_KEYS[position]} ", palette.panel + style), (f" {sign} ", style)))
    if option.explanation and not runs_on:
        sheet.write(option.explanation, detail, " " * 6)


def _step(sheet: Sheet, place: int, reviewed: Reviewed, verdict: Verdict | None) -> None:
    text, sign = sheet.styled(reviewed.option.text), Text(" ")
    if verdict and reviewed.standing == "chosen right":
        sign = Text.assemble(("✓", sheet.palette.right))
    elif verdict and reviewed.position in verdict.picked:
        sign = Text.assemble(("✗", sheet.palette.wrong))
        text.append(f"  (you made it step {verdict.picked.index(reviewed.position) + 1})", sheet.palette.muted)
    sheet.add(text, Text.assemble(sign, f" {place + 1}. "))


def _typed(sheet: Sheet, question: Question, verdict: Verdict) -> None:
    palette = sheet.palette
    given, answer = safe(verdict.given or "(nothing)"), sheet.styled(question.answer, palette.right + BOLD)
    if verdict.outcome is Outcome.NEAR:
        given = _difference(verdict.given, verdict.nearest, palette.wrong)
        answer = _difference(verdict.nearest, verdict.given, palette.right)
    sheet.add(given, Text.assemble(("  You typed  ", palette.muted)))
    sheet.add(answer, Text.assemble(("  Answer     ", palette.muted)))
    if verdict.message:
        sheet.gap()
        sheet.write(verdict.message)


def _difference(text: str, other: str, style: Style) -> Text:
    differing = style + Style(bold=True, reverse=True)
    return Text().join(safe(run, differing if differs else NO_STYLE) for run, differs in differences(text, other))
