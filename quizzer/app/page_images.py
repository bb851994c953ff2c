"""Images for a printed page, which holds them itself."""

from base64 import b64encode
from io import BytesIO
from pathlib import Path

from quizzer.app.media import media_path
from quizzer.model.errors import QuizzerError
from quizzer.model.media import IMAGES

_LARGEST = 1400  # pixels along each side: about 200 to the inch across a page


class PageImages:
    """Turns the images that cards name into data URLs, and notes those that cannot be printed."""

    def __init__(self) -> None:
        self.warnings: list[str] = []
        self._sources: dict[tuple[Path, str], str | None] = {}

    def source(self, deck_file: Path | None, name: str) -> str | None:
        """Return the data URL of an image beside a deck, or None if it cannot be shown."""
        if deck_file is None:
            return None
        if (deck_file, name) not in self._sources:
            try:
                self._sources[deck_file, name] = _data_url(media_path(deck_file, name))
            except QuizzerError as error:
                self._sources[deck_file, name] = None
                self.warnings.append(f"Only its caption is printed: {error}")
        return self._sources[deck_file, name]


def _data_url(path: Path) -> str:
    from quizzer.app.images import fitted_image  # Pillow is slow to import

    if path.suffix.lower() not in IMAGES:
        raise QuizzerError(f"'{path.name}' is not an image.")
    image = fitted_image(path, _LARGEST, _LARGEST)
    if image is None:
        raise QuizzerError(f"'{path.name}' is damaged or too large.")
    written_as = "jpeg" if path.suffix.lower() in (".jpg", ".jpeg") else "png"
    data = BytesIO()
    image.save(data, written_as, quality=90)
    return f"data:image/{written_as};base64,{b64encode(data.getvalue()).decode()}"
