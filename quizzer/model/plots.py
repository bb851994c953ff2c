"""A plot as plain data, which the terminal, a page and plain mode each show in their own way."""

from dataclasses import dataclass
from enum import Enum


class PlotKind(Enum):
    """How a series is drawn."""

    SCATTER = "scatter"
    LINE = "line"
    BAR = "bar"
    HISTOGRAM = "histogram"
    BOX = "box"


@dataclass(frozen=True, kw_only=True)
class Series:
    """One set of points or bars, or one box.

    A histogram's `x` holds the edges of its bins, so it has one more than `y`. A box's `x` holds the values that it
    summarises, and it has no `y`.
    """

    kind: PlotKind
    x: tuple[float, ...]
    y: tuple[float, ...]
    label: str = ""


@dataclass(frozen=True, kw_only=True)
class Plot:
    """Series on one pair of axes. Its texts are plain text."""

    series: tuple[Series, ...]
    title: str = ""
    x_label: str = ""
    y_label: str = ""
    x_range: tuple[float, ...] = ()  # the two ends that the axis must reach, if the author gave them
    y_range: tuple[float, ...] = ()
    categories: tuple[str, ...] = ()  # the names along the x axis, whose positions from 0 are then the x values

    @property
    def has_boxes(self) -> bool:
        """Whether its series are boxes, which share their axes with no other kind."""
        return self.series[0].kind is PlotKind.BOX
