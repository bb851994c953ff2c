import re
from functools import cache
from hashlib import sha256
from itertools import product
from random import Random

import pytest

from quizzer.generators.confusion_matrix import FORMS, Skill, skills
from quizzer.generators.confusion_matrix.counts import Counts, parse_counts
from quizzer.generators.confusion_matrix.metrics import BY_NAME
from quizzer.generators.confusion_matrix.mistakes import RULES
from quizzer.generators.stable_random import StableRandom
from quizzer.model.questions import Mode, Outcome
from quizzer.text.formulas import Budget, Formula

TEXTBOOK = Counts(24, 8, 6, 62)


def one(metric, form="value", counts=None, seed=0, open_mistakes=()):
    return Skill(metric, form).exercise(StableRandom(Random(seed)), open_mistakes, counts)


@cache
def many(skill, count=60):
    return [skill.draw(StableRandom(Random(seed))) for seed in range(count)]


@pytest.mark.parametrize(
    ("counts", "form", "answers"),
    [
        (TEXTBOOK, "value", "accuracy 86.00% precision 80.00% recall 75.00% specificity 91.18% f1 77.42%"),
        (Counts(0, 10, 0, 990), "imbalance", "accuracy 99.00% recall 0.00% f1 0.00% precision undefined"),
        (Counts(5, 27, 1, 1), "story", "recall 15.63% fnr 84.38%"),
        (Counts(1, 9, 9, 1), "value", "mcc -0.8000"),
    ],
)
def test_known_answers(counts, form, answers):
    for metric, answer in re.findall(r"(\S+) (\S+)", answers):
        assert one(metric, form, counts).answer == answer


def test_undefined_explains_the_convention_and_always_offers_zero():
    for seed in range(20):
        exercise = one("precision", "imbalance", Counts(0, 10, 0, 990), seed)
        assert "convention" in exercise.solution
        assert ("0.00%", "Reads undefined as zero") in [(option.text, option.mistake) for option in exercise.options]


def test_options_differ_and_each_wrong_one_is_a_named_mistake_that_typing_finds_too():
    for exercise in (exercise for skill in skills() for exercise in many(skill)[:25]):
        assert len({option.text for option in exercise.options}) == len(exercise.options) >= 3
        assert [option.text for option in exercise.options if option.correct] == [exercise.answer]
        assert ("positive class" in exercise.prompt) != ("overall **accuracy**" in exercise.prompt)
        for text, correct, explanation, mistake in exercise.options:
            verdict = exercise.judge(text)
            assert verdict.outcome is (Outcome.RIGHT if correct else Outcome.WRONG), (exercise, text)
            assert explanation
            assert correct or (mistake and re.search(r"\d", explanation))
            assert verdict.mistake == mistake or exercise.facts["form"] == "pair"


def test_a_mistake_once_made_is_offered_again_even_when_the_skill_is_typed():
    for skill in skills():
        for mistake in {option.mistake for exercise in many(skill) for option in exercise.options} - {""}:
            question = skill.draw(StableRandom(Random(999)), {mistake}).question(typed=True, open_mistakes={mistake})
            assert question.mode is Mode.PICK_ONE, (skill, mistake)
            assert mistake in [option.mistake for option in question.options]


def test_fixed_counts_may_leave_fewer_options():
    assert {option.text for option in one("recall", counts=Counts(5, 5, 5, 5)).options} == {"50.00%", "25.00%"}
    assert one("accuracy", counts=Counts(5, 5, 5, 5)).answer == "50.00%"


def test_every_form_that_takes_counts_takes_empty_cells():
    for cells, skill in product(product((0, 4), repeat=4), skills(forms=["value", "pair", "story", "missing"])):
        exercise = skill.draw(StableRandom(Random(0)), counts=Counts(*cells))
        assert exercise.judge(exercise.answer).outcome is Outcome.RIGHT
        assert sum(option.text == exercise.answer for option in exercise.options) == 1


def test_each_formula_shown_gives_the_value_claimed():
    for figure in [metric.figure for metric in BY_NAME.values()] + [r.figure for rs in RULES.values() for r in rs]:
        shown = Formula(figure.substituted(*TEXTBOOK).replace("√", "sqrt")).number({}, Budget(1000))
        assert float(100 * shown) == pytest.approx(float(figure.value(TEXTBOOK)))


def test_a_story_gives_numbers_that_settle_every_cell():
    tp, fn, fp, tn = counts = Counts(23, 8, 5, 61)
    told = {tuple(map(int, re.findall(r"\b\d+", one("recall", "story", counts, seed).prompt))) for seed in range(40)}
    assert told == {(97, tp + fn, fp + tn, tp, tn), (97, tp + fp, tp, fn), (97, tp + fn, fp, fn), (97, tp, fn, tn, fp)}


def test_the_layout_varies_and_the_cells_used_are_marked_in_each():
    tables = [one("recall", counts=TEXTBOOK, seed=seed).table for seed in range(40)]
    layouts = {" ".join(cell for row in table.rows[1:] for cell in row[1:]) for table in tables}
    assert layouts == {"24 8 6 62", "24 6 8 62", "62 8 6 24", "62 6 8 24"}  # the last is scikit-learn's
    assert all({table.rows[row][column] for row, column in table.used} == {"24", "8"} for table in tables)


def test_there_are_over_a_dozen_settings():
    assert len({exercise.prompt.split(" was ")[0] for exercise in many(Skill("recall", "value"), 300)}) > 12


def test_the_solution_has_formula_substitution_and_result():
    assert "Recall = TP/(TP+FN) = 24/(24+8) = 75.00%" in one("recall", counts=TEXTBOOK).solution
    assert (
        one("recall", counts=TEXTBOOK)
        .judge("80")
        .message.startswith("80.00% is the precision, 24/(24+6). You divided by the predicted positives")
    )


@pytest.mark.parametrize(
    ("typed", "outcome"),
    [
        *((text, Outcome.RIGHT) for text in ("80 75", "80%,75%", "80,00; 75,00", "24/30 and .75", "80 % 75 %")),
        ("75 80", Outcome.WRONG),
        ("80", Outcome.UNCLEAR),
        ("80 abc", Outcome.UNCLEAR),
    ],
)
def test_typing_a_pair(typed, outcome):
    assert one("precision", "pair", TEXTBOOK).judge(typed).outcome is outcome


def test_a_cost_given_for_the_wrong_model_is_wrong():
    exercise = one("cost", "cost")
    model, cost = re.fullmatch(r"Model (.), at \$([\d,]+)", exercise.answer).groups()
    typed = (cost, f"{model.lower()} {cost}", f"{'XY'.replace(model, '')} {cost}")
    assert [exercise.judge(text).outcome for text in typed] == [Outcome.RIGHT, Outcome.RIGHT, Outcome.WRONG]


def test_a_seed_gives_the_same_numbers_on_every_platform():
    exercises = [one(*skills(forms=[form])[0], seed=seed) for form in FORMS for seed in range(5)]
    drawn = repr([(each.facts, [option.text for option in each.options]) for each in exercises])
    assert sha256(drawn.encode()).hexdigest()[:16] == "0fb701016a9a84bd"


@pytest.mark.parametrize(
    "text", ["tp=24,fn=8,fp=6,tn=62", "TN = 62, FP = 6, FN = 8, TP = 24,", "tp:24 fn:8;fp:6 tn:62"]
)
def test_counts_as_people_write_them(text):
    assert parse_counts(text) == TEXTBOOK


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("tp=1,fn=2", "fp and tn"),
        ("tp=1,tp=2", "twice"),
        ("tp=-1", "whole number"),
        ("tp=1.5", "whole number"),
        ("24,8,6,62", "names no cell"),
    ],
)
def test_bad_counts_say_what_is_wrong(text, message):
    with pytest.raises(ValueError, match=message):
        parse_counts(text)


def test_the_plain_mean_is_seldom_close_enough_to_pass_for_f1():
    gaps = []
    for exercise in many(Skill("f1", "value")):
        tp, fn, fp, _ = exercise.facts["counts"].values()
        gaps.append(100 * ((tp / (tp + fp) + tp / (tp + fn)) / 2 - 2 * tp / (2 * tp + fp + fn)))
    assert sum(gap < 0.1 for gap in gaps) < len(gaps) / 20


def test_a_one_class_model_always_offers_undefined_as_something_to_type():
    exercises = many(Skill("precision", "imbalance"))
    assert {exercise.answer == "undefined" for exercise in exercises} == {True, False}
    assert {exercise.instruction for exercise in exercises} == {"Type a percentage to 2 decimals, or “undefined”."}


@pytest.mark.parametrize("counts", [Counts(0, 10, 0, 990), Counts(10, 0, 990, 0), Counts(8, 2, 0, 0)])
def test_an_undefined_mcc_may_be_given_as_zero(counts):
    for seed in range(10):
        exercise = one("mcc", "value", counts, seed)
        assert {exercise.judge(text).outcome for text in ("0", "0.0", "0.0000", "undefined")} == {Outcome.RIGHT}
        assert "convention" in exercise.judge("0").message
        assert exercise.judge("0.5").outcome is Outcome.WRONG
        assert "0.0000" not in [option.text for option in exercise.options]
        assert "warning" not in exercise.solution


def test_a_three_class_problem_calls_only_the_diagonal_share_the_accuracy():
    claims = 0
    for exercise in (exercise for skill in skills(forms=["multiclass"]) for exercise in many(skill)):
        grid = exercise.facts["matrix"]
        accuracy = 100 * sum(grid[at][at] for at in range(3)) / sum(map(sum, grid))
        for option in exercise.options:
            if claim := re.match(r"([\d.]+)% is the (overall )?accuracy", option.explanation):
                assert float(claim[1]) == pytest.approx(accuracy, abs=0.00501)
                claims += 1
    assert claims > 20


@pytest.mark.parametrize("metric", ["fpr", "fnr"])
def test_the_overall_error_rate_is_not_diagnosed_as_accuracy(metric):
    verdict = one(metric, counts=TEXTBOOK).judge("14.00")
    assert verdict.mistake == "Confuses the overall error rate with one class's"


@pytest.mark.parametrize("skill", skills(forms=["threshold"]), ids=lambda skill: skill.name)
def test_moving_the_threshold_changes_the_answer_and_a_tie_sometimes_decides_it(skill):
    ties = 0
    for exercise in many(skill):
        assert f"it was {exercise.answer}." not in exercise.solution
        assert f"“{re.search('now predicted (.+?),', exercise.solution)[1]}”" in exercise.prompt
        if exercise.facts["thresholds"][1] in exercise.facts["scores"]:
            ties += 1
    assert 10 < ties < 35
    mistakes = {option.mistake for exercise in many(skill) for option in exercise.options}
    assert "Treats a score on the threshold as negative" in mistakes


@pytest.mark.parametrize("skill", skills(forms=["missing"]), ids=lambda skill: skill.name)
def test_a_lost_count_needs_the_metric_and_may_be_any_cell_of_its_formula(skill):
    metric = BY_NAME[skill.metric]
    assert all(f"its {metric.name} was" in exercise.prompt for exercise in many(skill))
    lost = {exercise.facts["cell"].upper() for exercise in many(skill)}
    assert lost == set(re.findall("[TF][PN]", metric.figure.formula))


def calculate(working):
    return Formula(working).number({}, Budget(1000))


def test_each_calculation_quoted_for_a_lost_count_gives_the_number_claimed():
    checked = 0
    for exercise in (exercise for skill in skills(forms=["missing"]) for exercise in many(skill)):
        working = re.search(r"\n.. = (.+) = \d+, to the nearest", exercise.solution)[1]
        assert round(calculate(working)) == int(exercise.answer)
        for option in exercise.options:
            if claim := re.match(r"(.+?) (?:is|rounds to) (\d+)\.", option.explanation):
                assert abs(calculate(claim[1]) - int(option.text)) <= 0.5
                checked += 1
    assert checked > 500


def test_a_story_solution_derives_each_cell_that_the_story_does_not_state():
    for exercise in (exercise for skill in skills(forms=["story"]) for exercise in many(skill)):
        stated = re.findall(r"\d+", exercise.prompt.replace(",", ""))
        for step in exercise.solution.splitlines()[0].split(", "):
            cell, working, *_ = step.split(" = ")
            assert set(re.findall(r"\d+", working)) <= set(stated)
            assert calculate(working) == exercise.facts["counts"][cell.lower()]


def test_large_costs_have_thousands_separators_and_can_be_typed_as_shown():
    large = [exercise for exercise in many(Skill("cost", "cost")) if re.search(r"\d,\d", exercise.answer)]
    assert large
    for exercise in large:
        texts = [exercise.prompt, exercise.solution, *(f"{each.text} {each.explanation}" for each in exercise.options)]
        assert not re.search(r"\$\d{4}", " ".join(texts))
        assert exercise.judge(exercise.answer.split()[-1]).outcome is Outcome.RIGHT


def test_explanations_use_no_term_that_the_course_does_not_teach():
    options = [option for skill in skills() for exercise in many(skill) for option in exercise.options]
    text = " ".join(option.explanation for option in options)
    assert re.findall("false discovery|false omission|informedness|markedness", text) == []
