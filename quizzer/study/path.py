"""The path through a course: the order in which its lessons and cards are first met.

A course is a deck, or several that name each other. Its lessons are put in order first, and its cards follow them.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import inf

from quizzer.study.named_terms import TermFinder
from quizzer.study.ordering import depth_first, in_order, without_cycles
from quizzer.study.references import Outline, OutlineEntry

_Needs = Mapping[OutlineEntry, Sequence[OutlineEntry]]


@dataclass(frozen=True, kw_only=True)
class CoursePath:
    """A course's lessons and cards in order."""

    lessons: Sequence[OutlineEntry]
    cards: Sequence[OutlineEntry]
    prerequisites: _Needs  # of each card, starting with those that its author listed; all come before it


def path_through(decks: Sequence[Outline]) -> CoursePath:
    """Return the path through the decks of one course."""
    decks = _with_foundations(decks)
    named = _terms_named(decks)
    lessons = _lessons_in_order(decks, named)
    cards = _cards_by_lesson(decks, lessons)
    listed = {card: needs for card in cards if (needs := _cards_needed(card))}
    prerequisites = without_cycles(cards, listed, named)

    def brought_forward(card: OutlineEntry) -> list[OutlineEntry]:
        """Return the prerequisites that move up to a card. It waits for any other, so that lessons keep their order."""
        return [other for other in prerequisites[card] if other.lesson() in (None, card.lesson())]

    cards = list(depth_first(cards, brought_forward, set()))
    return CoursePath(lessons=lessons, cards=in_order(cards, prerequisites), prerequisites=prerequisites)


def _with_foundations(decks: Sequence[Outline]) -> list[Outline]:
    """Return the decks and all that they build on, each after those that it builds on."""
    return list(depth_first(decks, lambda deck: deck.others.values(), set()))


def _terms_named(decks: Sequence[Outline]) -> _Needs:
    """Return the terms that each card names, from its own deck and from those that this builds on."""
    named = {}
    for deck in decks:
        finder = TermFinder(card for each in reversed(_with_foundations([deck])) for card in each.cards)
        for entry, card in zip(deck.cards, deck.written_cards, strict=True):
            if terms := [term for term in finder.named_by(card) if term is not entry]:
                named[entry] = terms
    return named


def _cards_needed(card: OutlineEntry) -> list[OutlineEntry]:
    """Return the cards in the `needs` of a card and of its lesson."""
    lesson = card.lesson()
    needs = [*card.needs(), *(lesson.needs() if lesson else ())]
    return [other for other in needs if other.card]


def _lessons_in_order(decks: Sequence[Outline], named: _Needs) -> list[OutlineEntry]:
    """Return the lessons after what they need.

    One that builds on another deck comes as soon as it can. Otherwise, the deck that is least far on goes next.
    """
    lessons = [lesson for deck in decks for lesson in deck.lessons]
    listed = {lesson: list(_lessons_of(lesson.needs())) for lesson in lessons}
    previous = {later: [earlier] for deck in decks for earlier, later in pairwise(deck.lessons)}
    lessons.sort(key=lambda lesson: lesson.index / len(lesson.deck.lessons))
    unplaced = [card for deck in decks for card in deck.cards if not listed.get(card.lesson() or card)]
    needs = without_cycles(lessons, listed, previous, _lessons_drawn_on(unplaced, named))
    lessons.sort(key=lambda lesson: all(other.deck is lesson.deck for other in needs[lesson]))
    return in_order(lessons, needs)


def _lessons_of(entries: Sequence[OutlineEntry]) -> Iterator[OutlineEntry]:
    """Yield each entry that is a lesson, and the lesson of each that is a card."""
    return filter(None, (entry.lesson() if entry.card else entry for entry in entries))


def _lessons_drawn_on(cards: Sequence[OutlineEntry], named: _Needs) -> _Needs:
    """Return, for each lesson, how far into other decks half of its cards reach for their prerequisites.

    Waiting for all of them would let one stray word hold a whole lesson back.
    """
    reaches: defaultdict[tuple[OutlineEntry, Outline], list[OutlineEntry]] = defaultdict(list)
    for card in cards:
        if lesson := card.lesson():
            needed = sorted(_lessons_of([*card.needs(), *named.get(card, ())]), key=lambda other: other.index)
            furthest = {other.deck: other for other in needed if other.deck is not lesson.deck}
            for deck, other in furthest.items():
                reaches[lesson, deck].append(other)
    drawn_on = defaultdict(list)
    for (lesson, _), others in reaches.items():
        others.sort(key=lambda other: other.index)
        drawn_on[lesson].append(others[len(others) // 2])
    return drawn_on


def _cards_by_lesson(decks: Sequence[Outline], lessons: Sequence[OutlineEntry]) -> list[OutlineEntry]:
    """Return the cards in the order of their lessons, and within a lesson as they are written.

    A card with no lesson stays behind the card above it. A deck with none at all is spread over the whole course.
    """
    number = {lesson: index for index, lesson in enumerate(lessons)}
    places: dict[OutlineEntry, tuple[float, float]] = {}
    for deck in decks:
        taught = [number[lesson] for lesson in _lessons_of(deck.cards)]
        stage: float = min(taught, default=0)
        for card in deck.cards:
            if lesson := card.lesson():
                stage = number[lesson]
            elif not taught:
                stage = card.index / len(deck.cards) * max(len(lessons), 1)
            after_lessons = [(number[other], inf) for other in card.needs() if not other.card]
            places[card] = max([(stage, 0), *after_lessons])
    return sorted(places, key=places.__getitem__)
