import pytest

from quizzer.model.questions import Outcome
from quizzer.text.typed import differences, judge_words


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("  the VALIDATION   set ", "The validation set"),
        ("ｒｅｃａｌｌ", "Recall"),
        ("data set", "dataset"),
        ("cross validation", "Cross-validation"),
        ("ｶﾞ", "ガ"),
        ("か\u3099", "が"),
        ("f( x )", "`f(x)`"),
        ("it's", "it’s"),
        ("R2", "R²"),
        ("R^2", "$R^2$"),
        ("-0.5", "−0.5"),
    ],
)
def test_spacing_width_and_case_are_forgiven(typed, answer):
    assert judge_words(typed, [answer]).outcome is Outcome.RIGHT


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("Type II error", "Type I error"),
        ("0.5", "-0.5"),
        ("C", "C++"),
        ("か", "が"),
        ("macro", "micro"),
        ("co", "Co"),
        ("true", "`True`"),
        ("ls-a", "`ls -a`"),
        ("11/2", "1 1/2"),
        ("23", "2³"),
        ("ab", "a-b"),
        ("", "x"),
    ],
)
def test_a_different_answer_is_never_right(typed, answer):
    assert judge_words(typed, [answer]).outcome is not Outcome.RIGHT


def test_a_near_miss_names_the_closest_answer_and_the_difference():
    verdict = judge_words("macro", ["weighted", "micro"])
    assert (verdict.outcome, verdict.nearest) == (Outcome.NEAR, "micro")
    assert differences("macro", "micro") == [("m", False), ("a", True), ("cro", False)]
    assert judge_words("banana", ["micro"]).outcome is Outcome.WRONG


def test_a_difference_in_case_shows_only_when_it_is_the_whole_difference():
    assert differences("Macro", "micro") == [("M", False), ("a", True), ("cro", False)]
    assert differences("Ls", "ls") == [("L", True), ("s", False)]
    assert differences("İzmir", "İzmit") == [("İzmi", False), ("r", True)]  # İ is two characters in lower case


def test_an_answer_that_shares_only_half_its_letters_is_not_offered_as_a_typo():
    assert judge_words("regression", ["resolution"]).outcome is Outcome.WRONG
