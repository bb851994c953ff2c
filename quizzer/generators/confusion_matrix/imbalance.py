"""Problems on a model that always, or nearly always, gives one answer, where positives are rare."""

from quizzer.generators.confusion_matrix import DrawRequest
from quizzer.generators.confusion_matrix.counts import Counts
from quizzer.generators.confusion_matrix.metrics import BALANCED, BY_NAME, PERCENT
from quizzer.generators.confusion_matrix.mistakes import TAKES_ACCURACY, wrong_answer
from quizzer.generators.confusion_matrix.scenarios import RARE, Scenario
from quizzer.generators.confusion_matrix.value import ask_for_metric, scenario_for
from quizzer.generators.exercise import Exercise
from quizzer.generators.stable_random import StableRandom
from quizzer.model.errors import QuizzerError
from quizzer.text.amounts import counted
from quizzer.text.typed_numbers import WrongAnswer

_TOTALS = (400, 500, 800, 1000, 1200, 2000, 2500)


def draw(request: DrawRequest) -> Exercise:
    """Return a problem in which positives are rare."""
    counts = request.counts
    if counts is None:
        scenario = request.rng.pick(RARE)
        counts = _draw_counts(scenario, request.rng)
    elif counts.tp + counts.fp and counts.fn + counts.tn:
        raise QuizzerError("In the form 'imbalance' the model always says one class: make tp and fp 0, or fn and tn.")
    else:
        scenario = scenario_for(counts, request)
    story = (
        f"{scenario.tested_on(sum(counts))}: {counts.positives:,} {scenario.positive} and "
        f"{counts.negatives:,} {scenario.negative}. {_predictions(scenario, counts)}"
    )
    own = (*_without_exceptions(request.metric, counts), *_both_classes_averaged(request.metric, counts))
    exercise = ask_for_metric(request, scenario, counts, story, own=own)
    # This is said whatever the answer is, so that it gives nothing away.
    return exercise._replace(instruction=f"{exercise.instruction.removesuffix('.')}, or “undefined”.")


def _draw_counts(scenario: Scenario, rng: StableRandom) -> Counts:
    """Draw a model's counts. Most make some exceptions, since without any, most metrics have a fixed value."""
    total = rng.pick(_TOTALS)
    positives = rng.between(max(total // 200, 6), total * scenario.prevalence[0] // 100)
    negatives = total - positives
    has_exceptions = rng.below(6) > 0
    positive_exceptions = rng.between(1, rng.between(2, positives - 1)) if has_exceptions else 0
    negative_exceptions = rng.between(1, rng.pick((4, positives, negatives // 3))) if has_exceptions else 0
    usual_positives = positives - positive_exceptions
    usual_negatives = negatives - negative_exceptions
    if rng.below(2):
        return Counts(tp=positive_exceptions, fn=usual_positives, fp=negative_exceptions, tn=usual_negatives)
    return Counts(tp=usual_positives, fn=positive_exceptions, fp=usual_negatives, tn=negative_exceptions)


def _mostly_says_positive(counts: Counts) -> bool:
    return counts.tp + counts.fp > counts.fn + counts.tn


def _predictions(scenario: Scenario, counts: Counts) -> str:
    """Return the sentence that says what the model predicted."""
    if _mostly_says_positive(counts):
        usual, other = scenario.positive, scenario.negative
        positives, negatives = counts.fn, counts.tn
    else:
        usual, other = scenario.negative, scenario.positive
        positives, negatives = counts.tp, counts.fp
    if not positives + negatives:
        return f"It labelled every one {usual}."
    return (
        f"It labelled every one {usual}, except for {counted(positives, f'{scenario.positive} {scenario.case}')} and "
        f"{counted(negatives, f'{scenario.negative} {scenario.case}')} that it labelled {other}."
    )


def _without_exceptions(name: str, counts: Counts) -> tuple[WrongAnswer, ...]:
    """Return the value that the metric would have if the model made no exceptions, unless it makes none."""
    if _mostly_says_positive(counts):
        one_class = Counts(tp=counts.positives, fn=0, fp=counts.negatives, tn=0)
    else:
        one_class = Counts(tp=0, fn=counts.positives, fp=0, tn=counts.negatives)
    if one_class == counts:
        return ()
    metric = BY_NAME[name]
    exceptions = min(counts.tp + counts.fp, counts.fn + counts.tn)
    what = f"the {metric.name} of a model that always gives one answer"
    cause = f"this one gives the other answer {exceptions} times"
    return (
        wrong_answer("Assumes a model gives only one answer", metric.value(one_class), metric.notation, what, cause),
    )


def _both_classes_averaged(name: str, counts: Counts) -> tuple[WrongAnswer, ...]:
    """Return the balanced accuracy, for a rate of one class. The other wrong answers are all near 0% or 100%."""
    if name not in ("recall", "specificity", "fpr", "fnr"):
        return ()
    what = f"the balanced accuracy, {BALANCED.substituted(*counts)}"
    cause = f"you averaged over both classes, but the {BY_NAME[name].name} is about one"
    return (wrong_answer(TAKES_ACCURACY, BALANCED.value(counts), PERCENT, what, cause),)
