"""QTI, the format in which Canvas and other learning platforms exchange quizzes."""

import re

from quizzer.formats.base import InputFile, ParsedFile, Reader, Recognition

_ROOT = re.compile(
    rb"(?s)[^<]{0,40}+(?:<\?[^>]*+>\s*+|<!--.*?-->\s*+|<!DOCTYPE[^>\[]*+(?:\[[^\]]*+\]\s*+)?>\s*+)*+"
    rb"<(?:\w+:)?(?:questestinterop|assessmentItem|assessmentTest|qti-assessment-\w+)\b"
)
HEAD_BYTES = 20_000


def is_qti(data: bytes) -> bool:
    """Say whether the first element of a file is one of QTI's."""
    return bool(_ROOT.match(data[:HEAD_BYTES].replace(b"\0", b"")))  # UTF-16 has a NUL beside each letter


def _recognise(input_file: InputFile) -> Recognition:
    data = input_file.data
    if not data.startswith(b"PK\3\4"):
        return Recognition.YES if is_qti(data) else Recognition.NO
    if b"imsmanifest.xml" in data:  # a zip file lists its members' names unpacked
        return Recognition.YES
    from quizzer.formats.qti.package import holds_qti

    return Recognition.YES if holds_qti(data) else Recognition.NO


def _read(input_file: InputFile) -> ParsedFile:
    from quizzer.formats.qti.reader import read_qti  # other imports need neither XML nor zipfile

    return read_qti(input_file)


READER = Reader(name="qti", title="QTI", recognise=_recognise, read=_read, binary=True)
