"""Moved to `quizzer.store.fast`."""

from quizzer.store.fast.rescue import *  # noqa: F403
