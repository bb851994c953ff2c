"""Anki's packages, .apkg and .colpkg."""

from quizzer.formats.base import Format, InputFile, ParsedFile


def _recognise(input_file: InputFile) -> float:
    """By a member's name, at either end of the archive, so that a truncated one is known for what it was."""
    data = input_file.data
    is_named = b"collection.anki2" in data[:4096] or data.rfind(b"collection.anki2") > 0
    return float(input_file.package is not None or (data.startswith(b"PK\3\4") and is_named))


def _read(input_file: InputFile) -> ParsedFile:
    from quizzer.formats.anki.reader import read_package

    return read_package(input_file)


FORMAT = Format("apkg", "Anki package", _recognise, _read, binary=True)
