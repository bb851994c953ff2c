"""After a mock exam: marking the written answers, the score, and a walk through the misses."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Digits, Label

from quizzer.app.exams.sitting import deck_file_of, hand_in, lesson_of_task
from quizzer.app.library import Library
from quizzer.reports.blocks import Grid, Share
from quizzer.reports.exam_results import MockResult
from quizzer.study.exam import Exam, Marked, clock_face
from quizzer.study.media import media_to_open
from quizzer.text.amounts import counted
from quizzer.tui.charts import BlocksView
from quizzer.tui.content import text
from quizzer.tui.media import draw_picture, open_media_files
from quizzer.tui.screens.base import QuizzerScreen
from quizzer.tui.screens.lesson import LessonScreen
from quizzer.tui.sheet import Sheet
from quizzer.tui.widgets.answer_panel import AnswerPanel
from quizzer.tui.widgets.key_bar import KeyBar, KeyHint


def marking_screen(library: Library, exam: Exam) -> QuizzerScreen:
    """Return the screen for an exam whose answers are closed. If nothing is left to mark, this hands it in."""
    if unmarked := exam.to_mark():
        return MarkingScreen(exam, unmarked)
    return ResultScreen(hand_in(library, exam), exam.misses())


class _PagedScreen(QuizzerScreen):
    """Shows some of an exam's questions, one at a time."""

    AUTO_FOCUS = ""

    def __init__(self, pages: Sequence[Marked]) -> None:
        super().__init__()
        self.pages = pages
        self.position = 0
        self.panel = AnswerPanel()
        self.key_bar = KeyBar()

    @property
    def shown(self) -> Marked:
        return self.pages[self.position]

    def compose_body(self) -> ComposeResult:
        yield self.panel

    def compose_footer(self) -> ComposeResult:
        yield self.key_bar


class MarkingScreen(_PagedScreen):
    """Asks the learner to judge the answers that the program cannot."""

    TITLE = "Mark your written answers"
    HELP = "Compare what you wrote with the deck's answer. A written answer earns all of its marks or none."
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("y,3", "mark(True)", "I was right", tooltip="Count this answer as right"),
        Binding("n,1", "mark(False)", "I was wrong", tooltip="Count this answer as wrong"),
        Binding("u,ctrl+z", "undo", "Undo", tooltip="Mark the previous answer again"),
        Binding("o,ctrl+o", "open_media", "Open media", tooltip="Open the card's images and sounds"),
        Binding("escape,q", "back", "Pause", tooltip="Leave the marking until the exam is resumed"),
    ]

    def __init__(self, exam: Exam, unmarked: Sequence[Marked]) -> None:
        super().__init__(unmarked)
        self.exam = exam

    def load(self) -> None:
        self.sub_title = f"{self.position + 1} of {len(self.pages)}"
        self.panel.show_page(self._draw_answers)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "open_media":
            return bool(media_to_open(self.shown.question, revealed=True))
        return action != "undo" or self.position > 0

    def action_mark(self, right: bool) -> None:
        self.app.perform(partial(self._mark, right))

    def action_undo(self) -> None:
        self.app.perform(self._unmark_previous)

    def action_open_media(self) -> None:
        if deck_file := deck_file_of(self.library, self.shown.task):
            open_media_files(deck_file, media_to_open(self.shown.question, revealed=True))

    def _mark(self, right: bool) -> None:
        self.exam.mark(self.shown.number, right=right)
        if self.position + 1 == len(self.pages):
            self.app.switch_screen(marking_screen(self.library, self.exam))
        else:
            self.position += 1
            self.load()

    def _unmark_previous(self) -> None:
        self.exam.mark(self.pages[self.position - 1].number, right=None)
        self.position -= 1
        self.load()

    def _draw_answers(self, sheet: Sheet) -> None:
        palette = sheet.palette
        if deck_file := deck_file_of(self.library, self.shown.task):
            sheet.picture = partial(draw_picture, self.app, deck_file)
        sheet.write(self.shown.question.prompt)
        sheet.gap()
        sheet.add(text(self.shown.verdict.given), text("You wrote  ", palette.muted))
        sheet.write(self.shown.question.answer, palette.right, text("Answer     ", palette.muted))


class ResultScreen(QuizzerScreen):
    """Shows the score, in all and by topic."""

    AUTO_FOCUS = "VerticalScroll"
    HELP = "The weakest topic comes first. The answers have been counted as reviews, so the misses come back soon."
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "misses", "See the misses", priority=True, tooltip="Go through the misses"),
        Binding("space,right,tab", "misses", "Misses", show=False, priority=True, tooltip="Go through the misses"),
        Binding("enter", "done", "Done", priority=True, tooltip="Leave the result"),
    ]

    def __init__(self, result: MockResult, misses: Sequence[Marked]) -> None:
        super().__init__()
        self.result = result
        self.misses = misses
        self.title = f"Mock exam · {result.title}"
        self.sub_title = f"in {clock_face(result.seconds)}"

    def compose_body(self) -> ComposeResult:
        result = self.result
        summary = text(result.summary, "bold")
        if self.misses:
            summary.append(f"\nEnter goes through the {counted(len(self.misses), 'miss', 'misses')}.")
        rows = [(each.topic, each.right, each.questions, Share(each.right / each.questions)) for each in result.topics]
        with VerticalScroll():
            with Horizontal(id="exam-score", classes="passed" if result.passed else ""):
                yield Digits(result.percentage.removesuffix("%"))
                yield Label("%", id="percent-sign")
                yield Label(summary, id="summary")
            yield BlocksView([Grid(("Topic", "Right", "Asked", "Score"), rows)])

    def load(self) -> None:
        self.app.held.page_turned()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "misses":
            return bool(self.misses)
        return action != "done" or not self.misses

    def action_misses(self) -> None:
        self.app.push_screen(MissesScreen(self.misses))

    def action_done(self) -> None:
        self.app.back()


class MissesScreen(_PagedScreen):
    """Explains each question that was missed."""

    HELP = "Each miss is shown with the right answer and why yours was wrong."
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "turn(1)", "Next miss", tooltip="Go on to the next miss"),
        Binding("space,right,tab", "turn(1)", "Next miss", show=False, tooltip="Go on to the next miss"),
        Binding("left", "turn(-1)", "Previous", tooltip="Go back to the previous miss"),
        Binding("shift+tab", "turn(-1)", "Previous", show=False, tooltip="Go back to the previous miss"),
        Binding("l,f2", "lesson", "Lesson", tooltip="Read this card's lesson"),
    ]

    def load(self) -> None:
        miss = self.shown
        self.title = f"Question {miss.number} · {miss.task.topic}"
        self.sub_title = f"miss {self.position + 1} of {len(self.pages)}"
        title = "" if miss.reply.response else "Not answered"
        self.panel.show_feedback(miss.question, miss.as_miss(), deck_file_of(self.library, miss.task), title=title)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "lesson" or "lesson" in self.shown.task.card.fields

    def key_hint(self, action: str) -> KeyHint | None:
        """Tell the key bar that the score comes after the last miss."""
        is_last = self.position + 1 == len(self.pages)
        return KeyHint(label="Score") if action == "turn(1)" and is_last else None

    def action_turn(self, step: int) -> None:
        if self.position + step in range(len(self.pages)):
            self.position += step
            self.load()
        else:
            self.app.back()

    def action_lesson(self) -> None:
        if lesson := lesson_of_task(self.library, self.shown.task):
            self.app.push_screen(LessonScreen([lesson]))
        else:
            self.key_bar.remark("This card's lesson is not in its deck.")
