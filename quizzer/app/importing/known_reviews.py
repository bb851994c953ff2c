"""Passing over the reviews that an earlier import brought, which saves 15 s when a million are imported again."""

from collections.abc import Mapping
from dataclasses import dataclass

from quizzer.app.importing.review_entries import review_arrays
from quizzer.app.importing.round_trip import was_exported
from quizzer.formats.base import History
from quizzer.model.progress import Action, LogEntry
from quizzer.store.fast.bulk_log import entries_by_item, entry_ids
from quizzer.store.fast.database import Database
from quizzer.store.fast.imports import times_held_by_siblings


@dataclass(frozen=True, kw_only=True)
class ComparedHistories:
    """Some items' arriving histories and their entries in the log, both by item key."""

    histories: Mapping[int, History]
    logged: Mapping[int, list[LogEntry]]


def without_known_reviews(db: Database, histories: Mapping[int, History]) -> ComparedHistories:
    """Return the histories and their items' entries, less what they are known to share.

    If the log has every review of a history, both keep only the last, which decides whether the due date is set.
    """
    logged = entry_ids(db, histories)
    if logged is None:
        return ComparedHistories(histories=histories, logged={})
    # The reviews of an exported note are matched by their times, so all are needed.
    pasts = {key: past for key, past in histories.items() if past.reviews and not was_exported(past)}
    if not pasts:
        own = _without_siblings_reviews(db, histories)
        return ComparedHistories(histories=own, logged=entries_by_item(db, logged.ids.tolist()))
    import numpy as np

    reviews = review_arrays(pasts)
    # An entry is known by its item and its uid together.
    arriving, present = reviews.key ^ reviews.uid, logged.owners ^ logged.uids
    order = np.argsort(present)
    places = order[np.searchsorted(present[order], arriving).clip(max=len(order) - 1)]  # where each would be
    is_known = np.logical_and.reduceat(present[places] == arriving, reviews.firsts)
    is_known &= reviews.action[reviews.lasts] == Action.REVIEW
    is_passed_over = np.repeat(is_known, reviews.sizes)
    is_passed_over[reviews.lasts] = False
    needed = np.delete(logged.ids, places[is_passed_over])
    known_keys = reviews.key[reviews.lasts][is_known].tolist()
    shortened = {key: pasts[key]._replace(reviews=pasts[key].reviews[-5:]) for key in known_keys}
    rest = _without_siblings_reviews(db, {key: past for key, past in histories.items() if key not in shortened})
    return ComparedHistories(histories=rest | shortened, logged=entries_by_item(db, needed.tolist()))


def _without_siblings_reviews(db: Database, histories: Mapping[int, History]) -> dict[int, History]:
    """Return the histories without the reviews that the log has for another deletion, which had the number then."""
    own = dict(histories)
    for key, held in times_held_by_siblings(db, (key for key, past in own.items() if past.reviews)).items():
        past = own[key]
        if not held.isdisjoint(past.columns[0]):
            kept = [number for row in past.rows if row[0] not in held for number in row]
            is_state_the_siblings = past.columns[0][-1] in held
            own[key] = (past.only_reviews() if is_state_the_siblings else past)._replace(
                reviews=kept, memory_start=None
            )
    return own
