"""Scored cases, and what a metric becomes when the cut moves."""

from collections.abc import Sequence

from quizzer.generators.confusion_matrix import Brief
from quizzer.generators.confusion_matrix.counts import Counts
from quizzer.generators.confusion_matrix.metrics import BY_NAME, Metric
from quizzer.generators.confusion_matrix.mistakes import figures_for, slip
from quizzer.generators.confusion_matrix.scenarios import SCENARIOS
from quizzer.generators.dice import Dice
from quizzer.generators.exercise import Exercise
from quizzer.model.questions import Table
from quizzer.text.typed_numbers import Slip

_CASES = "ABCDEFGHI"  # as many as fit across 80 columns
_COMMON = [scenario for scenario in SCENARIOS if scenario.prevalence[0] <= 60 and scenario.prevalence[1] >= 25]
_TRIES = 20


def draw(brief: Brief) -> Exercise:
    dice, metric = brief.dice, BY_NAME[brief.metric]
    scenario, notation = dice.pick(_COMMON), metric.notation
    for _ in range(_TRIES):
        scores, labels = _cases(dice)
        old = dice.pick((40, 50, 60))
        new = old + dice.pick((-20, -10, 10, 20))
        before, counts = _counts(scores, labels, old), _counts(scores, labels, new)
        moved = [at for at, score in enumerate(scores) if (score >= old) != (score >= new)]
        if counts.fn + counts.fp and counts.tp and counts.tn:
            break
    slips = _own_slips(metric, scores, labels, old, new)
    prompt = (
        f"{scenario.model} predicts “{scenario.positive}” for scores at or above a threshold. {scenario.classes} "
        f"The threshold moves from 0.{old} to 0.{new}. What is its **{metric.name}** on these cases now?"
    )
    solution = (
        f"Newly predicted {scenario.positive if new < old else scenario.negative}: "
        f"{', '.join([_CASES[at] for at in moved])}. So {metric.solution(counts)}\n"
        f"At 0.{old} it was {notation.show(metric.value(before))}."
    )
    rows = (
        ("Case", *_CASES),
        ("Score", *[f"0.{score:02}" for score in scores]),
        ("Positive?", *["yes" if label else "no" for label in labels]),
    )
    facts = {"scores": [score / 100 for score in scores], "labels": labels, "thresholds": [old / 100, new / 100]}
    figures = figures_for(brief.metric, counts, brief.tempting, slips, in_prose=True)
    return figures.exercise(prompt, solution, dice)._replace(
        table=Table(rows, frozenset([(row, at + 1) for at in moved for row in (1, 2)])),
        facts={"counts": counts._asdict(), **facts},
    )


def _own_slips(metric: Metric, scores: Sequence[int], labels: Sequence[int], old: int, new: int) -> list[Slip]:
    before, counts = _counts(scores, labels, old), _counts(scores, labels, new)
    mirror, inverted = 2 * old - new, Counts(counts.fn, counts.tp, counts.tn, counts.fp)
    own = (
        ("Overlooks the cases that cross the threshold", before, f"the value at 0.{old}", f"recount at 0.{new}"),
        (
            "Moves the threshold the wrong way",
            _counts(scores, labels, mirror),
            f"the value at 0.{mirror}",
            f"this move makes {'more' if new < old else 'fewer'} cases positive",
        ),
        ("Calls the low scores positive", inverted, f"from the scores below 0.{new}", "high scores are positive"),
    )
    return [slip(label, metric.value(wrong), metric.notation, name, cause) for label, wrong, name, cause in own]


def _cases(dice: Dice) -> tuple[list[int], list[int]]:
    """A score in hundredths from each tenth, so that every move changes something. High ones are mostly positive."""
    scores = [tenth + dice.between(1, 9) for tenth in range(90, 0, -10)]
    ranked = sorted(scores, key=lambda score: score + dice.below(90))
    positives = ranked[-dice.between(4, 5) :]
    return scores, [int(score in positives) for score in scores]


def _counts(scores: Sequence[int], labels: Sequence[int], threshold: int) -> Counts:
    flagged = [label for score, label in zip(scores, labels, strict=True) if score >= threshold]
    tp, positives = sum(flagged), sum(labels)
    return Counts(tp, positives - tp, len(flagged) - tp, len(labels) - positives - len(flagged) + tp)
