"""Another tool's history as log entries. Their ids follow from the source, so importing again adds nothing twice."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import groupby

from quizzer.app.library import Library
from quizzer.formats.draft import CRAMMED, FORGOTTEN, History
from quizzer.model.cards import fingerprint
from quizzer.model.progress import Action, Entry, Phase
from quizzer.store import log
from quizzer.store.imports import reviews_between

_QUARTER_HOUR = 900_000  # every time zone's day turns over on one
_REVIEW, _LEARNING, _LEARNED, _RELEARNING = map(int, (Action.REVIEW, Phase.LEARNING, Phase.REVIEW, Phase.RELEARNING))
_PLACING = (Action.REVIEW, Action.SET_DUE, Action.RESET)


def reviews_in(history: History) -> int:
    return sum(review[1] != FORGOTTEN for review in history.reviews)


def add_histories(library: Library, histories: Mapping[int, History]) -> None:
    """By item key."""
    logged = dict(log.histories_of(library.db, histories))
    writer = _Writer(library)
    log.append(library.db, (e for key, past in histories.items() for e in writer.entries(key, past, logged.get(key))))


def add_log(library: Library, histories: Sequence[History]) -> None:
    """Reviews of items that have no card, less those that the log has already under any item."""
    times = [history.reviews[end][0] for history in histories for end in (0, -1)]
    known = reviews_between(library.db, min(times), max(times))
    writer = _Writer(library)
    entries = (e for past in histories for e in writer.reviews(fingerprint(f"log\0{past.source}"), past))
    log.append(library.db, (entry for entry in entries if (entry.at, entry.rating) not in known))


class _Writer:
    def __init__(self, library: Library) -> None:
        self._calendar, self._settings = library.calendar, library.settings
        self._memory = log.memory_of(library.db)
        self._day = cache(lambda quarter: library.calendar.day(quarter * _QUARTER_HOUR / 1000))
        self._longest = library.settings.max_answer_seconds * 1000

    def entries(self, key: int, past: History, logged: Sequence[Entry] | None) -> list[Entry]:
        entries = self.reviews(key, past)
        entries += self._placement(key, past, entries, logged or ())
        for wanted, on, off in (
            (past.suspended, Action.SUSPEND, Action.RESUME),
            (past.flagged, Action.FLAG, Action.UNFLAG),
        ):
            imported = [e.action for e in logged or () if e.action in (on, off) and self._is_imported(e, past)]
            if wanted != (imported[-1:] == [on]):  # only a change at the source overrides the user's own choice
                entries.append(self._entry(key, past, on if wanted else off, past.changed + len(imported)))
        return entries

    def reviews(self, key: int, past: History) -> list[Entry]:
        entries: list[Entry] = []
        salt, day_of, longest = fingerprint(past.source), self._day, self._longest
        for counts, group in groupby(past.reviews, lambda review: review[1] != FORGOTTEN):
            run = list(group)
            if not counts:
                entries += (self._entry(key, past, Action.RESET, at) for at, *_ in run)
                continue
            for at, rating, millis, _, _ in (review for review in run if review[3] == CRAMMED):
                entries.append(self._entry(key, past, Action.PRACTICE, at)._replace(rating=rating, millis=millis))
            if not (run := [review for review in run if review[3] != CRAMMED]):
                continue
            days = [day_of(review[0] // _QUARTER_HOUR) for review in run]
            recalls = self._memory.recalls([review[1] for review in run], days)
            was_new = True
            for (at, rating, millis, was, wait), day, recall in zip(run, days, recalls, strict=True):
                was = 0 if was_new and was <= _LEARNING else was or _LEARNING
                if wait >= 0:
                    phase, due_day, due_at = _LEARNED, day + wait, 0
                else:
                    phase, due_day, due_at = _LEARNING if was <= _LEARNING else _RELEARNING, day, at // 1000 - wait
                millis, was_new = millis if millis < longest else longest, False
                entries.append(
                    Entry(at, salt ^ at, key, _REVIEW, at, day, rating, millis, was, phase, 0, due_day, due_at, recall)
                )
        return entries

    def _placement(self, key: int, past: History, entries: list[Entry], logged: Sequence[Entry]) -> list[Entry]:
        """The source's due date, unless the item has been reviewed here since its last review there."""
        last = max((entry.at for entry in entries if entry.action in _PLACING), default=0)
        placed = [entry for entry in logged if entry.action in _PLACING]
        if any(e.at > last and (e.action == Action.REVIEW or not self._is_imported(e, past)) for e in placed):
            return []
        steps = self._settings.learning_steps if past.phase == Phase.LEARNING else self._settings.relearning_steps
        step = max(len(steps) - past.steps_left, 0) if past.steps_left else 0
        due_day = self._calendar.day(past.due_at) if past.due_at else past.due_day
        wanted = (past.phase, step, due_day, past.due_at)
        now = max([*placed, *(entry for entry in entries if entry.action in _PLACING)], default=None)
        if wanted == ((now.phase, now.step, now.due_day, now.due_at) if now else (0, 0, 0, 0)):
            return []
        action = Action.RESET if past.phase == Phase.NEW else Action.SET_DUE
        entry = self._entry(key, past, action, now.tick + 1 if now else past.changed)
        return [entry._replace(phase=past.phase, step=step, due_day=due_day, due_at=past.due_at)]

    def _entry(self, key: int, past: History, action: Action, at: int) -> Entry:
        return Entry(at, _uid(past, action, at), key, int(action), at, self._day(at // _QUARTER_HOUR))

    def _is_imported(self, entry: Entry, past: History) -> bool:
        return entry.uid == _uid(past, entry.action, entry.at)


def _uid(past: History, action: int, at: int) -> int:
    return fingerprint(past.source) ^ at ^ (int(action) << 50)
