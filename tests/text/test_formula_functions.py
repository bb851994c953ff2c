"""Every statistic and distribution of formulas agrees with NumPy's or SciPy's."""

import math
from fractions import Fraction
from itertools import product
from random import Random

import numpy as np
import pytest
from scipy import stats

from quizzer.text.formulas import Budget, Formula

SHARES = (1e-9, 0.025, 0.5, 0.6, 0.975, 0.999999)
FREEDOMS = (1, 2, 7.5, 30, 10_000)


def value(text, **lists):
    known = {name: tuple(map(Fraction, members)) for name, members in lists.items()}
    return np.array(Formula(text).value(known, Budget(10_000)), dtype=float)


@pytest.mark.parametrize(
    ("text", "reference"),
    [
        ("sd(x)", lambda x, y: np.std(x, ddof=1)),
        ("var(x)", lambda x, y: np.var(x, ddof=1)),
        ("psd(x)", lambda x, y: np.std(x)),
        ("pvar(x)", lambda x, y: np.var(x)),
        ("quantile(x, [0, 0.25, 0.9, 1])", lambda x, y: np.quantile(x, [0, 0.25, 0.9, 1])),
        ("corr(x, y)", lambda x, y: np.corrcoef(x, y)[0, 1]),
        ("cov(x, y)", lambda x, y: np.cov(x, y)[0, 1]),
        ("mode(x)", lambda x, y: stats.mode(x).mode),
        ("rank(x)", lambda x, y: stats.rankdata(x)),
        ("corr(rank(x), rank(y))", lambda x, y: stats.spearmanr(x, y).statistic),
        ("prod(x)", lambda x, y: math.prod(x)),
        ("first(x, 3)", lambda x, y: x[:3]),
        ("last(x, 3)", lambda x, y: x[-3:]),
        ("len(last(x, 0))", lambda x, y: 0),
        ("cumsum(x)", lambda x, y: np.cumsum(x)),
        ("range(min(x), max(x))", lambda x, y: np.arange(min(x), max(x) + 1)),
        ("gcd(6 * x)", lambda x, y: np.gcd.reduce(6 * np.array(x))),
        ("lcm(x)", lambda x, y: np.lcm.reduce(x)),
        ("perm(9, abs(x))", lambda x, y: [math.perm(9, abs(k)) for k in x]),
        ("sin(x)", lambda x, y: np.sin(x)),
        ("cos(x)", lambda x, y: np.cos(x)),
        ("tan(x)", lambda x, y: np.tan(x)),
        ("asin(x / 9)", lambda x, y: np.arcsin(np.array(x) / 9)),
        ("acos(x / 9)", lambda x, y: np.arccos(np.array(x) / 9)),
        ("atan(x)", lambda x, y: np.arctan(x)),
    ],
)
def test_functions_of_lists(text, reference):
    rng = Random(0)
    for length in range(4, 16):
        x, y = rng.choices(range(-9, 10), k=length), rng.choices(range(50), k=length)
        assert value(text, x=x, y=y) == pytest.approx(reference(x, y), abs=1e-12)


@pytest.mark.parametrize(
    ("name", "reference", "parameters"),
    [
        ("normal", stats.norm, [(), (50, 10), (-3, 0.2)]),
        ("t", stats.t, product(FREEDOMS)),
        ("chi2", stats.chi2, product(FREEDOMS)),
        ("f", stats.f, [(1, 1), (2, 27), (7.5, 3), (10_000, 4), (300, 10_000)]),
    ],
)
def test_continuous_distributions(name, reference, parameters):
    for given, p in product(parameters, SHARES):
        rest = "".join(f", {each}" for each in given)
        x = float(reference.ppf(p, *given))
        assert value(f"{name}_quantile({p}{rest})") == pytest.approx(x, rel=1e-7, abs=1e-15)
        assert value(f"{name}_cdf({x}{rest})") == pytest.approx(reference.cdf(x, *given), rel=1e-9)
        assert value(f"{name}_pdf({x}{rest})") == pytest.approx(reference.pdf(x, *given), rel=1e-9)


@pytest.mark.parametrize(
    ("name", "reference", "parameters"),
    [
        ("binomial", stats.binom, [(10, 0.3), (3, 0), (3, 1), (0, 0.5), (10_000, 0.5)]),
        ("poisson", stats.poisson, [(0.5,), (12,), (5000,)]),
    ],
)
def test_discrete_distributions(name, reference, parameters):
    for given, k in product(parameters, (-1, 0, 2.5, 3, 10, 11, 4990, 5100)):
        rest = "".join(f", {each}" for each in given)
        assert value(f"{name}_pmf({k}{rest})") == pytest.approx(reference.pmf(k, *given), rel=1e-9, abs=1e-140)
        assert value(f"{name}_cdf({k}{rest})") == pytest.approx(reference.cdf(k, *given), rel=1e-9, abs=1e-140)


@pytest.mark.parametrize("call", ["normal_cdf({})", "t_cdf({}, 3)", "chi2_cdf({}, 9999)", "f_cdf({}, 3, 9999)"])
def test_far_tails_are_zero_and_one(call):
    assert (value(call.format("-1e100")), value(call.format("1e100"))) == (0, 1)


@pytest.mark.parametrize("call", ["normal_pdf({})", "t_pdf({}, 3)", "chi2_pdf({}, 9999)", "f_pdf({}, 3, 9999)"])
def test_curves_are_flat_far_out(call):
    assert (value(call.format("-1e100")), value(call.format("1e100"))) == (0, 0)


def test_curves_at_zero():
    assert list(value("[chi2_pdf(0, 2), chi2_pdf(0, 3), f_pdf(0, 2, 5), f_pdf(0, 3, 5)]")) == [0.5, 0, 1, 0]
