"""Opening a home's store."""

from collections.abc import Callable

from quizzer.app.home import Home
from quizzer.store.database import Database


def open_store(home: Home, clock: Callable[[], float]) -> Database:
    """Makes it if there is none, and backs up one of an older format before upgrading it."""
    return Database(home.store)
