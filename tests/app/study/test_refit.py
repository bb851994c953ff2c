import csv
from collections import defaultdict
from datetime import UTC
from itertools import pairwise
from random import Random

import fsrs_rs_python as fsrs
import pytest

from benchmarks.fitting import losses, read_pasts
from quizzer.app.study.lifecycle import studying
from quizzer.app.study.refit import fit_if_due
from quizzer.model.progress import LIBRARY, Action, LogEntry, Phase
from quizzer.scheduling.days import StudyCalendar
from quizzer.scheduling.fitting import fitted, personal_model, samples_of
from quizzer.scheduling.memory import DEFAULT_PARAMETERS, MemoryModel
from quizzer.store.fast import log
from quizzer.store.review_history import review_histories

FORGETFUL = MemoryModel((*(stability / 15 for stability in DEFAULT_PARAMETERS[:4]), *DEFAULT_PARAMETERS[4:20], 0.5))
REVLOGS = [("learner-a.csv", 8, 0.4417, 0.4390), ("learner-b.csv", 2, 0.1611, 0.1444)]


def review(key, number, at, day, rating):
    return LogEntry(at, number, key, Action.REVIEW, at, day, rating, 5000, Phase.REVIEW, Phase.REVIEW, 0, day + 5)


def add_history(library, memory, keys, gaps=(0, 2, 7, 20)):
    rng, entries = Random(1), []
    for key in keys:
        ratings, days = [], []
        for number, day in enumerate(700_000 + key + gap for gap in gaps):
            recall = memory.recall(memory.state(ratings, days)[0], day - days[-1]) if days else 1
            ratings.append(3 if rng.random() < recall else 1)
            days.append(day)
            entries.append(review(key, number, day * 1000 + number, day, ratings[-1]))
    log.append(library.db, entries)


def fits(library):
    fit_if_due(library, print)
    return len(log.active_entries(library.db, LIBRARY, Action.PARAMETERS))


def test_a_better_fit_is_adopted_and_states_follow_it_but_due_dates_stay(library):
    add_history(library, FORGETFUL, range(1, 301))
    before = library.db.rows("SELECT stability, due_day FROM item ORDER BY key")
    assert fits(library) == 1
    after = library.db.rows("SELECT stability, due_day FROM item ORDER BY key")
    assert log.memory_of(library.db).parameters[2] < DEFAULT_PARAMETERS[2] / 2
    assert all(new[0] != old[0] and new[1] == old[1] for new, old in zip(after, before, strict=True))
    log.replay_all(library.db)
    assert library.db.rows("SELECT stability, due_day FROM item ORDER BY key") == after


def test_it_starts_by_itself_once_the_sitting_is_over(library):
    add_history(library, FORGETFUL, range(1, 301))
    with studying(print):
        assert log.active_entries(library.db, LIBRARY, Action.PARAMETERS) == []
    assert len(log.active_entries(library.db, LIBRARY, Action.PARAMETERS)) == 1


def test_the_newest_reviews_count_too(library):
    add_history(library, MemoryModel(), range(1, 241))
    fits(library)
    before = log.memory_of(library.db).parameters[2]
    add_history(library, FORGETFUL, range(300, 340))
    assert fits(library) == 2
    assert log.memory_of(library.db).parameters[2] < 0.9 * before


def test_a_fit_to_a_short_history_is_held_near_the_defaults(library):
    add_history(library, FORGETFUL, range(1, 41))
    samples = samples_of(review_histories(library.db, 1000))
    assert fitted(samples).parameters[2] < personal_model(samples).parameters[2] < DEFAULT_PARAMETERS[2]
    assert personal_model(samples[:99]) is None


def test_it_fits_again_only_when_the_history_has_grown_by_a_tenth(library, monkeypatch):
    tried = []
    monkeypatch.setattr("quizzer.app.study.refit.personal_model", lambda samples: tried.append(len(samples)))
    for first, last in pairwise((1, 21, 201, 220, 221)):
        add_history(library, FORGETFUL, range(first, last))
        fits(library)
    assert tried == [200 * 3, 220 * 3]


def test_reviews_all_on_one_day_give_nothing_to_fit(library):
    add_history(library, FORGETFUL, range(1, 201), gaps=(0, 0, 0))
    assert fits(library) == 0


def test_undone_reviews_and_those_before_a_reset_are_left_out(library):
    add_history(library, FORGETFUL, [1, 2])
    log.append(
        library.db,
        [LogEntry(700_002_000, 9, 1, Action.RESET, 0, 0), LogEntry(10**12, 9, 2, Action.UNDO, 0, 0, target=3)],
    )
    assert [[day % 100 for day in past.days] for past in review_histories(library.db, 100)] == [[3, 8, 21], [2, 4, 9]]


@pytest.mark.parametrize(("name", "hour", "default", "always_fitted"), REVLOGS)
def test_log_loss_on_real_histories(revlogs, name, hour, default, always_fitted):
    found = losses(read_pasts(revlogs / name, hour))
    assert (found["default"], found["fitted"]) == pytest.approx((default, always_fitted), abs=0.0005)
    assert found["adopted"] <= found["fitted"]


@pytest.mark.parametrize(("name", "hour"), [each[:2] for each in REVLOGS])
def test_memory_states_agree_with_the_librarys_own_replay(library, revlogs, name, hour):
    calendar, by_card, entries = StudyCalendar(hour, UTC), defaultdict(list), []
    for number, row in enumerate(csv.DictReader((revlogs / name).read_text().splitlines())):
        card, at, rating = (int(row[column]) for column in ("card_id", "review_time", "review_rating"))
        by_card[card].append((at, (at // 1000 - hour * 3600) // 86_400, rating))
        entries.append(review(card, number, at, calendar.day(at / 1000), rating))
    schedules, model = log.append(library.db, entries), fsrs.FSRS(fsrs.DEFAULT_PARAMETERS)
    for card, reviews in by_card.items():
        state, last = None, min(reviews)[1]
        for _, day, rating in sorted(reviews):
            states = model.next_states(state, 0.9, day - last)
            state, last = getattr(states, ("again", "hard", "good", "easy")[rating - 1]).memory, day
        assert schedules[card][4:6] == pytest.approx((state.stability, state.difficulty), rel=1e-4)
