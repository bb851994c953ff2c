"""Printing a report's blocks, or writing them as a web page."""

import shlex
import shutil
from collections.abc import Sequence
from pathlib import Path

from rich.console import Console
from rich.segment import Segment, SegmentLines
from rich.style import Style
from rich.text import Text

from quizzer.app.output_files import write_report_page
from quizzer.cli.output import say, show
from quizzer.reports.blocks import Block, ReportSection, Tone
from quizzer.reports.render.terminal import TerminalBlocks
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


class ReportPrinter:
    """Prints a report's blocks, no wider than is easy to read."""

    def __init__(self, *, charts: bool) -> None:
        self._console = Console(width=min(shutil.get_terminal_size((_WIDEST, 24)).columns, _WIDEST))
        self._charts = charts

    def show(self, *blocks: Block) -> None:
        """Print blocks, one under another."""
        segments = self._console.render(TerminalBlocks(blocks=blocks, styles=_STYLES, charts=self._charts))
        lines = (_without_padding(line) for line in Segment.split_lines(segments))
        self._console.print(SegmentLines(lines, new_lines=True), crop=False)

    def show_command(self, words: Sequence[str]) -> None:
        """Print a command under a piece of advice. It is never wrapped, so that it can be copied."""
        line = " " * _COMMAND_INDENT + printable(shlex.join(words))
        self._console.print(Text(line, _STYLES["accent"]), soft_wrap=True)


def write_page(path: Path, title: str, subtitle: str, sections: Sequence[ReportSection], *, kind: str) -> None:
    """Write a report as one web page, or print the page if the path is a dash."""
    from quizzer.reports.render.html import page  # Jinja2 is slow to import

    text = page(title, subtitle, sections, kind)
    if str(path) == "-":
        show(text)
        return
    write_report_page(path, text)
    say(f"Wrote {path}.")


def _without_padding(line: list[Segment]) -> list[Segment]:
    """Return a line without the spaces that Rich puts at the end of a table's row."""
    while line and not line[-1].text.strip():
        line.pop()
    if line:
        line[-1] = Segment(line[-1].text.rstrip(), line[-1].style)
    return line
