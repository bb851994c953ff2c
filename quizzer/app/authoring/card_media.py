"""The images and sounds that go with a card when it is written to a deck."""

import re
from collections.abc import Mapping
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from typing import Any

from quizzer.app.media import media_in, media_path, with_media_at
from quizzer.model.errors import QuizzerError
from quizzer.model.media import MEDIA_TYPES


def files_named(cards: list[dict[str, Any]], deck_file: Path) -> dict[str, Path]:
    """Return the files that cards name, by name, leaving out any that is not there."""
    found = {}
    for name in media_in(cards):
        with suppress(QuizzerError):
            found[name] = media_path(deck_file, name)
    return found


def with_files_renamed(card: dict[str, Any], names: dict[str, str]) -> dict[str, Any]:
    """Return a card that names its files by their new names."""
    renamed: dict[str, Any] = with_media_at(card, lambda name: names.get(name, name))
    return renamed


def unique_name(file: Path) -> str:
    """Return a name, within any deck's folder, that no file with other content has."""
    if file.suffix.lower() not in MEDIA_TYPES:
        raise QuizzerError(f"'{file.name}' is not a kind of image or sound that quizzer opens.")
    if not file.is_file():
        raise QuizzerError(f"There is no file at {file}.")
    stem = re.sub(r"[^\w-]+", "-", file.stem).strip("-")[:40]
    return f"media/{stem}-{blake2b(file.read_bytes(), digest_size=5).hexdigest()}{file.suffix.lower()}"


def name_beside(deck_file: Path, name: str, file: Path, coming: Mapping[Path, Path]) -> str:
    """Return the name for a file's copy in a deck's folder: the one that it has, unless another file has that.

    `coming` has the files that are about to be copied, by where they go.
    """
    folder = deck_file.parent.resolve()
    place = (folder / name).resolve()
    rival = coming.get(place, place)
    is_free = not rival.exists() or (rival.is_file() and rival.read_bytes() == file.read_bytes())
    return name if is_free and place.is_relative_to(folder) else unique_name(file)
