"""Where each card's text starts and ends, found without parsing.

Each card is then parsed alone, so that a broken one spares the rest and an edit skips those that it did not touch.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from quizzer.decks.header import card_keys
from quizzer.decks.source import Source
from quizzer.kinds.fields import normal_key
from quizzer.model.errors import KeyPath

FALSE_DASH = r"(?:-|[–—−•*] ?)(?=(?i:question|term|cloze|generator|id):)"  # meant to start a card

CardText = tuple[str, int, int]
"""A card's text, with where it starts and its line."""

_SKIPPED = r"(?:[ \t]*+(?:#.*)?\n)*+"
_ENTRY = rf"(?:-(?![^ \t\n])|{FALSE_DASH})"
_DASH = rf"(?=( *+){_ENTRY})"
_BARE_LIST = re.compile(rf"{_SKIPPED}(?:---[ \t]*+(?:#.*)?\n{_SKIPPED})?{_DASH}")
_CARDS_KEY = re.compile(rf"""^["']?cards["']?[ \t]*+:[ \t]*+(?:#.*)?\n{_SKIPPED}{_DASH}""", re.I | re.M)
_MARKER = r"(?:---|\.\.\.)(?!\S)"
_DOCUMENT_END = rf"\n(?={_MARKER})"
_TOP_LEVEL = re.compile(rf"""\n(?! )(?={_MARKER}|["']?(\w[\w -]*+)["']?[ \t]*+:)""")


class Block(NamedTuple):
    """The stretch of a deck's text that holds a card, with the comments and blank lines after it."""

    start: int
    end: int
    line: int
    path: KeyPath = (0,)  # of the card in that text

    def of(self, source: Source) -> Source:
        return Source(source.text[self.start : self.end], source.file, self.line)


class Outline(NamedTuple):
    """Where the list of cards stands."""

    start: int
    end: int
    indent: str  # before each card's dash

    def header(self, source: Source) -> Source:
        """The deck with one empty entry in place of its cards, and every other line where it was."""
        text = source.text
        gap = "\n" * text.count("\n", self.start, self.end) if self.end < len(text) else ""
        return Source(f"{text[: self.start]}{self.indent}-{gap}{text[self.end :]}", source.file)

    def cards(self, text: str, first_line: int = 0) -> Iterator[CardText]:
        start, line = self.start, first_line or text.count("\n", 0, self.start) + 1
        for dash in re.compile(rf"\n(?={self.indent}{_ENTRY})").finditer(text, start, self.end):
            end = dash.end()
            card = text[start:end]
            yield card, start, line
            start, line = end, line + card.count("\n")
        yield text[start : self.end], start, line


def outline(text: str) -> Outline | None:
    """None where the cards are not written as a list of '- ' lines."""
    if opening := _BARE_LIST.match(text):
        following = re.compile(_DOCUMENT_END).search(text, opening.end())
    elif opening := _CARDS_KEY.search(text):
        # A card's key that lost its indent is a fault of that card, and does not end the list.
        ends = _TOP_LEVEL.finditer(text, opening.end())
        following = next((end for end in ends if normal_key(end[1] or "") not in card_keys()), None)
    else:
        return None
    return Outline(opening.end(), following.end() if following else len(text), opening[1])
