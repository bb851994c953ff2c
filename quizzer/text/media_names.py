"""Finding the images and sounds that a card names."""

from collections.abc import Iterator
from typing import Any

from quizzer.model.errors import KeyPath
from quizzer.text.markup import media_files

FILE_FIELD = "image"  # holds a file's name alone, where other fields have marks such as ![](heart.png)


def may_name_media(text: str) -> bool:
    """Return whether a deck's or a card's text is worth searching for media."""
    return "![" in text or "masks" in text.lower()


def has_file_field(value: Any) -> bool:
    """Return whether plain data is a card that names a file in a field of its own."""
    return isinstance(value, dict) and "masks" in value and isinstance(value.get(FILE_FIELD), str)


def named_media(value: Any, at: KeyPath = ()) -> Iterator[tuple[KeyPath, str]]:
    """Yield each file that plain data names at any depth, such as a card or a deck's header, with the path to it."""
    if isinstance(value, str):
        yield from ((at, name) for name in media_files(value))
    elif isinstance(value, dict | list):
        if has_file_field(value):
            yield (*at, FILE_FIELD), dict(value)[FILE_FIELD].strip()
        for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from named_media(inner, (*at, step))
