"""Moved to `quizzer.store.fast`."""

from quizzer.store.fast.sync_state import *  # noqa: F403
