"""Review histories, for fitting the memory model."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from operator import attrgetter

from sqlalchemy import select
from sqlmodel import col

from quizzer.model.progress import EASE, Action
from quizzer.scheduling.days import review_days
from quizzer.scheduling.fitting import ReviewHistory
from quizzer.scheduling.replay import starts_over
from quizzer.store.conditions import IS_REVIEW
from quizzer.store.fast.database import Database
from quizzer.store.session import one_of, stream
from quizzer.store.tables import EntryRow, ItemRow


def review_histories(db: Database, most_reviews: int) -> Iterator[ReviewHistory]:
    """Yield items' reviews since any reset, up to about `most_reviews` in all."""
    counts = _sample(db, most_reviews)
    entry = EntryRow
    query = (
        select(col(entry.owner), col(entry.at), col(entry.day), col(entry.rating), col(entry.seed), col(entry.was))
        .where(one_of(entry.owner, counts), IS_REVIEW)
        .order_by(col(entry.owner), col(entry.tick), col(entry.uid))
    )
    for key, rows in groupby(stream(db, query), attrgetter("owner")):
        since_reset = list(rows)[-counts[key] :]
        restarts = (
            place
            for place, (before, row) in enumerate(pairwise(since_reset), 1)
            if starts_over(before.was, row.was, row.seed)
        )
        _, times, days, ratings, seeds, _ = zip(*since_reset[max(restarts, default=0) :], strict=True)
        yield ReviewHistory(times, review_days(days, seeds), ratings)


def _sample(db: Database, most_reviews: int) -> dict[int, int]:
    """Return some items' counts of reviews, by key. Keys are hashes, so the lowest are a fair sample.

    An item that was imported without its first reviews is left out, since the model would take it for a new one.
    """
    has_ease = col(EntryRow.data).startswith(f'{{"{EASE}"')
    incomplete = select(col(EntryRow.owner)).where(col(EntryRow.action) == Action.SET_DUE, has_ease)
    key_column, reviews_column = col(ItemRow.key), col(ItemRow.reviews)
    counts = {}
    total = 0
    query = select(key_column, reviews_column).where(reviews_column > 1, key_column.not_in(incomplete))
    for key, reviews in stream(db, query.order_by(key_column)):
        if total >= most_reviews:
            break
        counts[key] = reviews
        total += reviews
    return counts
