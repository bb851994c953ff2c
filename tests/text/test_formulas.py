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
        ("sum([x^2 for x in xs if x > 0])", "97"),
        ("sum(xs[i] * i for i in range(0, 2))", "17"),
        ("len([x for x in xs if x > 9]) + sum([x for x in xs if x > 9])", "0"),
        ("sum([sum([x > y for y in xs]) for x in xs])", "3"),
        ("('big' if lambda > 1 else 'small') = \"big\"", "1"),
        ("sin(pi) + cos(pi / 3)", "1/2"),
        ("binomial_pmf(2, 5, 0.5)", "5/16"),
        ("normal_cdf(5, sd = 2, mean = 5)", "1/2"),
        ("fixed(lambda, 2) = '2.00'", "1"),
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
        ("Mean(xs)", "Write 'mean'"),
        ("t_pmf(1, 2)", "The functions are"),
        ("5!", r"Write factorial\(n\)"),
        ("xs[:2]", r"first\(x, n\)"),
        ("last(xs, 4)", "the count"),
        ("prod(range(1, 100) * 10^9)", "over 150 digits"),
        ("chi2_pdf(0, 1)", "divides by zero"),
        ("f_pdf(0, 1.5, 4)", "divides by zero"),
        ("2(3)", r"needs a \*"),
        ("(xs).count", "cannot hold '.'"),
        ("open('x')", "not a function"),
        ("print(1)", "not a function"),
        ("[x for x in xs for y in xs]", "cannot be read"),
        ("[x for [x] in xs]", "cannot be read"),
        ("range(1, 10^9)", "over 100 values"),
        ("'a' * 10^9", "where a number is needed"),
        ("'a' < 1", "where a number is needed"),
        ("'1' = 1", "where a number is needed"),
        ("mean([x for x in xs if x > 9])", "empty list"),
        ("sd(1)", "at least two"),
        ("corr(xs, [1, 1, 1])", "divides by zero"),
        ("cov(xs, [1, 2])", "different lengths"),
        ("quantile(xs, 50)", "from 0 to 1"),
        ("t_cdf(1)", "wrong number of arguments"),
        ("t_cdf(1, 10^9)", "degrees of freedom"),
        ("normal_quantile(1)", "between 0 and 1"),
        ("normal_cdf(1, 0, -1)", "above zero"),
        ("tan(pi / 2)", "divides by zero"),
        ("asin(2)", "from -1 to 1"),
    ],
)
def test_refused(text, message):
    with pytest.raises(FormulaError, match=message):
        value(text)


def test_work_is_counted():
    with pytest.raises(ExhaustedError):
        value("sum(exp(xs))", steps=50)


def test_nested_loops_run_out_of_steps():
    with pytest.raises(ExhaustedError):
        value("sum([sum([sum([1 for a in range(1, 99)]) for b in range(1, 99)]) for c in range(1, 99)])")


def test_a_variable_may_be_named_like_a_function_or_a_word_of_a_loop():
    known = {"sd": Fraction(2), "in": Fraction(3), "for": Fraction(4)}
    assert Formula("sd * sd(1, 2, 3) + in * for").value(known, Budget(1000)) == 14
    assert Formula("[v + a for v in x] + v").names == ("x", "a", "v")
