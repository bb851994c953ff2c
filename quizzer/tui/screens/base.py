"""What every screen has: a title bar, a body, and a footer with the keys that matter now."""

from typing import TYPE_CHECKING

from textual import events, getters
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.screen import Screen
from textual.widgets import Footer

from quizzer.app.library import Library
from quizzer.tui.sheet import Sheet
from quizzer.tui.widgets.backdrop import Backdrop
from quizzer.tui.widgets.title_bar import TitleBar, draw_title


class _Body(Vertical, Backdrop):
    """The space between the title bar and the footer."""


class _SteadyFooter(Footer):
    """Textual's footer, rebuilt only when its keys change. Otherwise each move of the focus costs 12 ms."""

    _keys_shown: object = None

    def bindings_changed(self, screen: Screen[object]) -> None:
        keys = [(active.binding, active.enabled) for active in screen.active_bindings.values() if active.binding.show]
        if keys != self._keys_shown and screen.app.app_focus:  # without the focus, Textual rebuilds nothing
            self._keys_shown = keys
            super().bindings_changed(screen)


class QuizzerScreen(Screen[None], Backdrop):
    """The base of every full screen.

    A subclass writes `compose_body`, sets `title` and `sub_title`, and declares `BINDINGS`. A binding that has a
    tooltip is also listed by the help and the command palette.
    """

    if TYPE_CHECKING:
        from quizzer.tui.app import QuizzerApp

        app = getters.app(QuizzerApp)

    def __init__(self) -> None:
        super().__init__()
        self._is_new = True
        self._under_dialog = False
        self.title_bar = TitleBar(self.draw_title)

    @property
    def library(self) -> Library:
        return self.app.library

    def compose(self) -> ComposeResult:
        yield self.title_bar
        with _Body(id="body"):
            yield from self.compose_body()
        yield from self.compose_footer()

    def compose_footer(self) -> ComposeResult:
        """Yield the line of keys. A screen that asks questions yields a KeyBar instead."""
        yield _SteadyFooter(show_command_palette=False, compact=True)  # or Textual styles each key twice

    def draw_title(self, sheet: Sheet) -> None:
        """Draw the title bar. Override this for colours or progress, and call `title_bar.redraw` when they change."""
        draw_title(sheet, self.title or "", self.sub_title or "")

    def compose_body(self) -> ComposeResult:
        """Yield the widgets between the title bar and the footer."""
        yield from ()

    def load(self) -> None:
        """Fill the widgets. This runs when the screen opens, and again on the way back from another full screen."""

    def on_screen_suspend(self) -> None:
        self._under_dialog = bool(self.app.screen_stack) and self.app.screen.is_modal

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        if self._is_new:  # its widgets were styled as they were mounted, and doing so again takes up to 40 ms
            self._is_new = event.refresh_styles = False
        # Help, the command palette and dialogs must leave the user's place as it was.
        if not self._under_dialog:
            self.app.perform(self.load)

    def action_back(self) -> None:
        self.app.back()
