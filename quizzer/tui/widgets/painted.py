"""The base of the widgets that change with every answer."""

from collections.abc import Callable
from itertools import zip_longest
from typing import TYPE_CHECKING

from rich.segment import Segment
from rich.text import Text
from textual import getters
from textual.color import Color
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from quizzer.tui.media import with_sixels
from quizzer.tui.sheet import Sheet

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
        """Return the lines directly. Textual's own way allows for a border and padding, which these widgets lack."""
        if not self._lines:  # the first paint comes before the first resize event, and would be blank
            self._lines = self._drawn_sheet().lines
        app = self.app
        style = self.visual_style.rich_style
        background = self.visual_style.background or Color(0, 0, 0)
        line_filters = self.get_line_filters()  # such as the one for NO_COLOR
        has_sixels = app.draw_sharply and self.screen.is_active  # a dialog would be drawn over

        def strip_of(line: Text) -> Strip:
            styled = Segment.apply_style(line.render(app.console), style)
            segments = Segment.adjust_line_length(
                list(with_sixels(styled) if has_sixels else styled), crop.right, style
            )
            for line_filter in line_filters:
                segments = line_filter.apply(segments, background)
            return Strip(segments, crop.right).crop(crop.x)

        top = self.scroll_offset.y + crop.y
        strips = [strip_of(line) for line in self._lines[top : top + crop.height]]
        return strips + [strip_of(Text())] * (crop.height - len(strips))
