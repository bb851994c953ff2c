"""A sync file: a line that vouches for the rest, then one log entry to a line, all in JSON."""

import json
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path

from quizzer.model.errors import QuizzerError
from quizzer.model.progress import Action, LogEntry
from quizzer.store.entry_validation import sound_entry

SUFFIX = ".jsonl"
ENTRIES_TO_A_FILE = 20_000
MAX_BYTES = 100 * 2**20

_FORMAT = 2
_LAST_ACTION_OF_FORMAT_1 = Action.SPLIT
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class UnreadableError(QuizzerError):
    """A sync file cannot be read, and is left for a later sync."""


def file_of(rows: Sequence[Sequence[object]]) -> tuple[str, bytes]:
    """Return the name and content of a file of these entries. The name comes from the content, so none is reused."""
    body = "".join(f"{_encode(row)}\n" for row in rows).encode()
    digest = _digest(body)
    header = _encode({"quizzer_sync": _format_for(rows), "sha256": digest, "fields": LogEntry._fields})
    return f"{LogEntry._make(rows[0]).tick}-{digest[:16]}{SUFFIX}", f"{header}\n".encode() + body


def read_entries(path: Path) -> list[LogEntry]:
    """Return all of a file's entries or raise UnreadableError, since a part could hold a link without its split."""
    if path.stat().st_size > MAX_BYTES:
        raise UnreadableError(f"{path} is over {MAX_BYTES >> 20} MB, which no sync file is, and was left out.")
    first, _, body = path.read_bytes().partition(b"\n")
    try:
        header = json.loads(first)
        is_newer, is_whole = header["quizzer_sync"] > _FORMAT, header.get("sha256") == _digest(body)
    except (ValueError, TypeError, KeyError, RecursionError):
        is_newer = is_whole = False
    if is_newer:
        raise UnreadableError(f"{path} was written by a newer quizzer. Upgrade quizzer to read it.")
    if not is_whole:
        raise UnreadableError(f"{path} is half copied or damaged. It will be read once it is whole.")
    entries: list[LogEntry] = []
    try:
        entries.extend(sound_entry(json.loads(line)) for line in body.decode().splitlines())
    except (ValueError, RecursionError) as error:
        raise UnreadableError(f"{path}:{len(entries) + 2}: not an entry ({error}). The file was left out.") from error
    return entries


def _format_for(rows: Sequence[Sequence[object]]) -> int:
    """Return the oldest format that has all the entries' actions. A release that lacks it asks to be upgraded."""
    action = LogEntry._fields.index("action")
    known_to_format_1 = range(_LAST_ACTION_OF_FORMAT_1 + 1)
    return 1 if all(row[action] in known_to_format_1 for row in rows) else _FORMAT


def _digest(body: bytes) -> str:
    return sha256(body.replace(b"\r\n", b"\n")).hexdigest()  # git on Windows changes line endings
