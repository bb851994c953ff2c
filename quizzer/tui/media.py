"""Drawing and opening a question's images and sounds."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from rich.color import Color
from rich.style import Style
from rich.text import Text

from quizzer.model.errors import QuizzerError
from quizzer.model.questions import Question
from quizzer.study.media import media_to_open
from quizzer.tui.keys import Key

if TYPE_CHECKING:
    from quizzer.tui.screens.painted import BaseScreen


def media_keys(screen: "BaseScreen", deck: int | Path, question: Question, *, revealed: bool) -> list[Key]:
    names = media_to_open(question, revealed=revealed)

    def open_all() -> None:
        from quizzer.app.media import media_path, open_media

        for name in names:
            open_media(media_path(_file(screen, deck), name))

    return [Key("o ctrl+o", "Open media", open_all)] if names else []


def pictures(screen: "BaseScreen", deck: int | Path) -> Callable[[str, int], Sequence[Text]]:
    """Draws a deck's images within a width, where the terminal has the colours for it."""

    def draw(name: str, width: int) -> Sequence[Text]:
        from quizzer.app.media import media_path, thumbnail

        if screen.app.no_color or screen.app.console.color_system not in ("truecolor", "256"):
            return ()
        try:
            path = media_path(_file(screen, deck), name)
        except QuizzerError:
            return ()  # its name is on the page, and the key that opens it says what is wrong
        return _half_blocks(thumbnail(path, width, 2 * max(screen.app.size.height // 2 - 1, 4)))

    return draw


def _file(screen: "BaseScreen", deck: int | Path) -> Path:
    return deck if isinstance(deck, Path) else screen.quizzer.library.path_of(deck)


@lru_cache(maxsize=8)
def _half_blocks(rows: tuple[bytes, ...]) -> list[Text]:
    """Each character shows two pixels, one above the other."""

    def colours(row: bytes) -> Iterator[Color]:
        return (Color.from_rgb(*row[at : at + 3]) for at in range(0, len(row), 3))

    pairs = (zip(colours(top), colours(bottom), strict=True) for top, bottom in zip(rows[::2], rows[1::2], strict=True))
    return [Text.assemble(*(("▀", Style.from_color(*pair)) for pair in line)) for line in pairs]
