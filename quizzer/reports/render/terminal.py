"""Drawing a report's blocks as lines for a terminal."""

import textwrap
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from rich.cells import cell_len, chop_cells, set_cell_size

from quizzer.reports.blocks import (
    Block,
    Calendar,
    Cell,
    Columns,
    Facts,
    Gauge,
    Gauges,
    Grid,
    Poll,
    Share,
    Steps,
    Tone,
    Words,
    day_name,
    percent,
    words_of,
)
from quizzer.reports.figures import Advice
from quizzer.text.control import printable

Line = Sequence[Words]

_BAR = 10
_CHART_ROWS = 5
_EIGHTHS = " ▁▂▃▄▅▆▇█"
_SHADES = "·░▒▓█"
_ROOMY = 70
_WIDEST_CELL = 24  # after the first column
_NARROWEST_NAME = 10


def block_lines(block: Block, width: int, *, charts: bool = True) -> Iterator[Line]:
    match block:
        case Words():
            yield from ([Words(line, block.tone)] for line in _wrapped(block.text, width))
        case Facts():
            yield from _facts(block, width)
        case Grid():
            yield from _grid(block, width, bars=charts and width >= _ROOMY)
        case Poll():
            for part in block.parts:
                yield from block_lines(part, width, charts=charts)
        case Steps():
            for number, advice in enumerate(block.advice, 1):
                yield from step_lines(number, advice, width)
        case Gauges() if charts:
            yield from _gauges(block, width)
        case Gauges():
            for row in block.rows:
                yield from block_lines(Words(f"{row.label}: {block.value_is} {row.caption}"), width)
        case Columns() if charts:
            yield from _columns(block, width)
        case Calendar() if charts:
            yield from _calendar(block, width)


def step_lines(number: int, advice: Advice, width: int) -> Iterator[Line]:
    lead = [Words(f"{number} ", "heading"), Words(f" {advice.about.title():<9}", "muted")]
    *names, last = _wrapped(advice.name, width - 12)
    if cell_len(last) + 2 + len(advice.reason) > width - 12:
        names, last = [*names, last], ""
    lines = [[Words(name, "strong")] for name in names]
    lines.append([Words(last, "strong"), Words("  " * bool(last) + advice.reason, "muted")])
    for position, line in enumerate(lines):
        yield [*([Words(" " * 12)] if position else lead), *line]


def _wrapped(text: str, width: int) -> list[str]:
    text = " ".join(printable(text).split())
    if cell_len(text) <= width:
        return [text]
    lines = textwrap.wrap(text, max(width, 8), subsequent_indent="  " * text.startswith(("✓ ", "✗ ")))
    return [part for line in lines for part in chop_cells(line, max(width, 8))] or [""]


def _facts(facts: Facts, width: int) -> Iterator[Line]:
    line: list[Words] = []
    for value, label in facts.pairs:
        if line and sum(len(words.text) for words in line) + len(value) + 1 + len(label) > width:
            yield line
            line = []
        line += [Words(value, "strong"), Words(f" {label}", "muted"), Words("    ")]
    yield line


def _grid(grid: Grid, width: int, *, bars: bool) -> Iterator[Line]:
    def shown(cell: Cell) -> list[Words]:
        if not bars or not isinstance(cell, Share):
            return [words_of(cell)]
        filled = round(cell.value * _BAR)
        label = Words(percent(cell.value).rjust(5))
        return [Words("━" * filled, "accent"), Words("─" * (_BAR - filled), "faint"), label]

    rows = [list(map(shown, row)) for row in ([Words(name, "muted") for name in grid.headings], *grid.rows) if row]
    widths = [max(map(_length, column)) for column in zip(*rows, strict=True)]
    widths[1:] = [min(each, _WIDEST_CELL, max(width // 4, 8)) for each in widths[1:]]
    spare = max(width - sum(widths[1:]) - 2 * len(widths[1:]), _NARROWEST_NAME)
    widths[0] = min(widths[0], spare) if grid.headings else spare
    numeric = grid.numeric
    for row in rows:
        cells = [
            [cell] if right else [[Words(part, cell[0].tone)] for part in _wrapped(cell[0].text, room)]
            for cell, room, right in zip(row, widths, numeric, strict=True)
        ]
        for parts in zip_longest(*cells, fillvalue=()):
            line: list[Words] = []
            for part, room, right in zip(parts, widths, numeric, strict=True):
                padding = Words(" " * (room - _length(part)))
                line += [Words("  "), padding, *part] if right else [Words("  " * bool(line)), *part, padding]
            yield line


def _length(line: Line) -> int:
    return sum(cell_len(words.text) for words in line)


def _gauges(gauges: Gauges, width: int) -> Iterator[Line]:
    labels = min(max(cell_len(row.label) for row in gauges.rows), width // 3)
    scale = max(width - labels - max(len(row.caption) for row in gauges.rows) - 4, 9)
    for row in gauges.rows:
        first, *rest = _wrapped(row.label, labels)
        yield [Words(set_cell_size(first, labels) + "  "), *_track(gauges, row, scale), Words(f"  {row.caption}")]
        yield from ([Words(line)] for line in rest)
    key = f"● {gauges.value_is}" + f"  │ {gauges.mark_is}" * any(row.mark is not None for row in gauges.rows)
    middle = f"{key:^{scale - 8}}" if len(key) + 10 <= scale else " " * (scale - 8)
    yield [Words(f"{'':{labels + 2}}{percent(gauges.start):<4}{middle}100%", "muted")]


def _track(gauges: Gauges, row: Gauge, scale: int) -> list[Words]:
    def place(share: float) -> int:
        return round(gauges.place(share) * (scale - 1))

    track = [Words("─", "faint")] * scale
    if row.span:
        low, high = map(place, row.span)
        track[low : high + 1] = [Words("━", "accent")] * (high + 1 - low)
    if row.mark is not None:
        track[place(row.mark)] = Words("│", "warning")
    track[place(row.value)] = Words("●", "accent")
    return track


def _columns(chart: Columns, width: int) -> Iterator[Line]:
    top, count = f"{chart.top:,}", len(chart.values)
    each = max(min((width - len(top) - 2) // count, 3), 1)
    heights = [max(round(8 * _CHART_ROWS * value / chart.top), value > 0) for value in chart.values]
    for row in reversed(range(_CHART_ROWS)):
        bars = (_EIGHTHS[min(max(height - 8 * row, 0), 8)] * max(each - 1, 1) for height in heights)
        axis = Words(f"{top if row == _CHART_ROWS - 1 else '' if row else '0':>{len(top)}} ", "muted")
        yield [axis, Words("│", "faint"), Words("".join(bar.ljust(each) for bar in bars), "accent")]
    first, last = day_name(chart.first), day_name(chart.day(count - 1))
    middle = f"{chart.unit} a day".center(each * count - len(first) - len(last) - 1)
    yield [Words(f"{'':{len(top) + 2}}{first}{middle}{last}", "muted")]


def _calendar(calendar: Calendar, width: int) -> Iterator[Line]:
    weeks, months = calendar.weeks(min(max((width - 5) // 2, 1), 53)), ""
    for column, ((monday, _), *_) in enumerate(weeks):
        if monday.day <= 7:
            months = f"{months:<{2 * column}}{monday:%b}"
    yield [Words(f"    {months}", "muted")]
    for weekday, name in enumerate(("Mon", "", "Wed", "", "Fri", "", "Sun")):
        shades = (week[weekday][1] for week in weeks if weekday < len(week))
        yield [Words(f"{name:<4}", "muted"), *map(_shade, shades)]
    yield [Words("    none ", "muted"), *map(_shade, range(len(_SHADES))), Words("most answers", "muted")]


def _shade(level: int) -> Words:
    tone: Tone = "right" if level else "faint"
    return Words(f"{_SHADES[level]} ", tone)
