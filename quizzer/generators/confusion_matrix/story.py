"""Problems that ask for one metric from counts that are given in prose."""

from dataclasses import dataclass

from quizzer.generators.confusion_matrix import DrawRequest
from quizzer.generators.confusion_matrix.counts import Counts
from quizzer.generators.confusion_matrix.metrics import BY_NAME, CELLS
from quizzer.generators.confusion_matrix.scenarios import Scenario
from quizzer.generators.confusion_matrix.value import ask_for_metric, draw_matrix
from quizzer.generators.exercise import Exercise
from quizzer.text.amounts import counted


@dataclass(frozen=True, kw_only=True)
class _Story:
    """The counts in prose, and the subtraction that gives each cell that the prose does not state."""

    text: str
    subtractions: dict[str, str]


def draw(request: DrawRequest) -> Exercise:
    """Return a problem whose counts are given in prose."""
    scenario, counts = draw_matrix(request)
    tell = request.rng.pick((_by_actual_class, _by_prediction, _by_errors, _cell_by_cell))
    story = tell(scenario, counts)
    exercise = ask_for_metric(request, scenario, counts, scenario.tested_on(sum(counts)) + story.text)
    metric = BY_NAME[request.metric]
    steps = []
    for at in metric.figure.cells:
        subtraction = story.subtractions.get(CELLS[at])
        steps.append(f"{CELLS[at]} = {subtraction} = {counts[at]}" if subtraction else f"{CELLS[at]} = {counts[at]}")
    return exercise._replace(solution=f"{', '.join(steps)}\n{metric.working(counts)}")


def _by_actual_class(scenario: Scenario, counts: Counts) -> _Story:
    case, positive, negative = scenario.case, scenario.positive, scenario.negative
    return _Story(
        text=f": {counts.positives:,} {positive} and {counts.negatives:,} {negative}. It was right about "
        f"{counted(counts.tp, f'{positive} {case}')} and {counted(counts.tn, f'{negative} {case}')}.",
        subtractions={"FN": f"{counts.positives} − {counts.tp}", "FP": f"{counts.negatives} − {counts.tn}"},
    )


def _by_prediction(scenario: Scenario, counts: Counts) -> _Story:
    flagged = counts.tp + counts.fp
    return _Story(
        text=f". It labelled {flagged:,} of them {scenario.positive}, and {counts.tp:,} of those labels proved right. "
        f"It labelled the rest {scenario.negative}, and {counts.fn:,} of those labels proved wrong.",
        subtractions={"FP": f"{flagged} − {counts.tp}", "TN": f"{sum(counts)} − {flagged} − {counts.fn}"},
    )


def _by_errors(scenario: Scenario, counts: Counts) -> _Story:
    case, positive, negative = scenario.case, scenario.positive, scenario.negative
    return _Story(
        text=f", {counts.positives:,} of them {positive}. Its only errors were to label "
        f"{counted(counts.fp, f'{negative} {case}')} as {positive}, and "
        f"{counted(counts.fn, f'{positive} {case}')} as {negative}.",
        subtractions={
            "TP": f"{counts.positives} − {counts.fn}",
            "TN": f"{sum(counts)} − {counts.positives} − {counts.fp}",
        },
    )


def _cell_by_cell(scenario: Scenario, counts: Counts) -> _Story:
    case, positive, negative = scenario.case, scenario.positive, scenario.negative
    return _Story(
        text=f". It got {counted(counts.tp, f'{positive} {case}')} right, and labelled {counts.fn:,} more as "
        f"{negative}. It got {counted(counts.tn, f'{negative} {case}')} right, and labelled {counts.fp:,} more as "
        f"{positive}.",
        subtractions={},
    )
