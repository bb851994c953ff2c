"""How a learner's answers differ from the memory model's predictions.

A recall of R is taken to give a right answer with chance `ceiling * R ** power`. The power is for forgetting faster
or slower than the model says. The ceiling is below 1 because of slips, which no amount of reviewing removes.
"""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from math import exp, log
from typing import Any, NamedTuple

SUREST = 0.99  # Nerves leave no trace in a history, so no expected score is full marks.

# The shares of slips that are considered, each with its prior weight.
_SLIPS = {0: 16, 0.015: 3, 0.03: 2, 0.05: 1.5, 0.07: 1.5, 0.09: 1.5, 0.11: 1.5, 0.14: 1.5, 0.18: 1, 0.23: 0.5, 0.3: 0.2}
_LOG_POWERS = [step / 5 for step in range(-10, 11)]
_SPREAD_OF_LOG_POWER = 0.55
_WORTH_OF_A_FIT = 200  # The most reviews that a fit of the model counts as.
_WEIGHT_OF_DEFAULTS = 300  # In a fit, the default parameters count as this many reviews.
_SUREST_PREDICTION = 0.999  # This keeps one surprise from ruling a curve out.


class Outcomes(NamedTuple):
    """How a group of reviews went, for all of which the model predicted about the same recall."""

    reviews: int
    passed: float
    predicted: float  # Their mean predicted recall.
    guess: float  # Their mean chance of a lucky guess.


class Curve(NamedTuple):
    """One possible pair of ceiling and power, with how likely it is."""

    weight: float
    ceiling: float
    power: float


class Calibration(NamedTuple):
    """The best estimate of a learner's ceiling and power, with all the curves that the evidence leaves possible."""

    ceiling: float
    power: float
    curves: Sequence[Curve]

    def recall(self, modelled: Any) -> Any:
        """Return the chance of a right answer for a recall that the model predicts, or for an array of them."""
        return self.ceiling * modelled**self.power

    def doubt(self, recall: float) -> tuple[float, float]:
        """Return the mean and variance over all the curves, at the point where the best one gives `recall`."""
        modelled = min(recall / self.ceiling, 1) ** (1 / self.power)
        values = [(curve.weight, curve.ceiling * modelled**curve.power) for curve in self.curves]
        mean = sum(weight * value for weight, value in values)
        return mean, sum(weight * (value - mean) ** 2 for weight, value in values)

    def quantile(self, share: float, modelled: float) -> Curve:
        """Return the curve that this share of all curves falls below, at one recall that the model predicts."""
        ranked = sorted(self.curves, key=lambda curve: curve.ceiling * modelled**curve.power)
        cumulative = accumulate(curve.weight for curve in ranked)
        return next(curve for curve, below in zip(ranked, cumulative, strict=True) if below >= share)


def chance_right(recall: Any, guess: Any) -> Any:
    """Return the chance of a right answer, by recall or by a lucky guess. It takes numbers or arrays."""
    return recall + (1 - recall) * guess


def weight_of_fit(reviews: int) -> float:
    """Return how far the parameters in force move from the defaults towards a fit to this many reviews."""
    return reviews / (reviews + _WEIGHT_OF_DEFAULTS)


def calibrated(evidence: Sequence[Outcomes], before_fit: Sequence[Outcomes] = ()) -> Calibration:
    """Return the calibration that the reviews support. Those in `before_fit` were predicted by earlier parameters.

    It takes the median ceiling, so that with no evidence the model stands as it is.
    """
    priors = {1 - slips: weight for slips, weight in _SLIPS.items()}
    if any(group.reviews for group in before_fit):
        # Older reviews still tell of slips. Of the new parameters they say only how near these are on average.
        earlier = _posterior(before_fit, priors)
        priors = {ceiling: sum(curve.weight for curve in earlier if curve.ceiling == ceiling) for ceiling in priors}
        evidence = [*evidence, _as_predicted(before_fit)]
    curves = _posterior(evidence, priors)
    cumulative = accumulate(curve.weight for curve in curves)
    ceiling = next(curve.ceiling for curve, share in zip(curves, cumulative, strict=True) if share >= 0.5)
    alike = [curve for curve in curves if curve.ceiling == ceiling]
    log_power = sum(curve.weight * log(curve.power) for curve in alike) / sum(curve.weight for curve in alike)
    return Calibration(ceiling=ceiling, power=exp(log_power), curves=curves)


def _as_predicted(groups: Sequence[Outcomes]) -> Outcomes:
    """Return the groups as one, whose error of prediction has been reduced as a fit to them would reduce it."""
    reviews = sum(group.reviews for group in groups)
    share = sum(group.passed for group in groups) / reviews
    guess = sum(group.reviews * group.guess for group in groups) / reviews
    predicted = sum(group.reviews * group.predicted for group in groups) / reviews
    predicted += (share - predicted) * weight_of_fit(reviews)
    worth = min(reviews, _WORTH_OF_A_FIT)
    return Outcomes(reviews=worth, passed=worth * share, predicted=predicted, guess=guess)


def _posterior(evidence: Sequence[Outcomes], priors: Mapping[float, float]) -> list[Curve]:
    """Return every curve with its weight by Bayes' rule, given the prior weight of each ceiling."""
    log_weights = {}
    for ceiling, prior in priors.items():
        if not prior:
            continue
        for log_power in _LOG_POWERS:
            log_prior = log(prior) - (log_power / _SPREAD_OF_LOG_POWER) ** 2 / 2
            log_weights[ceiling, exp(log_power)] = log_prior + _log_likelihood(evidence, ceiling, exp(log_power))
    best = max(log_weights.values())
    weights = {pair: exp(log_weight - best) for pair, log_weight in log_weights.items()}
    total = sum(weights.values())
    return [Curve(weight=weight / total, ceiling=ceiling, power=power) for (ceiling, power), weight in weights.items()]


def _log_likelihood(evidence: Sequence[Outcomes], ceiling: float, power: float) -> float:
    total = 0.0
    for group in evidence:
        chance = chance_right(ceiling * group.predicted**power, group.guess)
        chance = min(max(chance, 1 - _SUREST_PREDICTION), _SUREST_PREDICTION)
        total += group.passed * log(chance) + (group.reviews - group.passed) * log(1 - chance)
    return total
