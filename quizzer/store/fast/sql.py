"""Pieces of SQL that the plain queries share."""

import json
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

ROWS_AT_ONCE = 1024  # SQLite takes 32,766 values in one statement

Statement = tuple[str, Sequence[Any]]
"""SQL, and the values to bind to it."""


def in_json_list(parameter: str = "?") -> str:
    """Return SQL for membership of a list of any length, which is bound through `to_json_list`."""
    return f"IN (SELECT value FROM json_each({parameter}))"


def to_json_list(values: Iterable[Any]) -> str:
    """Return values as the one parameter that `in_json_list` takes."""
    return json.dumps(list(values))


def placeholders(columns: Iterable[object]) -> str:
    """Return SQL with a question mark for each column."""
    return ", ".join("?" for _ in columns)


def with_many_rows(template: str, values: Sequence[Any], width: int) -> list[Statement]:
    """Return statements that have rows in place of {rows}, given their values end to end and how many each row has.

    A statement for each row takes 0.4 s more for 100,000 cards. The number of rows is a power of two, so that few
    different statements have to be compiled.
    """
    statements: list[Statement] = []
    start = 0
    while left := (len(values) - start) // width:
        rows = min(2 ** (left.bit_length() - 1), ROWS_AT_ONCE)
        statements.append((_with_placeholders(template, width, rows), values[start : start + rows * width]))
        start += rows * width
    return statements


@lru_cache
def _with_placeholders(template: str, width: int, rows: int) -> str:
    return template.format(rows="VALUES " + ", ".join([f"({placeholders(range(width))})"] * rows))
