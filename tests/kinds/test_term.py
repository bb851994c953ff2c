import pytest

from quizzer.kinds.base import AskContext, ListedGlossary
from quizzer.kinds.term import KIND
from quizzer.model.questions import Mode, Outcome
from quizzer.text.markup import plain

RECALL = {"term": "Recall", "aliases": ["Sensitivity"], "definition": "Positives found.", "confused_with": ["PPV"]}
TERMS = [
    RECALL,
    {"term": "Sensitivity", "definition": "The true positive rate."},
    {"term": "Hit rate", "definition": "Positives found."},
    {"term": "Precision", "aliases": ["PPV"], "definition": "Alarms that are right."},
    *({"term": f"Other {number}", "definition": f"Meaning {number}."} for number in range(9)),
]


def ask(card, part="term", seed=0, terms=TERMS, **context):
    return KIND.ask(card, part, AskContext(seed, glossary=ListedGlossary(terms), **context))


@pytest.mark.parametrize("seed", range(10))
def test_distractors_start_with_confusions_and_are_never_synonyms(seed):
    wrong = {option.text: option.explanation for option in ask(RECALL, seed=seed).options if not option.correct}
    assert len(wrong) == 3
    assert wrong["Precision"] == "Alarms that are right."
    assert not {"Sensitivity", "Hit rate", "Recall"} & set(wrong)


def test_a_learned_term_or_one_alone_is_typed():
    assert ask(RECALL, learned=True).mode is ask(RECALL, terms=[RECALL]).mode is Mode.TYPE
    assert ask(RECALL, "definition").mode is Mode.REVEAL


def test_typing_another_term_says_what_it_means():
    judge = ask(RECALL, learned=True).judge
    assert judge("sensitivity").outcome is judge("hit rate").outcome is Outcome.RIGHT
    verdict = judge("ppv")
    assert (verdict.outcome, verdict.mistake) == (Outcome.WRONG, "Confuses “Precision” with “Recall”")
    assert "Alarms that are right." in verdict.message


@pytest.mark.parametrize(
    ("term", "definition", "shown"),
    [
        ("Residual", "The residuals; a RESIDUAL is not a presidual.", "The ____s; a ____ is not a presidual."),
        ("Mean error (ME)", "The mean-error, or ME, to me.", "The ____, or ____, to me."),
        ("再現率", "再現率は割合", "____は割合"),
        ("C++", "C++ extends C.", "____ extends C."),
        ("A", "A is a letter, as in Ash.", "____ is a letter, as in Ash."),
        ("-", "Takes one from another: a - b.", "Takes one from another: a ____ b."),
        ("--force", "With --force, force it.", "With ____, force it."),
        ("cat", "![](cat.png) ![A cat](media/cat.png)", "![file](cat.png) ![A ____](media/cat.png)"),
        ("$F_1$", "The $F_1$ score.", "The ____ score."),
        ("Mean squared error", "MSE punishes large errors; MSEs add.", "____ punishes large errors; ____s add."),
        ("Area under the curve", "An AUC of 1 is perfect.", "An ____ of 1 is perfect."),
        ("Intersection over union (IoU)", "IoU is an overlap.", "____ is an overlap."),
        ("Megabyte", "A megabyte (MB) is a size: 1 MB.", "A ____ (____) is a size: 1 ____."),
        ("Information technology", "What it takes to run IT.", "What it takes to run ____."),
        ("United Nations", "The UN", "The UN"),
    ],
)
def test_a_definition_never_gives_away_its_term(term, definition, shown):
    assert ask({"term": term, "definition": definition}).prompt == shown


@pytest.mark.parametrize(
    ("term", "definition", "read"),
    [
        ("Recall", r"$\text{Recall} = \frac{TP}{P}$, so recall", "____ = TP/P, so ____"),
        ("MSE", r"**$MSE = e^2$**", "____ = e²"),
        ("alpha", r"The letter $\alpha$.", "The letter α."),
        ("log", r"$y = \log x$", "y = ____ x"),
        ("fee", r"A \$5 fee, or \$6.", "A $5 ____, or $6."),
    ],
)
def test_a_blank_leaves_the_maths_around_it_readable(term, definition, read):
    assert plain(ask({"term": term, "definition": definition}).prompt) == read


def test_the_initials_of_an_alias_are_not_hidden():
    card = {"term": "R²", "aliases": ["R-squared score"], "definition": "The R-squared score is 1 − RSS/TSS."}
    assert ask(card).prompt == "The ____ is 1 − RSS/TSS."


def typed_for(term, typed, *others, definition="What the first name means."):
    card = {"term": term, "definition": definition}
    terms = [card, *({"term": other, "definition": f"The meaning of {other}."} for other in others)]
    return ask(card, terms=terms, learned=True).judge(typed)


@pytest.mark.parametrize(
    ("typed", "term"),
    [
        ("An outlier.", "Outlier"),
        ("A test set", "Test set"),
        ("null hypothesis", "The null hypothesis"),
        ("outlier", "an outlier"),
        ("the residuals", "Residual"),
        ("residual", "Residuals"),
        ("biases", "Bias"),
        ("confusion matrices", "Confusion matrix"),
        ("hypotheses", "Hypothesis"),
        ("probability", "Probabilities"),
        ("criteria", "Criterion"),
        ("degree of freedom", "Degrees of freedom"),
        ("CPUs", "CPU"),
        ("train/test split", "Train-test split"),
        ("ab test", "A/B test"),
        ("learning_rate", "Learning rate"),
        ("type-1 error", "Type 1 error"),
        ("degrees of freedom (df)", "Degrees of freedom"),
        ("mse", "Mean squared error (MSE)"),
        ("MSE (mean squared error)", "Mean squared error (MSE)"),
    ],
)
def test_another_way_to_write_a_term_is_right(typed, term):
    assert typed_for(term, typed).outcome is Outcome.RIGHT


@pytest.mark.parametrize(
    ("typed", "term"),
    [
        ("C", "C++"),
        ("Cs", "C"),
        ("https", "HTTP"),
        ("HTTP", "HTTPS"),
        ("bia", "Bias"),
        ("los", "Loss"),
        ("alumina", "Aluminum"),
        ("minor", "A minor"),
        ("priori", "a priori"),
        ("B test", "A/B test"),
        ("la casa", "el casa"),
        ("m-s", "m/s"),
        ("init", "__init__"),
        ("lists", "`list`"),
        ("Co2", "CO2"),
        ("the", "Theory"),
        ("Mean squared error (MAE)", "Mean squared error"),
        ("Precision (recall)", "Precision"),
        ("Precision/recall", "Precision"),
    ],
)
def test_leniency_stops_where_the_meaning_changes(typed, term):
    assert typed_for(term, typed).outcome is not Outcome.RIGHT


@pytest.mark.parametrize(
    ("typed", "term", "other"),
    [
        ("statistics", "Statistic", "Statistics"),
        ("the statistic.", "Statistics", "Statistic"),
        ("the Fed", "Fed", "The Fed"),
        ("polish", "Polish", "polish"),
        ("resign", "re-sign", "resign"),
        ("a symmetric", "Symmetric", "Asymmetric"),
        ("the matrices", "Vector", "Matrix"),
    ],
)
def test_nothing_is_forgiven_that_makes_another_term_of_the_deck(typed, term, other):
    verdict = typed_for(term, typed, other)
    assert verdict.outcome is Outcome.WRONG
    assert f"**{other}** is another term" in verdict.message
    assert typed_for(other, typed, term).outcome is Outcome.RIGHT


@pytest.mark.parametrize(
    ("typed", "term", "translation"),
    [("chats", "chat", "cat"), ("habla", "hablas", "you speak (informal)"), ("casa", "a casa", "the house, the home")],
)
def test_vocabulary_keeps_its_article_and_its_ending(typed, term, translation):
    assert typed_for(term, typed, definition=translation).outcome is not Outcome.RIGHT


def test_a_confused_term_is_found_by_its_own_name_before_an_alias():
    card = {"term": "Fold", "definition": "One part.", "confused_with": ["Sensitivity"]}
    terms = [card, *TERMS]
    assert "Sensitivity" in [option.text for option in ask(card, terms=terms).options]
