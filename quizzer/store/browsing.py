"""Listing the cards, or the items, that a search finds."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, case, func
from sqlmodel import col, select
from sqlmodel.sql.expression import SelectOfScalar

from quizzer.model.progress import Phase
from quizzer.model.scope import Scope
from quizzer.store.conditions import ITEM_OF_CARD_IN_STUDY, NOT_SUSPENDED, card_in, has_tags
from quizzer.store.fast.database import Database
from quizzer.store.search import Condition, Search, condition_of
from quizzer.store.session import fetch, fetch_values, one_of, unindexed
from quizzer.store.status import Status
from quizzer.store.tables import CardRow, ItemRow, SearchTextRow

_DECK_ORDER = (col(CardRow.deck), col(CardRow.status), col(CardRow.line))
_AFTER_EVERY_DAY = 10**7


def find_cards(
    db: Database, scope: Scope, search: Search, *, sort: str = "", descending: bool = False, limit: int | None = None
) -> list[int]:
    """Return the rows of the cards that match: by the column named in `sort`, or else best first."""
    statuses = [Status.LIVE, Status.DORMANT] if search.wants_dormant else [Status.LIVE]
    query = select(CardRow.id).where(col(CardRow.status).in_(statuses), has_tags(scope))
    if search.reads_text or sort == "question":
        # One pass through the texts is quicker than looking each card's text up through its deck.
        query = query.join(SearchTextRow, unindexed(SearchTextRow.id) == CardRow.id)
        query = query.where(one_of(unindexed(CardRow.deck), scope.decks))
    else:
        query = query.where(one_of(CardRow.deck, scope.decks))
    matching = condition_of(db, search)
    if sort:
        key = _sort_key(sort, scope)
        order = key.desc() if descending else key
        return fetch_values(db, query.where(matching).order_by(order, *_DECK_ORDER).limit(limit))
    if search.reads_text:
        return _best_first(db, query, matching, next(iter(search.words), ""), limit)
    return fetch_values(db, query.where(matching).order_by(*_DECK_ORDER).limit(limit))


def _best_first(
    db: Database, query: SelectOfScalar[int], matching: Condition, word: str, limit: int | None
) -> list[int]:
    """Return the results of a query on texts, first those that have the word earliest and then the oldest.

    Texts are stored oldest first, so a scan in that order stops at the limit. Ranking must read every match, which
    for a letter or two is nearly every card. Such a word therefore ranks only the texts that start with it.
    """
    text, oldest = col(SearchTextRow.text), col(SearchTextRow.id)
    if not word:
        return fetch_values(db, query.where(matching).order_by(oldest).limit(limit))
    if len(word) > 2 or not (word.isascii() and word.isalnum()):
        return fetch_values(db, query.where(matching).order_by(func.instr(text, word), oldest).limit(limit))
    starts = text.bool_op("GLOB")(f"{word}*")
    rows = fetch_values(db, query.where(starts, matching).order_by(oldest).limit(limit))
    if len(rows) != limit:
        rows += fetch_values(db, query.where(matching, ~starts).order_by(oldest).limit(limit and limit - len(rows)))
    return rows


def find_items(db: Database, scope: Scope, search: Search, rows: Sequence[int] | None = None) -> list[int]:
    """Return the keys of the items that match and are not suspended. With `rows`, only those of these cards.

    Those that are due come first, then those that are learned, then new ones. A card's items are kept apart.
    """
    query = select(ItemRow.key).select_from(CardRow).join(ItemRow, ITEM_OF_CARD_IN_STUDY)
    if search.reads_text:
        query = query.join(SearchTextRow, col(SearchTextRow.id) == CardRow.id)
    if rows is not None:
        query = query.where(one_of(CardRow.id, rows))
    query = query.where(card_in(scope), NOT_SUSPENDED, condition_of(db, search, by_item=True))
    is_new, is_later = col(ItemRow.phase) == Phase.NEW, col(ItemRow.due_day) > search.today
    return fetch_values(db, query.order_by(is_new, is_later, col(ItemRow.rank), col(ItemRow.due_day), *_DECK_ORDER))


def newest_cards(db: Database, decks: Sequence[int], limit: int) -> list[int]:
    """Return the rows of the decks' cards in study that were indexed last."""
    query = select(CardRow.id).where(one_of(unindexed(CardRow.deck), decks), CardRow.status == Status.LIVE)
    return fetch_values(db, query.order_by(col(CardRow.id).desc()).limit(limit))


def decks_of(db: Database, rows: Sequence[int]) -> dict[int, int]:
    """Return the deck of each of the cards that is in study, by row."""
    query = select(CardRow.id, CardRow.deck).where(one_of(CardRow.id, rows), unindexed(CardRow.status) == Status.LIVE)
    return dict(fetch(db, query))


def _sort_key(column: str, scope: Scope) -> ColumnElement[Any]:
    """Return what a column sorts by. Decks sort in the order in which the scope lists them."""
    if column == "question":
        return func.substr(SearchTextRow.text, 1, 200)
    if column == "deck":
        return func.instr(f",{','.join(map(str, scope.decks))},", func.printf(",%d,", CardRow.deck))
    due = case(
        (col(ItemRow.suspended), _AFTER_EVERY_DAY + 1),
        (col(ItemRow.phase) == Phase.NEW, _AFTER_EVERY_DAY),
        else_=col(ItemRow.due_day),
    )
    figure = func.min(due) if column == "due" else func.sum(ItemRow.lapses)
    return select(figure).where(ITEM_OF_CARD_IN_STUDY).scalar_subquery()
