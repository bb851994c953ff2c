"""Moved to `quizzer.store.fast`."""

from quizzer.store.fast.bulk_log import *  # noqa: F403
