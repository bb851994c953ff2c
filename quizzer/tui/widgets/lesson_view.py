"""A lesson's Markdown, with its tables, maths and images."""

from pathlib import Path
from typing import TYPE_CHECKING

from markdown_it.token import Token
from rich.text import Text
from textual import getters
from textual.await_complete import AwaitComplete
from textual.widgets import Markdown
from textual.widgets.markdown import MarkdownBlock

from quizzer.text.control import printable
from quizzer.tui.lesson_markdown import PICTURE, lesson_parser, with_plain_maths
from quizzer.tui.media import draw_picture


class LessonView(Markdown):
    """Shows a lesson. An image is named where it stands, and drawn below that paragraph, list or table."""

    def __init__(self, markdown: str = "", deck_file: Path | None = None) -> None:
        """`deck_file` is the deck that the lesson is written in, beside which its images are."""
        super().__init__(with_plain_maths(markdown), parser_factory=lesson_parser, open_links=False)
        self.deck_file = deck_file

    def show(self, markdown: str, deck_file: Path | None) -> AwaitComplete:
        """Replace the lesson."""
        self.deck_file = deck_file
        return self.update(with_plain_maths(markdown))

    def unhandled_token(self, token: Token) -> MarkdownBlock | None:
        """Return a block for an image, which Textual's Markdown does not draw."""
        if token.type == PICTURE and self.deck_file:
            return LessonPicture(self, token, self.deck_file)
        return None

    def on_markdown_link_clicked(self, event: Markdown.LinkClicked) -> None:
        """Show a link's address. A deck never opens anything by itself."""
        self.notify(printable(event.href), markup=False)


class LessonPicture(MarkdownBlock):
    """Draws one image as wide as there is room for, or nothing if it cannot be drawn."""

    if TYPE_CHECKING:
        from quizzer.tui.app import QuizzerApp

        app = getters.app(QuizzerApp)

    def __init__(self, markdown: Markdown, token: Token, deck_file: Path) -> None:
        super().__init__(markdown, token)
        self._deck_file = deck_file
        self._file = token.content
        self._drawn_at = 0

    def on_resize(self) -> None:
        if self.size.width != self._drawn_at:
            self._drawn_at = self.size.width
            lines = draw_picture(self.app, self._deck_file, self._file, self.size.width)
            self.update(Text("\n").join([*lines, Text()]))
            self.display = bool(lines)
