import json

import pytest

from quizzer.app.authoring.finder import Finder
from quizzer.app.authoring.preview import Preview

DECISION = """
- question: Is {n} large?
  variables: {n: 1..4}
  shuffle: false
  choices:
    - {text: Large, correct: n > 5, mistake: Overrates}
    - {text: Small, correct: n <= 5, mistake: Underrates}
"""
PARTS = """
- question: A square has a side of {side}.
  variables: {side: 2..9}
  parts:
    - {id: area, question: Area, number: side ^ 2}
    - {question: 'Twice SHOWN', number: 2 * area}
"""


def test_a_right_pick_on_a_template_counts_as_right_for_the_class(run, write_deck, tmp_path):
    deck = write_deck(DECISION)
    run("study", "--plain", input="2\n")
    run("report", deck, "--share", tmp_path / "class" / "a.json", "--name", "A")
    (question,) = json.loads(run("report", "--class", tmp_path / "class", "--json").stdout)["questions"]
    assert (question["difficulty"], question["options"]) == (0, [])


def test_json_does_not_call_a_conditional_option_right(run, write_deck):
    write_deck(DECISION)
    (card,) = json.loads(run("cards", "--json").stdout)
    assert [option["correct"] for option in card["choices"]] == [None, None]
    assert card["answer"] == "Large (if n > 5)\nSmall (if n <= 5)"


def test_a_printed_key_names_no_mistake_for_the_right_option(run, write_deck, tmp_path):
    write_deck(DECISION)
    run("exam", "--output", tmp_path / "paper.txt")
    key = (tmp_path / "paper-key.txt").read_text()
    assert "Overrates" in key and "Underrates" not in key


@pytest.mark.parametrize(
    ("deck", "warning"),
    [
        (PARTS.replace("SHOWN", "{area}"), "gives away the answer to part (a)"),
        (PARTS.replace("SHOWN", "{fixed(area, 1)}"), "gives away the answer to part (a)"),
        (PARTS.replace("SHOWN", "{side^2}"), "gives away the answer to part (a)"),
        (PARTS.replace("SHOWN", "the area, for a side of {side}"), None),
        ("- {question: 'Mean of {x}', variables: {x: 3 of 1..9}, answer: mean(x)}", "'mean(x)' shows as written"),
        ("- {question: 'It is {sum(xs)}', variables: {x: 3 of 1..9}, number: mean(x)}", "'{sum(xs)}' shows as written"),
        ("- {question: 'Rule for {x}', variables: {x: 3 of 1..9}, answer: Add (then divide)}", None),
        ("- {question: '{a} of 20', variables: {a: 1..9}, number: a / 20, unit: '%'}", "never over 1%"),
        ("- {question: '{a} of 2000', variables: {a: 1..9}, number: 100 * a / 2000, unit: '%'}", None),
    ],
)
def test_lint_warns_of_slips_that_spoil_a_key(run, write_deck, deck, warning):
    messages = [each["message"] for each in json.loads(run("lint", write_deck(deck), "--json").stdout)]
    assert [warning in message for message in messages] == ([True] if warning else [])


def test_preview_finds_another_decks_lesson_and_names_cards_in_words(run, home, tmp_path):
    (tmp_path / "notes.yaml").write_text("lessons: [{id: centre, title: Centre, text: The middle.}]\ncards: []")
    deck = tmp_path / "terms.yaml"
    deck.write_text("- {term: Mean, definition: The sum over the count., lesson: notes/centre}")
    lesson = Preview(deck, Finder(home)).lesson()
    assert (lesson.title, lesson.deck_file) == ("Centre", tmp_path / "notes.yaml")
    assert " · Define the term" in run("preview", deck, "--plain").output


def test_plain_lessons_show_no_markup(run, write_deck):
    write_deck(
        "lessons: [{id: a, title: A, text: 'The **mean** is $x^2$. ![A curve](bell.png)'}]\n"
        "cards: [{question: Q, choices: [B, C], answer: B, lesson: a}]"
    )
    for said in (run("course", "--read", "1"), run("exam", "--plain", input="\n\n")):
        assert "The mean is x². [A curve]" in said.output
