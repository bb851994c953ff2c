"""One metric from a matrix."""

from quizzer.generators.confusion_matrix import DrawRequest
from quizzer.generators.confusion_matrix.counts import Counts
from quizzer.generators.confusion_matrix.metrics import BY_NAME
from quizzer.generators.confusion_matrix.mistakes import RULES, allows_rank, figures_for
from quizzer.generators.confusion_matrix.scenarios import SCENARIOS, Scenario, matrix
from quizzer.generators.exercise import DISTRACTORS, Exercise

_TRIES_FOR_RANK = 8


def draw(brief: DrawRequest) -> Exercise:
    scenario, counts, rank = drawn_matrix(brief)
    return asked(brief, scenario, counts, f"{scenario.tested_on(sum(counts))}.", rank, in_prose=False)


def drawn_matrix(brief: DrawRequest) -> tuple[Scenario, Counts, int]:
    """The key's rank by size is drawn first, and then a matrix whose mistakes fall on the right sides of it."""
    dice = brief.dice
    rank = dice.below(DISTRACTORS + 1)
    if brief.counts is not None:
        return suited(brief.counts, brief), brief.counts, rank
    for _ in range(_TRIES_FOR_RANK):
        scenario = dice.pick(SCENARIOS)
        counts = scenario.counts(dice)
        if allows_rank(brief.metric, counts, rank):
            break
    return scenario, counts, rank


def suited(counts: Counts, brief: DrawRequest) -> Scenario:
    """One of the settings where positives are about as common as in these counts."""
    share = 100 * counts.positives // max(sum(counts), 1)
    nearest = sorted(SCENARIOS, key=lambda each: max(each.prevalence[0] - share, share - each.prevalence[1]))
    return brief.dice.pick(nearest[:4])


def asked(
    brief: DrawRequest,
    scenario: Scenario,
    counts: Counts,
    story: str,
    rank: int | None = None,
    *,
    in_prose: bool = True,
) -> Exercise:
    """Where the counts are in prose, the matrix comes with the solution."""
    metric = BY_NAME[brief.metric]
    # Counts that cannot be drawn again keep the commonest mistake, wherever that puts the key.
    wanted = brief.open_mistakes if brief.counts is None else {*brief.open_mistakes, RULES[brief.metric][0].mistake}
    figures = figures_for(brief.metric, counts, wanted, in_prose=in_prose)
    prompt = f"{story} {scenario.classes} What is its **{metric.name}**?"
    table = matrix(scenario, counts, metric.figure.cells, brief.dice)
    return figures.exercise(prompt, metric.solution(counts), brief.dice, rank)._replace(
        table=None if in_prose else table,
        solution_table=table if in_prose else None,
        facts={"counts": counts._asdict()},
    )
