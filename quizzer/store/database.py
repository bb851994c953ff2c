"""Moved to `quizzer.store.fast`."""

from quizzer.store.fast.database import *  # noqa: F403
from quizzer.store.fast.errors import *  # noqa: F403
