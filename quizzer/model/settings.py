"""What `config.toml` can set."""

from collections.abc import Mapping
from datetime import date
from typing import Annotated, Literal, NamedTuple

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
DECK_OPTIONS = ("new_per_day", "reviews_per_day", "desired_retention")
EASY_DAY_SHARE = 0.5  # of an ordinary day's reviews


class Between(NamedTuple):
    """The lowest and highest values that a setting takes."""

    low: float
    high: float


class Settings(NamedTuple):
    """Every setting, with its default and its range."""

    new_per_day: Annotated[int, Between(0, 100_000)] = 20
    reviews_per_day: Annotated[int, Between(0, 100_000)] = 200
    desired_retention: Annotated[float, Between(0.7, 0.99)] = 0.9
    # In minutes. Unless they are set, only a missed item returns on the same day, until it is right once.
    learning_steps: Annotated[tuple[float, ...] | None, Between(0.1, 1439)] = None
    relearning_steps: Annotated[tuple[float, ...] | None, Between(0.1, 1439)] = None
    learn_ahead_minutes: Annotated[float, Between(0, 1439)] = 20
    day_starts_at: Annotated[int, Between(0, 23)] = 4
    leech_lapses: Annotated[int, Between(1, 1000)] = 8
    max_answer_seconds: Annotated[int, Between(1, 3600)] = 60
    max_interval_days: Annotated[int, Between(1, 36_500)] = 36_500
    backups_kept: Annotated[int, Between(1, 1000)] = 10
    theme: Literal["dark", "light"] = "dark"
    play_sounds: bool = True  # as a card is shown
    easy_days: tuple[str, ...] = ()  # from WEEKDAYS
    decks: Mapping[str, Mapping[str, float]] = {}  # the DECK_OPTIONS that each deck or folder sets, by its name

    def share_of_load(self, day: int) -> float:
        """Return the part of an ordinary day's reviews that a study day should have."""
        return EASY_DAY_SHARE if WEEKDAYS[date.fromordinal(day).weekday()] in self.easy_days else 1.0


LIBRARY_OPTIONS = tuple(name for name in Settings._fields if name != "decks")
