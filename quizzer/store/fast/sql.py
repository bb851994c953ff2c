"""Pieces of SQL that the plain queries share."""

import json
from collections.abc import Iterable
from typing import Any


def in_json_list(parameter: str = "?") -> str:
    """Return SQL for membership of a list of any length, which is bound through `to_json_list`."""
    return f"IN (SELECT value FROM json_each({parameter}))"


def to_json_list(values: Iterable[Any]) -> str:
    """Return values as the one parameter that `in_json_list` takes."""
    return json.dumps(list(values))


def placeholders(columns: Iterable[object]) -> str:
    """Return SQL with a question mark for each column."""
    return ", ".join("?" for _ in columns)
