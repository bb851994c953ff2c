"""The form in which cards' words are kept for searching.

A search scans these texts. Unlike a word index, that finds any part of a word in any script.
"""

import re
import unicodedata
from collections.abc import Iterable
from typing import Any

from quizzer.model.cards import Card
from quizzer.store.fast.database import Database
from quizzer.text.typed import folded

# These fields come first in the text, so that a match in one of them ranks first.
_LEADING = dict.fromkeys(["term", "aliases", "question", "cloze"], "")
# Accents, and the vowel points of Hebrew and Arabic, which people leave out. The marks that make が of か stay.
_ACCENTS = re.compile("[\u0300-\u036f\u05b0-\u05bd\u05c1\u05c2\u064b-\u0652]+")
# Letters that Unicode does not split into a plain letter and a mark, though people type them as if it did.
_PLAIN_LETTERS = str.maketrans(dict(zip("łøđðħŧıŋ", "loddhtin", strict=True)) | {"æ": "ae", "œ": "oe", "þ": "th"})
_SURROGATES = re.compile("[\ud800-\udfff]")


def save_texts(db: Database, cards: Iterable[tuple[int, Card]]) -> None:
    """Save the searchable text of cards, each given after its row."""
    from quizzer.kinds import kind_named  # `due` and completion load this module, and have no time for the kinds

    def words_of(card: Card) -> str:
        return _joined({**_LEADING, **card.fields}.values()) + kind_named(card.kind).search_words(card.fields)

    rows = ((row, searchable(words_of(card))) for row, card in cards)
    db.insert("REPLACE INTO search_text (id, text) {rows}", rows)


def searchable(text: str) -> str:
    """Return text in lower case and without accents. What SQLite cannot hold in a string is replaced."""
    text = folded(text).replace("\0", "\ufffd")
    if text.isascii():
        return text
    bare = _ACCENTS.sub("", unicodedata.normalize("NFD", text)).translate(_PLAIN_LETTERS)
    return _SURROGATES.sub("\ufffd", unicodedata.normalize("NFC", bare))


def _joined(values: Iterable[Any]) -> str:
    """Return all the strings among the values, at any depth, with a space after each."""
    text = ""
    for value in values:
        if isinstance(value, str):
            text += value + " "
        elif isinstance(value, list | dict):
            text += _joined(value.values() if isinstance(value, dict) else value)
    return text
