import json

import pytest

from tests.formats.reading import arrival, cards_in, keys_in, options_of, skipped_in

LONG = (
    "Water that falls from cloud. "
    + "It comes in drops of very many sizes and shapes " * 6
    + "all year.\n\nKinds\n\n1. Mist\n2. Hail"
)
GLOSSARY = (
    f"Weather\n\nQuestion 1\n\nRain\n\nAnswer 1\n\n{LONG}\n\nQuestion 2\n\nWhat is $5 * $6?\n\n"
    f"Answer 2\n\nThirty square dollars\n"
)
GUIDE = """Clouds

1. How they form

Air cools as it rises. Use 2*3*4 <here>.

1. Lift it.
2. Cool it.

Kind\tHeight
Cirrus\thigh

Question 1

Which is highest?

1. Stratus
2. Cirrus

Answer: 2

• 1: Incorrect. It lies low.
• 2: Correct. It is ice.

Further reading

Look up.
"""


@pytest.mark.parametrize("gap", ["\n\n", "\n", "\r\n\r\n\r\n"])
def test_a_glossary_keeps_its_whole_text(gap):
    term, question = cards_in(GLOSSARY.replace("\n\n", gap))
    assert (term["term"], term["definition"]) == ("Rain", "Water that falls from cloud.")
    assert f"{term['definition']} {term['explanation']}".split() == LONG.split()
    assert question["answer"] == "Thirty square dollars"


@pytest.mark.parametrize(
    "text",
    [
        "Question: Why is it wet?\nAnswer: It rains\nQuestion: Why is it dry?\nAnswer: It does not",
        "Q1. Why is it wet?\nA1. It rains\n\nQ2. Why is it dry?\nA2. It does not",
        "Q1: Why is it wet?\nA: It rains\n\nQ2: Why is it dry?\nA: It does not",
        "QUESTION 1: Why is it wet?\nANSWER 1: It rains\n\nQUESTION 2: Why is it dry?\nANSWER 2:\nIt does not",
        "1. Why is it wet?\nAnswer: It rains\n\n2. Why is it dry?\nAnswer: It does not",
        "Q: Why is it wet?\nA: It rains\n\nQ: Why is it dry?\nA: It does not",
    ],
)
def test_questions_and_answers_take_many_labels(text):
    assert [tuple(card.values()) for card in cards_in(text)] == [
        ("Why is it wet?", "It rains"),
        ("Why is it dry?", "It does not"),
    ]


def test_a_guide_has_explained_options_and_lessons():
    assert cards_in(GUIDE)[0]["choices"] == [
        {"text": "Stratus", "explanation": "Incorrect. It lies low."},
        {"text": "Cirrus", "correct": "true", "explanation": "Correct. It is ice."},
    ]
    assert cards_in(GUIDE)[0]["lesson"] == "how-they-form"
    reading = arrival(GUIDE).reading
    assert reading.title == "Clouds"
    assert {lesson["title"]: lesson["text"] for lesson in reading.lessons} == {
        "1. How they form": "Air cools as it rises. Use 2\\*3\\*4 \\<here>.\n\n1. Lift it.\n2. Cool it.\n\n"
        "| Kind | Height |\n| --- | --- |\n| Cirrus | high |",
        "Further reading": "Look up.",
    }


def test_a_guide_pasted_without_blank_lines_has_the_same_cards():
    assert cards_in(GUIDE.replace("\n\n", "\n")) == cards_in(GUIDE)


def test_a_key_that_its_explanations_contradict_is_skipped():
    assert "disagree" in skipped_in(GUIDE.replace("Answer: 2", "Answer: 1"))[0]


def test_a_numbered_list_in_an_explanation_is_not_about_the_options():
    text = "Question 1\nHighest?\n1. Stratus\n2. Cirrus\nAnswer: 2\nExplanation:\n1. Air rises.\n2. It freezes."
    assert cards_in(text)[0]["explanation"] == "1. Air rises.\n2. It freezes."
    assert keys_in(text) == [["Cirrus"]]


def test_pasted_notes_import_and_lint_clean(run):
    assert json.loads(run("import", "--json", input=GUIDE).stdout)["cards"] == 1
    assert run("lint", "clouds").exit_code == 0


def test_the_sample_guide_has_its_keys_and_explanations(samples):
    cards = cards_in((samples / "text/study-guide.txt").read_bytes())
    assert [[right for _, right in options_of(card)].index(True) + 1 for card in cards] == [1, 2, 1, 3]
    lessons = [lesson["id"] for lesson in arrival((samples / "text/study-guide.txt").read_bytes()).reading.lessons]
    assert [card["lesson"] for card in cards] == lessons[2:6]
    assert sum("explanation" in option for card in cards for option in card["choices"]) == 16


def test_the_sample_glossary_loses_no_word(samples):
    text = (samples / "text/glossary.txt").read_text(encoding="utf-8")
    cards = enumerate(cards_in(text), 1)
    again = " ".join(
        f"Question {at} {x['term']} Answer {at} {x['definition']} {x.get('explanation', '')}" for at, x in cards
    )
    assert again.split() == text.partition("\n")[2].split()


def test_a_definition_may_be_short_or_hold_a_list():
    long = "A fuel.\nA. first\nB. second\nSolution: wet"
    cards = cards_in(f"Question 1\nMitosis\nAnswer 1\nCell division\nQuestion 2\nATP\nAnswer 2\n{long}")
    assert cards == [{"term": "Mitosis", "definition": "Cell division"}, {"term": "ATP", "definition": long}]
