"""Problems that ask for one metric from a matrix, and the steps that other forms share with them."""

from quizzer.generators.confusion_matrix import DrawRequest
from quizzer.generators.confusion_matrix.counts import Counts
from quizzer.generators.confusion_matrix.metrics import BY_NAME
from quizzer.generators.confusion_matrix.mistakes import figures_for, shows_commonest_mistake
from quizzer.generators.confusion_matrix.scenarios import SCENARIOS, Scenario, matrix
from quizzer.generators.exercise import Exercise
from quizzer.text.typed_numbers import WrongAnswer

_SUITABLE_SCENARIOS = 4


def draw(request: DrawRequest) -> Exercise:
    """Return a problem that asks for one metric."""
    scenario, counts = draw_matrix(request)
    return ask_for_metric(request, scenario, counts, f"{scenario.tested_on(sum(counts))}.", in_prose=False)


def draw_matrix(request: DrawRequest) -> tuple[Scenario, Counts]:
    """Return a scenario and its counts, on which the commonest mistake gives a clearly wrong answer."""
    if request.counts is not None:
        return scenario_for(request.counts, request), request.counts
    while True:
        scenario = request.rng.pick(SCENARIOS)
        counts = scenario.counts(request.rng)
        if shows_commonest_mistake(request.metric, counts):
            return scenario, counts


def scenario_for(counts: Counts, request: DrawRequest) -> Scenario:
    """Return one of the scenarios in which positives are about as common as in these counts."""
    share = 100 * counts.positives // max(sum(counts), 1)

    def distance(scenario: Scenario) -> int:
        lowest, highest = scenario.prevalence
        return max(lowest - share, share - highest)

    return request.rng.pick(sorted(SCENARIOS, key=distance)[:_SUITABLE_SCENARIOS])


def ask_for_metric(
    request: DrawRequest,
    scenario: Scenario,
    counts: Counts,
    story: str,
    *,
    in_prose: bool = True,
    own: tuple[WrongAnswer, ...] = (),
) -> Exercise:
    """Return a problem that opens with the story. Where the counts are in prose, the matrix comes with the solution."""
    metric = BY_NAME[request.metric]
    figures = figures_for(request.metric, counts, request.open_mistakes, own, in_prose=in_prose)
    prompt = f"{story} {scenario.classes} What is its **{metric.name}**?"
    table = matrix(scenario, counts, metric.figure.cells, request.rng)
    return figures.exercise(prompt, metric.solution(counts), request.rng)._replace(
        table=None if in_prose else table,
        solution_table=table if in_prose else None,
        facts={"counts": counts._asdict()},
    )
