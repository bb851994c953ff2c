"""The end of a session, or why there was none."""

from functools import partial
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from quizzer.app.study.sessions import SessionOptions, start_session
from quizzer.app.study.today import todays_queue
from quizzer.app.study.up_next import what_is_next
from quizzer.model.scope import Scope
from quizzer.study.session import Session
from quizzer.study.summary import Miss, summarise
from quizzer.text.markup import one_line
from quizzer.tui.content import text
from quizzer.tui.screens.base import QuizzerScreen
from quizzer.tui.screens.study import first_screen
from quizzer.tui.sheet import BOLD, Sheet
from quizzer.tui.widgets.answer_panel import AnswerPanel
from quizzer.tui.widgets.key_bar import KeyBar


class SummaryScreen(QuizzerScreen):
    """Shows a session's score and what was missed, and offers ways to go on."""

    AUTO_FOCUS = ""
    HELP = "How the session went, and what comes next."
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,escape,q", "back", "Done", tooltip="Leave the session"),
        Binding("c", "continue", "Continue", tooltip="Continue where you left off"),
        Binding("plus", "study_more", "Study more", tooltip="Study beyond today's limits"),
        Binding("m", "drill_mistakes", "Drill mistakes", tooltip="Answer questions that test your open mistakes"),
        Binding("p", "practise", "Practise", tooltip="Practise anything, and leave the schedule as it is"),
        Binding("u,ctrl+z", "undo", "Undo", tooltip="Take back the last answer"),
    ]

    def __init__(self, session: Session, scope: Scope, *, mistakes: bool = False) -> None:
        """`mistakes` says that the session was to drill mistakes, which explains an empty one."""
        super().__init__()
        self.session = session
        self.scope = scope
        self.panel = AnswerPanel()  # it guards against a key that is still held from the last question
        self._summary = summarise(session.answers)
        self._what_is_next = ""
        self._has_more = False
        if session.answers:
            self.title = "Session summary"
        else:
            self.title = "No mistakes are open" if mistakes else "Nothing is due"

    def compose_body(self) -> ComposeResult:
        yield self.panel

    def compose_footer(self) -> ComposeResult:
        yield KeyBar()

    def load(self) -> None:
        self._what_is_next = what_is_next(self.library, self.scope)
        beyond_limits = todays_queue(self.library, self.scope, more=True)
        self._has_more = bool(beyond_limits.new or beyond_limits.reviews)
        self.panel.show_page(self._draw)

    def _draw(self, sheet: Sheet) -> None:
        summary = self._summary
        palette = sheet.palette
        if summary.answered:
            sheet.add(text(summary.score, BOLD))
            right = round(sheet.width * summary.right / summary.answered)
            sheet.add(Text.assemble(("━" * right, palette.right), ("╌" * (sheet.width - right), palette.wrong)))
        sheet.add(text(self._what_is_next))
        if not summary.answered:
            sheet.gap()
            sheet.add(Text("Press p to practise: it asks anything and leaves the schedule as it is."))
        if summary.mistakes:
            sheet.heading("Mistakes")
        for mistake, count in summary.mistakes:
            sheet.add(text(mistake), text(f"{count:>2}× ", palette.warning))
        if summary.misses:
            sheet.heading("Missed")
        for miss in summary.misses:
            _draw_miss(sheet, miss)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        is_over = self.session.turn is None
        offered = {
            "continue": not is_over,
            "study_more": is_over and self._has_more,
            "drill_mistakes": bool(self._summary.mistakes),
            "undo": self.session.can_undo,
        }
        return offered.get(action, True)

    def action_continue(self) -> None:
        self.app.switch_screen(first_screen(self.session, self.scope))

    def action_study_more(self) -> None:
        self.app.perform(partial(self._start, SessionOptions(self.scope, more=True)))

    def action_drill_mistakes(self) -> None:
        self.app.perform(partial(self._start, SessionOptions(self.scope, mistakes=True)))

    def action_practise(self) -> None:
        self.app.perform(partial(self._start, SessionOptions(self.scope, practice=True)))

    def _start(self, options: SessionOptions) -> None:
        session = start_session(self.library, options)
        self.app.switch_screen(first_screen(session, self.scope, mistakes=options.mistakes))

    def action_undo(self) -> None:
        self.app.perform(self._undo)

    def _undo(self) -> None:
        self.session.undo()
        self.action_continue()


def _draw_miss(sheet: Sheet, miss: Miss) -> None:
    palette = sheet.palette
    sheet.add(text(_shortened(one_line(miss.prompt), sheet.width - 6), BOLD))
    sheet.write(miss.answer, lead=text("  ✓ ", palette.right))
    if miss.given or miss.why:
        given = text(f"{miss.given}  ".lstrip()) + text(miss.why, palette.muted)
        sheet.add(given, text("  ✗ ", palette.wrong))
    sheet.gap()


def _shortened(prompt: str, width: int) -> str:
    """Return about two lines of a prompt: its start, which sets the scene, and its end, which asks."""
    if len(prompt) <= 2 * width:
        return prompt
    start = prompt[:width].rsplit(" ", 1)[0]
    end = prompt[-width:].split(" ", 1)[-1]
    return f"{start} … {end}"
