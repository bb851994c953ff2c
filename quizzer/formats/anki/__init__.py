"""Anki's packages, .apkg and .colpkg, and the collection.anki2 of a profile."""

from quizzer.formats.base import InputFile, ParsedFile, Reader, Recognition


def _recognise(input_file: InputFile) -> Recognition:
    """Look for the collection's name anywhere in the archive, so that a truncated package is still known."""
    data = input_file.data
    is_package = input_file.package is not None or (data.startswith(b"PK\3\4") and b"collection.anki2" in data)
    return Recognition.YES if is_package else Recognition.NO


def _read(input_file: InputFile) -> ParsedFile:
    from quizzer.formats.anki.reader import read_package  # other imports need neither zstd nor zipfile

    return read_package(input_file)


READER = Reader(name="apkg", title="Anki package", recognise=_recognise, read=_read, binary=True)
