"""Drawing the pages that teach between questions."""

from rich.style import Style
from rich.text import Text
from rich.theme import Theme

from quizzer.study.pages import Page
from quizzer.text.markup import media_files
from quizzer.tui.content import text
from quizzer.tui.questions import draw_contrast, draw_worked_example
from quizzer.tui.sheet import BOLD, Sheet, spread


def draw_page(sheet: Sheet, page: Page) -> None:
    """Draw a lesson's page, a new term or a reminder, under its title and the reason why it is shown."""
    palette = sheet.palette
    title = sheet.styled(page.title, palette.accent + BOLD)
    label = text(page.label, palette.muted)
    if title.cell_len + label.cell_len < sheet.width and "\n" not in title.plain and not media_files(page.title):
        sheet.add(spread(title, label, sheet.width))
    else:
        sheet.add(label)
        sheet.write(page.title, palette.accent + BOLD)
    sheet.gap()
    if page.markdown:
        _draw_markdown(sheet, page.markdown)
    if page.text:
        sheet.write(page.text)
    if page.contrast:
        draw_contrast(sheet, page.contrast)
    if page.example:
        draw_worked_example(sheet, page.example)


def _draw_markdown(sheet: Sheet, source: str) -> None:
    from rich.markdown import Markdown  # slow to import, and most sessions show no lesson

    from quizzer.tui.lesson_markdown import PICTURE, lesson_parser, with_plain_maths

    markdown = Markdown("", code_theme=sheet.palette.code_theme, hyperlinks=False)
    markdown.parsed = lesson_parser().parse(with_plain_maths(source))
    first_row = len(sheet.lines)
    with sheet.console.use_theme(_markdown_theme(sheet)):
        sheet.render(markdown)
    sheet.lines[first_row:] = _without_spare_gaps(sheet.lines[first_row:])
    if sheet.picture:
        for token in markdown.parsed:
            if token.type == PICTURE:
                sheet.lines += sheet.picture(token.content, sheet.width)


def _markdown_theme(sheet: Sheet) -> Theme:
    palette = sheet.palette
    styles = {f"markdown.h{level}": BOLD + Style(underline=level <= 2) for level in range(1, 7)}
    styles |= {f"markdown.{name}": palette.accent for name in ("item.bullet", "item.number", "link", "link_url")}
    styles |= {
        "markdown.code": palette.panel,
        "markdown.block_quote": palette.muted,
        "markdown.hr": palette.faint,
        "markdown.table.border": palette.faint,
        "markdown.table.header": palette.muted,
    }
    return Theme(styles)


def _without_spare_gaps(lines: list[Text]) -> list[Text]:
    """Return the lines with at most one empty one between blocks, since Rich pads tables and lists."""
    kept: list[Text] = []
    for line in lines:
        if line.plain.strip() or (kept and kept[-1].plain.strip()):
            kept.append(line)
    return kept if not kept or kept[-1].plain.strip() else kept[:-1]
