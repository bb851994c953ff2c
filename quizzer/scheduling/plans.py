"""An exam to prepare for, and what preparing for it costs and gives."""

from typing import NamedTuple


class Plan(NamedTuple):
    name: str
    day: int  # of the exam, as a date's ordinal
    minutes: float  # a day
    decks: tuple[str, ...] = ()  # their ids; none means the whole library
    target: float = 0.9  # the score hoped for
