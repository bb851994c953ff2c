"""Changing a deck's file: all at once or not at all, and never over someone else's change."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock

from quizzer.app.files import replacing
from quizzer.app.home import Home
from quizzer.decks.edits import Revision, encoded_like
from quizzer.decks.source import DeckError, decoded, read_bytes
from quizzer.model.errors import QuizzerError


@contextmanager
def revising(path: Path, home: Home, *, start: str = "") -> Iterator[Revision]:
    """Yield a revision of a deck, and save any changes if the block ends well. A new file begins as `start`."""
    home.path.mkdir(parents=True, exist_ok=True)
    with FileLock(home.decks_lock):  # scripts that add cards side by side take turns
        try:
            original = contents_of(path)
            text = start if original is None else decoded(original, path)
        except DeckError as error:
            raise QuizzerError(str(error.problem)) from error
        revision = Revision(text, str(path))
        yield revision
        if revision.text != text:
            _save(path, encoded_like(revision.text, original or b""), original)


def _save(path: Path, data: bytes, original: bytes | None) -> None:
    if original is not None and not os.access(path, os.W_OK):
        raise QuizzerError(f"{path} is read-only, so it was left as it is.")
    with replacing(path) as draft:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())  # now, so that no slow step comes between the comparison and the swap
        if contents_of(path) != original:
            raise QuizzerError(f"{path} was changed by another program meanwhile, and was left as it is. Try again.")


def contents_of(path: Path) -> bytes | None:
    """Return what a deck's file holds, or None if there is no such file."""
    return read_bytes(path) if path.exists() else None
