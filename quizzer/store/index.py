"""Writing the index of cards and their items."""

import json
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from quizzer.model.cards import Card
from quizzer.model.progress import Action, Phase, Schedule
from quizzer.store.fast.database import Database, in_json_list, to_json_list
from quizzer.store.fast.log import SCHEDULE
from quizzer.store.fast.scope import tag_mark
from quizzer.store.fast.search import save_texts
from quizzer.store.status import Status
from quizzer.study.identity import CardSnapshot, sighting

IndexedCard = tuple[int, int | None, str, int]
"""Row, digest, id and line."""

_NO_LINE = 2**62
_HAS_HISTORY = f"""EXISTS (SELECT 1 FROM item JOIN entry ON owner = key
    WHERE item.card = card.id AND action NOT IN ({Action.LINK}, {Action.UNDO}) AND NOT undone)"""
_encode = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":")).encode


class ItemSlot(NamedTuple):
    """Which part of which card an item is."""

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


def cards_in(db: Database, deck: int, besides: Iterable[range] = ()) -> list[IndexedCard]:
    """Those that are not dormant, leaving out any in study on the given lines."""
    sql = "SELECT id, digest, name, line FROM card WHERE deck = ? AND status = ? AND line >= ? AND line < ?"
    edges = [0, *sorted(edge for lines in besides for edge in (lines.start, lines.stop)), _NO_LINE]
    gaps = [(Status.LIVE, first, end) for first, end in zip(edges[::2], edges[1::2], strict=True) if first < end]
    return [card for gap in [*gaps, (Status.HELD, 0, _NO_LINE)] for card in db.rows(sql, [deck, *gap])]


def rows_with_ids(db: Database, deck: int, ids: Collection[str]) -> set[int]:
    sql = f"SELECT id FROM card WHERE deck = ? AND status = {Status.LIVE} AND name {in_json_list()}"
    return {row for (row,) in db.rows(sql, [deck, to_json_list(ids)])} if ids else set()


def shift_cards(db: Database, deck: int, shifts: Sequence[tuple[range, int]]) -> None:
    """Moves the cards in study on some lines by a number of lines. The ranges are in order, before and after."""
    ups, downs = [each for each in shifts if each[1] < 0], [each for each in shifts if each[1] > 0]
    db.many(
        f"UPDATE card SET line = line + ? WHERE deck = ? AND status = {Status.LIVE} AND line >= ? AND line < ?",
        ((shift, deck, lines.start, lines.stop) for lines, shift in ups + downs[::-1]),  # so that none moves twice
    )


def move_cards(db: Database, lines_and_rows: Iterable[tuple[int, int]]) -> None:
    db.many("UPDATE card SET line = ? WHERE id = ?", lines_and_rows)


def sightings(db: Database, rows: Iterable[int]) -> list[CardSnapshot]:
    sql = f"""SELECT id, deck, status, kind, fields, line FROM card JOIN card_text USING (id)
        WHERE id {in_json_list()} ORDER BY line"""
    return [
        sighting(deck, Card(kind, json.loads(fields), line), recent=status != Status.DORMANT, row=row)
        for row, deck, status, kind, fields, line in db.iter_rows(sql, [to_json_list(rows)])
    ]


def has_absent(db: Database) -> bool:
    return bool(db.value(f"SELECT 1 FROM card WHERE deck IN (SELECT id FROM deck) AND status > {Status.LIVE} LIMIT 1"))


def absent_like(db: Database, appeared: Sequence[CardSnapshot]) -> list[int]:
    """Rows of held or dormant cards that have the content, or the deck and id, of one that appeared."""
    sql = f"SELECT id, deck, name, content FROM card WHERE deck IN (SELECT id FROM deck) AND status > {Status.LIVE}"
    absent = db.rows(sql) if appeared else []
    wanted = {mark for new in appeared for mark in (new.content, (new.deck, new.card.id or None))} if absent else set()
    return [row for row, deck, name, content in absent if content in wanted or (deck, name) in wanted]


def answers_in_deck(db: Database, deck: int, answers: Iterable[int], besides: Iterable[int]) -> set[int]:
    """Those of the answers that a card in the deck has, leaving out the given rows."""
    sql = f"""SELECT answer FROM card WHERE deck = ? AND status = {Status.LIVE} AND answer {in_json_list()}
        AND id NOT {in_json_list()}"""
    return {answer for (answer,) in db.rows(sql, [deck, to_json_list(answers), to_json_list(besides)])}


def contents_in_study(db: Database, contents: Iterable[int], besides: Iterable[int]) -> set[int]:
    """Those of the contents that a card in any deck has, leaving out the given rows."""
    sql = f"""SELECT content FROM card WHERE content {in_json_list()} AND status = {Status.LIVE}
        AND id NOT {in_json_list()}"""
    return {content for (content,) in db.rows(sql, [to_json_list(contents), to_json_list(besides)])}


def alike_since(db: Database, rows: Iterable[int], first_row: int) -> set[int]:
    """The rows from `first_row` on that have the content of any of the given ones."""
    sql = f"SELECT id FROM card WHERE content IN (SELECT content FROM card WHERE id {in_json_list()}) AND +id >= ?"
    return {row for (row,) in db.rows(sql, [to_json_list(rows), first_row])}


def unstudied_twin(db: Database, old: CardSnapshot) -> int | None:
    """A card in another deck with the same content and no history."""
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
    sql = f"SELECT id FROM card WHERE id {in_json_list()} AND +deck = ? AND +status = {Status.DORMANT}"
    return {row for (row,) in db.rows(sql, [to_json_list(rows), deck])}


def is_live(db: Database, row: int) -> bool:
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
    return int(db.value("SELECT max(id) FROM card") or 0) + 1


def save_cards(db: Database, cards: Sequence[tuple[CardSnapshot, int | None, Sequence[str]]]) -> None:
    """Each with its digest and its deck's tags."""
    db.many(
        "REPLACE INTO card VALUES (?, ?, 0, ?, ?, ?, ?, ?, ?, ?)",
        (
            (s.row, s.deck, s.card.line, s.card.kind, s.card.id, digest, s.content, s.answer, _tags(s.card, tags))
            for s, digest, tags in cards
        ),
    )
    db.many("REPLACE INTO card_text VALUES (?, ?)", ((s.row, _encode(s.card.fields)) for s, _, _ in cards))
    save_texts(db, ((s.row, s.card.fields) for s, _, _ in cards))


def retire_cards(db: Database, rows: Collection[int], status: Status) -> None:
    """Takes cards out of study. One that goes dormant with no history is not worth remembering."""
    chosen = [to_json_list(rows)]
    db.rows(f"UPDATE card SET status = {status}, digest = NULL WHERE id {in_json_list()}", chosen)
    db.rows(f"UPDATE item SET deck = NULL WHERE card {in_json_list()}", chosen)
    if status == Status.DORMANT:
        drop_unused(db, rows)


def drop_unused(db: Database, rows: Iterable[int]) -> None:
    """Forgets those of the cards that are dormant and have no history."""
    sql = f"SELECT id FROM card WHERE id {in_json_list()} AND status = {Status.DORMANT} AND NOT {_HAS_HISTORY}"
    drop_cards(db, [row for (row,) in db.rows(sql, [to_json_list(rows)])])


def detach_items(db: Database, rows: Collection[int]) -> None:
    """Takes cards' items from them. Any history stays, under its keys."""
    chosen = [to_json_list(rows)]
    db.rows(f"DELETE FROM item WHERE card {in_json_list()} AND tick = 0", chosen)
    db.rows(f"UPDATE item SET card = NULL, deck = NULL WHERE card {in_json_list()}", chosen)


def drop_cards(db: Database, rows: Collection[int]) -> None:
    detach_items(db, rows)
    chosen = [to_json_list(rows)]
    db.rows(f"DELETE FROM card WHERE id {in_json_list()}", chosen)
    db.rows(f"DELETE FROM card_text WHERE id {in_json_list()}", chosen)
    db.rows(f"DELETE FROM search_text WHERE id {in_json_list()}", chosen)


def with_history(db: Database, rows: Iterable[int]) -> set[int]:
    return {
        row
        for (row,) in db.rows(f"SELECT id FROM card WHERE id {in_json_list()} AND {_HAS_HISTORY}", [to_json_list(rows)])
    }


def seats_of(db: Database, rows: Iterable[int]) -> list[ItemSlot]:
    """Those in study come last."""
    sql = f"SELECT {', '.join(ItemSlot._fields)} FROM item WHERE card {in_json_list()} ORDER BY deck IS NOT NULL, rank"
    return list(map(ItemSlot._make, db.rows(sql, [to_json_list(rows)])))


def holders(db: Database, keys: Iterable[int]) -> dict[int, KeyOwner]:
    """For those of the keys that are in use."""
    sql = """SELECT value, coalesce(owner, value), card, deck FROM json_each(?)
        LEFT JOIN alias ON alias.key = value LEFT JOIN item ON item.key = coalesce(owner, value)
        WHERE owner IS NOT NULL OR item.key IS NOT NULL"""
    return {key: KeyOwner(owner, card, deck) for key, owner, card, deck in db.rows(sql, [to_json_list(keys)])}


def started_items(db: Database, keys: Iterable[int]) -> set[int]:
    """Return those of the items that are no longer new."""
    sql = f"SELECT key FROM item WHERE key {in_json_list()} AND +phase != {Phase.NEW}"
    return {key for (key,) in db.rows(sql, [to_json_list(keys)])}


def save_seats(db: Database, seats: Iterable[ItemSlot]) -> None:
    unseen = ", ".join(map(repr, Schedule()))
    updates = ", ".join(f"{name} = excluded.{name}" for name in ItemSlot._fields[1:])
    sql = (
        f"INSERT INTO item ({', '.join(ItemSlot._fields)}, {SCHEDULE}) VALUES ({'?, ' * len(ItemSlot._fields)}{unseen})"
    )
    db.many(f"{sql} ON CONFLICT (key) DO UPDATE SET {updates}", sorted(seats, key=itemgetter(0)))


def _tags(card: Card, deck_tags: Sequence[str]) -> str:
    return _marks(*card.fields.get("tags", ()), *deck_tags)


@lru_cache(maxsize=1024)
def _marks(*tags: str) -> str:
    return "".join(map(tag_mark, dict.fromkeys(tags)))
