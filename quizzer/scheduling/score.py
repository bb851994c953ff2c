"""The expected score, as plans and reports both mean it."""

from typing import Any

SUREST = 0.99  # Nerves leave no trace in a history, so no forecast is full marks.


def chance_right(recall: Any, guess: Any) -> Any:
    """Return the chance of a right answer, by recall or by a lucky guess. It takes numbers or arrays."""
    return recall + (1 - recall) * guess
