"""The course's plots and problems in parts, solved with scikit-learn and SciPy from what the learner is shown."""

from collections import Counter
from functools import cache

import numpy as np
import pytest
from scipy import stats
from scipy.spatial import distance
from sklearn import metrics
from sklearn.model_selection import KFold, ParameterGrid
from sklearn.utils.class_weight import compute_class_weight

from quizzer.kinds import kind_named
from quizzer.kinds.base import AskContext
from quizzer.model.questions import Outcome
from tests.test_course import DRILLS, numbers

CARDS = {card.id: card for card in DRILLS.cards if card.kind in ("parts", "choice")}
DRAWS = 12


@cache
def asked(name, seed):
    card = CARDS[name]
    return kind_named(card.kind).ask(card.fields, "", AskContext(seed=seed))


def cells(question):
    """Return the numbers in a table, without its headings."""
    return np.array([row[1:] for row in question.table.rows[1:]], dtype=float)


def curves(question):
    return [(np.array(series.x), np.array(series.y)) for series in question.plot.series]


def roc_point(actual, scores, threshold):
    fpr, tpr, thresholds = metrics.roc_curve(actual, scores, drop_intermediate=False)
    at = list(thresholds).index(threshold)
    return np.array([fpr[at], tpr[at]])


def scores_to_roc(question):
    scores = numbers(question.prompt)
    actual = [1] * 4 + [0] * 5
    threshold, moved = numbers(question.parts[2].prompt)
    fpr, tpr = point = roc_point(actual, scores, threshold)
    step = tuple(np.sign(roc_point(actual, scores, moved) - point))
    direction = {(0, 1): "Upwards", (0, -1): "Downwards", (1, 0): "To the right", (-1, 0): "To the left"}[step]
    _, height = roc_point(actual, scores, numbers(question.parts[3].prompt)[0])
    return [tpr, fpr, direction, height, metrics.roc_auc_score(actual, scores)]


def threshold_by_cost(question):
    costs = cells(question) @ numbers(question.prompt)
    return [*costs, question.table.rows[1 + costs.argmin()][0]]


def table_to_decision(question):
    observed = cells(question)
    result = stats.chi2_contingency(observed, correction=False)
    expected = result.expected_freq[0, 0]
    alpha, _, critical = numbers(question.parts[3].prompt)
    assert critical == round(stats.chi2.isf(alpha, result.dof), 2)
    decision = "Reject" if result.pvalue < alpha else "Do not reject"
    return [expected, (observed[0, 0] - expected) ** 2 / expected, result.statistic, decision]


def gain_of_a_split(question):
    nodes = cells(question)
    gain = metrics.mutual_info_score(None, None, contingency=nodes[1:].astype(int)) / np.log(2)
    return [*stats.entropy(nodes, base=2, axis=1), gain]


def write_a_report(question):
    actual, predicted = np.indices((3, 3)).reshape(2, -1)
    report = metrics.classification_report(actual, predicted, sample_weight=cells(question).ravel(), output_dict=True)
    foxes = [report["2"][name] for name in ("precision", "recall", "f1-score")]
    return [*foxes, report["macro avg"]["recall"], report["weighted avg"]["recall"]]


def read_a_report(question):
    table = cells(question)
    (precision, recall, _, spam), (*_, genuine) = table
    tp = recall * spam
    fp = tp / precision - tp
    counts = [tp, spam - tp, fp, genuine - fp]
    report = metrics.precision_recall_fscore_support([0, 0, 1, 1], [0, 1, 0, 1], sample_weight=counts)
    assert table == pytest.approx(np.transpose(report), abs=0.0051)
    return [tp, fp]


def accuracy_interval(question):
    right, n = numbers(question.prompt)
    error = stats.sem(np.arange(n) < right, ddof=0)
    lower, upper = stats.norm.interval(0.95, right / n, error)
    return [error, upper if "upper" in question.parts[1].prompt else lower]


def bootstrap_steps(question):
    n, *values = numbers(question.prompt)
    errors, resample = np.reshape(values, (2, -1))
    assert set(resample) <= set(errors)
    repeats, level = numbers(question.parts[2].prompt)
    lowest_kept, _ = stats.uniform(0, repeats).interval(level / 100)
    return [resample.mean(), stats.binom.pmf(0, n, 1 / n), lowest_kept]


def significance(result):
    return "The models differ" if result.pvalue < 0.05 else "The difference is not"


def mcnemar_decision(question):
    table = cells(question)
    result = stats.chisquare([table[0, 1], table[1, 0]])
    return [result.statistic, significance(result)]


def paired_t_decision(question):
    a, b = np.reshape(numbers(question.prompt), (2, 5))
    result = stats.ttest_rel(b, a)
    return [np.mean(b - a), stats.sem(b - a), result.statistic, significance(result)]


def correct_for_many_tests(question):
    tests, alpha, *p_values = numbers(question.prompt)
    return [stats.binom.sf(0, tests, alpha), alpha / tests, np.sum(np.multiply(p_values, tests) <= alpha)]


def nested_fits(question):
    depths, penalties, n, outer, inner = map(int, numbers(question.prompt))
    search = len(ParameterGrid({"depth": range(depths), "penalty": range(penalties)})) * inner + 1
    outer_rows, _ = next(KFold(outer).split(range(n)))
    inner_rows, _ = next(KFold(inner).split(outer_rows))
    return [search, outer * search, len(inner_rows)]


def balance_the_classes(question):
    positives, negatives = map(int, numbers(question.prompt))
    weights = compute_class_weight("balanced", classes=np.array([0, 1]), y=[0] * negatives + [1] * positives)
    return [weights[1], negatives - positives, 2 * positives]


def smote_row(question):
    share, *values = numbers(question.prompt)
    return [np.interp(share, [0, 1], feature) for feature in np.reshape(values, (2, 2)).T]


def rank_correlation(question):
    x, y = np.reshape(numbers(question.prompt), (2, 5))
    return [distance.sqeuclidean(stats.rankdata(x), stats.rankdata(y)), stats.spearmanr(x, y).statistic]


def yes_and_no_vectors(question):
    a, b = np.reshape(numbers(question.prompt)[-16:], (2, 8))
    return [8 * distance.hamming(a, b), metrics.jaccard_score(a, b)]


def chosen_point(question):
    """Return the marked point, which must be on the curve."""
    ([x], [y]), curve = curves(question)
    assert np.interp(x, *curve) == y
    return x, y


def point_on_roc(question):
    positives, negatives, _ = numbers(question.prompt)
    fpr, tpr = chosen_point(question)
    return [fpr * negatives, metrics.precision_score([1, 0], [1, 1], sample_weight=[tpr * positives, fpr * negatives])]


def point_on_pr_curve(question):
    recall, precision = chosen_point(question)
    tp = recall * numbers(question.prompt)[0]
    return [tp, tp * (1 - precision) / precision]


def average_precision_of_a_ranking(question):
    labels = numbers(question.prompt)[:8]
    flagged = np.arange(8) <= np.flatnonzero(labels)[1]
    return [metrics.precision_score(labels, flagged), metrics.average_precision_score(labels, -np.arange(8))]


def when_to_stop(question):
    _, (epochs, validation) = curves(question)
    best = epochs[validation.argmin()]
    return [best, "It is still" if numbers(question.parts[1].prompt)[0] < best else "It is already"]


def brier_against_baseline(question):
    outcomes, probabilities = np.reshape(numbers(question.prompt), (2, 5))
    baseline = numbers(question.parts[1].prompt) * 5
    return [metrics.brier_score_loss(outcomes, each) for each in (probabilities, baseline)]


def roc_shape(question):
    area = metrics.auc(*curves(question)[0])
    readings = {0.98: "It is close", 0.72: "It is useful", 0.5: "It is about", 0.22: "It tends"}
    return [reading for typical, reading in readings.items() if abs(area - typical) < 0.05]


def compare_pr_curves(question):
    (_, a), (_, b) = curves(question)
    low, high = ("A" if a[at] > b[at] else "B" for at in (0, -1))
    return [f"{low}, at both" if low == high else f"{low} at low"]


def diagnose_learning_curve(question):
    training, validation = (errors[-1] for _, errors in curves(question)[:2])
    if abs(validation - training) > 10:
        return ["Overfitting" if validation > training else "A suspect"]
    return ["A good fit" if validation <= numbers(question.prompt)[0] else "Underfitting"]


def diagnose_residuals(question):
    [(predicted, residuals)] = curves(question)
    if stats.ttest_1samp(residuals, 0).pvalue < 1e-6:
        return ["A constant"]
    if abs(stats.pearsonr((predicted - predicted.mean()) ** 2, residuals).statistic) > 0.8:
        return ["A missed"]
    narrow, wide = sorted([np.std(residuals[:10]), np.std(residuals[-10:])])
    return ["Errors whose" if wide > 2 * narrow else "Random"]


def diagnose_calibration(question):
    (predicted, observed), _ = curves(question)
    left, right = (np.mean(half) for half in np.split(observed - predicted, 2))
    if max(abs(left), abs(right)) < 0.03:
        return ["They are about right"]
    if left > 0 > right:
        return ["They are too near"]
    return ["They are generally too high" if left < 0 else "They are generally too low"]


@pytest.mark.parametrize("name", CARDS)
def test_every_key_follows_from_what_is_shown(name):
    """Each card is solved by the function above that has its name. Words stand for the option that starts with them."""
    solve = globals()[name.replace("-", "_")]
    for seed in range(DRAWS):
        question = asked(name, seed)
        for part, expected in zip(question.parts or [question], solve(question), strict=True):
            if isinstance(expected, str):
                assert [option.text.startswith(expected) for option in part.options if option.correct] == [True], seed
            else:
                decimals = len(part.answer.partition(".")[2])
                assert numbers(part.answer) == pytest.approx([expected], abs=0.52 / 10**decimals), (seed, part.prompt)


@pytest.mark.parametrize("name", CARDS)
def test_every_wrong_answer_is_named_and_explained(name):
    fields = CARDS[name].fields
    for part in fields.get("parts", [fields]):
        assert all(wrong["mistake"] and wrong["explanation"] for wrong in part.get("choices") or part["mistakes"])


@pytest.mark.parametrize("name", [name for name in CARDS if "choices" in str(CARDS[name].fields)])
def test_no_option_is_right_much_more_often_than_the_others(name):
    questions = [asked(name, seed) for seed in range(60)]
    choices = [part for question in questions for part in question.parts or [question] if part.options]
    keys = Counter(option.text for part in choices for option in part.options if option.correct)
    assert len(keys) == len(choices[0].options)
    assert max(keys.values()) / len(choices) < 1 / len(keys) + 0.15


def test_rounding_an_expected_count_too_early_is_diagnosed():
    question = asked("table-to-decision", 0)
    observed = cells(question)[0, 0]
    rounded = round(stats.contingency.expected_freq(cells(question))[0, 0])
    verdict = question.parts[1].judge(f"{(observed - rounded) ** 2 / rounded:.3f}")
    assert (verdict.outcome, verdict.mistake) == (Outcome.WRONG, "Rounds too early")
