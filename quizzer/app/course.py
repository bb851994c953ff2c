"""The lessons of a course in the order of its path, with the progress on each, and sessions on a single lesson."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from quizzer.app.library import Library
from quizzer.app.study.lessons_read import lessons_read
from quizzer.app.study.sessions import LibrarySessionStore
from quizzer.model.cards import Lesson, lessons_of
from quizzer.model.deck_progress import DeckProgress
from quizzer.model.errors import QuizzerError, did_you_mean
from quizzer.model.scope import Scope
from quizzer.store.fast import courses, queued_items
from quizzer.store.fast.courses import CourseLesson
from quizzer.store.fast.decks import header_of
from quizzer.study.queue import SharedLimit, build_queue
from quizzer.study.session import Session
from quizzer.text.typed import folded

NO_LESSONS = "There are no lessons here. A deck lists them under 'lessons:'."


@dataclass(frozen=True, kw_only=True)
class LessonProgress:
    """A lesson of a course, and how far the learner has come with it."""

    number: int  # in the list, from 1
    lesson: Lesson
    place: CourseLesson
    deck_name: str
    deck_title: str
    is_read: bool
    progress: DeckProgress


def course_lessons(library: Library, scope: Scope) -> list[LessonProgress]:
    """Return the lessons that these decks hold or use, in the order in which they are taught."""
    places = [place for place in courses.lessons_for(library.db, scope) if place.deck in library.decks]
    decks = {place.deck for place in places}
    written = {deck: lessons_of(header_of(library.db, deck), library.path_of(deck)) for deck in decks}
    progress = courses.progress_by_lesson(library.db, {place.course for place in places})
    read = lessons_read(library)
    places = [place for place in places if place.name in written[place.deck]]
    return [
        LessonProgress(
            number=number,
            lesson=written[place.deck][place.name],
            place=place,
            deck_name=library.decks[place.deck].name,
            deck_title=library.decks[place.deck].title,
            is_read=(place.deck, place.name) in read,
            progress=progress.get((place.course, place.position), DeckProgress()),
        )
        for number, place in enumerate(places, 1)
    ]


def next_lesson(lessons: Sequence[LessonProgress]) -> LessonProgress | None:
    """Return the first lesson that is neither read nor begun or, failing that, the first with items still to see."""
    untouched = [each for each in lessons if not each.is_read and not each.progress.seen]
    unfinished = [each for each in lessons if each.progress.seen < each.progress.items]
    return next(iter(untouched or unfinished), None)


def lesson_called(name: str, lessons: Sequence[LessonProgress]) -> LessonProgress:
    """Return the lesson that has this number, id, 'deck/id' or title, or raise QuizzerError."""

    def names_of(each: LessonProgress) -> list[str]:
        return [each.lesson.id, f"{each.deck_name}/{each.lesson.id}", each.lesson.title]

    found = [each for each in lessons if str(each.number) == name.strip()]
    found = found or [each for each in lessons if folded(name) in map(folded, names_of(each))]
    if len(found) > 1:
        rivals = ", ".join(f"{each.deck_name}/{each.lesson.id}" for each in found)
        raise QuizzerError(f"Several lessons are called '{name}': {rivals}. Name one of them.")
    if not found:
        hint = did_you_mean(name, [own for each in lessons for own in names_of(each)])
        raise QuizzerError(f"There is no lesson called '{name}'. {hint or 'quizzer course lists them.'}")
    return found[0]


def start_lesson(library: Library, chosen: LessonProgress) -> tuple[Session, Scope]:
    """Start a session on a lesson's new and due items, whatever the daily limits, and return it with its scope.

    If nothing is waiting, the session practises all of them and leaves their schedule as it is.
    """
    db = library.db
    today = library.today
    items = courses.items_of_lesson(db, chosen.place, today)
    if not items.every:
        raise QuizzerError(f"The lesson '{chosen.lesson.title}' has no cards to study.")
    scope = Scope(sorted({item.deck for item in items.every}))
    keys = [item.key for item in items.every]
    in_lesson = set(keys)
    queue = build_queue(
        (item for item in queued_items.learning(db, scope, today) if item.key in in_lesson),
        [SharedLimit(limit=len(keys), by_deck=[items.due])],
        [SharedLimit(limit=len(keys), by_deck=[items.new])],
        resting=queued_items.families_seen(db, today),
    )
    store = LibrarySessionStore(library)
    if queue.size:
        return Session(store, queue.mixed(), queue.learning), scope
    Random().shuffle(keys)
    return Session(store, keys, practice=True), scope
