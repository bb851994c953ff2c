"""Drawing and opening a question's images and sounds."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from rich.color import Color
from rich.console import Console
from rich.segment import ControlType, Segment
from rich.style import Style
from rich.text import Text

from quizzer.model.errors import QuizzerError
from quizzer.model.media import is_image

if TYPE_CHECKING:
    from PIL import Image

    from quizzer.tui.app import QuizzerApp

SIXEL = "sixel"  # the key, in a style's meta data, of the codes that draw over the blocks before it

DrawSharply = Callable[[Console, Path, int, int], Sequence[Text]]

_NAMES_SEARCHED = 3000  # in each folder and those below it


def open_media_files(deck_file: Path, names: Sequence[str]) -> None:
    """Open a deck's images and sounds in the system's own programs."""
    from quizzer.app.media import media_path, open_media

    for name in names:
        open_media(media_path(deck_file, name))


def sharp_drawing(deck_folders: Iterable[Path]) -> DrawSharply | None:
    """Return what draws sharp images, if the terminal can. Call it before the app starts.

    Asking the terminal takes time, so it is asked only if there is an image in one of the folders.
    """
    if "TMUX" in os.environ or not (os.isatty(0) and os.isatty(1)):  # tmux answers for itself, and not for the screen
        return None
    if not any(is_image(name) for folder in deck_folders for name in islice(_names_in(folder), _NAMES_SEARCHED)):
        return None
    from quizzer.tui import sharp_images

    return sharp_images.sharp_lines if sharp_images.IS_SUPPORTED else None


def _names_in(folder: Path) -> Iterator[str]:
    for _, folders, files in os.walk(folder):
        folders[:] = sorted((name for name in folders if not name.startswith(".")), key=lambda name: name != "media")
        yield from files
        yield from folders


def draw_picture(app: "QuizzerApp", deck_file: Path, name: str, width: int) -> Sequence[Text]:
    """Return the lines that show a deck's image within a width, or none if it cannot be shown."""
    if not is_image(name) or app.no_color or app.console.color_system not in ("truecolor", "256"):
        return ()
    from quizzer.app.media import media_path

    try:
        path = media_path(deck_file, name)
    except QuizzerError:
        return ()  # its name is on the page, and the key that opens it says what is wrong
    rows = max(app.size.height // 2 - 1, 4)
    if app.draw_sharply:
        return app.draw_sharply(app.console, path, width, rows)
    return _block_lines(path, path.stat().st_mtime_ns, width, rows)


@lru_cache(maxsize=8)
def _block_lines(path: Path, changed: int, width: int, rows: int) -> list[Text]:
    from quizzer.app.images import fitted_image

    image = fitted_image(path, width, 2 * rows)
    return half_blocks(image) if image else []


def half_blocks(image: "Image.Image") -> list[Text]:
    """Return an RGB image as lines of text, in which each character shows two pixels, one above the other."""
    data = image.tobytes()
    colours = [Color.from_rgb(*data[start : start + 3]) for start in range(0, len(data), 3)]
    rows = [colours[start : start + image.width] for start in range(0, len(colours), image.width)]
    if len(rows) % 2:
        rows.append(rows[-1])
    lines = []
    for upper_row, lower_row in zip(rows[::2], rows[1::2], strict=True):
        line = Text()
        for upper, lower in zip(upper_row, lower_row, strict=True):
            line.append("▀", Style.from_color(color=upper, bgcolor=lower))
        lines.append(line)
    return lines


def with_sixels(segments: Iterable[Segment]) -> Iterator[Segment]:
    """Yield a line's segments, each followed by any Sixel codes that its style carries."""
    for segment in segments:
        yield segment
        if segment.style and (codes := segment.style.meta.get(SIXEL)):
            yield Segment(codes, Style(), control=[(ControlType.CURSOR_FORWARD, 0)])  # as a control, it has no width
