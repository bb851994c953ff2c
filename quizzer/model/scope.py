"""The part of the library that a command is about."""

from collections.abc import Sequence
from typing import NamedTuple


class Scope(NamedTuple):
    """Some decks, narrowed to the cards that have any one of the tags."""

    decks: Sequence[int]
    tags: Sequence[str] = ()
