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
        ("f1", "F1"),
        ("tp", "TP"),
        ("fn", "FN"),
        ("h0", "H0"),
        ("r^2", "R²"),
        ("cpu", "CPU"),
        ("no", "No"),
        ("Ja", "ja"),
        ("in paris", "In Paris"),
        ("CO2", "CO₂"),
        ("CO2 Gas", "CO2 gas"),
        ("ışık", "Işık"),
        ("IŞIK", "ışık"),
        ("izmir", "İzmir"),
        ("İZMİR", "izmir"),
        ("diyarbakır", "DİYARBAKIR"),
        ("der Hund", "der Hund ![sound](hund.mp3)"),
        ("the Nile.", "Nile"),
        ("Nile", "The Nile"),
        ("It rains", "It rains."),
        ("covid 19", "COVID-19"),
        ("mean squared error (MSE)", "Mean squared error"),
        ("MSE", "Mean squared error (MSE)"),
        ("0,5mg", "0.5 mg"),
        ("*test*", "*test*"),
        ("E. coli", "*E. coli*"),
    ],
)
def test_a_difference_that_carries_no_meaning_is_forgiven(typed, answer):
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
        ("", "![](cat.png)"),
        ("CO", "Co"),
        ("Co", "CO"),
        ("co", "CO"),
        ("Co2", "CO2"),
        ("Co2", "CO₂"),
        ("Nacl", "NaCl"),
        ("ca(oh)2", "Ca(OH)2"),
        ("na+", "Na+"),
        ("Na", "Na+"),
        ("m", "M"),
        ("MW", "mW"),
        ("Mb", "MB"),
        ("Mg", "mg"),
        ("aa", "Aa"),
        ("AABB", "AaBb"),
        ("ls -A", "ls -a"),
        ("tostring", "toString"),
        ("git add", "git add ."),
        ("x.", "`x`"),
        ("read csv", "read_csv"),
        ("mass-volume", "mass/volume"),
        ("1", "-1"),
        ("-1", "1"),
        ("1-2", "1/2"),
        ("sik", "sık"),
        ("la casa", "el casa"),
        ("casa", "la casa"),
        ("casa", "a casa"),
        ("a apple", "an apple"),
        ("a dog", "the dog"),
        ("dog", "dogs"),
        ("iron", "iron (II)"),
        ("iron (III)", "iron (II)"),
        ("Paris (Rome)", "Paris"),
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


@pytest.mark.parametrize("typed", ["élève", "eleve", "éleve", "Elève."])
def test_accents_do_not_count_on_a_card_that_accepts_their_absence(typed):
    assert judge_words(typed, ["élève", "eleve"]).outcome is Outcome.RIGHT


def test_the_name_of_a_missing_sound_need_not_be_typed():
    assert judge_words("café", ["café [sound: cafe.mp3]"]).outcome is Outcome.RIGHT


def test_on_other_cards_a_missing_accent_is_a_near_miss():
    assert judge_words("deja", ["déjà"]).outcome is Outcome.NEAR
    assert judge_words("sí", ["si", "if"]).outcome is Outcome.NEAR


def test_a_comma_that_may_part_thousands_is_no_decimal_point():
    assert judge_words("1,500 mg", ["1.500 mg"]).outcome is not Outcome.RIGHT


@pytest.mark.parametrize("code", ["*args, *kwargs", "*args, **kwargs", "a*b*c", "*.py or *.txt", "*test*.py"])
def test_the_stars_of_code_must_be_typed(code):
    assert judge_words(code, [code]).outcome is Outcome.RIGHT
    assert judge_words(code.replace("*", ""), [code]).outcome is not Outcome.RIGHT
