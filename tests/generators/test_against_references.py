"""Generated answers beside those of scikit-learn and SciPy, worked out from what each problem shows."""

import math
import re
import warnings
from collections import defaultdict
from itertools import islice
from random import Random

import numpy as np
import pytest
from scipy import stats
from scipy.spatial import distance
from sklearn import config_context, metrics
from sklearn.model_selection import KFold, train_test_split

from quizzer.app.home import bundled_decks
from quizzer.decks.reader import read_deck
from quizzer.generators.calculation import Calculation
from quizzer.generators.confusion_matrix import FORMS, Skill, skills
from quizzer.generators.confusion_matrix.counts import Counts
from quizzer.generators.stable_random import StableRandom
from quizzer.kinds import kind_named

ACTUAL, PREDICTED = np.array([1, 1, 0, 0]), np.array([1, 0, 1, 0])  # of TP, FN, FP and TN
TEMPLATES = {card.id: card for card in read_deck(bundled_decks()["metric-drills"]).cards if card.kind == "number"}


@pytest.fixture(autouse=True)
def quiet():
    with config_context(skip_parameter_validation=True, assume_finite=True), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        yield


def drawn(skill, count):
    return [skill.draw(StableRandom(Random(f"{skill.name} {seed}"))) for seed in range(count)]


def agrees(text, expected):
    """Whether the figure shown is the reference's, to the last decimal shown."""
    if text == "undefined" or math.isnan(expected):
        return text == "undefined" and math.isnan(expected)
    number, decimals = re.search(r"-?\d+(?:\.(\d+))?", text).group(0, 1)
    return abs(float(number) - expected * (100 if "%" in text else 1)) <= 0.5 / 10 ** len(decimals or "") + 1e-9


def references(matrices):
    """Each metric of many matrices. They go in as the classes of one problem, since a call takes a millisecond."""
    weights, offsets = np.ravel(matrices), np.repeat(2 * np.arange(len(matrices)), 4)
    actual, predicted = (np.tile(labels, len(matrices)) + offsets for labels in (ACTUAL, PREDICTED))
    options = {"sample_weight": weights, "zero_division": np.nan, "labels": np.arange(2 * len(matrices))}
    precision, recall, f1, _ = metrics.precision_recall_fscore_support(actual, predicted, **options)
    cells = np.array(matrices, dtype=float)
    return {
        "accuracy": np.nansum((recall * weights.reshape(-1, 2, 2).sum(axis=2)[:, ::-1].ravel()).reshape(-1, 2), axis=1)
        / cells.sum(axis=1),  # the weighted recall
        "precision": precision[1::2],
        "npv": precision[::2],
        "recall": recall[1::2],
        "specificity": recall[::2],
        "fnr": 1 - recall[1::2],
        "fpr": 1 - recall[::2],
        "f1": f1[1::2],
        "balanced-accuracy": recall.reshape(-1, 2).mean(axis=1),
    }


def correlation(counts):
    return (
        stats.pearsonr(np.repeat(ACTUAL, counts), np.repeat(PREDICTED, counts)).statistic if sum(counts) > 1 else np.nan
    )


def shown_counts(exercise):
    """Read from the table by its headings, as a learner must."""
    (_, *across), *rows = (exercise.table or exercise.solution_table).rows
    positive = re.search("positive class is “(.+?)”", exercise.prompt)[1]
    cells = {}
    for heading, *values in rows:
        for other, value in zip(across, values, strict=True):
            actual, predicted = (name.split()[1] == positive for name in sorted([heading, other]))
            cells[actual, predicted] = value
    return [int(cells[place]) if cells[place] != "?" else None for place in zip(ACTUAL, PREDICTED, strict=True)]


def test_over_ten_thousand_answers_agree():
    chosen = [skill for skill in skills(forms=["value", "story", "imbalance", "base-rate"]) if skill.metric != "mcc"]
    exercises = [exercise for skill in chosen for exercise in drawn(skill, 340)]
    matrices = list(map(shown_counts, exercises))
    expected = references(matrices)
    assert len(exercises) > 10_000
    for at, exercise in enumerate(exercises):
        assert list(exercise.facts["counts"].values()) == matrices[at]
        assert agrees(exercise.answer, expected[exercise.facts["metric"]][at]), exercise


@pytest.mark.parametrize(
    ("metric", "reference"),
    [
        ("mcc", metrics.matthews_corrcoef),
        ("accuracy", metrics.accuracy_score),
        ("balanced-accuracy", metrics.balanced_accuracy_score),
    ],
)
def test_metrics_that_take_a_call_each(metric, reference):
    for exercise in drawn(Skill(metric, "value"), 60):
        assert agrees(exercise.answer, reference(ACTUAL, PREDICTED, sample_weight=shown_counts(exercise)))


def test_every_matrix_with_empty_cells():
    matrices = [Counts(tp, fn, fp, tn) for tp in (0, 5) for fn in (0, 3) for fp in (0, 2) for tn in (0, 7)]
    expected = references(matrices) | {"mcc": list(map(correlation, matrices))}
    for at, counts in enumerate(matrices):
        for skill in skills(forms=["value", "story"]):
            assert agrees(skill.draw(StableRandom(Random(at)), counts=counts).answer, expected[skill.metric][at])


def test_pairs():
    exercises = [exercise for skill in skills(forms=["pair"]) for exercise in drawn(skill, 50)]
    expected = references(list(map(shown_counts, exercises)))
    for at, exercise in enumerate(exercises):
        names = (exercise.facts["metric"], exercise.facts["second_metric"])
        for text, name in zip(re.findall(r"[\d.]+%", exercise.answer), names, strict=True):
            assert agrees(text, expected[name][at])


def test_only_the_key_fills_a_missing_cell():
    by_metric = defaultdict(list)
    for exercise in (exercise for skill in skills(forms=["missing"]) for exercise in drawn(skill, 60)):
        shown, key = shown_counts(exercise), int(exercise.answer)
        tries = [[key + step if count is None else count for count in shown] for step in (-1, 0, 1)]
        by_metric[exercise.facts["metric"]].append((re.search(r"[\d.]+%", exercise.prompt)[0], tries))
    assert list(by_metric) == list(FORMS["missing"])
    for metric, cases in by_metric.items():
        values = references([counts for _, tries in cases for counts in tries])[metric].reshape(-1, 3)
        for (stated, _), row in zip(cases, values, strict=True):
            assert [agrees(stated, value) for value in row] == [False, True, False]


def test_base_rates_follow_from_the_rates_stated():
    for exercise in drawn(Skill("precision", "base-rate"), 200):
        recall, specificity, prevalence = (int(rate) / 100 for rate in re.findall(r"(\d+)%", exercise.prompt))
        found, alarms = prevalence * recall, (1 - prevalence) * (1 - specificity)
        assert agrees(exercise.answer, found / (found + alarms))


def test_thresholds():
    exercises = [exercise for skill in skills(forms=["threshold"]) for exercise in drawn(skill, 30)]
    matrices = []
    for exercise in exercises:
        _, (_, *scores), (_, *labels) = exercise.table.rows
        cut = float(re.search(r"to (0\.\d+)", exercise.prompt)[1])
        cases = [(label == "yes", float(score) >= cut) for label, score in zip(labels, scores, strict=True)]
        matrices.append([cases.count(place) for place in zip(ACTUAL, PREDICTED, strict=True)])
    expected = references(matrices)
    for at, exercise in enumerate(exercises):
        metric = exercise.facts["metric"]
        assert agrees(exercise.answer, correlation(matrices[at]) if metric == "mcc" else expected[metric][at])


def test_costs():
    for exercise in drawn(Skill("cost", "cost"), 300):
        miss, alarm = map(int, re.findall(r"\$(\d+)", exercise.prompt.replace(",", "")))
        headings, *rows = exercise.table.rows
        models = [dict(zip(headings, row, strict=True)) for row in rows]
        bills = sorted((int(each["False neg."]) * miss + int(each["False pos."]) * alarm, each[""]) for each in models)
        assert bills[0][0] < bills[1][0]
        assert exercise.answer == f"{bills[0][1]}, at ${bills[0][0]:,}"


@pytest.mark.parametrize("metric", FORMS["multiclass"])
def test_classification_reports(metric):
    for exercise in drawn(Skill(metric, "multiclass"), 15):
        (_, *across), *rows = exercise.table.rows
        cells = [(*sorted([row[0], other]), row[at]) for row in rows for at, other in enumerate(across, 1)]
        actual, predicted, weights = ([text.split()[-1] for text in column] for column in zip(*cells, strict=True))
        report = metrics.classification_report(
            actual, predicted, sample_weight=list(map(int, weights)), output_dict=True
        )
        name, average = re.search(r"“(.+)”|(\w+) average|$", exercise.prompt).groups()
        column = "f1-score" if metric == "f1" else metric
        assert agrees(
            exercise.answer, report[metric] if metric == "accuracy" else report[name or f"{average} avg"][column]
        )


def from_residuals(score):
    return lambda residuals, **_: score(residuals, np.zeros(len(residuals)))


def stratified(n, positives, share, **_):
    return train_test_split(labels := np.arange(n) < positives, test_size=n * share // 100, stratify=labels)[1].sum()


def cost_sensitive_accuracy(tp, fn, fp, tn, cost):
    return metrics.accuracy_score(ACTUAL, PREDICTED, sample_weight=[tp, cost * fn, fp, tn])


def f2(precision, recall):
    counts = [1, 1 / recall - 1, 1 / precision - 1, 1]
    return metrics.fbeta_score(ACTUAL, PREDICTED, beta=2, sample_weight=counts)


def r_squared_from_sums(explained, residual):
    """Score four points whose fitted values and residuals have these sums of squares."""
    fitted = np.sqrt(explained / 4) * np.array([-1, -1, 1, 1])
    residuals = np.sqrt(residual / 4) * np.array([-1, 1, -1, 1])
    return metrics.r2_score(fitted + residuals, fitted)


def chi_squared_of_table(a, b, c, d):
    return stats.chi2_contingency([[a, b], [c, d]], correction=False).statistic


REFERENCES = {
    "cost-sensitive-accuracy": cost_sensitive_accuracy,
    "f-beta": f2,
    "r-squared-from-sums": r_squared_from_sums,
    "manhattan-distance": lambda a, b: distance.cityblock(a, b),
    "euclidean-distance": lambda a, b: distance.euclidean(a, b),
    "pearson": lambda x, y: stats.pearsonr(x, y).statistic,
    "chi-squared-independence": chi_squared_of_table,
    "residual": lambda actual, predicted, **_: np.subtract(actual, predicted),
    "mae": lambda actual, predicted, **_: metrics.mean_absolute_error(actual, predicted),
    "mse": lambda actual, predicted, **_: metrics.mean_squared_error(actual, predicted),
    "rmse": from_residuals(metrics.root_mean_squared_error),
    "median-absolute-error": lambda actual, predicted, **_: metrics.median_absolute_error(actual, predicted),
    "r-squared": lambda actual, predicted, **_: metrics.r2_score(actual, predicted),
    "variance": lambda weights, **_: stats.describe(weights).variance,
    "entropy": lambda counts, **_: stats.entropy(counts, base=2),
    "binary-cross-entropy": lambda labels, chances, **_: metrics.log_loss(labels, chances),
    "cosine-similarity": lambda a, b, **_: 1 - distance.cosine(a, b),
    "chi-squared": lambda observed, **_: stats.chisquare(observed).statistic,
    "auc": lambda positives, negatives, **_: metrics.roc_auc_score(
        [1] * 3 + [0] * len(negatives), positives + negatives
    ),
    "fold-sizes": lambda n, k, **_: len(next(KFold(k).split(range(n)))[0]),
    "stratified-counts": stratified,
    "p-value": lambda p, alpha, **_: np.less_equal(p, alpha).sum(),
}


@pytest.mark.parametrize("name", TEMPLATES)
def test_bundled_template(name):
    card, answers = TEMPLATES[name].fields, set()
    for seed in range(12):
        exercise = kind_named("number").exercise(card, "", Random(seed))
        shown = {key: value for key, value in exercise.facts["variables"].items() if f"{{{key}}}" in card["question"]}
        assert agrees(exercise.answer, REFERENCES[name](**shown)), exercise
        assert len(exercise.options) > 2
        assert "{" not in "".join(
            [exercise.prompt, exercise.solution, *(each.explanation for each in exercise.options)]
        )
        answers.add(exercise.answer)
    assert len(answers) > 3


def sample_mean(values):
    return np.sum(values) / (len(values) - 1)


@pytest.mark.parametrize(
    ("name", "wrong", "mistake"),
    [
        ("mae", lambda residuals, **_: sample_mean(np.abs(residuals)), "n − 1"),
        ("mse", lambda residuals, **_: sample_mean(np.square(residuals)), "n − 1"),
        ("rmse", lambda residuals, **_: np.sqrt(sample_mean(np.square(residuals))), "n − 1"),
        ("variance", lambda weights, **_: np.var(weights), "n − 1"),
        ("entropy", lambda counts, **_: stats.entropy(counts, base=10), "base of logarithm"),
        ("binary-cross-entropy", lambda labels, chances, **_: metrics.log_loss(labels, chances) / np.log(2), "base"),
    ],
)
def test_a_common_wrong_answer_is_diagnosed(name, wrong, mistake):
    for seed in range(10):
        exercise = kind_named("number").exercise(TEMPLATES[name].fields, "", Random(seed))
        assert mistake in exercise.judge(f"{wrong(**exercise.facts['variables']):.6f}").mistake


@pytest.mark.parametrize("name", [name for name, card in TEMPLATES.items() if card.fields.get("decimals", 0) < 2])
def test_a_card_with_few_decimals_rounds_none_of_its_wrong_options(name):
    template = kind_named("number").template(TEMPLATES[name].fields)
    for draw in islice(template.draws(StableRandom(Random(0))), 30):
        scale = 10 ** TEMPLATES[name].fields.get("decimals", 0)
        assert all((wrong.value * scale).denominator == 1 for wrong in Calculation(draw).wrong)
