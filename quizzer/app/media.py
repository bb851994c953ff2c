"""Images and sounds that cards name."""

import os
import re
import subprocess
import sys
import warnings
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any

from quizzer.model.errors import QuizzerError
from quizzer.model.media import IMAGES, SOUNDS
from quizzer.text.markup import media_files

MAX_PIXELS = 16_000_000

_DRAWN = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF")  # Pillow would pass some others to outside programs


def media_path(deck_file: Path, name: str) -> Path:
    """Return the path of an image or a sound inside the deck's folder, and raise QuizzerError for anything else."""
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
    """Return the file names in the media marks of plain data, such as a card's fields, at any depth."""
    if isinstance(value, dict):
        return media_in(list(value.values()))
    if isinstance(value, list):
        return [name for each in value for name in media_in(each)]
    return media_files(value) if isinstance(value, str) else []


def with_media_at(value: Any, place_of: Callable[[str], str | None]) -> Any:
    """Return plain data with each media mark pointing at its file's new place. One with no place becomes text."""
    if isinstance(value, dict):
        return {key: with_media_at(each, place_of) for key, each in value.items()}
    if isinstance(value, list):
        return [with_media_at(each, place_of) for each in value]
    if not isinstance(value, str) or not (names := media_files(value)):
        return value

    def moved(mark: re.Match[str]) -> str:
        place = place_of(mark[2])
        return f"![{mark[1]}]({place})" if place else f"[{mark[1] or 'file'}: {mark[2].removeprefix('media/')}]"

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


def thumbnail(path: Path, width: int, height: int) -> tuple[bytes, ...]:
    """Return an even number of RGB rows that fit the size, or none for a sound or a damaged or oversized image."""
    return _thumbnail(path, path.stat().st_mtime_ns, width, height) if path.suffix.lower() in IMAGES else ()


@lru_cache(maxsize=8)
def _thumbnail(path: Path, changed: int, width: int, height: int) -> tuple[bytes, ...]:
    from PIL import Image, ImageOps

    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_DRAWN) as opened:
            opened.draft(None, (width * 2, height * 2))  # a JPEG can be decoded at an eighth of its size
            if opened.width * opened.height > MAX_PIXELS:
                return ()
            image = ImageOps.exif_transpose(opened).convert("RGBA")
    except (OSError, ValueError, SyntaxError, EOFError, Image.DecompressionBombError):
        return ()
    image.thumbnail((width, height))
    page = Image.new("RGB", (image.width, image.height + image.height % 2), "white")  # what diagrams are drawn for
    page.paste(image, mask=image)
    data, stride = page.tobytes(), page.width * 3
    return tuple(data[at : at + stride] for at in range(0, len(data), stride))
