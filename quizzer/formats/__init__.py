"""Other tools' file formats. A module here that defines FORMAT is a reader."""

import re
from functools import cache
from importlib import import_module
from pkgutil import walk_packages

from quizzer.formats.base import Format, InputFile
from quizzer.model.errors import QuizzerError, did_you_mean

MAX_TEXT_BYTES = 128 * 2**20


@cache
def all_formats() -> dict[str, Format]:
    modules = (import_module(module.name) for module in walk_packages(__path__, f"{__name__}."))
    return {module.FORMAT.name: module.FORMAT for module in modules if hasattr(module, "FORMAT")}


def format_named(name: str) -> Format:
    formats = all_formats()
    if name.lower() not in formats:
        hint = did_you_mean(name, formats) or f"The formats are: {', '.join(formats)}."
        raise QuizzerError(f"There is no format '{name}'. {hint}")
    return formats[name.lower()]


def format_of(input_file: InputFile) -> Format:
    """The reader that is surest of the content."""
    if not input_file.data.strip():
        raise QuizzerError(f"{input_file.name} is empty.")
    found = _surest(input_file, binary=True)
    if not found and len(input_file.data) > MAX_TEXT_BYTES:
        raise QuizzerError(f"{input_file.name} is over the limit of {MAX_TEXT_BYTES >> 20} MB for text. Split it.")
    if not found and _is_binary(input_file):
        raise QuizzerError(
            f"{input_file.name} is in no format that quizzer recognises. It has NUL bytes, so is not text."
        )
    if not (found := found or _surest(input_file, binary=False)):
        raise QuizzerError(
            f"{input_file.name} is in no format that quizzer recognises. "
            f"If it is one of these, name it with --format: {', '.join(all_formats())}."
        )
    return found


def _is_binary(input_file: InputFile) -> bool:
    return b"\0" in input_file.data[:4096] and not re.match(r"(?i)utf.?(16|32)", input_file.encoding)


def _surest(input_file: InputFile, *, binary: bool) -> Format | None:
    best, highest = None, 0.0
    for candidate in all_formats().values():
        if highest < 1 and candidate.binary == binary and (score := candidate.recognise(input_file)) > highest:
            best, highest = candidate, score
    return best
