"""Sitting a mock exam: its questions, and the overview from which it is handed in."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from rich.text import Text
from textual import events

from quizzer.app.library import Library
from quizzer.model.errors import QuizzerError, StaleAnswerError
from quizzer.model.questions import Mode
from quizzer.store.fast.database import attempt
from quizzer.study.exam import Exam, clock_face
from quizzer.study.grading import OPTION_KEYS
from quizzer.text.markup import one_line
from quizzer.tui.answering import Answering, Typing, answering
from quizzer.tui.keys import Key, key_line
from quizzer.tui.media import media_keys, pictures
from quizzer.tui.page import SCROLL_KEYS, moved
from quizzer.tui.questions import draw_question
from quizzer.tui.screens.exam_result import marking_screen
from quizzer.tui.screens.painted import BaseScreen
from quizzer.tui.sheet import BOLD, NO_STYLE, Sheet, fitted, safe, spread

_SAVE_EVERY = 5  # seconds, so that a crash gives back little time and loses little typing
_HURRY_SECONDS = 60


def screen_for(library: Library, exam: Exam, notice: str = "") -> BaseScreen:
    return marking_screen(library, exam) if exam.script.closed else ExamScreen(exam, notice)


class _Writing(Typing):
    how = "Write your answer. You mark it yourself after handing in."


class ExamScreen(BaseScreen):
    def __init__(self, exam: Exam, greeting: str = "") -> None:
        super().__init__()
        self.exam, self.greeting = exam, greeting
        self.answer, self.notice = self._answering(), ""
        self.cursor: int | None = None  # in the overview, while that is open
        self.saved_with = exam.seconds_left
        self.key_bar.styles.height = 3

    def on_mount(self) -> None:
        self.timer = self.set_interval(0.25, self.tick)
        if self.greeting:
            self.quizzer.tell(self.greeting)

    def on_unmount(self) -> None:
        """Covers pausing and Ctrl-C alike."""
        if not self.exam.script.closed:
            with suppress(QuizzerError):
                attempt(self.keep)

    def waited(self, seconds: float) -> None:
        self.exam.give_back(seconds)

    def tick(self) -> None:
        if not self.quizzer.is_waiting:
            self.quizzer.when_free(self.follow_clock)

    def follow_clock(self) -> None:
        left = self.exam.seconds_left
        try:
            if not left and self.is_active and not self.exam.script.closed:
                self.hand_in()
                self.quizzer.tell("Time is up.", "warning")
            elif left and (left < 1 or self.saved_with - left >= _SAVE_EVERY):
                self.saved_with = left
                attempt(self.keep)  # not worth a wait, since the next answer saves all of it
        except QuizzerError as error:
            self.quizzer.tell(str(error), "error")
            if isinstance(error, StaleAnswerError) or not left:
                self.timer.stop()
        self.top.show(self.draw_top)

    def keep(self) -> None:
        self.exam.write(self.answer.response) if self.exam.seconds_left else self.exam.save()

    def update(self, *, keep_place: bool = False) -> None:
        self.is_typing = self.cursor is None and self.answer.is_typing
        if self.cursor is None:
            super().update(keep_place=keep_place)
        else:
            self.page.show_rows(len(self.exam.questions), self.draw_row, self.cursor)
            self.update_bars()

    def draw(self, sheet: Sheet) -> None:
        sheet.picture = pictures(self, self.exam.paper.tasks[self.exam.script.position].deck)
        draw_question(sheet, self.answer, self.notice)

    def draw_row(self, sheet: Sheet, position: int) -> Text:
        palette, reply, chosen = sheet.palette, self.exam.script.replies[position], position == self.cursor
        state = ("answered  ", palette.muted) if reply.response else ("unanswered", palette.warning)
        start = Text.assemble(("❯" if chosen else " ", palette.accent), f"{position + 1:>4}  ", state)
        start.append(" ⚑ " if reply.flagged else "   ", palette.warning)
        line = fitted(start + safe(one_line(self.exam.questions[position].prompt)), sheet.width)
        line.stylize_before(palette.panel if chosen else NO_STYLE)
        return line

    def draw_top(self, sheet: Sheet) -> None:
        exam, palette, count = self.exam, sheet.palette, len(self.exam.questions)
        title = safe(f"Question {exam.script.position + 1} of {count}" if self.cursor is None else "Hand in?", BOLD)
        title.append(" · ⚑ flagged" * (self.cursor is None and exam.reply.flagged), palette.warning)
        done, left = count - len(exam.unanswered), exam.seconds_left
        timer = (f"{clock_face(left)} left", BOLD + (palette.wrong if left < _HURRY_SECONDS else NO_STYLE))
        sheet.lines.append(
            spread(title, Text.assemble((f"{done} of {count} answered  ", palette.muted), timer), sheet.width)
        )
        filled = sheet.width * done // count
        sheet.lines.append(Text.assemble(("━" * filled, palette.accent), ("─" * (sheet.width - filled), palette.faint)))

    def draw_keys(self, sheet: Sheet) -> None:
        keys = [key for key in self.usable_keys() if key.hint]
        more = Text.assemble(("  ↓ more" * self.page.overflows, sheet.palette.warning))
        sheet.lines += [Text(), key_line(sheet, keys[:3]) + more, key_line(sheet, keys[3:])]

    def usable_keys(self) -> list[Key]:
        return [key._replace(label="Pause") if key.action == self.leave else key for key in super().usable_keys()]

    def keys(self) -> Sequence[Key]:
        exam, position = self.exam, self.exam.script.position
        if self.cursor is not None:
            return [
                Key("y", "Hand in", self.hand_in, commits=True, style=BOLD),
                Key("enter", "Go to the question", partial(self.go, self.cursor), commits=True),
                Key("n left shift+tab", "Back to the paper", partial(self.go, position)),
            ]
        pick = Key(f"1…{min(len(exam.question.options), 9)}", "Pick", str, style=BOLD)
        enter = Key("enter", "Save and go on", self.submit, commits=True, style=BOLD)
        return [
            pick if exam.question.mode is Mode.PICK_ONE else enter,
            Key("tab right enter", "Next" if self.answer.response else "Skip", partial(self.go, position + 1)),
            Key("shift+tab left", "Previous", partial(self.go, position - 1)),
            Key("* ctrl+f", "Flag", self.flag),
            Key("h f3", "Overview, hand in", partial(self.go, None)),
            *media_keys(self, exam.paper.tasks[position].deck, exam.question, revealed=False),
        ]

    def commits(self, name: str) -> bool:
        return name in list(OPTION_KEYS) or super().commits(name)

    def press(self, name: str) -> bool:
        if self.cursor is not None and name in SCROLL_KEYS:
            self.cursor = moved(name, self.cursor, len(self.exam.questions), self.page.size.height)
            self.update()
            return True
        if self.cursor is not None or not self.answer.press(name):
            return super().press(name)
        if self.answer.is_complete:
            self.submit()
        else:
            self.update(keep_place=not self.is_typing)
        return True

    def on_paste(self, event: events.Paste) -> None:
        if self.is_typing and isinstance(self.answer, Typing):
            self.answer.insert(event.text.strip())
            self.update()

    def on_click(self, event: events.Click) -> None:
        if self.cursor is not None and (row := self.page.row_at(event)) is not None:
            self.perform(partial(self.go, row))

    def submit(self) -> None:
        self.notice = self.exam.query(self.answer.response)
        if self.answer.response and not self.answer.can_submit:
            self.notice = "Place every step first."
        self.update() if self.notice else self.go(self.exam.script.position + 1)

    def go(self, position: int | None) -> None:
        """Past the last question, or nowhere, is the overview."""
        exam = self.exam
        self.keep()
        if position is None or position == len(exam.questions):
            self.cursor = min(exam.unanswered + exam.flagged, default=0)
        else:
            exam.go_to(position)
            self.answer, self.cursor = self._answering(), None
        self.notice = ""
        self.quizzer.held.page_turned()
        self.update()

    def flag(self) -> None:
        self.exam.toggle_flag()
        self.update_bars()

    def hand_in(self) -> None:
        self.exam.close()
        self.app.switch_screen(marking_screen(self.quizzer.library, self.exam))

    def _answering(self) -> Answering:
        question = self.exam.question
        answer = _Writing(question) if question.mode is Mode.REVEAL else answering(question)
        answer.restore(self.exam.reply.response)
        return answer
