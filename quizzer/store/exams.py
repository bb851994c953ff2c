"""What a mock exam may ask."""

from quizzer.model.scope import Scope
from quizzer.store.fast.database import Database
from quizzer.store.fast.scope import sql_of
from quizzer.study.exam_paper import Candidate


def candidates(db: Database, scope: Scope) -> list[Candidate]:
    """In an order that is the same on every computer, siblings by rank."""
    sql = f"""SELECT key, item.deck, family, tags, iif(answers, tick, 0) FROM card JOIN item ON item.card = card.id
        WHERE {sql_of(scope).cards} AND +item.deck IS NOT NULL AND NOT suspended ORDER BY content, rank, key"""
    return list(map(Candidate._make, db.iter_rows(sql, sql_of(scope).parameters)))
