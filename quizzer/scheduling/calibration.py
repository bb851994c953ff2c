"""How a learner's answers differ from the memory model's predictions.

A recall of R is taken to give a right answer with chance `care * R ** power`. The power is for forgetting faster or
slower than the model says. Care is for slips, which no amount of reviewing removes.
"""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from math import exp, log, pow
from typing import NamedTuple

from quizzer.scheduling.score import chance_right

# Each share of slips, with its weight before there is any evidence.
_SLIPS = {0: 16, 0.015: 3, 0.03: 2, 0.05: 1.5, 0.07: 1.5, 0.09: 1.5, 0.11: 1.5, 0.14: 1.5, 0.18: 1, 0.23: 0.5, 0.3: 0.2}
_LOG_POWERS = [step / 5 for step in range(-10, 11)]
_SPREAD_OF_LOG_POWER = 0.55
_WORTH_OF_A_FIT = 200  # in reviews, at most
_SUREST = 0.999  # keeps one surprise from ruling a curve out


class Outcomes(NamedTuple):
    """Reviews with a like prediction."""

    reviews: int
    passed: float
    predicted: float  # like the chance of a lucky guess, the mean
    guess: float


class Curve(NamedTuple):
    weight: float
    care: float
    power: float


class Calibration(NamedTuple):
    """The curve to go by, and all those that the evidence leaves open."""

    care: float
    power: float
    curves: Sequence[Curve]

    def recall(self, modelled: float) -> float:
        return self.care * pow(modelled, self.power)

    def doubt(self, recall: float) -> tuple[float, float]:
        """Where `recall` gives this, the mean and the variance of what the curves give."""
        modelled = min(recall / self.care, 1) ** (1 / self.power)
        values = [(weight, care * modelled**power) for weight, care, power in self.curves]
        mean = sum(weight * value for weight, value in values)
        return mean, sum(weight * (value - mean) ** 2 for weight, value in values)


def calibrated(evidence: Sequence[Outcomes], before_fit: Sequence[Outcomes] = ()) -> Calibration:
    """It goes by the median care, so that with no evidence the model stands as it is.

    Reviews from before a fit still tell of slips. Of the new model they say only that it matches their mean.
    """
    weights = {1 - slips: weight for slips, weight in _SLIPS.items()}
    if reviews := sum(each.reviews for each in before_fit):
        earlier, passed = _weighed(before_fit, weights), sum(each.passed for each in before_fit)
        weights = {care: sum(curve.weight for curve in earlier if curve.care == care) for care in weights}
        guess, share = sum(each.reviews * each.guess for each in before_fit) / reviews, passed / reviews
        evidence = [*evidence, Outcomes(worth := min(reviews, _WORTH_OF_A_FIT), worth * share, share, guess)]
    curves = _weighed(evidence, weights)
    so_far = accumulate(curve.weight for curve in curves)
    care = next(curve.care for curve, share in zip(curves, so_far, strict=True) if share >= 0.5)
    alike = [curve for curve in curves if curve.care == care]
    log_power = sum(curve.weight * log(curve.power) for curve in alike) / sum(curve.weight for curve in alike)
    return Calibration(care, exp(log_power), curves)


def _weighed(evidence: Sequence[Outcomes], weights: Mapping[float, float]) -> list[Curve]:
    """By Bayes' rule, from each care's weight beforehand."""
    fits = [
        (log(weight) - (step / _SPREAD_OF_LOG_POWER) ** 2 / 2 + _fit(evidence, care, exp(step)), care, step)
        for care, weight in weights.items()
        for step in _LOG_POWERS
        if weight
    ]
    best = max(fits)[0]
    total = sum(exp(fit - best) for fit, _, _ in fits)
    return [Curve(exp(fit - best) / total, care, exp(step)) for fit, care, step in fits]


def _fit(evidence: Sequence[Outcomes], care: float, power: float) -> float:
    """The log likelihood."""
    total = 0.0
    for reviews, passed, predicted, guess in evidence:
        right = min(max(chance_right(care * predicted**power, guess), 1 - _SUREST), _SUREST)
        total += passed * log(right) + (reviews - passed) * log(1 - right)
    return total
