"""Moved to `quizzer.store.fast`."""

from quizzer.store.fast.absent_decks import *  # noqa: F403
