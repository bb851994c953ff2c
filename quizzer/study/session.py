"""The study session, as one state machine for every front end."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from random import Random

from quizzer.model.errors import StaleAnswerError
from quizzer.model.progress import Action, Item, LogEntry, Rating, Schedule
from quizzer.model.questions import Outcome, Question, Verdict
from quizzer.scheduling.intervals import Placement
from quizzer.study.changes import version_of, wording_of
from quizzer.study.grading import answer_key, described_instead, judge_response
from quizzer.study.lineup import Lineup, Place
from quizzer.study.pages import Page, PageKind
from quizzer.study.queue import QueuedItem
from quizzer.study.turn_picker import SessionStore, TurnPicker
from quizzer.study.turns import Answer, Turn


@dataclass(frozen=True, kw_only=True)
class _UndoStep:
    """A log entry that can be taken back, and the session's state before it."""

    entry: LogEntry
    turn: Turn | None
    place: Place
    answered: int
    acceptance: LogEntry | None = None  # of the answer's wording, which is taken back with the answer


class Session:
    """Teaches and asks items in turn, saves each answer, brings back those on learning steps, and can undo."""

    def __init__(
        self,
        store: SessionStore,
        keys: Iterable[int],
        learning: Iterable[QueuedItem] = (),
        *,
        practice: bool = False,
        asks_all: bool = False,
        limit: int | None = None,
        minutes: float | None = None,
        rng: Random | None = None,
    ) -> None:
        """`keys` may be endless. Practice is logged but moves no schedule. `limit` counts questions.

        Without `practice` or `asks_all`, an item that was answered today and is not due again is passed over.
        """
        self._store = store
        self._scheduler = store.scheduler
        self._clock = store.clock
        self._limit = limit
        self._lineup = Lineup(keys, learning)
        self._picker = TurnPicker(store, rng or Random(), self._lineup, asks_all=asks_all or practice)
        self._undos: list[_UndoStep] = []
        self.practice = practice
        self.endless = self._lineup.endless
        self.started_at = self._clock()
        self._ends_at = None if minutes is None else self.started_at + minutes * 60
        self.answers: list[Answer] = []
        self.turn: Turn | None = None  # the question on show, or None when the session is over
        self.advance()

    @property
    def remaining(self) -> int:
        """How many questions are still to be answered, counting the one on show."""
        unanswered = self.turn is not None and self.turn.verdict is None
        left = len(self._lineup) + unanswered
        if self._limit is None:
            return left
        allowed = self._limit - len(self.answers)
        return allowed if self.endless else min(left, allowed)

    @property
    def repeats(self) -> int:
        """How many of the remaining questions are items that come round again on a learning step."""
        turn = self.turn
        on_show = turn is not None and turn.verdict is None and bool(turn.item.schedule.due_at) and not self.practice
        return 0 if self._limit else len(self._lineup.place.waiting) + on_show

    @property
    def can_undo(self) -> bool:
        """Whether there is anything to undo."""
        return bool(self._undos)

    def placements(self) -> dict[Rating, Placement]:
        """Return when the item on show would next be due after each grade."""
        item = self._shown().item
        return {} if self.practice else self._scheduler.placements(item.key, item.schedule, self._clock())

    def keep_order(self) -> None:
        """Let no other question pass a term that was just introduced, for a script whose answers come in order."""
        self._picker.keeps_order = True

    def next_page(self) -> None:
        """Go on from the page on show. After a term's introduction, its question comes a little later."""
        turn = self._shown()
        if turn.page and turn.page.kind is PageKind.TERM:
            self._lineup.ask_later(turn.item.key)
            self.advance()
        else:
            self._drop_pages(1)

    def skip_pages(self) -> None:
        """Skip the rest of the lesson on show. On a term's introduction, go straight to its question."""
        self._drop_pages(len(_lesson_pages(self._shown())) or 1)

    def take_hint(self) -> str:
        """Return the question's hint, if it has one. The answer can then be no better than Hard."""
        turn = self._shown()
        if turn.question.hint and not turn.revealed:
            self.turn = replace(turn, hinted=True)
        return turn.question.hint

    def reveal(self, written: str = "") -> None:
        """Show the answer of a self-graded question, beside any that the learner has written."""
        self.turn = replace(self._shown(), pages=(), revealed=True, written=written.strip())

    def grade(self, rating: Rating) -> None:
        """Save the learner's own grade, and move on."""
        turn = self._shown()
        self._answer(turn, min(rating, turn.best_rating))
        self.advance()

    def respond(self, response: str | Sequence[int]) -> Verdict:
        """Judge and save typed text or picked options. The question stays on show, for its feedback to be read."""
        return self._judged(judge_response(self._shown().question, response))

    def give_up(self) -> Verdict:
        """Save "I don't know" as a miss with no misconception. The question stays on show with its answer."""
        return self._judged(Verdict(Outcome.WRONG))

    def described(self, position: int) -> Verdict:
        """Save that the learner described one of the question's confusable terms, and not the one asked."""
        return self._judged(described_instead(self._shown().question, position))

    def overrulings(self) -> list[Rating]:
        """Return the grades that the learner may give the latest answer in place of the one that it has."""
        if not self.answers or self._undos[-1].entry is not self.answers[-1].entry:
            return []
        return self.answers[-1].other_ratings

    def overrule(self, rating: Rating) -> None:
        """Give the latest answer this grade, or the best that it can get, if `overrulings` allows that."""
        if self.answers and (rating := min(rating, self.answers[-1].turn.best_rating)) in self.overrulings():
            self._answer(self.answers[-1].turn, rating, replacing=self._undos[-1])

    @property
    def can_accept_wording(self) -> bool:
        """Whether the latest answer was overruled as right, on a question whose answer is always the same."""
        if not self.overrulings() or self._undos[-1].acceptance or not self.answers[-1].was_overruled_as_right:
            return False
        turn = self.answers[-1].turn
        other_draws = (self._store.ask(turn.item, turn.question.seed + step) for step in (1, 2, 3))
        return all(question.answer == turn.question.answer for question in other_draws)

    def accept_wording(self) -> None:
        """Count the latest answer's wording as right from now on, if `can_accept_wording` allows that."""
        if self.can_accept_wording:
            answer = self.answers[-1]
            entry = self._store.entry(answer.entry.item, Action.ACCEPT)
            entry = entry._replace(answer=answer.entry.answer, target=answer_key(answer.turn.question))
            self._store.record([entry])
            self._undos[-1] = replace(self._undos[-1], acceptance=entry)

    def set_aside(self, action: Action) -> None:
        """Bury or suspend the item on show, and move on."""
        self._log(action)
        self._lineup.remove_from_steps(self._shown().item.key)
        self._move_on(None)

    def toggle_flag(self) -> None:
        """Flag the item on show, or remove its flag."""
        turn = self._shown()
        schedule = self._log(Action.UNFLAG if turn.item.schedule.flagged else Action.FLAG)
        self.turn = replace(turn, item=turn.item._replace(schedule=schedule))

    def undo(self) -> Action | None:
        """Take back this session's latest answer, burial, suspension or flag, and return which it was."""
        if not self._undos:
            return None
        step = self._undos[-1]
        self._store.record(self._undoing(step))
        self._undos.pop()
        self.turn = step.turn
        self._lineup.place = step.place
        del self.answers[step.answered :]
        self.reload()
        return Action(step.entry.action)

    def reload(self) -> None:
        """Show the item as it now is, after an edit or an undo."""
        turn = self._shown()
        item = self._store.item(turn.item.key)
        if item is None or (turn.verdict and not self._verdict_holds(turn, item)):
            self._move_on(None)
        elif turn.verdict:
            self.turn = replace(turn, item=item, question=self._reask(turn, item))
        else:
            question = self._store.ask(item, turn.question.seed)
            pages = tuple(self._store.teacher.introduce(item)) if turn.pages else ()
            self.turn = replace(turn, item=item, question=question, shown_at=self._clock(), pages=pages, revealed=False)

    def advance(self) -> None:
        """Move on to the next question, or end the session."""
        self._move_on(self.answers[-1] if self.answers else None)

    def _move_on(self, latest: Answer | None) -> None:
        self.turn = None
        now = self._clock()
        questions_left = None if self._limit is None else self._limit - len(self.answers)
        if questions_left != 0 and (self._ends_at is None or now < self._ends_at):
            self.turn = self._picker.next_turn(now, latest, questions_left)

    def _drop_pages(self, count: int) -> None:
        turn = self._shown()
        lesson_pages = _lesson_pages(turn)
        if lesson_pages and count >= len(lesson_pages):
            self._store.teacher.finish_lesson(lesson_pages[0].deck, lesson_pages[0].lesson_id)
        rest = turn.pages[count:]
        self.turn = replace(turn, pages=rest, shown_at=self._clock())  # reading is no part of the time to answer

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

    def _judged(self, verdict: Verdict) -> Verdict:
        if verdict.outcome is not Outcome.UNCLEAR:
            turn = replace(self._shown(), pages=(), revealed=True, verdict=verdict)
            self._answer(turn, turn.judged_rating)
        return verdict

    def _answer(self, turn: Turn, rating: Rating, replacing: _UndoStep | None = None) -> None:
        """Save an answer, in place of an earlier one if `replacing` is given, and update the session."""
        item = turn.item
        entry = self._entry(turn, rating)
        seen = None if self.practice or replacing else item.schedule
        if replacing:
            entry = entry._replace(millis=replacing.entry.millis)
        try:
            schedule = self._store.record([*self._undoing(replacing), entry] if replacing else [entry], seen)
        except StaleAnswerError:
            self._move_on(None)
            raise
        step = replace(self._undos.pop(), entry=entry, acceptance=None) if replacing else self._undo_step(entry)
        self._undos.append(step)
        self.answers[step.answered :] = [Answer(turn=turn, entry=entry)]
        self._lineup.remove_from_steps(item.key)
        if entry.due_at:
            self._lineup.wait_for_step(QueuedItem(key=item.key, deck=item.deck, family=0, due_at=entry.due_at))
        if self.turn and self.turn.item.key == item.key and (not replacing or self.turn.verdict):
            self.turn = replace(turn, item=item._replace(schedule=schedule))
        elif self.turn is None or self.turn.item.key == item.key:  # overruled after it came round again
            self.advance()

    def _entry(self, turn: Turn, rating: Rating) -> LogEntry:
        seconds = min(max(self._clock() - turn.shown_at, 0), self._scheduler.settings.max_answer_seconds)
        entry = self._store.entry(turn.item.key, Action.PRACTICE)._replace(
            rating=rating, millis=round(seconds * 1000), answer=turn.written, seed=turn.question.seed
        )
        if verdict := turn.verdict:
            mistake = verdict.mistake if rating == Rating.AGAIN else ""
            override = "" if rating == turn.judged_rating else json.dumps({"judged": turn.judged_rating})
            entry = entry._replace(answer=verdict.given, mistake=mistake, data=override)
        if self.practice:
            return entry
        version = version_of(wording_of(turn.item.card, turn.item.name))
        return self._scheduler.review(entry._replace(target=version), turn.item.schedule)

    def _log(self, action: Action) -> Schedule:
        entry = self._store.entry(self._shown().item.key, action)
        schedule = self._store.record([entry])
        self._undos.append(self._undo_step(entry))
        return schedule

    def _undo_step(self, entry: LogEntry) -> _UndoStep:
        return _UndoStep(entry=entry, turn=self.turn, place=self._lineup.place, answered=len(self.answers))

    def _undoing(self, step: _UndoStep) -> list[LogEntry]:
        entries = filter(None, [step.entry, step.acceptance])
        return [self._store.entry(entry.item, Action.UNDO)._replace(target=entry.uid) for entry in entries]

    def _shown(self) -> Turn:
        assert self.turn is not None
        return self.turn


def _lesson_pages(turn: Turn) -> list[Page]:
    """Return the pages that are left of the lesson on show, or none if something else is on show."""
    return list(takewhile(lambda page: page.lesson_id, turn.pages))
