"""Moved to `quizzer.store.fast`."""

from quizzer.store.fast.items import *  # noqa: F403
