"""What every import asks of the store. Loading SQLModel for it would add 0.4 s to each, however small."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import TypedDict, cast

from quizzer.store.fast.database import Database
from quizzer.store.fast.sql import in_json_list, placeholders, to_json_list
from quizzer.store.status import Status

_ITEMS_IN_STUDY = f"card JOIN item ON item.card = +card.id WHERE status = {Status.LIVE} AND +item.deck IS NOT NULL"
_HELD_AS_JSON = ("options", "cards", "versions")


class ImportRecord(TypedDict, total=False):
    """What the latest import into a deck brought. It is empty for a deck that was not imported."""

    source: str  # the path of the imported file, which release 0.1 did not record
    deck: str  # the sub-deck of that file
    nested: int  # how many folders that the import made are around the deck
    head: int  # a hash of the deck's header, as imported
    options: dict[str, str]  # the options that the file was read with, each as typed
    cards: list[tuple[int, int | None]]  # each card's key, and a hash of the card as imported
    versions: dict[str, Sequence[int]]  # the latest version of each Anki note that was imported, by its guid


def import_record(db: Database, location: str) -> ImportRecord:
    """Return the record of the latest import into the deck at this location."""
    names = list(ImportRecord.__annotations__)
    rows = db.rows(f"SELECT {', '.join(names)} FROM import_record WHERE location = ?", [location])
    stored = {name: value for row in rows for name, value in zip(names, row, strict=True) if value is not None}
    return cast(ImportRecord, stored | {name: json.loads(stored[name]) for name in _HELD_AS_JSON if name in stored})


def save_import_record(db: Database, location: str, record: ImportRecord) -> None:
    """Replace the record of the deck at this location. An empty record removes it."""
    known = {name: value for name, value in record.items() if name in ImportRecord.__annotations__}
    row = {"location": location} | known | {name: json.dumps(known[name]) for name in _HELD_AS_JSON if name in known}
    with db.writing():
        if record:
            db.rows(f"REPLACE INTO import_record ({', '.join(row)}) VALUES ({placeholders(row)})", list(row.values()))
        else:
            db.rows("DELETE FROM import_record WHERE location = ?", [location])


def import_sources(db: Database) -> dict[str, str]:
    """Return the path that each imported deck came from, by the deck's location. It is empty where none is known."""
    return dict(db.rows("SELECT location, coalesce(source, '') FROM import_record ORDER BY rowid"))


def decks_holding(db: Database, card_ids: Iterable[str]) -> list[int]:
    """Return the decks that have a card, other than a dormant one, with any of these ids."""
    sql = f"SELECT DISTINCT deck FROM card WHERE status != {Status.DORMANT} AND name {in_json_list()} ORDER BY deck"
    return [deck for (deck,) in db.rows(sql, [to_json_list(card_ids)])]


def item_keys_by_card_id(db: Database, card_ids: Iterable[str]) -> dict[str, dict[str, int]]:
    """Return the keys of these cards' items, by the card's id and then the item's name."""
    sql = f"SELECT card.name, item.name, key FROM {_ITEMS_IN_STUDY} AND card.name {in_json_list()}"
    keys: dict[str, dict[str, int]] = {}
    for card, name, key in db.rows(sql, [to_json_list(card_ids)]):
        keys.setdefault(card, {})[name] = key
    return keys


def times_held_by_siblings(db: Database, keys: Iterable[int]) -> dict[int, set[int]]:
    """Return, for each deletion among these items, the times at which only others of its card have entries."""
    items = f"SELECT key, card FROM item WHERE key {in_json_list()} AND name GLOB 'c[0-9]*'"
    cards = dict(db.rows(items, [to_json_list(keys)]))
    sql = f"SELECT card, key, at FROM item CROSS JOIN entry ON owner = key WHERE card {in_json_list()}"
    by_card, by_item = defaultdict(set), defaultdict(set)
    for card, key, at in db.rows(sql, [to_json_list(cards.values())]) if cards else ():
        by_card[card].add(at)
        by_item[key].add(at)
    return {key: by_card[card] - by_item[key] for key, card in cards.items()}


def item_keys(db: Database, deck: int) -> dict[tuple[int, str], int]:
    """Return the keys of a deck's items, by the card's line and the item's name."""
    sql = f"SELECT line, item.name, key FROM {_ITEMS_IN_STUDY} AND card.deck = ?"
    return {(line, name): key for line, name, key in db.rows(sql, [deck])}
