"""Keeping the memory model fitted to the learner."""

import json
from collections.abc import Callable

from quizzer.app.library import Library
from quizzer.model.progress import LIBRARY, Action
from quizzer.scheduling.fitting import is_fit_due, personal_model, samples_of
from quizzer.store.fast import local_state, log

_MOST_REVIEWS = 100_000  # bounds time and memory; 21 parameters need no more


def fit_if_due(library: Library, notify: Callable[[str], None]) -> None:
    """Fit the memory model again, if the history has grown enough.

    Due dates stay as they are: each item's next review uses the new parameters.
    """
    db = library.db
    reviews = log.review_count(db)
    if not is_fit_due(reviews, local_state.read_state(db).reviews_at_last_fit):
        return
    from quizzer.store.review_history import review_histories  # which loads SQLModel

    if reviews > _MOST_REVIEWS:
        notify("Fitting the scheduler to your history. This takes a few seconds, and is safe to interrupt.")
    model = personal_model(samples_of(review_histories(db, _MOST_REVIEWS)))
    with db.writing():
        local_state.update_state(db, reviews_at_last_fit=reviews)
        if model:
            entry = library.entry(LIBRARY, Action.PARAMETERS)
            log.record(db, [entry._replace(data=json.dumps(model.parameters))])
    log.follow_parameters(db)
