"""Endless fresh problems, on the study screen."""

from random import Random
from typing import TYPE_CHECKING

from quizzer.app.study.drills import BUNDLED_DRILLS, drill_items, start_drill
from quizzer.model.scope import Scope
from quizzer.tui.keys import Key
from quizzer.tui.screens.painted import BaseScreen
from quizzer.tui.screens.study import StudyScreen
from quizzer.tui.sheet import Sheet

if TYPE_CHECKING:
    from quizzer.tui.app import QuizzerApp

_NOTHING = """\
A drill asks problems with new numbers each time, and no card here is ready to draw them.

Press **Enter** to drill the bundled problems on machine-learning metrics, which adds them to your library.

For problems of your own, give a `number` card some `variables`."""


def open_screen(app: "QuizzerApp", scope: Scope) -> None:
    app.push_screen(_drill(app, scope) or _NothingToDrill())


def _drill(app: "QuizzerApp", scope: Scope) -> StudyScreen | None:
    session = start_drill(app.library, drill_items(app.library, scope), Random())
    return StudyScreen(session, scope) if session.turn else None


class _NothingToDrill(BaseScreen):
    heading = "Drill"

    def draw(self, sheet: Sheet) -> None:
        sheet.write(_NOTHING)

    def keys(self) -> list[Key]:
        return [Key("enter", "Drill the bundled problems", self.start, commits=True)]

    def start(self) -> None:
        if screen := _drill(self.quizzer, self.quizzer.library.select([BUNDLED_DRILLS])):
            self.app.switch_screen(screen)
        else:
            self.quizzer.tell("All of those are suspended or buried. Browse, on the home screen, brings them back.")
