"""What an item builds on: its lesson, and the cards that come before it on the path through its course."""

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
    place = courses.lesson_of_item(library.db, item.key) if "lesson" in item.card.fields else None
    if place is None or place.deck not in library.decks:
        return None
    lesson = lessons_of(header_of(library.db, place.deck), library.path_of(place.deck)).get(place.name)
    return DeckLesson(deck=place.deck, lesson=lesson) if lesson else None


def prerequisites_of(library: Library, item: Item) -> list[Item]:
    """Return the items of the cards that an item directly needs: those in its `needs`, then the terms that it names."""
    return courses.prerequisite_items(library.db, item.key)
