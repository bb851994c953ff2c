"""What a session teaches: a lesson or a term before its first question, and a reminder after a miss."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from functools import cached_property

from quizzer.app.library import Library
from quizzer.app.study.lessons_read import lessons_read, mark_lesson_read
from quizzer.app.study.prerequisites import DeckLesson, lesson_of, prerequisites_of
from quizzer.kinds import kind_named
from quizzer.model.cards import Lesson
from quizzer.model.labels import labels_in
from quizzer.model.progress import Item, Phase
from quizzer.model.questions import Question
from quizzer.store.fast import items, log
from quizzer.study.pages import Page, PageKind, closest_part, lesson_parts
from quizzer.study.turns import Answer
from quizzer.text.markup import one_line

MISSES_TO_TEACH_AGAIN = 3
WEAK_RECALL = 0.8


def lesson_for(library: Library, item: Item) -> Lesson | None:
    """Return the lesson that the item's card names, if the library has it."""
    found = lesson_of(library, item)
    return found.lesson if found else None


def unread_lesson(library: Library, item: Item, read: Collection[tuple[int, str]]) -> DeckLesson | None:
    """Return the lesson that must still come before a new item, given those that were read."""
    found = lesson_of(library, item) if item.schedule.phase == Phase.NEW else None
    return found if found and (found.deck, found.lesson.id) not in read else None


def confused_terms(library: Library, deck: int, mistake: str) -> Iterator[Item]:
    """Yield the items that name the two terms which a mistake confuses, if it does."""
    from quizzer.kinds.term_names import confused_pair

    for term in confused_pair(mistake):
        for item in items.terms_mentioning(library.db, deck, term):
            if one_line(item.card.fields["term"]) == term:
                yield item


class LibraryTeacher:
    """The `Teacher` that makes its pages from the library's decks."""

    def __init__(self, library: Library, ask: Callable[[Item, int], Question]) -> None:
        self._library = library
        self._ask = ask

    @cached_property
    def _read(self) -> set[tuple[int, str]]:
        return lessons_read(self._library)

    def introduce(self, item: Item) -> list[Page]:
        """Return the unread lesson of a new item, and then its term if that has never been asked."""
        fields = item.card.fields
        kind = kind_named(item.card.kind)
        if item.schedule.phase != Phase.NEW:
            return []
        pages = self._lesson_pages(item)
        if kind.terms_defined(fields) and not items.card_was_studied(self._library.db, item.key):
            pages.append(_card_page(item, PageKind.TERM, "New term"))
        return pages

    def finish_lesson(self, deck: int, lesson_id: str) -> None:
        """Record that a lesson was read or skipped."""
        mark_lesson_read(self._library, deck, lesson_id)
        self._read.add((deck, lesson_id))

    def teach_again(self, answer: Answer, seed: int) -> list[Page]:
        """Return what to read if the learner did not know, repeated a mistake, or keeps missing the item."""
        item = answer.turn.item
        if answer.turn.gave_up:  # its feedback has just shown any working
            return self._lesson_part(answer, "From the lesson")
        if any(log.is_repeated(self._library.db, label) for label in labels_in(answer.entry.mistake)):
            reason = "This mistake has come back"
        elif item.schedule.misses + 1 >= MISSES_TO_TEACH_AGAIN:
            reason = "This one keeps slipping"
        else:
            return []
        if contrast := self._contrast(answer, reason):
            return contrast
        pages = self._weak_prerequisite(item) + self._worked_example(answer, reason, seed)
        return pages or self._lesson_part(answer, reason)

    def _lesson_pages(self, item: Item) -> list[Page]:
        found = unread_lesson(self._library, item, self._read)
        if found is None:
            return []
        lesson = found.lesson
        parts = lesson_parts(lesson.text)
        page = Page(kind=PageKind.LESSON, label="Lesson", title=lesson.title, deck=found.deck, lesson_id=lesson.id)
        if len(parts) == 1:
            return [replace(page, markdown=parts[0])]
        return [
            replace(page, label=f"Lesson, page {number} of {len(parts)}", markdown=part)
            for number, part in enumerate(parts, 1)
        ]

    def _lesson_part(self, answer: Answer, reason: str) -> list[Page]:
        question = answer.turn.question
        found = lesson_of(self._library, answer.turn.item)
        if found is None:
            return []
        about = " ".join([question.prompt, question.answer, answer.entry.mistake])
        part = closest_part(lesson_parts(found.lesson.text), about)
        return [Page(kind=PageKind.REMINDER, label=reason, title=found.lesson.title, deck=found.deck, markdown=part)]

    def _weak_prerequisite(self, item: Item) -> list[Page]:
        """Return a page on the least well known card that the item needs, unless all of them are known."""
        needed = [other for other in prerequisites_of(self._library, item) if not other.schedule.suspended]
        weakest = min(needed, key=self._recall, default=None)
        if weakest is None or self._recall(weakest) >= WEAK_RECALL:
            return []
        label = "The last question builds on this"
        question = self._ask(weakest, 0)
        if question.solution:
            return [Page(kind=PageKind.REMINDER, label=label, title="An example", deck=weakest.deck, example=question)]
        return [_card_page(weakest, PageKind.REMINDER, label)]

    def _recall(self, item: Item) -> float:
        """Return the chance that the learner knows an item today, which is taken as 0 while it is being missed."""
        schedule = item.schedule
        if schedule.phase == Phase.NEW:  # such as the definition of a term that is so far only recognised
            return float(items.card_was_studied(self._library.db, item.key))
        if schedule.phase != Phase.REVIEW or schedule.mistakes:
            return 0.0
        days = max(self._library.today - schedule.last_day, 0)
        return log.memory_of(self._library.db).recall(schedule.stability, days)

    def _contrast(self, answer: Answer, reason: str) -> list[Page]:
        deck = answer.turn.item.deck
        cards = (item.card.fields for item in confused_terms(self._library, deck, answer.entry.mistake))
        terms = {card["term"]: _with_explanation(card["definition"], card.get("explanation", "")) for card in cards}
        if len(terms) != 2:
            return []
        title = "Tell these two apart"
        return [Page(kind=PageKind.REMINDER, label=reason, title=title, deck=deck, contrast=tuple(terms.items()))]

    def _worked_example(self, answer: Answer, reason: str, seed: int) -> list[Page]:
        item = answer.turn.item
        missed = answer.turn.question
        if not missed.solution:
            return []
        example = self._ask(item, seed)
        has_same_numbers = (example.prompt, example.table, example.plot) == (missed.prompt, missed.table, missed.plot)
        if has_same_numbers:
            return []
        title = "A worked example, and then one for you"
        return [Page(kind=PageKind.EXAMPLE, label=reason, title=title, deck=item.deck, example=example)]


def _card_page(item: Item, kind: PageKind, label: str) -> Page:
    summary = kind_named(item.card.kind).summary(item.card.fields)
    text = _with_explanation(summary.answer, summary.explanation)
    return Page(kind=kind, label=label, title=summary.prompt, deck=item.deck, text=text)


def _with_explanation(answer: str, explanation: str) -> str:
    return f"{answer.rstrip()}\n\n{explanation}".rstrip()
