"""Keeping Python's garbage collector out of bulk work."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def gc_paused() -> Iterator[None]:
    """For work that makes millions of objects and no cycles, where the collector would take a third of the time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if not gc.get_freeze_count():  # ages all that was made, or the next collection would visit every object
            gc.freeze()
            gc.unfreeze()
        if was_enabled:
            gc.enable()
