"""The conditions that many of the typed queries share."""

from sqlalchemy import ColumnElement, and_, func, or_, true
from sqlmodel import col, select

from quizzer.model.progress import Action
from quizzer.model.scope import Scope
from quizzer.store.fast.scope import tag_mark
from quizzer.store.session import one_of, prefixed, unindexed
from quizzer.store.status import Status
from quizzer.store.tables import CardRow, CardTextRow, EntryRow, ItemRow

ITEM_OF_CARD = col(ItemRow.card) == CardRow.id
ITEM_IN_STUDY = col(ItemRow.deck).is_not(None)
CARD_IN_STUDY = col(CardRow.status) == Status.LIVE
TEXT_OF_CARD = col(CardTextRow.id) == CardRow.id
# This joins cards to their items in study. The items are found through the cards, and never the other way round.
ITEM_OF_CARD_IN_STUDY = and_(col(ItemRow.card) == unindexed(CardRow.id), unindexed(ItemRow.deck).is_not(None))
NOT_UNDONE = ~col(EntryRow.undone)
IS_REVIEW = and_(col(EntryRow.action) == Action.REVIEW, NOT_UNDONE)
IS_ANSWER = and_(col(EntryRow.action).in_([Action.REVIEW, Action.PRACTICE]), NOT_UNDONE)
# SQLite uses a partial index only if a query repeats its condition, and `~` would be written as `suspended = 0`.
NOT_SUSPENDED: ColumnElement[bool] = prefixed("NOT ", ItemRow.suspended)


def has_tags(scope: Scope) -> ColumnElement[bool]:
    """Return the condition that a card has one of the scope's tags, if the scope names any."""
    marks = [func.instr(CardRow.tags, tag_mark(tag)) > 0 for tag in scope.tags]
    return or_(*marks) if marks else true()


def card_in(scope: Scope) -> ColumnElement[bool]:
    """Return the condition that a card is in study and in the scope."""
    return and_(one_of(CardRow.deck, scope.decks), CARD_IN_STUDY, has_tags(scope))


def item_in(scope: Scope) -> ColumnElement[bool]:
    """Return the condition that an item is in study and in the scope."""
    in_decks = one_of(unindexed(ItemRow.deck), scope.decks)
    if not scope.tags:
        return in_decks
    return and_(in_decks, unindexed(ItemRow.card).in_(select(CardRow.id).where(has_tags(scope)).correlate(None)))
