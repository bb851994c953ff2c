"""Reading images, and drawing masks on them. Pillow is slow to import, so this is imported only when it is needed."""

import warnings
from functools import cache, lru_cache
from hashlib import blake2b
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw, ImageOps

from quizzer.model.errors import QuizzerError
from quizzer.model.masks import SCALE, Box, MaskedImage

MAX_PIXELS = 16_000_000

_DRAWN = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF")  # Pillow would pass some others to outside programs
_LARGEST_MASKED = 1600  # pixels along each side
_ASKED_COLOUR, _COVERED_COLOUR = "#e8590c", "#868e96"


def fitted_image(path: Path, width: int, height: int) -> Image.Image | None:
    """Return an image shrunk to fit a size, or None if it is damaged or too large. The caller must not change it."""
    return _fitted_image(path, path.stat().st_mtime_ns, width, height)


@lru_cache(maxsize=8)
def _fitted_image(path: Path, changed: int, width: int, height: int) -> Image.Image | None:
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_DRAWN) as opened:
            opened.draft(None, (width * 2, height * 2))  # a JPEG can be decoded at an eighth of its size
            if opened.width * opened.height > MAX_PIXELS:
                return None
            image = ImageOps.exif_transpose(opened).convert("RGBA")
    except (OSError, ValueError, SyntaxError, EOFError, Image.DecompressionBombError):
        return None
    image.thumbnail((width, height))
    page = Image.new("RGB", image.size, "white")  # what diagrams are drawn for
    page.paste(image, mask=image)
    return page


def masked_copy(path: Path, masked: MaskedImage) -> Path:
    """Return a PNG file of the image with its masks drawn. It lasts until quizzer exits."""
    digest = blake2b(path.read_bytes() + masked.name.encode(), digest_size=8).hexdigest()
    copy = Path(_scratch_folder().name, f"masked-{digest}.png")
    if copy.exists():
        return copy
    original = fitted_image(path, _LARGEST_MASKED, _LARGEST_MASKED)
    if original is None:
        raise QuizzerError(f"Masks cannot be drawn on '{masked.file}', which is damaged or too large. Save it as PNG.")
    image = original.copy()
    draw = ImageDraw.Draw(image)
    for box in masked.others:
        draw.rectangle(_corners(box, image), fill=_COVERED_COLOUR)
    left, top, right, bottom = corners = _corners(masked.asked, image)
    if masked.revealed:
        image.paste(original.crop(corners), (left, top))  # another mask may overlap it
        line = max(max(image.size) // 150, 1)
        draw.rectangle((left - line, top - line, right + line, bottom + line), outline=_ASKED_COLOUR, width=line)
    else:
        draw.rectangle(corners, fill=_ASKED_COLOUR)
        # Printed in black and white, the two colours are the same grey.
        size = max(min(right - left, bottom - top) * 0.9, 1)
        draw.text(((left + right) / 2, (top + bottom) / 2), "?", fill="white", anchor="mm", font_size=size)
    image.save(copy, compress_level=1)
    return copy


def _corners(box: Box, image: Image.Image) -> tuple[int, int, int, int]:
    return (
        box.x * image.width // SCALE,
        box.y * image.height // SCALE,
        (box.x + box.width) * image.width // SCALE,
        (box.y + box.height) * image.height // SCALE,
    )


@cache
def _scratch_folder() -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix="quizzer-", ignore_cleanup_errors=True)
