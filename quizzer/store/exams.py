"""What a mock exam may ask."""

from sqlalchemy import case, select
from sqlmodel import col

from quizzer.model.scope import Scope
from quizzer.store.conditions import ITEM_OF_CARD_IN_STUDY, NOT_SUSPENDED, card_in
from quizzer.store.fast.database import Database
from quizzer.store.session import stream, unindexed
from quizzer.store.tables import CardRow, ItemRow
from quizzer.study.exam_paper import ExamCandidate


def candidates(db: Database, scope: Scope) -> list[ExamCandidate]:
    """Return the scope's items that are not suspended, in an order that is the same on every computer."""
    seen_at = case((col(ItemRow.answers) > 0, ItemRow.tick), else_=0)
    query = (
        select(col(ItemRow.key), col(CardRow.deck), col(ItemRow.family), col(CardRow.tags), seen_at)
        .where(card_in(scope), ITEM_OF_CARD_IN_STUDY, NOT_SUSPENDED)
        .order_by(unindexed(CardRow.content), col(ItemRow.rank), col(ItemRow.key))
    )
    return [
        ExamCandidate(key=key, deck=deck, family=family, tags=tags, seen_at=seen)
        for key, deck, family, tags, seen in stream(db, query)
    ]
