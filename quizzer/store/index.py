"""Moved to `quizzer.store.fast`."""

from quizzer.store.fast.index import *  # noqa: F403
