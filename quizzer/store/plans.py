"""Moved to `quizzer.store.fast`."""

from quizzer.store.fast.plans import *  # noqa: F403
