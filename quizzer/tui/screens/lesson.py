"""Lessons, which are full Markdown."""

import re
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from markdown_it import MarkdownIt
from rich.markdown import Markdown
from rich.text import Text
from rich.theme import Theme

from quizzer.model.cards import Lesson, lessons_of
from quizzer.model.scope import Scope
from quizzer.store.decks import header_of
from quizzer.text.markup import replace_maths
from quizzer.tui.keys import Key
from quizzer.tui.screens.painted import TextScreen
from quizzer.tui.sheet import BOLD, Sheet, safe

if TYPE_CHECKING:
    from quizzer.tui.app import QuizzerApp


def open_screen(app: "QuizzerApp", scope: Scope) -> None:
    lessons = [lesson for deck in scope.decks for lesson in lessons_of(header_of(app.library.db, deck)).values()]
    if lessons:
        app.push_screen(LessonScreen(lessons))
    else:
        app.tell("There are no lessons here. A deck lists them under 'lessons:'.")


class LessonScreen(TextScreen):
    def __init__(self, lessons: Sequence[Lesson]) -> None:
        super().__init__(lessons[0].title, lambda sheet: _draw_lesson(lessons[self.position], sheet))
        self.lessons, self.position = lessons, 0

    def status(self, sheet: Sheet) -> Text:
        return safe(f"{self.position + 1} of {len(self.lessons)}" if self.lessons[1:] else "", sheet.palette.muted)

    def usable_keys(self) -> list[Key]:
        turns = [Key("right", "Next lesson", partial(self.turn, 1)), Key("left", "Previous", partial(self.turn, -1))]
        return turns * (len(self.lessons) > 1) + super().usable_keys()

    def turn(self, step: int) -> None:
        self.position = (self.position + step) % len(self.lessons)
        self.heading = self.lessons[self.position].title
        self.update()


def _draw_lesson(lesson: Lesson, sheet: Sheet) -> None:
    palette = sheet.palette
    styles = {f"h{level}": palette.accent + BOLD for level in range(1, 7)}
    styles |= {"code": palette.panel, "item.bullet": palette.accent, "item.number": palette.accent}
    styles |= {"table.border": palette.faint, "table.header": BOLD, "block_quote": palette.muted}
    styles |= {"link": palette.accent, "link_url": palette.accent, "hr": palette.faint, "list": palette.accent}
    text = replace_maths(lesson.text, lambda maths: re.sub(r"([*_\\|<\[`])", r"\\\1", maths))
    markdown = Markdown("", code_theme=palette.code_theme, hyperlinks=False)
    # With HTML on, as in Rich's own parser, the <int> of List<int> would vanish.
    markdown.parsed = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"]).parse(text)
    with sheet.console.use_theme(Theme({f"markdown.{name}": style for name, style in styles.items()})):
        sheet.render(markdown)
