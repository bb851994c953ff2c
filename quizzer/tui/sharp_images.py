"""Images at the screen's own resolution, in terminals that know Sixel or Kitty's graphics protocol.

Importing this asks the terminal what it knows. That must happen before Textual starts to read the keyboard.
"""

import logging
from collections import OrderedDict
from functools import lru_cache
from math import ceil
from pathlib import Path

from PIL import Image, ImageOps
from rich.console import Console
from rich.style import Style
from rich.text import Text
from textual_image import renderable
from textual_image._sixel import image_to_sixels
from textual_image._terminal import get_cell_size

from quizzer.app.images import fitted_image
from quizzer.tui.media import SIXEL, half_blocks

IS_SUPPORTED = renderable.Image in (renderable.SixelImage, renderable.TGPImage)

_KEPT_BY_TERMINAL = 32
_MOST_CELLS = 256  # Kitty's protocol cannot number many more columns or rows

_sent: OrderedDict[tuple[Path, int, int, int], renderable.TGPImage] = OrderedDict()

if IS_SUPPORTED:
    logging.getLogger("textual_image").addHandler(logging.NullHandler())  # it warns when it must assume a size
    get_cell_size()  # this asks the terminal once, and remembers


def sharp_lines(console: Console, path: Path, columns: int, rows: int) -> list[Text]:
    """Return the lines that show an image within so many cells, or none if it cannot be read."""
    changed = path.stat().st_mtime_ns
    if renderable.Image is renderable.SixelImage:
        return _sixel_lines(path, changed, columns, rows)
    key = (path, changed, columns, rows)
    if key not in _sent:
        image = _on_whole_cells(path, min(columns, _MOST_CELLS), min(rows, _MOST_CELLS))
        if image is None:
            return []
        cell = get_cell_size()
        _sent[key] = renderable.TGPImage(image, image.width // cell.width, image.height // cell.height)
        if len(_sent) > _KEPT_BY_TERMINAL:
            _, oldest = _sent.popitem(last=False)
            oldest.cleanup()
    _sent.move_to_end(key)
    lines = console.render_lines(_sent[key], console.options.update(width=columns), pad=False)
    return [Text.assemble(*((segment.text, segment.style or "") for segment in line)) for line in lines]


@lru_cache(maxsize=8)
def _sixel_lines(path: Path, changed: int, columns: int, rows: int) -> list[Text]:
    """Return lines of blocks, each carrying its strip of the image, so that the image scrolls as text does."""
    image = _on_whole_cells(path, columns, rows)
    if image is None:
        return []
    cell = get_cell_size()
    columns, rows = image.width // cell.width, image.height // cell.height
    lines = half_blocks(image.resize((columns, 2 * rows)))
    for row, line in enumerate(lines):
        strip = image.crop((0, row * cell.height, image.width, (row + 1) * cell.height))
        # Sixels come in bands of six pixels. With a clear background, the last band spares the line below.
        sixels = image_to_sixels(strip).replace("\x1bP0;0;", "\x1bP0;1;", 1)
        # Save the cursor, go back over the blocks, draw, and restore the cursor.
        codes = f"\x1b7\x1b[{columns}D{sixels}\x1b8"
        line.stylize(Style.from_meta({SIXEL: codes}), columns - 1)
    return lines


def _on_whole_cells(path: Path, columns: int, rows: int) -> Image.Image | None:
    cell = get_cell_size()
    image = fitted_image(path, columns * cell.width, rows * cell.height)
    if image is None:
        return None
    size = (ceil(image.width / cell.width) * cell.width, ceil(image.height / cell.height) * cell.height)
    return ImageOps.pad(image, size, color="white")
