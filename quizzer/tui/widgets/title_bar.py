"""The line at the top of every screen."""

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Label

from quizzer.tui.content import line


class TitleBar(Horizontal):
    """Shows a screen's title on the left and a short status on the right."""

    def compose(self) -> ComposeResult:
        yield Label(id="title")
        yield Label(id="status")

    def on_mount(self) -> None:
        self.watch(self.screen, "title", self._show_title)
        self.watch(self.screen, "sub_title", self._show_status)

    def _show_title(self, title: str | None) -> None:
        self.query_one("#title", Label).update(Content.from_rich_text(line(title or "")))

    def _show_status(self, status: str | None) -> None:
        self.query_one("#status", Label).update(Content.from_rich_text(line(status or "")))
