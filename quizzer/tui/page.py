"""Widgets that paint ready-made lines, so that a new question costs no layout and repaints only what changed."""

from collections.abc import Callable
from typing import TYPE_CHECKING, cast

from rich.segment import Segment
from rich.text import Text
from textual import events
from textual.geometry import Offset, Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.widget import Widget

from quizzer.tui.sheet import Sheet

if TYPE_CHECKING:
    from quizzer.tui.app import QuizzerApp

Draw = Callable[[Sheet], None]
DrawRow = Callable[[Sheet, int], Text]

WIDEST = 96  # longer lines are hard to read
SCROLL_KEYS = ("up", "down", "pageup", "pagedown", "home", "end")


class _Lines(Widget):
    def __init__(self, id: str | None = None, *, widest: int = WIDEST) -> None:
        super().__init__(id=id)
        self.widest = widest
        self._draw: Draw = lambda sheet: None
        self._lines: list[Text] = []
        self._left = 0

    def show(self, draw: Draw) -> None:
        self._draw = draw
        self.redraw()

    def redraw(self, *, everything: bool = False) -> Sheet:
        sheet = self._blank_sheet()
        if self.size.width:
            self._draw(sheet)
        before, self._lines = self._lines, sheet.lines
        top = self.scroll_offset.y
        rows = range(top, min(top + self.size.height, max(len(before), len(sheet.lines))))
        changed = [row - top for row in rows if before[row : row + 1] != sheet.lines[row : row + 1]]
        if everything:
            self.refresh()
        elif changed:
            self.refresh(Region(0, changed[0], self.size.width, changed[-1] - changed[0] + 1))
        return sheet

    def on_resize(self) -> None:
        self.redraw(everything=True)

    def render_line(self, y: int) -> Strip:
        line, width = self._line(y + self.scroll_offset.y), self.size.width
        if not line:
            return Strip.blank(width, self.rich_style)
        segments = Segment.apply_style([Segment(" " * self._left), *line.render(self.app.console)], self.rich_style)
        return Strip(segments).adjust_cell_length(width, self.rich_style)

    def _line(self, row: int) -> Text | None:
        return self._lines[row] if row < len(self._lines) else None

    def _blank_sheet(self) -> Sheet:
        app, width = cast("QuizzerApp", self.app), min(self.size.width - 4, self.widest)
        self._left = max((self.size.width - width) // 2, 0)
        return Sheet(app.console, app.palette, width)


class Bar(_Lines):
    """A few lines that do not scroll."""


class Page(_Lines, ScrollView, can_focus=False, inherit_bindings=False):
    """A column of text that scrolls."""

    class OverflowChanged(Message):
        """A new size has made the text fit, or no longer fit."""

    def __init__(self, id: str | None = None, *, widest: int = WIDEST) -> None:
        super().__init__(id, widest=widest)
        self._row_count = 0
        self._draw_row: DrawRow | None = None
        self._sheet: Sheet | None = None

    def show(self, draw: Draw, *, keep_place: bool = False) -> None:
        if self.scroll_y and not keep_place:
            self.scroll_to(y=0, animate=False, immediate=True)
        self._draw, self._draw_row = draw, None
        sheet = self.redraw()
        if sheet.focus and not keep_place and len(sheet.lines) > self.size.height:
            height = self.size.height
            top = min(sheet.focus, sheet.focus_end - height) if sheet.focus_end else sheet.focus - height // 2
            self.call_after_refresh(self.scroll_to, y=top, animate=False)

    def show_rows(self, count: int, draw_row: DrawRow, cursor: int = 0) -> None:
        """For a list of any length: only the rows in view are drawn, and the cursor's row is kept in view."""
        self._draw, self._row_count, self._draw_row = lambda sheet: None, count, draw_row
        self.redraw(everything=True)
        top = min(max(self.scroll_offset.y, cursor - self.size.height + 1), cursor)
        if self.size.height and top != self.scroll_offset.y:
            self.scroll_to(y=top, animate=False, immediate=True)

    def redraw(self, *, everything: bool = False) -> Sheet:
        self._sheet = sheet = super().redraw(everything=everything)
        height = self._row_count if self._draw_row else len(sheet.lines)
        overflowed, self.virtual_size = self.virtual_size.height > 0, Size(0, height * (height > self.size.height))
        if everything and overflowed != self.overflows:
            self.post_message(self.OverflowChanged())
        if sheet.cursor:  # where an input method shows what is being composed
            self.app.cursor_position = self.region.offset + Offset(self._left, -self.scroll_offset.y) + sheet.cursor
        return sheet

    @property
    def overflows(self) -> bool:
        return self.virtual_size.height > self.size.height

    def row_at(self, event: events.MouseEvent) -> int | None:
        row = event.screen_y - self.region.y + self.scroll_offset.y
        return row if event.widget is self and row < self._row_count else None

    def scroll_by_key(self, key: str) -> None:
        self.scroll_to(y=moved(key, self.scroll_offset.y, self.max_scroll_y + 1, self.size.height), animate=False)

    def _line(self, row: int) -> Text | None:
        if self._draw_row and self._sheet:
            return self._draw_row(self._sheet, row) if row < self._row_count else None
        return super()._line(row)


def moved(key: str, position: int, count: int, height: int) -> int:
    """Where one of the SCROLL_KEYS takes a cursor among `count` rows."""
    steps = dict(zip(SCROLL_KEYS, (-1, 1, 2 - height, height - 2, -count, count), strict=True))
    return max(min(position + steps[key], count - 1), 0)
