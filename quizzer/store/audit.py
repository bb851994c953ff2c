"""Comparing what the store has cached with what its log gives."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import isclose

from sqlalchemy import ColumnElement, and_, exists, func, or_, tuple_
from sqlalchemy.orm import aliased
from sqlmodel import col, delete, select, update

from quizzer.model.progress import LIBRARY, Action, Schedule
from quizzer.scheduling.replay import replay
from quizzer.store.conditions import CARD_IN_STUDY, ITEM_IN_STUDY, ITEM_OF_CARD
from quizzer.store.fast import log
from quizzer.store.fast.database import Database
from quizzer.store.items import schedules_by_key
from quizzer.store.session import count, execute, stream, unindexed
from quizzer.store.tables import AliasRow, CardRow, CardTextRow, DeckRow, EntryRow, ItemRow
from quizzer.store.totals import stored_totals, totals_from_log


@dataclass(frozen=True, kw_only=True)
class Audit:
    """What an audit looked at, and what it found."""

    entries: int
    items: int  # those that have entries
    faults: dict[str, int]  # how many of each thing are wrong


def audit(db: Database) -> Audit:
    """Count the cached values that disagree with the log. Raise DamagedStoreError if the file itself is damaged."""
    with db.reading():
        db.verify(thorough=True)
        cached = schedules_by_key(db)
        verdicts = list(_schedule_verdicts(db, cached))
        without_entries = cached.values()
        faults = {
            "schedule": verdicts.count(False) + sum(schedule != Schedule() for schedule in without_entries),
            "daily total": _wrong_totals(db),
            "undo mark": _wrong_undo_marks(db),
            "link": _wrong_links(db),
            "indexed card": _wrong_cards(db),
        }
        entries = count(db, EntryRow)
    return Audit(entries=entries, items=len(verdicts), faults={thing: n for thing, n in faults.items() if n})


def mark_decks_unread(db: Database) -> None:
    """Drop half-indexed cards, and have the next refresh parse every card and assign its items again."""
    lacks_card = or_(col(ItemRow.card).not_in(select(CardTextRow.id)), col(ItemRow.card).not_in(select(CardRow.id)))
    execute(
        db,
        update(ItemRow).where(lacks_card).values(card=None, deck=None),
        delete(CardRow).where(col(CardRow.id).not_in(select(CardTextRow.id))),
        update(CardRow).values(digest=None),
        update(DeckRow).where(col(DeckRow.stamp) != "").values(stamp="unread"),
    )


def _schedule_verdicts(db: Database, cached: dict[int, Schedule]) -> Iterator[bool]:
    """Yield whether each item with entries has the right schedule, and take that item out of `cached`."""
    memory = log.memory_of(db)
    for owner, history in log.histories_of(db):
        if owner != LIBRARY:
            yield owner in cached and _agree(replay(history, memory), cached.pop(owner))


def _agree(replayed: Schedule, cached: Schedule) -> bool:
    """Compare two schedules. Memory states are single-precision, and can differ slightly between computers."""
    return replayed == cached or all(
        isclose(ours, theirs, rel_tol=1e-4) if isinstance(ours, float) and isinstance(theirs, float) else ours == theirs
        for ours, theirs in zip(replayed, cached, strict=True)
    )


def _wrong_totals(db: Database) -> int:
    differing = set(stream(db, totals_from_log())) ^ set(stream(db, stored_totals()))
    return len({row.day for row in differing})


def _wrong_undo_marks(db: Database) -> int:
    undo = aliased(EntryRow)
    taken_back = select(undo.owner, undo.target).where(undo.action == Action.UNDO)
    return count(db, EntryRow, col(EntryRow.undone) != tuple_(col(EntryRow.owner), col(EntryRow.uid)).in_(taken_back))


def _wrong_links(db: Database) -> int:
    def is_filed_apart_from(key: int) -> ColumnElement[bool]:
        owner = select(AliasRow.owner).where(AliasRow.key == key).scalar_subquery()
        return col(EntryRow.owner) != func.coalesce(owner, key)

    half_linked = and_(col(EntryRow.action) == Action.LINK, is_filed_apart_from(EntryRow.target))
    return count(db, EntryRow, or_(is_filed_apart_from(EntryRow.item), half_linked))


def _wrong_cards(db: Database) -> int:
    has_item = exists().where(ITEM_OF_CARD, unindexed(ItemRow.deck) == CardRow.deck)
    has_text = col(CardRow.id).in_(select(CardTextRow.id))
    lacks_card = col(ItemRow.card).not_in(select(CardRow.id).where(CARD_IN_STUDY))
    return count(db, CardRow, CARD_IN_STUDY, ~and_(has_item, has_text)) + count(db, ItemRow, ITEM_IN_STUDY, lacks_card)
