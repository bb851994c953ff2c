"""What importing and exporting ask of the store."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from quizzer.model.progress import Action
from quizzer.model.scope import Scope
from quizzer.store.database import Database, in_json_list, to_json_list
from quizzer.store.scope import sql_of
from quizzer.store.status import Status

IMPORT_RECORD = "imported "  # followed by a deck's location, it names the note of that deck's last import

_MANY = 2000
_STANDING = f"action = {Action.REVIEW} AND NOT undone"


@contextmanager
def in_bulk(db: Database, cards: int) -> Iterator[None]:
    """For adding so many cards, inside a transaction that any error rolls back.

    If they outnumber the store's, the queue's indexes are quicker to build afterwards than to keep up row by row.
    """
    sql = "SELECT name, sql FROM sqlite_master WHERE type = 'index' AND name GLOB 'item_by_*'"
    indexes = db.rows(sql) if cards > max(_MANY, db.value("SELECT count(*) FROM item")) else []
    for name, _ in indexes:
        db.rows(f"DROP INDEX {name}")
    yield
    for _, definition in indexes:
        db.rows(definition)


def decks_holding(db: Database, card_ids: Iterable[str]) -> list[int]:
    sql = f"SELECT DISTINCT deck FROM card WHERE status < {Status.DORMANT} AND name {in_json_list()} ORDER BY deck"
    return [deck for (deck,) in db.rows(sql, [to_json_list(card_ids)])]


def import_sources(db: Database) -> dict[str, str]:
    """Return the path that each imported deck came from, by the deck's location. It is empty where none is known."""
    sql = "SELECT name, json_extract(value, '$.source') FROM note WHERE name GLOB ? AND value != '{}'"
    return {name.removeprefix(IMPORT_RECORD): source or "" for name, source in db.rows(sql, [f"{IMPORT_RECORD}*"])}


def item_keys(db: Database, deck: int) -> dict[tuple[int, str], int]:
    """By the card's line and the item's name."""
    sql = f"""SELECT line, item.name, key FROM card JOIN item ON item.card = card.id
        WHERE card.deck = ? AND status = {Status.LIVE} AND +item.deck IS NOT NULL"""
    return {(line, name): key for line, name, key in db.rows(sql, [deck])}


def reviews_between(db: Database, first: int, last: int) -> set[tuple[int, int]]:
    """The time and rating of each."""
    return set(db.iter_rows(f"SELECT at, rating FROM entry WHERE {_STANDING} AND at BETWEEN ? AND ?", [first, last]))


def review_rows(db: Database, scope: Scope | None) -> Iterator[tuple[int, int, int, int, int]]:
    """Item, time, rating, the phase before and milliseconds taken, oldest first. With no scope, the whole log's."""
    chosen = f"owner IN (SELECT key FROM item WHERE {sql_of(scope).items})" if scope else "1"
    sql = f"SELECT owner, at, rating, was, millis FROM entry WHERE {_STANDING} AND {chosen} ORDER BY at, owner"
    return db.iter_rows(sql, sql_of(scope).parameters if scope else ())


def placements(db: Database, scope: Scope) -> dict[int, list[Any]]:
    """Each item's reviews and resets: action, time, rating, time taken, phase before, days to wait and `due_at`."""
    sql = f"""SELECT owner, action, at, rating, millis, was, due_day - day, due_at FROM entry
        WHERE action IN ({Action.REVIEW}, {Action.RESET}) AND NOT undone
        AND owner IN (SELECT key FROM item WHERE {sql_of(scope).items}) ORDER BY tick"""
    by_item = defaultdict(list)
    for row in db.iter_rows(sql, sql_of(scope).parameters):
        by_item[row[0]].append(row[1:])
    return by_item
