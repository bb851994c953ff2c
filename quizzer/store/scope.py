"""Moved to `quizzer.store.fast`."""

from quizzer.store.fast.scope import *  # noqa: F403
