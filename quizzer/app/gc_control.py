"""Keeps Python's garbage collector out of bulk work."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_MANY_OBJECTS = 50_000


@contextmanager
def gc_paused() -> Iterator[None]:
    """Pause the collector for work that makes millions of objects and no cycles.

    At 100,000 cards the collector otherwise takes 1.0 s of an import, 0.7 s of a first sync, 0.4 s of a first reading
    of the decks, 0.3 s of adding a card and 0.2 s of lint. Use this only to save 0.2 s or to hold a target.
    """
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        # Freezing and unfreezing moves the new objects to the oldest generation, so the next collection skips them.
        # Counting the frozen ones takes milliseconds, so small jobs skip it all.
        if gc.get_count()[0] > _MANY_OBJECTS and not gc.get_freeze_count():
            gc.freeze()
            gc.unfreeze()
        if was_enabled:
            gc.enable()
