"""Reading the items of a whole scope."""

from collections.abc import Iterator, Sequence
from typing import Any

from sqlalchemy import func, or_, select
from sqlmodel import col

from quizzer.model.progress import Item, Schedule
from quizzer.model.scope import Scope
from quizzer.store.conditions import ITEM_OF_CARD_IN_STUDY, TEXT_OF_CARD, card_in
from quizzer.store.fast.database import Database
from quizzer.store.fast.items import item_from_row
from quizzer.store.session import stream
from quizzer.store.tables import CardRow, CardTextRow, ItemRow

_SCHEDULE = [getattr(ItemRow, name) for name in Schedule._fields]


def items_in(db: Database, scope: Scope, keys: Sequence[str] = ()) -> Iterator[Item]:
    """Yield the scope's items in the order of decks and cards. With `keys`, only of cards that have one of them."""
    columns: list[Any] = [ItemRow.key, ItemRow.name, CardRow.deck, CardRow.kind, CardTextRow.fields, CardRow.line]
    query = select(*columns, *_SCHEDULE).where(card_in(scope), ITEM_OF_CARD_IN_STUDY, TEXT_OF_CARD)
    if keys:
        query = query.where(or_(*(func.instr(CardTextRow.fields, f'"{key}":') > 0 for key in keys)))
    query = query.order_by(col(CardRow.deck), col(CardRow.line), col(CardRow.id), col(ItemRow.rank))
    return map(item_from_row, stream(db, query))


def schedules_by_key(db: Database) -> dict[int, Schedule]:
    """Return every item's schedule as it is cached, whether or not the item is in study."""
    return {key: Schedule._make(values) for key, *values in stream(db, select(col(ItemRow.key), *_SCHEDULE))}
