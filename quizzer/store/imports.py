"""What importing and exporting ask of the store."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from quizzer.model.progress import Action
from quizzer.model.scope import Scope
from quizzer.store.fast.database import Database, in_json_list, to_json_list
from quizzer.store.fast.scope import sql_of
from quizzer.store.status import Status

_STANDING = f"action = {Action.REVIEW} AND NOT undone"


def decks_holding(db: Database, card_ids: Iterable[str]) -> list[int]:
    sql = f"SELECT DISTINCT deck FROM card WHERE status < {Status.DORMANT} AND name {in_json_list()} ORDER BY deck"
    return [deck for (deck,) in db.rows(sql, [to_json_list(card_ids)])]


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


from quizzer.store.fast.bulk_log import in_bulk as in_bulk  # noqa: E402
