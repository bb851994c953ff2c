"""A report as one web page, which needs no other file and runs no script."""

from collections.abc import Iterator, Sequence
from html import escape
from importlib.resources import files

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
    Section,
    Share,
    Steps,
    Words,
    day_name,
    percent,
    words_of,
)
from quizzer.text.amounts import counted
from quizzer.text.control import printable

_SQUARE = 13
_WEEKS_A_STRIP = 27  # so that a year's calendar folds in two on a phone
_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Progress report: {title}</title>
<style>
{style}</style>
<header><p class="muted">Progress report · {subtitle}</p><h1>{title}</h1></header>
<main>
{body}
</main>
</html>
"""


def page(title: str, subtitle: str, sections: Sequence[Section]) -> str:
    style = files(__package__).joinpath("page.css").read_text(encoding="utf-8")
    body = "\n".join(
        "\n".join([f"<section><h2>{_text(section.title)}</h2>", *map(_block, section.blocks), "</section>"])
        for section in sections
    )
    return _PAGE.format(title=_text(title), subtitle=_text(subtitle), style=style, body=body)


def _text(text: str) -> str:
    return escape(printable(text))


def _block(block: Block) -> str:
    match block:
        case Words(text, tone):
            return f'<p class="{tone}">{_text(text)}</p>'
        case Facts(pairs):
            facts = "".join(f"<p><b>{_text(value)}</b> {_text(label)}</p>" for value, label in pairs)
            return f'<div class="facts">{facts}</div>'
        case Steps(advice):
            steps = (f"<li><b><bdi>{_text(a.name)}</bdi></b> <span>{a.about}: {_text(a.reason)}</span>" for a in advice)
            return f"<ol>{''.join(steps)}</ol>"
        case Grid():
            return "\n".join(_table(block))
        case Poll():
            return f"<article>{''.join(map(_block, block.parts))}</article>"
        case Gauges():
            return "".join(_gauges(block))
        case Columns():
            return _columns(block)
        case Calendar():
            return _calendar(block)


def _table(grid: Grid) -> Iterator[str]:
    kinds = ["number" if numeric else "" for numeric in grid.numeric]
    yield '<div class="table"><table>'
    if grid.headings:
        headings = (f'<th class="{kind}">{_text(name)}' for name, kind in zip(grid.headings, kinds, strict=True))
        yield f"<thead><tr>{''.join(headings)}<tbody>"
    yield from (f"<tr>{''.join(map(_cell, row, kinds))}" for row in grid.rows)
    yield "</table></div>"


def _cell(cell: Cell, kind: str) -> str:
    text, tone = words_of(cell)
    if isinstance(cell, Share):
        bar = f'<rect class="track" width="100%" height="100%"/><rect width="{cell.value:.1%}" height="100%"/>'
        return f'<td class="{kind}"><svg class="share" aria-hidden="true">{bar}</svg><span>{text}</span>'
    return f'<td class="{kind} {tone}">{_text(text)}'


def _gauges(gauges: Gauges) -> Iterator[str]:
    yield '<figure class="gauges">'
    for row in gauges.rows:
        track = f'<svg aria-hidden="true">{"".join(_track(gauges, row))}</svg>'
        yield f"<span>{_text(row.label)}</span>{track}<span>{_text(row.caption)}</span>"
    key = f'<span class="accent">●</span> {gauges.value_is}'
    if any(row.mark is not None for row in gauges.rows):
        key += f' &nbsp; <b class="warning">|</b> {gauges.mark_is}'
    yield f'<div class="axis"><span>{percent(gauges.start)}</span><span>100%</span></div>'
    yield f"<figcaption>{key}</figcaption></figure>"


def _track(gauges: Gauges, row: Gauge) -> Iterator[str]:
    yield '<rect class="track" y="9" width="100%" height="4" rx="2"/>'
    if row.span:
        low, high = map(gauges.place, row.span)
        yield f'<rect class="span" x="{low:.1%}" y="4" width="{high - low:.1%}" height="14" rx="4"/>'
    if row.mark is not None:
        yield '<line class="mark" x1="{0:.1%}" x2="{0:.1%}" y1="1" y2="21"/>'.format(gauges.place(row.mark))
    yield f'<circle cx="{gauges.place(row.value):.1%}" cy="11" r="5"/>'


def _columns(chart: Columns) -> str:
    each, bars = 1 / len(chart.values), []
    for position, value in enumerate(chart.values):
        height = max(value / chart.top, 0.01 * (value > 0))
        place = f'x="{(position + 0.1) * each:.2%}" y="{1 - height:.1%}" width="{0.8 * each:.2%}" height="{height:.1%}"'
        bars.append(f"<rect {place}><title>{day_name(chart.day(position))}: {value:,.0f}</title></rect>")
    first, last, unit = day_name(chart.first), day_name(chart.day(len(bars) - 1)), f"{chart.unit} a day"
    return (
        f'<figure class="columns"><div class="scale"><span>{chart.top:,}</span><span>0</span></div>'
        f'<svg role="img" aria-label="{unit}, {first} to {last}">{"".join(bars)}</svg>'
        f'<div class="axis"><span>{first}</span><span>{unit}</span><span>{last}</span></div></figure>'
    )


def _calendar(calendar: Calendar) -> str:
    weeks, strips = calendar.weeks(2 * _WEEKS_A_STRIP), []
    for start in range(0, len(weeks), _WEEKS_A_STRIP):
        strip, shapes = weeks[start : start + _WEEKS_A_STRIP], []
        for column, week in enumerate(strip):
            monday, x = week[0][0], column * _SQUARE
            if monday.day <= 7:
                shapes.append(f'<text x="{x}" y="9">{monday:%b}</text>')
            for row, (day, shade) in enumerate(week, 1):
                tip = f"<title>{day_name(day, year=True)}: {counted(calendar.answers.get(day, 0), 'answer')}</title>"
                place = f'x="{x}" y="{row * _SQUARE}" width="{_SQUARE - 2}" height="{_SQUARE - 2}" rx="2"'
                shapes.append(f'<rect class="shade-{shade}" {place}>{tip}</rect>')
        box = f'viewBox="0 0 {_WEEKS_A_STRIP * _SQUARE} {8 * _SQUARE}"'
        strips.append(f'<svg role="img" aria-label="Answers on each study day" {box}>{"".join(shapes)}</svg>')
    caption = "<figcaption>A column is a week from Monday. A stronger colour is more answers.</figcaption>"
    return f'<figure class="calendar">{"".join(strips)}{caption}</figure>'
