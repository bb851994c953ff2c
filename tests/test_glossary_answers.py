"""What learners type for the terms of the bundled glossary."""

from pathlib import Path

import pytest

from quizzer.decks.reader import read_deck
from quizzer.kinds.base import AskContext, ListedGlossary
from quizzer.kinds.term import KIND
from quizzer.model.questions import Outcome

DECK = read_deck(Path(__file__).parent.parent / "decks" / "ml-glossary.yaml")
TERMS = {card.id: card.fields for card in DECK.cards}
RIGHT_ANSWERS = {
    "f1": ["f1", "f1-score", "f1_score"],
    "r-squared": ["r2", "r^2", "r²", "r2_score"],
    "adjusted-r-squared": ["adj. R2", "adjusted r2"],
    "true-positive": ["tp", "True positive (TP)", "a true positive"],
    "false-positive": ["fp"],
    "false-negative": ["fn"],
    "true-negative": ["tn"],
    "cross-validation": ["cv"],
    "lb-score": ["lb"],
    "pr-curve": ["pr"],
    "information-gain": ["ig"],
    "null-hypothesis": ["h0"],
    "p-value": ["P"],
    "mse": ["Mean squared error (MSE)"],
    "mae": ["mae", "Mean absolute error (MAE)"],
    "rmse": ["Root mean squared error (RMSE)"],
    "precision": ["Precision (PPV)"],
    "recall": ["Recall (sensitivity)", "recall / sensitivity", "recall or TPR"],
    "bias": ["Bias (of the model)"],
    "variance": ["Variance (Model)"],
    "alpha": ["Predefined significance level (alpha)"],
    "mcc": ["Matthews Correlation Coefficient (MCC)"],
    "support": ["Support (in Classification report)"],
    "leakage": ["data leakage."],
    "type-1-error": ["type-1 error", "Type-I error"],
    "type-2-error": ["Type-II error"],
    "auc": [
        "auc",
        "roc_auc",
        "AUC-ROC curve",
        "area under the receiver operating characteristic curve",
        "AUC score",
        "ROC AUC score",
        "area under ROC",
    ],
    "chi-squared": ["chi-squared test of independence", "Pearson chi-square test"],
    "sampling-uncertainty": ["random error"],
    "cross-entropy": ["ce", "log loss", "negative log-likelihood", "NLL"],
    "binary-cross-entropy": ["log loss", "negative log-likelihood", "NLL"],
    "feature": ["input feature", "explanatory variable", "covariate"],
    "ground-truth": ["labels", "true values", "true label", "ground truth labels"],
    "residual": ["prediction error", "residual error"],
    "underfitting": ["high bias"],
    "information-bias": ["measurement error"],
    "baseline": ["baseline classifier", "null model"],
    "jaccard": ["Jaccard score", "Jaccard similarity coefficient"],
    "holdout": ["train/test split", "holdout split", "train/validation split"],
    "time-split": ["split by time"],
    "grouped-split": ["split by group", "group-based split"],
    "training-set": ["training dataset"],
    "validation-set": ["validation dataset", "validation"],
    "test-set": ["the test set", "test dataset", "it's the test set", "I think its test set?", '"test set"'],
    "distribution-shift": ["distributional shift", "distribution drift"],
    "class-imbalance": ["data imbalance"],
    "stratified": ["stratified k-fold CV"],
    "leave-one-out": ["LOO cross-validation"],
    "impurity-decrease": ["mean decrease in Gini"],
}


def judge(term, typed):
    context = AskContext(0, learned=True, glossary=ListedGlossary(tuple(TERMS.values())))
    return KIND.ask(TERMS[term], "term", context).judge(typed)


@pytest.mark.parametrize("term", RIGHT_ANSWERS)
def test_the_usual_ways_to_name_a_term_are_right(term):
    assert [typed for typed in RIGHT_ANSWERS[term] if judge(term, typed).outcome is not Outcome.RIGHT] == []


@pytest.mark.parametrize(
    ("term", "typed", "other"),
    [
        ("mse", "Mean absolute error (MAE)", "Mean absolute error"),
        ("type-1-error", "a type-II error", "Type II error"),
        ("false-positive", "fn", "False negative"),
        ("recall", "it's precision?", "Precision"),
        ("test-set", "the validation sets", "Validation set"),
    ],
)
def test_another_term_is_recognised_however_it_is_written(term, typed, other):
    assert f"“{other}”" in judge(term, typed).mistake


@pytest.mark.parametrize("term", ["chi-squared", "repeated-measures", "type-1-error", "type-2-error"])
def test_a_definition_does_not_say_what_kind_of_name_to_pick(term):
    definition = TERMS[term]["definition"].lower()
    assert [hint for hint in ("numbered", "mistake", "way of checking", "test", "plan") if hint in definition] == []


@pytest.mark.parametrize("typed", ["recall or precision", "precision/recall", "recall, no idea", "it's", "?", "/"])
def test_hedging_between_terms_is_not_right(typed):
    assert judge("recall", typed).outcome is not Outcome.RIGHT
