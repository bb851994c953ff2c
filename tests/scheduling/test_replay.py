import pytest

from quizzer.model.progress import Action, LogEntry, Phase, Rating, Schedule
from quizzer.scheduling.days import trusted_days
from quizzer.scheduling.memory import MemoryModel
from quizzer.scheduling.replay import replay


def entry(action, day=100, **fields):
    return LogEntry(0, 0, 1, action, 0, day)._replace(**fields)


def review(day, rating=Rating.GOOD, was=Phase.REVIEW, **fields):
    return entry(Action.REVIEW, day, rating=rating, was=was, phase=Phase.REVIEW, due_day=day + 3, **fields)


def replayed(*entries):
    return replay([each._replace(tick=at, uid=at) for at, each in enumerate(entries, 1)], MemoryModel())


def test_only_forgetting_what_was_learned_is_a_lapse_but_every_answer_counts():
    practice = [entry(Action.PRACTICE, 120, rating=rating) for rating in (Rating.AGAIN, Rating.GOOD, Rating.GOOD)]
    found = replayed(
        review(100, Rating.AGAIN, Phase.NEW), review(101), review(105, Rating.AGAIN), review(106), *practice
    )
    assert (found.reviews, found.lapses, found.answers, found.misses) == (4, 1, 7, 3)
    assert (found.last_day, found.due_day) == (106, 109)


@pytest.mark.parametrize(
    ("on", "off", "field"), [(Action.FLAG, Action.UNFLAG, "flagged"), (Action.SUSPEND, Action.RESUME, "suspended")]
)
def test_the_latest_mark_that_was_not_undone_stands(on, off, field):
    marks = [entry(on), entry(off), entry(Action.UNDO, target=2)]
    assert [getattr(replayed(*marks[:count]), field) for count in (1, 2, 3)] == [1, 0, 1]


def test_a_reset_forgets_answers_and_mistakes_but_not_marks():
    found = replayed(review(100, Rating.AGAIN, mistake="Slip"), entry(Action.FLAG), entry(Action.RESET))
    assert found == Schedule(flagged=1, tick=3)


@pytest.mark.parametrize(
    ("later", "is_open"),
    [
        ([review(101), review(102)], False),
        ([review(100), review(101)], True),
        ([review(101), review(101)], True),
        ([review(101), review(102, Rating.AGAIN)], True),
        ([review(101), entry(Action.PRACTICE, 102, rating=Rating.GOOD)], False),
        ([review(101), review(102), review(103, Rating.AGAIN, mistake="Slip")], True),
    ],
)
def test_a_mistake_closes_after_right_answers_on_two_later_days(later, is_open):
    assert replayed(review(100, Rating.AGAIN, mistake="Slip"), *later).open_mistakes == ({"Slip"} if is_open else set())


def test_a_label_respelt_in_another_case_is_open_once():
    found = replayed(review(100, Rating.AGAIN, mistake="slip"), review(101, Rating.AGAIN, mistake="Slip"))
    assert found.open_mistakes == {"Slip"}


def test_an_interval_without_history_stands_in_for_stability():
    assert replayed(entry(Action.SET_DUE, phase=Phase.REVIEW, due_day=130)).stability == 30
    assert replayed(entry(Action.SET_DUE, phase=Phase.LEARNING, due_day=100)).stability == 0


def test_a_due_date_set_after_reviews_leaves_the_memory_alone():
    moved = replayed(review(100), entry(Action.SET_DUE, phase=Phase.REVIEW, due_day=190))
    assert (moved.due_day, moved.stability) == (190, replayed(review(100)).stability)


@pytest.mark.parametrize(
    ("days", "trusted"),
    [
        ([10, 12, 11, 11, 11, 15], [10, 12, 12, 12, 12, 15]),  # travel
        ([10, 900, 12], [10, 10, 12]),
        ([10, 11, 2, 15], [10, 11, 11, 15]),
        ([50, 52, 10, 40], [50, 52, 52, 52]),
    ],
)
def test_a_day_from_a_wrong_clock_lengthens_no_interval(days, trusted):
    assert trusted_days(days) == trusted
