"""A classifier that always says one class, where positives are rare."""

from quizzer.generators.confusion_matrix import DrawRequest
from quizzer.generators.confusion_matrix.counts import Counts
from quizzer.generators.confusion_matrix.scenarios import RARE
from quizzer.generators.confusion_matrix.value import asked, suited
from quizzer.generators.exercise import Exercise
from quizzer.model.errors import QuizzerError


def draw(brief: DrawRequest) -> Exercise:
    dice, counts = brief.dice, brief.counts
    if counts is None:
        scenario, total = dice.pick(RARE), dice.pick((400, 500, 800, 1000, 1200, 2000, 2500))
        positives = dice.between(total // 200, total * scenario.prevalence[0] // 100)
        negatives = total - positives
        counts = Counts(0, positives, 0, negatives) if dice.below(3) else Counts(positives, 0, negatives, 0)
    elif counts.tp + counts.fp and counts.fn + counts.tn:
        raise QuizzerError("In the form 'imbalance' the model always says one class: make tp and fp 0, or fn and tn.")
    else:
        scenario = suited(counts, brief)
    said = scenario.positive if counts.tp + counts.fp else scenario.negative
    story = (
        f"{scenario.tested_on(sum(counts))}: {counts.positives:,} {scenario.positive} and "
        f"{counts.negatives:,} {scenario.negative}. It labelled every one {said}."
    )
    exercise = asked(brief, scenario, counts, story)
    # Said whatever the answer is, so that it gives nothing away.
    return exercise._replace(instruction=f"{exercise.instruction.removesuffix('.')}, or “undefined”.")
