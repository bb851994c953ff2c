from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizzer.model.errors import QuizzerError
from quizzer.text.dates import read_date

TODAY = date(2030, 3, 4)  # a Monday


@pytest.mark.parametrize(
    "typed",
    [
        *("2030-04-15", "2030/4/15", "20300415", "15/04/2030", "4/15/2030", "15.4.2030", "15.4.", "15/4", "15-04-30"),
        *("15 April", "April 15th", "Apr 15, 2030", "Mon 15 Apr 2030", "15th of april", "2030年4月15日"),
        *("２０３０-０４-１５", "2030-04-15T09:00+02:00", " in 6 weeks ", "6w", "42 days", "+42d"),
        *("in six weeks", "in 6 weeks' time", "three fortnights from now", "on Monday the 15th of April"),
    ],
)
def test_usual_spellings(typed):
    assert read_date(typed, TODAY) == date(2030, 4, 15)


@pytest.mark.parametrize(
    ("typed", "next_one", "last_one"),
    [
        ("Friday", date(2030, 3, 8), date(2030, 3, 1)),
        ("mon", date(2030, 3, 11), date(2030, 2, 25)),
        ("10 Jan", date(2031, 1, 10), date(2030, 1, 10)),
        ("this Monday", TODAY, TODAY),
        ("in a week", date(2030, 3, 11), date(2030, 2, 25)),
        ("1 March", date(2030, 3, 1), date(2030, 3, 1)),
        ("4 March", TODAY, TODAY),
        ("2 months", date(2030, 5, 4), date(2030, 1, 4)),
        ("tomorrow", date(2030, 3, 5), date(2030, 3, 5)),
        ("2030-05-06", date(2030, 5, 6), date(2030, 5, 6)),
    ],
)
def test_what_is_left_out_means_the_next_or_the_last(typed, next_one, last_one):
    assert (read_date(typed, TODAY), read_date(typed, TODAY, ahead=False)) == (next_one, last_one)


def test_an_ambiguous_date_shows_both_readings():
    with pytest.raises(QuizzerError, match="Write 2030-05-06 or 2030-06-05"):
        read_date("05/06/2030", TODAY)


def test_next_friday_is_refused_only_while_it_could_be_this_weeks():
    with pytest.raises(QuizzerError, match="Write 2030-03-08 or 2030-03-15"):
        read_date("next Friday", TODAY)
    assert read_date("next Friday", date(2030, 3, 9)) == date(2030, 3, 15)


def test_a_weekday_must_fit_its_date_and_can_settle_the_order():
    with pytest.raises(QuizzerError, match="does not fit: that is Mon 15 Apr 2030"):
        read_date("Tuesday 15 April", TODAY)
    assert read_date("Wed 05/06/2030", TODAY) == date(2030, 6, 5)


def test_a_day_just_gone_is_in_the_past_across_the_new_year():
    assert read_date("28 Dec", date(2031, 1, 2)) == date(2030, 12, 28)
    assert read_date("3 Jan", date(2031, 1, 2)) == date(2031, 1, 3)


@pytest.mark.parametrize(
    "typed", ["", "9999 years", "soon", "15", "April", "April 2030", "2030-02-30", "2030-13-01", "9" * 50]
)
def test_what_names_no_one_day_is_refused(typed):
    with pytest.raises(QuizzerError, match="is not a date"):
        read_date(typed, TODAY)


@given(st.text("0123456789/-.: aprmty", max_size=14))
def test_any_text_gives_a_date_or_a_message(typed):
    with suppress(QuizzerError):
        assert read_date(read_date(typed, TODAY).isoformat(), TODAY) == read_date(typed, TODAY)
