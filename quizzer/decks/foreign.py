"""Recognising the YAML files of other programs, which often share a folder with decks."""

import re

from quizzer.decks.reader import Deck

_ANY_KEY = re.compile(r"^[ -]*[\w.-]+:(\s|$)", re.MULTILINE)
_CARD_KEY = re.compile(r"\b(cards?|questions?|answers?|term|definition|cloze|front|back|q)[\"']?\s*[:：]", re.IGNORECASE)


def is_plainly_not_a_deck(deck: Deck) -> bool:
    """Say whether a file has keys and none that a card would have. A deck with a slip in it is still a deck."""
    text = deck.source.text
    return deck.is_foreign and bool(_ANY_KEY.search(text)) and not _CARD_KEY.search(text)
