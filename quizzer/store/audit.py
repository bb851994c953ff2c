"""Comparing what the store has cached with what its log gives."""

from collections.abc import Iterator
from math import isclose
from typing import NamedTuple

from quizzer.model.progress import LIBRARY, Action, Schedule
from quizzer.scheduling.replay import replay
from quizzer.store.fast import log
from quizzer.store.fast.database import Database
from quizzer.store.status import Status


class Audit(NamedTuple):
    entries: int
    items: int  # that have any
    faults: dict[str, int]  # how many of each thing are wrong


def audit(db: Database) -> Audit:
    """Raises if the file itself is damaged."""
    with db.reading():
        db.verify(thorough=True)
        verdicts = list(_schedule_verdicts(db))
        unseen = db.iter_rows(f"SELECT {log.SCHEDULE} FROM item WHERE {log.NO_ENTRIES}")
        faults = {
            "schedule": verdicts.count(False) + sum(row != Schedule() for row in unseen),
            "daily total": _wrong_totals(db),
            "undo mark": db.value(f"SELECT count(*) FROM entry WHERE undone != {log.TAKEN_BACK}"),
            "link": _wrong_links(db),
            "indexed card": _wrong_cards(db),
        }
        entries = db.value("SELECT count(*) FROM entry")
    return Audit(entries, len(verdicts), {thing: count for thing, count in faults.items() if count})


def mark_decks_unread(db: Database) -> None:
    """The next refresh then parses every card, and seats it again."""
    db.rows("UPDATE item SET card = NULL, deck = NULL WHERE card NOT IN (SELECT id FROM card_text)")
    db.rows("UPDATE item SET card = NULL, deck = NULL WHERE card NOT IN (SELECT id FROM card)")
    db.rows("DELETE FROM card WHERE id NOT IN (SELECT id FROM card_text)")
    db.rows("UPDATE card SET digest = NULL")
    db.rows("UPDATE deck SET stamp = 'unread' WHERE stamp != ''")


def _schedule_verdicts(db: Database) -> Iterator[bool]:
    memory = log.memory_of(db)
    for owner, history in log.histories_of(db):
        if owner != LIBRARY:
            cached = db.rows(f"SELECT {log.SCHEDULE} FROM item WHERE key = ?", [owner])
            yield bool(cached) and _agree(replay(history, memory), cached[0])


def _agree(replayed: Schedule, cached: tuple[object, ...]) -> bool:
    """Memory states are single-precision, and can differ in the last place on another computer."""
    return replayed == cached or all(
        isclose(ours, theirs, rel_tol=1e-4) if isinstance(ours, float) and isinstance(theirs, float) else ours == theirs
        for ours, theirs in zip(replayed, cached, strict=True)
    )


def _wrong_totals(db: Database) -> int:
    differing = set(db.rows(log.TOTALS.format(sign="", where="1"))) ^ set(db.rows("SELECT * FROM total"))
    return len({day for day, *_ in differing})


def _wrong_links(db: Database) -> int:
    def owner(key: str) -> str:
        return f"coalesce((SELECT alias.owner FROM alias WHERE key = {key}), {key})"

    misfiled = f"entry.owner != {owner('item')} OR (action = {Action.LINK} AND entry.owner != {owner('target')})"
    return int(db.value(f"SELECT count(*) FROM entry WHERE {misfiled}"))


def _wrong_cards(db: Database) -> int:
    seated = "EXISTS (SELECT 1 FROM item WHERE item.card = card.id AND +item.deck = card.deck)"
    live = f"status = {Status.LIVE}"
    cards = f"SELECT count(*) FROM card WHERE {live} AND NOT ({seated} AND id IN (SELECT id FROM card_text))"
    items = f"SELECT count(*) FROM item WHERE deck NOT NULL AND card NOT IN (SELECT id FROM card WHERE {live})"
    return int(db.value(cards) + db.value(items))
