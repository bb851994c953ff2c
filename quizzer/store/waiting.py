"""What is waiting to be studied."""

from collections.abc import Iterable, Iterator
from itertools import count

from quizzer.model.progress import Action, Phase
from quizzer.store.database import Database, among, listed
from quizzer.store.scope import Scope
from quizzer.study.queue import Waiting

_WAITING = "SELECT key, item.deck, family, due_at FROM"
_DUE = f"phase = {Phase.REVIEW} AND due_day <= :today"
_AVAILABLE = "NOT suspended AND buried_day != :today"


def learning(db: Database, scope: Scope, today: int) -> list[Waiting]:
    sql = f"""{_WAITING} item WHERE phase IN ({Phase.LEARNING}, {Phase.RELEARNING}) AND due_day <= :today
        AND {_AVAILABLE} AND {scope.items}"""
    return list(map(Waiting._make, db.rows(sql, {"today": today, **scope.parameters})))


def reviews(db: Database, scope: Scope, today: int) -> list[Waiting]:
    """Best remembered first: a quick review saves those, while a forgotten item costs no more next week."""
    sql = f"""{_WAITING} item WHERE {_DUE} AND {_AVAILABLE} AND {scope.items}
        ORDER BY (:today - last_day) / stability, key"""
    return list(map(Waiting._make, db.each(sql, {"today": today, **scope.parameters})))


def due_families(db: Database, scope: Scope, today: int, resting: Iterable[int]) -> dict[int, int]:
    """How many families have a review due in each deck."""
    sql = f"""SELECT deck, count(DISTINCT family) FROM item WHERE {_DUE} AND {_AVAILABLE} AND {scope.items}
        AND family NOT {among(":resting")} GROUP BY deck"""
    return dict(db.rows(sql, {"today": today, "resting": listed(resting), **scope.parameters}))


def decks_with_new(
    db: Database, scope: Scope, today: int, at_most: int, resting: Iterable[int] = (), *, besides_due: bool = False
) -> dict[int, int]:
    """How many families have a new item in each deck, counted up to a limit and whatever their tags."""
    sibling_is_due = (
        f"SELECT 1 FROM item AS sibling WHERE card = new.card AND family = new.family AND +{_DUE} AND {_AVAILABLE}"
    )
    sql = f"""SELECT value, (SELECT count(*) FROM (SELECT DISTINCT family FROM item AS new
            WHERE phase = 0 AND due_day = 0 AND deck = decks.value AND {_AVAILABLE} AND +family NOT {among(":resting")}
            {f"AND NOT EXISTS ({sibling_is_due})" if besides_due else ""} LIMIT :limit))
        FROM json_each(:decks) AS decks"""
    rows = db.rows(sql, {"today": today, "limit": at_most, "resting": listed(resting), **scope.parameters})
    return {deck: families for deck, families in rows if families}


def new_in(db: Database, deck: int, scope: Scope, today: int) -> Iterator[Waiting]:
    """In the deck's order, fetched as they are taken."""
    sql = f"""{_WAITING} card CROSS JOIN item ON item.card = card.id
        WHERE card.deck = :deck AND status = 0 AND {scope.card_tags} AND +phase = 0 AND +item.deck IS NOT NULL
        AND {_AVAILABLE} ORDER BY line, card.id, rank LIMIT :limit OFFSET :offset"""
    parameters = {"today": today, "deck": deck, "offset": 0, **Scope((), scope.tags).parameters}
    for doubling in count(5):
        rows = db.rows(sql, {**parameters, "limit": 2**doubling})
        yield from map(Waiting._make, rows)
        if len(rows) < 2**doubling:
            return
        parameters["offset"] += len(rows)


def families_seen(db: Database, today: int) -> set[int]:
    """Leaves out an item that is due again today, which only its siblings should wait for."""
    sql = f"SELECT family FROM item WHERE last_day = :today AND last_day > 0 AND NOT ({_DUE})"
    return {family for (family,) in db.rows(sql, {"today": today})}


def answered(db: Database, today: int) -> dict[int, int]:
    """Today's reviews, by the phase that the item was in."""
    sql = f"SELECT was, sum(answers) FROM total WHERE day = ? AND action = {Action.REVIEW} GROUP BY was"
    return dict(db.rows(sql, [today]))


def load(db: Database, day: int) -> int:
    sql = (
        f"SELECT count(*) FROM item WHERE phase = {Phase.REVIEW} AND due_day = ? AND deck IS NOT NULL AND NOT suspended"
    )
    return int(db.value(sql, [day]))


def next_due(db: Database, scope: Scope, today: int) -> tuple[int | None, int | None, int]:
    """The end of the soonest learning step, the next day with reviews, and how many that day has."""
    parameters = {"today": today, **scope.parameters}
    step = db.value(
        f"SELECT min(due_at) FROM item WHERE phase IN (1, 3) AND {_AVAILABLE} AND {scope.items}", parameters
    )
    due = f"FROM item WHERE phase = {Phase.REVIEW} AND NOT suspended AND {scope.items}"
    day = db.value(f"SELECT max(due_day, :today + 1) {due} ORDER BY due_day LIMIT 1", parameters)
    return step, day, db.value(f"SELECT count(*) {due} AND due_day <= :day", {"day": day, **parameters})


def every_key(db: Database, scope: Scope) -> list[int]:
    return [key for (key,) in db.each(f"SELECT key FROM item WHERE NOT suspended AND {scope.items}", scope.parameters)]


def with_mistakes(db: Database, scope: Scope) -> list[tuple[int, int, list[str]]]:
    """Key, deck and open mistakes."""
    sql = f"SELECT key, deck, mistakes FROM item WHERE mistakes != '' AND NOT suspended AND {scope.items}"
    return [(key, deck, mistakes.split("\n")) for key, deck, mistakes in db.rows(sql, scope.parameters)]
