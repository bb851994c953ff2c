"""A deck as a learner sees it, following its file."""

from random import Random
from typing import ClassVar

from rich.text import Text
from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from quizzer.app.authoring.preview import CheckedDeck, Preview
from quizzer.model.errors import QuizzerError
from quizzer.model.questions import Mode, Outcome, Question, Verdict
from quizzer.study.grading import judge_response
from quizzer.text.amounts import counted
from quizzer.tui.content import line, text
from quizzer.tui.screens.base import QuizzerScreen
from quizzer.tui.screens.lesson import LessonScreen
from quizzer.tui.sheet import BOLD, Sheet
from quizzer.tui.widgets.answer_panel import AnswerPanel
from quizzer.tui.widgets.key_bar import KeyBar, KeyHint
from quizzer.tui.widgets.title_bar import draw_title

_POLL_SECONDS = 0.025
_PROBLEMS_SHOWN = 20
_NO_CARD = "Press e to edit the file. This page follows it as you save."


class PreviewScreen(QuizzerScreen):
    """Asks each of a deck's questions under its problems, and records nothing."""

    AUTO_FOCUS = ""
    HELP = "Leave this open beside your editor. At each save it moves to the card that you changed."
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,n", "step(1)", "Next", tooltip="Go to the next question"),
        Binding("left,p", "step(-1)", "Previous", show=False, tooltip="Go to the previous question"),
        Binding("space", "flip", "Answer", tooltip="Show the answer, or the question again"),
        Binding("enter", "start_typing", "Type an answer", tooltip="Type an answer, to see its feedback"),
        Binding("e", "edit", "Edit", tooltip="Open the file in your editor, at this card"),
        Binding("exclamation_mark", "next_problem", "Next problem", tooltip="Go to the next error or warning"),
        Binding("r", "redraw", "Redraw", tooltip="Draw new numbers and shuffle again"),
        Binding("v", "switch_stage", "New or learned", show=False, tooltip="Ask as when the card is learned, or new"),
        Binding("l,f2", "lesson", "Lesson", tooltip="Read this card's lesson"),
        Binding("right_square_bracket", "jump(1)", "Next card", show=False, tooltip="Go to the next card"),
        Binding("left_square_bracket", "jump(-1)", "Previous card", show=False, tooltip="Go to the previous card"),
    ]

    def __init__(self, preview: Preview, seed: int | None = None) -> None:
        super().__init__()
        self.preview = preview
        self.panel = AnswerPanel()
        self.panel.preface = self._draw_problems
        self._rng = Random(seed)
        self._seed = self._rng.getrandbits(32)
        self._part = 0  # which of the card's items is asked
        self._learned = False
        self._revealed = False
        self._question: Question | None = None
        self._verdict: Verdict | None = None
        self._is_checking = False
        self._lesson_screen: LessonScreen | None = None

    def compose_body(self) -> ComposeResult:
        yield self.panel

    def compose_footer(self) -> ComposeResult:
        yield KeyBar()

    def on_mount(self) -> None:
        self._ask()
        self.set_interval(_POLL_SECONDS, self._follow_file)

    def _follow_file(self) -> None:
        line_before = self.preview.page.line
        if self.preview.notice_edit():
            self._show_edit(line_before)
        if self.preview.needs_check and not self._is_checking:
            self._is_checking = True
            self._check()

    @work(thread=True)
    def _check(self) -> None:
        checked = self.preview.check()
        self.call_later(self._finish_check, checked)

    def _finish_check(self, checked: CheckedDeck) -> None:
        self._is_checking = False
        line_before = self.preview.page.line
        if self.preview.accept(checked):
            self._show_edit(line_before)
            if self.app.screen is self._lesson_screen and (lesson := self.preview.lesson()):
                self._lesson_screen = LessonScreen([lesson])
                self.app.switch_screen(self._lesson_screen)

    def _show_edit(self, line_before: int) -> None:
        if self.preview.page.line != line_before:
            self._part = 0
        self._ask(revealed=self._revealed)

    def _ask(self, *, revealed: bool = False) -> None:
        """Show the current item afresh: its question or, with `revealed`, its answer."""
        preview, page = self.preview, self.preview.page
        self._part = min(self._part, len(page.parts) - 1)
        self._question = self._verdict = None
        self._revealed = revealed
        notice = _NO_CARD
        if page.card:
            try:
                self._question = preview.question(page.card, page.parts[self._part], self._seed, learned=self._learned)
            except QuizzerError as error:
                notice = str(error)
        if self._question is None:
            self.panel.show_page(lambda sheet: sheet.add(text(notice, sheet.palette.muted)))
        elif revealed:
            self.panel.show_feedback(self._question, None, preview.path)
        else:
            self.panel.ask(self._question, preview.path, typing=False, hint=self._question.hint)
        self.title_bar.redraw()

    def on_answer_panel_answered(self, event: AnswerPanel.Answered) -> None:
        question, response = self._question, event.response
        if question is None or self._revealed:
            return
        verdict = judge_response(question, response)
        if verdict.outcome is Outcome.UNCLEAR:
            self.panel.show_notice(verdict.message)
            return
        self._verdict = verdict
        self._revealed = True
        self.panel.show_feedback(question, verdict, self.preview.path)

    def _draw_problems(self, sheet: Sheet) -> None:
        palette, problems = sheet.palette, self.preview.page.problems
        for problem in problems[:_PROBLEMS_SHOWN]:
            sign, style = ("✗ ", palette.wrong) if problem.severity == "error" else ("! ", palette.warning)
            sheet.add(text(f"Line {problem.line}: {problem.message}", style), text(sign, style + BOLD))
            if problem.source.strip():
                sheet.add(text(problem.source.strip()[:200], palette.panel), "  ")
            if problem.fix:
                sheet.add(text(problem.fix[:2000], palette.muted), "  ")
        if problems:
            sheet.rule()
            sheet.gap()

    def draw_title(self, sheet: Sheet) -> None:
        preview, page, palette = self.preview, self.preview.page, sheet.palette
        title = line(preview.checked.deck.header.get("title", preview.path.name), BOLD)
        if len(page.parts) > 1:
            title += text(f" · question {self._part + 1} of {len(page.parts)}", palette.muted)
        if self._learned:
            title += text(" · once learned", palette.muted)
        place = f"{preview.index + 1:,}/{len(preview.checked.pages):,} · line {page.line or 1}  "
        draw_title(sheet, title, text(place, palette.muted) + self._lint_status(sheet))

    def _lint_status(self, sheet: Sheet) -> Text:
        palette, problems = sheet.palette, self.preview.checked.problems
        errors = sum(problem.severity == "error" for problem in problems)
        if self.preview.needs_check:
            return text("checking…", palette.muted)
        if errors:
            return text(f"✗ {counted(errors, 'error')}", palette.wrong)
        if problems:
            return text(f"! {counted(len(problems), 'warning')}", palette.warning)
        return text("✓", palette.right)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        question = self._question
        if action == "flip":
            return question is not None
        if action == "start_typing":
            is_typed = question is not None and (question.parts or [question])[0].mode is Mode.TYPE
            return is_typed and not (self._revealed or self.panel.is_typing)
        if action == "next_problem":
            return bool(self.preview.checked.problems)
        if action == "lesson":
            return self.preview.lesson() is not None
        return True

    def key_hint(self, action: str) -> KeyHint | None:
        """Tell the key bar what the space bar shows next."""
        return KeyHint(label="Question") if action == "flip" and self._revealed else None

    def action_back(self) -> None:
        if self.panel.is_typing:
            self._ask()
        else:
            self.app.back()

    def action_start_typing(self) -> None:
        self.panel.start_typing()

    def action_flip(self) -> None:
        self._ask(revealed=not self._revealed)

    def action_redraw(self) -> None:
        self._seed = self._rng.getrandbits(32)
        self._ask(revealed=self._revealed and self._verdict is None)

    def action_switch_stage(self) -> None:
        self._learned = not self._learned
        self._ask()

    def action_step(self, by: int) -> None:
        self._part += by
        if self._part not in range(len(self.preview.page.parts)):
            self.preview.go(self.preview.index + by)
            self._part = 0 if by > 0 else len(self.preview.page.parts) - 1
        self._ask()

    def action_jump(self, by: int) -> None:
        self.preview.go(self.preview.index + by)
        self._part = 0
        self._ask()

    def action_next_problem(self) -> None:
        index = self.preview.next_with_problems()
        if index is not None:
            self.action_jump(index - self.preview.index)

    def action_edit(self) -> None:
        page = self.preview.page
        self.app.edit(self.preview.path, page.problems[0].line if page.problems else page.line or 1)

    def action_lesson(self) -> None:
        if lesson := self.preview.lesson():
            self._lesson_screen = LessonScreen([lesson])
            self.app.push_screen(self._lesson_screen)
