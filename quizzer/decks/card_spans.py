"""Finds where each card's text starts and ends, without parsing it.

A card can then be parsed alone, so a broken one spares the others, and an edit skips the cards that it did not touch.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from quizzer.decks.header import is_card_key
from quizzer.decks.source import Source
from quizzer.model.errors import KeyPath

FALSE_DASH = r"(?:-|[–—−•*] ?)(?=(?i:question|term|cloze|generator|id):)"  # a mistyped start of a card

_BLANKS_AND_COMMENTS = r"(?:[ \t]*+(?:#.*)?\n)*+"
_END_OF_LINE = rf"[ \t]*+(?:#.*)?\n{_BLANKS_AND_COMMENTS}"
_DASH = rf"(?:-(?![^ \t\n])|{FALSE_DASH})"
_FIRST_CARD = rf"(?=(?P<indent> *+){_DASH})"
_BARE_LIST = re.compile(rf"{_BLANKS_AND_COMMENTS}(?:---{_END_OF_LINE})?{_FIRST_CARD}")
_CARDS_KEY = re.compile(rf"""^["']?cards["']?[ \t]*+:{_END_OF_LINE}{_FIRST_CARD}""", re.I | re.M)
_DOCUMENT_MARKER = r"(?:---|\.\.\.)(?!\S)"
_DOCUMENT_END = re.compile(rf"\n(?={_DOCUMENT_MARKER})")
_TOP_LEVEL = re.compile(rf"""\n(?! )(?={_DOCUMENT_MARKER}|["']?(?P<key>\w[\w -]*+)["']?[ \t]*+:)""")


class CardText(NamedTuple):
    """A card's text, with the offset and the line at which it starts in its deck."""

    text: str
    start: int
    line: int


@dataclass(frozen=True, kw_only=True, slots=True)
class CardSpan:
    """The part of a deck's text that holds a card, with the comments and blank lines after it."""

    start: int
    end: int
    line: int
    path: KeyPath = (0,)  # leads to the card within that text

    def excerpt(self, source: Source) -> Source:
        """Return this part of the deck's text."""
        return Source(source.text[self.start : self.end], source.file, self.line)


class CardListSpan(NamedTuple):
    """Where the list of cards is in a deck's text."""

    start: int
    end: int
    indent: str  # the spaces before each card's dash

    def header(self, source: Source) -> Source:
        """Return the deck with one empty entry in place of its cards, and every other line where it was."""
        text = source.text
        gap = "\n" * text.count("\n", self.start, self.end) if self.end < len(text) else ""
        return Source(f"{text[: self.start]}{self.indent}-{gap}{text[self.end :]}", source.file)

    def cards(self, text: str) -> Iterator[CardText]:
        """Yield the text of each card."""
        start = self.start
        line = text.count("\n", 0, start) + 1
        for next_card in re.compile(rf"\n(?={self.indent}{_DASH})").finditer(text, start, self.end):
            end = next_card.end()
            card = text[start:end]
            yield CardText(card, start, line)
            start = end
            line += card.count("\n")
        yield CardText(text[start : self.end], start, line)


def find_card_list(text: str) -> CardListSpan | None:
    """Return where the cards are, or None if they are not written as a list of '- ' lines."""
    if opening := _BARE_LIST.match(text):
        following = _DOCUMENT_END.search(text, opening.end())
    elif opening := _CARDS_KEY.search(text):
        # A card's key that lost its indent is a fault of that card, and does not end the list.
        unindented = _TOP_LEVEL.finditer(text, opening.end())
        following = next((line for line in unindented if not is_card_key(line["key"] or "")), None)
    else:
        return None
    return CardListSpan(start=opening.end(), end=following.end() if following else len(text), indent=opening["indent"])
