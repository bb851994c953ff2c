"""What `config.toml` can set."""

from typing import Annotated, Literal, NamedTuple


class Between(NamedTuple):
    low: float
    high: float


class Settings(NamedTuple):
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
