"""Which deck files the library's sources hold, and a stamp by which a change to each is noticed."""

import os
from collections.abc import Sequence

from quizzer.app.home import Home, deck_files

_READER_VERSION = 2  # raise it when decks are read differently, so that all are read again
PENDING = f"{_READER_VERSION} expected"  # the stamp of a deck that was indexed before its file arrived


def deck_stamps(home: Home, sources: Sequence[str]) -> dict[str, str]:
    """Return the stamp of every deck file in the home and at the other sources, by location."""
    found = {}
    for source in ["home:", *sources]:
        path = home.locate(source)
        if os.path.isfile(path):
            found[source] = os.stat(path)
        else:
            found.update((_prefix_of(source) + name, status) for name, status in deck_files(path))
    return {location: _stamp(status) for location, status in found.items()}


def is_under(location: str, source: str) -> bool:
    """Say whether a location is that of the source itself, or is inside it."""
    return location == source or location.startswith(_prefix_of(source))


def _stamp(status: os.stat_result) -> str:
    """Return a text that changes whenever a file does, or the way in which decks are read."""
    return f"{_READER_VERSION} {status.st_mtime_ns} {status.st_ctime_ns} {status.st_size}"


def _prefix_of(source: str) -> str:
    """Return what the locations inside a folder start with."""
    return source if source.endswith((":", "/")) else source + "/"
