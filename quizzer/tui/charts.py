"""A widget that draws a report's tables and charts."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rich.console import RenderableType
from rich.style import Style
from textual import getters
from textual.widget import Widget

from quizzer.reports.blocks import Block
from quizzer.reports.render.terminal import TerminalBlocks


class BlocksView(Widget):
    """Shows blocks one under another, in the app's colours and as wide as itself."""

    if TYPE_CHECKING:
        from quizzer.tui.app import QuizzerApp

        app = getters.app(QuizzerApp)

    def __init__(self, blocks: Sequence[Block] = ()) -> None:
        super().__init__()
        self._blocks = blocks

    def show(self, blocks: Sequence[Block]) -> None:
        """Replace the blocks."""
        self._blocks = blocks
        self.refresh(layout=True)

    def render(self) -> RenderableType:
        palette, bold = self.app.palette, Style(bold=True)
        return TerminalBlocks(
            blocks=self._blocks,
            styles={
                "strong": bold,
                "heading": palette.accent + bold,
                "muted": palette.muted,
                "faint": palette.faint,
                "accent": palette.accent,
                "right": palette.right,
                "wrong": palette.wrong,
                "warning": palette.warning,
            },
        )
