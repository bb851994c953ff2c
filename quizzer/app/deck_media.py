"""Which images and sounds a deck's file uses, so that they can go wherever it goes."""

import filecmp
import os
import shutil
from contextlib import suppress
from pathlib import Path

from quizzer.app.files import replacing
from quizzer.app.media import media_in, media_path
from quizzer.decks.reader import parse_deck
from quizzer.decks.source import DeckError, read_source
from quizzer.model.errors import QuizzerError
from quizzer.text.media_names import may_name_media


def media_names(deck_file: Path) -> list[str]:
    """Return the images and sounds that a deck's cards and lessons show, as paths from its folder."""
    names = set()
    for written in _media_marks(deck_file):
        with suppress(QuizzerError):  # it is missing, or is not a deck's to open
            real_name = media_path(deck_file, written).relative_to(deck_file.parent.resolve())
            # The name as written is the one that must work after a restore, even if it passes through a link.
            name = Path(os.path.normpath(written))
            names.add((real_name if name.is_absolute() or ".." in name.parts else name).as_posix())
    return sorted(names)


def copy_media(deck_file: Path, folder: Path) -> None:
    """Copy a deck's images and sounds to the folder that it goes to. They also stay, as other decks may use them."""
    copies = {folder / name: deck_file.parent / name for name in media_names(deck_file)}
    for copy, original in copies.items():
        if os.path.lexists(copy) and not filecmp.cmp(copy, original, shallow=False):
            raise QuizzerError(f"The deck stays where it is: it uses {original}, and {copy} is a different file.")
    for copy, original in copies.items():
        if not copy.exists():
            with replacing(copy) as draft:
                shutil.copyfile(original, draft)


def _media_marks(deck_file: Path) -> set[str]:
    """Return the file names in a deck's media marks, as they are once its YAML has been read."""
    try:
        source = read_source(deck_file)
    except DeckError:
        return set()
    if not may_name_media(source.text):
        return set()
    deck = parse_deck(source)
    values = [deck.header, *(card.fields for card in deck.cards), *(invalid.written for invalid in deck.invalid_cards)]
    if deck.has_errors:  # what could not be read will show its images again once it is mended
        values.append({"lines": source.text.splitlines()})
    return set(media_in(values))
