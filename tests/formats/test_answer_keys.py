"""The one resolver of answer keys."""

import pytest

from quizzer.formats.answer_keys import by_letter, by_mask, by_only_reading, by_own_label

TREES = ["ash", "oak", "elm"]


@pytest.mark.parametrize(
    ("key", "right"), [("b", {1}), ("(C)", {2}), ("A and C", {0, 2}), ("AC.", {0, 2}), ("CAB", set()), ("D", set())]
)
def test_letters(key, right):
    assert by_letter(TREES, key) == right


@pytest.mark.parametrize(
    ("marks", "right"),
    [("101", {0, 2}), ("000", set()), (["True", "false", "false"], {0}), ("10", None), ("120", None)],
)
def test_masks(marks, right):
    assert by_mask(TREES, marks) == right


def test_a_key_with_two_meanings_names_nothing():
    assert by_only_reading(["7", "1", "9"], "1", ["text", "number"]) == set()
    assert by_only_reading(["7", "1", "9"], "1", ["text", "index"]) == {1}


def test_a_repeated_label_names_nothing():
    assert by_own_label(["x", "y"], ["Y"]) == {1}
    assert by_own_label(["x", "x"], ["x"]) == set()
