from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo, available_timezones

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizzer.app.library import Library
from quizzer.scheduling.days import StudyCalendar, review_days, trusted_days
from quizzer.store.audit import audit
from quizzer.store.items import items_in
from tests.support import session_on, study

CARD = "- question: Capital of Peru?\n  answer: Lima\n"
YEAR = 365


def schedule(library):
    (item,) = items_in(library.db, library.select())
    return item.schedule


def days_to_try(zone):
    """The first of each month, and the days around each change of the clocks."""
    days = [date(2030, 1, 1) + timedelta(n) for n in range(YEAR)]
    offsets = [datetime(day.year, day.month, day.day, 12, tzinfo=zone).utcoffset() for day in days]
    changes = [n for n in range(1, YEAR - 1) if offsets[n] != offsets[n - 1]]
    return [day for day in days if day.day == 1] + [days[n + shift] for n in changes for shift in (-1, 0, 1)]


def test_the_day_turns_at_four_in_every_zone():
    zones = list(map(ZoneInfo, sorted(available_timezones())))
    assert len(zones) > 400
    for zone in zones:
        calendar = StudyCalendar(4, zone)
        for day in days_to_try(zone):
            start = calendar.start(day.toordinal())
            assert (start.date(), start.hour, start.minute) == (day, 4, 0), zone
            around = [calendar.day(start.timestamp() + seconds) for seconds in (-7200, -1, 0, 7200)]
            assert [each - day.toordinal() for each in around] == [-1, -1, 0, 0], (zone, day)


@pytest.mark.parametrize(
    ("zone", "day", "hours"),
    [
        ("America/New_York", date(2030, 3, 9), 23),
        ("America/New_York", date(2030, 11, 2), 25),
        ("Europe/Helsinki", date(2030, 10, 26), 25),  # where the clocks go back at 04:00 itself
        ("Australia/Lord_Howe", date(2030, 4, 6), 24.5),
    ],
)
def test_a_study_day_stretches_with_daylight_saving(zone, day, hours):
    calendar = StudyCalendar(4, ZoneInfo(zone))
    start, end = (calendar.start(day.toordinal() + n).timestamp() for n in (0, 1))
    assert end - start == hours * 3600
    assert {calendar.day(moment) for moment in range(int(start), int(end), 600)} == {day.toordinal()}


@given(st.lists(st.integers(0, 4000), max_size=12))
def test_trusted_days_never_go_back_and_invent_none(days):
    trusted = trusted_days(days)
    assert trusted == sorted(trusted)
    assert len(trusted) == len(days)
    assert set(trusted) <= set(days)


def test_flying_west_over_the_date_line_asks_nothing_twice(home, clock, write_deck):
    write_deck(CARD)
    auckland, honolulu = (Library(home, clock, ZoneInfo(name)) for name in ("Pacific/Auckland", "Pacific/Honolulu"))
    study(auckland)
    before = schedule(auckland)
    assert honolulu.today == auckland.today - 1
    assert session_on(honolulu).turn is None
    assert schedule(honolulu) == before


@pytest.mark.parametrize("learned_first", [True, False])
def test_an_item_answered_years_ahead_comes_back_on_a_normal_interval(library, clock, write_deck, learned_first):
    write_deck(CARD)
    if learned_first:
        study(library)
    clock.advance(days=8 * YEAR)
    study(library)
    clock.advance(days=-8 * YEAR + 3)
    assert len(study(library).answers) == 1
    assert 1 <= schedule(library).due_day - library.today <= 20
    assert session_on(library).turn is None
    assert not audit(library.db).faults


@pytest.mark.parametrize("days", [3, 20 * YEAR, 60 * YEAR])
def test_a_clock_set_back_inflates_nothing(library, clock, write_deck, days):
    write_deck(CARD)
    for _ in range(3):
        study(library)
        clock.advance(days=schedule(library).due_day - library.today)
    before = schedule(library)
    clock.advance(days=-days)
    study(library)
    clock.advance(days=days)
    assert before.stability <= schedule(library).stability < 1.5 * before.stability
    assert schedule(library).last_day == before.last_day
    assert len(study(library).answers) == 1
    assert not audit(library.db).faults


def test_answers_keep_their_order_when_the_clock_goes_back_between_them(home, clock, write_deck):
    write_deck(CARD)
    library = Library(home, clock, UTC)
    session = session_on(library)
    session.grade(1)
    clock.advance(seconds=-300)
    session.grade(4)
    assert (schedule(library).reviews, schedule(library).phase) == (2, 2)


@pytest.mark.parametrize("rating", [1, 4])
def test_an_item_answered_today_and_then_years_ahead_is_asked_today(library, clock, write_deck, rating):
    write_deck(CARD)
    session_on(library).grade(4)
    clock.advance(days=20 * YEAR)
    session_on(library).grade(rating)
    clock.advance(days=-20 * YEAR)
    session_on(library).grade(3)
    assert schedule(library).due_day - library.today <= 20
    assert session_on(library).turn is None


@pytest.mark.parametrize("years", [15, 29, 60])
def test_learning_under_a_reset_clock_earns_no_long_interval(library, clock, write_deck, years):
    write_deck(CARD)
    clock.advance(days=-years * YEAR)
    study(library)
    learned = schedule(library)
    clock.advance(days=years * YEAR)
    assert len(study(library).answers) == 1
    assert schedule(library).due_day - library.today <= 4
    assert schedule(library).stability < 1.5 * learned.stability
    assert not audit(library.db).faults


def test_old_imported_reviews_and_a_clock_that_is_always_wrong_keep_their_gaps():
    old, now = date(2010, 1, 1).toordinal(), date(2030, 1, 1).toordinal()
    assert review_days([old, old + 9, now], [0, 0, 7]) == [old, old + 9, now]
    assert review_days([old, old + 9], [7, 7]) == [old, old + 9]
    assert review_days([now, old, old + 1, now + 5], [7, 7, 7, 7]) == [now, now, now, now + 5]
