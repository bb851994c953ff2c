"""The items that are waiting to be studied.

A plus before a column keeps SQLite from using an index on it, and CROSS JOIN fixes which table it reads first.
"""

from collections.abc import Iterator
from itertools import starmap
from typing import NamedTuple

from quizzer.model.progress import Action, Phase
from quizzer.model.scope import Scope
from quizzer.store.fast.database import Database
from quizzer.store.fast.scope import sql_of
from quizzer.store.status import Status
from quizzer.study.queue import QueuedItem

_FEW_NEW = 1000
_WAITING = "SELECT key, item.deck, family, due_at FROM"
_DUE = f"phase = {Phase.REVIEW} AND due_day <= :today"
_NEW = f"phase = {Phase.NEW} AND due_day = 0"
_ON_A_STEP = f"phase IN ({Phase.LEARNING}, {Phase.RELEARNING})"
_FADED = "coalesce((:today - last_day) / stability, 0)"  # recall falls as this grows
_AVAILABLE = "NOT suspended AND buried_day != :today"


def learning(db: Database, scope: Scope, today: int) -> list[QueuedItem]:
    """Return the items that are on a learning step that ends today or has ended."""
    sql = f"""{_WAITING} item WHERE {_ON_A_STEP} AND due_day <= :today
        AND {_AVAILABLE} AND {sql_of(scope).items}"""
    return list(starmap(QueuedItem, db.rows(sql, {"today": today, **sql_of(scope).parameters})))


def decks_with_reviews(db: Database, scope: Scope, today: int) -> list[int]:
    """Return the decks with reviews due, whatever their tags, starting with that of the best remembered review."""
    best = f"SELECT min({_FADED}) FROM item WHERE deck = value AND {_DUE} AND {_AVAILABLE}"
    rows = db.rows(f"SELECT ({best}), value FROM json_each(:decks)", {"today": today, **sql_of(scope).parameters})
    with_reviews = [(faded, deck) for faded, deck in rows if faded is not None]
    return [deck for _, deck in sorted(with_reviews)]


def reviews_in(db: Database, deck: int, scope: Scope, today: int) -> Iterator[QueuedItem]:
    """Yield a deck's due reviews, best remembered first.

    A quick review saves those, while an item that is already forgotten costs no more next week.
    """
    sql = f"""SELECT key, deck, family FROM item WHERE deck = :deck AND {_DUE} AND {_AVAILABLE}
        AND {sql_of(scope).item_tags}
        ORDER BY {_FADED}, key"""
    return _in_pages(db, sql, deck, scope, today, max(500 // len(scope.decks), 4))


def new_in(db: Database, deck: int, scope: Scope, today: int, *, on_path: bool = False) -> Iterator[QueuedItem]:
    """Yield a deck's new items in its written order or, if `on_path`, in the order of its course.

    If they are few they are sorted, since a walk through a large deck would pass every studied card.
    """
    are_new = f"item.deck = :deck AND phase = {Phase.NEW} AND NOT suspended"
    are_many = db.value(f"SELECT 1 FROM item WHERE {are_new} LIMIT 1 OFFSET {_FEW_NEW}", {"deck": deck})
    walk = f"card CROSS JOIN item ON item.card = card.id WHERE +phase = {Phase.NEW} AND +item.deck IS NOT NULL"
    if not are_many:
        found = f"""item CROSS JOIN card ON item.card = card.id LEFT JOIN course_card ON course_card.card = card.id
            WHERE {are_new}"""
    elif on_path:
        found = f"course_card CROSS JOIN {walk} AND course_card.deck = :deck AND card.id = course_card.card"
    else:
        found = f"{walk} AND card.deck = :deck AND status = {Status.LIVE}"
    position, order = ("position", "position") if on_path else ("0", "line, card.id")
    sql = f"""SELECT key, item.deck, family, due_at, {position} FROM {found}
        AND {sql_of(scope).card_tags} AND {_AVAILABLE} ORDER BY {order}, rank"""
    return _in_pages(db, sql, deck, scope, today, 32)


def _in_pages(db: Database, sql: str, deck: int, scope: Scope, today: int, size: int) -> Iterator[QueuedItem]:
    """Yield a query's items in growing pages, since most of a large deck is never taken."""
    parameters = {"today": today, "deck": deck, "offset": 0, "limit": size, **sql_of(Scope((), scope.tags)).parameters}
    while True:
        rows = db.rows(f"{sql} LIMIT :limit OFFSET :offset", parameters)
        yield from starmap(QueuedItem, rows)
        if len(rows) < parameters["limit"]:
            return
        parameters["offset"] += len(rows)
        parameters["limit"] *= 4


def dated_in_future(db: Database, scope: Scope, today: int) -> list[QueuedItem]:
    """Return the items last scheduled under a clock that ran ahead. They are due now, or would be lost for years."""
    placed_on = f"""SELECT day FROM entry WHERE owner = key AND action IN ({Action.REVIEW}, {Action.SET_DUE})
        AND NOT undone ORDER BY tick DESC LIMIT 1"""
    sql = f"""SELECT key, deck, family FROM item INDEXED BY item_by_last_day
        WHERE last_day > :today + 1 AND last_day > 0 AND due_day > :today AND {_AVAILABLE} AND {sql_of(scope).items}
        AND ({placed_on}) > :today + 1"""
    return list(starmap(QueuedItem, db.rows(sql, {"today": today, **sql_of(scope).parameters})))


def decks_with_new(db: Database, scope: Scope, today: int) -> list[int]:
    """Return the decks that have a new item, whatever its tags."""
    has_new = f"SELECT 1 FROM item WHERE deck = value AND {_NEW} AND {_AVAILABLE}"
    sql = f"SELECT value FROM json_each(:decks) WHERE EXISTS ({has_new})"
    return [deck for (deck,) in db.rows(sql, {"today": today, **sql_of(scope).parameters})]


def families_seen(db: Database, today: int) -> set[int]:
    """Return the families reviewed today, leaving out an item that is due again, for which only its siblings wait."""
    sql = f"SELECT family FROM item WHERE last_day = :today AND last_day > 0 AND NOT ({_DUE})"
    return {family for (family,) in db.rows(sql, {"today": today})}


def answered(db: Database, today: int) -> dict[int, int]:
    """Count today's reviews by the phase that the item was in."""
    sql = f"SELECT was, sum(answers) FROM total WHERE day = ? AND action = {Action.REVIEW} GROUP BY was"
    return dict(db.rows(sql, [today]))


def reviews_due_on(db: Database, day: int) -> int:
    """Count the reviews that are due on one day, in every deck."""
    sql = (
        f"SELECT count(*) FROM item WHERE phase = {Phase.REVIEW} AND due_day = ? AND deck IS NOT NULL AND NOT suspended"
    )
    return int(db.value(sql, [day]))


class NextDue(NamedTuple):
    """What comes due next."""

    step_ends_at: int | None  # the soonest learning step, in seconds since the epoch
    day: int | None  # the next day that has reviews
    reviews: int  # on that day


def next_due(db: Database, scope: Scope, today: int) -> NextDue:
    """Return the next learning step and the next reviews."""
    parameters = {"today": today, **sql_of(scope).parameters}
    step = db.value(
        f"SELECT min(due_at) FROM item WHERE {_ON_A_STEP} AND {_AVAILABLE} AND {sql_of(scope).items}", parameters
    )
    due = f"FROM item WHERE phase = {Phase.REVIEW} AND NOT suspended AND {sql_of(scope).items}"
    day = db.value(f"SELECT max(due_day, :today + 1) {due} ORDER BY due_day LIMIT 1", parameters)
    reviews = db.value(f"SELECT count(*) {due} AND due_day <= :day", {"day": day, **parameters})
    return NextDue(step_ends_at=step, day=day, reviews=reviews)


def every_key(db: Database, scope: Scope) -> list[int]:
    """Return the keys of the scope's items that are not suspended."""
    sql = f"SELECT key FROM item WHERE NOT suspended AND {sql_of(scope).items}"
    return [key for (key,) in db.iter_rows(sql, sql_of(scope).parameters)]


def with_mistakes(db: Database, scope: Scope) -> list[tuple[int, int, list[str]]]:
    """Return the key, the deck and the open mistakes of each item that has any."""
    sql = f"SELECT key, deck, mistakes FROM item WHERE mistakes != '' AND NOT suspended AND {sql_of(scope).items}"
    return [(key, deck, mistakes.split("\n")) for key, deck, mistakes in db.rows(sql, sql_of(scope).parameters)]
