"""Choosing cards by their words and their state."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, and_, func
from sqlmodel import col, select

from quizzer.model.progress import Phase
from quizzer.model.scope import Scope
from quizzer.store.conditions import ITEM_IN_STUDY, NOT_SUSPENDED, has_tags
from quizzer.store.fast.database import Database
from quizzer.store.fast.search import searchable
from quizzer.store.session import fetch_values, one_of, unindexed
from quizzer.store.status import Status
from quizzer.store.tables import CardRow, ItemRow, SearchTextRow

STATES = ("due", "new", "flagged", "suspended", "leech", "dormant")

_LONGEST_PATTERN = 1000  # characters; SQLite refuses a very long pattern


def find_cards(
    db: Database,
    scope: Scope,
    words: Sequence[str],
    states: Sequence[str],
    today: int,
    leech_lapses: int,
    *,
    limit: int | None = None,
) -> list[int]:
    """Return the rows of the cards that have all the words and states, best match first and then in deck order."""
    dormant = "dormant" in states
    deck_order = (col(CardRow.deck), col(CardRow.status), col(CardRow.line))
    query = select(CardRow.id).where(CardRow.status == (Status.DORMANT if dormant else Status.LIVE), has_tags(scope))
    for state, condition in _item_states(today, leech_lapses).items():
        if state in states:
            items = select(ItemRow.card).where(condition, dormant or ITEM_IN_STUDY)
            query = query.where(unindexed(CardRow.id).in_(items))
    if words:
        longest, *others = sorted(map(searchable, words), key=len, reverse=True)
        # One pass through the texts is quicker than looking each card's text up through its deck.
        query = query.join(SearchTextRow, unindexed(SearchTextRow.id) == CardRow.id)
        query = query.where(one_of(unindexed(CardRow.deck), scope.decks))
        matching = [_has_word(word) for word in (longest, *others)]
        if limit and len(longest) <= 2 and longest.isalnum():
            # Texts that start with the word rank first. If they fill the limit, the rest need no ranking, which
            # for one letter at 100,000 cards takes 50 ms: all the time that the browser has for a key.
            starting = query.where(col(SearchTextRow.text).bool_op("GLOB")(f"{longest}*"), *matching)
            rows = fetch_values(db, starting.order_by(*deck_order).limit(limit))
            if len(rows) == limit:
                return rows
        query = query.where(*matching).order_by(func.instr(SearchTextRow.text, longest))
    else:
        query = query.where(one_of(CardRow.deck, scope.decks))
    return fetch_values(db, query.order_by(*deck_order).limit(limit))


def newest_cards(db: Database, decks: Sequence[int], limit: int) -> list[int]:
    """Return the rows of the decks' cards in study that were indexed last."""
    query = select(CardRow.id).where(one_of(unindexed(CardRow.deck), decks), CardRow.status == Status.LIVE)
    return fetch_values(db, query.order_by(col(CardRow.id).desc()).limit(limit))


def _item_states(today: int, leech_lapses: int) -> dict[str, ColumnElement[bool]]:
    """Return the condition that one of a card's items must meet for each state."""
    return {
        "due": and_(col(ItemRow.phase) > Phase.NEW, col(ItemRow.due_day) <= today, NOT_SUSPENDED),
        "new": and_(col(ItemRow.phase) == Phase.NEW, col(ItemRow.due_day) == 0, NOT_SUSPENDED),
        "flagged": col(ItemRow.flagged).is_(True),
        "suspended": col(ItemRow.suspended).is_(True),
        "leech": col(ItemRow.lapses) >= leech_lapses,
    }


def _has_word(word: str) -> ColumnElement[bool]:
    """Return the condition that a card's text has a word. GLOB scans several times quicker than `instr`."""
    escaped = "".join(f"[{letter}]" if letter in "*?[" else letter for letter in word[:_LONGEST_PATTERN])
    text = col(SearchTextRow.text)
    return and_(text.bool_op("GLOB")(f"*{escaped}*"), func.instr(text, word) > 0)
