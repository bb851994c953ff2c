"""A plot as tables, for plain mode and for formats that hold no pictures."""

from collections.abc import Iterator
from itertools import pairwise

from quizzer.model.plots import Plot, PlotKind, Series
from quizzer.model.questions import Table
from quizzer.text.plot_axes import box_of, number_text
from quizzer.text.tables import table_lines

_NAMES = {
    PlotKind.SCATTER: "Scatter plot",
    PlotKind.LINE: "Line plot",
    PlotKind.BAR: "Bar chart",
    PlotKind.HISTOGRAM: "Histogram",
    PlotKind.BOX: "Box plot",
}


def plot_lines(plot: Plot) -> Iterator[str]:
    """Yield each series of a plot as a caption and a table of its values."""
    if plot.title:
        yield plot.title
    for series in plot.series:
        yield f"{caption(series)}:"
        yield from (f"  {line}" for line in table_lines(_table(plot, series)))


def caption(series: Series) -> str:
    """Return what a series is, such as "Line plot, Model A"."""
    return f"{_NAMES[series.kind]}, {series.label}" if series.label else _NAMES[series.kind]


def _table(plot: Plot, series: Series) -> Table:
    if series.kind is PlotKind.BOX:
        return _box_table(plot, series)
    y_label = plot.y_label or "y"
    if series.kind is PlotKind.HISTOGRAM:
        y_label = plot.y_label or "Count"
        positions = [f"{number_text(left)} to {number_text(right)}" for left, right in pairwise(series.x)]
    elif plot.categories:
        positions = [plot.categories[int(x)] for x in series.x]
    else:
        positions = [number_text(x) for x in series.x]
    rows = zip(positions, map(number_text, series.y), strict=True)
    return Table(((plot.x_label or "x", y_label), *rows))


def _box_table(plot: Plot, series: Series) -> Table:
    box = box_of(series)
    marks = [
        ("End of left whisker", box.low),
        ("Left side of box", box.lower_quartile),
        ("Line in box", box.median),
        ("Right side of box", box.upper_quartile),
        ("End of right whisker", box.high),
        *(("Separate point", value) for value in box.outliers),
    ]
    # The marks are named for how they look, since what they mean is often the question.
    return Table((("Mark", plot.x_label or "x"), *((name, number_text(value)) for name, value in marks)))
