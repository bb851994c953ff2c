import json
import re
from pathlib import Path
from statistics import mean, stdev

import pytest
import yaml

from quizzer.app.authoring.form import card_from_form
from quizzer.app.authoring.form_values import form_values
from quizzer.cli.plain_text import feedback_lines
from quizzer.kinds import kind_named
from quizzer.kinds.base import AskContext
from quizzer.kinds.cards import make_card
from quizzer.model.questions import Outcome
from quizzer.study.grading import judge
from quizzer.study.part_turns import PartTurns

BOX = """
question: A box holds 4 red balls and 5 blue.
variables: {half: n / 2}
parts:
  - id: n
    question: How many balls?
    number: 4 + 5
    mistakes: [{number: 4 * 5, mistake: Multiplies}]
  - {id: share, question: Red share, number: 100 * 4 / n, unit: '%', decimals: 1}
  - question: Is it under a quarter?
    shuffle: false
    choices: [{text: Under, correct: share < 25}, {text: Over, correct: share >= 25}]
  - {question: Odd or even, answer: '{"odd" if n % 2 else "even"}'}
  - {question: Half of the balls, number: half, decimals: 1}
"""


def ask(text, seed=0):
    card, faults = make_card(yaml.load(text, yaml.BaseLoader))
    assert faults == []
    return kind_named(card.kind).ask(card.fields, "", AskContext(seed))


def answer(question, *lines):
    return judge(question, "\n".join(lines))


def test_right_answers_are_right():
    assert answer(ask(BOX), "9", "44.4", "2", "odd", "4.5").outcome is Outcome.RIGHT


def test_an_error_is_followed_through_every_kind_of_part():
    question = ask(BOX)
    verdict = answer(question, "20", "20%", "1", "even", "10")
    assert (verdict.outcome, verdict.parts_right, verdict.mistake) == (Outcome.WRONG, 4, "Multiplies")
    assert verdict.message == "The error entered at (a), and you worked (b), (c), (d) and (e) rightly from it."
    assert "(c) Rightly worked from your answer to (b).\n    Answer: Over" in feedback_lines(question, verdict)


@pytest.mark.parametrize(
    ("lines", "right"),
    [
        (("20", "44.4", "2"), [False, True, True]),
        (("20", "30", "1"), [False, False, False]),
        (("9", "20", "1"), [True, False, True]),
        (("", "20", ""), [False, False, False]),
        (("0", "20", "2"), [False, False, True]),
        (("20", "0.2", "1"), [False, True, True]),
        (("undefined", "abc", "7"), [False, False, False]),
    ],
)
def test_a_part_is_right_only_by_the_key_or_by_the_learners_own_values(lines, right):
    verdicts = answer(ask(BOX), *lines).parts[:3]
    assert [verdict.outcome is Outcome.RIGHT for verdict in verdicts] == right


def test_a_rounded_right_answer_may_be_carried_on():
    question = ask(
        """
        question: Thirds
        parts:
          - {id: t, question: A third, number: 1 / 3, decimals: 2}
          - {question: Times 300, number: 300 * t}
        """
    )
    outcomes = [answer(question, "0.33", typed).outcome for typed in ("99", "100", "98")]
    assert outcomes == [Outcome.RIGHT, Outcome.RIGHT, Outcome.WRONG]


@pytest.mark.parametrize("seed", range(5))
def test_the_documented_example_agrees_with_its_own_table(seed):
    page = (Path(__file__).parents[2] / "docs/generated-problems.md").read_text(encoding="utf-8")
    (card,) = yaml.load(re.search(r"Ask in parts\s+```yaml(.*?)```", page, re.S)[1], yaml.BaseLoader)
    question = ask(yaml.dump(card, sort_keys=False), seed)
    first = [int(row[0]) for row in question.table.rows[1:]]
    assert question.plot.series[0].x == tuple(first)
    margin = 2.570582 * stdev(first) / 6**0.5
    assert answer(question, f"{mean(first):.2f}", f"{mean(first) + margin:.2f}").parts_right == 2
    assert answer(question, "10", f"{10 + margin:.2f}").parts[1].follows == (0,)


def test_an_exam_refuses_only_what_cannot_be_read():
    in_study, in_exam = (PartTurns(ask(BOX), "9", is_exam=is_exam) for is_exam in (False, True))
    assert "too coarse" in in_study.why_refused("44")
    assert in_exam.why_refused("44") == in_exam.why_refused("12") == ""
    assert "not a number" in in_exam.why_refused("abc")


@pytest.mark.parametrize(
    ("part", "message"),
    [
        ("{question: Q}", "needs exactly one of"),
        ("{question: Q, number: b}", "'b' is not a number or a variable"),
        ("{id: a b, question: Q, number: 1}", "cannot be a part's id"),
        ("{id: a, question: Q, number: a + 1}", "depends on itself"),
        ("{question: Q, choices: [A, B]}", "no option is right"),
    ],
)
def test_a_faulty_part_is_reported_at_its_place(part, message):
    card, (fault,) = make_card(yaml.load(f"{{question: S, parts: [{part}]}}", yaml.BaseLoader))
    assert card is None
    assert message in fault.message
    assert fault.path[:2] == ("parts", 0)


def test_a_slip_in_a_followed_part_is_diagnosed():
    verdict = answer(ask(BOX), "7", "57.2").parts[1]
    assert verdict.outcome is not Outcome.RIGHT
    assert "last digit" in verdict.message


def test_an_exam_gives_part_marks(run, write_deck):
    write_deck(yaml.dump([yaml.load(BOX + "marks: 5", yaml.BaseLoader)], sort_keys=False))
    output = run("exam", "--plain", input="20\n20\n1\n\n10\n\n").output
    assert "3 of 5 marks" in output
    assert "(d) Not answered." in output


def test_the_form_keeps_a_card_as_it_is():
    written = yaml.load(BOX + "table: {A: [1, 2]}\nplot: {kind: line, y: [1, 2]}", yaml.BaseLoader)
    card, _ = make_card(written)
    kind = kind_named("parts")
    edited, _ = make_card(card_from_form(kind, form_values(kind, written)))
    assert edited == card


def test_an_exam_keeps_the_place_of_a_skipped_first_part(run, write_deck):
    write_deck(yaml.dump([yaml.load(BOX, yaml.BaseLoader)], sort_keys=False))
    output = run("exam", "--plain", input="\n44.4\n2\nodd\n4.5\n\n").output
    assert "The error is in (a)." in output


def test_generated_json_has_the_parts_and_the_plot(run, write_deck):
    path = write_deck(yaml.dump([yaml.load(BOX + "plot: {kind: bar, y: [4, 5]}", yaml.BaseLoader)], sort_keys=False))
    (problem,) = json.loads(run("generate", path, "--count", 1, "--json").stdout)
    assert [part["answer"] for part in problem["parts"]] == ["9", "44.4%", "Over", "odd", "4.5"]
    assert problem["plot"]["series"] == [{"kind": "bar", "x": [0, 1], "y": [4, 5], "label": ""}]
