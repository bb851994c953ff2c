"""Lessons, which are full Markdown."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.widgets import Markdown

from quizzer.app.overview import lessons_in
from quizzer.model.cards import Lesson
from quizzer.model.scope import Scope
from quizzer.text.control import printable
from quizzer.text.markup import replace_maths
from quizzer.tui.screens.base import QuizzerScreen

if TYPE_CHECKING:
    from quizzer.tui.app import QuizzerApp


def open_screen(app: "QuizzerApp", scope: Scope) -> None:
    """Show the lessons of these decks, or say that they have none."""
    if lessons := lessons_in(app.library, scope):
        app.push_screen(LessonScreen(lessons))
    else:
        app.tell("There are no lessons here. A deck lists them under 'lessons:'.")


class LessonScreen(QuizzerScreen):
    """Shows some lessons, one at a time."""

    AUTO_FOCUS = "VerticalScroll"
    HELP = "A lesson explains what its cards ask about. The arrow keys scroll it."
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "page_down", "Next page", show=False, tooltip="Scroll down a page"),
        Binding("left", "turn(-1)", "Previous", priority=True, tooltip="Read the previous lesson"),
        Binding("right", "turn(1)", "Next lesson", priority=True, tooltip="Read the next lesson"),
        Binding("enter,l", "back", show=False),
    ]

    page = getters.query_one(VerticalScroll)

    def __init__(self, lessons: Sequence[Lesson]) -> None:
        super().__init__()
        self.lessons = lessons
        self.position = 0

    def compose_body(self) -> ComposeResult:
        with VerticalScroll():
            yield Markdown(self._markdown(), parser_factory=_parser, open_links=False)

    def load(self) -> None:
        self.title = self.lessons[self.position].title
        if len(self.lessons) > 1:
            self.sub_title = f"{self.position + 1} of {len(self.lessons)}"

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "turn" or len(self.lessons) > 1

    def action_page_down(self) -> None:
        self.page.scroll_page_down()

    async def action_turn(self, step: int) -> None:
        self.position = (self.position + step) % len(self.lessons)
        self.load()
        await self.query_one(Markdown).update(self._markdown())
        self.page.scroll_home()

    def on_markdown_link_clicked(self, event: Markdown.LinkClicked) -> None:
        """Show a link's address. A deck never opens anything by itself."""
        self.app.tell(event.href)

    def _markdown(self) -> str:
        return replace_maths(self.lessons[self.position].text, _escape_markdown)


def _escape_markdown(maths: str) -> str:
    return re.sub(r"([*_\\|<\[`])", r"\\\1", maths)


def _parser() -> MarkdownIt:
    # With HTML on, the <int> of List<int> would vanish.
    parser = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    parser.core.ruler.push("printable", _remove_controls)
    return parser


def _remove_controls(state: StateCore) -> None:
    """Replace control characters after parsing, since an entity such as &#x202e; is decoded into one."""
    tokens = list(state.tokens)
    while tokens:
        token = tokens.pop()
        token.content = printable(token.content)
        tokens.extend(token.children or ())
