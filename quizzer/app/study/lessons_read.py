"""Which lessons the learner has read. This is kept in the log, so that it syncs and is backed up."""

from collections.abc import Iterable

from quizzer.app.library import Library
from quizzer.app.study.prerequisites import lessons_teaching
from quizzer.model.cards import fingerprint
from quizzer.model.progress import LIBRARY, Action
from quizzer.store.fast import log

_WORDS_A_MINUTE = 150  # Study text is read more slowly than a story.


def lesson_key(library: Library, deck: int, lesson_id: str) -> int:
    """Return the number that the log knows a lesson by, which is the same on every computer."""
    return fingerprint(f"{library.decks[deck].name}/{lesson_id}")


def lessons_read(library: Library) -> set[int]:
    """Return the keys of the lessons that were read or skipped."""
    return {entry.target for entry in log.active_entries(library.db, LIBRARY, Action.LESSON_READ)}


def reading_seconds(library: Library, new_items: Iterable[int]) -> float:
    """Return how long it should take to read the lessons that will be shown before these items."""
    lessons = list(lessons_teaching(library, new_items))
    read = lessons_read(library) if lessons else set()
    unread = [each.lesson for each in lessons if lesson_key(library, each.deck, each.lesson.id) not in read]
    return sum(len(lesson.text.split()) for lesson in unread) / _WORDS_A_MINUTE * 60


def mark_lesson_read(library: Library, key: int) -> None:
    """Record that a lesson was read or skipped, so that no session shows it unasked again."""
    if key not in lessons_read(library):
        log.record(library.db, [library.entry(LIBRARY, Action.LESSON_READ)._replace(target=key)])
