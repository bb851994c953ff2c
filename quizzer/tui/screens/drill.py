"""Endless fresh problems, on the study screen."""

from random import Random
from typing import TYPE_CHECKING, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from quizzer.app.library import Library
from quizzer.app.study.drills import BUNDLED_DRILLS, drill_items, start_drill
from quizzer.model.scope import Scope
from quizzer.tui.screens.base import QuizzerScreen
from quizzer.tui.screens.study import StudyScreen
from quizzer.tui.widgets.answer_panel import AnswerPanel
from quizzer.tui.widgets.key_bar import KeyBar

if TYPE_CHECKING:
    from quizzer.tui.app import QuizzerApp

_NOTHING_TO_DRILL = """\
A drill asks problems with new numbers each time, and no card here is ready to draw them.

Press **Enter** to drill the bundled problems on machine-learning metrics, which adds them to your library.

For problems of your own, give a `number` card some `variables`."""


def open_screen(app: "QuizzerApp", scope: Scope) -> None:
    """Start a drill, or explain why there is nothing to drill."""
    app.push_screen(_drill_screen(app.library, scope) or NothingToDrillScreen())


def _drill_screen(library: Library, scope: Scope) -> StudyScreen | None:
    session = start_drill(library, drill_items(library, scope), Random())
    return StudyScreen(session, scope) if session.turn else None


class NothingToDrillScreen(QuizzerScreen):
    """Says what a drill needs, and offers the bundled problems."""

    AUTO_FOCUS = ""
    TITLE = "Drill"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "start", "Drill the bundled problems", tooltip="Add the bundled problems and drill them"),
    ]

    def compose_body(self) -> ComposeResult:
        yield AnswerPanel()

    def compose_footer(self) -> ComposeResult:
        yield KeyBar()

    def load(self) -> None:
        self.query_one(AnswerPanel).show_page(lambda sheet: sheet.write(_NOTHING_TO_DRILL))

    def action_start(self) -> None:
        self.app.perform(self._start)

    def _start(self) -> None:
        if screen := _drill_screen(self.library, self.library.select([BUNDLED_DRILLS])):
            self.app.switch_screen(screen)
        else:
            self.app.tell("All of those are suspended or buried. Browse, on the home screen, brings them back.")
