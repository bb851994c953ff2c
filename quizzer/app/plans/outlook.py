"""What an exam plan promises: the score that its budget buys, and the budget that its target needs."""

from math import ceil, sqrt
from typing import NamedTuple

from quizzer.app.library import Library
from quizzer.app.plans.days import budget_today
from quizzer.app.plans.saved import calibration_of, pace_of, scope_of
from quizzer.scheduling.planner import Lookahead
from quizzer.scheduling.plans import MAX_MINUTES, Pace, Plan
from quizzer.scheduling.score import SUREST, chance_right
from quizzer.store.fast import log
from quizzer.store.plans import candidates


class ExpectedScore(NamedTuple):
    """The exam day, if the plan is kept. All but `items` are shares of the items."""

    items: int = 0
    score: float = 0.0  # counting lucky guesses
    recall: float = 0.0
    seen: float = 0.0  # studied by then
    untouched: float = 0.0  # the score with no more study


class PlanForecast(NamedTuple):
    outlook: ExpectedScore
    minutes_needed: int | None  # a day, to reach the target; None where no budget does
    best: float  # the score with the largest budget
    pace: Pace
    is_capped: bool = False  # slips alone put the target out of reach


class _Forecast:
    """A plan's outlook at any daily budget."""

    def __init__(self, library: Library, plan: Plan) -> None:
        scope, memory = scope_of(library, plan), log.memory_of(library.db)
        items = candidates(library.db, scope.decks, library.today)
        self.pace, self.calibration = pace_of(library, scope), calibration_of(library, scope)
        self._budget = budget_today(library, plan._replace(minutes=MAX_MINUTES))
        self._idle, self._lookahead = ExpectedScore(), None
        if items:
            days_left, count = plan.day - library.today, len(items)
            recalls = [self.calibration.recall(memory.recall(item.stability, item.age + days_left)) for item in items]
            score = sum(chance_right(recall, item.guess) for recall, item in zip(recalls, items, strict=True)) / count
            self._idle = ExpectedScore(count, score, sum(recalls) / count, untouched=min(score, SUREST))
            self._lookahead = Lookahead(memory, self.pace, [item.memory for item in items], self._budget.days)

    def at(self, minutes: float) -> ExpectedScore:
        idle = self._idle
        if self._lookahead is None:
            return idle
        spent = self._budget.seconds - self._budget.today
        solution = self._lookahead.solve(minutes * 60, max(minutes * 60 - spent, 0))
        modelled = (solution.recall / solution.seen) ** (1 / self.pace.forgetting) if solution.seen else 0
        recall = max(solution.seen * self.calibration.recall(modelled), idle.recall)
        luck = (idle.score - idle.recall) / (1 - idle.recall) if idle.recall < 1 else 0.0
        return idle._replace(score=min(chance_right(recall, luck), SUREST), recall=recall, seen=solution.seen)


def outlook(library: Library, plan: Plan) -> ExpectedScore:
    return _Forecast(library, plan).at(plan.minutes)


def promise_of(library: Library, plan: Plan) -> PlanForecast:
    forecast = _Forecast(library, plan)
    kept, best = forecast.at(plan.minutes), forecast.at(MAX_MINUTES).score
    if kept.untouched >= plan.target:
        return PlanForecast(kept, 0, best, forecast.pace)
    if max(best, kept.score) < plan.target:
        return PlanForecast(kept, None, max(best, kept.score), forecast.pace, forecast.calibration.care < plan.target)
    too_few, enough = (0, plan.minutes) if kept.score >= plan.target else (plan.minutes, MAX_MINUTES)
    while enough - too_few > 1:
        middle = min(ceil(sqrt((too_few + 1) * enough)), enough - 1)
        too_few, enough = (too_few, middle) if forecast.at(middle).score >= plan.target else (middle, enough)
    return PlanForecast(kept, enough, best, forecast.pace)
