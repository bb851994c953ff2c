"""After a mock exam: marking what only the learner can, the score, and a walk through the misses."""

from collections.abc import Sequence
from functools import partial

from rich.text import Text

from quizzer.app.exams.sitting import hand_in, lesson_of
from quizzer.app.library import Library
from quizzer.model.questions import Outcome
from quizzer.reports.blocks import Grid, Share
from quizzer.reports.exam_results import MockResult
from quizzer.study.exam import Exam, Marked, clock_face
from quizzer.text.amounts import counted
from quizzer.tui.charts import draw_block
from quizzer.tui.keys import Key
from quizzer.tui.media import media_keys, pictures
from quizzer.tui.questions import draw_feedback
from quizzer.tui.screens.painted import BaseScreen
from quizzer.tui.sheet import BOLD, Sheet, safe


def marking_screen(library: Library, exam: Exam) -> BaseScreen:
    """For an exam whose answers are closed. It is handed in once nothing is left to mark."""
    if waiting := exam.to_mark():
        return MarkingScreen(exam, waiting)
    return ResultScreen(hand_in(library, exam), [each for each in exam.marked() if not each.right])


class MarkingScreen(BaseScreen):
    heading = "Mark your written answers"

    def __init__(self, exam: Exam, waiting: Sequence[Marked]) -> None:
        super().__init__()
        self.exam, self.waiting, self.done = exam, waiting, 0

    def status(self, sheet: Sheet) -> Text:
        return safe(f"{self.done + 1} of {len(self.waiting)}", sheet.palette.muted)

    def draw(self, sheet: Sheet) -> None:
        each, palette = self.waiting[self.done], sheet.palette
        sheet.picture = pictures(self, each.task.deck)
        sheet.write(each.question.prompt)
        sheet.gap()
        sheet.add(safe(each.verdict.given), safe("You wrote  ", palette.muted))
        sheet.write(each.question.answer, palette.right, safe("Answer     ", palette.muted))

    def keys(self) -> Sequence[Key]:
        each, palette = self.waiting[self.done], self.quizzer.palette
        return [
            Key("y 3", "I was right", partial(self.mark, right=True), commits=True, style=palette.right),
            Key("n 1", "I was wrong", partial(self.mark, right=False), commits=True, style=palette.wrong),
            *[Key("u ctrl+z", "Undo", self.undo)] * bool(self.done),
            *media_keys(self, each.task.deck, each.question, revealed=True),
        ]

    def mark(self, *, right: bool) -> None:
        self.exam.mark(self.waiting[self.done].number, right=right)
        self.quizzer.held.page_turned()
        if self.done + 1 == len(self.waiting):
            self.app.switch_screen(marking_screen(self.quizzer.library, self.exam))
        else:
            self.done += 1
            self.update()

    def undo(self) -> None:
        self.exam.mark(self.waiting[self.done - 1].number, right=None)
        self.done -= 1
        self.update()


class ResultScreen(BaseScreen):
    def __init__(self, result: MockResult, misses: Sequence[Marked]) -> None:
        super().__init__()
        self.result, self.misses = result, misses
        self.turn_to(0)

    def turn_to(self, place: int) -> None:
        """The score is at 0, and the misses follow it."""
        self.place = place % (len(self.misses) + 1)
        self.miss = self.misses[self.place - 1] if self.place else None
        self.heading = f"Mock exam · {self.result.title}"
        if self.miss:
            self.heading = f"Question {self.miss.number} · {self.miss.task.topic}"
        if self.is_mounted:
            self.update()

    def status(self, sheet: Sheet) -> Text:
        text = f"miss {self.place} of {len(self.misses)}" if self.miss else f"in {clock_face(self.result.seconds)}"
        return safe(text, sheet.palette.muted)

    def draw(self, sheet: Sheet) -> None:
        if miss := self.miss:
            sheet.picture = pictures(self, miss.task.deck)
            verdict = miss.verdict._replace(outcome=Outcome.WRONG, given=miss.verdict.given or _typed(miss))
            draw_feedback(sheet, miss.question, verdict, "" if miss.reply.response else "Not answered")
            return
        result, palette = self.result, sheet.palette
        sheet.add(safe(result.summary, BOLD + (palette.right if result.passed else palette.wrong)))
        if self.misses:
            sheet.add(Text(f"Enter walks through the {counted(len(self.misses), 'miss', 'misses')}."))
        sheet.gap()
        rows = [(each.topic, each.right, each.questions, Share(each.right / each.questions)) for each in result.topics]
        draw_block(sheet, Grid(("Topic", "Right", "Asked", "Score"), rows))

    def keys(self) -> Sequence[Key]:
        if not self.misses:
            return [Key("enter", "Done", self.leave, commits=True)]
        label = "Score" if self.place == len(self.misses) else "Next miss" if self.miss else "See the misses"
        keys = [Key("enter space right tab", label, partial(self.turn_to, self.place + 1), commits=True, style=BOLD)]
        if miss := self.miss:
            keys.append(Key("left shift+tab", "Previous", partial(self.turn_to, self.place - 1)))
            keys.append(Key("l f2", "Lesson", partial(self.open_lesson, miss), hint="lesson" in miss.task.card.fields))
            keys += media_keys(self, miss.task.deck, miss.question, revealed=True)
        return keys

    def open_lesson(self, miss: Marked) -> None:
        from quizzer.tui.screens.lesson import LessonScreen

        if lesson := lesson_of(self.quizzer.library, miss.task):
            self.app.push_screen(LessonScreen([lesson]))
        else:
            self.quizzer.tell("This card has no lesson.")


def _typed(miss: Marked) -> str:
    return miss.reply.response if isinstance(miss.reply.response, str) else ""
