"""Anki's packages, .apkg and .colpkg."""

from quizzer.formats.draft import Format, Incoming, Reading


def _recognise(incoming: Incoming) -> float:
    """By a member's name, at either end of the archive, so that a truncated one is known for what it was."""
    data = incoming.data
    is_named = b"collection.anki2" in data[:4096] or data.rfind(b"collection.anki2") > 0
    return float(incoming.package is not None or (data.startswith(b"PK\3\4") and is_named))


def _read(incoming: Incoming) -> Reading:
    from quizzer.formats.anki.reader import read_package

    return read_package(incoming)


FORMAT = Format("apkg", "Anki package", _recognise, _read, binary=True)
