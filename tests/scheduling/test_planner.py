import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizzer.scheduling.fsrs_arrays import Memories, outcomes
from quizzer.scheduling.memory import MemoryModel
from quizzer.scheduling.planner import Lookahead
from quizzer.scheduling.plans import Pace, Tally, read_target

MEMORY, NEW = MemoryModel(), (0.0, 0.0, 0)
memories = st.tuples(st.floats(0.01, 30_000), st.floats(1, 10), st.integers(0, 2000)) | st.just(NEW)


@given(st.lists(st.integers(1, 4), min_size=1, max_size=5), st.integers(1, 200))
def test_the_array_formulas_agree_with_the_library(ratings, gap):
    days = [3 * n for n in range(len(ratings))]
    state, day = MEMORY.state(ratings, days), days[-1] + gap
    stability, difficulty, last_day = np.array([[*state, days[-1]]]).T
    after = outcomes(MEMORY, Pace(), Memories(stability=stability, difficulty=difficulty, last_day=last_day), day)
    for row, more in enumerate([(1, 3), (2,), (3,), (4,)]):
        stability, difficulty = MEMORY.state([*ratings, *more], days + [day] * len(more))
        assert after.stability[row, 0] == pytest.approx(stability, rel=1e-3)
        assert after.difficulty[row, 0] == pytest.approx(difficulty, abs=0.02)
    assert after.chance.sum() == pytest.approx(1)


@settings(max_examples=25)
@given(st.lists(memories, min_size=1, max_size=20), st.integers(1, 3660), st.integers(60, 40_000))
def test_study_never_lowers_the_expected_recall(items, days, seconds):
    lookahead = Lookahead(MEMORY, Pace(), items, days)
    idle, studied = lookahead.solve(0, 0).recall, lookahead.solve(seconds, seconds).recall
    assert idle == pytest.approx(np.mean([MEMORY.recall(s, age + days) for s, _, age in items]), abs=0.02)
    assert idle - 0.01 <= studied <= 1
    assert np.isfinite(lookahead.worth_today(seconds, seconds)).all()


def test_on_the_eve_it_is_gain_per_second():
    faded, fresh = (2.0, 5.0, 60), (200.0, 5.0, 1)
    worths = Lookahead(MEMORY, Pace(), [fresh, NEW, faded], 1).worth_today(60, 60)
    assert list(np.argsort(-worths)) == [1, 2, 0]


def test_the_pace_moves_to_the_learners_own():
    tallies = [Tally(0, 3, 1000, 4000), Tally(1, 3, 1000, 2000), Tally(2, 3, 900, 2700), Tally(2, 1, 100, 300)]
    pace = Pace().after([*tallies, Tally(3, 3, 100, 500)])
    assert pace[:3] == pytest.approx((6, 3, 5), abs=0.1)
    assert Pace().after([])[:3] == Pace()[:3]


def test_a_slow_lapse_is_charged_to_the_items_likely_to_lapse():
    pace = Pace().after([Tally(2, 3, 9000, 36_000), Tally(2, 1, 1000, 20_000), Tally(3, 3, 1000, 5000)])
    assert (pace.review_seconds(1), pace.review_seconds(0)) == pytest.approx((4, 25), abs=0.1)


@pytest.mark.parametrize(("reviews", "share_passed", "recall"), [(10, 0.7, 0.9), (2000, 0.7, 0.7), (2000, 0.97, 0.97)])
def test_recall_follows_the_learner_once_chance_cannot_explain_it(reviews, share_passed, recall):
    counts = {3: round(reviews * share_passed), 1: round(reviews * (1 - share_passed))}
    pace = Pace().after([Tally(2, rating, n, 5 * n, n, 0.9 * n) for rating, n in counts.items()])
    assert pace.recall(0.9) == pytest.approx(recall, abs=0.005)


@pytest.mark.parametrize("typed", ["85", "85%", " 85 % ", "0.85", "0,85", "85.0"])
def test_a_target_in_any_spelling(typed):
    assert read_target(typed) == 0.85


@pytest.mark.parametrize("typed", ["", "0", "100", "nan", "-5", "1e1"])
def test_a_target_that_is_no_score(typed):
    with pytest.raises(ValueError, match="percentage"):
        read_target(typed)
