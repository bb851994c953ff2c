"""The study session, as one state machine for every front end."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Protocol

from quizzer.model.errors import StaleAnswerError
from quizzer.model.progress import Action, Item, LogEntry, Phase, Rating, Schedule
from quizzer.model.questions import Outcome, Question, Verdict
from quizzer.scheduling.intervals import Placement, Scheduler
from quizzer.study.changes import version_of, wording_of
from quizzer.study.grading import judge_response
from quizzer.study.queue import QueuedItem


class SessionStore(Protocol):
    """The session's way to the library and the log."""

    def item(self, key: int) -> Item | None:
        """Return the item as it is now, or None if its card is gone."""

    def ask(self, item: Item, seed: int) -> Question:
        """Return the item's question, with its numbers and the order of its options drawn from the seed."""

    def entry(self, key: int, action: Action) -> LogEntry:
        """Return a new log entry for the item, dated now."""

    def record(self, entries: Sequence[LogEntry], seen: Schedule | None = None) -> Schedule:
        """Save one item's entries and return its schedule. Raise StaleAnswerError if it is no longer as `seen`."""


@dataclass(frozen=True, kw_only=True)
class Turn:
    """The question on show, and how far the learner has got with it."""

    item: Item
    question: Question
    shown_at: float
    revealed: bool = False
    verdict: Verdict | None = None  # once judged; the answer is then on disk


@dataclass(frozen=True, kw_only=True)
class Answer:
    """An answered question, with the log entry that records it."""

    turn: Turn
    entry: LogEntry

    @property
    def missed(self) -> bool:
        return self.entry.rating == Rating.AGAIN


@dataclass(frozen=True, kw_only=True)
class _State:
    """All that an undo puts back."""

    turn: Turn | None = None
    taken: int = 0  # how many of the keys have been drawn
    waiting: tuple[QueuedItem, ...] = ()  # on learning steps, soonest first
    answered: int = 0


@dataclass(frozen=True, kw_only=True)
class _UndoStep:
    """A log entry that can be taken back, and the session's state before it."""

    state: _State
    entry: LogEntry


class Session:
    """Asks items in turn, saves each answer, brings back those on learning steps, and can undo."""

    def __init__(
        self,
        store: SessionStore,
        scheduler: Scheduler,
        clock: Callable[[], float],
        rng: Random,
        keys: Iterable[int],
        learning: Iterable[QueuedItem] = (),
        *,
        practice: bool = False,
        limit: int | None = None,
        minutes: float | None = None,
    ) -> None:
        """`keys` may be endless. Practice is logged but moves no schedule. `limit` counts questions."""
        self._store = store
        self._scheduler = scheduler
        self._clock = clock
        self._rng = rng
        self._limit = limit
        self.practice = practice
        self.endless = not isinstance(keys, Sequence)
        self._keys = [] if self.endless else list(keys)
        self._endless_keys = iter(keys if self.endless else [])
        self.started_at = clock()
        self._ends_at = None if minutes is None else self.started_at + minutes * 60
        self._state = _State(waiting=tuple(sorted(learning, key=lambda item: item.due_at)))
        self._undos: list[_UndoStep] = []
        self.answers: list[Answer] = []
        self.advance()

    @property
    def turn(self) -> Turn | None:
        """The question on show, or None when the session is over."""
        return self._state.turn

    @property
    def remaining(self) -> int:
        """How many questions are still to be answered, counting the one on show."""
        state = self._state
        unanswered = state.turn is not None and state.turn.verdict is None
        left = len(self._keys) - state.taken + len(state.waiting) + unanswered
        if self._limit is None:
            return left
        return self._limit - state.answered if self.endless else min(left, self._limit - state.answered)

    @property
    def repeats(self) -> int:
        """How many of the remaining questions are items that come round again on a learning step."""
        turn = self._state.turn
        on_show = turn is not None and turn.verdict is None and bool(turn.item.schedule.due_at) and not self.practice
        return 0 if self._limit else len(self._state.waiting) + on_show

    @property
    def can_undo(self) -> bool:
        return bool(self._undos)

    def placements(self) -> dict[Rating, Placement]:
        """Return when the item on show would next be due after each grade."""
        item = self._shown().item
        return {} if self.practice else self._scheduler.placements(item.key, item.schedule, self._clock())

    def reveal(self) -> None:
        """Show the answer of a self-graded question."""
        self._update(turn=replace(self._shown(), revealed=True))

    def grade(self, rating: Rating) -> None:
        """Save the learner's own grade, and move on."""
        self._answer(self._shown(), rating)
        self.advance()

    def respond(self, response: str | Sequence[int]) -> Verdict:
        """Judge and save typed text or picked options. The question stays on show, for its feedback to be read."""
        turn = self._shown()
        verdict = judge_response(turn.question, response)
        if verdict.outcome is not Outcome.UNCLEAR:
            rating = Rating.GOOD if verdict.outcome is Outcome.RIGHT else Rating.AGAIN
            self._answer(replace(turn, revealed=True, verdict=verdict), rating)
        return verdict

    def overruling(self) -> Rating | None:
        """Return what the learner may turn the latest answer into: Again for a guess, Good for a typo."""
        if not self.answers or self._undos[-1].entry is not self.answers[-1].entry:
            return None
        answer = self.answers[-1]
        outcome = answer.turn.verdict.outcome if answer.turn.verdict else None
        if outcome is Outcome.RIGHT and not answer.missed:
            return Rating.AGAIN
        if outcome is Outcome.NEAR and answer.missed:
            return Rating.GOOD
        return None

    def overrule(self) -> None:
        """Count the latest answer as a guess or as a typo, if `overruling` allows either."""
        rating = self.overruling()
        if rating is not None:
            self._answer(self.answers[-1].turn, rating, replacing=self.answers[-1].entry)

    def set_aside(self, action: Action) -> None:
        """Bury or suspend the item on show, and move on."""
        key = self._shown().item.key
        self._log(action)
        self._update(waiting=tuple(item for item in self._state.waiting if item.key != key))
        self.advance()

    def toggle_flag(self) -> None:
        """Flag the item on show, or remove its flag."""
        turn = self._shown()
        schedule = self._log(Action.UNFLAG if turn.item.schedule.flagged else Action.FLAG)
        self._update(turn=replace(turn, item=turn.item._replace(schedule=schedule)))

    def undo(self) -> Action | None:
        """Take back this session's latest answer, burial, suspension or flag, and return which it was."""
        if not self._undos:
            return None
        step = self._undos[-1]
        self._store.record([self._undoing(step.entry)])
        self._undos.pop()
        self._state = step.state
        del self.answers[step.state.answered :]
        self.reload()
        return Action(step.entry.action)

    def reload(self) -> None:
        """Show the item as it now is, after an edit or an undo."""
        turn = self._shown()
        item = self._store.item(turn.item.key)
        if item is None or (turn.verdict and not self._verdict_holds(turn, item)):
            self.advance()
        elif turn.verdict:
            self._update(turn=replace(turn, item=item, question=self._reask(turn, item)))
        else:
            self._update(
                turn=Turn(item=item, question=self._store.ask(item, turn.question.seed), shown_at=self._clock())
            )

    def advance(self) -> None:
        """Move on to the next question, or end the session."""
        self._update(turn=None)
        now = self._clock()
        if self._state.answered == self._limit or (self._ends_at is not None and now >= self._ends_at):
            return
        while drawn := self._next_item(now):
            item = self._store.item(drawn.key)
            if item and self._is_wanted(item.schedule, drawn.due_at, now):
                question = self._store.ask(item, self._rng.getrandbits(31))
                self._update(turn=Turn(item=item, question=question, shown_at=now))
                return

    def _reask(self, turn: Turn, item: Item) -> Question:
        return self._store.ask(item._replace(schedule=turn.item.schedule), turn.question.seed)

    def _verdict_holds(self, turn: Turn, item: Item) -> bool:
        """Return whether the verdict on a card still reads truly after the card may have been edited."""
        if item.card.fields == turn.item.card.fields:
            return True
        before = turn.question
        after = self._reask(turn, item)
        same_key = [option.correct for option in before.options] == [option.correct for option in after.options]
        return before.mode == after.mode and same_key

    def _next_item(self, now: float) -> QueuedItem | None:
        """Take an item whose learning step is over, or else the next key. With no keys left, a step may end early."""
        state = self._state
        if state.taken == len(self._keys) and (key := next(self._endless_keys, None)) is not None:
            self._keys.append(key)
        has_more = state.taken < len(self._keys)
        early = 0 if has_more else self._scheduler.settings.learn_ahead_minutes * 60
        ready = [item for item in state.waiting[:2] if item.due_at <= now + early]
        if ready:
            just_seen = self.answers[-1].entry.item if self.answers else None
            chosen = ready[-1] if ready[0].key == just_seen else ready[0]  # if possible, not one item twice running
            self._update(waiting=tuple(item for item in state.waiting if item is not chosen))
            return chosen
        if not has_more:
            return None
        self._update(taken=state.taken + 1)
        return QueuedItem(key=self._keys[state.taken], deck=0, family=0)

    def _is_wanted(self, schedule: Schedule, due_at: int, now: float) -> bool:
        """Return False if the item was set aside, or answered in another terminal, since it was queued."""
        today = self._scheduler.calendar.day(now)
        if schedule.suspended or schedule.buried_day == today:
            return False
        done_for_today = schedule.phase == Phase.REVIEW and schedule.last_day == today < schedule.due_day
        on_another_step = schedule.last_day == today and schedule.due_at != due_at and schedule.due_at > now
        return self.practice or not (done_for_today or on_another_step)

    def _answer(self, turn: Turn, rating: Rating, replacing: LogEntry | None = None) -> None:
        """Save an answer, in place of an earlier one if `replacing` is given, and update the session."""
        item = turn.item
        entry = self._entry(turn, rating, self._clock())
        seen: Schedule | None = None if self.practice else item.schedule
        entries = [entry]
        if replacing:
            entry = entry._replace(millis=replacing.millis)
            entries = [self._undoing(replacing), entry]
            seen = None
        try:
            schedule = self._store.record(entries, seen)
        except StaleAnswerError:
            self.advance()
            raise
        before = self._undos.pop().state if replacing else self._state
        self._undos.append(_UndoStep(state=before, entry=entry))
        self.answers[before.answered :] = [Answer(turn=turn, entry=entry)]
        waiting = [each for each in self._state.waiting if each.key != item.key]
        if entry.due_at:
            waiting.append(QueuedItem(key=item.key, deck=item.deck, family=0, due_at=entry.due_at))
            waiting.sort(key=lambda each: each.due_at)
        self._update(waiting=tuple(waiting), answered=len(self.answers))
        if self.turn and self.turn.item.key == item.key and (not replacing or self.turn.verdict):
            self._update(turn=replace(turn, item=item._replace(schedule=schedule)))
        elif self.turn is None or self.turn.item.key == item.key:  # overruled after it came round again
            self.advance()

    def _entry(self, turn: Turn, rating: Rating, now: float) -> LogEntry:
        seconds = min(max(now - turn.shown_at, 0), self._scheduler.settings.max_answer_seconds)
        verdict = turn.verdict or Verdict(Outcome.RIGHT)
        entry = self._store.entry(turn.item.key, Action.PRACTICE)._replace(
            rating=rating,
            millis=round(seconds * 1000),
            answer=verdict.given,
            mistake=verdict.mistake,
            seed=turn.question.seed,
        )
        if self.practice:
            return entry
        version = version_of(wording_of(turn.item.card, turn.item.name))
        return self._scheduler.review(entry._replace(target=version), turn.item.schedule)

    def _log(self, action: Action) -> Schedule:
        entry = self._store.entry(self._shown().item.key, action)
        schedule = self._store.record([entry])
        self._undos.append(_UndoStep(state=self._state, entry=entry))
        return schedule

    def _undoing(self, entry: LogEntry) -> LogEntry:
        return self._store.entry(entry.item, Action.UNDO)._replace(target=entry.uid)

    def _shown(self) -> Turn:
        assert self._state.turn is not None
        return self._state.turn

    def _update(self, **changes: Any) -> None:
        self._state = replace(self._state, **changes)
