"""Problems that ask what a prediction is worth, given the prevalence, the recall and the specificity."""

from fractions import Fraction

from quizzer.generators.confusion_matrix import DrawRequest
from quizzer.generators.confusion_matrix.counts import Counts
from quizzer.generators.confusion_matrix.metrics import BY_NAME, PERCENT
from quizzer.generators.confusion_matrix.mistakes import figures_for, wrong_answer
from quizzer.generators.confusion_matrix.scenarios import COMMON, RARE, SCENARIOS, Scenario, matrix
from quizzer.generators.confusion_matrix.value import scenario_for
from quizzer.generators.exercise import Exercise
from quizzer.generators.stable_random import StableRandom
from quizzer.model.errors import QuizzerError
from quizzer.text.numbers import natural
from quizzer.text.typed_numbers import WrongAnswer

_IMAGINED = 10_000  # cases; whole percentages of whole percentages of this are whole


def draw(request: DrawRequest) -> Exercise:
    """Return a problem that starts from the prevalence."""
    rng = request.rng
    counts = request.counts
    metric = BY_NAME[request.metric]
    if counts is None:
        # The base rate matters most where the predicted class is rare.
        likelier = {"precision": RARE, "npv": COMMON}.get(request.metric, ())
        scenario = rng.pick(SCENARIOS + likelier)
        counts = _draw_counts(scenario, rng)
    elif not counts.positives or not counts.negatives:
        raise QuizzerError("The form 'base-rate' needs cases of both classes: tp or fn above 0, and fp or tn.")
    else:
        scenario = scenario_for(counts, request)
    prevalence = _rate(counts.positives, sum(counts))
    recall = _rate(counts.tp, counts.positives)
    specificity = _rate(counts.tn, counts.negatives)
    prompt = (
        f"{scenario.model} has a recall of {recall} and a specificity of {specificity}. Where it is used, "
        f"{prevalence} of {scenario.case}s are {scenario.positive}. {scenario.classes} "
        f"What is its **{metric.name}** there?"
    )
    solution = (
        f"Imagine {sum(counts):,} {scenario.case}s: {counts.positives:,} {scenario.positive} "
        f"and {counts.negatives:,} {scenario.negative}.\n"
        f"TP = {recall} of {counts.positives} = {counts.tp}, so FN = {counts.positives} − {counts.tp} = {counts.fn}\n"
        f"TN = {specificity} of {counts.negatives} = {counts.tn}, "
        f"so FP = {counts.negatives} − {counts.tn} = {counts.fp}\n"
        f"{metric.working(counts)}"
    )
    own = _own_wrong_answers(request.metric, scenario, counts)
    figures = figures_for(request.metric, counts, request.open_mistakes, own, in_prose=True)
    return figures.exercise(prompt, solution, rng)._replace(
        solution_table=matrix(scenario, counts, metric.figure.cells, rng), facts={"counts": counts._asdict()}
    )


def _draw_counts(scenario: Scenario, rng: StableRandom) -> Counts:
    positives = _IMAGINED * rng.between(*scenario.prevalence) // 100
    negatives = _IMAGINED - positives
    is_poor = rng.below(2)
    tp = positives * rng.between(20 if is_poor else 70, 99) // 100
    tn = negatives * rng.between(20 if is_poor else 80, 99) // 100
    return Counts(tp=tp, fn=positives - tp, fp=negatives - tn, tn=tn)


def _own_wrong_answers(name: str, scenario: Scenario, counts: Counts) -> list[WrongAnswer]:
    """Return the answers that come from ignoring the base rate, and from using nothing else."""
    metric = BY_NAME[name]
    positives, negatives = counts.positives, counts.negatives
    even = Counts(
        tp=counts.tp * negatives, fn=counts.fn * negatives, fp=counts.fp * positives, tn=counts.tn * positives
    )
    label = scenario.negative if name == "npv" else scenario.positive
    size = negatives if name == "npv" else positives
    return [
        wrong_answer(
            "Ignores the base rate",
            metric.value(even),
            PERCENT,
            f"the {metric.name} if the two classes are equally common",
            f"here {_rate(positives, sum(counts))} of {scenario.case}s are {scenario.positive}",
        ),
        wrong_answer(
            "Takes the base rate for the answer",
            Fraction(100 * size, sum(counts)),
            PERCENT,
            f"the share of all {scenario.case}s that are {label}",
            "it takes no account of the predictions",
        ),
    ]


def _rate(part: int, whole: int) -> str:
    """Return a rate as text. It is never rounded, since the answer is worked out from it."""
    return f"{natural(Fraction(100 * part, whole))}%" if 10_000 * part % whole == 0 else f"{part}/{whole}"
