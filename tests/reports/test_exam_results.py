import pytest

from quizzer.reports.exam_results import MockResult


@pytest.mark.parametrize(
    ("right", "pass_mark", "shown"),
    [(5, 0.625, "(62.5%): passed"), (5, 0.62, "(62%): passed"), (5, 0.63, "(62%): not passed")],
)
def test_the_score_as_shown_agrees_with_the_verdict(right, pass_mark, shown):
    score = right / 8
    stored = {"right": right, "questions": 8, "score": score, "pass_mark": pass_mark, "passed": score >= pass_mark}
    assert shown in MockResult.from_stored(stored | {"topics": []}).summary
