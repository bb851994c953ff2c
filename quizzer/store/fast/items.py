"""Reading the few items and cards that a question needs."""

import json
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any

from quizzer.model.cards import Card, Fields
from quizzer.model.progress import Item, Schedule
from quizzer.model.scope import Scope
from quizzer.store.fast.database import Database
from quizzer.store.fast.decks import deck_referred_to, stored_decks
from quizzer.store.fast.log import SCHEDULE
from quizzer.store.fast.scope import sql_of
from quizzer.store.fast.search import searchable
from quizzer.store.fast.sql import to_json_list
from quizzer.store.status import Status

_COLUMNS = f"item.key, item.name, card.deck, kind, fields, line, {SCHEDULE}"
_TABLES = "card JOIN item ON item.card = card.id JOIN card_text ON card_text.id = card.id"
_ITEMS = f"SELECT {_COLUMNS} FROM {_TABLES}"
_OF_CHOSEN_CARDS = f"""JOIN json_each(?) AS chosen ON card.id = chosen.value
    WHERE item.deck IS NOT NULL OR status > {Status.LIVE} ORDER BY chosen.key, rank"""
NEARBY = 40
_MENTIONS = 200


def item_by_key(db: Database, key: int) -> Item | None:
    """Return an item, or None if it is not in study. A key that was linked to another gives that other."""
    sql = f"{_ITEMS} WHERE key = coalesce((SELECT owner FROM alias WHERE key = :key), :key) AND item.deck IS NOT NULL"
    return next(map(item_from_row, db.rows(sql, {"key": key})), None)


def key_at(db: Database, deck: int, place: float) -> int:
    """Return the key of an item at a place in a deck, from 0 for its first card to 1 for its last, or 0 if none."""
    cards = f"FROM card WHERE deck = :deck AND status = {Status.LIVE}"
    offset = f"SELECT CAST((count(*) - 1) * :place AS INT) {cards}"
    row = f"SELECT id {cards} ORDER BY line LIMIT 1 OFFSET ({offset})"
    sql = f"SELECT key FROM item WHERE card = ({row}) AND +deck IS NOT NULL"
    return int(db.value(sql, {"deck": deck, "place": place}) or 0)


def card_was_studied(db: Database, key: int) -> bool:
    """Return whether any item of this item's card has been answered or given a due date."""
    sql = """SELECT 1 FROM item WHERE card = (SELECT card FROM item WHERE key = ?) AND (answers > 0 OR phase > 0)"""
    return bool(db.value(sql, [key]))


def dormant_card_of(db: Database, key: int) -> int | None:
    """Return the row of an item's card, if that card is dormant."""
    row: int | None = db.value(
        f"SELECT id FROM item JOIN card ON id = item.card WHERE key = ? AND status = {Status.DORMANT}", [key]
    )
    return row


def items_of_cards(db: Database, rows: Iterable[int]) -> Iterator[Item]:
    """Yield the cards' items in the order given: those that a card has now or, if it is dormant, all that it had."""
    return map(item_from_row, db.iter_rows(f"{_ITEMS} {_OF_CHOSEN_CARDS}", [to_json_list(rows)]))


def items_by_card(db: Database, rows: Iterable[int]) -> dict[int, list[Item]]:
    """Return what `items_of_cards` yields, by the row of each card."""
    by_card: dict[int, list[Item]] = {}
    for row, *item in db.rows(f"SELECT card.id, {_COLUMNS} FROM {_TABLES} {_OF_CHOSEN_CARDS}", [to_json_list(rows)]):
        by_card.setdefault(row, []).append(item_from_row(item))
    return by_card


def tags_in(db: Database, scope: Scope) -> set[str]:
    """Return the tags of the scope's cards, in lower case."""
    rows = db.iter_rows(f"SELECT DISTINCT tags FROM card WHERE {sql_of(scope).cards}", sql_of(scope).parameters)
    return {tag for (tags,) in rows for tag in tags.split("\n") if tag}


def terms_mentioning(db: Database, deck: int, name: str) -> list[Item]:
    """Return the deck's term items whose term or aliases may be this name, the likeliest first."""
    terms = f"""SELECT id FROM card JOIN search_text USING (id)
        WHERE deck = :deck AND status = {Status.LIVE} AND kind = 'term' AND instr(text, :name)
        ORDER BY instr(text, :name) LIMIT {_MENTIONS}"""
    rows = [row for (row,) in db.rows(terms, {"deck": deck, "name": searchable(name)})]
    return list(items_of_cards(db, rows))


class StoredGlossary:
    """The other terms of a deck, from which a term's wrong options are drawn."""

    def __init__(self, db: Database, deck: int, line: int) -> None:
        self._db, self._deck, self._line = db, deck, line

    def nearby(self) -> Sequence[Fields]:
        """Return the terms on either side of this one."""
        return self._nearby

    def mentioning(self, name: str) -> Iterator[Fields]:
        """Yield the terms that may go by this name."""
        yield from self._nearby
        yield from (item.card.fields for item in terms_mentioning(self._db, self._deck, name))

    def referred_to(self, reference: str) -> Iterator[Fields]:
        """Yield the term that has this id, or that 'deck/name' stands for, if there is one."""
        from quizzer.study.references import Outline, deck_and_name

        def outline(deck: int, name: str) -> Outline:
            """Return just those of a deck's terms that the name may stand for."""
            return Outline(header={}, written_cards=[item.card for item in terms_mentioning(self._db, deck, name)])

        own = outline(self._deck, reference)
        for deck_name, name in deck_and_name(reference):
            decks = {deck.id: deck for deck in stored_decks(self._db) if deck.stamp or deck.id == self._deck}
            if other := deck_referred_to(deck_name, decks[self._deck], decks.values()):
                own.others[deck_name] = outline(other.id, name)
        if term := own.find_term(reference):
            yield term.fields

    @cached_property
    def _nearby(self) -> list[Fields]:
        terms = f"""SELECT fields FROM card JOIN card_text USING (id)
            WHERE deck = ? AND status = {Status.LIVE} AND kind = 'term' AND"""
        sides = (f"{terms} line < ? ORDER BY line DESC LIMIT ?", f"{terms} line >= ? ORDER BY line LIMIT ?")
        return [json.loads(text) for sql in sides for (text,) in self._db.rows(sql, [self._deck, self._line, NEARBY])]


def item_from_row(row: Sequence[Any]) -> Item:
    """Return the item in a row that has the columns of `_ITEMS`."""
    key, name, deck, kind, fields, line = row[:6]
    return Item(key, name, deck, Card(kind, json.loads(fields), line), Schedule._make(row[6:]))
