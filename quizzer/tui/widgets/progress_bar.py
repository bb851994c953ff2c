"""The bar that shows how much of a deck or a lesson is known."""

from rich.text import Text

from quizzer.model.deck_progress import DeckProgress
from quizzer.tui.palette import Palette


def progress_bar(progress: DeckProgress, width: int, palette: Palette) -> Text:
    """Return a bar of the mature, the other seen and the unseen items, or a blank if there are no items."""
    if not progress.items:
        return Text(" " * width)
    seen = round(width * progress.seen / progress.items)
    mature = min(round(width * progress.mature / progress.items), seen)
    return Text.assemble(
        ("━" * mature, palette.right),
        ("━" * (seen - mature), palette.accent),
        ("─" * (width - seen), palette.faint),
    )
