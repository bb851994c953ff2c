import shlex
import shutil
import sys
from collections.abc import Iterator, Sequence
from os import environ
from pathlib import Path
from typing import Any

import click

from quizzer.app.library import Library
from quizzer.app.output_files import is_report_page, write_report_page
from quizzer.app.reports import PRACTICE_QUESTIONS, build_report, period_of
from quizzer.cli.options import decks_argument, force_option, json_option, tag_option
from quizzer.cli.output import check_outputs, progress, say, say_problems, show, show_json
from quizzer.reports.blocks import Section, Steps, Words
from quizzer.reports.figures import Advice, Report, json_data
from quizzer.reports.render.terminal import Line, block_lines, step_lines
from quizzer.reports.sections import USUAL_ROWS, outline, subtitle
from quizzer.text.control import printable

_WIDEST = 100
_LOOKS: dict[str, dict[str, Any]] = {
    "strong": {"bold": True}, "heading": {"bold": True, "fg": "blue"}, "muted": {"dim": True}, "faint": {"dim": True},
    "accent": {"fg": "blue"}, "right": {"fg": "green"}, "wrong": {"fg": "red"}, "warning": {"fg": "yellow"},
}  # fmt: skip


@click.command("report")
@decks_argument
@tag_option
@click.option("--days", type=click.IntRange(1, 36_500), metavar="N", help="Only the last N study days.")
@click.option("--since", metavar="DATE", help="Only from this study day on.")
@click.option("--until", metavar="DATE", help="Only up to this study day.")
@click.option("--all", "in_full", is_flag=True, help="List every topic, mistake, leech and question answered.")
@json_option
@click.option(
    "--html", type=click.Path(dir_okay=False, allow_dash=True, path_type=Path), metavar="FILE",
    help="Write one web page, to print or send.",
)  # fmt: skip
@click.option("--plain", is_flag=True, help="Leave out the charts, for screen readers.")
@force_option
def command(
    decks: Sequence[str],
    tags: Sequence[str],
    days: int | None,
    since: str | None,
    until: str | None,
    in_full: bool,
    as_json: bool,
    html: Path | None,
    plain: bool,
    force: bool,
) -> None:
    """Show what to do next, readiness, mistakes, mastery, retention, activity and the hardest questions.

    Example: quizzer report ml-glossary --days 30 --html report.html
    """
    if days and since:
        raise click.UsageError("Give --days or --since, not both.")
    if html and str(html) == "-" and as_json:
        raise click.UsageError("--json and '--html -' cannot share the output. Give --html a file.")
    if html and str(html) != "-":
        check_outputs(html, force=force or is_report_page(html))
    library = Library()
    period = period_of(library, days, since, until)
    with progress("Adding up"), library.read_only_view(decks, tags) as scope:
        problems = library.problems(scope)
        report = build_report(library, scope, period, named=bool(decks), in_full=in_full)
    say_problems(problems)
    sections = outline(report, None if in_full else USUAL_ROWS) if html or not as_json else []
    if html:
        _write_page(html, report, sections)
    if as_json:
        show_json(json_data(report))
    elif not html:
        _show_lines(_lines(report, sections, decks, charts=not plain))


def _write_page(path: Path, report: Report, sections: Sequence[Section]) -> None:
    from quizzer.reports.render.html import page

    text = page(report.title, subtitle(report), sections)
    if str(path) == "-":
        show(text)
        return
    write_report_page(path, text)
    say(f"Wrote {path}.")


def _lines(report: Report, sections: Sequence[Section], decks: Sequence[str], *, charts: bool) -> Iterator[Line]:
    width = min(shutil.get_terminal_size((_WIDEST, 24)).columns, _WIDEST)
    yield from block_lines(Words(f"{report.title} · {subtitle(report)}", "strong"), width)
    for section in sections:
        yield from ([], [Words(section.title, "heading")])
        for position, block in enumerate(section.blocks):
            lines = list(block_lines(block, width, charts=charts))
            yield from [[]] * bool(position and lines)
            yield from _steps(block, decks, width) if isinstance(block, Steps) else lines


def _steps(steps: Steps, decks: Sequence[str], width: int) -> Iterator[Line]:
    for number, advice in enumerate(steps.advice, 1):
        yield from step_lines(number, advice, width)
        if advice.about != "mistake" or number == len(steps.advice):  # one command drills them all
            yield [Words(" " * 12 + printable(shlex.join(_command_for(advice, decks))), "accent")]


def _command_for(advice: Advice, decks: Sequence[str]) -> list[str]:
    how = ["--practice", "--limit", str(PRACTICE_QUESTIONS)] if advice.practice else ["--more"]
    arguments = {
        "mistake": [*decks, "--mistakes"], "deck": [advice.name, *how], "topic": [*decks, "--tag", advice.name, *how],
    }  # fmt: skip
    return ["quizzer", "study", *arguments[advice.about]]


def _show_lines(lines: Iterator[Line]) -> None:
    """Not through `show`, which would take the colours for control characters. The text in them is already safe."""
    coloured = sys.stdout.isatty() and not environ.get("NO_COLOR") and environ.get("TERM") != "dumb"
    for line in lines:
        parts = (click.style(text, **_LOOKS[tone]) if coloured and tone and text else text for text, tone in line)
        click.echo("".join(parts).rstrip())
