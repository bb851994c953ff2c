"""The table of the functions that a formula may call."""

import math
import statistics
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import Any

from quizzer.text import distributions, list_statistics
from quizzer.text.arithmetic import exp, log, round_to, sqrt, total, whole
from quizzer.text.distributions import trigonometric
from quizzer.text.numbers import fixed

SLOW = 30  # steps charged for a root, a power or a logarithm

_CDF = 300
_QUANTILE = 3000
_LARGEST = 10**30  # of the arguments of gcd and lcm


@dataclass(frozen=True, kw_only=True)
class Function:
    """A function of formulas. Where it is given a list in place of a number, it is applied to each member."""

    apply: Callable[..., Any]
    lists: int = 0  # how many of its first arguments are whole lists
    pools: bool = False  # all its arguments make one list, so that max(a, b) is max([a, b])
    takes_empty: bool = False  # its list may have no members
    takes_words: bool = False
    cost: int = SLOW  # in steps of arithmetic


def _of_list(apply: Callable[..., Any], *, takes_empty: bool = False, takes_words: bool = False) -> Function:
    return Function(apply=apply, lists=1, pools=True, takes_empty=takes_empty, takes_words=takes_words, cost=0)


def _integers(values: list[Fraction]) -> list[int]:
    return [whole(value, -_LARGEST, _LARGEST, "each argument") for value in values]


FUNCTIONS = {
    "abs": Function(apply=abs),
    "sqrt": Function(apply=sqrt),
    "log": Function(apply=log),
    "ln": Function(apply=lambda x: log(x)),
    "log2": Function(apply=lambda x: log(x, Fraction(2))),
    "log10": Function(apply=lambda x: log(x, Fraction(10))),
    "exp": Function(apply=exp),
    "floor": Function(apply=math.floor),
    "ceil": Function(apply=math.ceil),
    "round": Function(apply=round_to),
    "fixed": Function(apply=lambda x, decimals: fixed(x, whole(decimals, 0, 30, "the decimals"))),
    "comb": Function(apply=lambda n, k, /: math.comb(whole(n, 0, 400, "n"), whole(k, 0, 400, "k"))),
    "perm": Function(apply=lambda n, k, /: math.perm(whole(n, 0, 400, "n"), whole(k, 0, 400, "k"))),
    "factorial": Function(apply=lambda n, /: math.factorial(whole(n, 0, 90, "the argument"))),
    "gcd": _of_list(lambda values: math.gcd(*_integers(values))),
    "lcm": _of_list(lambda values: math.lcm(*_integers(values))),
    "sin": Function(apply=partial(trigonometric, "sin")),
    "cos": Function(apply=partial(trigonometric, "cos")),
    "tan": Function(apply=lambda x: trigonometric("sin", x) / trigonometric("cos", x)),
    "asin": Function(apply=partial(trigonometric, "asin")),
    "acos": Function(apply=partial(trigonometric, "acos")),
    "atan": Function(apply=partial(trigonometric, "atan")),
    "sum": _of_list(total, takes_empty=True),
    "prod": _of_list(list_statistics.product, takes_empty=True),
    "len": _of_list(len, takes_empty=True, takes_words=True),
    "mean": _of_list(list_statistics.mean),
    "median": _of_list(statistics.median),
    "mode": _of_list(list_statistics.mode),
    "min": _of_list(min),
    "max": _of_list(max),
    "var": _of_list(list_statistics.variance),
    "sd": _of_list(lambda values: sqrt(list_statistics.variance(values))),
    "pvar": _of_list(list_statistics.population_variance),
    "psd": _of_list(lambda values: sqrt(list_statistics.population_variance(values))),
    "sorted": _of_list(lambda values: tuple(sorted(values)), takes_empty=True),
    "first": Function(apply=list_statistics.first_members, lists=1),
    "last": Function(apply=list_statistics.last_members, lists=1),
    "rank": _of_list(list_statistics.ranks, takes_empty=True),
    "cumsum": _of_list(list_statistics.running_totals, takes_empty=True),
    "quantile": Function(apply=list_statistics.quantile, lists=1),
    "cov": Function(apply=list_statistics.covariance, lists=2),
    "corr": Function(apply=list_statistics.correlation, lists=2),
    "range": Function(apply=list_statistics.inclusive_range),
    "normal_pdf": Function(apply=distributions.normal_pdf),
    "normal_cdf": Function(apply=distributions.normal_cdf),
    "normal_quantile": Function(apply=distributions.normal_quantile, cost=_CDF),
    "t_pdf": Function(apply=distributions.t_pdf),
    "t_cdf": Function(apply=distributions.t_cdf, cost=_CDF),
    "t_quantile": Function(apply=distributions.t_quantile, cost=_QUANTILE),
    "chi2_pdf": Function(apply=distributions.chi2_pdf),
    "chi2_cdf": Function(apply=distributions.chi2_cdf, cost=_CDF),
    "chi2_quantile": Function(apply=distributions.chi2_quantile, cost=_QUANTILE),
    "f_pdf": Function(apply=distributions.f_pdf),
    "f_cdf": Function(apply=distributions.f_cdf, cost=_CDF),
    "f_quantile": Function(apply=distributions.f_quantile, cost=_QUANTILE),
    "binomial_pmf": Function(apply=distributions.binomial_pmf),
    "binomial_cdf": Function(apply=distributions.binomial_cdf, cost=_CDF),
    "poisson_pmf": Function(apply=distributions.poisson_pmf),
    "poisson_cdf": Function(apply=distributions.poisson_cdf, cost=_CDF),
}
