"""What happens around a sitting, out of the way of the answers."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from quizzer.app.library import Library


@contextmanager
def studying(notify: Callable[[str], None]) -> Iterator[Library]:
    """The library, for a command in which the learner answers questions."""
    library = Library()
    try:
        yield library
    finally:
        library.db.close()
