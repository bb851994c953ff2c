"""The kinds of file that a card may show or play."""

from quizzer.model.masks import file_of

# No SVG: the system would hand it to a browser, which runs its scripts and fetches its links.
_IMAGES = {"png": "png", "jpeg": "jpeg", "jpg": "jpeg", "gif": "gif", "webp": "webp", "bmp": "bmp", "avif": "avif"}
_IMAGES |= {"tif": "tiff", "tiff": "tiff"}
_SOUNDS = {"mp3": "mpeg", "wav": "wav", "ogg": "ogg", "oga": "ogg", "opus": "opus", "flac": "flac", "aac": "aac"}

# By suffix. Python's own table lacks several of these, and differs from one system to the next.
MEDIA_TYPES = {f".{suffix}": f"image/{name}" for suffix, name in _IMAGES.items()}
IMAGES = frozenset(MEDIA_TYPES)
MEDIA_TYPES |= {f".{suffix}": f"audio/{name}" for suffix, name in _SOUNDS.items()}
MEDIA_TYPES |= {".m4a": "audio/mp4", ".mp4": "video/mp4", ".webm": "video/webm", ".mov": "video/quicktime"}
SOUNDS = frozenset(MEDIA_TYPES) - IMAGES

_IMAGE_SUFFIXES = tuple(IMAGES)


def is_image(name: str) -> bool:
    """Return whether a name in card text is that of an image, masked or not."""
    return file_of(name).lower().endswith(_IMAGE_SUFFIXES)
