"""The daily totals of imported reviews, summed as arrays. `log.TOTALS` gives the same, in 0.5 s more for a million."""

from collections.abc import Mapping, Sequence
from typing import Any

from quizzer.model.progress import Action, Rating
from quizzer.store.fast import log
from quizzer.store.fast.database import Database

Array = Any  # of NumPy, which is imported only if there are reviews

_BANDS = 20  # of predicted recall. A review that has none is in band -1.
_GROUPS = (2**22, 4, _BANDS + 1)  # how many days, phases and bands there can be


def amounts_of(reviews: Mapping[str, Array]) -> Array:
    """Return a row for each review: the number of its row of totals, and then what it adds to each sum there."""
    import numpy as np

    has_recall = ~np.isnan(reviews["recall"])
    recall = np.where(has_recall, reviews["recall"], 0)
    band = np.where(has_recall, np.minimum(recall * _BANDS, _BANDS - 1), -1).astype(int)
    group = np.ravel_multi_index((reviews["day"], reviews["was"], band + 1), _GROUPS)
    columns = (group, reviews["rating"] > Rating.AGAIN, reviews["millis"], recall * 10000 + 0.5)
    return np.column_stack(columns).astype(np.uint32)


def add_to_totals(db: Database, batches: Sequence[Array]) -> None:
    """Add reviews to the daily totals, given what `amounts_of` returned for each batch of them."""
    if not batches:
        return
    import numpy as np

    group, *amounts = np.concatenate(batches).T
    groups, answers = np.unique(group, return_counts=True)
    places = np.searchsorted(groups, group)
    sums = [np.bincount(places, amount).astype(np.int64) for amount in amounts]
    day, was, band = np.unravel_index(groups, _GROUPS)
    rows = np.column_stack([day, np.full(len(groups), Action.REVIEW), was, band - 1, answers, *sums])
    db.insert(log.ADD_TO_TOTALS, rows.tolist())
