"""What a prediction is worth, from prevalence, recall and specificity."""

from fractions import Fraction

from quizzer.generators.confusion_matrix import DrawRequest
from quizzer.generators.confusion_matrix.counts import Counts
from quizzer.generators.confusion_matrix.metrics import BY_NAME, PERCENT
from quizzer.generators.confusion_matrix.mistakes import figures_for, slip
from quizzer.generators.confusion_matrix.scenarios import RARE, SCENARIOS, matrix
from quizzer.generators.confusion_matrix.value import suited
from quizzer.generators.exercise import Exercise
from quizzer.model.errors import QuizzerError
from quizzer.text.numbers import natural

_IMAGINED = 10_000  # cases; whole percentages of whole percentages of this are whole


def draw(brief: DrawRequest) -> Exercise:
    dice, counts, metric = brief.dice, brief.counts, BY_NAME[brief.metric]
    if counts is None:
        scenario = dice.pick(RARE if brief.metric == "precision" else SCENARIOS)  # where the base rate matters most
        positives = _IMAGINED * dice.between(*scenario.prevalence) // 100
        negatives = _IMAGINED - positives
        tp, tn = positives * dice.between(70, 99) // 100, negatives * dice.between(80, 99) // 100
        counts = Counts(tp, positives - tp, negatives - tn, tn)
    elif not counts.positives or not counts.negatives:
        raise QuizzerError("The form 'base-rate' needs cases of both classes: tp or fn above 0, and fp or tn.")
    else:
        scenario = suited(counts, brief)
    positives, negatives, total = counts.positives, counts.negatives, sum(counts)
    prevalence, recall, specificity = _rate(positives, total), _rate(counts.tp, positives), _rate(counts.tn, negatives)
    prompt = (
        f"{scenario.model} has a recall of {recall} and a specificity of {specificity}. Where it is used, "
        f"{prevalence} of {scenario.case}s are {scenario.positive}. {scenario.classes} "
        f"What is its **{metric.name}** there?"
    )
    solution = (
        f"Imagine {total:,} {scenario.case}s: {positives:,} {scenario.positive} "
        f"and {negatives:,} {scenario.negative}.\n"
        f"TP = {recall} of {positives} = {counts.tp}, so FN = {positives} − {counts.tp} = {counts.fn}\n"
        f"TN = {specificity} of {negatives} = {counts.tn}, so FP = {negatives} − {counts.tn} = {counts.fp}\n"
        f"{metric.working(counts)}"
    )
    even = Counts(counts.tp * negatives, counts.fn * negatives, counts.fp * positives, counts.tn * positives)
    cause = f"here {prevalence} of {scenario.case}s are {scenario.positive}"
    own = slip(
        "Ignores the base rate",
        metric.value(even),
        PERCENT,
        f"the {metric.name} if the two classes are equally common",
        cause,
    )
    label, size = (scenario.negative, negatives) if brief.metric == "npv" else (scenario.positive, positives)
    share = Fraction(100 * size, total)
    name = f"the share of all {scenario.case}s that are {label}"
    prior = slip("Takes the base rate for the answer", share, PERCENT, name, "it takes no account of the predictions")
    figures = figures_for(brief.metric, counts, brief.open_mistakes, [own, prior], in_prose=True)
    return figures.exercise(prompt, solution, dice)._replace(
        solution_table=matrix(scenario, counts, metric.figure.cells, dice), facts={"counts": counts._asdict()}
    )


def _rate(part: int, whole: int) -> str:
    """Exact, since the answer is worked out from it."""
    return f"{natural(Fraction(100 * part, whole))}%" if 10_000 * part % whole == 0 else f"{part}/{whole}"
