"""Moved to `quizzer.store.fast`."""

from quizzer.store.fast.links import *  # noqa: F403
