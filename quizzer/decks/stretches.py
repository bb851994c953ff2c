"""Stretches of sound cards in a large deck, so that after an edit most of it is passed over at one hash a stretch."""

from collections.abc import Container, Iterable, Iterator
from typing import NamedTuple

from quizzer.decks.card_spans import CardText, Outline, outline
from quizzer.model.cards import fingerprint

CARDS_TO_A_STRETCH = 200


class Stretch(NamedTuple):
    line: int
    lines: int
    size: int  # in characters
    opening: int  # fingerprint of its first card
    digest: int


def sift(text: str, known: Iterable[Stretch]) -> tuple[dict[Stretch, int], list[CardText]]:
    """The known stretches that the deck still has in the same order, each with its line now; and its other cards."""
    if not (found := outline(text)):
        return {}, []
    by_opening, kept, others = {stretch.opening: stretch for stretch in known}, {}, []
    cards, passed = found.cards(text), 0
    while card := next(cards, None):
        body, start, line = card
        stretch = by_opening.get(fingerprint(body))
        if stretch and stretch.line > passed and _stands_at(stretch, text, start, found):
            kept[stretch], passed, end = line, stretch.line, start + stretch.size
            cards = found._replace(start=end).cards(text, line + stretch.lines) if end < found.end else iter(())
        else:
            others.append(card)
    return kept, others


def stretches_of(cards: Iterable[CardText], sound_lines: Container[int]) -> Iterator[Stretch]:
    """Of neighbours among those of the cards that start on the given lines."""
    bodies: list[str] = []
    first_line = end = 0
    for body, start, line in cards:
        if line in sound_lines and body.endswith("\n"):
            if bodies and (start != end or len(bodies) == CARDS_TO_A_STRETCH):
                yield _stretch(bodies, first_line)
                bodies = []
            first_line, end = first_line if bodies else line, start + len(body)
            bodies.append(body)
    if bodies:
        yield _stretch(bodies, first_line)


def _stretch(bodies: list[str], line: int) -> Stretch:
    text = "".join(bodies)
    return Stretch(line, text.count("\n"), len(text), fingerprint(bodies[0]), fingerprint(text))


def _stands_at(stretch: Stretch, text: str, start: int, found: Outline) -> bool:
    end = start + stretch.size
    ends_a_card = end == found.end or (end < found.end and text.startswith(f"{found.indent}- ", end))
    return ends_a_card and fingerprint(text[start:end]) == stretch.digest
