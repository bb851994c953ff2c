"""Draws a question's plot with characters."""

from functools import lru_cache
from typing import Any

from rich.style import Style
from rich.text import Text

from quizzer.model.plots import Plot, PlotKind, Series
from quizzer.text.plot_axes import Axis, bars_of, x_axis, y_axis
from quizzer.tui.content import text
from quizzer.tui.sheet import BOLD, Sheet, fitted

_WIDEST = 72
_COLUMNS_A_TICK = 9
_FRAME_ROWS = 4  # the frame's top and bottom, the tick labels, and the row of the lowest tick
_POINTS = "●▲■◆×+"
_FILLS = "█▒▓░▚▞"
_FRAME = 0  # plotext's colour for the frame. The series have those from 1, and each becomes a style of the palette.


def draw_plot(sheet: Sheet, plot: Plot, rows: int) -> None:
    """Add a plot whose frame and tick labels take at most this many rows."""
    palette = sheet.palette
    plain = Style(color=palette.theme.foreground)
    styles = [palette.muted, palette.accent, palette.warning, palette.right, palette.wrong, plain, palette.muted]
    width = min(sheet.width, _WIDEST)
    if plot.title:
        sheet.add(text(plot.title, BOLD))
    legend = [
        Text.assemble((_sign(plot, at), styles[at + 1]), " ", text(series.label))
        for at, series in enumerate(plot.series)
        if series.label
    ]
    heading = [text(plot.y_label, palette.muted)] if plot.y_label else []
    if heading or legend:
        sheet.add(Text("   ").join(heading + legend))
    for drawn in _drawn(plot, width, rows):
        line = Text(drawn.plain)
        for offset in range(len(drawn)):
            colour = drawn.get_style_at_offset(sheet.console, offset).color
            number = colour.number if colour else None
            line.stylize(styles[number if number and number < len(styles) else _FRAME], offset, offset + 1)
        sheet.lines.append(line)
    if plot.x_label:
        label = text(plot.x_label, palette.muted)
        label.pad_left(max((width - label.cell_len) // 2 + 2, 0))
        sheet.lines.append(fitted(label, width))


@lru_cache(maxsize=8)
def _drawn(plot: Plot, width: int, rows: int) -> list[Text]:
    import plotext  # it is slow to import, and few cards have a plot

    figure = plotext.figure
    figure.clear()
    plotext.terminal.limit(width=False, height=False)
    figure.theme("colorless")
    axes = [y_axis(plot, steps) for steps in (5, 4, 3, 2, 6, 8)]
    vertical = max(axes, key=lambda axis: _rows_a_unit(axis, rows))
    figure.plot_size(width, _height(vertical, rows))
    horizontal = x_axis(plot, steps=max(width // _COLUMNS_A_TICK, 2))
    if vertical.low < 0 < vertical.high:
        zero = figure.signal([horizontal.low, horizontal.high], [0, 0], marker=plotext.marker("┈", pixel=_FRAME))
        figure.draw(zero.lines(True))
    # Points go on top of lines and bars, and otherwise the first series does.
    for at in sorted(range(len(plot.series)), key=lambda at: (plot.series[at].kind is PlotKind.SCATTER, -at)):
        _draw_series(figure, plot, plot.series[at], plotext.marker(_marker(plot, at), pixel=at + 1))
    _set_axis(figure.ruler("x"), horizontal)
    _set_axis(figure.ruler("y"), vertical)
    return [Text.from_ansi(line) for line in figure.build().string().rstrip("\n").split("\n")]


def _height(axis: Axis, rows: int) -> int:
    """Return the most rows, up to this many, at which the axis has its ticks evenly spaced."""
    return rows - (rows - _FRAME_ROWS) % (len(axis.ticks) - 1)


def _rows_a_unit(axis: Axis, rows: int) -> float:
    return (_height(axis, rows) - _FRAME_ROWS) / (axis.high - axis.low)


def _draw_series(figure: Any, plot: Plot, series: Series, marker: Any) -> None:
    if series.kind in (PlotKind.SCATTER, PlotKind.LINE):
        signal = figure.signal(list(series.x), list(series.y), marker=marker)
        figure.draw(signal.lines(series.kind is PlotKind.LINE))
    for bar in bars_of(plot, series):
        inset = (bar.right - bar.left) / 8  # keeps neighbours apart
        if bar.height:
            figure.draw(figure.rectangle((bar.left + inset, bar.right - inset), (0, bar.height), marker=marker))


def _set_axis(ruler: Any, axis: Axis) -> None:
    ruler.lim(axis.low, axis.high)
    ruler.ticks(list(axis.ticks), [text(label).plain for label in axis.ticks.values()])


def _marker(plot: Plot, at: int) -> str:
    """Return what a series is drawn with. The first two lines are fine ones that differ even without colour."""
    if plot.series[at].kind is not PlotKind.LINE:
        return _sign(plot, at)
    return {"▀▀": "hd", "⠒⠒": "braille"}.get(_sign(plot, at), _sign(plot, at)[0])


def _sign(plot: Plot, at: int) -> str:
    """Return what stands for a series in the legend."""
    kind = plot.series[at].kind
    earlier = sum(series.kind is kind for series in plot.series[:at])
    if kind is PlotKind.LINE:
        return ("▀▀", "⠒⠒", "··", "++", "××", "**")[earlier]
    return _POINTS[earlier] if kind is PlotKind.SCATTER else _FILLS[earlier]
