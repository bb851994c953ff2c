"""What an item builds on: its lesson, and the cards that come before it on the path through its course."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from quizzer.app.library import Library
from quizzer.model.cards import Lesson, lessons_of
from quizzer.model.progress import Item
from quizzer.store.fast import courses
from quizzer.store.fast.decks import header_of


@dataclass(frozen=True, kw_only=True)
class DeckLesson:
    """A lesson, with the deck that it is written in."""

    deck: int
    lesson: Lesson


def lesson_of(library: Library, item: Item) -> DeckLesson | None:
    """Return the lesson that the item's card names, in its own deck or as 'deck/name'."""
    return next(lessons_teaching(library, [item.key]), None) if "lesson" in item.card.fields else None


def lessons_teaching(library: Library, keys: Iterable[int]) -> Iterator[DeckLesson]:
    """Yield each lesson that teaches any of these items."""
    places = [place for place in courses.lessons_of_items(library.db, keys) if place.deck in library.decks]
    decks = {place.deck for place in places}
    written = {deck: lessons_of(header_of(library.db, deck), library.path_of(deck)) for deck in decks}
    for place in places:
        if lesson := written[place.deck].get(place.name):
            yield DeckLesson(deck=place.deck, lesson=lesson)


def prerequisites_of(library: Library, item: Item) -> list[Item]:
    """Return the items of the cards that an item directly needs: those in its `needs`, then the terms that it names."""
    return courses.prerequisite_items(library.db, item.key)
