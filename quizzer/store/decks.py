"""Moved to `quizzer.store.fast`."""

from quizzer.store.fast.decks import *  # noqa: F403
