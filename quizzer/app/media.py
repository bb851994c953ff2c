"""Images and sounds that cards name."""

import os
import subprocess
import sys
from pathlib import Path

from quizzer.model.errors import QuizzerError

# No SVG: the system would hand it to a browser, which runs its scripts and fetches its links.
IMAGES = frozenset({".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".avif", ".tif", ".tiff"})
SOUNDS = frozenset({".mp3", ".wav", ".ogg", ".oga", ".opus", ".flac", ".m4a", ".aac", ".mp4", ".webm", ".mov"})


def media_path(deck_file: Path, name: str) -> Path:
    """Raises QuizzerError unless it is an image or a sound inside the deck's folder."""
    if "://" in name or name.startswith(("//", "\\\\")):
        raise QuizzerError(f"'{name}' is on the network, which a deck never reaches.")
    folder = deck_file.parent.resolve()
    try:
        path = (folder / name).resolve()
        exists = path.is_file()
    except (OSError, ValueError, RuntimeError) as error:
        raise QuizzerError(f"'{name}' is not a file's name.") from error
    if not path.is_relative_to(folder):
        raise QuizzerError(f"'{name}' is outside the deck's folder.")
    if path.suffix.lower() not in IMAGES | SOUNDS:
        raise QuizzerError(f"'{name}' is not a kind of image or sound that quizzer opens.")
    if not exists:
        raise QuizzerError(f"'{name}' is not in {folder}.")
    return path


def open_media(path: Path) -> None:
    """In the system's own program, without waiting for it."""
    if sys.platform == "win32":
        os.startfile(path)
        return
    opener, quiet = "open" if sys.platform == "darwin" else "xdg-open", subprocess.DEVNULL
    try:
        subprocess.Popen([opener, str(path)], stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True)
    except OSError as error:
        raise QuizzerError(f"There is no '{opener}' to open {path} with.") from error
