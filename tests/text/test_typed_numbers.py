from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizzer.model.questions import Outcome
from quizzer.text.numbers import Notation, fixed
from quizzer.text.typed_numbers import Slip, judge_number

PERCENT = Notation(2, "%")
SLIPS = [Slip("Takes precision", 80, "That is the precision."), Slip("Complement", Fraction(600, 68))]


def specificity(typed):
    return judge_number(typed, Fraction(6200, 68), PERCENT, SLIPS)


@pytest.mark.parametrize(
    "typed", ["91.18", "91.18 %", "91,18", "91.176%", "91.2", ".9118", "31/34", "62/(62+6)", "９１．１８％", "= 0,9118"]
)
def test_right(typed):
    assert specificity(typed).outcome is Outcome.RIGHT


@pytest.mark.parametrize("typed", ["abc", "91", "40", "0.9", "91.18.2", "2³", "9**9**9", "__import__('os')", "%"])
def test_asked_again(typed):
    assert specificity(typed).outcome is Outcome.UNCLEAR


@pytest.mark.parametrize("typed", ["91.1", "91.19", "-91.18", "9.118", "0.9118%", "40.00", "62/70", "undefined", "1/0"])
def test_wrong(typed):
    assert specificity(typed)[::3] == (Outcome.WRONG, "")


@pytest.mark.parametrize(
    ("typed", "mistake"),
    [("80", "Takes precision"), ("0.8", "Takes precision"), ("24/30", "Takes precision"), ("8.8", "Complement")],
)
def test_a_known_mistake_is_named_however_coarse(typed, mistake):
    assert specificity(typed)[::3] == (Outcome.WRONG, mistake)


@pytest.mark.parametrize(
    ("typed", "key", "notation", "outcome"),
    [
        ("75", 75, PERCENT, Outcome.RIGHT),
        ("15.63", Fraction(500, 32), PERCENT, Outcome.RIGHT),
        ("15.62", Fraction(500, 32), PERCENT, Outcome.NEAR),
        ("1,200", 1200, Notation(), Outcome.UNCLEAR),
        ("1,200", 7, Notation(), Outcome.WRONG),
        ("1,200,000", 1_200_000, Notation(), Outcome.RIGHT),
        ("1 200", 1200, Notation(), Outcome.RIGHT),
        ("24.4", 24, Notation(), Outcome.WRONG),
        ("$12", 12, Notation(0, "$"), Outcome.RIGHT),
        ("−3 Minutes", -3, Notation(0, "minutes"), Outcome.RIGHT),
        ("1000 1000s", 1000, Notation(0, "1000s"), Outcome.RIGHT),
        ("2.72 2", Fraction("2.72"), Notation(2, "2"), Outcome.RIGHT),
        ("Undefined", None, PERCENT, Outcome.RIGHT),
        ("0/0", None, PERCENT, Outcome.RIGHT),
        ("101.9", 100, Notation(1, "", Fraction(2, 100), True), Outcome.RIGHT),
        ("102", 100, Notation(1, "", Fraction(2, 100), True), Outcome.RIGHT),
        ("102.1", 100, Notation(1, "", Fraction(2, 100), True), Outcome.WRONG),
    ],
)
def test_other_keys(typed, key, notation, outcome):
    assert judge_number(typed, key, notation).outcome is outcome


def test_halves_round_away_from_zero():
    assert [fixed(Fraction(top, 8), 2) for top in (1, -1, 5)] == ["0.13", "-0.13", "0.63"]
    assert fixed(Fraction(-1, 1000), 2) == "0.00"


@given(st.fractions(-(10**6), 10**6), st.integers(0, 6), st.sampled_from(["", "%", "$", "kg"]))
def test_the_answer_shown_is_accepted(key, decimals, unit):
    notation = Notation(decimals, unit)
    assert judge_number(notation.show(key), key, notation).outcome is Outcome.RIGHT
