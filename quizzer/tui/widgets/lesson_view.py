"""A lesson's Markdown, with its tables, maths and images."""

import re
from pathlib import Path
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from rich.text import Text
from textual.await_complete import AwaitComplete
from textual.widgets import Markdown
from textual.widgets.markdown import MarkdownBlock

from quizzer.text.control import printable
from quizzer.text.markup import replace_maths
from quizzer.tui.media import draw_picture

_PICTURE = "picture"


class LessonView(Markdown):
    """Shows a lesson. An image is named where it stands, and drawn below that paragraph, list or table."""

    def __init__(self, markdown: str = "", deck_file: Path | None = None) -> None:
        """`deck_file` is the deck that the lesson is written in, beside which its images are."""
        super().__init__(_with_maths(markdown), parser_factory=_parser, open_links=False)
        self.deck_file = deck_file

    def show(self, markdown: str, deck_file: Path | None) -> AwaitComplete:
        """Replace the lesson."""
        self.deck_file = deck_file
        return self.update(_with_maths(markdown))

    def unhandled_token(self, token: Token) -> MarkdownBlock | None:
        if token.type == _PICTURE and self.deck_file:
            return LessonPicture(self, token, self.deck_file)
        return None

    def on_markdown_link_clicked(self, event: Markdown.LinkClicked) -> None:
        """Show a link's address. A deck never opens anything by itself."""
        self.notify(printable(event.href), markup=False)


class LessonPicture(MarkdownBlock):
    """Draws one image as wide as there is room for, or nothing if it cannot be drawn."""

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


def _with_maths(markdown: str) -> str:
    return replace_maths(markdown, lambda maths: re.sub(r"([*_\\|<\[`])", r"\\\1", maths))


def _parser() -> MarkdownIt:
    # With HTML on, the <int> of List<int> would vanish.
    parser = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    parser.core.ruler.push("pictures", _add_pictures)
    parser.core.ruler.push("printable", _remove_controls)
    return parser


def _add_pictures(state: StateCore) -> None:
    """Put each image's caption in its place, and a block for the image after the outermost block around it."""
    tokens: list[Token] = []
    pictures: list[Token] = []
    for token in state.tokens:
        tokens.append(token)
        for child in token.children or ():
            if child.type == "image":
                file = unquote(str(child.attrs["src"]))
                pictures.append(Token(_PICTURE, "", 0, content=file, block=True))
                child.type = "text"
                child.content = f"[{child.content or file}]"
        if token.level == 0 and token.nesting < 1:
            tokens += pictures
            pictures = []
    state.tokens = tokens


def _remove_controls(state: StateCore) -> None:
    """Replace control characters after parsing, since an entity such as &#x202e; is decoded into one."""
    tokens = list(state.tokens)
    while tokens:
        token = tokens.pop()
        token.content = printable(token.content)
        tokens.extend(token.children or ())
