"""Printing: data to standard output, messages to standard error, and never a control character from a deck."""

import json
import os
import re
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from quizzer.model.errors import Diagnostic
from quizzer.model.width import cell_width
from quizzer.text.control import CONTROLS, printable

_PROBLEMS_SHOWN = 10
_PATIENCE_SECONDS = 0.7


def show(text: str = "") -> None:
    print(printable(text), flush=True)


def show_lines(lines: Iterable[str]) -> None:
    sys.stdout.writelines(f"{printable(line)}\n" for line in lines)
    sys.stdout.flush()


def say(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)


def show_json(data: Any) -> None:
    print(_json(data, indent=2), flush=True)


def show_json_list(records: Iterable[Any]) -> None:
    """A record to a line, written as they come."""
    separator = "["
    for record in records:
        sys.stdout.write(f"{separator}\n{_json(record)}")
        separator = ","
    print("[]" if separator == "[" else "\n]", flush=True)


def show_table(rows: Sequence[Sequence[object]]) -> None:
    show("\n".join(aligned(rows)))


def aligned(rows: Sequence[Sequence[object]]) -> list[str]:
    """Lines with the columns lined up, numbers to the right."""
    cells = [[f"{cell:,}" if isinstance(cell, int) else str(cell) for cell in row] for row in rows]
    widths = [max(map(cell_width, column)) for column in zip(*cells, strict=True)]
    to_right = [isinstance(cell, int) for cell in rows[-1]]
    return [
        "  ".join(
            " " * (width - cell_width(cell)) + cell if right else cell + " " * (width - cell_width(cell))
            for cell, width, right in zip(row, widths, to_right, strict=True)
        ).rstrip()
        for row in cells
    ]


def say_problems(problems: Sequence[Diagnostic]) -> None:
    """A few errors or else one warning, so that they do not bury what was asked for."""
    shown = [problem for problem in problems if problem.severity == "error"][:_PROBLEMS_SHOWN] or problems[:1]
    for problem in shown:
        say(str(problem))
    if len(problems) > len(shown):
        say("There are more: 'quizzer lint' lists them all.")


@contextmanager
def progress(label: str) -> Iterator[Callable[[str, float | None], None]]:
    """Shows a bar on a terminal once the work has taken a moment. Report each stage, with the share done if known."""
    stage: list[tuple[str, float | None]] = [(label, None)]
    finished = threading.Event()

    def draw() -> None:
        if finished.wait(_PATIENCE_SECONDS):
            return
        from rich.console import Console
        from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

        columns = (TextColumn("{task.description}", markup=False), BarColumn(), TimeElapsedColumn())
        console = Console(stderr=True)
        with Progress(*columns, console=console, transient=True, auto_refresh=False, redirect_stdout=False) as bar:
            task = bar.add_task(label, total=None)
            while not finished.wait(0.2):
                text, done = stage[-1]
                bar.update(task, description=printable(text), total=None if done is None else 1, completed=done)
                bar.refresh()

    def report(text: str, done: float | None = None) -> None:
        stage[0] = (text, done)

    drawer = threading.Thread(target=draw if sys.stderr.isatty() else None, daemon=True)
    drawer.start()
    try:
        yield report
    finally:
        finished.set()
        drawer.join()


def has_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


def check_outputs(*paths: Path | None, force: bool) -> None:
    """Stop unless every one of these files may be written. On a terminal, ask about each that exists."""
    from quizzer.app.home import Home
    from quizzer.app.output_files import check_output

    can_ask = sys.stdin.isatty() and sys.stderr.isatty()
    for path in filter(None, paths):
        check_output(path, Home.default(), force=force, ask=_ask_to_replace if can_ask else None)


def _ask_to_replace(path: Path) -> bool:
    return click.confirm(printable(f"{path} exists. Replace it?"), err=True)


def _json(data: Any, indent: int | None = None) -> str:
    return re.sub(
        CONTROLS, lambda match: f"\\u{ord(match[0]):04x}", json.dumps(data, ensure_ascii=False, indent=indent)
    )
