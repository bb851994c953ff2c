"""What a session teaches: a lesson or a term before its first question, and a reminder after a miss."""

from collections.abc import Callable, Iterator
from functools import cached_property

from quizzer.app.library import Library
from quizzer.app.study.lessons_read import lesson_key, lessons_read, mark_lesson_read
from quizzer.kinds import kind_named
from quizzer.model.cards import Lesson, lessons_of
from quizzer.model.progress import Item, Phase
from quizzer.model.questions import Question
from quizzer.store.fast import items, log
from quizzer.store.fast.decks import header_of
from quizzer.study.pages import Page, PageKind, closest_part, lesson_parts
from quizzer.study.turns import Answer
from quizzer.text.markup import one_line

MISSES_TO_TEACH_AGAIN = 3


def lesson_for(library: Library, item: Item) -> Lesson | None:
    """Return the lesson that the item's card names, if its deck has it."""
    name = item.card.fields.get("lesson")
    return lessons_of(header_of(library.db, item.deck)).get(name.strip()) if name else None


def confused_terms(library: Library, deck: int, mistake: str) -> Iterator[Item]:
    """Yield the items that name the two terms which a mistake confuses, if it does."""
    from quizzer.kinds.term import confused_pair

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
    def _read(self) -> set[int]:
        return lessons_read(self._library)

    def introduce(self, item: Item) -> list[Page]:
        """Return the unread lesson of an item that has never been asked, and then its term if that is new too."""
        fields = item.card.fields
        kind = kind_named(item.card.kind)
        if item.schedule.answers or item.schedule.phase != Phase.NEW:
            return []
        pages = self._unread_lesson(item)
        if kind.terms_defined(fields) and not items.card_was_studied(self._library.db, item.key):
            pages.append(_card_page(item, PageKind.TERM, "New term"))
        return pages

    def finish_lesson(self, lesson_key: int) -> None:
        mark_lesson_read(self._library, lesson_key)
        self._read.add(lesson_key)

    def teach_again(self, answer: Answer, seed: int) -> list[Page]:
        """Return what to read if the learner did not know, repeated a mistake, or keeps missing the item."""
        item = answer.turn.item
        mistake = answer.entry.mistake
        if answer.turn.gave_up:  # its feedback was already a worked example
            reason = "From the lesson"
            return self._lesson_part(answer, reason)
        if mistake and log.times_made(self._library.db, mistake) > 1:
            reason = "This mistake has come back"
        elif item.schedule.misses + 1 >= MISSES_TO_TEACH_AGAIN:
            reason = "This one keeps slipping"
        else:
            return []
        return (
            self._worked_example(answer, reason, seed)
            or self._contrast(answer, reason)
            or self._lesson_part(answer, reason)
        )

    def _unread_lesson(self, item: Item) -> list[Page]:
        lesson = lesson_for(self._library, item)
        if lesson is None or (key := lesson_key(self._library, item.deck, lesson.id)) in self._read:
            return []
        parts = lesson_parts(lesson.text)
        pages = []
        for number, part in enumerate(parts, 1):
            label = f"Lesson, page {number} of {len(parts)}" if len(parts) > 1 else "Lesson"
            pages.append(
                Page(
                    kind=PageKind.LESSON, label=label, title=lesson.title, deck=item.deck, markdown=part, lesson_key=key
                )
            )
        return pages

    def _lesson_part(self, answer: Answer, reason: str) -> list[Page]:
        item = answer.turn.item
        question = answer.turn.question
        lesson = lesson_for(self._library, item)
        if lesson is None:
            return []
        about = " ".join([question.prompt, question.answer, answer.entry.mistake])
        part = closest_part(lesson_parts(lesson.text), about)
        return [Page(kind=PageKind.REMINDER, label=reason, title=lesson.title, deck=item.deck, markdown=part)]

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
        if (example.prompt, example.table) == (missed.prompt, missed.table):  # it has no other numbers
            return []
        title = "A worked example, and then one for you"
        return [Page(kind=PageKind.EXAMPLE, label=reason, title=title, deck=item.deck, example=example)]


def _card_page(item: Item, kind: PageKind, label: str) -> Page:
    summary = kind_named(item.card.kind).summary(item.card.fields)
    text = _with_explanation(summary.answer, summary.explanation)
    return Page(kind=kind, label=label, title=summary.prompt, deck=item.deck, text=text)


def _with_explanation(answer: str, explanation: str) -> str:
    return f"{answer.rstrip()}\n\n{explanation}".rstrip()
