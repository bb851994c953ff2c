"""Reading the items of a whole scope."""

from collections.abc import Iterator, Sequence
from typing import Any

from sqlalchemy import select
from sqlmodel import col

from quizzer.model.progress import Item, Schedule
from quizzer.model.scope import Scope
from quizzer.store.conditions import ITEM_OF_CARD_IN_STUDY, TEXT_OF_CARD, card_in
from quizzer.store.fast.database import Database
from quizzer.store.fast.items import item_from_row
from quizzer.store.session import one_of, stream
from quizzer.store.tables import CardRow, CardTextRow, ItemRow

_SCHEDULE = [getattr(ItemRow, name) for name in Schedule._fields]


def items_in(db: Database, scope: Scope, kinds: Sequence[str] = ()) -> Iterator[Item]:
    """Yield the scope's items in the order of decks and cards. With `kinds`, only those of such cards."""
    columns: list[Any] = [ItemRow.key, ItemRow.name, CardRow.deck, CardRow.kind, CardTextRow.fields, CardRow.line]
    query = select(*columns, *_SCHEDULE).where(card_in(scope), ITEM_OF_CARD_IN_STUDY, TEXT_OF_CARD)
    if kinds:
        query = query.where(one_of(CardRow.kind, kinds))
    query = query.order_by(col(CardRow.deck), col(CardRow.line), col(CardRow.id), col(ItemRow.rank))
    return map(item_from_row, stream(db, query))


def schedules_by_key(db: Database) -> dict[int, Schedule]:
    """Return every item's schedule as it is cached, whether or not the item is in study."""
    return {key: Schedule._make(values) for key, *values in stream(db, select(col(ItemRow.key), *_SCHEDULE))}
