"""What an exam plan is expected to give: the score for its minutes a day, and the minutes that its target needs."""

from dataclasses import dataclass, replace
from functools import cache
from math import ceil, exp, sqrt
from statistics import fmean

from quizzer.app.library import Library
from quizzer.app.plans.days import budget_today
from quizzer.app.plans.saved import calibration_of, pace_of, scope_of
from quizzer.reports.readiness import CONFIDENCE, exam_range
from quizzer.scheduling.calibration import SUREST, Calibration, Curve, chance_right
from quizzer.scheduling.planner import Lookahead
from quizzer.scheduling.plans import MAX_MINUTES, Pace, Plan
from quizzer.store.fast import log
from quizzer.store.fast.plans import candidates

_TYPICAL_RECALL = 0.9  # Learners are ranked from worst to best by what they make of this predicted recall.
# Answer times may be off by this much in their logarithm, at first. The doubt halves with this many answers.
_DOUBT_OF_TIMES = 0.2
_ANSWERS_TO_HALVE_THE_DOUBT = 50


@dataclass(frozen=True, kw_only=True)
class ExpectedScore:
    """How the exam day looks if the plan is kept. Every field but `items` is a share from 0 to 1."""

    items: int = 0
    score: float = 0.0  # This counts lucky guesses, and `recall` does not.
    low: float = 0.0  # A paper should score from `low` to `high` nine times in ten.
    high: float = 0.0
    recall: float = 0.0
    seen: float = 0.0  # The share of the items that will have been studied.
    untouched: float = 0.0  # The score with no more study.


@dataclass(frozen=True, kw_only=True)
class PlanForecast:
    """A plan's expected score, and what it would take to reach its target."""

    outlook: ExpectedScore
    minutes_needed: int | None  # The minutes a day that reach the target, or None if no number does.
    best: float  # The score with the most minutes a day that a plan can have.
    pace: Pace
    is_capped: bool = False  # Whether careless slips alone put the target out of reach.


class _Forecaster:
    """Works out a plan's expected score for any number of minutes a day."""

    def __init__(self, library: Library, plan: Plan, calibration: Calibration | None = None) -> None:
        scope = scope_of(library, plan)
        self.pace = pace_of(library, scope)
        self.calibration = calibration or calibration_of(library, scope)
        self._budget = budget_today(library, plan._replace(minutes=MAX_MINUTES))
        self._without_study = ExpectedScore()
        self._memory = log.memory_of(library.db)
        items = candidates(library.db, scope.decks, library.today)
        self._states = [item.memory for item in items]
        self._lookahead = cache(self._lookahead_at)
        if not items:
            return
        days_left = plan.day - library.today
        recalls = [self.calibration.recall(self._memory.recall(item.stability, item.age + days_left)) for item in items]
        score = fmean(chance_right(recall, item.guess) for recall, item in zip(recalls, items, strict=True))
        self._without_study = ExpectedScore(
            items=len(items), score=score, recall=fmean(recalls), untouched=min(score, SUREST)
        )

    def at(self, minutes: float) -> ExpectedScore:
        """Return the expected score with this many minutes a day, without its range."""
        likeliest = Curve(weight=1, ceiling=self.calibration.ceiling, power=self.calibration.power)
        return self._for_learner(minutes, likeliest, least_recall=self._without_study.recall)

    def with_range(self, minutes: float) -> ExpectedScore:
        """Return the expected score with its range, by planning also for the worst and best plausible learners."""
        expected = self.at(minutes)
        if not expected.items:
            return expected
        tail = (1 - CONFIDENCE) / 2
        slowness = exp(_DOUBT_OF_TIMES / (1 + self.pace.answers / _ANSWERS_TO_HALVE_THE_DOUBT))
        forgetful = self.calibration.quantile(tail, _TYPICAL_RECALL)
        retentive = self.calibration.quantile(1 - tail, _TYPICAL_RECALL)
        worst = self._for_learner(minutes, forgetful, slowness=slowness)
        best = self._for_learner(minutes, retentive, slowness=1 / slowness)
        low, high = exam_range(expected.score, worst=worst.score, best=best.score, items=expected.items)
        return replace(expected, low=low, high=high)

    def _lookahead_at(self, slowness: float, forgetting: float) -> Lookahead:
        pace = self.pace.slower(slowness)._replace(forgetting=forgetting)
        return Lookahead(self._memory, pace, self._states, self._budget.days)

    def _for_learner(
        self, minutes: float, curve: Curve, *, slowness: float = 1, least_recall: float = 0
    ) -> ExpectedScore:
        """Return the expected score of a learner who forgets by this curve, and takes this many times as long."""
        idle = self._without_study
        if not idle.items:
            return idle
        spent_today = self._budget.seconds - self._budget.today
        forgetting = self.pace.forgetting * curve.power / self.calibration.power
        solution = self._lookahead(slowness, forgetting).solve(minutes * 60, max(minutes * 60 - spent_today, 0))
        # The planner allows roughly for this learner's forgetting. Take that out, and apply the curve instead.
        modelled = (solution.recall / solution.seen) ** (1 / forgetting) if solution.seen else 0
        recall = max(solution.seen * curve.ceiling * modelled**curve.power, least_recall)
        guess = (idle.score - idle.recall) / (1 - idle.recall) if idle.recall < 1 else 0.0
        return replace(idle, score=min(chance_right(recall, guess), SUREST), recall=recall, seen=solution.seen)

    def fewest_minutes(self, target: float, *, too_few: int, enough: int) -> int:
        """Return the fewest minutes a day that reach the target, by bisection on a logarithmic scale."""
        while enough - too_few > 1:
            middle = min(ceil(sqrt((too_few + 1) * enough)), enough - 1)
            if self.at(middle).score >= target:
                enough = middle
            else:
                too_few = middle
        return enough


def outlook(library: Library, plan: Plan, calibration: Calibration | None = None) -> ExpectedScore:
    """Return the plan's expected score and its range, which is several times quicker than `forecast_of`.

    A caller that already has the calibration of the plan's decks may pass it.
    """
    return _Forecaster(library, plan, calibration).with_range(plan.minutes)


def forecast_of(library: Library, plan: Plan) -> PlanForecast:
    """Return the plan's expected score, with the minutes a day that its target needs."""
    forecaster = _Forecaster(library, plan)
    expected = forecaster.with_range(plan.minutes)
    best = max(forecaster.at(MAX_MINUTES).score, expected.score)
    if expected.untouched >= plan.target:
        needed = 0
    elif best < plan.target:
        needed = None
    elif expected.score >= plan.target:
        needed = forecaster.fewest_minutes(plan.target, too_few=0, enough=plan.minutes)
    else:
        needed = forecaster.fewest_minutes(plan.target, too_few=plan.minutes, enough=MAX_MINUTES)
    is_capped = needed is None and forecaster.calibration.ceiling < plan.target
    return PlanForecast(outlook=expected, minutes_needed=needed, best=best, pace=forecaster.pace, is_capped=is_capped)
