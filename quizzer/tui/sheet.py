"""Lines of styled text, built up for one width. Users' text only ever enters as `Text`, never as markup."""

from collections.abc import Callable, Iterable, Sequence

from rich.cells import cell_len
from rich.console import Console, RenderableType
from rich.style import Style
from rich.text import Text

from quizzer.model.questions import Table
from quizzer.text.control import printable
from quizzer.text.markup import Span, media_files, spans
from quizzer.text.wrapping import line_breaks
from quizzer.tui.palette import Palette

BOLD = Style(bold=True)
NO_STYLE = Style.null()


def pressing(key: str) -> Style:
    """Makes a click on the text act as this key."""
    return Style.from_meta({"key": key})


def safe(text: str, style: Style = NO_STYLE) -> Text:
    """Plain text from a user."""
    return Text.assemble((printable(text), style))


def fitted(text: Text, width: int) -> Text:
    text = text.copy()
    text.truncate(max(width, 0), overflow="ellipsis", pad=True)
    return text


def spread(left: Text, right: Text, width: int) -> Text:
    """One line, with the left part cut to make room for the right."""
    return Text.assemble(fitted(left, width - right.cell_len - 1), " ", right)


class Sheet:
    def __init__(self, console: Console, palette: Palette, width: int) -> None:
        self.console, self.palette, self.width = console, palette, max(width, 12)
        self.lines: list[Text] = []
        self.focus = 0  # a line to bring into view
        self.focus_end = 0  # the end of what should be read from there, to bring in as much as fits
        self.cursor: tuple[int, int] | None = None  # column and line of what is being typed
        self.picture: Callable[[str, int], Sequence[Text]] | None = None  # draws a media file within a width

    def gap(self) -> None:
        if self.lines and self.lines[-1].plain:
            self.lines.append(Text())

    def rule(self) -> None:
        self.lines.append(Text.assemble(("─" * self.width, self.palette.faint)))

    def heading(self, title: str) -> None:
        self.gap()
        self.add(safe(title, self.palette.accent + BOLD))

    def add(self, text: Text, lead: Text | str = "", key: str = "") -> None:
        """Wraps the text, hanging it from `lead`. A click on it presses `key`."""
        indent = cell_len(str(lead))
        for number, line in enumerate(self.wrapped(text, self.width - indent)):
            line = Text.assemble(" " * indent if number else lead, line) if indent else line
            if key:
                line = fitted(line, self.width)
                line.stylize(pressing(key))
            self.lines.append(line)

    def write(self, card_text: str, style: Style = NO_STYLE, lead: Text | str = "", key: str = "") -> None:
        self.add(self.styled(card_text, style), lead, key)
        if self.picture:
            indent = " " * cell_len(str(lead))
            for name in media_files(card_text):
                self.lines += (Text.assemble(indent, line) for line in self.picture(name, self.width - len(indent)))

    def wrapped(self, text: Text, width: int) -> Sequence[Text]:
        plain = text.plain
        if "\n" not in plain and "\t" not in plain and cell_len(plain) <= width:
            return [text]
        lines: list[Text] = []
        for line in text.split(allow_blank=True):
            line.expand_tabs(4)
            lines += line.divide(line_breaks(line.plain, max(width, 4)))
        for line in lines:
            if line.cell_len > width:  # a space that fits may be the cursor
                line.plain = line.plain.rstrip(" ")
        return lines

    def styled(self, card_text: str, style: Style = NO_STYLE) -> Text:
        text = Text()
        for span in spans(card_text):
            if "block" in span.styles:
                text.append_text(self._code(span))
            else:
                text.append(span.text, style + self._style(span.styles))
        return text

    def columns(self, columns: Iterable[Text]) -> None:
        """Texts side by side."""
        texts = list(columns)
        width = (self.width + 3) // len(texts) - 3
        wrapped = [self.wrapped(text, width) for text in texts]
        for row in range(max(map(len, wrapped))):
            cells = (fitted(lines[row] if row < len(lines) else Text(), width) for lines in wrapped)
            self.lines.append(Text.assemble((" │ ", self.palette.faint)).join(cells))

    def table(self, table: Table, *, marked: bool = False) -> None:
        """With `marked`, the cells that the solution uses stand out, in brackets as well as in colour."""
        palette = self.palette
        widths = [max(map(cell_len, column)) + 2 for column in zip(*table.rows, strict=True)]
        while sum(widths) + len(widths) > self.width and max(widths) > 6:
            widths[widths.index(max(widths))] -= 1
        for row, cells in enumerate(table.rows):
            wrapped = [self.wrapped(safe(cell), width - 2) for cell, width in zip(cells, widths, strict=True)]
            for depth in range(max(map(len, wrapped))):
                line = Text()
                for column, (lines, width) in enumerate(zip(wrapped, widths, strict=True)):
                    cell = lines[depth].plain.strip() if depth < len(lines) else ""
                    used = marked and cell and (row, column) in table.used
                    cell, padding = f"[{cell}]" if used else f" {cell} ", " " * (width - 2 - cell_len(cell))
                    style = palette.chip if used else NO_STYLE if row and column else palette.muted
                    if column:
                        line.append_text(Text.assemble(padding, (cell, style), " "))
                    else:
                        line.append_text(Text.assemble((cell, style), padding, ("│", palette.faint)))
                self.lines.append(line)
            if row == 0:
                rule = "─" * widths[0] + "┼" + "─" * (sum(widths[1:]) + len(widths) - 2)
                self.lines.append(Text.assemble((rule, palette.faint)))

    def render(self, renderable: RenderableType) -> None:
        """Adds anything that Rich can draw."""
        for segments in self.console.render_lines(renderable, self.console.options.update(width=self.width), pad=False):
            self.lines.append(Text.assemble(*((printable(text), style or NO_STYLE) for text, style, _ in segments)))

    def _style(self, names: frozenset[str]) -> Style:
        palette = self.palette
        styles = {"bold": BOLD, "code": palette.panel, "media": palette.warning, "mark": palette.accent + BOLD}
        return sum((styles.get(name, NO_STYLE) for name in sorted(names)), NO_STYLE) if names else NO_STYLE

    def _code(self, span: Span) -> Text:
        if "mark" in span.styles or not span.detail:
            return safe(span.text, self._style(span.styles))
        from rich.syntax import Syntax

        ground = self.palette.theme.background
        code = Syntax("", span.detail, theme=self.palette.code_theme, background_color=ground).highlight(span.text)
        if not span.text.endswith("\n"):
            code.plain = code.plain.removesuffix("\n")
        return code
