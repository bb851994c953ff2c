"""The index of cards and their items, which a launch brings up to date after a deck was edited.

A plus before a column keeps SQLite from using an index on it, where another index is far more selective.
"""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

import orjson

from quizzer.model.cards import Card
from quizzer.model.progress import Action, Phase, Schedule
from quizzer.store.fast.database import Database
from quizzer.store.fast.log import SCHEDULE
from quizzer.store.fast.scope import tag_mark
from quizzer.store.fast.search import save_texts
from quizzer.store.fast.sql import in_json_list, to_json_list
from quizzer.store.status import Status
from quizzer.study.identity import CardSnapshot, snapshot_of

IndexedCard = tuple[int, int | None, str, int]
"""A card's row, the digest of its text, its `id:` and its line."""

_HAS_HISTORY = f"""EXISTS (SELECT 1 FROM item JOIN entry ON owner = key
    WHERE item.card = card.id AND action NOT IN ({Action.LINK}, {Action.UNDO}) AND NOT undone)"""
_LIVE = int(Status.LIVE)


class ItemSlot(NamedTuple):
    """The place of an item: which part of which card it is."""

    key: int
    card: int | None
    deck: int | None
    family: int
    rank: int
    name: str
    signature: str
    guess: float


class KeyOwner(NamedTuple):
    """The item that a key stands for, and where that item is."""

    item: int
    card: int | None
    deck: int | None


class CardToSave(NamedTuple):
    """A card that is new or changed, with what is saved beside it."""

    snapshot: CardSnapshot
    digest: int | None  # of its text
    deck_tags: Sequence[str]


def cards_in(db: Database, deck: int) -> list[IndexedCard]:
    """Return a deck's cards that are not dormant."""
    sql = f"SELECT id, digest, name, line FROM card WHERE deck = ? AND status < {Status.DORMANT} ORDER BY status, line"
    return db.rows(sql, [deck])


def move_cards(db: Database, lines_and_rows: Iterable[tuple[int, int]]) -> None:
    """Give cards new line numbers."""
    db.many("UPDATE card SET line = ? WHERE id = ?", lines_and_rows)


def snapshots(db: Database, rows: Iterable[int]) -> list[CardSnapshot]:
    """Return the cards in these rows as they were last indexed, in order of line."""
    sql = f"""SELECT id, deck, status, kind, fields, line FROM card JOIN card_text USING (id)
        WHERE id {in_json_list()} ORDER BY line"""
    return [
        snapshot_of(deck, Card(kind, orjson.loads(fields), line), recent=status != Status.DORMANT, row=row)
        for row, deck, status, kind, fields, line in db.iter_rows(sql, [to_json_list(rows)])
    ]


def has_absent(db: Database) -> bool:
    """Return whether any card is held or dormant."""
    return bool(db.value(f"SELECT 1 FROM card WHERE deck IN (SELECT id FROM deck) AND status > {Status.LIVE} LIMIT 1"))


def absent_like(db: Database, appeared: Sequence[CardSnapshot]) -> list[int]:
    """Return the rows of held or dormant cards that have the content, or the deck and id, of one that appeared."""
    sql = f"SELECT id, deck, name, content FROM card WHERE deck IN (SELECT id FROM deck) AND status > {Status.LIVE}"
    absent = db.rows(sql) if appeared else []
    if not absent:
        return []
    contents = {new.content for new in appeared}
    ids = {(new.deck, new.card.id) for new in appeared if new.card.id}
    return [row for row, deck, name, content in absent if content in contents or (deck, name) in ids]


def answers_in_deck(db: Database, deck: int, answers: Iterable[int], besides: Iterable[int]) -> set[int]:
    """Return those of the answers that a card in the deck has, leaving out the rows in `besides`."""
    sql = f"""SELECT answer FROM card WHERE deck = ? AND status = {Status.LIVE} AND answer {in_json_list()}
        AND id NOT {in_json_list()}"""
    return {answer for (answer,) in db.rows(sql, [deck, to_json_list(answers), to_json_list(besides)])}


def contents_in_study(db: Database, contents: Iterable[int], besides: Iterable[int]) -> set[int]:
    """Return those of the contents that a card in any deck has, leaving out the rows in `besides`."""
    sql = f"""SELECT content FROM card WHERE content {in_json_list()} AND status = {Status.LIVE}
        AND id NOT {in_json_list()}"""
    return {content for (content,) in db.rows(sql, [to_json_list(contents), to_json_list(besides)])}


def alike_since(db: Database, rows: Iterable[int], first_row: int) -> set[int]:
    """Return the rows from `first_row` on that have the content of any of the given ones."""
    sql = f"SELECT id FROM card WHERE content IN (SELECT content FROM card WHERE id {in_json_list()}) AND +id >= ?"
    return {row for (row,) in db.rows(sql, [to_json_list(rows), first_row])}


def unstudied_twin(db: Database, old: CardSnapshot) -> int | None:
    """Return the row of a card with the same content and no history, unless it is in the same deck under an id."""
    sql = f"""SELECT id FROM card WHERE content = ? AND status = {Status.LIVE} AND (deck != ? OR name = '')
        AND NOT {_HAS_HISTORY} LIMIT 1"""
    row: int | None = db.value(sql, [old.content, old.deck])
    return row


def unstudied_twins(db: Database, rows: Iterable[int]) -> set[int]:
    """Return the cards in study that have no history and the content of any of the given ones."""
    sql = f"""SELECT id FROM card WHERE content IN (SELECT content FROM card WHERE id {in_json_list()})
        AND +status = {Status.LIVE} AND NOT {_HAS_HISTORY}"""
    return {row for (row,) in db.rows(sql, [to_json_list(rows)])}


def dormant_in(db: Database, deck: int, rows: Iterable[int]) -> set[int]:
    """Return those of the rows that are dormant cards of this deck."""
    sql = f"SELECT id FROM card WHERE id {in_json_list()} AND +deck = ? AND +status = {Status.DORMANT}"
    return {row for (row,) in db.rows(sql, [to_json_list(rows), deck])}


def is_live(db: Database, row: int) -> bool:
    """Return whether a card is in study."""
    return bool(db.value(f"SELECT status = {Status.LIVE} FROM card WHERE id = ?", [row]))


def count_cards(db: Database, deck: int) -> int:
    """Count a deck's cards in study or, if it has none, its dormant ones."""
    sql = f"SELECT count(*) FROM card WHERE deck = ? GROUP BY status = {Status.DORMANT} ORDER BY min(status) LIMIT 1"
    return int(db.value(sql, [deck]) or 0)


def count_with_twins(db: Database, rows: Iterable[int]) -> int:
    """Count those of the cards whose content a card in study in another deck has."""
    sql = f"""SELECT count(*) FROM card WHERE id {in_json_list()} AND EXISTS (SELECT 1 FROM card AS twin
        WHERE twin.content = card.content AND +twin.deck != card.deck AND +twin.status = {Status.LIVE})"""
    return int(db.value(sql, [to_json_list(rows)]))


def contents_and_keys(db: Database, rows: Iterable[int]) -> list[tuple[int, int]]:
    """Return the content and one item's key for each of the cards that has history."""
    sql = f"""SELECT content, (SELECT key FROM item WHERE item.card = card.id ORDER BY deck IS NULL LIMIT 1)
        FROM card WHERE id {in_json_list()} AND {_HAS_HISTORY} ORDER BY line"""
    return db.rows(sql, [to_json_list(rows)])


def next_row(db: Database) -> int:
    """Return the first row number after all those in use."""
    return int(db.value("SELECT max(id) FROM card") or 0) + 1


def save_cards(db: Database, cards: Sequence[CardToSave]) -> None:
    """Save cards, each in the row that its snapshot names."""
    db.insert("REPLACE INTO card {rows}", map(_card_columns, cards))
    snapshots = [each.snapshot for each in cards]
    # The standard library's JSON takes 0.25 s more for 100,000 cards.
    db.insert("REPLACE INTO card_text {rows}", ((new.row, orjson.dumps(new.card.fields).decode()) for new in snapshots))
    save_texts(db, ((new.row, new.card) for new in snapshots))


def _card_columns(saved: CardToSave) -> tuple[object, ...]:
    new = saved.snapshot
    card = new.card
    tags = _marks(*card.fields.get("tags", ()), *saved.deck_tags)
    return new.row, new.deck, _LIVE, card.line, card.kind, card.id, saved.digest, new.content, new.answer, tags


def retire_cards(db: Database, rows: Collection[int], status: Status) -> None:
    """Take cards out of study. One that goes dormant with no history is forgotten."""
    chosen = [to_json_list(rows)]
    db.rows(f"UPDATE card SET status = {status}, digest = NULL WHERE id {in_json_list()}", chosen)
    db.rows(f"UPDATE item SET deck = NULL WHERE card {in_json_list()}", chosen)
    if status == Status.DORMANT:
        drop_unused(db, rows)


def drop_unused(db: Database, rows: Iterable[int]) -> None:
    """Forget those of the cards that are dormant and have no history."""
    sql = f"SELECT id FROM card WHERE id {in_json_list()} AND status = {Status.DORMANT} AND NOT {_HAS_HISTORY}"
    drop_cards(db, [row for (row,) in db.rows(sql, [to_json_list(rows)])])


def detach_items(db: Database, rows: Collection[int]) -> None:
    """Take cards' items from them. Any history stays, under its keys."""
    chosen = [to_json_list(rows)]
    db.rows(f"DELETE FROM item WHERE card {in_json_list()} AND tick = 0", chosen)
    db.rows(f"UPDATE item SET card = NULL, deck = NULL WHERE card {in_json_list()}", chosen)


def drop_cards(db: Database, rows: Collection[int]) -> None:
    """Delete cards from the index. Any history stays, under its keys."""
    detach_items(db, rows)
    chosen = [to_json_list(rows)]
    db.rows(f"DELETE FROM card WHERE id {in_json_list()}", chosen)
    db.rows(f"DELETE FROM card_text WHERE id {in_json_list()}", chosen)
    db.rows(f"DELETE FROM search_text WHERE id {in_json_list()}", chosen)


def with_history(db: Database, rows: Iterable[int]) -> set[int]:
    """Return those of the cards that have anything in the log besides links and what was undone."""
    return {
        row
        for (row,) in db.rows(f"SELECT id FROM card WHERE id {in_json_list()} AND {_HAS_HISTORY}", [to_json_list(rows)])
    }


def slots_of(db: Database, rows: Iterable[int]) -> list[ItemSlot]:
    """Return the places of the cards' items, with those in study last."""
    sql = f"SELECT {', '.join(ItemSlot._fields)} FROM item WHERE card {in_json_list()} ORDER BY deck IS NOT NULL, rank"
    return list(map(ItemSlot._make, db.rows(sql, [to_json_list(rows)])))


def key_owners(db: Database, keys: Iterable[int]) -> dict[int, KeyOwner]:
    """Return the owner of each of the keys that is in use."""
    sql = """SELECT value, coalesce(owner, value), card, deck FROM json_each(?)
        LEFT JOIN alias ON alias.key = value LEFT JOIN item ON item.key = coalesce(owner, value)
        WHERE owner IS NOT NULL OR item.key IS NOT NULL"""
    return {key: KeyOwner(owner, card, deck) for key, owner, card, deck in db.rows(sql, [to_json_list(keys)])}


def started_items(db: Database, keys: Iterable[int]) -> set[int]:
    """Return those of the items that are no longer new."""
    sql = f"SELECT key FROM item WHERE key {in_json_list()} AND +phase != {Phase.NEW}"
    return {key for (key,) in db.rows(sql, [to_json_list(keys)])}


def save_slots(db: Database, slots: Iterable[ItemSlot]) -> None:
    """Put items in their places. A new item gets an empty schedule, and a known one keeps its own."""
    unseen = ", ".join(map(repr, Schedule()))
    updates = ", ".join(f"{name} = excluded.{name}" for name in ItemSlot._fields[1:])
    columns = ", ".join(ItemSlot._fields)
    # With OR FAIL, SQLite keeps no journal to undo one statement. Any error undoes the whole transaction.
    sql = f"INSERT OR FAIL INTO item ({columns}, {SCHEDULE}) SELECT *, {unseen} FROM ({{rows}}) WHERE true"
    db.insert(f"{sql} ON CONFLICT (key) DO UPDATE SET {updates}", sorted(slots, key=attrgetter("key")))


@lru_cache(maxsize=1024)
def _marks(*tags: str) -> str:
    return "".join(map(tag_mark, dict.fromkeys(tags)))
