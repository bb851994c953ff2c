"""The oldest SQLite that the store's queries are written for."""

import sqlite3

from quizzer.model.errors import QuizzerError

_OLDEST_SQLITE = (3, 34)  # so no RETURNING, DROP COLUMN or ->>, and every upsert names its conflict target


def require_sqlite() -> None:
    """Raise QuizzerError if Python's SQLite is too old to run the store's queries."""
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        needed = ".".join(map(str, _OLDEST_SQLITE))
        raise QuizzerError(
            f"quizzer needs SQLite {needed} or later, and this Python has {sqlite3.sqlite_version}. "
            "Install quizzer with a newer build of Python."
        )
