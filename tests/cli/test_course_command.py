import json

import pytest

WORDS = """
lessons:
  - {id: one, title: Rivers, text: 'Water runs at $v^2$.'}
  - {id: two, title: Deltas, text: Silt settles.}
  - {id: three, title: Further reading, text: None.}
cards:
  - {id: a, question: Q1, answer: A1, lesson: one}
  - {id: b, question: Q2, answer: A2, lesson: two}
"""
SUMS = "lessons: [{id: one, title: Flow, text: T, needs: [words/one]}]\ncards: [{question: Q3, answer: A, lesson: one}]"


@pytest.fixture(autouse=True)
def decks(write_deck):
    write_deck(WORDS, "words.yaml")
    write_deck(SUMS, "sums.yaml")


def listed(run):
    return [(each["title"], each["read"], each["seen"]) for each in json.loads(run("course", "--json").stdout)]


def test_any_lesson_can_be_read_or_studied_and_shows_its_progress(run):
    assert "Next is lesson 1" in run("course").stderr
    assert run("course", "--read", "rivers").stdout == "Rivers\n\nWater runs at v².\n"
    shown = run("course", "--study", "3", input="\n3\n").output
    assert "Silt settles" in shown and "Q2" in shown and "Q1" not in shown
    assert listed(run) == [("Rivers", True, 0), ("Flow", False, 0), ("Deltas", True, 1), ("Further reading", False, 0)]
    assert "Q2" in run("course", "--study", "words/two", input="\n3\n").output  # as practice


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--read one", "words/one, sums/one"),
        ("--read Delts", "Did you mean 'Deltas'"),
        ("--study 9", "no lesson called '9'"),
        ("--study three", "has no cards"),
    ],
)
def test_a_lesson_that_cannot_be_used_is_explained(run, arguments, message):
    result = run("course", *arguments.split())
    assert result.exit_code == 1 and message in result.stderr


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("- {question: q, answer: a,\n  needs: [words/b, nothing]}", 2, "this deck has no card or lesson called"),
        ("- {question: q, answer: a, needs: [words/c]}", 1, "the deck 'words' has no card or lesson"),
        ("- {question: q, answer: a, lesson: words/a}", 1, "the deck 'words' has no lesson with the id"),
        ("- {id: x, question: q, answer: a, needs: [x]}", 1, "a cycle: x → x"),
        ("- {term: T, definition: d, needs: [u]}\n- {term: U, definition: e, needs: [t]}", 1, "T → U → T"),
        ("- {id: x, question: q, answer: a, needs: [loop/y]}", 1, "x → y → x"),
        ("lessons:\n- {id: l, text: t, needs: [x]}\ncards: [{id: x, question: q, answer: a, lesson: l}]", 2, "cycle"),
        ("lessons:\n- {id: l, text: t, needs: [m]}\ncards: [{question: q, answer: a}]", 2, "called 'm'"),
        ("lessons:\n- {id: l, text: '![](gone.png)'}\ncards: [{question: q, answer: a}]", 2, "gone.png"),
    ],
)
def test_lint_reports_unknown_names_and_cycles(run, write_deck, text, line, message):
    write_deck("- {id: y, question: r, answer: a, needs: [deck/x]}", "loop.yaml")
    [problem] = json.loads(run("lint", "--json", write_deck(text)).stdout)
    assert problem["line"] == line and message in problem["message"]


def test_an_imported_deck_keeps_its_references_to_other_decks(run, tmp_path):
    file = tmp_path / "more.yaml"
    file.write_text(SUMS.replace("Flow", "Tides").replace("lesson: one", "lesson: words/two").replace("Q3", "Q4"))
    assert run("import", file).exit_code == 0
    lessons = json.loads(run("course", "--json").stdout)
    titles = [each["title"] for each in lessons]
    assert titles.index("Rivers") < titles.index("Tides") < titles.index("Deltas")
    assert lessons[titles.index("Deltas")]["items"] == 2
