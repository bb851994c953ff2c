"""A plot as an SVG picture. Series differ in dashes and marks as well as in colour, so that it prints in black."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement, tostring

from quizzer.model.plots import Plot, PlotKind, Series
from quizzer.text.control import printable
from quizzer.text.plot_axes import bars_of, box_of, x_axis, y_axis
from quizzer.text.plot_text import caption

_WIDTH = 480
_LEFT, _RIGHT = 64, 464  # of the area inside the axes
_TOP, _BOTTOM = 28, 258
_LEGEND_TOP = 314
_LINE_HEIGHT = 18
_INK, _GRID = "#222", "#ddd"
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#555555")
_DASHES = ("none", "7 4", "2 3", "9 3 2 3", "12 6", "4 8")
_SHADES = (0.7, 0.25, 1, 0.45, 0.1, 0.85)
_MARKS = (  # outlines around the current point: a circle, a square, a triangle, a diamond, a cross and a plus
    "m-3 0a3 3 0 1 0 6 0a3 3 0 1 0 -6 0",
    "m-3 -3h6v6h-6z",
    "m0 -4l4 7h-8z",
    "m0 -4l4 4l-4 4l-4 -4z",
    "m-3 -3l6 6m0 -6l-6 6",
    "m-4 0h8m-4 -4v8",
)
_MOST_MARKS_ON_A_LINE = 15
_HALF_BOX = 11  # of its height, so that six boxes have room for their labels


def plot_svg(plot: Plot) -> str:
    """Return an `<svg>` element, which can stand in an HTML page or be saved as a file."""
    return tostring(_Drawing(plot).svg, encoding="unicode")


class _Drawing:
    """Builds the elements of one plot."""

    def __init__(self, plot: Plot) -> None:
        self._plot = plot
        self._x_axis = x_axis(plot)
        self._y_axis = y_axis(plot)
        labelled = [(style, series) for style, series in enumerate(plot.series) if series.label]
        if plot.has_boxes:
            labelled = []  # each has its label above it
        height = _LEGEND_TOP + _LINE_HEIGHT * len(labelled) - 8
        self.svg = Element("svg", xmlns="http://www.w3.org/2000/svg", role="img", viewBox=f"0 0 {_WIDTH} {height}")
        self.svg.attrib |= {"width": str(_WIDTH), "height": str(height), "font-family": "sans-serif", "font-size": "12"}
        self._add("title").text = printable(plot.title or "; ".join(map(caption, plot.series)))
        self._add("rect", width=_WIDTH, height=height, fill="white")
        self._draw_axes()
        for style, series in enumerate(plot.series):
            self._draw_series(series, style)
        for row, (style, series) in enumerate(labelled):
            self._draw_legend_entry(series, style, _LEGEND_TOP + _LINE_HEIGHT * row)

    def _draw_axes(self) -> None:
        plot = self._plot
        for value, label in () if plot.has_boxes else self._y_axis.ticks.items():
            y = self._y(value)
            self._add("path", d=f"M{_LEFT} {y}H{_RIGHT}", stroke=_GRID if value else "#888")
            self._text(label, _LEFT - 6, y + 4, text_anchor="end")
        for value, label in self._x_axis.ticks.items():
            if not plot.categories:
                self._add("path", d=f"M{self._x(value)} {_TOP}V{_BOTTOM}", stroke=_GRID)
            self._text(label, self._x(value), _BOTTOM + 17)
        self._add("path", d=f"M{_LEFT} {_TOP}V{_BOTTOM}H{_RIGHT}", stroke=_INK, fill="none")
        self._text(plot.title, (_LEFT + _RIGHT) / 2, _TOP - 12, font_weight="bold")
        self._text(plot.x_label, (_LEFT + _RIGHT) / 2, _BOTTOM + 37)
        self._text(plot.y_label, -(_TOP + _BOTTOM) / 2, 15, transform="rotate(-90)")

    def _draw_series(self, series: Series, style: int) -> None:
        if series.kind is PlotKind.BOX:
            self._draw_box(series, style)
            return
        if series.kind in (PlotKind.BAR, PlotKind.HISTOGRAM):
            self._bars("".join(self._bar_outlines(series)), style)
            return
        points = [f"{self._x(x)} {self._y(y)}" for x, y in zip(series.x, series.y, strict=True)]
        if series.kind is PlotKind.LINE:
            self._line("M" + "L".join(points), style)
        if series.kind is PlotKind.SCATTER or 2 != len(points) <= _MOST_MARKS_ON_A_LINE:  # two make a reference line
            self._marks(points, style)

    def _draw_box(self, series: Series, place: int) -> None:
        box, middle = box_of(series), self._y(-place)
        left, right, top = self._x(box.lower_quartile), self._x(box.upper_quartile), middle - _HALF_BOX
        outline = f"M{left} {top}H{right}v{2 * _HALF_BOX}H{left}z"
        self._add("path", d=outline, fill=_COLOURS[place], fill_opacity=0.25, stroke=_INK)
        self._add("path", d=f"M{self._x(box.median)} {top}v{2 * _HALF_BOX}", stroke=_INK, stroke_width=3)
        for side, end in ((left, box.low), (right, box.high)):
            self._add("path", d=f"M{side} {middle}H{self._x(end)}m0 -5v10", stroke=_INK)
        self._marks([f"{self._x(value)} {middle}" for value in box.outliers], 0)
        self._text(series.label, _LEFT + 4, top - 3, text_anchor="start")

    def _bar_outlines(self, series: Series) -> Iterator[str]:
        for bar in bars_of(self._plot, series):
            yield f"M{self._x(bar.left)} {self._y(0)}V{self._y(bar.height)}H{self._x(bar.right)}V{self._y(0)}z"

    def _draw_legend_entry(self, series: Series, style: int, y: int) -> None:
        if series.kind is PlotKind.LINE:
            self._line(f"M{_LEFT} {y}h30", style)
        elif series.kind is PlotKind.SCATTER:
            self._marks([f"{_LEFT + 15} {y}"], style)
        else:
            self._bars(f"M{_LEFT} {y - 5}h30v10h-30z", style)
        self._text(series.label, _LEFT + 38, y + 4, text_anchor="start")

    def _line(self, path: str, style: int) -> None:
        self._add("path", d=path, fill="none", stroke=_COLOURS[style], stroke_width=2, stroke_dasharray=_DASHES[style])

    def _marks(self, points: list[str], style: int) -> None:
        path = "".join(f"M{point}{_MARKS[style]}" for point in points)
        self._add("path", d=path, fill=_COLOURS[style], stroke=_COLOURS[style])

    def _bars(self, path: str, style: int) -> None:
        self._add("path", d=path, fill=_COLOURS[style], fill_opacity=_SHADES[style], stroke=_INK)

    def _text(self, text: str, x: float, y: float, text_anchor: str = "middle", **attributes: str) -> None:
        if text:
            self._add("text", x=x, y=y, fill=_INK, text_anchor=text_anchor, **attributes).text = printable(text)

    def _add(self, tag: str, **attributes: object) -> Element:
        return SubElement(self.svg, tag, {name.replace("_", "-"): str(value) for name, value in attributes.items()})

    def _x(self, value: float) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * self._x_axis.share(value), 1)

    def _y(self, value: float) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * self._y_axis.share(value), 1)
