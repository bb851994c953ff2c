"""Keeping the app from hanging when its terminal is closed."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any


class _UnfailingFile(io.FileIO):
    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError:
            return len(data)


@contextmanager
def outliving_the_terminal() -> Iterator[None]:
    """Give Textual a stream to draw on that ignores failed writes.

    A write to a closed terminal would end Textual's output thread, and the app would then hang on its queue.
    Textual draws on standard error, which may be redirected, so the stream is standard output.
    """
    original = sys.__stderr__
    if os.name == "posix":
        stream = io.TextIOWrapper(io.BufferedWriter(_UnfailingFile(1, "w", closefd=False)), "utf-8", "replace")
        sys.__stderr__ = stream  # type: ignore[misc]
    try:
        yield
    finally:
        sys.__stderr__ = original  # type: ignore[misc]
