"""Works out the text that changes or removes cards of a deck, and the text with which a card moves to another."""

import re
from collections.abc import Iterator, Mapping, Sequence
from textwrap import dedent
from typing import Any

from quizzer.decks.deck import Deck
from quizzer.decks.splices import NewCard, Splice
from quizzer.decks.yaml.rewriting import Node, rewritten, root_of, without_entries
from quizzer.decks.yaml.writer import flow_yaml
from quizzer.kinds import kind_named
from quizzer.kinds.fields import Field
from quizzer.model.cards import Card

_BLANK_LINES = re.compile(r"(?:[ \t]*\n)*")


def as_written(card: Card) -> dict[str, Any]:
    """Return a card's fields in the shortest form that a deck can hold them in."""
    return _shortened(card.fields, kind_named(card.kind).fields)


def change_splices(deck: Deck, changes: Mapping[int, Card]) -> Iterator[Splice]:
    """Yield the changes that turn cards, given by their positions in the deck, into others."""
    whole = None if deck.card_list else root_of(deck.source.text)
    for position, new in changes.items():
        span = deck.spans[position]
        text = deck.source.text[span.start : span.end]
        node = (whole or root_of(text)).at(span.path)
        changed = _card_text(text, node, deck.cards[position], new)
        yield Splice(start=span.start + node.start, end=span.start + node.end, text=changed)


def removal_splices(deck: Deck, positions: Sequence[int]) -> Iterator[Splice]:
    """Yield the changes that take cards out. Comment lines between cards stay, since they may head a section."""
    text = deck.source.text
    spans = [deck.spans[position] for position in positions]
    if not deck.card_list:
        cards = root_of(text).at(spans[0].path[:-1])
        remaining = without_entries(text, cards, {int(span.path[-1]) for span in spans})
        yield Splice(start=cards.start, end=cards.end, text=remaining)
        return
    for span in spans:
        end = span.start + root_of(text[span.start : span.end]).end
        blank = _BLANK_LINES.match(text, end, span.end)
        yield Splice(start=span.start, end=blank.end() if blank else end, text="")


def moved_card(deck: Deck, position: int, new: Card) -> NewCard:
    """Return a card to add to another deck as `new`, in its own layout and with its comments where that can be."""
    text = ""
    if deck.digests[position] is not None:  # so its text stands alone
        span = deck.spans[position]
        written = deck.source.text[span.start : span.end]
        node = root_of(written).at(span.path)
        text = dedent(written[: node.start] + _card_text(written, node, deck.cards[position], new)) + "\n"
    return NewCard(written=as_written(new), text=text if text.startswith("-") else "")


def _card_text(text: str, node: Node, old: Card, new: Card) -> str:
    return rewritten(text, node, as_written(old), as_written(new)) or flow_yaml(as_written(new))


def _shortened(values: Mapping[str, Any], declared: Mapping[str, Field]) -> dict[str, Any]:
    written = dict(values)
    for name, value in values.items():
        field = declared.get(name)
        if field and field.shorthand and isinstance(value, list):
            written[name] = [entry[field.shorthand] if list(entry) == [field.shorthand] else entry for entry in value]
    return written
