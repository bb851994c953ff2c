import pytest

from quizzer.text.markup import plain


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        (r"\frac{TP}{TP+FP}", "TP/(TP+FP)"),
        (r"\frac{1}{2n}", "1/(2n)"),
        (r"\frac{a}{b}^2", "(a/b)²"),
        (r"\frac{1}{n}\sum_{i=1}^{n} x_i", "(1/n)∑ᵢ₌₁ⁿ xᵢ"),
        (r"2\frac{1}{2}", "2(1/2)"),
        (r"\frac{\frac{a}{b}}{c}", "(a/b)/c"),
        (r"\frac{1}{abc}", "1/(abc)"),
        (r"\frac{1}{RT}", "1/(RT)"),
        (r"\frac{\text{hits}}{\text{total}}", "hits/total"),
        (r"\frac12", "1/2"),
        (r"x^2+a_{ij}", "x²+aᵢⱼ"),
        (r"x^23", "x²3"),
        (r"e^{-z/q}", "e^(-z/q)"),
        (r"\text{recall}", "recall"),
        (r"\log p", "log p"),
        (r"p\log_2 p", "p log₂ p"),
        (r"\sqrt{x+1}", "√(x+1)"),
        (r"\sqrt{2}x", "(√2)x"),
        (r"\sqrt{x}^2", "(√x)²"),
        (r"\sqrt[3]{8}", "³√8"),
        (r"\alpha \le \beta", "α ≤ β"),
        (r"\hat{y}", "y\u0302"),
        (r"\mathbb{R}", "ℝ"),
        (r"\left(a\right)", "(a)"),
        (r"5\%", "5%"),
    ],
)
def test_maths_shows_as_unicode(source, shown):
    assert plain(f"${source}$") == shown


@pytest.mark.parametrize(
    "source",
    [r"\unknown{x}", r"\frac{a}", r"\begin{matrix}a&b\end{matrix}", "x^", r"\binom{n}{k}", "5% of x", "{" * 900],
)
def test_maths_that_cannot_be_shown_keeps_its_source(source):
    assert plain(f"${source}$") == f"${source}$"
