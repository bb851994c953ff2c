from fractions import Fraction
from textwrap import indent

import pytest

from quizzer.decks.reader import parse_deck
from quizzer.decks.source import Source
from quizzer.generators.placeholders import filled
from quizzer.kinds import kind_named
from quizzer.kinds.base import AskContext
from quizzer.kinds.cards import advice_on
from quizzer.model.questions import Mode, Outcome
from quizzer.text.formulas import Budget, Formula
from quizzer.text.numbers import fixed

NUMBER = kind_named("number")


def deck(*lines, question="Q"):
    return parse_deck(Source(f"- question: {question}\n" + indent("\n".join(lines), "  ") + "\n", "deck.yaml"))


def questions(*lines, question="Q", **context):
    parsed = deck(*lines, question=question)
    assert parsed.problems == []
    return [NUMBER.ask(parsed.cards[0].fields, "", AskContext(seed, **context)) for seed in range(30)]


@pytest.mark.parametrize(
    ("variables", "prompts"),
    [
        ("x: 1..3", {"1", "2", "3"}),
        ("x: 1 to 2", {"1", "2"}),
        ("x: 1...2", {"1", "2"}),
        ("x: 0.1..0.3", {"0.1", "0.2", "0.3"}),
        ("x: 10..30 step 10", {"10", "20", "30"}),
        ("x: [2, 5]", {"2", "5"}),
        ("x: [cats, dogs]", {"cats", "dogs"}),
        ("x: 2 distinct 1..2", {"1, 2", "2, 1"}),
        ("x: 2 * y, y: 1..2", {"2", "4"}),
        ("x: [2, 5], y: sum(x)", {"2, 5"}),
        ("x: 'one of 2, 5', ys: 3 of 1..9, z: sum(ys * x)", {"2", "5"}),
    ],
)
def test_variables(variables, prompts):
    assert {each.prompt for each in questions(f"variables: {{{variables}}}", "number: 1", question="'{x}'")} == prompts


@pytest.mark.parametrize("written", ["50%", "$5.20", "-9.81 m/s", "20°"])
def test_a_fixed_answer_may_carry_its_unit(written):
    question = questions(f"number: {written}")[0]
    assert (question.answer, question.judge(written.strip("$%°m/s")).outcome) == (written, Outcome.RIGHT)


def test_only_declared_names_are_replaced_and_where_is_met():
    asked = questions("variables: {a: 1..9, b: 1..9}", "where: a = b + 8", "number: a / 8", question="'{a} {b} {c}'")
    assert {(each.prompt, each.answer, each.instruction) for each in asked} == {
        ("9 1 {c}", "1.13", "Type a number to 2 decimals.")
    }


def test_a_mistake_is_diagnosed_and_then_offered():
    lines = (
        "variables: {a: 7..7}",
        "number: 2 * a",
        "mistakes: [{number: a, mistake: Halves, explanation: 'Not {a}'}]",
    )
    assert questions(*lines)[0].judge("7")[:4] == (Outcome.WRONG, "7", "Not 7", "Halves")
    tempted = questions(*lines, open_mistakes=frozenset(["Halves"]))[0]
    assert (tempted.mode, {option.text for option in tempted.options}) == (Mode.PICK_ONE, {"7", "14"})


@pytest.mark.parametrize(
    ("lines", "line", "message"),
    [
        (("variables: {a: 1..9}", "where: a > 10", "number: a"), 3, "no values were found that meet 'a > 10'"),
        (("variables: {a: 1..9}", "number: a / (a - a)"), 3, "divides by zero"),
        (("variables: {size: 1..9}", "number: sise"), 3, "'sise' is not a number or a variable"),
        (("variables:", "  a: b", "  b: a", "number: a"), 3, "depends on itself"),
        (("variables:", "  a: 9..1", "number: a"), 3, "empty range"),
        (("variables: {a: 3 of 1..9}", "number: a"), 3, "gives a list"),
        (("number: 1", "mistakes:", "  - number: log(0)"), 4, "logarithm"),
        (("variables: {a: 1-10}", "number: a"), 2, "For a range, write 1..10"),
        (("number: 1,200",), 2, "nothing between thousands"),
        (("variables: {a: 1..9}", "number: '{a} + 1'"), 3, "without braces"),
        (("number: 1", "tolerance: a bit"), 3, "cannot be 'a bit'"),
    ],
)
def test_errors_name_their_line(lines, line, message):
    parsed = deck(*lines)
    (problem,) = parsed.problems
    assert (parsed.cards, problem.line, problem.severity) == ([], line, "error")
    assert message in problem.message + problem.fix


@pytest.mark.parametrize(
    ("lines", "advice"),
    [
        (("number: 2 * a", "mistakes: [{number: a + a}]"), [("error", "always equals the right one")]),
        (("number: a", "mistakes: [{number: 'min(a, 25)'}]"), [("error", "usually equals the right one")]),
        (("number: 2 * a", "mistakes: [{number: a ^ 2}]"), []),
        (("number: 1 / (a - 17)",), [("warning", "divides by zero for some values")]),
        (("number: 1 / (a % 29)",), [("warning", "divides by zero for some values")]),
        (("number: sqrt(a - 4)",), [("warning", "root of a negative number for some values")]),
        (("number: a", "solution: '{1 / (a - 17)}'"), [("warning", "divides by zero for some values")]),
        (("number: 1 / (a - 17)", "where: a != 17"), []),
        (("number: a", "mistakes: [{number: a + 0.4}]"), []),
        (("number: a", "decimals: 0", "mistakes: [{number: a + 0.4}]"), [("error", "always equals the right one")]),
        (("number: a", "tolerance: 5", "mistakes: [{number: a + 4}]"), [("error", "always equals the right one")]),
        (("number: a", "solution: 'It is {b}.'"), [("warning", "'{b}' is not a variable")]),
    ],
)
def test_lint_tries_many_draws(lines, advice):
    faults = list(advice_on(NUMBER, deck("variables: {a: 1..30}", *lines).cards[0].fields))
    assert len(faults) == len(advice)
    assert all(
        fault.severity == level and text in fault.message for fault, (level, text) in zip(faults, advice, strict=True)
    )


@pytest.mark.parametrize(
    ("variables", "number", "working"),
    [
        ("k: 1..6, p: k/7", "p * 855", "{} * 855"),
        ("k: 1..6, p: k/7, q: 1 - p", "q * 855", "(1 - {}) * 855"),
        ("k: 1..6, p: k/7", "k * 855 / 7", "{} * 855"),
        ("k: 3 of 2..9, p: sqrt(k)", "1000 * sum(p)", "1000 * sum({})"),
    ],
)
def test_the_key_follows_from_the_digits_shown(variables, number, working):
    for each in questions(f"variables: {{{variables}}}", f"number: {number}", "decimals: 2", question="'{p}'"):
        assert fixed(Formula(working.format(each.prompt)).number({}, Budget(1000)), 2) == each.answer


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("${v}^2$", "$(-8)^2$"),
        ("{v}² and {v}**2", "(-8)² and (-8)**2"),
        ("3 − {v}, 3-{v}, 3 * {v}, 2{v}", "3 − (-8), 3-(-8), 3 * (-8), 2(-8)"),
        ("$-{v} \\times {v}$", "$-(-8) \\times (-8)$"),
        ("({v})^2, {v} + 1, x = {v}, **{v}**\n- {v}", "(-8)^2, -8 + 1, x = -8, **-8**\n- -8"),
        ("$\\frac{v}{v} + 2^{v}$", "$\\frac{-8}{-8} + 2^{-8}$"),
    ],
)
def test_a_negative_value_gets_brackets_only_in_a_formula(text, expected):
    assert filled(text, {"v": Fraction(-8)}) == expected


@pytest.mark.parametrize(
    ("second", "may_fail"),
    [("2..9", False), ("-a * 3 / 4", False), ("a..20", True), ("6 / a", True), ("one of 1, sqrt(a)", True)],
)
def test_only_a_template_that_cannot_fail_is_spared_many_draws(second, may_fail):
    card = {"question": "{a} and {b}", "variables": {"a": "-30..30", "b": second}, "number": "a + b"}
    assert kind_named("number").template(card).may_fail is may_fail
