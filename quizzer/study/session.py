"""The study session, as one state machine for every front end."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any, NamedTuple, Protocol

from quizzer.model.errors import StaleAnswerError
from quizzer.model.progress import Action, Item, LogEntry, Phase, Rating, Schedule
from quizzer.model.questions import Outcome, Question, Verdict
from quizzer.scheduling.intervals import Placement, Scheduler
from quizzer.study.changes import version_of, wording_of
from quizzer.study.grading import judge, judge_picks
from quizzer.study.queue import QueuedItem


class SessionStore(Protocol):
    """The session's way to the library and the log."""

    def item(self, key: int) -> Item | None:
        """As it is now; None if its card is gone."""

    def ask(self, item: Item, seed: int) -> Question: ...

    def entry(self, key: int, action: Action) -> LogEntry:
        """A new entry, made now."""

    def record(self, entries: Sequence[LogEntry], seen: Schedule | None = None) -> Schedule:
        """Commits one item's entries. Raises StaleAnswerError if it is no longer as `seen`."""


class Turn(NamedTuple):
    item: Item
    question: Question
    shown_at: float
    revealed: bool = False
    verdict: Verdict | None = None  # once judged; the answer is then on disk


class Answer(NamedTuple):
    turn: Turn
    entry: LogEntry

    @property
    def missed(self) -> bool:
        return self.entry.rating == Rating.AGAIN


class _State(NamedTuple):
    """All that an undo puts back."""

    turn: Turn | None = None
    taken: int = 0  # how many of the keys have been drawn
    waiting: tuple[QueuedItem, ...] = ()  # on learning steps, soonest first
    answered: int = 0


class Session:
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
        self._store, self._scheduler, self._clock, self._rng = store, scheduler, clock, rng
        self.practice, self._limit = practice, limit
        self.endless = not isinstance(keys, Sequence)
        self._keys = [] if self.endless else list(keys)
        self._more = iter(keys if self.endless else [])
        self.started_at = clock()
        self._ends_at = None if minutes is None else self.started_at + minutes * 60
        self._state = _State(waiting=tuple(sorted(learning, key=lambda item: item.due_at)))
        self._undos: list[tuple[_State, LogEntry]] = []
        self.answers: list[Answer] = []
        self.advance()

    @property
    def turn(self) -> Turn | None:
        """None when the session is over."""
        return self._state.turn

    @property
    def remaining(self) -> int:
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
        """Where each grade would put the item on show."""
        item = self._shown().item
        return {} if self.practice else self._scheduler.placements(item.key, item.schedule, self._clock())

    def reveal(self) -> None:
        self._update(turn=self._shown()._replace(revealed=True))

    def grade(self, rating: Rating) -> None:
        """For a self-graded question. Moves on."""
        self._answer(self._shown(), rating)
        self.advance()

    def respond(self, response: str | Sequence[int]) -> Verdict:
        """For a typed answer or picked options. Stays on the question, for its feedback to be read."""
        turn = self._shown()
        verdict = judge(turn.question, response) if isinstance(response, str) else judge_picks(turn.question, response)
        if verdict.outcome is not Outcome.UNCLEAR:
            rating = Rating.GOOD if verdict.outcome is Outcome.RIGHT else Rating.AGAIN
            self._answer(turn._replace(revealed=True, verdict=verdict), rating)
        return verdict

    def overruling(self) -> Rating | None:
        """What the learner may turn the latest answer into: Again for a guess, Good for a typo."""
        if not self.answers or self._undos[-1][1] is not self.answers[-1].entry:
            return None
        (*_, verdict), entry = self.answers[-1]
        if verdict and verdict.outcome is Outcome.RIGHT and entry.rating == Rating.GOOD:
            return Rating.AGAIN
        return Rating.GOOD if verdict and verdict.outcome is Outcome.NEAR and entry.rating == Rating.AGAIN else None

    def overrule(self) -> None:
        rating = self.overruling()
        if rating is not None:
            self._answer(self.answers[-1].turn, rating, replacing=self.answers[-1].entry)

    def set_aside(self, action: Action) -> None:
        """Buries or suspends the item on show, and moves on."""
        key = self._shown().item.key
        self._log(action)
        self._update(waiting=tuple(item for item in self._state.waiting if item.key != key))
        self.advance()

    def toggle_flag(self) -> None:
        turn = self._shown()
        schedule = self._log(Action.UNFLAG if turn.item.schedule.flagged else Action.FLAG)
        self._update(turn=turn._replace(item=turn.item._replace(schedule=schedule)))

    def undo(self) -> Action | None:
        """Takes back this session's latest answer, burial, suspension or flag, and says which it was."""
        if not self._undos:
            return None
        state, entry = self._undos[-1]
        self._store.record([self._undoing(entry)])
        self._undos.pop()
        self._state = state
        del self.answers[state.answered :]
        self.reload()
        return Action(entry.action)

    def reload(self) -> None:
        """Shows the item as it now is, after an edit or an undo."""
        turn = self._shown()
        item = self._store.item(turn.item.key)
        if item is None or (turn.verdict and item.card.fields != turn.item.card.fields and not self._same(turn, item)):
            self.advance()
        elif turn.verdict:
            self._update(turn=turn._replace(item=item, question=self._reask(turn, item)))
        else:
            self._update(turn=Turn(item, self._store.ask(item, turn.question.seed), self._clock()))

    def advance(self) -> None:
        self._update(turn=None)
        now = self._clock()
        if self._state.answered == self._limit or (self._ends_at is not None and now >= self._ends_at):
            return
        while drawn := self._draw(now):
            item = self._store.item(drawn.key)
            if item and self._is_wanted(item.schedule, drawn.due_at, now):
                self._update(turn=Turn(item, self._store.ask(item, self._rng.getrandbits(31)), now))
                return

    def _reask(self, turn: Turn, item: Item) -> Question:
        return self._store.ask(item._replace(schedule=turn.item.schedule), turn.question.seed)

    def _same(self, turn: Turn, item: Item) -> bool:
        """Whether a verdict on the old card still reads truly against the edited one."""
        before, after = turn.question, self._reask(turn, item)
        return (before.mode, [o.correct for o in before.options]) == (after.mode, [o.correct for o in after.options])

    def _draw(self, now: float) -> QueuedItem | None:
        state = self._state
        if state.taken == len(self._keys) and (key := next(self._more, None)) is not None:
            self._keys.append(key)
        has_more = state.taken < len(self._keys)
        early = 0 if has_more else self._scheduler.settings.learn_ahead_minutes * 60
        ready = [item for item in state.waiting[:2] if item.due_at <= now + early]
        if ready:
            just_seen = self.answers[-1].entry.item if self.answers else None
            chosen = ready[-1] if ready[0].key == just_seen else ready[0]
            self._update(waiting=tuple(item for item in state.waiting if item is not chosen))
            return chosen
        if not has_more:
            return None
        self._update(taken=state.taken + 1)
        return QueuedItem(self._keys[state.taken], 0, 0)

    def _is_wanted(self, schedule: Schedule, due_at: int, now: float) -> bool:
        """False where another terminal has dealt with the item since it was queued, with the step ending `due_at`."""
        today = self._scheduler.calendar.day(now)
        if schedule.suspended or schedule.buried_day == today:
            return False
        done_for_today = schedule.phase == Phase.REVIEW and schedule.last_day == today < schedule.due_day
        on_another_step = schedule.last_day == today and schedule.due_at != due_at and schedule.due_at > now
        return self.practice or not (done_for_today or on_another_step)

    def _answer(self, turn: Turn, rating: Rating, replacing: LogEntry | None = None) -> None:
        item, now = turn.item, self._clock()
        entry = self._entry(turn, rating, now)
        seen: Schedule | None = None if self.practice else item.schedule
        if replacing:
            entry, seen = entry._replace(millis=replacing.millis), None
        try:
            schedule = self._store.record([self._undoing(replacing), entry] if replacing else [entry], seen)
        except StaleAnswerError:
            self.advance()
            raise
        before = self._undos.pop()[0] if replacing else self._state
        self._undos.append((before, entry))
        self.answers[before.answered :] = [Answer(turn, entry)]
        waiting = [each for each in self._state.waiting if each.key != item.key]
        if entry.due_at:
            waiting = sorted([*waiting, QueuedItem(item.key, item.deck, 0, entry.due_at)], key=lambda each: each.due_at)
        self._update(waiting=tuple(waiting), answered=len(self.answers))
        if self.turn and self.turn.item.key == item.key and (not replacing or self.turn.verdict):
            self._update(turn=turn._replace(item=item._replace(schedule=schedule)))
        elif self.turn is None or self.turn.item.key == item.key:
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
        self._undos.append((self._state, entry))
        return schedule

    def _undoing(self, entry: LogEntry) -> LogEntry:
        return self._store.entry(entry.item, Action.UNDO)._replace(target=entry.uid)

    def _shown(self) -> Turn:
        assert self._state.turn is not None
        return self._state.turn

    def _update(self, **changes: Any) -> None:
        self._state = self._state._replace(**changes)
