"""A lesson, which is full Markdown."""

import re

from markdown_it import MarkdownIt
from rich.markdown import Markdown
from rich.theme import Theme

from quizzer.model.cards import Lesson
from quizzer.text.markup import replace_maths
from quizzer.tui.screens.base import TextScreen
from quizzer.tui.sheet import BOLD, Sheet


def lesson_screen(lesson: Lesson) -> TextScreen:
    text = replace_maths(lesson.text, lambda maths: re.sub(r"([*_\\|<\[`])", r"\\\1", maths))
    # With HTML on, as in Rich's own parser, the <int> of List<int> would vanish.
    parsed = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"]).parse(text)

    def draw(sheet: Sheet) -> None:
        palette = sheet.palette
        styles = {f"h{level}": palette.accent + BOLD for level in range(1, 7)}
        styles |= {"code": palette.panel, "item.bullet": palette.accent, "item.number": palette.accent}
        styles |= {"table.border": palette.faint, "table.header": BOLD, "block_quote": palette.muted}
        styles |= {"link": palette.accent, "link_url": palette.accent, "hr": palette.faint, "list": palette.accent}
        markdown = Markdown("", code_theme=palette.code_theme, hyperlinks=False)
        markdown.parsed = parsed
        with sheet.console.use_theme(Theme({f"markdown.{name}": style for name, style in styles.items()})):
            sheet.render(markdown)

    return TextScreen(lesson.title, draw)
