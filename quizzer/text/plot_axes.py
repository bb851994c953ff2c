"""The ends and ticks of a plot's axes, and the places of its bars and boxes, wherever it is drawn."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from math import ceil, floor

from quizzer.model.plots import Plot, PlotKind, Series
from quizzer.text.list_statistics import quantile
from quizzer.text.numbers import exponent_of

_BARS_WIDTH = 0.7  # the share of a category's room that its bars fill
_WHISKER_REACH = Fraction(3, 2)  # in interquartile ranges, as Tukey drew them


@dataclass(frozen=True, kw_only=True)
class Axis:
    """An axis from `low` to `high`, with the label of each tick by its position."""

    low: float
    high: float
    ticks: dict[float, str]

    def share(self, value: float) -> float:
        """Return how far along the axis a value is, from 0 to 1."""
        return (value - self.low) / (self.high - self.low)


@dataclass(frozen=True, kw_only=True)
class Bar:
    """A rectangle that stands on zero."""

    left: float
    right: float
    height: float


@dataclass(frozen=True, kw_only=True)
class Box:
    """What a box plot shows of some values. `low` and `high` are the ends of the whiskers."""

    low: float
    lower_quartile: float
    median: float
    upper_quartile: float
    high: float
    outliers: tuple[float, ...]


def x_axis(plot: Plot, steps: int = 6) -> Axis:
    """Return the x axis, with about this many steps between ticks at most."""
    if plot.categories:
        return Axis(low=-0.5, high=len(plot.categories) - 0.5, ticks=dict(enumerate(plot.categories)))
    values = [*plot.x_range, *(value for series in plot.series for value in series.x)]
    first = plot.series[0]
    if first.kind is PlotKind.HISTOGRAM and min(values) == first.x[0] < first.x[-1] == max(values):
        edges = first.x[:: ceil(len(first.y) / (2 * steps))]
        return Axis(low=min(values), high=max(values), ticks={edge: number_text(edge) for edge in edges})
    return _axis(values, steps)


def y_axis(plot: Plot, steps: int = 5) -> Axis:
    """Return the y axis, which reaches zero if there are bars. Boxes lie at 0, -1, -2 and so on, by their labels."""
    if plot.has_boxes:
        labels: dict[float, str] = {-at: series.label for at, series in enumerate(plot.series)}
        return Axis(low=0.5 - len(labels), high=0.5, ticks=labels)
    values = [*plot.y_range, *(value for series in plot.series for value in series.y)]
    if any(series.kind in (PlotKind.BAR, PlotKind.HISTOGRAM) for series in plot.series):
        values.append(0)
    return _axis(values, steps)


def bars_of(plot: Plot, series: Series) -> list[Bar]:
    """Return the bars of a series, if it has any. Those of several series stand side by side."""
    if series.kind is PlotKind.HISTOGRAM:
        bins = zip(pairwise(series.x), series.y, strict=True)
        return [Bar(left=left, right=right, height=count) for (left, right), count in bins]
    if series.kind is not PlotKind.BAR:
        return []
    group = [each for each in plot.series if each.kind is PlotKind.BAR]
    width = _BARS_WIDTH / len(group)
    offset = width * [each is series for each in group].index(True) - _BARS_WIDTH / 2
    points = zip(series.x, series.y, strict=True)
    return [Bar(left=x + offset, right=x + offset + width, height=y) for x, y in points]


def box_of(series: Series) -> Box:
    """Return a series' box. Five values are taken as a five-number summary, and so have no outliers."""
    values = [Fraction(f"{value:.12g}") for value in series.x]
    lower, median, upper = (quantile(values, Fraction(quarters, 4)) for quarters in (1, 2, 3))
    reach = _WHISKER_REACH * (upper - lower)
    outliers = set() if len(values) == 5 else {each for each in values if not lower - reach <= each <= upper + reach}
    reached = {*values, lower, upper} - outliers
    return Box(
        low=float(min(reached)),
        lower_quartile=float(lower),
        median=float(median),
        upper_quartile=float(upper),
        high=float(max(reached)),
        outliers=tuple(map(float, sorted(outliers))),
    )


def round_step(least: Fraction) -> Fraction:
    """Return the smallest of 1, 2 or 5 times a power of ten that is at least this."""
    power = Fraction(10) ** exponent_of(least)
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)


def number_text(value: float) -> str:
    """Return a plotted value with at most four decimals, or four digits if it is small."""
    return f"{round(value, 4) + 0:.12g}" if abs(value) >= 0.1 or not value else f"{value:.4g}"


def _axis(values: Sequence[float], steps: int) -> Axis:
    """Return an axis that runs between round numbers, and holds every value."""
    low = Fraction(f"{min(values):.12g}")  # as a float, 0.1 is a little over a tenth, which would add a step
    high = Fraction(f"{max(values):.12g}")
    if low == high:
        margin = abs(low) / 2 or 1
        low, high = low - margin, high + margin
    step = round_step((high - low) / steps)
    if high - low > 1 and all(value == int(value) for value in values):
        step = max(step, Fraction(1))
    positions = [float(step * count) for count in range(floor(low / step), ceil(high / step) + 1)]
    return Axis(low=positions[0], high=positions[-1], ticks={at: f"{at:.12g}" for at in positions})
