from collections import Counter
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizzer.model.progress import Action, Phase, Rating, Schedule, new_entry
from quizzer.model.settings import Settings
from quizzer.scheduling.days import StudyCalendar
from quizzer.scheduling.intervals import Scheduler
from quizzer.scheduling.memory import MemoryModel

CALENDAR = StudyCalendar(4, UTC)
NOW = datetime(2030, 3, 4, 9, tzinfo=UTC).timestamp()
TODAY = CALENDAR.day(NOW)


def placements(schedule, *, key=1, load=lambda day: 0, **settings):
    return Scheduler(MemoryModel(), Settings(**settings), CALENDAR, load).placements(key, schedule, NOW)


def learned(stability, elapsed):
    return Schedule(Phase.REVIEW, stability=stability, difficulty=5, last_day=TODAY - elapsed, reviews=3)


@pytest.mark.parametrize("phase", list(Phase))
def test_by_default_only_a_missed_item_returns_on_the_same_day(phase):
    found = placements(learned(2, 0)._replace(phase=phase) if phase else Schedule())
    assert found.pop(Rating.AGAIN).due_at == NOW + 600
    assert all(place.phase == Phase.REVIEW and place.due_day > TODAY for place in found.values())


def test_a_new_item_goes_through_the_learning_steps_that_are_set():
    first = placements(Schedule(), learning_steps=(1, 10))
    assert [first[rating].wait for rating in (Rating.AGAIN, Rating.HARD, Rating.GOOD)] == [60, 330, 600]
    assert first[Rating.EASY].phase == Phase.REVIEW
    on_last_step = Schedule(Phase.LEARNING, step=1, stability=2.3, difficulty=2, last_day=TODAY)
    last = placements(on_last_step, learning_steps=(1, 10))
    assert (last[Rating.AGAIN].wait, last[Rating.HARD].wait, last[Rating.GOOD].phase) == (60, 600, Phase.REVIEW)


def test_a_lapse_relearns_unless_there_are_no_steps():
    again = placements(learned(30, 30))[Rating.AGAIN]
    assert (again.phase, again.due_at) == (Phase.RELEARNING, NOW + 600)
    assert placements(learned(30, 30), relearning_steps=())[Rating.AGAIN].phase == Phase.REVIEW


@given(st.floats(0.1, 3000), st.integers(-5, 4000), st.integers())
def test_a_better_grade_waits_longer_and_the_same_each_time(stability, elapsed, key):
    found = placements(learned(stability, elapsed), key=key)
    assert TODAY < found[Rating.HARD].due_day < found[Rating.GOOD].due_day < found[Rating.EASY].due_day
    assert found == placements(learned(stability, elapsed), key=key)


def test_fuzz_spreads_ten_days_by_two_and_leaves_short_intervals():
    def waits(stability):  # on the day of the last review, Good leaves such a stability as it is
        return Counter(placements(learned(stability, 0), key=key)[Rating.HARD].due_day - TODAY for key in range(200))

    assert MemoryModel().intervals(learned(10, 0), TODAY, 0.9)[Rating.HARD] == pytest.approx(10, abs=0.4)
    assert sorted(waits(10)) == [8, 9, 10, 11, 12]
    assert len(waits(2)) == 1


def test_the_least_loaded_day_is_picked():
    quiet_day = TODAY + 11
    found = {
        placements(learned(10, 0), key=key, load=lambda day: day != quiet_day)[Rating.HARD].due_day for key in range(20)
    }
    assert found == {quiet_day}


def test_no_interval_passes_the_maximum():
    assert placements(learned(900, 900), max_interval_days=100)[Rating.EASY].due_day == TODAY + 100


@pytest.mark.parametrize(
    "name", ["America/New_York", "Europe/Helsinki", "Australia/Lord_Howe", "Asia/Kathmandu", "Pacific/Kiritimati"]
)
def test_the_day_turns_at_four_all_year_in_any_zone(name):
    calendar = StudyCalendar(4, ZoneInfo(name))
    for offset in range(366):
        day = date(2030, 1, 1) + timedelta(offset)
        start = calendar.start(day.toordinal())
        assert (start.date(), start.hour, start.minute) == (day, 4, 0)
        assert calendar.day(start.timestamp()) == day.toordinal() == calendar.day(start.timestamp() - 1) + 1


@pytest.mark.parametrize(("schedule", "recall"), [(learned(10, 10), 0.9), (learned(10, 0), None), (Schedule(), None)])
def test_a_review_records_the_recall_predicted_only_after_a_day_or_more(schedule, recall):
    given_now = new_entry(1, Action.PRACTICE, NOW, TODAY)._replace(rating=Rating.GOOD)
    review = Scheduler(MemoryModel(), Settings(), CALENDAR, lambda day: 0).review(given_now, schedule)
    assert review.recall == pytest.approx(recall)


def test_a_higher_retention_shortens_the_wait():
    waits = [placements(learned(30, 30), desired_retention=aim)[Rating.GOOD].wait for aim in (0.8, 0.9, 0.97)]
    assert waits[0] > 2 * waits[1] > 4 * waits[2]


def test_hard_on_a_single_step_waits_half_as_long_again():
    assert placements(Schedule(), learning_steps=(10,))[Rating.HARD].wait == 900


def test_a_step_that_ends_after_the_day_turns_is_due_tomorrow():
    assert placements(Schedule(), learning_steps=(1, 20 * 60))[Rating.GOOD].due_day == TODAY + 1
