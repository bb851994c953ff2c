"""The store's format version, and the steps from each format to the next."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from quizzer.store.fast.database import Database


def _to_format_2(db: "Database") -> None:
    from quizzer.store.fast.format_1 import convert  # which loads SQLModel

    convert(db)


STEPS: Sequence[Callable[["Database"], object]] = (_to_format_2,)
"""The first step takes format 1 to format 2, and so on. A new store is made in the latest format directly."""


def latest_format() -> int:
    """Return the format that this release writes."""
    return 1 + len(STEPS)


def migrate(db: "Database") -> None:
    """Bring a store to the latest format. Call it inside a transaction, which also holds the version number."""
    from quizzer.store.fast.log import replay_all
    from quizzer.store.schema import create_missing_tables  # which loads SQLModel

    if found := db.format:
        for step in STEPS[found - 1 :]:
            step(db)
        replay_all(db)  # the rules of the replay may have changed too
    else:
        create_missing_tables(db)
    db.rows(f"PRAGMA user_version = {latest_format()}")
