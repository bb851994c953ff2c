"""The scrolling page that shows a question or its feedback."""

from textual.geometry import Region, Size
from textual.scroll_view import ScrollView
from textual.widget import Widget

from quizzer.tui.sheet import Sheet
from quizzer.tui.widgets.painted import Draw, PaintedWidget

_WIDEST = 96  # longer lines are hard to read


class QuestionView(PaintedWidget, ScrollView, can_focus=False, inherit_bindings=False):
    """Shows what a drawing function puts on a sheet, and scrolls to the part that the sheet marks as its focus."""

    def __init__(self) -> None:
        super().__init__()
        self._draw: Draw = lambda sheet: None
        self._rows_below = 0
        self._overflows = False
        self._height_limit: int | None = None

    @property
    def sheet_width(self) -> int:
        return min(self.size.width - 1, _WIDEST)  # the last column is the scroll bar's

    @property
    def _room(self) -> int:
        """The rows that the page may fill. Its own height lags behind when the text field opens or closes."""
        assert isinstance(self.parent, Widget)
        return self.parent.size.height - self._rows_below

    @property
    def overflows(self) -> bool:
        """Whether there are more lines than fit."""
        return self._overflows

    @property
    def has_more_below(self) -> bool:
        """Whether the end of the page is out of sight."""
        return self._overflows and self.scroll_y + self._room < self.virtual_size.height

    def show(self, draw: Draw, *, keep_place: bool = False, rows_below: int = 0) -> None:
        """Show a new page. With `rows_below` for a text field, it is only as tall as its lines."""
        if self.scroll_y and not keep_place:
            self.scroll_to(y=0, animate=False, immediate=True)
        self._draw = draw
        self._rows_below = rows_below
        sheet = self.redraw()
        if sheet.focus and self.overflows and not keep_place:
            top = min(sheet.focus, sheet.focus_end - self._room)
            self.scroll_to(y=top, animate=False, immediate=True, force=True)  # the scroll bar is not yet laid out

    def follow_cursor(self) -> None:
        """Draw the page again, and scroll no further than is needed to show its focus."""
        sheet = self.redraw()
        if self.overflows and sheet.focus_end:
            rows = Region(0, sheet.focus, 1, sheet.focus_end - sheet.focus)
            self.scroll_to_region(rows, animate=False, immediate=True)

    def draw(self, sheet: Sheet) -> None:
        sheet.rows_in_view = self._room + self._rows_below
        self._draw(sheet)

    def redraw(self) -> Sheet:
        sheet = super().redraw()
        rows = len(sheet.lines)
        height_limit = rows if self._rows_below and rows else None
        if height_limit != self._height_limit:  # setting a style costs a layout, even to the same value
            self._height_limit = self.styles.max_height = height_limit
        overflows = rows > self._room
        # A virtual size that changed with every page would cost a layout each time.
        self.virtual_size = Size(0, rows if overflows else 0)
        if overflows != self._overflows:
            self._overflows = overflows
            self.refresh_bindings()
        return sheet
