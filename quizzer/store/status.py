"""Whether an indexed card is in study. The numbers are stored, so they never change."""

from enum import IntEnum


class Status(IntEnum):
    """Whether an indexed card is in study."""

    LIVE = 0
    HELD = 1  # missing from a deck that has errors, so perhaps only broken
    DORMANT = 2  # gone from its deck, and kept for its history
