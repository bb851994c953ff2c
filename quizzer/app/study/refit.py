"""Keeping the memory model fitted to the learner."""

import json
from collections.abc import Callable

from quizzer.app.library import Library
from quizzer.model.progress import LIBRARY, Action
from quizzer.scheduling.fitting import FEWEST_SAMPLES, HELD_OUT, improved, samples_of
from quizzer.store.fast import log
from quizzer.store.review_history import review_count, review_histories

_LAST_TRIED = "reviews when last fitted"
_MOST_REVIEWS = 100_000  # bounds time and memory; 21 parameters need no more


def fit_if_due(library: Library, notify: Callable[[str], None]) -> None:
    """Fits once the history has grown by enough that the part held out is new to the parameters in force too.

    Due dates stay as they are: each item's next review uses the new parameters.
    """
    db, reviews = library.db, review_count(library.db)
    if reviews <= FEWEST_SAMPLES or reviews * (1 - HELD_OUT) < db.note(_LAST_TRIED, 0):
        return
    if reviews > _MOST_REVIEWS:
        notify("Fitting the scheduler to your history. This takes a few seconds, and is safe to interrupt.")
    better = improved(log.memory_of(db), samples_of(review_histories(db, _MOST_REVIEWS)))
    with db.writing():
        db.set_note(_LAST_TRIED, reviews)
        if better:
            log.record(db, [library.entry(LIBRARY, Action.PARAMETERS)._replace(data=json.dumps(better.parameters))])
    log.follow_parameters(db)
