"""Sitting a mock exam: its questions, and the overview from which it is handed in."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import DataTable

from quizzer.app.exams.sitting import deck_file_of, save_if_free
from quizzer.app.library import Library
from quizzer.model.errors import QuizzerError, StaleAnswerError
from quizzer.model.questions import Response
from quizzer.study.exam import Exam, clock_face
from quizzer.text.amounts import counted
from quizzer.text.markup import one_line
from quizzer.tui.content import line
from quizzer.tui.screens.base import QuizzerScreen
from quizzer.tui.screens.exam_result import marking_screen
from quizzer.tui.sheet import BOLD, Sheet
from quizzer.tui.widgets.answer_panel import AnswerPanel
from quizzer.tui.widgets.fitted_table import FittedTable
from quizzer.tui.widgets.key_bar import KeyBar, KeyHint
from quizzer.tui.widgets.title_bar import draw_title

_TICK_SECONDS = 0.25
_SAVE_EVERY_SECONDS = 5  # A crash then gives back little time and loses little typing.
_HURRY_SECONDS = 60
_WIDTH_BEFORE_PROMPT = 24  # The overview's other columns, with their padding and the scroll bar.
_QUESTION_ACTIONS = ("next", "previous", "flag", "overview")
_OVERVIEW_ACTIONS = ("hand_in", "open_question", "close_overview")


def screen_for(library: Library, exam: Exam, notice: str = "") -> QuizzerScreen:
    """Return the screen on which an exam carries on: its questions, or the marking if it has been closed."""
    return marking_screen(library, exam) if exam.script.closed else ExamScreen(exam, notice)


class ExamScreen(QuizzerScreen):
    """Shows either one question or the overview of all of them, under a running clock."""

    AUTO_FOCUS = ""
    HELP = "Answer in any order, and change any answer until you hand in. The clock runs while this help is open."
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab,right,enter", "next", "Skip", tooltip="Go to the next question"),
        Binding("shift+tab,left", "previous", "Previous", show=False, tooltip="Go to the previous question"),
        Binding("asterisk,ctrl+f", "flag", "Flag", tooltip="Flag this question, to come back to it"),
        Binding("h,f3", "overview", "Hand in…", tooltip="See what is unanswered or flagged, and hand in from there"),
        Binding("y", "hand_in", "Hand in", priority=True, tooltip="Hand in the paper as it stands"),
        Binding("enter", "open_question", "Go to question", priority=True, tooltip="Go to the chosen question"),
        Binding("n,left,shift+tab", "close_overview", "Back to paper", priority=True, tooltip="Go back to the paper"),
        Binding("escape,q", "back", "Pause", tooltip="Stop the clock and leave; the exam can be resumed"),
    ]

    def __init__(self, exam: Exam, notice: str = "") -> None:
        super().__init__()
        self.exam = exam
        self.panel = AnswerPanel(submit_label="Save", is_exam=True)
        self._overview: DataTable[Text] = FittedTable(cursor_type="row", show_header=False, id="exam-overview")
        self._overview.display = False
        self._key_bar = KeyBar()
        self._notice = notice
        self._has_started = False
        self._left_at_last_save = exam.seconds_left

    def compose_body(self) -> ComposeResult:
        yield self.panel
        yield self._overview

    def compose_footer(self) -> ComposeResult:
        yield self._key_bar

    def load(self) -> None:
        if not self._has_started:
            self._has_started = True
            self._show_question()
            self._key_bar.remark(self._notice)
            self._timer = self.set_interval(_TICK_SECONDS, self.tick)

    def on_unmount(self) -> None:
        """Save the half-typed answer and the time used, after a pause and after Ctrl-C alike."""
        if self._has_started and not self.exam.script.closed:
            with suppress(QuizzerError):
                save_if_free(self.exam, self.panel.response)

    def draw_title(self, sheet: Sheet) -> None:
        exam = self.exam
        palette = sheet.palette
        count = len(exam.questions)
        answered = count - len(exam.unanswered)
        if self._overview.display:
            title = line("Hand in?", BOLD)
        else:
            title = line(f"Question {exam.script.position + 1} of {count}", BOLD)
            if (marks := exam.paper.tasks[exam.script.position].marks) != 1:
                title.append(f" · {counted(marks, 'mark')}", palette.muted)
            if exam.reply.flagged:
                title.append(" · ⚑ flagged", palette.warning)
        clock_style = BOLD + palette.wrong if exam.seconds_left < _HURRY_SECONDS else BOLD
        status = line(f"{answered} of {count} answered", palette.muted)
        status.append(f"  {clock_face(exam.seconds_left)} left", clock_style)
        draw_title(sheet, title, status, answered / count)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in _OVERVIEW_ACTIONS:
            return self._overview.display
        return action not in _QUESTION_ACTIONS or not self._overview.display

    def key_hint(self, action: str) -> KeyHint | None:
        """Tell the key bar not to speak of skipping a question that has an answer."""
        return KeyHint(label="Next") if action == "next" and self.panel.response else None

    def tick(self) -> None:
        """Show the time that is left, save now and then, and hand in when the time is up."""
        if self.app.is_waiting or self.exam.script.closed:
            return
        left = self.exam.seconds_left
        if not left and self.is_active:
            self._timer.stop()
            self._step(self._end_of_time)
        elif left and (left < 1 or self._left_at_last_save - left >= _SAVE_EVERY_SECONDS):
            self._left_at_last_save = left
            self._autosave()
        self.title_bar.redraw()

    def on_answer_panel_answered(self, event: AnswerPanel.Answered) -> None:
        self._submit(event.response)

    def on_input_changed(self) -> None:
        self._key_bar.redraw()

    def on_data_table_row_selected(self) -> None:
        self.action_open_question()

    def action_next(self) -> None:
        self._step(partial(self._go_to, self.exam.script.position + 1))

    def action_previous(self) -> None:
        self._step(partial(self._go_to, self.exam.script.position - 1))

    def action_flag(self) -> None:
        self._step(self.exam.toggle_flag)

    def action_overview(self) -> None:
        self._step(partial(self._go_to, len(self.exam.questions)))

    def action_open_question(self) -> None:
        self._step(partial(self._go_to, self._overview.cursor_row))

    def action_close_overview(self) -> None:
        self._step(partial(self._go_to, self.exam.script.position))

    def action_hand_in(self) -> None:
        self._step(self._hand_in)

    def _step(self, change: Callable[[], object]) -> None:
        """Change the exam once the store is free. Any wait for the store is not charged to the learner."""

        def run() -> None:
            with self.app.reporting_errors():
                change()
            self.title_bar.redraw()

        if not self.app.is_waiting:
            self.app.when_free(run, waited=self.exam.give_back)

    def _submit(self, response: Response) -> None:
        if reason := self.exam.why_unreadable(response):
            self.panel.show_notice(reason)
        else:
            self.action_next()

    def _autosave(self) -> None:
        try:
            save_if_free(self.exam, self.panel.response)
        except QuizzerError as error:
            self.app.tell(str(error), "error")
            if isinstance(error, StaleAnswerError):
                self._timer.stop()

    def _go_to(self, position: int) -> None:
        """Save the answer on show and turn to another question. Past the last question is the overview."""
        self.exam.write(self.panel.response)
        if position == len(self.exam.questions):
            self._show_overview()
        else:
            self.exam.go_to(position)
            self._show_question()

    def _end_of_time(self) -> None:
        self._hand_in()
        self.app.tell("Time is up.", "warning")

    def _hand_in(self) -> None:
        self.exam.close()
        self.app.held.page_turned()
        self.app.switch_screen(marking_screen(self.library, self.exam))

    def _show_question(self) -> None:
        exam = self.exam
        self._overview.display = False
        self.panel.display = True
        deck_file = deck_file_of(self.library, exam.paper.tasks[exam.script.position])
        self.panel.ask(exam.question, deck_file, response=exam.reply.response, written=True)

    def _show_overview(self) -> None:
        exam = self.exam
        palette = self.app.palette
        table = self._overview.clear(columns=True)
        table.add_columns("#", "State", "⚑", "Question")
        prompt_width = self.title_bar.size.width - _WIDTH_BEFORE_PROMPT
        for number, (question, reply) in enumerate(zip(exam.questions, exam.script.replies, strict=True), 1):
            state = line("answered", palette.muted) if reply.response else line("unanswered", palette.warning)
            flag = line("⚑" if reply.flagged else "", palette.warning)
            prompt = line(one_line(question.prompt))
            prompt.truncate(max(prompt_width, 1), overflow="ellipsis")
            table.add_row(Text(str(number), justify="right"), state, flag, prompt)
        self.panel.display = False
        table.display = True
        table.move_cursor(row=min(exam.unanswered + exam.flagged, default=0))
        self.set_focus(table)
        self.app.held.page_turned()
        self.refresh_bindings()
