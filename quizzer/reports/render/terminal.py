"""Drawing a report's blocks with Rich, for the command and the screens alike."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from rich.cells import cell_len
from rich.columns import Columns
from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.style import Style
from rich.table import Table
from rich.text import Text

from quizzer.reports.blocks import (
    AdviceList,
    BarChart,
    Block,
    Facts,
    Gauge,
    Gauges,
    Grid,
    GridCell,
    Heatmap,
    Poll,
    Share,
    Tone,
    Words,
    cell_as_words,
    day_name,
)
from quizzer.text.amounts import percent
from quizzer.text.control import printable

_SHARE_BAR_WIDTH = 10
_NARROWEST_WITH_BARS = 70
_WIDEST_CELL = 24  # after the first column
_CHART_ROWS = 5
_EIGHTHS = " ▁▂▃▄▅▆▇█"
_SHADES = "·░▒▓█"
_WEEKDAYS = ("Mon", "", "Wed", "", "Fri", "", "Sun")
_WEEKS_IN_A_YEAR = 53


@dataclass(frozen=True, kw_only=True)
class TerminalBlocks:
    """A Rich renderable of some blocks, one under another. Without `charts`, only their words and figures show."""

    blocks: Sequence[Block]
    styles: Mapping[Tone, Style]
    charts: bool = True

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        needs_gap = False
        for block in self.blocks:
            if parts := list(self._draw(block, options.max_width)):
                if needs_gap:
                    yield Text()
                yield from parts
                needs_gap = not (isinstance(block, Words) and block.tone == "heading")

    def _draw(self, block: Block, width: int) -> Iterator[RenderableType]:
        match block:
            case Words():
                yield self._words(block.text, block.tone)
            case Facts():
                yield self._facts(block)
            case Grid():
                yield self._grid(block, width)
            case Poll():
                yield self._words(block.prompt, "strong")
                yield self._words(block.note, "muted")
                if block.options:
                    yield self._grid(block.options, width)
            case AdviceList():
                yield self._advice(block)
            case Gauges() if self.charts:
                yield self._gauges(block, width)
            case Gauges():
                yield from (self._words(f"{row.label}: {block.value_is} {row.caption}") for row in block.rows)
            case BarChart() if self.charts:
                yield from self._bar_chart(block, width)
            case Heatmap() if self.charts:
                yield from self._heatmap(block, width)

    def _styled(self, text: str, tone: Tone) -> Text:
        return Text.assemble((text, self.styles.get(tone, "")), overflow="fold")

    def _words(self, text: str, tone: Tone = "") -> Text:
        """Return text that may come from a deck, on one line and without control characters."""
        return self._styled(" ".join(printable(text).split()), tone)

    def _facts(self, facts: Facts) -> Columns:
        pairs = (self._words(fact.value, "strong") + " " + self._words(fact.label, "muted") for fact in facts.facts)
        return Columns(pairs, padding=(0, 4))

    def _advice(self, advice_list: AdviceList) -> Table:
        table = Table.grid(padding=(0, 2))
        table.add_column(no_wrap=True)
        table.add_column(no_wrap=True)
        table.add_column(overflow="fold")
        for number, advice in enumerate(advice_list.advice, advice_list.start):
            table.add_row(
                self._words(str(number), "heading"),
                self._styled(advice.about.title().ljust(len("Mistake")), "muted"),
                self._words(advice.title, "strong") + "  " + self._words(advice.reason, "muted"),
                style=Style(meta={"step": number}),  # tells a screen which row was clicked
            )
        return table

    def _grid(self, grid: Grid, width: int) -> Table:
        fills_width = not grid.headings
        table = Table(box=None, pad_edge=False, header_style="", show_header=not fills_width, expand=fills_width)
        for position, numeric in enumerate(grid.numeric):
            heading = self._words(grid.headings[position] if grid.headings else "", "muted")
            if numeric:
                table.add_column(heading, justify="right", no_wrap=True)
            elif position:
                table.add_column(heading, overflow="fold", max_width=_WIDEST_CELL)
            else:
                table.add_column(heading, overflow="fold", ratio=1)
        with_bars = self.charts and width >= _NARROWEST_WITH_BARS
        for row in grid.rows:
            table.add_row(*(self._cell(cell, with_bars=with_bars) for cell in row))
        return table

    def _cell(self, cell: GridCell, *, with_bars: bool) -> Text:
        words = cell_as_words(cell)
        if not (with_bars and isinstance(cell, Share)):
            return self._words(words.text, words.tone)
        filled = round(cell.value * _SHARE_BAR_WIDTH)
        bar = self._styled("━" * filled, "accent") + self._styled("─" * (_SHARE_BAR_WIDTH - filled), "faint")
        return bar + words.text.rjust(5)

    def _gauges(self, gauges: Gauges, width: int) -> Table:
        label_width = min(max(cell_len(row.label) for row in gauges.rows), width // 3)
        caption_width = max(len(row.caption) for row in gauges.rows)
        scale = max(width - label_width - caption_width - 4, 9)
        table = Table.grid(padding=(0, 2))
        table.add_column(max_width=label_width, overflow="fold")
        table.add_column(no_wrap=True)
        table.add_column(no_wrap=True)
        for row in gauges.rows:
            table.add_row(self._words(row.label), self._track(gauges, row, scale), self._words(row.caption))
        key = f"● {gauges.value_is}  │ {gauges.mark_is}" if gauges.has_marks else f"● {gauges.value_is}"
        if len(key) + 10 > scale:
            key = ""
        table.add_row(None, self._styled(f"{percent(gauges.start):<4}{key:^{scale - 8}}100%", "muted"))
        return table

    def _track(self, gauges: Gauges, row: Gauge, scale: int) -> Text:
        def place(share: float) -> int:
            return round(gauges.place(share) * (scale - 1))

        track = [self._styled("─", "faint")] * scale
        if row.span:
            low, high = row.span
            for position in range(place(low), place(high) + 1):
                track[position] = self._styled("━", "accent")
        if row.mark is not None:
            track[place(row.mark)] = self._styled("│", "warning")
        track[place(row.value)] = self._styled("●", "accent")
        return Text().join(track)

    def _bar_chart(self, chart: BarChart, width: int) -> Iterator[Text]:
        top = f"{chart.top:,}"
        axis_labels = {_CHART_ROWS - 1: top, 0: "0"}
        day_width = max(min((width - len(top) - 2) // len(chart.values), 3), 1)
        bar_width = max(day_width - 1, 1)
        # Heights are in eighths of a row, and any amount above zero shows.
        heights = [max(round(8 * _CHART_ROWS * value / chart.top), 1) if value else 0 for value in chart.values]
        for row in reversed(range(_CHART_ROWS)):
            eighths = (min(max(height - 8 * row, 0), 8) for height in heights)
            bars = "".join((_EIGHTHS[count] * bar_width).ljust(day_width) for count in eighths)
            label = self._styled(axis_labels.get(row, "").rjust(len(top)), "muted")
            yield label + self._styled(" │", "faint") + self._styled(bars, "accent")
        first, last = day_name(chart.first), day_name(chart.last)
        unit = f"{chart.unit} a day".center(day_width * len(heights) - len(first) - len(last) - 1)
        yield self._styled(" " * (len(top) + 2) + first + unit + last, "muted")

    def _heatmap(self, heatmap: Heatmap, width: int) -> Iterator[Text]:
        weeks = heatmap.weeks(min(max((width - 5) // 2, 1), _WEEKS_IN_A_YEAR))
        months = ""
        for column, week in enumerate(weeks):
            monday = week[0].day
            if monday.day <= 7:
                months = f"{months:<{2 * column}}{monday:%b}"
        yield self._styled(f"    {months}", "muted")
        for weekday, name in enumerate(_WEEKDAYS):
            squares = (self._square(week[weekday].shade) for week in weeks if weekday < len(week))
            yield Text.assemble(self._styled(f"{name:<4}", "muted"), *squares)
        key = (self._square(shade) for shade in range(len(_SHADES)))
        yield Text.assemble(self._styled("    none ", "muted"), *key, self._styled("most answers", "muted"))

    def _square(self, shade: int) -> Text:
        return self._styled(f"{_SHADES[shade]} ", "right" if shade else "faint")
