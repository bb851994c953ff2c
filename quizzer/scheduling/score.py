"""The expected score, as plans and reports both mean it."""

from typing import Any

SUREST = 0.99  # nerves leave no trace in a history, so no forecast is full marks


def chance_right(recall: Any, guess: Any) -> Any:
    """For numbers or arrays. An item never seen has no recall. The expected score is the mean over the items."""
    return recall + (1 - recall) * guess
