from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizzer.model.questions import Outcome
from quizzer.text.numbers import Notation, fixed
from quizzer.text.typed_numbers import WrongAnswer, judge_number

PERCENT = Notation(2, "%")
SLIPS = [WrongAnswer("Takes precision", 80, "That is the precision."), WrongAnswer("Complement", Fraction(600, 68))]


def specificity(typed):
    return judge_number(typed, Fraction(6200, 68), PERCENT, SLIPS)


@pytest.mark.parametrize(
    "typed", ["91.18", "91.18 %", "91,18", "91.176%", "91.2", ".9118", "31/34", "62/(62+6)", "９１．１８％", "= 0,9118"]
)
def test_right(typed):
    assert specificity(typed).outcome is Outcome.RIGHT


@pytest.mark.parametrize("typed", ["abc", "91", "0.9", "91.18.2", "9**9**9", "__import__('os')", "%"])
def test_asked_again(typed):
    assert specificity(typed).outcome is Outcome.UNCLEAR


@pytest.mark.parametrize(
    "typed", ["40", "0.4", "2³", "91.1", "91.19", "-91.18", "9.118", "0.9118%", "40.00", "62/70", "undefined", "1/0"]
)
def test_wrong(typed):
    assert specificity(typed)[:4:3] == (Outcome.WRONG, "")


@pytest.mark.parametrize(
    ("typed", "mistake"),
    [("80", "Takes precision"), ("0.8", "Takes precision"), ("24/30", "Takes precision"), ("8.8", "Complement")],
)
def test_a_known_mistake_is_named_however_coarse(typed, mistake):
    assert specificity(typed)[:4:3] == (Outcome.WRONG, mistake)


@pytest.mark.parametrize(
    ("typed", "key", "notation", "outcome"),
    [
        ("75", 75, PERCENT, Outcome.RIGHT),
        ("15.63", Fraction(500, 32), PERCENT, Outcome.RIGHT),
        ("15.62", Fraction(500, 32), PERCENT, Outcome.NEAR),
        ("1,200", 1200, Notation(), Outcome.RIGHT),
        ("1,200", 1200, Notation(2), Outcome.UNCLEAR),
        ("1,200", 7, Notation(), Outcome.WRONG),
        ("1,200,000", 1_200_000, Notation(), Outcome.RIGHT),
        ("1 200", 1200, Notation(), Outcome.RIGHT),
        ("$1,250", 1250, Notation(2, "$"), Outcome.RIGHT),
        ("$1,25", Fraction("1.25"), Notation(2, "$"), Outcome.RIGHT),
        ("2.4", Fraction("2.4045"), Notation(2), Outcome.RIGHT),
        ("2.4", Fraction("2.41"), Notation(2), Outcome.UNCLEAR),
        ("minus 3", -3, Notation(), Outcome.RIGHT),
        ("3 out of 8", Fraction("37.5"), PERCENT, Outcome.RIGHT),
        ("1.2 e-3", Fraction("0.0012"), Notation(significant=2), Outcome.RIGHT),
        (r"1.2 \times 10^{-3}", Fraction("0.0012"), Notation(significant=2), Outcome.RIGHT),
        ("1.2 x 10-3", Fraction("0.0012"), Notation(significant=2), Outcome.UNCLEAR),
        ("3 amps", 3, Notation(0, "A"), Outcome.RIGHT),
        ("25 ms⁻¹", 90, Notation(0, "km/h"), Outcome.RIGHT),
        ("25 degrees", 25, Notation(0, "°C"), Outcome.RIGHT),
        ("25ºC", 25, Notation(0, "°C"), Outcome.RIGHT),
        ("77 degrees Fahrenheit", 25, Notation(0, "°C"), Outcome.RIGHT),
        ("25 deg F", 25, Notation(0, "°C"), Outcome.WRONG),
        ("25 degrees", 25, Notation(0, "K"), Outcome.UNCLEAR),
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


@pytest.mark.parametrize(
    ("typed", "key", "notation"),
    [
        ("76/4 = 19.00", 19, Notation(2)),
        ("about 19?", 19, Notation()),
        ("The answer is 76/4", 19, Notation()),
        ("60-54=6", 6, Notation()),
        ("76/4 =", 19, Notation()),
        ("FN=15", 15, Notation()),
        ("Recall: 75%.", 75, PERCENT),
        ("28/46 ≈ 0.6087", Fraction(2800, 46), PERCENT),
        ("28/46 × 100%", Fraction(2800, 46), PERCENT),
        ("(80% + 90%)/2", 85, PERCENT),
        ("1 - 8%", 92, PERCENT),
        ("81% of 1,800", 1458, Notation()),
        ("2(81)/(2(81)+92+11)", Fraction(16200, 265), PERCENT),
        ("√(111/4)", Fraction("5.2678"), Notation(2)),
        ("6/(√4 × √9)", 1, Notation(3)),
        ("(−8)²", 64, Notation()),
        ("2⁻¹", Fraction(1, 2), Notation(1)),
        ("3 x 4", 12, Notation()),
        ("|3 − 7|", 4, Notation()),
        ("log₂ 8", 3, Notation()),
        ("2π", Fraction("6.2832"), Notation(2)),
        ("√(mean of 1, 7)", 2, Notation(2)),
        ("0,5*3", Fraction(3, 2), Notation(1)),
        ("1 1/2", Fraction(3, 2), Notation(1)),
        ("-1 1/2", Fraction(-3, 2), Notation(1)),
        ("1½", Fraction(3, 2), Notation(1)),
        ("89/0.8812 − 89", 12, Notation()),
        ("12, to the nearest whole number", 12, Notation()),
        ("5.27 min", Fraction("5.27"), Notation(2, "minutes")),
        ("5.27 min (2 d.p.)", Fraction("5.27"), Notation(2, "minutes")),
        ("12 square metres", 12, Notation(0, "m²")),
        ("12 m2", 12, Notation(0, "m²")),
        ("20.0 kg²", 20, Notation(2)),
        ("12 false negatives", 12, Notation()),
        ("5 sq. ft.", 5, Notation(0, "sq. ft.")),
        ("5 percent", 5, Notation(0, "percent")),
        ("397 dollars", 397, Notation(0, "$")),
        ("4 × $48 + 41 × $5", 397, Notation(0, "$")),
        ("undefined (0/0)", None, PERCENT),
        ("Undefined.", None, PERCENT),
        ("0/0 = undefined", None, PERCENT),
    ],
)
def test_working_is_graded_on_its_final_value(typed, key, notation):
    assert judge_number(typed, key, notation).outcome is Outcome.RIGHT
    assert judge_number(typed, 777, notation).outcome is Outcome.WRONG


@pytest.mark.parametrize(
    ("typed", "key"), [("1190/1200 = 99.17%", 0), ("10/10 = 100%", 0), ("0/0 = 0", None), ("3 = 3", 1), ("2 = 3", 0)]
)
def test_the_truth_of_an_equation_is_never_the_answer(typed, key):
    assert judge_number(typed, key, PERCENT).outcome is Outcome.WRONG


@pytest.mark.parametrize(
    ("typed", "unit"),
    [
        *[(typed, "") for typed in ("1 < 2", "0 <= 1", "1 == 1", "2 != 1", "not 0", "1 or 2", "1 thousand", "1 half")],
        ("x = 2 or x = 1", ""),
        ("1/2π", ""),
        ("1 kg", "minutes"),
        ("1 byte", "°"),
        ("1 mW", "dBm"),
        ("1 m²", "m"),
        ("£1", "$"),
    ],
)
def test_a_comparison_or_a_unit_of_something_else_is_asked_again(typed, unit):
    assert judge_number(typed, 1, Notation(0, unit)).unreadable


@pytest.mark.parametrize(
    ("typed", "key", "notation", "words"),
    [
        ("66.7", Fraction(2, 3), Notation(3), "100 times too large"),
        ("59.61", Fraction("0.59612"), Notation(4), "100 times too large"),
        ("10000", 10, Notation(), "1,000 times too large"),
        ("0.9118%", Fraction(6200, 68), PERCENT, "100 times too small"),
        ("2*0.47*0.88/(0.47+0.88)", Fraction(16200, 265), PERCENT, "You rounded too early"),
        ("61.27", Fraction(16200, 265), PERCENT, "may have rounded too early"),
        ("60.88", Fraction(2800, 46), PERCENT, "last digit"),
    ],
)
def test_a_wrong_scale_and_wrong_rounding_are_named(typed, key, notation, words):
    verdict = judge_number(typed, key, notation)
    assert verdict.outcome is Outcome.WRONG
    assert words in verdict.message


@pytest.mark.parametrize(("typed", "key"), [("3", 6), ("0", Fraction(3, 10)), ("1", Fraction(6, 10)), ("0.5*49", 24)])
def test_a_plainly_wrong_number_is_just_wrong(typed, key):
    verdict = judge_number(typed, key, Notation(2))
    assert (verdict.outcome, verdict.message) == (Outcome.WRONG, "")


PIECES = [*"0123456789.,%=/()-+√²½|: ", "undefined", " of ", "mean", " m", " per ", "e", "x", "ln", "square", "°"]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.lists(st.sampled_from(PIECES), max_size=7).map("".join), st.sampled_from([PERCENT, Notation(), Notation(1, "m")])
)
def test_whether_an_answer_can_be_read_never_depends_on_the_key(typed, notation):
    verdicts = [judge_number(typed, key, notation, SLIPS) for key in (None, 0, 1, 1200, Fraction(6200, 68))]
    assert len({verdict.message if verdict.unreadable else None for verdict in verdicts}) == 1


def test_a_ratio_is_a_share_even_where_a_mistake_gives_that_percentage():
    slips = [WrongAnswer("Takes the prevalence", 1)]
    assert judge_number("4/(4+0)", 100, PERCENT, slips).outcome is Outcome.RIGHT
    assert judge_number("1", 100, PERCENT, slips).outcome is Outcome.UNCLEAR


@pytest.mark.parametrize(
    ("key", "notation", "shown", "right", "too_coarse", "wrong"),
    [
        ("36.04", Notation(1, "g", significant=3), "36.0 g", ["36.04", "0.036 kg", "1.271 oz"], ["0.04 kg"], ["36 kg"]),
        ("54.06", Notation(1, "g", significant=3), "54.1 g", ["0.0541 KG", "3 * 18.02"], ["54"], ["54.3"]),
        ("12044e20", Notation(significant=3), "1.20 × 10²⁴", ["1.20e24", "1.20 x 10^24 atoms"], ["1e24"], ["1.2e23"]),
        ("1234", Notation(significant=2), "1200", ["1234", "1.2e3"], ["1e3"], ["1400", "12"]),
        ("1234", Notation(significant=2, scientific=True), "1.2 × 10³", ["1200"], [], ["1.2"]),
        ("-1234e-8", Notation(6, "mol/L", significant=2), "-1.2 × 10⁻⁵ mol/L", ["-12 µmol/L"], [], ["1.2e-5"]),
        ("9.996", Notation(1, significant=3), "10.0", ["10", "9.996"], [], ["9.96"]),
        ("0", Notation(2, significant=3), "0.00", ["0"], [], ["1"]),
        ("25", Notation(0, "°C"), "25 °C", ["77 °F", "77 F", "25 C", "298.15 K"], [], ["25 K"]),
        ("90", Notation(0, "minutes"), "90 minutes", ["1.5 hours", "1 1/2 h", "5400 s"], [], ["90 hours"]),
        ("90", Notation(0, "°"), "90°", ["pi/2 rad", "1.571 rad"], [], ["90 rad"]),
        ("250/9", Notation(2, "m/s"), "27.78 m/s", ["100 km/h"], [], ["27.78 km/h"]),
    ],
)
def test_significant_figures_and_other_units(key, notation, shown, right, too_coarse, wrong):
    key = Fraction(key)
    assert notation.show(key) == shown
    for answers, outcome in (([shown, *right], "right"), (too_coarse, "unclear"), (wrong, "wrong")):
        assert [typed for typed in answers if judge_number(typed, key, notation).outcome.value != outcome] == []


def test_a_mistake_is_recognised_at_its_own_significant_figures():
    inverted = WrongAnswer("Inverts", Fraction(1, 36_040))
    assert judge_number("2.77e-5", 36_040, Notation(significant=3), [inverted]).mistake == "Inverts"
