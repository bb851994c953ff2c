"""What a mock exam may ask."""

from sqlalchemy import select
from sqlmodel import col

from quizzer.model.scope import Scope
from quizzer.store.conditions import ITEM_OF_CARD_IN_STUDY, NOT_SUSPENDED, card_in
from quizzer.store.fast.database import Database
from quizzer.store.session import stream, unindexed
from quizzer.store.tables import CardRow, DeckRow, ItemRow
from quizzer.study.exam_sampling import ExamCandidate


def candidates(db: Database, scope: Scope, *, with_suspended: bool) -> list[ExamCandidate]:
    """Return the scope's items in an order that depends only on the decks' text, and so is the same for everyone."""
    deck_name = select(col(DeckRow.own_name)).where(col(DeckRow.id) == CardRow.deck).scalar_subquery()
    query = (
        select(col(ItemRow.key), col(CardRow.deck), col(ItemRow.family), col(CardRow.tags), col(CardRow.kind))
        .where(card_in(scope), ITEM_OF_CARD_IN_STUDY)
        .order_by(unindexed(CardRow.content), deck_name, col(CardRow.line), col(ItemRow.rank))
    )
    return [
        ExamCandidate(key=key, deck=deck, family=family, tags=tags, kind=kind)
        for key, deck, family, tags, kind in stream(db, query if with_suspended else query.where(NOT_SUSPENDED))
    ]
