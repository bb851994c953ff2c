"""Another tool's history as log entries. Their ids follow from the source, so importing again adds nothing twice."""

import json
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import partial

from quizzer.app.importing.known_reviews import without_known_reviews
from quizzer.app.importing.overlap import worked_ahead
from quizzer.app.importing.review_entries import ReviewConverter, imported_uid
from quizzer.app.importing.round_trip import was_exported
from quizzer.app.library import Library
from quizzer.formats.base import History, MemoryStart
from quizzer.model.cards import fingerprint
from quizzer.model.progress import EASE, STATE, Action, LogEntry, Phase
from quizzer.scheduling.replay import replay
from quizzer.store.copies import LONGEST_SHIFT
from quizzer.store.fast import log
from quizzer.store.fast.bulk_log import ImportedEntries, append_imported, logged_uids

_ITEMS_AT_ONCE = 2048

# Plain ints, because an enum's members are slow to look up a million times.
_REVIEW, _SET_DUE, _RESET = map(int, (Action.REVIEW, Action.SET_DUE, Action.RESET))
_LEARNING, _LEARNED = int(Phase.LEARNING), int(Phase.REVIEW)
_PLACING = {_REVIEW, _SET_DUE, _RESET}
_EXPORTED = {_REVIEW, int(Action.PRACTICE), _RESET}


def add_histories(library: Library, histories: Mapping[int, History], report: Callable[[float], None]) -> None:
    """Add to the log what it lacks of each item's history. The histories are given by item key."""
    exported = list(filter(was_exported, histories.values()))
    # An export moves a review by at most a millisecond for each other one.
    others = log.last_id(library.db) + sum(history.answers for history in exported)
    # An earlier import may have given a returning review to another item, such as the copy of an edited note.
    maker = _EntryMaker(library, min(others, LONGEST_SHIFT), logged_uids(library.db) if exported else ())
    batches = (without_known_reviews(library.db, batch) for batch in _batches(histories, report))
    jobs = (partial(maker.lacking, batch.histories, batch.logged) for batch in batches)
    with worked_ahead(jobs) as entries:  # a million reviews take 1.7 s to prepare, while writing takes 2.4 s
        append_imported(library.db, entries)


def add_log(library: Library, histories: Sequence[History], report: Callable[[float], None]) -> int:
    """Add reviews that have no card, unless the log has them under any item, and return how many were added."""
    from quizzer.store.imports import reviews_between  # SQLModel is slow to import

    by_key = {fingerprint(f"log\0{history.source}"): history for history in histories}
    times = [at for history in histories for at in history.columns[0]]
    known, converter = reviews_between(library.db, min(times), max(times)), _EntryMaker(library).reviews

    def lacking(batch: Mapping[int, History]) -> ImportedEntries:
        entries = (entry for reviews in converter.convert(batch).by_item.values() for entry in reviews)
        new = [entry for entry in entries if (entry.at, entry.rating) not in known]
        return ImportedEntries(settled=None, others=new, schedules={})

    return append_imported(library.db, map(lacking, _batches(by_key, report)))


def _batches(histories: Mapping[int, History], report: Callable[[float], None]) -> Iterator[dict[int, History]]:
    """Yield the histories a few at a time, in order of key, so that the log's index grows at its end."""
    keys = sorted(histories)
    for start in range(0, len(keys), _ITEMS_AT_ONCE):
        report(start / len(keys))
        yield {key: histories[key] for key in keys[start : start + _ITEMS_AT_ONCE]}


class _EntryMaker:
    """Turns histories into log entries, by the library's own calendar and settings. Once made, it needs no store."""

    def __init__(self, library: Library, longest_shift: int = 0, known_uids: Collection[int] = ()) -> None:
        self._longest_shift, self._known_uids = longest_shift, known_uids
        self._calendar, self._settings = library.calendar, library.settings
        self._memory = log.memory_of(library.db)
        self.reviews = ReviewConverter(library.calendar, self._memory, library.settings.max_answer_seconds * 1000)

    def lacking(self, histories: Mapping[int, History], logged: Mapping[int, Sequence[LogEntry]]) -> ImportedEntries:
        """Return the entries that the log lacks of some items, given those that it has."""
        known = self._known_uids
        converted = self.reviews.convert(histories, new=() if known else histories.keys() - logged.keys())
        others, schedules = [], {}
        for key, reviews in converted.by_item.items():
            new = self._entries(key, histories[key], reviews, logged.get(key, ()))
            if known:
                new = [entry for entry in new if entry.uid not in known or entry.action == _SET_DUE]
            others += new
            if new and key not in logged:
                schedules[key] = replay(sorted(new), self._memory)
        return ImportedEntries(settled=converted.settled, others=others, schedules=schedules)

    def _entries(
        self, key: int, history: History, entries: list[LogEntry], logged: Sequence[LogEntry]
    ) -> list[LogEntry]:
        """Return the entries that the item's log lacks: its reviews, and any that leave it as it is at the source."""
        if logged and was_exported(history):
            entries = _at_logged_times(entries, logged, self._longest_shift, self._settings.max_answer_seconds * 1000)
        elif history.memory_start and history.memory_start.at:
            entries = sorted([*entries, self._memory_start(key, history, history.memory_start)])
        is_current = _is_current(history, logged)
        placement = self._placement(key, history, entries, logged) if is_current else []
        if logged:  # by time as well as by id, for reviews that were made here and have been to Anki and back
            known = {entry.uid for entry in logged} | {entry.at for entry in logged if entry.action in _EXPORTED}
            entries = [entry for entry in entries if entry.uid not in known and entry.at not in known]
        if is_current and (logged or history.suspended or history.flagged):
            entries += self._toggle(key, history, history.suspended, (Action.RESUME, Action.SUSPEND), logged)
            entries += self._toggle(key, history, history.flagged, (Action.UNFLAG, Action.FLAG), logged)
        return entries + placement

    def _placement(
        self, key: int, history: History, entries: list[LogEntry], logged: Sequence[LogEntry]
    ) -> list[LogEntry]:
        """Return an entry that sets the source's due date, unless it is set or the item was reviewed here since."""
        now = _last_placing(entries)
        if logged:
            since = (entry for entry in logged if entry.action in _PLACING and entry.at > (now.at if now else 0))
            if any(entry.action == _REVIEW or not _is_imported(entry, history) for entry in since):
                return []
            now = max(filter(None, (now, _last_placing(logged))), key=lambda entry: entry.tick, default=None)
        steps = self._settings.learning_steps if history.phase == _LEARNING else self._settings.relearning_steps
        step = max(len(steps) - history.steps_left, 0) if steps and history.steps_left else 0
        due_day = self._calendar.day(history.due_at) if history.due_at else history.due_day
        wanted = (history.phase, step, due_day, history.due_at)
        if wanted == ((now.phase, now.step, now.due_day, now.due_at) if now else (0, 0, 0, 0)):
            return []
        action = _SET_DUE if history.phase else _RESET
        at = now.tick + 1 if now else history.changed
        # With no reviews to go by, it is dated at the start of its interval, from which replaying takes its stability.
        start = history.memory_start
        data = ""
        if start and not start.at and not any(each.action == _REVIEW for each in logged):
            day, data = due_day - start.interval, _start_data(start)
        elif history.phase == _LEARNED and not entries:
            day = due_day - history.interval
        else:
            day = self._calendar.day(at / 1000)
        placement = LogEntry(
            tick=at,
            uid=_uid(history, action, at),
            item=key,
            action=action,
            at=max(at, history.changed) if history.phase else at,  # by which `_is_current` knows an older package
            day=day,
            phase=history.phase,
            step=step,
            due_day=due_day,
            due_at=history.due_at,
            data=data,
        )
        return [placement]

    def _memory_start(self, key: int, history: History, start: MemoryStart) -> LogEntry:
        """Return the entry from which replaying takes the memory state of an item whose first reviews are lost."""
        entry = self._entry(key, history, _SET_DUE, start.at + 2)  # one millisecond after a review is for `_placement`
        return entry._replace(phase=_LEARNED, due_day=entry.day + start.interval, data=_start_data(start))

    def _toggle(
        self, key: int, history: History, on: bool, actions: Sequence[int], logged: Sequence[LogEntry]
    ) -> list[LogEntry]:
        """Return an entry that suspends or flags the item, or the reverse, if that has changed at the source.

        `actions` are the one that turns it off and the one that turns it on. Until the source changes, the user's
        own choice stands.
        """
        switches = [entry for entry in logged if entry.action in actions]
        imported = [entry.action for entry in switches if _is_imported(entry, history)]
        last_imported = imported[-1] if imported else actions[0]
        if actions[on] == last_imported:
            return []
        return [self._entry(key, history, actions[on], max([history.changed, *(entry.tick + 1 for entry in switches)]))]

    def _entry(self, key: int, history: History, action: int, at: int) -> LogEntry:
        day = self._calendar.day(at / 1000)
        return LogEntry(tick=at, uid=_uid(history, action, at), item=key, action=int(action), at=at, day=day)


def _is_current(history: History, logged: Sequence[LogEntry]) -> bool:
    """Return whether a history says how its item stands, and no earlier import brought a later change from there."""
    if not history.changed or not logged:
        return bool(history.changed)
    known_until = max([history.changed, *history.reviews[-5:-4]]) + 1000  # Anki dates a change to the second
    return not any(entry.at > known_until and _is_imported(entry, history) for entry in logged)


def _start_data(start: MemoryStart) -> str:
    return json.dumps({EASE: start.ease} | ({STATE: start.state} if start.state else {}))


def _at_logged_times(entries: list[LogEntry], logged: Sequence[LogEntry], shift: int, longest: float) -> list[LogEntry]:
    """Return the entries, with each one that an export had to move put back at the time that the log has for it.

    Anki allows one review a millisecond, whereas a mock exam logs all its answers at once. A moved review is known by
    its rating and the time that it took, which is capped at `longest`. It is at most `shift` from where it was.
    """
    arriving, known = {entry.at for entry in entries}, {entry.at for entry in logged if entry.action in _EXPORTED}
    unmatched = [own for own in logged if own.action in _EXPORTED and own.at not in arriving]
    restored = []
    for entry in entries:
        near = (own for own in unmatched if abs(own.at - entry.at) <= shift and entry.at not in known)
        alike = (own for own in near if own.rating == entry.rating and min(own.millis, int(longest)) == entry.millis)
        if original := next(alike, None):
            unmatched.remove(original)
        restored.append(entry._replace(at=original.at, tick=original.tick) if original else entry)
    return restored


def _last_placing(entries: Sequence[LogEntry]) -> LogEntry | None:
    """Return the last entry that set the item's due date."""
    for entry in reversed(entries):
        if entry.action in _PLACING:
            return entry
    return None


def _is_imported(entry: LogEntry, history: History) -> bool:
    return entry.uid == _uid(history, entry.action, entry.tick)


def _uid(history: History, action: int, at: int) -> int:
    return int(imported_uid(fingerprint(history.source), int(action), at))
