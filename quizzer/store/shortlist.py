"""Narrowing a search to the few cards that can come first, for a screen that searches again at every key.

At 100,000 cards SQLite takes 30 to 90 ms to look for a word in every text, and a key has 50 ms in all. NumPy finds the
word in a copy of the texts in about 5 ms. The search's own query then picks and orders the results from the shortlist.
"""

import json
from collections.abc import Sequence
from functools import lru_cache, partial

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import ColumnElement, LargeBinary, cast, func
from sqlmodel import col, select

from quizzer.model.scope import Scope
from quizzer.store.conditions import has_tags
from quizzer.store.fast.database import Database
from quizzer.store.fast.search import searchable
from quizzer.store.session import fetch, one_of
from quizzer.store.tables import CardRow, SearchTextRow

_END = "\n"  # of each text; `searchable` leaves no line breaks in a text or a word
_OPENING = 12  # bytes at the start of each text, which are looked at first
_CHUNK = 1 << 18  # bytes, few enough to stay in the processor's cache
_BYTES_COMPARED_EVERYWHERE = 2  # the rest of a word is compared only where these were found
_STARTS_REMEMBERED = 8
_ABSENT = -1

Integers = NDArray[np.int64]


class Shortlister:
    """A copy in memory of a scope's search texts, which is of use until the store changes."""

    def __init__(self, db: Database, scope: Scope, change_mark: object) -> None:
        """Read the texts. `change_mark` was taken just before, from the connection that will search."""
        self._made_for = (set(scope.decks), scope.tags, change_mark)
        text = cast(SearchTextRow.text, LargeBinary)
        query = select(func.json_group_array(SearchTextRow.id), _joined(text), _joined(func.substr(text, 1, _OPENING)))
        query = query.join(CardRow, col(CardRow.id) == SearchTextRow.id)
        ((rows, texts, openings),) = fetch(db, query.where(one_of(CardRow.deck, scope.decks), has_tags(scope)))
        self._rows = np.array(json.loads(rows), dtype=np.int64)
        self._texts = _Texts(texts)
        self._openings = _Texts(openings)

    def is_current(self, db: Database, scope: Scope) -> bool:
        """Return whether the copy still has the texts that a search of this scope would read."""
        return self._made_for == (set(scope.decks), scope.tags, db.change_mark())

    def look_ahead(self, word: str) -> None:
        """Find where a half-typed word starts, which saves its next letter 10 ms."""
        start = searchable(word).encode()[:_BYTES_COMPARED_EVERYWHERE]
        if len(start) == _BYTES_COMPARED_EVERYWHERE:
            self._texts.places_of_start(start)

    def best_rows(self, words: Sequence[str], count: int) -> list[int]:
        """Return up to `count` cards that may have all the words: those with the first earliest, then the oldest."""
        has_others = np.ones(len(self._rows), dtype=bool)
        for word in words[1:]:
            if len(word) > 1:  # one letter is slow to find, and rules out few cards
                has_others &= self._texts.positions_of(word) != _ABSENT
        for texts in (self._openings, self._texts):  # a common word is slow to find everywhere, and need not be
            positions = texts.positions_of(words[0])
            matches = np.flatnonzero(has_others & (positions != _ABSENT))
            rows = self._rows[matches]
            if len(rows) > count:
                ranks = positions[matches] * (rows.max() + 1) + rows
                rows = rows[np.argpartition(ranks, count)[:count]]
                break
        return list(rows.tolist())


def _joined(text: ColumnElement[bytes]) -> ColumnElement[bytes]:
    """Return the aggregate that puts `_END` after each text, and joins them."""
    return cast(func.group_concat(text.concat(_END.encode()), ""), LargeBinary)


class _Texts:
    """Many texts in one array of bytes, with `_END` after each."""

    def __init__(self, texts: bytes | None) -> None:
        self._bytes = np.frombuffer(texts or b"", dtype=np.uint8)
        self._ends = _scan(self._bytes, _END.encode())
        self._starts = np.append(0, self._ends + 1)[:-1]
        # The cache does not refer to this object, so that a copy which is out of date is freed at once.
        self.places_of_start = lru_cache(_STARTS_REMEMBERED)(partial(_scan, self._bytes))

    def positions_of(self, word: str) -> Integers:
        """Return for each text how many bytes come before the word, or `_ABSENT`."""
        places = self._places_of(word.encode())
        texts = np.searchsorted(self._ends, places)
        firsts = np.flatnonzero(np.diff(texts, prepend=-1))  # of the places in each text
        positions = np.full(len(self._starts), _ABSENT)
        positions[texts[firsts]] = places[firsts] - self._starts[texts[firsts]]
        return positions

    def _places_of(self, word: bytes) -> Integers:
        """Return every index at which the word starts, in order."""
        places = self.places_of_start(word[:_BYTES_COMPARED_EVERYWHERE])
        for offset in range(_BYTES_COMPARED_EVERYWHERE, len(word)):
            places = places[self._bytes[places + offset] == word[offset]]  # no word runs past the last `_END`
        return places


def _scan(texts: NDArray[np.uint8], start: bytes) -> Integers:
    """Return every index at which these bytes are, in order."""
    found = [np.empty(0, dtype=np.int64)]
    possible = len(texts) - len(start) + 1
    for first in range(0, possible, _CHUNK):
        stop = min(first + _CHUNK, possible)
        is_match = texts[first:stop] == start[0]
        for offset, byte in enumerate(start[1:], 1):
            is_match &= texts[first + offset : stop + offset] == byte
        found.append(np.flatnonzero(is_match) + first)
    return np.concatenate(found)
