"""Drawing a question, and the feedback on it."""

from collections.abc import Sequence

from rich.style import Style
from rich.text import Text

from quizzer.model.questions import Mode, Outcome, Question, Verdict, part_label
from quizzer.study.feedback import (
    COUNTED_AS_RIGHT,
    NOT_KNOWN,
    OptionResult,
    ReviewedOption,
    headline,
    part_headline,
    reviewed_options,
)
from quizzer.study.grading import OPTION_KEYS
from quizzer.study.part_turns import PartTurns
from quizzer.text.markup import MARK
from quizzer.text.typed import differences
from quizzer.tui.answer_forms import AnswerForm
from quizzer.tui.content import text
from quizzer.tui.scenario import draw_scenario
from quizzer.tui.sheet import BOLD, NO_STYLE, Sheet

_PART_INDENT = 4


def draw_question(sheet: Sheet, form: AnswerForm, notice: str = "", hint: str = "") -> None:
    """Draw a question with its answer so far. `notice` is card text, such as why the last try could not be judged."""
    draw_scenario(sheet, form.question)
    sheet.gap()
    _draw_form(sheet, form, notice, hint)


def _draw_form(sheet: Sheet, form: AnswerForm, notice: str, hint: str) -> None:
    palette = sheet.palette
    if instruction := f"{form.question.instruction} {form.instruction}".strip():
        sheet.add(text(instruction, palette.muted))
    form.draw(sheet)
    if hint:
        sheet.gap()
        sheet.focus = len(sheet.lines)
        sheet.write(hint, lead=text("Hint  ", palette.accent + BOLD))
        sheet.focus_end = len(sheet.lines)
        sheet.gap()
    if notice:
        sheet.gap()
        sheet.focus = len(sheet.lines)
        sheet.write(notice, palette.warning, lead=text("! ", palette.warning + BOLD))
        sheet.focus_end = len(sheet.lines)


def draw_part(sheet: Sheet, turns: PartTurns, form: AnswerForm, notice: str = "", hint: str = "") -> None:
    """Draw a problem's scenario, the answers to its earlier parts, and the part that is being asked."""
    muted = sheet.palette.muted
    draw_scenario(sheet, turns.question)
    sheet.gap()
    for at, part in enumerate(turns.question.parts[: turns.position]):
        answered = Text.assemble(sheet.styled(part.prompt.strip(), muted), "  ", text(turns.given(at) or "–", BOLD))
        sheet.add(answered, lead=text(f"{part_label(at)} ", muted))
    top = len(sheet.lines)
    sheet.write(form.question.prompt)
    _draw_form(sheet, form, notice, hint)
    if not sheet.focus_end:
        sheet.focus, sheet.focus_end = top, len(sheet.lines)


def draw_feedback(sheet: Sheet, question: Question, verdict: Verdict | None, title: str = "") -> None:
    """Draw the verdict, if there is one, the answer and what explains it. `title` replaces the verdict's headline."""
    draw_scenario(sheet, question, is_answered=True)
    sheet.gap()
    sheet.focus = len(sheet.lines)
    if verdict:
        _draw_headline(sheet, verdict, title)
    options = reviewed_options(question, verdict)
    _draw_answer(sheet, question, verdict, options)
    _draw_solution(sheet, question)
    sheet.focus_end = len(sheet.lines)
    # The explanation stays next to the right answer, so the options that played no part come after it.
    _draw_points(sheet, question)
    draw_explanation(sheet, question)
    _draw_other_options(sheet, options)
    draw_source(sheet, question)


def draw_worked_example(sheet: Sheet, question: Question) -> None:
    """Draw a problem with its working and its answer."""
    draw_scenario(sheet, question._replace(answered_prompt=""), is_answered=True)
    _draw_solution(sheet, question)
    sheet.gap()
    sheet.write(question.answer, sheet.palette.right + BOLD, lead=text("Answer  ", sheet.palette.muted))


def draw_source(sheet: Sheet, question: Question) -> None:
    """Draw where the card comes from, if it says."""
    if question.source:
        sheet.gap()
        sheet.write(question.source, sheet.palette.muted, lead=text("Source: ", sheet.palette.muted))


def _draw_headline(sheet: Sheet, verdict: Verdict, title: str) -> None:
    palette = sheet.palette
    looks = {Outcome.RIGHT: ("✓", palette.right), Outcome.NEAR: ("≈", palette.warning)}
    sign, style = looks.get(verdict.outcome, ("✗", palette.wrong))
    if title == NOT_KNOWN:
        sign, style = "→", palette.accent
    elif title.startswith(COUNTED_AS_RIGHT):
        sign, style = looks[Outcome.RIGHT]
    sheet.add(text(title or headline(verdict), style + BOLD), lead=text(f"{sign} ", style + BOLD))


def _draw_answer(sheet: Sheet, question: Question, verdict: Verdict | None, options: list[ReviewedOption]) -> None:
    if question.parts:
        _draw_parts(sheet, question, verdict)
    elif question.mode is Mode.ORDER:
        _draw_order(sheet, question, verdict, options)
    elif options:
        for option in options:
            if option.result is not OptionResult.OTHER:
                _draw_option(sheet, option)
    elif verdict and question.mode is Mode.REVEAL:
        sheet.gap()
        sheet.write(question.answer)
        if verdict.message:
            sheet.gap()
            sheet.write(verdict.message)
    elif verdict:
        _draw_typed_answer(sheet, question, verdict)
    elif MARK not in question.answered_prompt or question.mode is Mode.TYPE:
        sheet.rule()
        sheet.gap()
        sheet.write(question.answer)


def _draw_parts(sheet: Sheet, question: Question, verdict: Verdict | None) -> None:
    """Draw where the error entered, and then each part with its own verdict and answer."""
    if verdict and verdict.message:
        sheet.write(verdict.message, lead="  ")
    for at, part in enumerate(question.parts):
        own = verdict.parts[at] if verdict and verdict.parts else None
        inner = Sheet(sheet.console, sheet.palette, sheet.width - _PART_INDENT)
        inner.picture = sheet.picture
        inner.write(part.prompt.strip())
        if own:
            _draw_headline(inner, own, part_headline(own))
        if own and own.follows and part.options:
            inner.add(text(own.given), lead=text("  You chose  ", sheet.palette.muted))
            inner.write(part.answer, sheet.palette.right + BOLD, lead=text("  Answer     ", sheet.palette.muted))
        elif own:
            _draw_answer(inner, part, own._replace(message="") if own.follows else own, reviewed_options(part, own))
        else:
            inner.write(part.answer, sheet.palette.right + BOLD, lead=text("Answer  ", sheet.palette.muted))
        _draw_solution(inner, part)
        draw_explanation(inner, part)
        sheet.gap()
        for row, line in enumerate(filter(None, inner.lines)):
            label = "" if row else part_label(at)
            sheet.lines.append(Text.assemble((label.ljust(_PART_INDENT), BOLD), line))


def _draw_solution(sheet: Sheet, question: Question) -> None:
    if question.solution_table:
        sheet.gap()
        sheet.table(question.solution_table, marked=True)
    if question.solution:
        sheet.gap()
        sheet.write(question.solution, sheet.palette.accent)


def _draw_points(sheet: Sheet, question: Question) -> None:
    if question.points:
        sheet.gap()
    for point in question.points:
        sheet.write(point, lead=text("• ", sheet.palette.accent))


def draw_explanation(sheet: Sheet, question: Question) -> None:
    """Draw the card's explanation, and any terms that the learner confuses."""
    if question.explanation:
        sheet.gap()
        sheet.write(question.explanation)
    if question.contrast:
        sheet.gap()
        draw_contrast(sheet, question.contrast)


def draw_contrast(sheet: Sheet, terms: Sequence[tuple[str, str]]) -> None:
    """Draw terms side by side, each above its definition."""
    sheet.columns(Text.assemble(sheet.styled(term, BOLD), "\n", sheet.styled(meaning)) for term, meaning in terms)


def _draw_other_options(sheet: Sheet, options: list[ReviewedOption]) -> None:
    others = [option for option in options if option.result is OptionResult.OTHER]
    if others:
        sheet.gap()
    for option in others:
        _draw_option(sheet, option)


def _draw_option(sheet: Sheet, reviewed: ReviewedOption) -> None:
    palette = sheet.palette
    option = reviewed.option
    sign, style, note = {
        OptionResult.CHOSEN_WRONG: ("✗", palette.wrong, "your answer"),
        OptionResult.CHOSEN_RIGHT: ("✓", palette.right, "your answer"),
        OptionResult.MISSED_RIGHT: ("✓", palette.right, "right answer"),
        OptionResult.OTHER: (" ", palette.muted, ""),
    }[reviewed.result]
    explanation_style = NO_STYLE if note else palette.muted
    label = sheet.styled(option.text, style + BOLD)
    runs_on = option.explanation.startswith(f"{option.text} is ")  # as in "80.00% is the precision"
    if runs_on:
        label.append_text(sheet.styled(option.explanation.removeprefix(option.text), explanation_style))
    if note:
        unbroken_note = note.replace(" ", "\N{NO-BREAK SPACE}")
        label.append(f"  ({unbroken_note})", palette.muted)
    lead = Text.assemble((f" {OPTION_KEYS[reviewed.position]} ", palette.panel + style), (f" {sign} ", style))
    sheet.add(label, lead)
    if note:
        sheet.pictures(option.text)
    if option.explanation and not runs_on:
        sheet.write(option.explanation, explanation_style, lead=" " * lead.cell_len)


def _draw_order(sheet: Sheet, question: Question, verdict: Verdict | None, right: list[ReviewedOption]) -> None:
    """Draw the right steps or matches, with the learner's beside them if they differ."""
    palette = sheet.palette
    picked = verdict.picked if verdict else ()
    differs = bool(picked) and any(each.result is not OptionResult.CHOSEN_RIGHT for each in right)
    rows = []
    if differs:
        headings = ("Your match", "Right match") if question.to_match else ("Your order", "Right order")
        rows.append([Text(), Text(), text(headings[0], palette.muted), Text(), text(headings[1], palette.muted)])
    for place, each in enumerate(right):
        is_right = each.result is OptionResult.CHOSEN_RIGHT
        row = [Text(" "), sheet.styled(f"{question.to_match[place]} →" if question.to_match else f"{place + 1}.")]
        if picked:
            row[0] = text("✓", palette.right) if is_right else text("✗", palette.wrong)
        if differs:
            given = question.options[picked[place]].text if place < len(picked) else ""
            row += [sheet.styled(given, NO_STYLE if is_right else palette.wrong), Text(" ")]
        rows.append([*row, sheet.styled(each.option.text, palette.right if differs and not is_right else NO_STYLE)])
    sheet.grid(rows)
    sheet.pictures(question.answer)


def _draw_typed_answer(sheet: Sheet, question: Question, verdict: Verdict) -> None:
    palette = sheet.palette
    if verdict.outcome is Outcome.NEAR:
        given = _with_differences(verdict.given, verdict.nearest, palette.wrong)
        answer = _with_differences(verdict.nearest, verdict.given, palette.right)
    else:
        given = text(verdict.given)
        answer = sheet.styled(question.answer, palette.right + BOLD)
    if verdict.given:
        sheet.add(given, lead=text("  You typed  ", palette.muted))
    sheet.add(answer, lead=text("  Answer     ", palette.muted))
    sheet.pictures(question.answer)
    if verdict.message:
        sheet.gap()
        sheet.write(verdict.message)


def _with_differences(answer: str, other: str, style: Style) -> Text:
    """Return the answer with the parts that differ from the other one highlighted."""
    highlight = style + Style(bold=True, reverse=True)
    return Text().join(text(run, highlight if differs else NO_STYLE) for run, differs in differences(answer, other))
