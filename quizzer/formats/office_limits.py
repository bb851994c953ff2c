"""The limits on Office and OpenDocument files, which are zip archives of XML."""

import io
import re

from quizzer.formats.base import InputFile
from quizzer.model.errors import QuizzerError

MAX_EXPANDED_BYTES = 256 * 2**20
MAX_DEPTH = 1000

_ATTACHMENT = re.compile(r"(?i)(^|/)(media|embeddings|drawings|fonts|pictures)/|\.(bin|data|jpe?g|png|wmf|emf)$")
_TAG_SIGNS = (b"<", b"</", b"/>")
_STRIDE = 2**14  # bytes of XML between checks of the limits


def check_limits(input_file: InputFile, *, max_tags: int) -> None:
    """Refuse an oversized file before parsing it, which would take minutes to reach the limits."""
    from zipfile import ZipFile

    name = input_file.name
    archive = ZipFile(io.BytesIO(input_file.data))
    if sum(member.file_size for member in archive.infolist()) > MAX_EXPANDED_BYTES:
        raise QuizzerError(f"{name} expands past the limit of {MAX_EXPANDED_BYTES >> 20} MB.")
    tags = 0
    for data in (archive.read(part) for part in archive.namelist() if not _ATTACHMENT.search(part)):
        if b"<!ENTITY" in data.replace(b"\0", b""):
            raise QuizzerError(f"{name} defines XML entities, which no office program does.")
        depth = 0
        for start in range(0, len(data), _STRIDE):
            opened, closed, empty = (data.count(sign, start, start + _STRIDE + len(sign) - 1) for sign in _TAG_SIGNS)
            tags += opened
            depth += opened - 2 * closed - empty  # `opened` counts the closing tags too
            if tags > max_tags or depth > MAX_DEPTH:
                limit = f"{max_tags:,} XML tags" if tags > max_tags else f"{MAX_DEPTH:,} levels of nested tags"
                raise QuizzerError(f"{name} is over the limit of {limit}.")
