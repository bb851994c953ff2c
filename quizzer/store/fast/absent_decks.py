"""The history that decks had when their files went missing, which they get back if they return."""

from collections import defaultdict
from collections.abc import Iterable

from quizzer.store.fast.database import Database
from quizzer.store.fast.sql import in_json_list, to_json_list


def absent_histories(db: Database) -> dict[int, list[tuple[int, int]]]:
    """Return each absent deck's studied cards, as their content and an item's key, in the order that the decks left."""
    histories = defaultdict(list)
    for deck, content, key in db.rows("SELECT deck, content, key FROM absent_history ORDER BY id"):
        histories[deck].append((content, key))
    return dict(histories)


def save_absent_history(db: Database, deck: int, cards: Iterable[tuple[int, int]]) -> None:
    """Record the studied cards of a deck that has just left, each as its content and an item's key."""
    rows = ((deck, content, key) for content, key in cards)
    with db.writing():
        forget_absent_history(db, deck)
        db.many("INSERT INTO absent_history (deck, content, key) VALUES (?, ?, ?)", rows)


def forget_absent_history(db: Database, deck: int, keep: Iterable[int] = ()) -> None:
    """Forget the cards recorded for a deck, except those whose keys are in `keep`."""
    with db.writing():
        db.rows(f"DELETE FROM absent_history WHERE deck = ? AND key NOT {in_json_list()}", [deck, to_json_list(keep)])
