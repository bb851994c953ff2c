"""The rule for every file that a command or a screen writes for the user: one that exists is kept unless they agree."""

import hashlib
import os
import re
from collections.abc import Callable
from itertools import count
from pathlib import Path

from quizzer.app.files import write_whole
from quizzer.app.home import Home
from quizzer.model.errors import QuizzerError

_LARGEST_PAGE = 2**28  # bytes; a larger file is not read to see whether it is a report
_CHECKSUM_START = b"<!-- quizzer report "
# Release 0.1.0 wrote its pages without a checksum.
_FIRST_RELEASE_PAGE = re.compile(rb"<!doctype html>\n<html [^\n]*\n(?:<meta [^\n]*\n){3}<title>Progress report: ")


def check_output(path: Path, home: Home, *, force: bool = False, ask: Callable[[Path], bool] | None = None) -> None:
    """Raise QuizzerError unless `path` may be written. `ask` puts the question to the user, if there is one.

    An empty file, a pipe and a device have nothing to lose. The progress store is refused even with `force`.
    """
    if _is_store(path, home):
        raise QuizzerError(f"{path} holds your progress. Choose another name.")
    if force or not path.is_file() or not path.stat().st_size:
        return
    if ask is None or not ask(path):
        raise QuizzerError(f"{path} exists, so nothing was written. Choose another name, or add --force to replace it.")


def unused_path(path: Path, *, reusable: Callable[[Path], bool] | None = None) -> Path:
    """Return the first of NAME, NAME-2, NAME-3 and so on that is free, or that `reusable` accepts."""
    candidate = path
    numbers = count(2)
    while os.path.lexists(candidate) and not (reusable and reusable(candidate)):
        candidate = path.with_stem(f"{path.stem}-{next(numbers)}")
    return candidate


def write_report_page(path: Path, html: str) -> None:
    """Write a report page, ending in the checksum by which `is_report_page` knows it."""
    page = html.encode()
    write_whole(path, page + _checksum_line(page))


def is_report_page(path: Path) -> bool:
    """Return whether quizzer wrote this report page and nobody has edited it, so that it may be refreshed unasked."""
    if not path.is_file() or path.stat().st_size > _LARGEST_PAGE:
        return False
    content = path.read_bytes()
    page, has_checksum, _ = content.rpartition(_CHECKSUM_START)
    if has_checksum:
        return content == page + _checksum_line(page)
    return bool(_FIRST_RELEASE_PAGE.match(content))


def _checksum_line(page: bytes) -> bytes:
    return _CHECKSUM_START + hashlib.sha256(page).hexdigest()[:16].encode() + b" -->\n"


def _is_store(path: Path, home: Home) -> bool:
    """Return whether the path is the store, or one of the files that SQLite keeps beside it, under any name."""
    for suffix in ("", "-wal", "-shm"):
        own = Path(f"{home.store}{suffix}")
        if Path(os.path.realpath(path)).is_relative_to(os.path.realpath(own)):
            return True
        if path.exists() and own.exists() and path.samefile(own):
            return True
    return False
