"""The history that decks had when their files went missing, which they get back if they return."""

from collections import defaultdict
from collections.abc import Iterable

from sqlmodel import col, delete, select

from quizzer.store.fast.database import Database
from quizzer.store.local_tables import AbsentHistoryRow
from quizzer.store.session import execute, fetch, one_of, save


def absent_histories(db: Database) -> dict[int, list[tuple[int, int]]]:
    """Return each absent deck's studied cards, as their content and an item's key, in the order that the decks left."""
    row = AbsentHistoryRow
    histories = defaultdict(list)
    for deck, content, key in fetch(db, select(row.deck, row.content, row.key).order_by(col(row.id))):
        histories[deck].append((content, key))
    return dict(histories)


def save_absent_history(db: Database, deck: int, cards: Iterable[tuple[int, int]]) -> None:
    """Record the studied cards of a deck that has just left, each as its content and an item's key."""
    with db.writing():
        forget_absent_history(db, deck)
        save(db, AbsentHistoryRow, [{"deck": deck, "content": content, "key": key} for content, key in cards])


def forget_absent_history(db: Database, deck: int, keep: Iterable[int] = ()) -> None:
    """Forget the cards recorded for a deck, except those whose keys are in `keep`."""
    row = AbsentHistoryRow
    execute(db, delete(row).where(col(row.deck) == deck, ~one_of(row.key, keep)))
