"""The base of the widgets that change with every answer."""

from collections.abc import Callable
from itertools import zip_longest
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
        self._top_row = 0
        self._width = 0
        self.auto_links = False

    @property
    def sheet_width(self) -> int:
        """The columns that there are to draw in."""
        return self.size.width

    def draw(self, sheet: Sheet) -> None:
        """Put the widget's lines on the sheet."""

    def redraw(self) -> Sheet:
        """Draw the lines again, repaint those that changed, and return the sheet."""
        sheet = self._drawn_sheet()
        size = self.size
        top = self.scroll_offset.y
        before = self._lines[top : top + size.height]
        after = sheet.lines[top : top + size.height]
        self._lines = sheet.lines
        changed = [row for row, (old, new) in enumerate(zip_longest(before, after)) if old != new]
        if changed:
            self.refresh(Region(0, changed[0], size.width, changed[-1] - changed[0] + 1))
        return sheet

    def _drawn_sheet(self) -> Sheet:
        width = self.sheet_width
        sheet = Sheet(self.app.console, self.app.palette, width)
        if width > 0:
            self.draw(sheet)
        return sheet

    def on_mount(self) -> None:
        self.app.theme_changed_signal.subscribe(self, lambda theme: self.redraw())

    def on_resize(self) -> None:
        self.redraw()
        self.refresh()

    def render_lines(self, crop: Region) -> list[Strip]:
        if not self._lines:  # the first paint comes before the first resize event, and would be blank
            self._lines = self._drawn_sheet().lines
        # These are slow to work out, so that is not done for each line.
        self._base_style = self.visual_style.rich_style
        self._top_row = self.scroll_offset.y
        self._width = self.size.width
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        row = y + self._top_row
        style = self._base_style
        if row >= len(self._lines):
            return Strip.blank(self._width, style)
        segments = Segment.apply_style(self._lines[row].render(self.app.console), style)
        if self.app.draw_sharply and self.screen.is_active:  # a dialog would be drawn over
            segments = with_sixels(segments)
        return Strip(segments).adjust_cell_length(self._width, style)
