"""Probability distributions and trigonometry for formulas, by mpmath, which gives the same digits everywhere."""

from collections.abc import Callable
from decimal import Decimal, localcontext
from fractions import Fraction
from functools import cache, lru_cache, partial
from typing import Any, NamedTuple

from quizzer.text.arithmetic import MAX_DIGITS, DivisionError, FormulaError, whole
from quizzer.text.numbers import PRECISE

MAX_COUNT = 10_000  # of degrees of freedom, trials or events

_DIGITS = 40
_LEAST_TAIL = Fraction(1, 10**15)  # of a quantile
_NOISE = Fraction(1, 10**32)  # what is left of sin(pi), since pi is held to 40 digits
_FAR = Fraction(100)  # standard deviations, beyond which a tail is too small to hold
_CONVERGED = Decimal("1e-36")
_MAX_TERMS = 5000  # of a continued fraction, which needs a few hundred at MAX_COUNT

Real = Any  # one of mpmath's numbers


class _Tails(NamedTuple):
    """The probabilities below and above a value. Both are kept, since 1 - p loses the digits of a small tail."""

    below: Real
    above: Real


def normal_pdf(x: Fraction, mean: Fraction = Fraction(0), sd: Fraction = Fraction(1)) -> Fraction:
    """Return the height at x of a normal distribution's curve."""
    z = (x - mean) / _positive(sd, "sd")
    return _exact(_mp().npdf(_real(min(abs(z), _FAR)))) / sd


def normal_cdf(x: Fraction, mean: Fraction = Fraction(0), sd: Fraction = Fraction(1)) -> Fraction:
    """Return the probability of a value up to x under a normal distribution."""
    z = (x - mean) / _positive(sd, "sd")
    return _exact(_mp().ncdf(_real(max(-_FAR, min(z, _FAR)))))


def normal_quantile(p: Fraction, mean: Fraction = Fraction(0), sd: Fraction = Fraction(1)) -> Fraction:
    """Return the value with probability p below it under a normal distribution."""
    z = _mp().sqrt(2) * _mp().erfinv(_real(2 * _inner_probability(p) - 1))
    return mean + _positive(sd, "sd") * _exact(z)


def t_pdf(x: Fraction, df: Fraction) -> Fraction:
    """Return the height at x of the curve of Student's t distribution."""
    freedom = _freedom(df)
    height = (1 + _real(x * x) / freedom) ** (-(freedom + 1) / 2)
    return _exact(height / (_mp().sqrt(freedom) * _beta(freedom / 2, _real(1) / 2)))


def t_cdf(x: Fraction, df: Fraction) -> Fraction:
    """Return the probability of a value up to x under Student's t distribution."""
    one_tail = _f_tails(_real(x * x), _real(1), _freedom(df)).above / 2
    return _exact(one_tail if x < 0 else 1 - one_tail)


@lru_cache(maxsize=1024)
def t_quantile(p: Fraction, df: Fraction) -> Fraction:
    """Return the value with probability p below it under Student's t distribution."""
    tails = partial(_f_tails, df1=_real(1), df2=_freedom(df))  # the square of t follows F(1, df)
    central = abs(2 * _inner_probability(p) - 1)
    if not central:
        return Fraction(0)
    size = _exact(_mp().sqrt(_solve(tails, central)))
    return size if 2 * p > 1 else -size


def chi2_pdf(x: Fraction, df: Fraction) -> Fraction:
    """Return the height at x of a chi-squared distribution's curve."""
    shape = _freedom(df) / 2
    if x < 0:
        return Fraction(0)
    half = _real(x / 2)
    return _exact(half ** (shape - 1) * _mp().exp(-half) / (2 * _mp().gamma(shape)))


def chi2_cdf(x: Fraction, df: Fraction) -> Fraction:
    """Return the probability of a value up to x under a chi-squared distribution."""
    return _exact(_chi2_tails(_real(max(x, Fraction(0))), _freedom(df)).below)


@lru_cache(maxsize=1024)
def chi2_quantile(p: Fraction, df: Fraction) -> Fraction:
    """Return the value with probability p below it under a chi-squared distribution."""
    return _exact(_solve(partial(_chi2_tails, df=_freedom(df)), _inner_probability(p), start=df))


def f_pdf(x: Fraction, df1: Fraction, df2: Fraction) -> Fraction:
    """Return the height at x of an F distribution's curve."""
    a, b = _freedom(df1) / 2, _freedom(df2) / 2
    if x < 0:
        return Fraction(0)
    scaled = _real(x) * a / b
    return _exact(a / b * scaled ** (a - 1) * (1 + scaled) ** -(a + b) / _beta(a, b))


def f_cdf(x: Fraction, df1: Fraction, df2: Fraction) -> Fraction:
    """Return the probability of a value up to x under an F distribution."""
    return _exact(_f_tails(_real(max(x, Fraction(0))), _freedom(df1), _freedom(df2)).below)


@lru_cache(maxsize=1024)
def f_quantile(p: Fraction, df1: Fraction, df2: Fraction) -> Fraction:
    """Return the value with probability p below it under an F distribution."""
    return _exact(_solve(partial(_f_tails, df1=_freedom(df1), df2=_freedom(df2)), _inner_probability(p)))


def binomial_pmf(k: Fraction, n: Fraction, p: Fraction) -> Fraction:
    """Return the probability of exactly k successes in n trials."""
    trials = _trials(n, p)
    if k.denominator != 1 or not 0 <= k <= trials:
        return Fraction(0)
    successes = k.numerator
    one_way = _real(p) ** successes * _real(1 - p) ** (trials - successes)
    return _exact(_mp().binomial(trials, successes) * one_way)


def binomial_cdf(k: Fraction, n: Fraction, p: Fraction) -> Fraction:
    """Return the probability of at most k successes in n trials."""
    trials, successes = _trials(n, p), k // 1
    if not 0 <= successes < trials:
        return Fraction(successes >= 0)
    return _exact(_beta_tails(_real(1 - p), _real(p), _real(trials - successes), _real(successes + 1)).below)


def poisson_pmf(k: Fraction, rate: Fraction) -> Fraction:
    """Return the probability of exactly k events, where `rate` are expected."""
    expected = _rate(k, rate)
    if k.denominator != 1 or k < 0:
        return Fraction(0)
    return _exact(expected**k.numerator * _mp().exp(-expected) / _mp().factorial(k.numerator))


def poisson_cdf(k: Fraction, rate: Fraction) -> Fraction:
    """Return the probability of at most k events, where `rate` are expected."""
    expected = _rate(k, rate)
    if k < 0:
        return Fraction(0)
    return _exact(_chi2_tails(2 * expected, _real(2 * (k // 1 + 1))).above)


def trigonometric(name: str, x: Fraction) -> Fraction:
    """Return the sin, cos, asin, acos or atan of a value. Angles are in radians."""
    if name in ("asin", "acos") and abs(x) > 1:
        raise FormulaError(f"needs a value from -1 to 1 for '{name}'")
    result = _exact(getattr(_mp(), name)(_real(x)))
    return Fraction(0) if abs(result) < _NOISE and abs(x) > 1 else result


def _f_tails(x: Real, df1: Real, df2: Real) -> _Tails:
    scale = df1 * x + df2
    return _beta_tails(df1 * x / scale, df2 / scale, df1 / 2, df2 / 2)


def _beta_tails(x: Real, rest: Real, a: Real, b: Real) -> _Tails:
    """Return the tails of a beta distribution at x, where `rest` is 1 - x."""
    if x * (a + b + 2) > a + 1:
        above = _beta_below(rest, x, b, a)
        return _Tails(below=1 - above, above=above)
    below = _beta_below(x, rest, a, b)
    return _Tails(below=below, above=1 - below)


def _beta_below(x: Real, rest: Real, a: Real, b: Real) -> Real:
    """Return the lower tail by its continued fraction (DLMF 8.17.22).

    mpmath's own `betainc` sums a series whose length has no bound that a formula's budget could charge for.
    """
    with localcontext(PRECISE):  # Decimal is several times quicker than mpmath in a loop
        fraction = _continued_fraction(*(Decimal(str(value)) for value in (x, a, b)))
    return x**a * rest**b / (a * _beta(a, b) * _mp().mpf(str(fraction)))


def _continued_fraction(x: Decimal, a: Decimal, b: Decimal) -> Decimal:
    """Return the denominator of the incomplete beta function, by Lentz's method."""
    fraction, upper, lower = Decimal(1), Decimal(1), Decimal(0)
    for term in range(1, _MAX_TERMS):
        m = term // 2
        numerator = -(a + m) * (a + b + m) if term % 2 else m * (b - m)
        coefficient = numerator * x / ((a + term - 1) * (a + term))
        upper = 1 + coefficient / upper
        lower = 1 / (1 + coefficient * lower)
        fraction *= upper * lower
        if abs(upper * lower - 1) < _CONVERGED:
            break
    return fraction


@lru_cache(maxsize=256)
def _beta(a: Real, b: Real) -> Real:
    return _mp().beta(a, b)


def _chi2_tails(x: Real, df: Real) -> _Tails:
    if x < df:
        below = _mp().gammainc(df / 2, 0, x / 2, regularized=True)
        return _Tails(below=below, above=1 - below)
    above = _mp().gammainc(df / 2, x / 2, regularized=True)
    return _Tails(below=1 - above, above=above)


def _solve(tails: Callable[[Real], _Tails], p: Fraction, start: Fraction = Fraction(1)) -> Real:
    """Return the positive value with probability p below it."""
    mp = _mp()
    wanted = mp.log(_real(p / (1 - p)))

    def excess(log_x: Real) -> Real:
        """Return how far the log-odds are too high. On these scales the curve is nearly straight."""
        at_x = tails(mp.exp(log_x))
        return mp.log(at_x.below / at_x.above) - wanted

    near = mp.log(_real(start))
    is_too_high = excess(near) > 0
    step = _real(-1 if is_too_high else 1) / mp.sqrt(_real(start))  # more degrees of freedom give a narrower curve
    while (excess(near + step) > 0) == is_too_high:
        near += step
        step *= 2
    return mp.exp(mp.findroot(excess, (near, near + step), solver="pegasus", tol=1e-32, maxsteps=200, verify=False))


def _freedom(df: Fraction) -> Real:
    if not 1 <= df <= MAX_COUNT:
        raise FormulaError(f"needs degrees of freedom from 1 to {MAX_COUNT:,}")
    return _real(df)


def _trials(n: Fraction, p: Fraction) -> int:
    if not 0 <= p <= 1:
        raise FormulaError("needs a probability from 0 to 1")
    return whole(n, 0, MAX_COUNT, "n")


def _rate(k: Fraction, rate: Fraction) -> Real:
    if not 0 <= rate <= MAX_COUNT or k > 2 * MAX_COUNT:
        raise FormulaError(f"needs a rate from 0 to {MAX_COUNT:,}, and a count of at most {2 * MAX_COUNT:,}")
    return _real(rate)


def _inner_probability(p: Fraction) -> Fraction:
    if not _LEAST_TAIL <= p <= 1 - _LEAST_TAIL:
        raise FormulaError("needs a probability between 0 and 1, and at least 1e-15 from both")
    return p


def _positive(value: Fraction, name: str) -> Fraction:
    if value <= 0:
        raise FormulaError(f"needs '{name}' to be above zero")
    return value


def _real(value: Fraction | int) -> Real:
    return _mp().mpf(value.numerator) / value.denominator


def _exact(value: Real) -> Fraction:
    """Return a result as a fraction. One too small for a formula to hold is zero."""
    if _mp().isinf(value):  # as some curves are at zero
        raise DivisionError
    if abs(value) < 10.0 ** (1 - MAX_DIGITS):
        return Fraction(0)
    return Fraction(_mp().nstr(value, _DIGITS))


@cache
def _mp() -> Any:
    from mpmath import MPContext  # slow to import, and few formulas need it

    context = MPContext()
    context.dps = _DIGITS
    return context
