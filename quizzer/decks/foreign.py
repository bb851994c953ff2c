"""Recognises the YAML files of other programs, which often share a folder with decks."""

import re
from pathlib import Path

from quizzer.decks.reader import Deck, parse_deck
from quizzer.decks.source import DeckError, read_source

_ANY_KEY = re.compile(r"^[ -]*+[\w.-]+:(\s|$)", re.MULTILINE)
_CARD_KEY = re.compile(
    r"\b(cards?|questions?|answers?|term|definition|cloze|front|back|q)[\"']?\s*[:：]", re.IGNORECASE
)


def is_plainly_not_a_deck(deck: Deck) -> bool:
    """Say whether a file has keys, but none that a card would have. A deck with a typo in it is still a deck."""
    return deck.is_foreign and _has_only_other_keys(deck.source.text)


def is_other_programs_file(path: Path) -> bool:
    """Say whether the file is plainly not a deck, without parsing it if it is one."""
    try:
        source = read_source(path)
    except DeckError:
        return False
    return _has_only_other_keys(source.text) and parse_deck(source).is_foreign


def _has_only_other_keys(text: str) -> bool:
    return bool(_ANY_KEY.search(text)) and not _CARD_KEY.search(text)
