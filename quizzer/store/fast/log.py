"""Adding to the log, and keeping the schedules and totals that follow from it."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, groupby
from operator import attrgetter, itemgetter

from quizzer.model.errors import StaleAnswerError
from quizzer.model.progress import LIBRARY, Action, LogEntry, Schedule
from quizzer.scheduling.memory import MemoryModel
from quizzer.scheduling.replay import replay
from quizzer.store.copies import copied_reviews
from quizzer.store.fast.database import Database
from quizzer.store.fast.local_state import read_state, update_state
from quizzer.store.fast.sql import in_json_list, placeholders, to_json_list

ENTRY = ", ".join(LogEntry._fields)
SCHEDULE = ", ".join(Schedule._fields)

TAKEN_BACK = f"((owner, uid) IN (SELECT owner, target FROM entry WHERE action = {Action.UNDO}))"
NO_ENTRIES = "NOT EXISTS (SELECT 1 FROM entry WHERE owner = key)"

_BATCH = 2000
_IN_ORDER = attrgetter("tick", "uid")
_INSERT = f"INSERT INTO entry (id, owner, {ENTRY}) VALUES (?, ?, {placeholders(LogEntry._fields)})"
SAVE_SCHEDULES = f"""
    INSERT INTO item (family, rank, name, signature, key, {SCHEDULE})
    SELECT 0, 0, '', '', * FROM ({{rows}}) WHERE true
    ON CONFLICT (key) DO UPDATE SET {", ".join(f"{name} = excluded.{name}" for name in Schedule._fields)}"""
TOTALS = f"""
    SELECT day, action, was, coalesce(min(CAST(recall * 20 AS INT), 19), -1) AS band, {{sign}} count(*),
           {{sign}} sum(rating > 1), {{sign}} sum(millis), {{sign}} coalesce(sum(CAST(recall * 10000 + 0.5 AS INT)), 0)
    FROM entry WHERE action IN ({Action.REVIEW}, {Action.PRACTICE}) AND NOT undone AND {{where}}
    GROUP BY ((day * 256 + action) * 8 + was) * 32 + band"""  # one number sorts quicker than four
ADD_TO_TOTALS = """INSERT INTO total {rows}
    ON CONFLICT (day, action, was, band) DO UPDATE SET answers = answers + excluded.answers,
    passed = passed + excluded.passed, millis = millis + excluded.millis, recall = recall + excluded.recall"""
_ADD_TOTALS = ADD_TO_TOTALS.format(rows=TOTALS)


def record(db: Database, entries: Sequence[LogEntry], seen: Schedule | None = None) -> Schedule:
    """Commit entries made here and now for one item, after all that it has, and return its new schedule.

    Raise StaleAnswerError if the item was reviewed elsewhere since its schedule was `seen`.
    """
    with db.writing():
        owner = owners(db, [entries[0].item])[entries[0].item]
        if seen is not None:
            found = db.rows("SELECT reviews, due_day, due_at FROM item WHERE key = ?", [owner])
            if found and found != [(seen.reviews, seen.due_day, seen.due_at)]:
                raise StaleAnswerError(
                    "That one was just answered in another terminal, so this answer was not counted."
                )
        return add_new(db, entries).get(owner, Schedule())


def add_new(db: Database, entries: Sequence[LogEntry]) -> dict[int, Schedule]:
    """Add entries made here and now, each after all that its item has. Return the schedules that changed."""
    return append(db, _with_ticks(db, entries))


def _with_ticks(db: Database, entries: Sequence[LogEntry]) -> list[LogEntry]:
    """Return new entries with ticks that order each after all that its item has, even if the clock was set back.

    A link makes one history of two, so it comes after both.
    """
    keys = [(entry.item, entry.target) if entry.action == Action.LINK else (entry.item,) for entry in entries]
    owner = owners(db, chain.from_iterable(keys))
    sql = f"SELECT owner, max(tick) FROM entry WHERE owner {in_json_list()} GROUP BY owner"
    latest = dict(db.rows(sql, [to_json_list(owner.values())]))
    ordered = []
    for entry, own_keys in zip(entries, keys, strict=True):
        tick = max(entry.at, *(latest.get(owner[key], 0) + 1 for key in own_keys))
        for key in own_keys:
            latest[owner[key]] = tick
        ordered.append(entry._replace(tick=tick))
    return ordered


def last_id(db: Database) -> int:
    """Return the id of the entry that arrived last, or 0 if the log is empty."""
    return int(db.value("SELECT max(id) FROM entry") or 0)


def review_count(db: Database) -> int:
    """Count the reviews that were not undone."""
    return int(db.value(f"SELECT sum(answers) FROM total WHERE action = {Action.REVIEW}") or 0)


def arrived_between(db: Database, first: int, last: int) -> list[tuple[object, ...]]:
    """Return the fields of the entries in a range of ids, in order of arrival."""
    return db.rows(f"SELECT {ENTRY} FROM entry WHERE id BETWEEN ? AND ? ORDER BY id", [first, last])


def append(db: Database, entries: Iterable[LogEntry]) -> dict[int, Schedule]:
    """Add the entries that the log lacks, for any items and in any order. Return the schedules that changed."""
    by_item = defaultdict(list)
    for entry in entries:
        by_item[entry.item].append(entry)
    with db.writing():
        before, link = last_id(db), int(Action.LINK)
        for entry in [entry for group in by_item.values() for entry in group if entry.action == link]:
            _join(db, entry.item, entry.target)
        arrivals: dict[int, list[LogEntry]] = defaultdict(list)
        for item, owner in owners(db, by_item).items():
            arrivals[owner] += by_item[item]
        histories = dict(histories_of(db, arrivals))
        for owner, history in histories.items():
            _keep_first_version(db, owner, history, arrivals[owner])
            _drop_copies(db, owner, history, arrivals[owner])
        db.many(_INSERT, _new_rows(arrivals, histories, before))
        add_totals_after(db, before)
        undo = int(Action.UNDO)
        for owner, history in histories.items():
            if undone := [entry.target for entry in history if entry.action == undo]:
                _mark_undone(db, owner, undone)
        return save_schedules(db, histories.items())


def _keep_first_version(db: Database, owner: int, history: list[LogEntry], arrivals: list[LogEntry]) -> None:
    """Drop an entry for another version of it that sorts first.

    Two computers that import one review can date it differently, and both must keep the same version.
    """
    come = {entry.uid: entry for entry in arrivals}
    rivals = (entry for entry in history if come.get(entry.uid, entry) != entry)
    if beaten := [entry.uid for entry in rivals if json.dumps(come[entry.uid]) < json.dumps(entry)]:
        _remove(db, owner, beaten)
        history[:] = [entry for entry in history if entry.uid not in beaten]


def _drop_copies(db: Database, owner: int, history: list[LogEntry], arrivals: list[LogEntry]) -> None:
    """Keep only the original of a review that has also come back from Anki, whichever of the two arrived first."""
    if copies := copied_reviews([*history, *arrivals]):
        _remove(db, owner, list(copies))
        history[:] = [entry for entry in history if entry.uid not in copies]
        arrivals[:] = [entry for entry in arrivals if entry.uid not in copies]


def _remove(db: Database, owner: int, uids: list[int]) -> None:
    """Delete entries, which is done only when the log has another copy of each."""
    _mark_undone(db, owner, uids)
    db.rows(f"DELETE FROM entry WHERE owner = ? AND uid {in_json_list()}", [owner, to_json_list(uids)])


def _new_rows(
    arrivals: dict[int, list[LogEntry]], histories: dict[int, list[LogEntry]], number: int
) -> Iterator[tuple[object, ...]]:
    """Yield table rows for the arrivals that are new, and add those arrivals to the histories."""
    for owner in sorted(arrivals):  # in key order, the index grows at its end
        history = histories.setdefault(owner, [])
        known = {entry.uid for entry in history}
        for entry in arrivals[owner]:
            if entry.uid not in known:
                known.add(entry.uid)
                history.append(entry)
                number += 1
                yield (number, owner, *entry)
        history.sort(key=_IN_ORDER)


def owners(db: Database, keys: Iterable[int]) -> dict[int, int]:
    """Return, for each key, the item that it now stands for."""
    found = {key: key for key in keys}
    return found | dict(db.rows(f"SELECT key, owner FROM alias WHERE key {in_json_list()}", [to_json_list(found)]))


def histories_of(db: Database, keys: Iterable[int] | None = None) -> Iterator[tuple[int, list[LogEntry]]]:
    """Yield each item's entries in order, including those undone. Without keys, yield every item's."""
    where, parameters = ("1", []) if keys is None else (f"owner {in_json_list()}", [to_json_list(keys)])
    rows = db.iter_rows(f"SELECT owner, {ENTRY} FROM entry WHERE {where} ORDER BY owner", parameters)
    for owner, group in groupby(rows, itemgetter(0)):
        yield owner, sorted((LogEntry._make(row[1:]) for row in group), key=_IN_ORDER)


def active_entries(db: Database, key: int, action: Action) -> list[LogEntry]:
    """Return one item's entries of one action that were not undone, oldest first."""
    sql = f"SELECT {ENTRY} FROM entry WHERE owner = ? AND action = ? AND NOT undone ORDER BY tick, uid"
    return list(map(LogEntry._make, db.rows(sql, [key, action])))


def is_repeated(db: Database, mistake: str) -> bool:
    """Return whether more than one answer, on any items, showed this mistake."""
    has_line = "instr(char(10) || mistake || char(10), ?)"
    sql = f"SELECT 1 FROM entry WHERE mistake != '' AND {has_line} AND NOT undone LIMIT 2"
    return len(list(db.rows(sql, [f"\n{mistake}\n"]))) > 1


def memory_of(db: Database) -> MemoryModel:
    """Return the memory model with the parameters in force."""
    return _memory(_parameters(db))


def _parameters(db: Database) -> str:
    sql = f"""SELECT data FROM entry WHERE owner = {LIBRARY} AND action = {Action.PARAMETERS} AND NOT undone
        ORDER BY tick DESC, uid DESC LIMIT 1"""
    return db.value(sql) or ""


@lru_cache(maxsize=2)
def _memory(parameters: str) -> MemoryModel:
    return MemoryModel(json.loads(parameters)) if parameters else MemoryModel()


def follow_parameters(db: Database) -> None:
    """Bring memory states in line with the parameters in force, if they are new. Others can write meanwhile."""
    while (parameters := _parameters(db)) != read_state(db).followed_parameters:
        update_state(db, followed_parameters=None)  # neither the old nor the new, should this be cut short
        keys = [key for (key,) in db.rows("SELECT key FROM item WHERE reviews > 0")]
        for start in range(0, len(keys), _BATCH):
            seen = last_id(db)
            histories = histories_of(db, keys[start : start + _BATCH])
            states = {owner: replay(history, _memory(parameters)) for owner, history in histories}
            with db.writing():
                fresher = {owner for (owner,) in db.rows("SELECT owner FROM entry WHERE id > ?", [seen])}
                rows = ((s.stability, s.difficulty, key) for key, s in states.items() if key not in fresher)
                if _parameters(db) == parameters:
                    db.many("UPDATE item SET stability = ?, difficulty = ? WHERE key = ?", rows)
        update_state(db, followed_parameters=parameters)


def replay_all(db: Database) -> None:
    """Rebuild the aliases, every schedule and the totals from the log."""
    with db.writing():
        db.rows("DELETE FROM alias")
        db.rows("UPDATE entry SET owner = item WHERE owner != item")
        for first, second in db.rows(f"SELECT item, target FROM entry WHERE action = {Action.LINK}"):
            _join(db, first, second)
        db.rows(f"UPDATE entry SET undone = {TAKEN_BACK} WHERE undone != {TAKEN_BACK}")
        db.rows(f"UPDATE item SET ({SCHEDULE}) = ({placeholders(Schedule._fields)}) WHERE {NO_ENTRIES}", Schedule())
        save_schedules(db, histories_of(db))
        update_state(db, followed_parameters=_parameters(db))
        db.rows("DELETE FROM total")
        db.rows(_ADD_TOTALS.format(sign="", where="1"))


def save_schedules(db: Database, histories: Iterable[tuple[int, list[LogEntry]]]) -> dict[int, Schedule]:
    """Replay the histories, and save and return the schedules that they give."""
    memory = memory_of(db)
    schedules = {owner: replay(history, memory) for owner, history in histories if owner != LIBRARY}
    db.insert(SAVE_SCHEDULES, ((owner, *schedule) for owner, schedule in schedules.items()))
    return schedules


def add_totals_after(db: Database, entry_id: int) -> None:
    """Add the answers that arrived after an entry to the daily totals."""
    db.rows(_ADD_TOTALS.format(sign="", where="id > ?"), [entry_id])


def _mark_undone(db: Database, owner: int, uids: list[int]) -> None:
    where, parameters = f"owner = ? AND uid {in_json_list()}", [owner, to_json_list(uids)]
    db.rows(_ADD_TOTALS.format(sign="-", where=where), parameters)
    db.rows(f"UPDATE entry SET undone = 1 WHERE {where} AND NOT undone", parameters)
    db.rows(f"DELETE FROM total WHERE answers = 0 AND day IN (SELECT day FROM entry WHERE {where})", parameters)


def _join(db: Database, first: int, second: int) -> None:
    """Make two keys one item, under whichever has a card in study. If both have, one card needs a new item."""
    keys = list(dict.fromkeys(owners(db, [first, second]).values()))
    if len(keys) == 1:
        return
    sql = "SELECT key, (deck IS NOT NULL) * 2 + (card IS NOT NULL) FROM item WHERE key IN (?, ?)"
    standing = dict(db.rows(sql, keys))  # highest for an item in study, then for one that has a card
    kept, dropped = sorted(keys, key=lambda key: -standing.get(key, 0))
    db.rows("UPDATE alias SET owner = ? WHERE owner = ?", [kept, dropped])
    db.rows("INSERT INTO alias VALUES (?, ?)", [dropped, kept])
    db.rows("UPDATE OR IGNORE entry SET owner = ? WHERE owner = ?", [kept, dropped])
    if twice := [uid for (uid,) in db.rows("SELECT uid FROM entry WHERE owner = ?", [dropped])]:
        _remove(db, dropped, twice)  # one review, imported under both keys
    db.rows("DELETE FROM item WHERE key = ?", [dropped])
