from fractions import Fraction

import pytest

from quizzer.text.arithmetic import FormulaError
from quizzer.text.formulas import Budget, ExhaustedError, Formula


def value(text, steps=10_000):
    return Formula(text).value({"xs": tuple(map(Fraction, (4, -1, 9))), "lambda": Fraction(2)}, Budget(steps))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("0.1 + 0.2", "3/10"),
        ("1/3 * 3", "1"),
        ("6 ÷ 2 – 1", "2"),
        ("-2^2 + 2**3", "4"),
        ("sqrt(9/16)", "3/4"),
        ("sqrt(2)^2", "2"),
        ("log2(8) + log(81, 3) + log(e)", "8"),
        ("round(0.125, 2)", "13/100"),
        ("sum(abs(xs)) + mean(xs) + median(xs)", "22"),
        ("max(xs) - min(xs, -5)", "14"),
        ("sum(xs > 0)", "2"),
        ("sorted(xs)[-1] × lambda", "18"),
        ("7 if 1 < lambda < 3 else 1/0", "7"),
    ],
)
def test_exact(text, expected):
    assert value(text) == Fraction(expected)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1/0", "divides by zero"),
        ("0^-1", "divides by zero"),
        ("sqrt(-1)", "negative"),
        ("log(0)", "logarithm"),
        ("9**9**9", "exponent over"),
        ("4000000^1000", "over 150 digits"),
        ("1e999", "over 150 digits"),
        ("factorial(10^9)", "whole number from"),
        ("1+" * 300 + "1", "500 characters"),
        ("-" * 100 + "1", "operations deep"),
        ("[" + "xs," * 40 + "1]", "over 100 values"),
        ("xs + [1, 2]", "different lengths"),
        ("xs[3]", "index"),
        ("meen(xs)", "Did you mean 'mean'"),
        ("2(3)", r"needs a \*"),
        ("xs.count", "cannot hold '.'"),
        ("open('x')", "cannot hold"),
        ("print(1)", "not a function"),
        ("[x for x in xs]", "cannot be read"),
    ],
)
def test_refused(text, message):
    with pytest.raises(FormulaError, match=message):
        value(text)


def test_work_is_counted():
    with pytest.raises(ExhaustedError):
        value("sum(exp(xs))", steps=50)
