"""Drawing and opening a question's images and sounds."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from rich.color import Color
from rich.style import Style
from rich.text import Text
from textual.app import App

from quizzer.model.errors import QuizzerError


def open_media_files(deck_file: Path, names: Sequence[str]) -> None:
    """Open a deck's images and sounds in the system's own programs."""
    from quizzer.app.media import media_path, open_media

    for name in names:
        open_media(media_path(deck_file, name))


def draw_picture(app: App[Any], deck_file: Path, name: str, width: int) -> Sequence[Text]:
    """Return the lines that show a deck's image within a width, or none if the terminal lacks the colours."""
    from quizzer.app.images import fitted_image
    from quizzer.app.media import media_path

    if app.no_color or app.console.color_system not in ("truecolor", "256"):
        return ()
    try:
        path = media_path(deck_file, name)
    except QuizzerError:
        return ()  # its name is on the page, and the key that opens it says what is wrong
    rows = max(app.size.height // 2 - 1, 4)
    image = fitted_image(path, width, 2 * rows)
    if image is None:
        return ()
    data, stride = image.tobytes(), image.width * 3
    pixel_rows = [data[at : at + stride] for at in range(0, len(data), stride)]
    if len(pixel_rows) % 2:
        pixel_rows.append(pixel_rows[-1])
    return _half_blocks(tuple(pixel_rows))


@lru_cache(maxsize=8)
def _half_blocks(rows: tuple[bytes, ...]) -> list[Text]:
    """Return rows of RGB pixels as lines of text, in which each character shows two pixels, one above the other."""
    lines = []
    for upper_row, lower_row in zip(rows[::2], rows[1::2], strict=True):
        line = Text()
        for upper, lower in zip(_colours(upper_row), _colours(lower_row), strict=True):
            line.append("▀", Style.from_color(color=upper, bgcolor=lower))
        lines.append(line)
    return lines


def _colours(row: bytes) -> Iterator[Color]:
    for start in range(0, len(row), 3):
        red, green, blue = row[start : start + 3]
        yield Color.from_rgb(red, green, blue)
