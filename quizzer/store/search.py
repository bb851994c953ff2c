"""Finding words in cards.

Cards' folded texts are stored end to end in blocks, because one scan of a long string is several times faster than
SQLite's visit to every row, and unlike a word index it finds any part of a word in any script.
"""

import re
import unicodedata
from array import array
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import Any

from quizzer.model.cards import Card
from quizzer.store.database import Database
from quizzer.text.typed import folded

_BLOCK = 256  # cards
_LEADING = dict.fromkeys(["term", "aliases", "question", "cloze"], "")  # first in the text, so as to rank first
# Accents, and the vowel points of Hebrew and Arabic, which people leave out. The marks that make が of か stay.
_ACCENTS = re.compile("[\u0300-\u036f\u05b0-\u05bd\u05c1\u05c2\u064b-\u0652]+")


def save_texts(db: Database, cards: Iterable[tuple[int, Card]]) -> None:
    """Each card with its row. A deleted card's text stays until its row is used again, and matches no card."""
    blocks: dict[int, dict[int, bytes]] = defaultdict(dict)
    for row, card in cards:
        blocks[row // _BLOCK][row % _BLOCK] = _searchable(_joined({**_LEADING, **card.fields}.values())) + b"\n"
    for block, changed in blocks.items():
        before = (db.value("SELECT text FROM search WHERE block = ?", [block]) or b"\n" * _BLOCK).splitlines(True)
        lines = [changed.get(index, line) for index, line in enumerate(before)]
        starts = array("I", accumulate(map(len, lines), initial=0))
        db.rows("REPLACE INTO search VALUES (?, ?, ?)", [block, starts.tobytes(), b"".join(lines)])


def matches(db: Database, words: Sequence[str]) -> dict[int, int]:
    """The rows of cards that have all the words, each with how far into its text the longest word comes."""
    longest, *others = sorted(map(_searchable, words), key=len, reverse=True)
    found = {}
    for block, packed, text in db.iter_rows("SELECT block, starts, text FROM search"):
        starts, at = memoryview(packed).cast("I"), text.find(longest)
        while 0 <= at < len(text):
            index = bisect_right(starts, at) - 1
            start, end = starts[index], starts[index + 1]
            if not others or all(text.find(word, start, end) >= 0 for word in others):
                found[block * _BLOCK + index] = at - start
            at = text.find(longest, end)
    return found


def _searchable(text: str) -> bytes:
    text = folded(text)
    if not text.isascii():
        text = unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFD", text)))
    return text.encode(errors="replace")


def _joined(values: Iterable[Any]) -> str:
    text = ""
    for value in values:
        if isinstance(value, str):
            text += value + " "
        elif isinstance(value, list | dict):
            text += _joined(value.values() if isinstance(value, dict) else value)
    return text
