"""Quizzes and flashcards with spaced repetition for the terminal.

The names here are the Python API. They are imported on first use, so that a command does not pay for them.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from quizzer.api import DeckContents, OpenLibrary, QuizzerError, Rating, generate, open_library, read_deck

__all__ = ["DeckContents", "OpenLibrary", "QuizzerError", "Rating", "generate", "open_library", "read_deck"]


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module '{__name__}' has no attribute '{name}'")
    return getattr(import_module("quizzer.api"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
