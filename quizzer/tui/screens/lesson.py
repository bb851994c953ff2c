"""The screen on which lessons are read."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll

from quizzer.model.cards import Lesson
from quizzer.text.markup import media_files
from quizzer.tui.media import open_media_files
from quizzer.tui.screens.base import QuizzerScreen
from quizzer.tui.widgets.lesson_view import LessonView


class LessonScreen(QuizzerScreen):
    """Shows some lessons, one at a time."""

    AUTO_FOCUS = "VerticalScroll"
    HELP = "A lesson explains what its cards ask about. The arrow keys scroll it."
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "page_down", "Next page", show=False, tooltip="Scroll down a page"),
        Binding("left", "turn(-1)", "Previous", priority=True, tooltip="Read the previous lesson"),
        Binding("right", "turn(1)", "Next lesson", priority=True, tooltip="Read the next lesson"),
        Binding("a", "add_card", "Make a card", tooltip="Turn a line of this lesson into a card"),
        Binding("o", "open_media", "Open images", tooltip="Open the lesson's images and sounds in their own programs"),
        Binding("enter,l", "back", show=False),
    ]

    page = getters.query_one(VerticalScroll)

    def __init__(
        self, lessons: Sequence[Lesson], position: int = 0, on_shown: Callable[[int], object] | None = None
    ) -> None:
        """Start at `position`. `on_shown` is called with the position of each lesson that is shown."""
        super().__init__()
        self.lessons = lessons
        self.position = position
        self._on_shown = on_shown

    @property
    def lesson(self) -> Lesson:
        """The lesson on show."""
        return self.lessons[self.position]

    def compose_body(self) -> ComposeResult:
        with VerticalScroll():
            yield LessonView(self.lesson.text, self.lesson.deck_file)

    def load(self) -> None:
        self.title = self.lesson.title
        if len(self.lessons) > 1:
            self.sub_title = f"{self.position + 1} of {len(self.lessons)}"
        self.refresh_bindings()
        if self._on_shown:
            self._on_shown(self.position)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "open_media":
            return bool(self.lesson.deck_file and media_files(self.lesson.text))
        return action != "turn" or len(self.lessons) > 1

    def action_page_down(self) -> None:
        self.page.scroll_page_down()

    async def action_turn(self, step: int) -> None:
        self.position = (self.position + step) % len(self.lessons)
        self.app.perform(self.load)
        await self.query_one(LessonView).show(self.lesson.text, self.lesson.deck_file)
        self.page.scroll_home()

    def action_add_card(self) -> None:
        from quizzer.tui.screens.lesson_lines import LessonLinesScreen  # it brings the importers with it

        self.app.push_screen(LessonLinesScreen(self.lesson, self.library))

    def action_open_media(self) -> None:
        if deck_file := self.lesson.deck_file:
            with self.app.reporting_errors():
                open_media_files(deck_file, media_files(self.lesson.text))
