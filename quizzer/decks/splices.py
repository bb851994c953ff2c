"""Works out what text to insert in a deck, and where, in the style that the deck is written in."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from textwrap import indent as indented
from typing import Any

from quizzer.decks.card_spans import CardListSpan, CardSpan
from quizzer.decks.deck import Deck
from quizzer.decks.yaml.positions import FIRST_KEY, Position
from quizzer.decks.yaml.writer import card_yaml, flow_yaml, scalar

_COMMENT_OR_BLANK = re.compile(r"#.*\n|[ \t]*+\n")


@dataclass(frozen=True, kw_only=True, slots=True)
class Splice:
    """New text to put in place of a range of a Source, in which every line ends with a bare newline."""

    start: int
    end: int
    text: str


@dataclass(frozen=True, kw_only=True, slots=True)
class NewCard:
    """A card to add: its plain data and, if it comes from another deck, its lines there without their margin."""

    written: Mapping[str, Any]
    text: str = ""


def id_splice(deck: Deck, span: CardSpan, name: str) -> Splice | None:
    """Return the change that gives a card an id, or None for a card that is only an alias of another."""
    entry = f"id: {scalar(name, '')}"
    text = deck.source.text[span.start : span.end] if deck.card_list else ""
    dash = re.match(r" *- +(?=[A-Za-z])", text)
    if dash and not re.search(r"(?i)\bid\W*:", text):  # the usual card, which need not be parsed again
        return _insertion(span.start + dash.end(), f"{entry}\n{' ' * dash.end()}")
    positions = deck.positions(span)
    if empty_id := positions.get((*span.path, "id")):
        start = span.start + empty_id.key.end_mark.index
        return Splice(start=start, end=span.start + empty_id.last.end_mark.index, text=entry.removeprefix("id"))
    card = positions.get(span.path)
    first_key = positions.get((*span.path, FIRST_KEY))
    if not card or not first_key:
        return None
    mark = first_key.first.start_mark
    if card.first.flow_style:
        return _insertion(span.start + mark.index, f'"id": "{name}", ')
    return _insertion(span.start + mark.index, f"{entry}\n{' ' * mark.column}")


def title_splice(deck: Deck, title: str) -> Splice | None:
    """Return the change that gives a deck a title, or None if the deck is not written in a way that can take one."""
    entry = f"title: {scalar(title, '  ')}"
    text = deck.source.text
    positions = deck.positions()
    top = positions.get(())
    if old := positions.get(("title",)):
        end = old.last.end_mark.index
        line_end = "\n" if text[:end].endswith("\n") else ""  # a block of text takes in its own line end
        written = json.dumps(title, ensure_ascii=False) if top and top.first.flow_style else scalar(title, "  ")
        return Splice(start=old.key.end_mark.index, end=end, text=f": {written}{line_end}")
    if top is None:
        return _whole_lines(text, len(text), f"{entry}\ncards: []\n")
    if first_key := positions.get((FIRST_KEY,)):
        mark = first_key.first.start_mark
        if top.first.flow_style:
            return _insertion(mark.index, f'"title": {json.dumps(title, ensure_ascii=False)}, ')
        return _insertion(mark.index, f"{entry}\n{' ' * mark.column}")
    if not hasattr(top.first, "flow_style"):
        return None
    line_start = text.rfind("\n", 0, top.first.start_mark.index) + 1
    gap = " " if top.first.flow_style else "\n"
    return _insertion(line_start, f"{entry}\ncards:{gap}")


def card_splice(deck: Deck, new: Sequence[NewCard]) -> Splice:
    """Return the change that adds cards after a deck's last."""
    text = deck.source.text
    if deck.card_list:
        return _after_last_card(text, deck.card_list, new)
    cards = deck.positions().get(("cards",)) or deck.positions().get(())
    if cards is None:  # the file is empty, or has only comments
        return _whole_lines(text, len(text), _lines(new, ""))
    if not hasattr(cards.first, "flow_style"):  # there is no list yet
        line_end = text.find("\n", cards.last.end_mark.index) + 1 or len(text)
        indent = " " * (cards.key.start_mark.column + 2) if cards.key else ""
        return _above_comments(text, line_end, _lines(new, indent))
    if cards.first.flow_style:
        return _in_brackets(deck, cards, new)
    # The parser's mark is just past the first dash if the list is level with its key, and otherwise at the dash.
    opening = cards.first.end_mark
    dash_column = opening.column - 1 if text.startswith("-", opening.index - 1) else opening.column
    end = cards.last.start_mark.index
    if end < len(text):
        end = text.rfind("\n", 0, end) + 1
    return _above_comments(text, end, _lines(new, " " * dash_column))


def _after_last_card(text: str, card_list: CardListSpan, new: Sequence[NewCard]) -> Splice:
    """Add to a list of '- ' lines, after a blank line unless the deck's cards have none between them."""
    written = text[card_list.start : card_list.end]
    is_packed = "\n\n" not in written.rstrip() and f"\n{card_list.indent}- " in written
    return _above_comments(text, card_list.end, _lines(new, card_list.indent, gap="" if is_packed else "\n"))


def _lines(new: Sequence[NewCard], indent: str, gap: str = "") -> str:
    """Return the cards as entries of a list, with `gap` before each."""
    return "".join(gap + (indented(card.text, indent) or card_yaml(card.written, indent)) for card in new)


def _in_brackets(deck: Deck, cards: Position, new: Sequence[NewCard]) -> Splice:
    """Add to a list in brackets. An empty `cards: []` on a line of its own becomes a list of '- ' lines."""
    path = ("cards",) if cards.key else ()
    written = ", ".join(flow_yaml(card.written) for card in new)
    last_entry = None
    for index in count():
        if not (entry := deck.positions().get((*path, index))):
            break
        last_entry = entry
    if last_entry:
        return _insertion(last_entry.last.end_mark.index, ", " + written)
    end = cards.last.start_mark.index + 1
    ends_line = deck.source.text[end : end + 1] in ("", "\n")
    if cards.key and cards.key.start_mark.column == 0 and ends_line:
        return Splice(start=cards.key.end_mark.index, end=end, text=":\n" + _lines(new, "  ").removesuffix("\n"))
    return _insertion(cards.first.start_mark.index + 1, written)


def _above_comments(text: str, end: int, lines: str) -> Splice:
    """Insert lines at `end`, but above any blank lines and comments there, which belong to what follows."""
    while end:
        start = text.rfind("\n", 0, end - 1) + 1
        ends_the_file = end == len(text) and text[start] == "#"
        if ends_the_file or not _COMMENT_OR_BLANK.fullmatch(text, start, end):
            break
        end = start
    return _whole_lines(text, end, lines)


def _whole_lines(text: str, offset: int, lines: str) -> Splice:
    """Insert lines at an offset, first ending the line before them if it has no line end."""
    if offset and text[offset - 1] != "\n":
        lines = "\n" + lines
    return _insertion(offset, lines)


def _insertion(offset: int, text: str) -> Splice:
    return Splice(start=offset, end=offset, text=text)
