"""Review histories, for fitting."""

from collections.abc import Iterator

from quizzer.model.progress import Action
from quizzer.scheduling.days import review_days
from quizzer.scheduling.fitting import ReviewHistory
from quizzer.store.fast.database import Database


def review_histories(db: Database, most_reviews: int) -> Iterator[ReviewHistory]:
    """Each item's reviews since any reset. Keys are hashes, so stopping early leaves a fair sample of the items."""
    sql = f"""SELECT at, day, rating, seed FROM entry WHERE owner = ? AND action = {Action.REVIEW}
        AND NOT undone ORDER BY tick DESC, uid DESC LIMIT ?"""
    for key, reviews in db.rows("SELECT key, reviews FROM item WHERE reviews > 1 ORDER BY key LIMIT ?", [most_reviews]):
        if most_reviews <= 0:
            return
        most_reviews -= reviews
        if rows := db.rows(sql, [key, reviews]):
            times, days, ratings, seeds = zip(*reversed(rows), strict=True)
            yield ReviewHistory(times, review_days(days, seeds), ratings)
