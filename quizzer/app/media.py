"""Images and sounds that cards name."""

import os
import re
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from quizzer.model.errors import QuizzerError
from quizzer.model.masks import file_of, masked_image
from quizzer.model.media import IMAGES, SOUNDS
from quizzer.text.markup import media_files
from quizzer.text.media_names import FILE_FIELD, has_file_field, named_media


def media_path(deck_file: Path, name: str) -> Path:
    """Return the path of an image or a sound inside the deck's folder, and raise QuizzerError for anything else.

    For a masked image, it is the path of a temporary copy on which the masks are drawn.
    """
    if masked := masked_image(name):
        from quizzer.app.images import masked_copy

        return masked_copy(media_path(deck_file, masked.file), masked)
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


def media_in(value: Any) -> list[str]:
    """Return the files that plain data names at any depth, such as a card's fields."""
    return [name for _, name in named_media(value)]


def with_media_at(value: Any, place_of: Callable[[str], str | None]) -> Any:
    """Return plain data with each media mark pointing at its file's new place. One with no place becomes text."""
    if isinstance(value, dict):
        fields = {key: with_media_at(each, place_of) for key, each in value.items()}
        if has_file_field(value):
            fields[FILE_FIELD] = place_of(value[FILE_FIELD].strip()) or value[FILE_FIELD]
        return fields
    if isinstance(value, list):
        return [with_media_at(each, place_of) for each in value]
    if not isinstance(value, str) or not (names := media_files(value)):
        return value
    if all(place_of(name) == name and f"]({name})" in value for name in names):
        return value  # compiling the pattern below would take 0.1 ms for each card

    def moved(mark: re.Match[str]) -> str:
        if place := place_of(mark[2]):
            return f"![{mark[1]}]({place})"
        return f"[{mark[1] or 'file'}: {file_of(mark[2]).removeprefix('media/')}]"

    return re.sub(rf"!\[([^\]\n]*)\]\(\s*({'|'.join(map(re.escape, names))})\s*\)", moved, value)


def open_media(path: Path) -> None:
    """Open a file in the system's own program, without waiting for it."""
    if sys.platform == "win32":
        os.startfile(path)
        return
    # Unlike click.launch, this keeps the opener's own messages off the screen.
    opener = "open" if sys.platform == "darwin" else "xdg-open"
    quiet = subprocess.DEVNULL
    try:
        subprocess.Popen([opener, str(path)], stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True)
    except OSError as error:
        raise QuizzerError(f"There is no '{opener}' to open {path} with.") from error
