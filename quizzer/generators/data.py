"""Makes the `table` and the `plot` of a card whose values are fixed or have been drawn. Raises TemplateError."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from fractions import Fraction
from itertools import pairwise
from math import ceil, floor, log2

from quizzer.generators.expressions import Expression, TemplateError
from quizzer.generators.placeholders import filled, value_text
from quizzer.model.cards import Fields
from quizzer.model.errors import KeyPath
from quizzer.model.plots import Plot, PlotKind, Series
from quizzer.model.questions import Table
from quizzer.text.amounts import counted
from quizzer.text.formula_parser import LOOP
from quizzer.text.formulas import Budget, ExhaustedError, Known, Value
from quizzer.text.markup import one_line
from quizzer.text.plot_axes import round_step

MAX_COLUMNS = 20
MAX_VALUES = 500  # in a column or a series
MAX_SERIES = 6
MAX_BINS = 40

_STEPS = 50_000  # of arithmetic, for one column or list of numbers
_LISTS_OF_A_SERIES = ("x", "y", "bins", "x_range", "y_range")
_DECIMAL = re.compile(r"-?[0-9]+(\.[0-9]+)?")


def data_formulas(card: Fields, declared: Collection[str]) -> Iterator[Expression]:
    """Yield the formulas in a card's table and plot that use its variables."""
    lists: dict[KeyPath, str | Sequence[str]] = {
        ("table", name): cells for name, cells in card.get("table", {}).items()
    }
    for at, series in enumerate(card.get("plot", ())):
        lists |= {("plot", at, key): series[key] for key in _LISTS_OF_A_SERIES if key in series}
    for path, written in lists.items():
        entries = _entries(written)
        for entry in entries:
            expression = _formula_in(entry, path, declared, is_list=len(entries) == 1 and path[-1] != "bins")
            if expression and expression.names:
                yield expression


def table_of(card: Fields) -> Table | None:
    """Return the card's table, if it has one."""
    if not card.get("table"):
        return None
    if len(card["table"]) > MAX_COLUMNS:
        raise TemplateError(("table",), f"the table has over {MAX_COLUMNS} columns", "Show fewer.")
    known = card.get("drawn", {})
    columns: list[list[str]] = []
    for heading, written in card["table"].items():
        path = ("table", heading)
        values = _values(written, path, known, takes_words=not isinstance(written, str))
        columns.append([one_line(filled(heading, known)), *_cells(values)])
        if len(columns[-1]) != len(columns[0]):
            message = f"'{heading}' has {counted(len(values), 'cell')}, and the first column has {len(columns[0]) - 1}"
            raise TemplateError(path, message, "Give every column the same number.")
    has_row_headings = not all(_DECIMAL.fullmatch(cell) for cell in columns[0][1:])
    return Table(tuple(zip(*columns, strict=True)), has_row_headings=has_row_headings)


def plot_of(card: Fields) -> Plot | None:
    """Return the card's plot, if it has one. The first series to give a title, an axis label or a range sets it."""
    written = card.get("plot")
    if not written:
        return None
    if len(written) > MAX_SERIES:
        raise TemplateError(("plot",), f"the plot has over {MAX_SERIES} series", "Show fewer.")
    if len({series["kind"] == "box" for series in written}) > 1:
        raise TemplateError(("plot",), "a box cannot share its axes with another kind", "Keep one of them.")
    known = card.get("drawn", {})
    categories = _categories(written, known)
    shared = {key: value for series in reversed(written) for key, value in series.items()}
    return Plot(
        series=tuple(_series(each, ("plot", at), known, categories) for at, each in enumerate(written)),
        title=one_line(shared.get("title", "")),
        x_label=one_line(shared.get("x_label", "")),
        y_label=one_line(shared.get("y_label", "")),
        x_range=_axis_range(written, "x_range", known),
        y_range=_axis_range(written, "y_range", known),
        categories=tuple(categories),
    )


def _categories(written: Sequence[Fields], known: Known) -> list[str]:
    """Return the names along the x axis, which only a plot with bars has."""
    if all(series["kind"] != "bar" for series in written):
        return []
    if any(series["kind"] == "histogram" for series in written):
        raise TemplateError(("plot",), "bars and a histogram cannot share their axes", "Keep one of them.")
    names = (name for at, series in enumerate(written) for name in _names(series, ("plot", at), known))
    return list(dict.fromkeys(names))


def _names(series: Fields, path: KeyPath, known: Known) -> list[str]:
    if "x" not in series:
        count = len(_numbers(series, "y", path, known))
        return [str(number) for number in range(1, count + 1)]
    names = _cells(_values(series["x"], (*path, "x"), known, takes_words=True))
    if len(set(names)) < len(names):
        raise TemplateError((*path, "x"), "two bars have the same name", "To count values, use 'kind: histogram'.")
    return names


def _series(written: Fields, path: KeyPath, known: Known, categories: Sequence[str]) -> Series:
    kind = PlotKind(written["kind"])
    x: Sequence[Fraction | int]
    y: Sequence[Fraction | int]
    if kind is PlotKind.HISTOGRAM:
        x, y = _histogram(written, path, known)
    elif kind is PlotKind.BOX:
        if "y" in written:
            raise TemplateError((*path, "y"), "a box summarises the values in 'x'", "Give each box its own series.")
        x, y = _numbers(written, "x", path, known), ()
    else:
        y = _numbers(written, "y", path, known)
        if categories:
            x = [categories.index(name) for name in _names(written, path, known)]
        else:
            x = _numbers(written, "x", path, known) if "x" in written else range(1, len(y) + 1)
        if len(x) != len(y):
            raise TemplateError((*path, "y"), f"'x' has {len(x)} values and 'y' has {len(y)}", "Give both as many.")
    return Series(kind=kind, x=tuple(map(float, x)), y=tuple(map(float, y)), label=one_line(written.get("label", "")))


def _histogram(written: Fields, path: KeyPath, known: Known) -> tuple[list[Fraction], list[int]]:
    """Return the edges of the bins and the count in each. As in NumPy, only the last bin includes its upper edge."""
    if "y" in written:
        raise TemplateError((*path, "y"), "a histogram counts the values in 'x'", "For given heights, use 'kind: bar'.")
    values = _numbers(written, "x", path, known)
    edges = _edges(values, _numbers(written, "bins", path, known) if "bins" in written else [], (*path, "bins"))
    counts = Counter(min(bisect_right(edges, value), len(edges) - 1) - 1 for value in values)
    return edges, [counts[at] for at in range(len(edges) - 1)]


def _edges(values: Sequence[Fraction], bins: list[Fraction], path: KeyPath) -> list[Fraction]:
    low, high = min(values), max(values)
    span = (high - low) or Fraction(1)
    if not bins:
        width = round_step(span / (1 + ceil(log2(len(values)))))  # Sturges' rule, widened to a round number
        return [width * step for step in range(floor(low / width), floor(high / width) + 2)]
    if len(bins) == 1:
        if bins[0].denominator != 1 or not 1 <= bins[0] <= MAX_BINS:
            raise TemplateError(path, f"'bins' must be a whole number from 1 to {MAX_BINS}", "Or list their edges.")
        return [low + span * step / bins[0] for step in range(int(bins[0]) + 1)]
    if len(bins) > MAX_BINS + 1 or any(left >= right for left, right in pairwise(bins)):
        raise TemplateError(path, f"'bins' needs rising edges, for at most {MAX_BINS} bins", "Write [0, 10, 20].")
    if low < bins[0] or high > bins[-1]:
        raise TemplateError(path, "a value lies outside the bins", "Add edges, or narrow the values.")
    return bins


def _axis_range(written: Sequence[Fields], key: str, known: Known) -> tuple[float, ...]:
    for at, series in enumerate(written):
        if key in series:
            ends = _numbers(series, key, ("plot", at), known)
            if len(ends) != 2 or ends[0] >= ends[1]:
                raise TemplateError(("plot", at, key), f"'{key}' needs two numbers, the smaller first", "Write [0, 1].")
            return tuple(map(float, ends))
    return ()


def _numbers(series: Fields, key: str, at: KeyPath, known: Known) -> list[Fraction]:
    path = (*at, key)
    if key not in series:
        raise TemplateError(path, f"'{key}' is missing", f"Add '{key}:' with a list of numbers, or a formula.")
    values = _values(series[key], path, known, takes_words=False)
    numbers = [value for value in values if isinstance(value, Fraction)]
    if len(numbers) < len(values):
        raise TemplateError(path, f"'{key}' needs numbers, not words", "Only the 'x' of a bar plot takes words.")
    return numbers


def _values(written: str | Sequence[str], path: KeyPath, known: Known, *, takes_words: bool) -> list[Value]:
    """Return a list's members. With `takes_words`, an entry that uses no variable stays as it is written."""
    values: list[Value] = []
    budget = Budget(_STEPS)
    for entry in _entries(written):
        expression = _formula_in(entry, path, known) if takes_words else Expression(entry, path, known)
        try:
            value = expression.value(known, budget) if expression else entry
        except ExhaustedError:
            raise TemplateError(path, "this list needs too much arithmetic", "Use shorter lists or formulas.") from None
        values += value if isinstance(value, tuple) else [value]
        if len(values) > MAX_VALUES:
            raise TemplateError(path, f"this list has over {MAX_VALUES} values", "Show fewer.")
    if not values:
        raise TemplateError(path, "this list is empty", "Give it some values.")
    return values


def _entries(written: str | Sequence[str]) -> Sequence[str]:
    if isinstance(written, str):
        return [written]
    whole = f"[{', '.join(written)}]"
    is_loop = LOOP.search(whole) and not written[0].startswith("[")  # YAML reads [v * v for v in x] as a list
    return [whole] if is_loop and re.search(r"\bfor \w+ in \w", whole) else written


def _formula_in(entry: str, path: KeyPath, declared: Collection[str], *, is_list: bool = False) -> Expression | None:
    """Return the formula that an entry is, or None if it is words or a number to show as written, such as 10-20."""
    try:
        expression = Expression(entry, path, declared, is_list=is_list)
    except TemplateError:
        return None
    return expression if expression.names or entry.startswith(('"', "range(")) else None


def _cells(values: Sequence[Value]) -> list[str]:
    """Return the values as text. Numbers that were worked out get the same decimals, so that they line up."""
    cells = [one_line(value) if isinstance(value, str) else value_text(value) for value in values]
    if any(isinstance(value, str) for value in values) or not all(map(_DECIMAL.fullmatch, cells)):
        return cells
    decimals = max(len(cell.partition(".")[2]) for cell in cells)
    if not decimals:
        return cells
    split = (cell.partition(".") for cell in cells)
    return [f"{whole}.{fraction.ljust(decimals, '0')}" for whole, _, fraction in split]
