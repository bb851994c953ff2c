"""The settings that an import brings from another tool. None of them replaces a setting that the user has made."""

import os
from collections.abc import Mapping
from pathlib import Path

from quizzer.app.config import written_settings
from quizzer.app.importing.deck_text import DeckFile
from quizzer.app.library import Library
from quizzer.formats.base import ParsedFile
from quizzer.store.fast.log import review_count

DeckOptions = dict[Path, dict[str, float]]


def deck_options(library: Library, reading: ParsedFile, targets: Mapping[str, DeckFile]) -> DeckOptions:
    """Return the options to give to new deck files and folders. `targets` has the file for each sub-deck."""
    users_own = written_settings(library.home.config) if reading.deck_options else set()
    by_path: DeckOptions = {}
    for name, options in sorted(reading.deck_options.items()):
        files = [file for deck, file in targets.items() if f"{deck}/".startswith(f"{name}/")]
        wanted = {option: value for option, value in options.items() if option not in users_own}
        if wanted and files and all(file.original is None for file in files):
            path = Path(os.path.commonpath([file.path for file in files]))
            by_path.setdefault(path, {}).update(wanted)
    return by_path


def day_start(library: Library, reading: ParsedFile) -> int | None:
    """Return the hour to start the day at from now on, unless the user has chosen one or has studied by one."""
    hour = reading.day_starts_at
    if hour is None or hour == library.settings.day_starts_at or review_count(library.db):
        return None
    return None if "day_starts_at" in written_settings(library.home.config) else hour
