"""Another tool's history as log entries. Their ids follow from the source, so importing again adds nothing twice."""

import json
from collections.abc import Callable, Mapping, Sequence

from quizzer.app.importing.review_entries import ReviewConverter, imported_uid
from quizzer.app.importing.round_trip import was_exported
from quizzer.app.library import Library
from quizzer.formats.base import History, MemoryStart
from quizzer.model.cards import fingerprint
from quizzer.model.progress import EASE, Action, LogEntry, Phase
from quizzer.store.copies import LONGEST_SHIFT
from quizzer.store.fast import log
from quizzer.store.fast.bulk_log import ImportedEntries, append_imported, logged_uids
from quizzer.store.imports import reviews_between

# Plain ints, because an enum's members are slow to look up a million times.
_REVIEW, _SET_DUE, _RESET = map(int, (Action.REVIEW, Action.SET_DUE, Action.RESET))
_LEARNING, _LEARNED = int(Phase.LEARNING), int(Phase.REVIEW)
_PLACING = {_REVIEW, _SET_DUE, _RESET}
_EXPORTED = {_REVIEW, int(Action.PRACTICE), _RESET}


def add_histories(library: Library, histories: Mapping[int, History], report: Callable[[float], None]) -> None:
    """Add to the log what it lacks of each item's history. The histories are given by item key."""
    # An export moves a review by at most a millisecond for each other one.
    others = log.last_id(library.db) + sum(history.answers for history in histories.values() if was_exported(history))
    maker = _EntryMaker(library, min(others, LONGEST_SHIFT))
    # An earlier import may have given a returning review to another item, such as the copy of an edited note.
    known = logged_uids(library.db) if any(map(was_exported, histories.values())) else set()

    def entries(keys: list[int], logged: dict[int, list[LogEntry]]) -> ImportedEntries:
        pasts = {key: histories[key] for key in keys}
        # A card that Anki has as new is reset after any reviews, so their totals would not hold.
        unlogged = set() if known else {key for key in keys if key not in logged and histories[key].phase}
        result = maker.reviews.convert(pasts, unlogged)
        for key, reviews in result.by_item.items():
            new = maker.entries(key, pasts[key], reviews, logged.get(key, ()))
            result.by_item[key] = [entry for entry in new if entry.uid not in known or entry.action == _SET_DUE]
        return result

    append_imported(library.db, histories, entries, report)


def add_log(library: Library, histories: Sequence[History], report: Callable[[float], None]) -> int:
    """Add reviews that have no card, unless the log has them under any item, and return how many were added."""
    by_key = {fingerprint(f"log\0{history.source}"): history for history in histories}
    times = [at for history in histories for at in history.columns[0]]
    known, maker = reviews_between(library.db, min(times), max(times)), _EntryMaker(library)

    def entries(keys: list[int], _: object) -> ImportedEntries:
        result = maker.reviews.convert({key: by_key[key] for key in keys})
        for key, reviews in result.by_item.items():
            result.by_item[key] = [entry for entry in reviews if (entry.at, entry.rating) not in known]
        return result

    return append_imported(library.db, by_key, entries, report)


class _EntryMaker:
    """Turns histories into log entries, by the library's own calendar and settings."""

    def __init__(self, library: Library, longest_shift: int = 0) -> None:
        self._longest_shift = longest_shift
        self._calendar, self._settings = library.calendar, library.settings
        longest = library.settings.max_answer_seconds * 1000
        self.reviews = ReviewConverter(library.calendar, log.memory_of(library.db), longest)

    def entries(
        self, key: int, history: History, entries: list[LogEntry], logged: Sequence[LogEntry]
    ) -> list[LogEntry]:
        """Return the entries that the item's log lacks: its reviews, and any that leave it as it is at the source."""
        if logged and was_exported(history):
            entries = _at_logged_times(entries, logged, self._longest_shift, self._settings.max_answer_seconds * 1000)
        elif history.memory_start and history.memory_start.at:
            entries = sorted([*entries, self._memory_start(key, history, history.memory_start)])
        placement = self._placement(key, history, entries, logged)
        if logged:  # by time as well as by id, for reviews that were made here and have been to Anki and back
            known = {entry.uid for entry in logged} | {entry.at for entry in logged if entry.action in _EXPORTED}
            entries = [entry for entry in entries if entry.uid not in known and entry.at not in known]
        if logged or history.suspended or history.flagged:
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
        entry = self._entry(key, history, action, at)
        start = history.memory_start
        if start and not start.at and not any(each.action == _REVIEW for each in logged):
            entry = entry._replace(day=due_day - start.interval, data=json.dumps({EASE: start.ease}))
        elif history.phase == _LEARNED and not entries:
            entry = entry._replace(day=due_day - history.interval)
        return [entry._replace(phase=history.phase, step=step, due_day=due_day, due_at=history.due_at)]

    def _memory_start(self, key: int, history: History, start: MemoryStart) -> LogEntry:
        """Return the entry from which replaying takes the memory state of an item whose first reviews are lost."""
        entry = self._entry(key, history, _SET_DUE, start.at + 2)  # one millisecond after a review is for `_placement`
        return entry._replace(phase=_LEARNED, due_day=entry.day + start.interval, data=json.dumps({EASE: start.ease}))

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
    return entry.uid == _uid(history, entry.action, entry.at)


def _uid(history: History, action: int, at: int) -> int:
    return int(imported_uid(fingerprint(history.source), int(action), at))
