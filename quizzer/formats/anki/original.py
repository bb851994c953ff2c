"""A note that quizzer exports carries its card in a field that no template shows, so that nothing is lost on return."""

import json
from base64 import b64decode, b64encode
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any
from unicodedata import normalize

from quizzer.model.cards import fingerprint

FIELD = "quizzer"


def packed(card: Mapping[str, Any], visible: Sequence[str]) -> str:
    """In base 64, which Anki's editor and its search for media and deletions all leave alone."""
    return b64encode(json.dumps([_seal(visible), card], ensure_ascii=False).encode()).decode()


def unpacked(fields: Sequence[str]) -> dict[str, Any] | None:
    """None if the note has been edited since."""
    with suppress(ValueError, TypeError, RecursionError):
        seal, card = json.loads(b64decode(fields[-1]), parse_int=str, parse_float=str)
        if seal == _seal(fields[:-1]) and isinstance(card, dict):
            return card
    return None


def ordinals(items: Sequence[str]) -> dict[int, str]:
    """Which of its note's cards each item is."""
    return {int(name[1:]) - 1 if name[1:].isdigit() else place: name for place, name in enumerate(sorted(items))}


def _seal(visible: Sequence[str]) -> str:
    return str(fingerprint(normalize("NFC", "\x1f".join(visible))))
