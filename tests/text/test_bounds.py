from fractions import Fraction
from itertools import product
from random import Random

import pytest

from quizzer.text.bounds import UnprovedError, bounds
from quizzer.text.formulas import Budget, formula

KNOWN = {"a": (Fraction(1), Fraction(4)), "b": (Fraction(-2), Fraction(3))}
FORMS = [
    *(f"({{}} {sign} {{}})" for sign in ("+", "-", "*", "/", "//", "%", "^", "<", "and")),
    *(f"{name}({{}})" for name in ("abs", "sqrt", "ln", "exp", "floor", "round", "factorial", "-")),
    *("min({}, {})", "mean({}, {})", "log({}, {})", "round({}, {})", "({} if {} else {})"),
]


@pytest.mark.parametrize(("text", "ends"), [("a / (a + 1)", ("1/5", 2)), ("b ^ 2", (0, 9)), ("a - b", (-2, 6))])
def test_bounds_span_the_values(text, ends):
    assert bounds(formula(text), KNOWN) == tuple(map(Fraction, ends))


@pytest.mark.parametrize("text", ["a / b", "sqrt(b)", "1 / (a - 2)", "b ^ a", "log(5, a / 2)", "[a, b]", "a ^ 400"])
def test_what_may_fail_is_not_proved(text):
    with pytest.raises(UnprovedError):
        bounds(formula(text), KNOWN)


def test_a_proved_formula_works_on_every_value_and_keeps_within_its_bounds():
    rng, proved = Random(0), 0

    def written(depth):
        if not depth:
            return rng.choice(["a", "b", "a", "b", "2", "0.5"])
        return rng.choice(FORMS).format(*(written(rng.randrange(depth)) for _ in range(3)))

    for text in (written(3) for _ in range(400)):
        try:
            low, high = bounds(formula(text), KNOWN)
        except UnprovedError:
            continue
        proved += 1
        for a, b in product(range(2, 9), range(-4, 7)):
            assert low <= formula(text).number({"a": Fraction(a, 2), "b": Fraction(b, 2)}, Budget(10**6)) <= high, text
    assert proved > 150
