"""Deciding what a session shows next: which item, and what to teach before it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random
from typing import Protocol

from quizzer.model.progress import Action, Item, LogEntry, Phase, Schedule
from quizzer.model.questions import Question
from quizzer.scheduling.intervals import Scheduler
from quizzer.study.lineup import TURNS_AFTER_INTRODUCTION, Lineup
from quizzer.study.pages import Page, PageKind
from quizzer.study.queue import QueuedItem
from quizzer.study.turns import Answer, Turn


class Teacher(Protocol):
    """The session's source of things to teach."""

    def introduce(self, item: Item) -> Sequence[Page]:
        """Return what to read before an item is first asked."""

    def teach_again(self, answer: Answer, seed: int) -> Sequence[Page]:
        """Return what to read after a miss, which is nothing unless the miss shows a need."""

    def finish_lesson(self, deck: int, lesson_id: str) -> None:
        """Record that a lesson was read or skipped."""


class SessionStore(Protocol):
    """The session's way to the library and the log."""

    teacher: Teacher
    scheduler: Scheduler
    clock: Callable[[], float]

    def item(self, key: int) -> Item | None:
        """Return the item as it is now, or None if its card is gone."""

    def ask(self, item: Item, seed: int) -> Question:
        """Return the item's question, with its numbers and the order of its options drawn from the seed."""

    def entry(self, key: int, action: Action) -> LogEntry:
        """Return a new log entry for the item, dated now."""

    def record(self, entries: Sequence[LogEntry], seen: Schedule | None = None) -> Schedule:
        """Save one item's entries and return its schedule. Raise StaleAnswerError if it is no longer as `seen`."""


class TurnPicker:
    """Makes each turn of a session from its lineup, with the pages to read first."""

    def __init__(self, store: SessionStore, rng: Random, lineup: Lineup, *, asks_all: bool) -> None:
        self._store = store
        self._scheduler = store.scheduler
        self._rng = rng
        self._lineup = lineup
        self._asks_all = asks_all  # even items that were answered today and are not due
        self._taught_again: set[int] = set()
        self.keeps_order = False

    def next_turn(self, now: float, just_answered: Answer | None, questions_left: int | None) -> Turn | None:
        """Return the next turn, or None if nothing is left. `questions_left` is what the session's limit allows."""
        self._lineup.count_turn()
        reminders = self._reminders(just_answered) if just_answered else ()
        wants_fresh_problem = any(page.kind is PageKind.EXAMPLE for page in reminders)
        if just_answered and wants_fresh_problem and (item := self._store.item(just_answered.entry.item)):
            self._lineup.remove_from_steps(item.key)
            return self._turn(item, reminders, now)
        just_seen = just_answered.entry.item if just_answered else None
        turn = self._draw(now, just_seen, questions_left)
        return replace(turn, pages=reminders + turn.pages) if turn and reminders else turn

    def _reminders(self, answer: Answer) -> tuple[Page, ...]:
        """Return the pages that teach a missed item again. That is done once in a session."""
        entry = answer.entry
        if not answer.missed or entry.item in self._taught_again:
            return ()
        pages = tuple(self._store.teacher.teach_again(answer, self._rng.getrandbits(31)))
        if pages:
            self._taught_again.add(entry.item)
        return pages

    def _draw(self, now: float, just_seen: int | None, questions_left: int | None) -> Turn | None:
        lineup = self._lineup
        learn_ahead = self._scheduler.settings.learn_ahead_minutes * 60
        while True:
            has_room = questions_left is None or len(lineup.place.introduced) < questions_left
            introduced = lineup.take_introduced(TURNS_AFTER_INTRODUCTION + 1 if has_room else 0)
            before = lineup.place
            queued = introduced or lineup.take(now, learn_ahead, just_seen)
            if queued is None:
                queued = introduced = lineup.take_introduced(0)
            if queued is None:
                return None
            item = self._wanted_item(queued, now)
            if item is None:
                continue
            pages = () if introduced else tuple(self._store.teacher.introduce(item))
            if not introduced and self._must_wait_for_terms(pages):
                lineup.place = before
                questions_left = 0  # so that the earliest introduced term comes next
                continue
            return self._turn(item, pages, now)

    def _must_wait_for_terms(self, pages: Sequence[Page]) -> bool:
        """Return whether the terms that were introduced should be asked before a turn that has these pages."""
        place = self._lineup.place
        if not place.introduced:
            return False
        kinds = {page.kind for page in pages}
        if self.keeps_order and PageKind.TERM not in kinds:
            return True
        was_just_introduced = place.turns - place.introduced[0].turn <= 1
        return PageKind.LESSON in kinds and not was_just_introduced

    def _turn(self, item: Item, pages: tuple[Page, ...], now: float) -> Turn:
        return Turn(item=item, question=self._store.ask(item, self._rng.getrandbits(31)), shown_at=now, pages=pages)

    def _wanted_item(self, queued: QueuedItem, now: float) -> Item | None:
        """Return the item, unless it was removed, set aside, or answered in another terminal since it was queued."""
        item = self._store.item(queued.key)
        if item is None:
            return None
        schedule = item.schedule
        today = self._scheduler.calendar.day(now)
        if schedule.suspended or schedule.buried_day == today:
            return None
        done_for_today = schedule.phase == Phase.REVIEW and schedule.last_day == today < schedule.due_day
        on_another_step = schedule.last_day == today and schedule.due_at != queued.due_at and schedule.due_at > now
        return item if self._asks_all or not (done_for_today or on_another_step) else None
