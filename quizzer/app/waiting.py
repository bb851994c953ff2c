"""Writing without blocking while another process writes, as a screen must."""

from quizzer.app.library import Library
from quizzer.store.fast.write_lock import WAITING_MESSAGE, attempt

__all__ = ["WAITING_MESSAGE", "attempt", "can_write_now"]


def can_write_now(library: Library) -> bool:
    """Return whether a write could start now, without waiting for another process."""
    return library.db.is_free()
