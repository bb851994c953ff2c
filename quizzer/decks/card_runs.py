"""Parses a run of neighbouring cards at once, since starting the parser for each takes 3 s at 100,000 cards."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

import yaml

from quizzer.decks.card_spans import CardText
from quizzer.decks.source import DeckError, Source
from quizzer.decks.yaml.tree import Anchors, build_tree

_CARDS_IN_A_RUN = 50  # one that has a problem makes the others be parsed twice


def runs_of_cards(cards: Iterator[CardText]) -> Iterator[list[CardText]]:
    """Yield the cards, a few at a time."""
    while run := list(islice(cards, _CARDS_IN_A_RUN)):
        yield run


def values_if_sound(run: Sequence[CardText]) -> list[Any] | None:
    """Return what each card's YAML holds, or None if any has a problem or an anchor, and so must be parsed alone."""
    anchors = Anchors()
    try:
        document = build_tree(Source("".join(card.text for card in run)), anchors)
    except (yaml.YAMLError, DeckError):
        return None
    # With fewer entries than cards, a quote or a bracket was left open, and has swallowed the next card.
    if document.problems or anchors.defined or not isinstance(document.value, list) or len(document.value) != len(run):
        return None
    return document.value
