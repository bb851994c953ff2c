"""Turning a line of a lesson into a card."""

from typing import ClassVar

from rich.table import Table
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import OptionList

from quizzer.app.authoring.lesson_cards import LessonLine, lines_for_cards
from quizzer.app.library import Library
from quizzer.model.cards import Lesson
from quizzer.text.markup import one_line
from quizzer.tui.content import text
from quizzer.tui.screens.add import AddScreen
from quizzer.tui.screens.base import QuizzerScreen


class LessonLinesScreen(QuizzerScreen):
    """Lists a lesson's lines, and opens the form for a new card with the chosen one filled in."""

    TITLE = "Choose a line for a card"
    HELP = "A line marked ● gives a whole card. Any other line becomes the answer, and you write the question."
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "choose", "Make a card", priority=True, tooltip="Start a card from this line"),
    ]

    def __init__(self, lesson: Lesson, library: Library) -> None:
        super().__init__()
        self.sub_title = lesson.title
        self._deck, self._lines = lines_for_cards(lesson, library)

    def compose_body(self) -> ComposeResult:
        yield OptionList(*map(_option, self._lines), compact=True)

    def action_choose(self) -> None:
        self.query_one(OptionList).action_select()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.app.push_screen(AddScreen(self.library.home, [self._deck], self._lines[event.option_index].card))


def _option(line: LessonLine) -> Table:
    """Return a line with its mark in a margin, so that it is clear where each one starts."""
    grid = Table.grid(padding=(0, 1))
    grid.add_row("●" if line.is_whole else "○", text(one_line(line.text)))
    return grid
