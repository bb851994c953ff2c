"""The answers that a learner's shared results are made from."""

from sqlmodel import col, select

from quizzer.model.scope import Scope
from quizzer.store.conditions import IS_ANSWER, item_in
from quizzer.store.fast.database import Database
from quizzer.store.session import fetch_first, session_on
from quizzer.store.tables import EntryRow, ItemRow


def answers_in(db: Database, scope: Scope) -> list[EntryRow]:
    """Return the answers to the scope's items, oldest first."""
    keys = select(ItemRow.key).where(item_in(scope))
    query = select(EntryRow).where(IS_ANSWER, col(EntryRow.owner).in_(keys))
    with session_on(db) as session:
        return list(session.exec(query.order_by(col(EntryRow.tick), col(EntryRow.uid))))


def first_answer_id(db: Database) -> int | None:
    """Return the random id of the first answer given in quizzer, which all of a learner's computers agree on."""
    query = select(EntryRow.uid).where(EntryRow.seed != 0)  # an imported review has no seed
    return fetch_first(db, query.order_by(col(EntryRow.tick), col(EntryRow.uid)).limit(1))
