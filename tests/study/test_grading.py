import pytest

from quizzer.model.questions import Mode, Option, Outcome, Question
from quizzer.study.feedback import headline, reviewed_options
from quizzer.study.grading import judge

OPTIONS = (Option("2", mistake="Halves"), Option("red", True), Option("1"), Option("blue", True))


@pytest.mark.parametrize(
    ("response", "outcome"),
    [("2 4", "right"), ("4,2", "right"), ("２４", "right"), ("2", "wrong"), ("1 2 4", "wrong"), ("5", "unclear")],
)
def test_all_that_apply_needs_exactly_the_right_set(response, outcome):
    assert judge(Question(Mode.PICK_MANY, "", "", OPTIONS), response).outcome is Outcome(outcome)


@pytest.mark.parametrize(("response", "outcome"), [("3142", "right"), ("3, 1, 2, 4", "wrong"), ("3 1 1 2", "unclear")])
def test_steps_need_the_whole_order(response, outcome):
    assert judge(Question(Mode.ORDER, "", "", OPTIONS, order=(2, 0, 3, 1)), response).outcome is Outcome(outcome)


def test_feedback_has_the_chosen_option_then_the_right_one_then_the_rest():
    question = Question(Mode.PICK_ONE, "", "", OPTIONS[:3])
    assert [each.position for each in reviewed_options(question, judge(question, "3"))] == [2, 1, 0]
    assert judge(question, "1").mistake == "Halves"


def test_with_ten_options_or_more_a_number_is_not_split_into_digits():
    options = tuple(Option(f"Option {number}", number in (11, 12)) for number in range(1, 13))
    assert judge(Question(Mode.PICK_MANY, "", "", options), "12").picked == (11,)


def test_a_right_option_names_no_mistake():
    assert judge(Question(Mode.PICK_ONE, "", "", (Option("a", True, mistake="Stray"), Option("b"))), "1").mistake == ""


def test_every_wrong_pick_names_its_mistake_once():
    options = (*OPTIONS, Option("8", mistake="Doubles"), Option("16", mistake="Doubles"))
    verdict = judge(Question(Mode.PICK_MANY, "", "", options), "3 1 5 6")
    assert verdict.mistake == "Halves\nDoubles"
    assert headline(verdict) == "Wrong: Halves; Doubles"
