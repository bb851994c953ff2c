"""Moved to `quizzer.store.fast`."""

from quizzer.store.fast.errors import *  # noqa: F403
