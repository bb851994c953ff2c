"""The base of the widgets that change with every answer."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from rich.segment import Segment
from rich.text import Text
from textual import getters
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from quizzer.tui.media import with_sixels
from quizzer.tui.sheet import NO_STYLE, Sheet

Draw = Callable[[Sheet], None]


class PaintedWidget(Widget):
    """Shows the lines that `draw` puts on a sheet.

    New lines need no layout, and only those that changed are repainted. That holds the target for grading: with
    Textual's Footer and labels, a grade took 16 ms of CPU in place of 5.
    """

    ALLOW_SELECT = False

    if TYPE_CHECKING:
        from quizzer.tui.app import QuizzerApp

        app = getters.app(QuizzerApp)

    def __init__(self) -> None:
        super().__init__()
        self._lines: list[Text] = []
        self._base_style = NO_STYLE

    @property
    def sheet_width(self) -> int:
        """The columns that there are to draw in."""
        return self.size.width

    def draw(self, sheet: Sheet) -> None:
        """Put the widget's lines on the sheet."""

    def redraw(self) -> Sheet:
        """Draw the lines again, repaint those that changed, and return the sheet."""
        sheet = Sheet(self.app.console, self.app.palette, self.sheet_width)
        if self.size.width:
            self.draw(sheet)
        top = self.scroll_offset.y
        before = self._lines[top : top + self.size.height]
        after = sheet.lines[top : top + self.size.height]
        self._lines = sheet.lines
        changed = [row for row in range(self.size.height) if before[row : row + 1] != after[row : row + 1]]
        if changed:
            self.refresh(Region(0, changed[0], self.size.width, changed[-1] - changed[0] + 1))
        return sheet

    def on_mount(self) -> None:
        self.app.theme_changed_signal.subscribe(self, lambda theme: self.redraw())

    def on_resize(self) -> None:
        self.redraw()
        self.refresh()

    def render_lines(self, crop: Region) -> list[Strip]:
        self._base_style = self.rich_style  # slow to work out, so not done for each line
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        row = y + self.scroll_offset.y
        style = self._base_style
        if row >= len(self._lines):
            return Strip.blank(self.size.width, style)
        segments = Segment.apply_style(self._lines[row].render(self.app.console), style)
        if self.app.draw_sharply and self.screen.is_active:  # a dialog would be drawn over
            segments = with_sixels(segments)
        return Strip(segments).adjust_cell_length(self.size.width, style)
