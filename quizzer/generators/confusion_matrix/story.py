"""One metric from counts that are given in prose."""

from quizzer.generators.confusion_matrix import Brief
from quizzer.generators.confusion_matrix.counts import Counts
from quizzer.generators.confusion_matrix.scenarios import Scenario
from quizzer.generators.confusion_matrix.value import asked, drawn_matrix
from quizzer.generators.exercise import Exercise
from quizzer.text.amounts import counted


def draw(brief: Brief) -> Exercise:
    scenario, counts, rank = drawn_matrix(brief)
    tell = brief.dice.pick((_by_actual_class, _by_prediction, _by_errors, _cell_by_cell))
    return asked(brief, scenario, counts, scenario.tested_on(sum(counts)) + tell(scenario, counts), rank)


def _by_actual_class(scenario: Scenario, counts: Counts) -> str:
    _, case, positive, negative, *_ = scenario
    return (
        f": {counts.positives:,} {positive} and {counts.negatives:,} {negative}. It was right about "
        f"{counted(counts.tp, f'{positive} {case}')} and {counted(counts.tn, f'{negative} {case}')}."
    )


def _by_prediction(scenario: Scenario, counts: Counts) -> str:
    _, case, positive, *_ = scenario
    return (
        f". It labelled {counts.tp + counts.fp:,} of them {positive}, and {counts.tp:,} of those labels proved right. "
        f"Among the rest it missed {counted(counts.fn, f'{positive} {case}')}."
    )


def _by_errors(scenario: Scenario, counts: Counts) -> str:
    _, case, positive, negative, *_ = scenario
    return (
        f", {counts.positives:,} of them {positive}. Its only errors were to label "
        f"{counted(counts.fp, f'{negative} {case}')} as {positive}, and "
        f"{counted(counts.fn, f'{positive} {case}')} as {negative}."
    )


def _cell_by_cell(scenario: Scenario, counts: Counts) -> str:
    _, case, positive, negative, *_ = scenario
    return (
        f". It found {counted(counts.tp, f'{positive} {case}')} and missed {counts.fn:,}. It got "
        f"{counted(counts.tn, f'{negative} {case}')} right, and labelled {counts.fp:,} more as {positive}."
    )
