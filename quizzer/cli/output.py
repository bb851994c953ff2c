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
from quizzer.text.control import CONTROLS, printable
from quizzer.text.tables import aligned

_PROBLEMS_SHOWN = 10
_PATIENCE_SECONDS = 0.7


def show(text: str = "") -> None:
    """Print text to standard output."""
    print(printable(text), flush=True)


def show_lines(lines: Iterable[str]) -> None:
    """Print many lines to standard output, as they come."""
    sys.stdout.writelines(f"{printable(line)}\n" for line in lines)
    sys.stdout.flush()


def say(text: str) -> None:
    """Print a message to standard error."""
    print(printable(text), file=sys.stderr, flush=True)


def show_json(data: Any) -> None:
    """Print data as indented JSON."""
    print(_json(data, indent=2), flush=True)


def show_json_list(records: Iterable[Any]) -> None:
    """Print a JSON list with a record on each line, as the records come."""
    separator = "["
    for record in records:
        sys.stdout.write(f"{separator}\n{_json(record)}")
        separator = ","
    print("[]" if separator == "[" else "\n]", flush=True)


def show_table(rows: Sequence[Sequence[object]]) -> None:
    """Print rows with their columns lined up, and numbers to the right."""
    cells = [[f"{cell:,}" if isinstance(cell, int) else str(cell) for cell in row] for row in rows]
    show_lines(aligned(cells, to_right=[isinstance(cell, int) for cell in rows[-1]]))


def say_problems(problems: Sequence[Diagnostic]) -> None:
    """Print a few errors or else one warning, so that they do not bury what was asked for."""
    shown = [problem for problem in problems if problem.severity == "error"][:_PROBLEMS_SHOWN] or problems[:1]
    for problem in shown:
        say(str(problem))
    if len(problems) > len(shown):
        say("There are more: 'quizzer lint' lists them all.")


@contextmanager
def progress(label: str) -> Iterator[Callable[[str, float | None], None]]:
    """Show a bar on a terminal once the work has taken a moment.

    The function that is yielded takes the name of each stage, and the share done if that is known.
    """
    stage: tuple[str, float | None] = (label, None)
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
                text, done = stage
                bar.update(task, description=printable(text), total=None if done is None else 1, completed=done)
                bar.refresh()

    def report(text: str, done: float | None = None) -> None:
        nonlocal stage
        stage = (text, done)

    drawer = threading.Thread(target=draw if sys.stderr.isatty() else None, daemon=True)
    drawer.start()
    try:
        yield report
    finally:
        finished.set()
        drawer.join()


def has_terminal() -> bool:
    """Return whether a full screen can be shown."""
    return sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


def can_ask() -> bool:
    """Return whether someone is there to see a question and answer it."""
    return sys.stdin.isatty() and sys.stderr.isatty()


def check_outputs(*paths: Path | None, force: bool) -> None:
    """Stop unless every one of these files may be written. On a terminal, ask about each that exists."""
    from quizzer.app.home import Home
    from quizzer.app.output_files import check_output

    for path in filter(None, paths):
        check_output(path, Home.default(), force=force, ask=_ask_to_replace if can_ask() else None)


def _ask_to_replace(path: Path) -> bool:
    return click.confirm(printable(f"{path} exists. Replace it?"), err=True)


def _json(data: Any, indent: int | None = None) -> str:
    """Return JSON in which control characters are escaped and other text is left readable."""
    text = json.dumps(data, ensure_ascii=False, indent=indent)
    return re.sub(CONTROLS, lambda match: f"\\u{ord(match[0]):04x}", text)
