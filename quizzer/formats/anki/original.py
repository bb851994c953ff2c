"""A note that quizzer exports carries its card in a field that no template shows, so that nothing is lost on return."""

import json
import re
from base64 import b64decode, b64encode
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any
from unicodedata import normalize

from quizzer.model.cards import fingerprint

FIELD = "quizzer"


def packed(card: Mapping[str, Any], visible: Sequence[str], items: Mapping[int, str]) -> str:
    """Return the card in base 64, which Anki's editor and its search for media and deletions all leave alone.

    `items` has the item names by ordinal. They are stored only if an edit has put them out of their usual order.
    """
    content: list[Any] = [_checksum(visible), card]
    if items != ordinals(list(items.values())):
        content.append(items)
    return b64encode(json.dumps(content, ensure_ascii=False).encode()).decode()


def unpacked(fields: Sequence[str]) -> tuple[dict[str, Any], dict[int, str]] | None:
    """Return the card and any stored item names by ordinal, or None if the note has been edited since."""
    with suppress(ValueError, TypeError, RecursionError):
        checksum, card, *rest = json.loads(b64decode(fields[-1]), parse_int=str, parse_float=str)
        if checksum == _checksum(fields[:-1]) and isinstance(card, dict):
            items = dict(rest[0]) if rest else {}
            return card, {int(ordinal): str(name) for ordinal, name in items.items()}
    return None


def ordinals(items: Sequence[str]) -> dict[int, str]:
    """Return the item names by their usual place among a note's cards: a deletion's number, or else sorted."""
    if all(re.fullmatch(r"c\d+", name) for name in items):
        return {int(name[1:]) - 1: name for name in items}
    return dict(enumerate(sorted(items)))


def _checksum(visible: Sequence[str]) -> str:
    return str(fingerprint(normalize("NFC", "\x1f".join(visible))))
