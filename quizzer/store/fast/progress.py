"""The sums that the home screen shows before SQLModel has loaded."""

from quizzer.model.deck_progress import MATURE_DAYS, DeckProgress
from quizzer.model.progress import Phase
from quizzer.model.scope import Scope
from quizzer.store.fast.database import Database
from quizzer.store.fast.sql import in_json_list, to_json_list


def progress_by_deck(db: Database) -> dict[int, DeckProgress]:
    """Return how many of each deck's items are seen and mature. Suspended items are left out."""
    sql = f"""SELECT deck, count(*), sum(phase != {Phase.NEW}), sum(stability >= {MATURE_DAYS})
        FROM item WHERE deck IS NOT NULL AND NOT suspended GROUP BY deck"""
    return {deck: DeckProgress(items=items, seen=seen, mature=mature) for deck, items, seen, mature in db.rows(sql)}


def overdue_count(db: Database, scope: Scope, today: int) -> int:
    """Count the reviews that were due before today."""
    sql = f"""SELECT count(*) FROM item WHERE deck {in_json_list(":decks")}
        AND phase = {Phase.REVIEW} AND due_day < :today AND NOT suspended"""
    return int(db.value(sql, {"today": today, "decks": to_json_list(scope.decks)}))


def answers_by_day(db: Database) -> dict[int, int]:
    """Return the number of answers on each study day that has any, oldest first."""
    return dict(db.rows("SELECT day, sum(answers) FROM total GROUP BY day HAVING sum(answers) ORDER BY day"))
