"""Before a mock exam: its terms, an unfinished one, and past results."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from rich.text import Text

from quizzer.app.exams.results import mock_results, scope_title
from quizzer.app.exams.sitting import resume_exam, start_exam, unfinished
from quizzer.app.library import Library
from quizzer.model.scope import Scope
from quizzer.reports.figures import Period
from quizzer.study.exam import MAX_MINUTES, MAX_QUESTIONS, MINUTES_A_QUESTION, Exam, ExamOptions
from quizzer.tui.keys import Key
from quizzer.tui.screens.exam_sitting import screen_for
from quizzer.tui.screens.painted import BaseScreen
from quizzer.tui.sheet import BOLD, NO_STYLE, Sheet, safe

if TYPE_CHECKING:
    from quizzer.tui.app import QuizzerApp

_FIELDS = (("Questions", MAX_QUESTIONS), ("Minutes", MAX_MINUTES), ("Pass mark, %", 100))
_STEP = 5
_RESULTS_SHOWN = 8


def open_screen(app: "QuizzerApp", scope: Scope) -> None:
    app.push_screen(SetupScreen(app.library, scope))


class SetupScreen(BaseScreen):
    def __init__(self, library: Library, scope: Scope) -> None:
        super().__init__()
        self.scope, self.heading = scope, f"Mock exam · {scope_title(library, scope)}"
        self.saved = unfinished(library)
        self.results = mock_results(library, scope, Period())[:_RESULTS_SHOWN]
        self.values = [
            ExamOptions().questions,
            0,
            int(ExamOptions().pass_mark),
        ]  # no minutes: in proportion to the paper
        self.cursor, self.typed = 0, False

    def draw(self, sheet: Sheet) -> None:
        palette = sheet.palette
        if self.saved:
            paper, script = self.saved
            answered = sum(bool(reply.response) for reply in script.replies)
            sheet.add(safe(f"An exam on {paper.title} is unfinished: {answered} of {len(paper.tasks)} answered."))
            sheet.add(Text("Enter resumes it. A new paper discards it, with its answers."))
        else:
            self._draw_terms(sheet)
        if self.results:
            sheet.heading("Past results")
        for result in self.results:
            style = palette.right if result.passed else palette.wrong
            sheet.add(safe(result.summary, style), safe(f"{result.at[:10]}  ", palette.muted))

    def _draw_terms(self, sheet: Sheet) -> None:
        palette = sheet.palette
        sheet.add(Text("A timed paper across the topics. Nothing is marked until you hand it in."))
        sheet.gap()
        for row, ((label, _), value) in enumerate(zip(_FIELDS, self.values, strict=True)):
            chosen = row == self.cursor
            shown = f"{MINUTES_A_QUESTION} a question" if row == 1 and not value else value
            marker = ("❯ " if chosen else "  ", palette.accent)
            sheet.add(Text.assemble(marker, f"{label:<14}", (f" {shown} ", palette.chip if chosen else NO_STYLE)))

    def keys(self) -> Sequence[Key]:
        if self.saved:
            resume = Key("enter", "Resume", self.carry_on, commits=True, style=BOLD)
            return [resume, Key("n", "New paper", self.set_anew)]
        return [
            Key("enter", "Start", self.start, commits=True, style=BOLD),
            Key("down tab", "Next field", partial(self.move, 1)),
            Key("up shift+tab", "Previous field", partial(self.move, -1), hint=False),
            Key("left -", "Less", partial(self.step, -_STEP)),
            Key("right +", "More", partial(self.step, _STEP)),
            Key("0…9", "Type a number", str),
        ]

    def press(self, name: str) -> bool:
        if self.saved or name not in (*"0123456789", "backspace"):
            return super().press(name)
        value = self.values[self.cursor]
        self.put(value // 10 if name == "backspace" else value * 10 * self.typed + int(name), typed=True)
        return True

    def move(self, rows: int) -> None:
        self.cursor, self.typed = (self.cursor + rows) % len(_FIELDS), False
        self.update()

    def step(self, amount: int) -> None:
        value = self.values[self.cursor]
        if self.cursor == 1 and not value:
            value = round(self.values[0] * MINUTES_A_QUESTION)
        self.put(value + amount)

    def put(self, value: int, *, typed: bool = False) -> None:
        self.values[self.cursor], self.typed = min(max(value, 0), _FIELDS[self.cursor][1]), typed
        self.update()

    def set_anew(self) -> None:
        self.saved = None
        self.update()

    def start(self) -> None:
        questions, minutes, pass_mark = self.values
        self.sit(
            start_exam(self.quizzer.library, self.scope, ExamOptions(max(questions, 1), minutes or None, pass_mark))
        )

    def carry_on(self) -> None:
        self.sit(resume_exam(self.quizzer.library))

    def sit(self, exam: Exam) -> None:
        self.app.switch_screen(screen_for(self.quizzer.library, exam))
