"""The line at the top of every screen."""

from rich.text import Text

from quizzer.tui.content import line
from quizzer.tui.sheet import BOLD, Sheet, spread
from quizzer.tui.widgets.painted import Draw, PaintedWidget


class TitleBar(PaintedWidget):
    """Shows what its screen's `draw_title` draws, and follows the screen's `title` and `sub_title`."""

    def __init__(self, draw: Draw) -> None:
        super().__init__()
        self._draw = draw

    def on_mount(self) -> None:
        self.watch(self.screen, "title", self._follow_screen, init=False)
        self.watch(self.screen, "sub_title", self._follow_screen, init=False)

    def _follow_screen(self) -> None:
        self.redraw()

    def draw(self, sheet: Sheet) -> None:
        self._draw(sheet)


def draw_title(sheet: Sheet, title: Text | str, status: Text | str = "", progress: float = 0) -> None:
    """Draw a title on the left and a status on the right, over a rule that fills as `progress` goes from 0 to 1."""
    palette = sheet.palette
    left = line(title, BOLD) if isinstance(title, str) else title
    right = line(status, palette.muted) if isinstance(status, str) else status
    sheet.lines.append(spread(left, right, sheet.width))
    filled = int(sheet.width * progress)
    sheet.lines.append(Text.assemble(("━" * filled, palette.accent), ("─" * (sheet.width - filled), palette.faint)))
