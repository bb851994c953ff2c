"""Choosing cards by their words and their state."""

from collections.abc import Sequence

from quizzer.model.progress import Phase
from quizzer.model.scope import Scope
from quizzer.store.database import Database, in_json_list, to_json_list
from quizzer.store.scope import sql_of
from quizzer.store.search import matches
from quizzer.store.status import Status

_ITEM_STATES = {
    "due": f"phase > {Phase.NEW} AND due_day <= :today AND NOT suspended",
    "new": f"phase = {Phase.NEW} AND due_day = 0 AND NOT suspended",
    "flagged": "flagged",
    "suspended": "suspended",
    "leech": "lapses >= :leech",
}
STATES = (*_ITEM_STATES, "dormant")
_FEW = 10_000  # up to this many matches are looked up one by one; more are picked out of the whole list


def find_cards(
    db: Database, scope: Scope, words: Sequence[str], states: Sequence[str], today: int, leech_lapses: int
) -> list[int]:
    """Rows, best match first and otherwise in deck order."""
    found = matches(db, words) if words else None
    dormant = "dormant" in states
    in_study = "1" if dormant else "deck IS NOT NULL"
    few = found is not None and len(found) <= _FEW
    conditions = [
        f"card.id {in_json_list(':found')} AND +card.deck {in_json_list(':decks')}"
        if few
        else f"card.deck {in_json_list(':decks')}",
        f"status = {Status.DORMANT if dormant else Status.LIVE} AND {sql_of(scope).card_tags}",
        *(
            f"+card.id IN (SELECT card FROM item WHERE {in_study} AND {_ITEM_STATES[state]})"
            for state in states
            if state in _ITEM_STATES
        ),
    ]
    parameters = {"found": to_json_list(found if found and few else ()), "today": today, "leech": leech_lapses}
    sql = f"SELECT id FROM card WHERE {' AND '.join(conditions)} ORDER BY deck, status, line"
    rows = [row for (row,) in db.rows(sql, parameters | sql_of(scope).parameters)]
    return rows if found is None else sorted(filter(found.__contains__, rows), key=found.__getitem__)


def newest_cards(db: Database, decks: Sequence[int], limit: int) -> list[int]:
    sql = f"SELECT id FROM card WHERE +deck {in_json_list()} AND status = {Status.LIVE} ORDER BY id DESC LIMIT ?"
    return [row for (row,) in db.rows(sql, [to_json_list(decks), limit])]
