"""Variables work on every kind of card."""

import json
from random import Random

import pytest
from scipy import stats

from quizzer.decks.reader import parse_deck
from quizzer.decks.source import Source
from quizzer.generators.placeholders import filled
from quizzer.kinds import kind_named
from quizzer.kinds.base import AskContext
from quizzer.kinds.cards import advice_on
from quizzer.model.questions import Mode, Outcome
from quizzer.text.formulas import Budget, formula

DECISION = """
- question: p = {p}
  variables: {p: 0.005..0.095 step 0.01}
  choices:
    - {text: Reject, correct: p < 0.05, explanation: '{p} is small', mistake: '{p}'}
    - {text: Keep, correct: p >= 0.05, explanation: '{p} is large'}
"""
WORDS = """
- question: What is the symbol of {element.name}?
  variables:
    element: [{name: iron, symbol: Fe}, {name: tin, symbol: Sn}]
  answer: '{element.symbol}'
  accept: ['{element.symbol} atom']
  hint: Not {element.name}
"""
CLOZE = "- {cloze: '{a} and {{c1::{a + 1}}} make {{{2 * a + 1}}}', variables: {a: 10..99}}\n"
STEPS = "- {question: Sort, steps: ['{a}', '{b}', '{c}'], variables: {a: 1..9, b: 1..9, c: 1..9}, where: a < b < c}\n"
MASS = """
- question: '{n} mol of {compound.name}'
  variables:
    n: 2..9
    compound: [{name: water, mass: 18.02}, {name: methane, mass: 16.04}]
  number: n * compound.mass * 1e9
  unit: g
  significant: 3
"""


def read(text):
    return parse_deck(Source(text, "deck.yaml"))


def card_in(text):
    deck = read(text)
    assert deck.problems == []
    return kind_named(deck.cards[0].kind), deck.cards[0].fields


def questions(text, part=""):
    kind, card = card_in(text)
    return [kind.ask(card, part, AskContext(seed)) for seed in range(25)]


def test_a_condition_picks_the_right_option():
    asked = questions(DECISION)
    assert {question.answer for question in asked} == {"Reject", "Keep"}
    for question in asked:
        p = question.prompt.removeprefix("p = ")
        assert (question.mode, question.answer == "Reject") == (Mode.PICK_ONE, float(p) < 0.05)
        assert all(option.explanation.startswith(p) for option in question.options)
        assert {option.mistake for option in question.options} == {"", "{p}"}


def test_a_row_keeps_its_fields_together():
    asked = questions(WORDS)
    assert {(question.hint, question.answer) for question in asked} == {("Not iron", "Fe"), ("Not tin", "Sn")}
    assert all(question.judge(f"{question.answer} atom").outcome is Outcome.RIGHT for question in asked)


def test_a_cloze_hides_values():
    for question in questions(CLOZE, "c2"):
        assert int(question.answer) == 2 * int(question.prompt[:2]) + 1


def test_steps_meet_their_condition():
    for question in questions(STEPS):
        texts = [option.text for option in question.options]
        assert [texts[position] for position in question.order] == sorted(set(texts))


def test_a_draw_whose_options_coincide_is_thrown_away():
    text = "- {question: Q, variables: {a: 1..3}, choices: ['{2 * a}', '{a ^ 2}'], answer: '{2 * a}'}"
    assert {question.answer for question in questions(text)} == {"2", "6"}


@pytest.mark.parametrize("text", [DECISION, WORDS, CLOZE, STEPS, MASS])
def test_lists_show_values_and_lint_is_silent(text):
    kind, card = card_in(text)
    assert "{" not in "".join(kind.summary(card))
    assert list(advice_on(kind, card)) == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("{sum(x)} {x[0]} {n - 1} {x * 2} {fixed(n, 2)}", "5 1 11 2, 8 12.00"),
        ("{'many' if n > 9 else 'few'}", "many"),
        ("{1, 2} {2 + 3} {pi} {n, x} {n > 0} {m + n}", None),
        (r"$\bar{x} + \hat{n} + y^{n-1} + \frac{n+1}{n-1} + \sqrt[3]{n+1} + \{n\}$", None),
        (
            r"$\frac{\sqrt{n}}{n} + \sqrt{{n - 1}} + \bar{{n}} + {n + 1}$",
            r"$\frac{\sqrt{12}}{12} + \sqrt{11} + \bar{12} + 13$",
        ),
        (r"\{n} $\frac\{x}\{n}$ \{other}", r"{n} $\frac{x}{n}$ \{other}"),
        ("{n * 1e23} {n * 1e23}²", "1.2 × 10²⁴ (1.2 × 10²⁴)²"),
    ],
)
def test_braces(text, expected):
    values = {name: formula(written).value({}, Budget(99)) for name, written in {"x": "[1, 4]", "n": "12"}.items()}
    assert filled(text, values) == (expected or text)


def test_normal_draws_follow_the_distribution():
    kind, card = card_in("- {question: Q, answer: A, variables: {x: '100 of normal(50, 10) step 0.5'}}")
    drawn = [value for seed in range(20) for value in kind.drawn(card, Random(seed))["drawn"]["x"]]
    assert {value.denominator for value in drawn} == {1, 2}
    assert stats.kstest([float(value) for value in drawn], stats.norm(50, 10).cdf).pvalue > 0.01


def test_a_loop_needs_no_quotes():
    text = "- question: '{y}'\n  answer: A\n  variables:\n    x: [1, 2, 3]\n    y: [max(v, 2) for v in x if v < 3]\n"
    assert questions(text)[0].prompt == "2, 2"


def test_a_fractional_wrong_option_keeps_its_decimals():
    kind, card = card_in("- {question: Q, number: 5, mistakes: [{number: 5 / 2}, {number: 5.2}, {number: 1 / 500}]}")
    assert {option.text for option in kind.exercise(card, "", Random(0)).options} == {"5", "2.50", "5.20", "0.0020"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (DECISION.replace("p < 0.05", "p > 1").replace("p >= 0.05", "p > 2"), "no option is right"),
        (DECISION.replace("p < 0.05", "q < 0.05"), "'q' is not a number or a variable"),
        ("- {question: Q, choices: [{text: a, correct: maybe}, b]}", "must be true or false"),
        (WORDS.replace("symbol: Sn", "sign: Sn"), "row 2 of 'element' does not have the same fields"),
        (MASS.replace("compound.mass", "compound"), "Name one of its fields"),
        (MASS.replace("compound.mass", "compound.name"), "where a number is needed"),
        (MASS + "  decimals: 1", "Keep only one way of rounding"),
        (STEPS.replace("c: 1..9", "c: 1..2"), "no values were found"),
        ("- {question: '{1 / a}', answer: A, variables: {a: 0}}", "divides by zero"),
        ("- {question: Q, answer: A, variables: {a: 'normal(1, 0)'}}", "above zero"),
    ],
)
def test_errors(text, message):
    (problem,) = read(text).problems
    assert (problem.severity, message in problem.message + problem.fix) == ("error", True)


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("cloze: '{{a}} {x:.2f}'", ["as in {{{a}}}", "Write {fixed(x, 2)}"]),
        ("cloze: '{{word}} {a + b} {avg(x)} {a +}'", ["'b' is not", "not a function", "cannot be read"]),
        (r"cloze: '{{word}} {1, 2} {a, x} \{b} $\bar{x}^{a+b}$'", []),
    ],
)
def test_lint_warns_of_a_formula_that_shows_as_written(line, advice):
    faults = list(advice_on(*card_in(f"- {line}\n  variables: {{a: 1..9, x: 1..9}}")))
    assert all(text in fault.message + fault.fix for text, fault in zip(advice, faults, strict=True))


@pytest.mark.parametrize(
    "text",
    ["- {question: Q, choices: ['0.05', '7'], answer: '0.5'}", "- {question: Q, variables: {size1: 1}, number: size2}"],
)
def test_no_fix_suggests_another_answer(text):
    assert "Did you mean" not in read(text).problems[0].fix


def test_every_kind_is_drilled_printed_and_exported(run, write_deck, tmp_path):
    deck = write_deck(DECISION + WORDS + CLOZE + STEPS + MASS)
    problems = json.loads(run("generate", deck, "--count", "5", "--json").stdout)
    assert len({tuple(problem["variables"]) for problem in problems}) == 5
    assert "p = 0.0" in run("drill", write_deck(DECISION, name="decision.yaml"), "--plain", input="").output

    run("export", deck, "--output", tmp_path / "out.gift")
    assert "compound" not in (tmp_path / "out.gift").read_text(encoding="utf-8")
    run("export", deck, "--output", tmp_path / "out.csv")
    run("import", tmp_path / "out.csv", "--output", tmp_path / "back.yaml")
    back = read((tmp_path / "back.yaml").read_text(encoding="utf-8"))
    assert {card.kind for card in back.cards} == {"choice", "basic", "steps", "number"}
    assert not any("{element" in str(card.fields) for card in back.cards)


def test_history_stays_with_the_card_when_a_range_changes(run, write_deck):
    deck = write_deck(DECISION)
    run("study", deck, "--plain", "--limit", "1", input="1\n\n\n")
    write_deck(DECISION.replace("0.095", "0.195"))
    (card,) = json.loads(run("cards", "--json").stdout)
    assert [item["reviews"] for item in card["items"]] == [1]
