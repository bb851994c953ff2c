"""The `report` command."""

import shlex
import shutil
from collections.abc import Sequence
from pathlib import Path

import click
from rich.console import Console
from rich.segment import Segment, SegmentLines
from rich.style import Style
from rich.text import Text

from quizzer.app.library import Library
from quizzer.app.output_files import is_report_page, write_report_page
from quizzer.app.reports import PRACTICE_QUESTIONS, build_report, period_of
from quizzer.cli.options import decks_argument, force_option, json_option, tag_option
from quizzer.cli.output import check_outputs, progress, say, say_problems, show, show_json
from quizzer.reports.blocks import AdviceList, Block, ReportSection, Tone, Words
from quizzer.reports.figures import Advice, Report, json_data
from quizzer.reports.render.terminal import TerminalBlocks
from quizzer.reports.sections import USUAL_ROWS, outline, subtitle, with_headings
from quizzer.text.control import printable

_WIDEST = 100
_COMMAND_INDENT = 12
_STYLES: dict[Tone, Style] = {
    "strong": Style(bold=True),
    "heading": Style(bold=True, color="blue"),
    "muted": Style(dim=True),
    "faint": Style(dim=True),
    "accent": Style(color="blue"),
    "right": Style(color="green"),
    "wrong": Style(color="red"),
    "warning": Style(color="yellow"),
}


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
    with progress("Adding up"), library.view(decks, tags) as (viewed, scope):
        problems = viewed.problems(scope)
        report = build_report(viewed, scope, period, named=bool(decks), in_full=in_full)
    say_problems(problems)
    sections = outline(report, None if in_full else USUAL_ROWS) if html or not as_json else []
    if html:
        _write_page(html, report, sections)
    if as_json:
        show_json(json_data(report))
    elif not html:
        _show_text(report, sections, decks, charts=not plain)


def _write_page(path: Path, report: Report, sections: Sequence[ReportSection]) -> None:
    from quizzer.reports.render.html import page  # Jinja2 is slow to import

    text = page(report.title, subtitle(report), sections)
    if str(path) == "-":
        show(text)
        return
    write_report_page(path, text)
    say(f"Wrote {path}.")


def _show_text(report: Report, sections: Sequence[ReportSection], decks: Sequence[str], *, charts: bool) -> None:
    width = min(shutil.get_terminal_size((_WIDEST, 24)).columns, _WIDEST)
    console = Console(width=width)

    def show_blocks(*blocks: Block) -> None:
        segments = console.render(TerminalBlocks(blocks=blocks, styles=_STYLES, charts=charts))
        lines = (_without_padding(line) for line in Segment.split_lines(segments))
        console.print(SegmentLines(lines, new_lines=True), crop=False)

    show_blocks(Words(f"{report.title} · {subtitle(report)}", "strong"))
    for section in sections:
        console.print()
        if not isinstance(section.blocks[-1], AdviceList):
            show_blocks(*with_headings([section]))
            continue
        show_blocks(*with_headings([section])[:-1])
        for number, advice in enumerate(report.next, 1):
            show_blocks(AdviceList([advice], start=number))
            if advice.about != "mistake" or number == len(report.next):  # one command drills all the mistakes
                # Never wrapped, so that it can be copied.
                command_line = printable(shlex.join(_command_for(advice, decks)))
                console.print(Text(" " * _COMMAND_INDENT + command_line, _STYLES["accent"]), soft_wrap=True)


def _without_padding(line: list[Segment]) -> list[Segment]:
    """Return a line without the spaces that Rich puts at the end of a table's row."""
    while line and not line[-1].text.strip():
        line.pop()
    if line:
        line[-1] = Segment(line[-1].text.rstrip(), line[-1].style)
    return line


def _command_for(advice: Advice, decks: Sequence[str]) -> list[str]:
    """Return the command that follows a piece of advice."""
    if advice.about == "mistake":
        return ["quizzer", "study", *decks, "--mistakes"]
    what = [advice.name] if advice.about == "deck" else [*decks, "--tag", advice.name]
    how = ["--practice", "--limit", str(PRACTICE_QUESTIONS)] if advice.practice else ["--more"]
    return ["quizzer", "study", *what, *how]
