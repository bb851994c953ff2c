"""Printing: data to standard output, messages to standard error, and never a control character from a deck."""

import json
import os
import re
import sys
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Any

from quizzer.model.errors import Problem
from quizzer.text.control import CONTROLS, printable

_PROBLEMS_SHOWN = 10


def show(text: str = "") -> None:
    print(printable(text), flush=True)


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
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]
    to_right = [isinstance(cell, int) for cell in rows[-1]]
    return [
        "  ".join(
            " " * (width - _width(cell)) + cell if right else cell + " " * (width - _width(cell))
            for cell, width, right in zip(row, widths, to_right, strict=True)
        ).rstrip()
        for row in cells
    ]


def say_problems(problems: Sequence[Problem]) -> None:
    for problem in problems[:_PROBLEMS_SHOWN]:
        say(str(problem))
    if len(problems) > _PROBLEMS_SHOWN:
        say("There are more: 'quizzer lint' lists them all.")


def has_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


def _json(data: Any, indent: int | None = None) -> str:
    return re.sub(
        CONTROLS, lambda match: f"\\u{ord(match[0]):04x}", json.dumps(data, ensure_ascii=False, indent=indent)
    )


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(0 if unicodedata.combining(char) else 1 + (unicodedata.east_asian_width(char) in "WF") for char in text)
