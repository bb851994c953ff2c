"""Listing the cards, or the items, that a search finds."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from sqlalchemy import ColumnElement, LargeBinary, case, cast, func
from sqlmodel import col, select

from quizzer.model.progress import Phase
from quizzer.model.scope import Scope
from quizzer.store.conditions import ITEM_OF_CARD_IN_STUDY, NOT_SUSPENDED, card_in, has_tags
from quizzer.store.fast.database import Database
from quizzer.store.search import Search, condition_of
from quizzer.store.session import fetch, fetch_values, one_of, unindexed
from quizzer.store.status import Status
from quizzer.store.tables import CardRow, ItemRow, SearchTextRow

if TYPE_CHECKING:
    from quizzer.store.shortlist import Shortlister  # Importing it loads NumPy.

_SHORTLIST_FACTORS = (4, 40)  # times the limit; the longer list is for a filter that most cards fail
_OLDEST_FIRST = col(SearchTextRow.id)
_DECK_ORDER = (col(CardRow.deck), col(CardRow.status), col(CardRow.line))
_AFTER_EVERY_DAY = 10**7


def find_cards(
    db: Database,
    scope: Scope,
    search: Search,
    *,
    sort: str = "",
    descending: bool = False,
    limit: int | None = None,
    shortlister: "Shortlister | None" = None,
) -> list[int]:
    """Return the rows of the cards that match, by the column named in `sort`.

    Without one, the cards that have the longest word earliest come first. A `shortlister` changes only the speed.
    """
    statuses = [Status.LIVE, Status.DORMANT] if search.wants_dormant else [Status.LIVE]
    query = select(CardRow.id).where(col(CardRow.status).in_(statuses), has_tags(scope))
    if search.reads_text or sort == "question":
        # One pass through the texts is quicker than looking each card's text up through its deck.
        query = query.join(SearchTextRow, unindexed(SearchTextRow.id) == CardRow.id)
        query = query.where(one_of(unindexed(CardRow.deck), scope.decks))
    else:
        query = query.where(one_of(CardRow.deck, scope.decks))
    word = next(iter(search.words), "")
    if sort:
        key = _sort_key(sort, scope)
        query = query.order_by(key.desc() if descending else key, *_DECK_ORDER)
    elif word:
        query = query.order_by(_position_of(word), _OLDEST_FIRST)
    elif search.reads_text:
        query = query.order_by(_OLDEST_FIRST)
    else:
        query = query.order_by(*_DECK_ORDER)
    query = query.limit(limit)
    if shortlister and word and limit and shortlister.is_current(db, scope):
        for size in (limit * factor for factor in _SHORTLIST_FACTORS):
            shortlist = shortlister.best_rows(search.words, size)
            rows = fetch_values(db, query.where(condition_of(db, search, among=shortlist)))
            if len(shortlist) < size or (len(rows) == limit and not sort):  # no card outside it could come sooner
                return rows
    return fetch_values(db, query.where(condition_of(db, search)))


def _position_of(word: str) -> ColumnElement[int]:
    """Return how far into a card's text a word is. It counts bytes, as a shortlist does."""
    return func.instr(cast(SearchTextRow.text, LargeBinary), word.encode())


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
