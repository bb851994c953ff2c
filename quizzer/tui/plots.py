"""Draws a question's plot with characters."""

from dataclasses import replace
from functools import lru_cache
from itertools import zip_longest
from typing import Any

from rich.style import Style
from rich.text import Text

from quizzer.model.plots import Plot, PlotKind, Series
from quizzer.text.plot_axes import Axis, bars_of, box_of, x_axis, y_axis
from quizzer.tui.content import text
from quizzer.tui.sheet import BOLD, Sheet, fitted

_WIDEST = 72
_NARROWEST = 44  # columns that must be left for a plot if its labels are to stand beside it
_TALLEST = 18
_SHORTEST = 9
_GOOD_HEIGHT = 15  # with no more rows than this, the labels move to the sides to make room
_Y_LABEL_WIDTH = 10
_LEGEND_WIDTH = 20
_COLUMNS_A_TICK = 8
_AXIS_ROWS = 3  # the x axis, its tick labels, and the row of the lowest y tick
_POINTS = "●▲■◆×+"
_FILLS = "█▒▓░▚▞"
_NO_LABEL = "\N{NO-BREAK SPACE}"  # plotext fails on a tick whose label is empty or an ordinary space
_FRAME = 0  # plotext's colour for the frame. The series have those from 1, and each becomes a style of the palette.


def draw_plot(sheet: Sheet, plot: Plot, rows: int) -> None:
    """Add a plot that fits in this many rows with its labels, unless that would make it too small to read."""
    has_labels_beside = rows <= _GOOD_HEIGHT and sheet.width >= _Y_LABEL_WIDTH + _NARROWEST + _LEGEND_WIDTH
    top = len(sheet.lines)
    if plot.title or not has_labels_beside:
        sheet.gap()
    if plot.title:
        sheet.add(text(plot.title, BOLD))
    rows -= len(sheet.lines) - top
    styles = _styles(sheet)
    legend = [
        Text.assemble((_sign(plot, at), styles[at + 1]), " ", text(series.label))
        for at, series in enumerate(plot.series)
        if series.label and not plot.has_boxes
    ]
    if has_labels_beside:
        _draw_with_labels_beside(sheet, plot, legend, rows)
    else:
        _draw_with_labels_above_and_below(sheet, plot, legend, rows)


def _draw_with_labels_above_and_below(sheet: Sheet, plot: Plot, legend: list[Text], rows: int) -> None:
    width = min(sheet.width, _WIDEST)
    heading = [text(plot.y_label, sheet.palette.muted), *legend] if plot.y_label else legend
    if heading:
        sheet.add(Text("   ").join(heading))
        rows -= 1
    sheet.lines += _coloured(sheet, plot, width, rows - 1 if plot.x_label else rows)
    if plot.x_label:
        label = text(plot.x_label, sheet.palette.muted)
        label.pad_left(max((width - label.cell_len) // 2 + 2, 0))
        sheet.lines.append(fitted(label, width))


def _draw_with_labels_beside(sheet: Sheet, plot: Plot, legend: list[Text], rows: int) -> None:
    """Put the y label on the left. The legend goes on the right, and under it the x label, at the end of its axis."""
    muted = sheet.palette.muted
    left = list(sheet.wrapped(text(plot.y_label, muted), _Y_LABEL_WIDTH))
    right = [line for entry in legend for line in sheet.wrapped(entry, _LEGEND_WIDTH)]
    x_label = sheet.wrapped(text(plot.x_label, muted), _LEGEND_WIDTH)
    left_width = max((line.cell_len for line in left), default=0)
    right_width = max((line.cell_len for line in [*right, *x_label]), default=0)
    width = min(sheet.width - left_width - right_width - 2, _WIDEST)
    drawn = _coloured(sheet, plot, width, rows)
    if len(drawn) < rows and not plot.title:
        sheet.gap()
    axis_row = len(drawn) - 2
    rows_above_y_label = max((axis_row - len(left)) // 2, 0)
    left = [Text()] * rows_above_y_label + left
    right += [Text()] * (axis_row - len(right)) + list(x_label)
    for before, line, after in zip_longest(left, drawn, right, fillvalue=Text()):
        sheet.lines.append(Text(" ").join([fitted(before, left_width), fitted(line, width), after]))


def _styles(sheet: Sheet) -> list[Style]:
    """Return the style of the frame, and then that of each series."""
    palette = sheet.palette
    plain = Style(color=palette.theme.foreground)
    return [palette.muted, palette.accent, palette.warning, palette.right, palette.wrong, plain, palette.muted]


def _coloured(sheet: Sheet, plot: Plot, width: int, rows: int) -> list[Text]:
    """Return the lines of the plot and its ticks, in the palette's colours."""
    styles = _styles(sheet)
    lines = []
    for drawn in _drawn(plot, width, min(max(rows, _SHORTEST), _TALLEST)):
        line = Text(drawn.plain)
        for offset in range(len(drawn)):
            colour = drawn.get_style_at_offset(sheet.console, offset).color
            number = colour.number if colour else None
            line.stylize(styles[number if number and number < len(styles) else _FRAME], offset, offset + 1)
        lines.append(line)
    return lines


@lru_cache(maxsize=8)
def _drawn(plot: Plot, width: int, rows: int) -> list[Text]:
    import plotext  # it is slow to import, and few cards have a plot

    figure = plotext.figure
    figure.clear()
    plotext.terminal.limit(width=False, height=False)
    figure.theme("colorless")
    figure.axes(False, axis="x", side="upper")
    figure.axes(False, axis="y", side="right")
    horizontal = x_axis(plot, steps=max(width // _COLUMNS_A_TICK, 2))
    if plot.has_boxes:
        vertical = _draw_boxes(figure, plot, width)
    else:
        vertical = _draw_points_and_bars(figure, plot, horizontal, width, rows)
    _set_axis(figure.ruler("x"), horizontal)
    _set_axis(figure.ruler("y"), vertical)
    return [Text.from_ansi(line) for line in figure.build().string().rstrip("\n").split("\n")]


def _draw_boxes(figure: Any, plot: Plot, width: int) -> Axis:
    """Draw each box on a row of its own, with an empty row on either side, and return the y axis."""
    from plotext import marker

    figure.plot_size(width, 2 * len(plot.series) + _AXIS_ROWS)
    for at, series in enumerate(plot.series):
        box = box_of(series)
        strokes = [  # each is drawn over those before it
            ("─", box.low, box.high),
            *(("●", value, value) for value in box.outliers),
            ("├", box.low, box.low),
            ("┤", box.high, box.high),
            ("█", box.lower_quartile, box.upper_quartile),
            ("┃", box.median, box.median),
        ]
        for sign, start, end in strokes:
            figure.draw(figure.segment((start, end), (-at, -at), marker=marker(sign, pixel=at + 1)))
    axis = y_axis(plot)
    shortened = {at: fitted(text(label), _LEGEND_WIDTH).plain.rstrip() for at, label in axis.ticks.items()}
    return replace(axis, ticks=shortened)


def _draw_points_and_bars(figure: Any, plot: Plot, horizontal: Axis, width: int, rows: int) -> Axis:
    """Draw the series as tall as evenly spaced ticks allow, and return the y axis."""
    import plotext

    axes = [y_axis(plot, steps) for steps in (5, 4, 3, 2, 6, 8)]
    vertical = max(axes, key=lambda axis: _rows_a_unit(axis, rows))
    figure.plot_size(width, _height(vertical, rows))
    if vertical.low < 0 < vertical.high:
        zero = figure.signal([horizontal.low, horizontal.high], [0, 0], marker=plotext.marker("┈", pixel=_FRAME))
        figure.draw(zero.lines(True))
    # Points go on top of lines and bars, and otherwise the first series does.
    for at in sorted(range(len(plot.series)), key=lambda at: (plot.series[at].kind is PlotKind.SCATTER, -at)):
        _draw_series(figure, plot, plot.series[at], plotext.marker(_marker(plot, at), pixel=at + 1))
    return vertical


def _height(axis: Axis, rows: int) -> int:
    """Return the most rows, up to this many, at which the axis has its ticks evenly spaced."""
    return rows - (rows - _AXIS_ROWS) % (len(axis.ticks) - 1)


def _rows_a_unit(axis: Axis, rows: int) -> float:
    return (_height(axis, rows) - _AXIS_ROWS) / (axis.high - axis.low)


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
    labels = [text(label).plain.strip() or _NO_LABEL for label in axis.ticks.values()]
    ruler.ticks(list(axis.ticks), labels)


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
