"""Lines of styled text, built up for one width. Users' text only ever enters as `Text`, never as markup."""

from collections.abc import Callable, Iterable, Sequence

import rich.box
import rich.table
from rich.cells import cell_len
from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.style import Style
from rich.text import Text

from quizzer.model.questions import Table
from quizzer.text.markdown_tables import MarkdownTable, split_tables
from quizzer.text.markup import Span, media_files, spans
from quizzer.text.wrapping import line_breaks
from quizzer.tui import content
from quizzer.tui.palette import Palette

BOLD = Style(bold=True)
NO_STYLE = Style.null()

_NARROWEST = 12
_USUAL_ROWS = 19  # between the bars of a screen of 24


def fitted(text: Text, width: int) -> Text:
    """Return the text cut or padded to exactly this width."""
    text = text.copy()
    text.truncate(max(width, 0), overflow="ellipsis", pad=True)
    return text


def spread(left: Text, right: Text, width: int) -> Text:
    """Return one line of this width, with the left part cut to make room for the right."""
    return Text.assemble(fitted(left, width - right.cell_len - 1), " ", right)


class Sheet:
    """A page in the making: each method adds lines, already wrapped to the width."""

    def __init__(self, console: Console, palette: Palette, width: int) -> None:
        self.console = console
        self.palette = palette
        self.width = max(width, _NARROWEST)
        self.rows_in_view = _USUAL_ROWS  # a plot fills those that its question leaves
        self.lines: list[Text] = []
        self.focus = 0  # a line to bring into view
        self.focus_end = 0  # the end of what should be read from there, to bring in as much as fits
        self.picture: Callable[[str, int], Sequence[Text]] | None = None  # draws a media file within a width

    def gap(self) -> None:
        """Add an empty line, unless the sheet is empty or already ends with one."""
        if self.lines and self.lines[-1].plain:
            self.lines.append(Text())

    def rule(self) -> None:
        """Add a line across the sheet."""
        self.lines.append(Text.assemble(("─" * self.width, self.palette.faint)))

    def heading(self, title: str) -> None:
        """Start a new section."""
        self.gap()
        self.add(content.text(title, self.palette.accent + BOLD))

    def add(self, text: Text, lead: Text | str = "") -> None:
        """Add wrapped text, with `lead` before its first line and as much space before the others."""
        indent = cell_len(str(lead))
        for number, line in enumerate(self.wrapped(text, self.width - indent)):
            margin = lead if number == 0 else " " * indent
            self.lines.append(Text.assemble(margin, line) if indent else line)

    def write(self, card_text: str, style: Style = NO_STYLE, lead: Text | str = "") -> None:
        """Add card text, with its markup applied and its tables and images drawn."""
        indent = " " * cell_len(str(lead))
        for number, line in enumerate(self._card_lines(card_text, style, self.width - len(indent))):
            margin = indent if number else lead
            self.lines.append(Text.assemble(margin, line) if indent else line)

    def _card_lines(self, card_text: str, style: Style, width: int) -> list[Text]:
        lines: list[Text] = []
        for number, block in enumerate(split_tables(card_text)):
            if number:
                lines.append(Text())
            if isinstance(block, str):
                lines += self._text_lines(block, style, width)
            else:
                lines += self._table_lines(block, style, width)
        return lines

    def _text_lines(self, card_text: str, style: Style, width: int) -> list[Text]:
        """Return wrapped text. An image that can be drawn replaces its description, which may give the answer away."""
        lines: list[Text] = []
        waiting: list[Span] = []
        for span in spans(card_text):
            picture = self.picture(span.detail, width) if self.picture and "media" in span.styles else ()
            if picture:
                lines += [*self._beside_picture(waiting, style, width), *picture]
                waiting = []
            else:
                waiting.append(span)
        if lines:
            return lines + self._beside_picture(waiting, style, width)
        return list(self.wrapped(self._joined(waiting, style), width))

    def _beside_picture(self, runs: list[Span], style: Style, width: int) -> list[Text]:
        """Return the text above or below an image, without the space that set it apart from the image's mark."""
        text = self._joined(runs, style)
        text.rstrip()
        text = text[len(text.plain) - len(text.plain.lstrip()) :]
        return list(self.wrapped(text, width)) if text.plain else []

    def _table_lines(self, table: MarkdownTable, style: Style, width: int) -> list[Text]:
        grid = rich.table.Table(box=rich.box.MINIMAL, show_edge=False, header_style="", border_style=self.palette.faint)
        for heading, alignment in zip(table.headings, table.alignments, strict=True):
            grid.add_column(self.styled(heading, style + BOLD), justify=alignment, overflow="fold")
        for row in table.rows:
            grid.add_row(*(self.styled(cell, style) for cell in row))
        sheet = Sheet(self.console, self.palette, width)
        sheet.picture = self.picture
        sheet.render(grid)
        sheet.pictures("\n".join(cell for row in (table.headings, *table.rows) for cell in row))
        return sheet.lines

    def pictures(self, card_text: str) -> None:
        """Add the images of card text."""
        if self.picture:
            for name in media_files(card_text):
                self.lines += self.picture(name, self.width)

    def wrapped(self, text: Text, width: int) -> Sequence[Text]:
        """Return the lines of the text at this width. Rich's own wrapping would start lines with marks such as '。'."""
        plain = text.plain
        if "\n" not in plain and "\t" not in plain and cell_len(plain) <= width:
            return [text]
        lines: list[Text] = []
        for line in text.split(allow_blank=True):
            line.expand_tabs(4)
            lines += line.divide(line_breaks(line.plain, max(width, 4)))
        for line in lines:
            if line.cell_len > width:
                line.plain = line.plain.rstrip(" ")
        return lines

    def styled(self, card_text: str, style: Style = NO_STYLE) -> Text:
        """Return card text with its markup turned into styles."""
        return self._joined(spans(card_text), style)

    def _joined(self, runs: Iterable[Span], style: Style) -> Text:
        text = Text()
        for span in runs:
            if "block" in span.styles:
                text.append_text(self._code(span))
            else:
                text.append(span.text, style + self._style(span.styles))
        return text

    def columns(self, columns: Iterable[Text]) -> None:
        """Add texts side by side."""
        texts = list(columns)
        width = (self.width + 3) // len(texts) - 3
        wrapped = [self.wrapped(text, width) for text in texts]
        for row in range(max(map(len, wrapped))):
            cells = (fitted(lines[row] if row < len(lines) else Text(), width) for lines in wrapped)
            self.lines.append(Text.assemble((" │ ", self.palette.faint)).join(cells))

    def grid(self, rows: Iterable[Sequence[Text]]) -> None:
        """Add rows of texts with their columns lined up, and no lines between them."""
        grid = rich.table.Table.grid(padding=(0, 1))
        for cells in rows:
            grid.add_row(*cells)
        for column in grid.columns:
            column.overflow = "fold"
        self.render(grid)

    def table(self, table: Table, *, marked: bool = False) -> None:
        """Add a question's table. With `marked`, the cells that the solution uses are in brackets and in colour."""
        grid = rich.table.Table(
            box=rich.box.MINIMAL, show_edge=False, padding=0, header_style="", border_style=self.palette.faint
        )
        rows = [
            [self._cell(table, row, column, marked=marked) for column in range(len(cells))]
            for row, cells in enumerate(table.rows)
        ]
        for column, heading in enumerate(rows[0]):
            grid.add_column(
                heading, justify="right" if column or not table.has_row_headings else "left", overflow="fold"
            )
        for cells in rows[1:]:
            grid.add_row(*cells)
        self.render(grid)

    def _cell(self, table: Table, row: int, column: int, *, marked: bool) -> RenderableType:
        value = table.rows[row][column]
        if marked and value and (row, column) in table.used:
            return content.text(f"[{value}]", self.palette.chip)
        is_heading = row == 0 or (column == 0 and table.has_row_headings)
        cell = content.text(value, self.palette.muted if is_heading else NO_STYLE)
        return Padding(cell, (0, 1))  # as wide as it would be in brackets

    def render(self, renderable: RenderableType) -> None:
        """Add anything that Rich can draw."""
        options = self.console.options.update(width=self.width)
        for segments in self.console.render_lines(renderable, options, pad=False):
            self.lines.append(
                Text().join(content.text(segment.text, segment.style or NO_STYLE) for segment in segments)
            )

    def _style(self, names: frozenset[str]) -> Style:
        palette = self.palette
        styles = {"bold": BOLD, "code": palette.panel, "media": palette.warning, "mark": palette.accent + BOLD}
        styles["italic"] = Style(italic=True)
        return sum((styles.get(name, NO_STYLE) for name in sorted(names)), NO_STYLE) if names else NO_STYLE

    def _code(self, span: Span) -> Text:
        if "mark" in span.styles or not span.detail:
            return content.text(span.text, self._style(span.styles))
        from rich.syntax import Syntax

        background = self.palette.theme.background
        code = Syntax("", span.detail, theme=self.palette.code_theme, background_color=background).highlight(span.text)
        if not span.text.endswith("\n"):
            code.plain = code.plain.removesuffix("\n")
        return code
