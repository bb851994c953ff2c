"""Moved to `quizzer.store.fast`."""

from quizzer.store.fast.migrations import *  # noqa: F403
