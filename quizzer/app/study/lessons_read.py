"""Which lessons the learner has read. This is kept in the log, so that it syncs and is backed up."""

import json
from collections.abc import Iterable

from quizzer.app.library import Library
from quizzer.app.renamed_decks import anchors_of, current_names
from quizzer.app.study.prerequisites import lessons_teaching
from quizzer.model.progress import LIBRARY, Action
from quizzer.store.fast import log

_WORDS_A_MINUTE = 150  # Study text is read more slowly than a story.


def lessons_read(library: Library) -> set[tuple[int, str]]:
    """Return the deck and the id of each lesson that was read or skipped."""
    decks = {deck.name: deck.id for deck in library.decks.values()}
    entries = log.active_entries(library.db, LIBRARY, Action.LESSON_READ)
    read = set()
    for record in (json.loads(entry.data) for entry in entries if entry.data):
        name = record["deck"]
        if name not in decks:
            [name] = current_names(library, [name], record["anchors"])
        if name in decks:
            read.add((decks[name], record["lesson"]))
    return read


def reading_seconds(library: Library, new_items: Iterable[int]) -> float:
    """Return how long it should take to read the lessons that will be shown before these items."""
    lessons = list(lessons_teaching(library, new_items))
    read = lessons_read(library) if lessons else set()
    unread = [each.lesson for each in lessons if (each.deck, each.lesson.id) not in read]
    return sum(len(lesson.text.split()) for lesson in unread) / _WORDS_A_MINUTE * 60


def mark_lesson_read(library: Library, deck: int, lesson_id: str, viewed: Library | None = None) -> None:
    """Record that a lesson was read or skipped, so that no session shows it unasked again.

    `viewed` is the view that has the deck, which may be outside the library.
    """
    viewed = viewed or library
    if (deck, lesson_id) not in lessons_read(viewed):
        record = {"deck": viewed.decks[deck].name, "anchors": anchors_of(viewed, [deck]), "lesson": lesson_id}
        log.record(library.db, [library.entry(LIBRARY, Action.LESSON_READ)._replace(data=json.dumps(record))])
