"""What the bundled decks promise, as far as a program can check it."""

import re
from collections import Counter
from functools import partial
from pathlib import Path
from random import Random

import numpy as np
import pytest
from scipy import stats
from scipy.spatial import distance
from sklearn import metrics

from quizzer.decks.reader import read_deck
from quizzer.generators.confusion_matrix import Skill, skills
from quizzer.generators.confusion_matrix.counts import Counts
from quizzer.generators.stable_random import StableRandom
from quizzer.kinds.base import AskContext, ListedGlossary
from quizzer.kinds.term import KIND as TERM
from quizzer.model.cards import lessons_of
from quizzer.model.questions import Outcome
from quizzer.study.pages import lesson_parts
from quizzer.text.markup import BLANK
from quizzer.text.typed import is_same

DECKS = Path(__file__).parents[1] / "decks"
BUNDLED = {name: read_deck(DECKS / f"{name}.yaml") for name in ("ml-glossary", "model-evaluation", "metric-drills")}
GLOSSARY, COURSE, DRILLS = BUNDLED.values()
TERMS = {card.id: card.fields for card in GLOSSARY.cards}
CARDS = {card.id: card.fields for card in COURSE.cards}
CHOICES = [card for card in CARDS.values() if "choices" in card]
LESSONS = {f"{name}/{id_}": each for name, deck in BUNDLED.items() for id_, each in lessons_of(deck.header).items()}
each_deck = pytest.mark.parametrize("deck", BUNDLED.values(), ids=BUNDLED)


def words(text):
    return re.findall(r"[^\W_]+", text.lower())


def names(term):
    return [term["term"], re.sub(r" \(.*\)$", "", term["term"]), *term.get("aliases", ())]


def keys(card):
    return [option["text"] for option in card["choices"] if option.get("correct")]


def figures(text):
    """The numbers in a text, as written but for separators. Those in names, such as F1, are left out."""
    return [figure.replace(",", "") for figure in re.findall(r"(?<!\w)-?\d+(?:[,.]\d+)*", text.replace("−", "-"))]


def numbers(text):
    return [float(figure) for figure in figures(text)]


def shows(text, values):
    """Whether the numbers in the text are these values, each to as many places as is written."""
    written = figures(text)
    return written == [f"{v:.{len(w.partition('.')[2])}f}" for w, v in zip(written, values, strict=True)]


def rows(lesson, *labels):
    """The cells after each label in the lesson's tables."""
    lines = LESSONS[lesson].text.replace("**", "").splitlines()
    return [next(line for line in lines if line.startswith(f"| {label} |")).split("|")[2:-1] for label in labels]


def cases(tp, fn, fp, tn):
    counts = [int(count) for count in (tp, fn, fp, tn)]
    return np.repeat([1, 1, 0, 0], counts), np.repeat([1, 0, 1, 0], counts)


@each_deck
def test_every_card_loads_with_an_id_a_topic_a_hint_and_a_lesson(deck):
    assert deck.problems == []
    assert "model-written" in deck.header["description"].lower()
    assert all(card.id and card.fields["tags"] and card.fields["hint"] for card in deck.cards)
    assert {card.fields["lesson"] for card in deck.cards} - LESSONS.keys() == set(lessons_of(deck.header))


def test_the_decks_pass_strict_lint(run):
    result = run("lint", "--strict", *DECKS.glob("*.yaml"))
    assert result.exit_code == 0, result.output


def test_the_decks_share_their_topics():
    in_glossary, in_course = (Counter(card["tags"][0] for card in cards.values()) for cards in (TERMS, CARDS))
    assert in_glossary.keys() == in_course.keys()
    assert min(in_course.values()) >= 8


@each_deck
def test_no_run_of_eight_words_comes_from_the_sources(deck, samples):
    def runs(text):
        found = words(text)
        return {" ".join(found[start : start + 8]) for start in range(len(found) - 7)}

    sources = [path.read_text(encoding="utf-8") for path in (samples / "text").glob("*.txt")]
    assert sources
    assert runs(deck.source.text) & runs(" ".join(sources)) == set()


def test_every_entry_of_the_source_glossary_is_one_term(samples):
    text = (samples / "text" / "glossary.txt").read_text(encoding="utf-8")
    entries = re.findall(r"^Question \d+\s+(.+?)(?: \(.*\)|:)?\s*$", text, re.M)
    respelt = {"Specifity": "Specificity", "Redundency": "Redundancy"}
    assert len(entries) == 46
    for entry in (respelt.get(entry, entry) for entry in entries):
        owners = sum(any(is_same(entry, name) for name in names(term)) for term in TERMS.values())
        assert owners in ((1, 2) if entry == "Validation" else (1,)), entry  # it is also short for validation set


def test_the_glossary_has_the_terms_of_evaluation_practice():
    wanted = """training-set validation-set test-set leakage pipeline grouped-split time-split threshold roc-curve
        pr-curve class-imbalance population sample selection-bias information-bias confounding"""
    assert set(re.findall(r"\S+", wanted)) <= TERMS.keys()


def test_a_name_belongs_to_one_term_unless_people_use_it_for_two():
    owners = Counter(name for term in TERMS.values() for name in {"".join(words(n)) for n in names(term)})
    shared_in_common_use = {"validation", "logloss", "negativeloglikelihood", "nll"}
    assert {name for name, count in owners.items() if count > 1} <= shared_in_common_use


def test_definitions_are_short_and_keep_their_term_to_themselves():
    for term in TERMS.values():
        assert len(re.findall(r"\.(?: |$)", term["definition"])) in (1, 2), term["id"]
        assert term["explanation"]
        assert BLANK not in TERM.ask(term, "term", AskContext(0)).prompt, term["id"]
        own = {word[:5] for word in words(names(term)[1])}
        assert not own <= {word[:5] for word in words(term["definition"])}, term["id"]


def test_a_term_is_offered_beside_those_it_is_confused_with():
    glossary = ListedGlossary(tuple(TERMS.values()))
    for term in TERMS.values():
        options = TERM.ask(term, "term", AskContext(0, glossary=glossary)).options
        assert {option.text for option in options if not option.correct} == set(term["confused_with"])


@pytest.mark.parametrize(
    ("term", "typed", "right"),
    [
        ("recall", "sensitivity", True),
        ("recall", "specificity", False),
        ("r-squared", "R^2", True),
        ("r-squared", "r squared", True),
        ("explained-variance", "adjusted R2", False),
        ("cross-validation", "k fold cross validation", True),
        ("f1", "f score", True),
        ("p-value", "p value", True),
        ("bias", "bias", True),
        ("overfitting", "over-fitting", True),
        ("regularisation", "regularization", True),
        ("mae", "median absolute error", False),
    ],
)
def test_terms_may_be_typed_as_people_spell_them(term, typed, right):
    question = TERM.ask(TERMS[term], "term", AskContext(0, learned=True))
    assert (question.judge(typed).outcome is Outcome.RIGHT) == right


def test_a_terms_lesson_names_it():
    lessons = lessons_of(GLOSSARY.header)
    for term in TERMS.values():
        text = " ".join(["", *words(lessons[term["lesson"]].text)])
        assert any(" ".join(["", *words(name)]) in text for name in names(term)), term["id"]


def test_a_term_has_key_points_and_a_hint_that_does_not_name_it():
    for term in TERMS.values():
        assert len(term["points"]) >= 2, term["id"]
        assert not mentions(term["hint"], term), term["id"]


def mentions(text, term):
    """Return whether the text has the term's name, or its abbreviation."""
    text = " ".join(text.split())
    if term["id"] == "correlation":
        text = text.replace("Matthews correlation", "")
    abbreviations = [name for name in names(term) if re.fullmatch("[A-Z][A-Z0-9²]+", name)]
    pattern = "|".join([f"(?i:{re.escape(names(term)[1])}s?)", *abbreviations])
    return bool(re.search(rf"\b(?:{pattern})(?!\w)", text))


def wording(card):
    """Return all that a learner may read on a card."""
    texts = [*card.get("points", ()), *card.get("steps", ()), *map(wording, card.get("parts", ()))]
    for entry in [card, *card.get("choices", ()), *card.get("mistakes", ())]:
        keys = ("definition", "question", "answer", "text", "hint", "solution", "explanation")
        texts += [entry.get(key, "") for key in keys]
    return " / ".join(texts)


@each_deck
def test_no_lesson_or_card_uses_a_term_before_it_is_taught(deck):
    order = [f"ml-glossary/{name}" for name in lessons_of(GLOSSARY.header)]
    for lesson in deck.header["lessons"]:
        [reached] = lesson.get("needs") or [f"ml-glossary/{lesson['id']}"]
        later = order[order.index(reached) + 1 :]
        cards = [card.fields for card in deck.cards if card.fields["lesson"] == lesson["id"]]
        text = " / ".join([lesson["text"], *map(wording, cards)])
        untaught = [term for term in TERMS.values() if f"ml-glossary/{term['lesson']}" in later]
        assert [term["id"] for term in untaught if mentions(text, term)] == [], lesson["id"]


def test_each_part_of_a_lesson_fits_on_a_page_under_its_heading():
    for name, lesson in LESSONS.items():
        assert all(page.startswith("## ") for page in lesson_parts(lesson.text)), name


def test_every_option_is_explained_and_every_distractor_is_a_named_mistake():
    assert len(CHOICES) >= 110
    for card in CHOICES:
        assert len(card["choices"]) >= 4
        for option in card["choices"]:
            assert option["explanation"], card["id"]
            assert bool(option.get("mistake")) != bool(option.get("correct")), card["id"]


def test_nine_distractors_in_ten_share_their_mistake_with_another_card():
    labels = [[option["mistake"] for option in card["choices"] if "mistake" in option] for card in CHOICES]
    cards_with = Counter(label for card in labels for label in set(card))
    assert np.mean([cards_with[label] > 1 for card in labels for label in card]) >= 0.9


def overlap(first, second):
    return len({*words(first)} & {*words(second)}) / len({*words(first)} | {*words(second)})


HEDGE = r"\b(may|might|could|can|usually|often|probably|likely|possibly|roughly|about|nearly|some|little|part)\b"
ABSOLUTE = r"\b(always|never|all|every|only|must|exactly|none|whatever)\b"
REASON = r"\b(because|since)\b|, as\b"
TRICKS = {
    "gives no reason": lambda text, card: not re.search(REASON, text),
    "longest": lambda text, card: len(text),
    "shortest": lambda text, card: -len(text),
    "hedged": lambda text, card: bool(re.search(HEDGE, text, re.I)),
    "not absolute": lambda text, card: not re.search(ABSOLUTE, text, re.I),
    "echoes the question": lambda text, card: overlap(text, card["question"]),
    "most like the others": lambda text, card: round(sum(overlap(text, o["text"]) for o in card["choices"]), 6),
    "least like the others": lambda text, card: -round(sum(overlap(text, o["text"]) for o in card["choices"]), 6),
}


def favourites(trick):
    """For each question with one key: the key, and the options that the trick ranks first."""
    for card in CHOICES:
        if len(keys(card)) == 1:
            scores = {option["text"]: TRICKS[trick](option["text"], card) for option in card["choices"]}
            yield keys(card)[0], [text for text, score in scores.items() if score == max(scores.values())]


@pytest.mark.parametrize("trick", TRICKS)
def test_a_guessing_trick_scores_close_to_chance(trick):
    assert 0.15 < np.mean([(key in picks) / len(picks) for key, picks in favourites(trick)]) < 0.33


def test_the_key_is_seldom_the_longest_even_counting_ties():
    assert np.mean([key in picks for key, picks in favourites("longest")]) <= 0.3


def test_the_key_is_the_only_hedged_option_no_more_often_than_chance():
    assert np.mean([key in picks for key, picks in favourites("hedged") if len(picks) == 1]) <= 0.25


def test_no_option_stands_out_as_the_only_one_with_a_reason():
    for card in CHOICES:
        assert sum(bool(re.search(REASON, option["text"])) for option in card["choices"]) != 1, card["id"]


def test_a_drill_has_the_topic_of_the_term_that_it_practises():
    drills = [card for card in DRILLS.cards if card.kind == "number"]
    assert {"entropy", "cosine-similarity"} <= {card.id for card in drills}
    for card in drills:
        # The glossary's variance is a model's, and the drill's is a sample's.
        if card.id in TERMS and card.id != "variance":
            assert TERMS[card.id]["tags"][0] in card.fields["tags"], card.id


def test_the_course_uses_the_currency_of_the_generated_problems():
    assert set(re.findall("[$£€]", COURSE.source.text)) == {"$"}


def test_only_the_key_of_punish_large_errors_ranks_the_first_model_worse():
    card = CARDS["punish-large-errors"]
    first, second = np.reshape(numbers(card["question"]), (2, 4))
    scores = {
        "Median absolute error": metrics.median_absolute_error,
        "Mean absolute error": metrics.mean_absolute_error,
        "Root mean squared error": metrics.root_mean_squared_error,
        "Mean of the signed errors": lambda errors, _: np.mean(errors),
    }
    options = [option["text"] for option in card["choices"]]
    assert [name for name in options if scores[name](first, [0] * 4) > scores[name](second, [0] * 4)] == keys(card)


def test_the_course_has_its_set_pieces():
    workflow = CARDS["safe-workflow"]["steps"]
    assert workflow[0].startswith("Split")
    assert [step for step in workflow[1:] if "test" in step] == [workflow[-1]]
    distinctions = "three-jobs overfitting-versus-leakage precision-versus-recall roc-versus-pr population-and-sample"
    exam_points = "soundest-workflow which-pair always-negative sound-statement"
    assert {*distinctions.split(), *exam_points.split(), "five-distinctions"} <= CARDS.keys()


def percent(metric, *counts):
    return 100 * metric(*cases(*counts))


def specificity(actual, predicted):
    return metrics.recall_score(actual, predicted, pos_label=0)


precision, recall, f1 = metrics.precision_score, metrics.recall_score, metrics.f1_score

# From the numbers in a question, in the order written, to the numbers in its key.
WORKED = {
    "first-accuracy": lambda n, wrong: [percent(metrics.accuracy_score, n - wrong, wrong, 0, 0)],
    "precision-from-story": lambda moved, tp, fn, tn: [percent(precision, tp, fn, moved - tp, tn)],
    "recall-from-story": lambda _, faulty, flagged, tp: [percent(recall, tp, faulty - tp, flagged - tp, 0)],
    "specificity-from-counts": lambda *counts: [percent(specificity, *counts)],
    "which-pair": lambda *counts: [percent(precision, *counts), percent(recall, *counts)],
    "f1-of-uneven-pair": lambda *rates: [stats.hmean(rates)],
    "round-at-the-end": lambda tp, fp, fn: [percent(f1, tp, fn, fp, 0)],
    "always-negative": lambda n, fn: [percent(m, 0, fn, 0, n - fn) for m in (metrics.accuracy_score, recall)],
    "always-positive": lambda ill: [percent(m, ill, 0, 100 - ill, 0) for m in (recall, precision)],
    "base-rate": lambda ill, n, r, s: [percent(precision, ill * r, 0, (n - ill) * (100 - s), 0)],
    "balanced-accuracy": lambda neg, pos, s, r: [
        percent(metrics.balanced_accuracy_score, pos * r, pos * (100 - r), neg * (100 - s), neg * s)
    ],
    "cheaper-model": lambda miss, alarm, *errors: [np.dot(errors, [-miss, -alarm, miss, alarm])],
    "halve-the-uncertainty": lambda n, margin, wanted: [n * (margin / wanted) ** 2],
    "rows-per-round": lambda k, n: [n - n / k, n / k],
    "count-the-fits": lambda settings, k: [settings * k + 1],
    "summarise-the-folds": lambda *scores: [np.mean(scores)],
    "stratified-counts": lambda neg, pos, k: [neg / k, pos / k],
    "macro-recall": lambda *given: [np.mean(given[:3])],
    "multiclass-precision": lambda *n: [percent(precision, n[1], n[2], n[4] + n[7], 0)],
    "mae-from-residuals": lambda *errors: [metrics.mean_absolute_error(errors, np.zeros(len(errors)))],
    "rmse-from-residuals": lambda *errors: [metrics.root_mean_squared_error(errors, np.zeros(len(errors)))],
    "compute-r-squared": lambda model, mean: [1 - model / mean],
    "cross-entropy-of-one-case": lambda *p: [p[1], metrics.log_loss([1], [p], labels=[0, 1, 2])],
    "cosine-of-one": lambda *counts: metrics.pairwise.cosine_similarity([counts[:3]], [counts[3:]])[0],
    "many-tests": lambda n, alpha: [n * alpha],
    "expected-count": lambda n, row, column: [row * column / n],
}


@pytest.mark.parametrize("name", WORKED)
def test_a_calculated_key_follows_from_its_question(name):
    card = CARDS[name]
    values = WORKED[name](*numbers(card["question"]))
    assert shows(keys(card)[0], values), values


@pytest.mark.parametrize(
    ("name", "metric", "counts", "shared"),
    [
        ("precision-from-story", "precision", (40, 24, 10, 176), 3),
        ("recall-from-story", "recall", (30, 10, 30, 180), 3),
        ("specificity-from-counts", "specificity", (45, 5, 30, 120), 3),
        ("round-at-the-end", "f1", (2, 5, 1, 12), 2),
        ("balanced-accuracy", "balanced-accuracy", (20, 80, 0, 900), 2),
        ("multiclass-precision", "precision", (40, 10, 24, 26), 3),
    ],
)
def test_a_wrong_number_has_the_label_that_the_generator_gives_it(name, metric, counts, shared):
    judge = Skill(metric, "value").exercise(StableRandom(Random(0)), counts=Counts(*counts)).judge
    assert judge(keys(CARDS[name])[0]).outcome is Outcome.RIGHT
    labels = [(judge(option["text"]).mistake, option.get("mistake")) for option in CARDS[name]["choices"]]
    assert [drawn == written for drawn, written in labels if drawn] == [True] * shared


ONLY_GENERATED = {
    "Assumes a model gives only one answer",
    "Assumes the two errors are equally common",
    "Calls the low scores positive",
    "Confuses the overall error rate with one class's",
    "Counts true negatives once for each class",
    "Divides an error rate by the predictions",
    "Divides by one cell, not its total",
    "Gets the sign of MCC wrong",
    "Misremembers the MCC formula",
    "Overlooks the cases that cross the threshold",
    "Swaps true positives and true negatives",
    "Takes a rate of the wrong total",
}


def test_the_generator_and_the_decks_spell_a_mistake_alike():
    """A label reworded on one side only would split one misconception's history in two."""
    dice = StableRandom(Random(0))
    generated = {option.mistake for skill in skills() * 20 for option in skill.draw(dice).options} - {""}
    written = {
        label for deck in DECKS.glob("*.yaml") for label in re.findall(r"mistake: (.+)", deck.read_text("utf-8"))
    }
    assert generated - written == ONLY_GENERATED
    spellings = Counter(
        tuple(word for word in words(label) if word not in ("a", "an", "the")) for label in generated | written
    )
    assert max(spellings.values()) == 1


NUMBER = r"\d+(?:,\d{3})*(?:\.\d+)?"
EQUATION = re.compile(rf"((?:{NUMBER}|[-+×/√²() ])+) = (-?{NUMBER})(%?)(?![\d/]|\.\d| [-+×])")


def prose(deck):
    """Yield each paragraph of the lessons, and each explanation, as one line."""
    texts = [paragraph for lesson in deck.header["lessons"] for paragraph in lesson["text"].split("\n\n")]
    for card in deck.cards:
        texts += [entry.get("explanation", "") for entry in [card.fields, *card.fields.get("choices", ())]]
    for text in texts:
        yield " ".join(text.replace("−", "-").split())


def worked_out(sum_):
    """Return the value of a piece of arithmetic as the lessons write it."""
    sum_ = re.sub(r"√([\d.]+)", r"√(\1)", sum_.replace(",", ""))
    return eval(sum_.replace("×", "*").replace("²", "**2").replace("√", "sqrt"), {"sqrt": np.sqrt})


@each_deck
def test_the_arithmetic_in_lessons_and_explanations_is_right(deck):
    equations = [match for text in prose(deck) for match in EQUATION.finditer(text)]
    sums = [match for match in equations if re.search(r"\d.*[-+×/].*\d|√", match[1])]
    assert len(sums) > 50
    for match in sums:
        value = worked_out(match[1].strip()) * (100 if match[3] else 1)
        assert shows(match[2], [value]), (match[0], value)


def errors_of(actual, predicted):
    scores = [metrics.mean_absolute_error, metrics.mean_squared_error, metrics.root_mean_squared_error]
    return [score(actual, predicted) for score in scores]


def fit_of(actual, predicted):
    return [metrics.r2_score(actual, predicted), metrics.explained_variance_score(actual, predicted)]


def costed_accuracy(tp, fn, fp, tn):
    """Return the percentage accuracy when a false negative counts five times."""
    return percent(metrics.accuracy_score, tp, 5 * fn, fp, tn)


def chi_squared(table):
    return stats.chi2_contingency(table, correction=False).statistic


PARCELS, EMAILS = (36, 12, 24, 128), (30, 20, 10, 140)
JOURNEYS, FOUR_CASES = ([10, 20, 30, 40, 50], [11, 19, 32, 37, 40]), ([12, 15, 20, 9], [10, 16, 14, 12])
VEHICLES = np.repeat([0, 0, 1, 1, 2, 2], [72, 3, 12, 8, 2, 3]), np.repeat([0, 1, 1, 0, 2, 0], [72, 3, 12, 8, 2, 3])
FRUIT = np.repeat([0, 1, 2], [10, 30, 10]), np.repeat([0, 1, 0, 1, 2, 1, 2], [6, 4, 2, 27, 1, 2, 8])
npv = partial(metrics.precision_score, pos_label=0)

# What the libraries give for each lesson's worked examples.
RESULTS = {
    "ml-glossary/ratios": lambda: [percent(m, *PARCELS) for m in (precision, recall, specificity, f1)],
    "ml-glossary/rates": lambda: [percent(npv, *PARCELS), 100 - percent(specificity, *PARCELS)],
    "ml-glossary/classes": lambda: [metrics.matthews_corrcoef(*cases(*PARCELS))],
    "ml-glossary/scores": lambda: [metrics.roc_auc_score([1, 1, 0, 0, 0], [0.9, 0.6, 0.7, 0.3, 0.1])],
    "ml-glossary/costs": lambda: [costed_accuracy(*PARCELS), metrics.fbeta_score(*cases(*PARCELS), beta=2)],
    "ml-glossary/reports": lambda: [recall(*VEHICLES, average=kind) for kind in ("macro", "weighted", "micro")],
    "ml-glossary/errors": lambda: errors_of(*JOURNEYS),
    "ml-glossary/explained": lambda: fit_of(*JOURNEYS),
    "ml-glossary/impurity": lambda: [stats.entropy([3, 1], base=2), 1 - stats.entropy([3, 1], base=2)],
    "ml-glossary/losses": lambda: [metrics.log_loss([1, 0], [0.9, 0.9])],
    "ml-glossary/likeness": lambda: [
        distance.euclidean([1, 2], [4, 6]),
        distance.cityblock([1, 2], [4, 6]),
        1 - distance.cosine([3, 4], [4, 3]),
        stats.pearsonr([1, 2, 3], [1, 3, 2]).statistic,
    ],
    "ml-glossary/tests": lambda: [stats.binomtest(9, 10).pvalue],
    "ml-glossary/tables": lambda: [chi_squared([[20, 30], [40, 10]])],
    "metric-drills/cells": lambda: [percent(m, *EMAILS) for m in (precision, recall, specificity, f1)],
    "metric-drills/rare": lambda: [
        percent(metrics.balanced_accuracy_score, *EMAILS),
        metrics.matthews_corrcoef(*cases(*EMAILS)),
    ],
    "metric-drills/decisions": lambda: [metrics.roc_auc_score([1] * 3 + [0] * 4, [9, 6, 4, 7, 4, 3, 1])],
    "metric-drills/costs": lambda: [costed_accuracy(*EMAILS), metrics.fbeta_score(*cases(*EMAILS), beta=2)],
    "metric-drills/report": lambda: [100 * recall(*FRUIT, average=kind) for kind in ("macro", "weighted")],
    "metric-drills/errors": lambda: [*errors_of(*FOUR_CASES), metrics.median_absolute_error(*FOUR_CASES)],
    "metric-drills/explained": lambda: [stats.tvar(FOUR_CASES[0]), metrics.r2_score(*FOUR_CASES)],
    "metric-drills/information": lambda: [stats.entropy([8, 4, 4], base=2), metrics.log_loss([1, 0], [0.8, 0.4])],
    "metric-drills/distances": lambda: [
        1 - distance.cosine([1, 2, 2], [4, 2, 6]),
        stats.pearsonr([1, 2, 3], [2, 7, 6]).statistic,
    ],
    "metric-drills/formulas": lambda: [stats.chisquare([26, 18, 16]).statistic, chi_squared([[30, 10], [30, 30]])],
    "ml-glossary/intervals": lambda: stats.norm.interval(0.95, 0.8, stats.bernoulli.std(0.8) / 20),
    "ml-glossary/comparisons": lambda: [
        stats.ttest_1samp([1, 1, 1, 5], 0).statistic,
        stats.chisquare([10, 25]).statistic,
        stats.binom.sf(0, 10, 0.05),
    ],
    "ml-glossary/ranks": lambda: [
        stats.spearmanr([1, 2, 3, 4], [1, 3, 2, 4]).statistic,
        distance.hamming([1, 0, 1, 1, 0], [1, 1, 1, 0, 0]),
    ],
    "ml-glossary/plots": lambda: [
        metrics.average_precision_score([1, 0, 1, 0, 0], [5, 4, 3, 2, 1]),
        metrics.brier_score_loss([1, 0], [0.9, 0.3]),
    ],
    "metric-drills/whole-problems": lambda: [
        metrics.roc_auc_score([1, 1, 0, 0, 0, 0], [9, 5, 7, 4, 3, 1]),
        chi_squared([[25, 15], [48, 12]]),
        metrics.mutual_info_score(None, None, contingency=np.array([[3, 1], [3, 5]])) / np.log(2),
    ],
    "metric-drills/comparing": lambda: [
        stats.chisquare([9, 21]).statistic,
        stats.ttest_1samp([4, 0, 2, 4, 0], 0).statistic,
        stats.binom.sf(0, 5, 0.05),
    ],
    "metric-drills/ranks": lambda: [stats.spearmanr([10, 40, 20, 30, 90], [3, 8, 1, 9, 7]).statistic],
    "metric-drills/curves": lambda: [metrics.average_precision_score([1, 0, 1, 0, 0, 1], range(6, 0, -1))],
    "metric-drills/diagnosis": lambda: [metrics.brier_score_loss([1, 0, 1], [0.8, 0.4, 0.5])],
}


@pytest.mark.parametrize("lesson", RESULTS)
def test_a_worked_example_agrees_with_scikit_learn_or_scipy(lesson):
    written = re.findall(rf"= ({NUMBER})", " ".join(LESSONS[lesson].text.split()))
    for value in RESULTS[lesson]():
        close = [result for result in written if numbers(result)[0] == pytest.approx(value, rel=0.03)]
        assert any(shows(result, [value]) for result in close), value


def test_the_lessons_tables_agree_with_scipy():
    given, loss = rows("ml-glossary/losses", "Probability of the true class", "Loss")
    assert shows(" ".join(loss), -np.log(numbers(" ".join(given))))
    mixes, bits = rows("ml-glossary/impurity", "Mix", "Bits")
    assert shows(" ".join(bits), [stats.entropy(numbers(mix), base=2) for mix in mixes])
    degrees, critical = rows("ml-glossary/tables", "Degrees of freedom", "Critical value at 0.05")
    assert shows(" ".join(critical), stats.chi2.isf(0.05, numbers(" ".join(degrees))))
    sizes, margins = rows("model-evaluation/evidence", "Test cases", "Margin, in percentage points")
    standard_errors = stats.bernoulli.std(0.8) / np.sqrt(numbers(" ".join(sizes)))
    assert shows(" ".join(margins), 100 * stats.norm.isf(0.025) * standard_errors)
