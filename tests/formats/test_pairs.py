import io

import pytest

from quizzer.app.importing.reading import read_stream
from quizzer.formats.base import ReadOptions
from quizzer.model.errors import QuizzerError
from tests.formats.reading import arrival, cards_in, skipped_in

TERMS = {"Bark": "The skin, of a tree.", "Sap": "What flows: slowly.", "Crown": "The top."}


@pytest.mark.parametrize(
    "shape",
    [
        "{}\n{}\n\n",
        "Term: {}\nDefinition: {}\n",
        "- **{}**: {}\n",
        "**{}:**\xa0{}\n\n",
        "## {}\n\n{}\n\n",
        "{}\n    {}\n",
        "term:{}\ndef:{}\n",
    ],
)
def test_a_glossary_in_any_layout(shape):
    text = "# Glossary\n\n" + "".join(shape.format(*pair) for pair in TERMS.items())
    assert {card["term"]: card["definition"] for card in cards_in(text)} == TERMS


@pytest.mark.parametrize(
    "shape",
    [
        "7. What is {}?\n{}\n\n",
        "### What is {}?\n{}\n",
        "What is {}?\n{}\n",
        "What is {}?\n{}\n---\n",
        "- What is {}?\n  {}\n",
        "Question 7: What is {}?\n\n{}\n",
        "Question: What is {}? Answer: {}\n",
        "<details>\n<summary>What is {}?</summary>\n\n{}\n</details>\n\n",
        "**1. What is {}?**\n<details><summary>Show</summary>\n\n{}\n\n</details>\n\n",
    ],
)
def test_questions_in_any_layout(shape):
    cards = cards_in("".join(shape.format(*pair) for pair in TERMS.items()))
    assert cards == [{"question": f"What is {term}?", "answer": text} for term, text in TERMS.items()]


def test_a_back_without_its_front_does_not_join_the_card_above():
    text = "Front: Acorns?\nBack: oak\nBack: ash\nFront: Cones?\nBack: fir\n"
    assert skipped_in(text, format="pairs") == ["line 1: it has a second answer, at line 3"]


def test_a_manual_is_not_taken_for_cards():
    assert not arrival("# Saw\n\nIt cuts.\n\n## Use\n\nPush it.\n\n## Care\n\nOil it.\n\n## Licence\n\nNone.\n").blocks


@pytest.mark.parametrize(
    "notes",
    [
        "```python\nimport os\nx = 1\n\nimport re\ny = 2\n\nimport io\nz = 3\n```",
        "**Oak**: I am the taller.\n\n**Ash**: I am the older.\n\n" * 5,
        "See https://example.org/oak for the oak.\n\nSee https://example.org/ash for the ash.\n",
        "## Oak\n\n" + "".join(f"**Part {n}:**\n\n* **Bark {n}:** Rough.\n* **Leaf {n}:** Lobed.\n\n" for n in "123"),
        "".join(f"## Part {n}\n\n" + "".join(f"- **{t} {n}**: {d}\n" for t, d in TERMS.items()) for n in "123"),
        "".join(f"{tree}\nUses:\n  Timber.\nSoil:\n  Deep.\n\n" for tree in ("Oak", "Ash", "Elm")),
        "Girth is $g = 2r$.\nArea is $a = r^2$.\nBulk is $v = r^3$.\n",
        "# Style\n\n#card {\n  margin: 0;\n}\n",
        "I like trees, and these are my notes on them.",
        "## Oak\nIt bears [[acorn|acorns]] in autumn.\n\nIts [[leaf|leaves]] have lobes.\n",
        "## Oak\nIt has two forms: these.\n\n- **Tall**: in woods\n- **Wide**: in fields\n",
        "# Trees\n\n## Care\n\n" + "1. Pruning\n   - Cut in winter\n\n" * 6 + "## Pests\n\nFew.\n",
    ],
)
def test_notes_give_lessons_and_no_cards(notes):
    read = read_stream(io.BytesIO(notes.encode()), "notes.md", ReadOptions(), "", None)
    assert read.reading.lessons and not read.blocks


@pytest.mark.parametrize("title", ["", "# Key\n\n"])
def test_an_answer_key_in_bold_is_named_as_one(title):
    with pytest.raises(QuizzerError, match="is an answer key"):
        arrival(title + "".join(f"{at}. **{letter}** — It is so.\n" for at, letter in enumerate("BCBBACBB", 1)))


def test_a_heading_inside_an_answer_stays_there():
    cards = cards_in("## What is sap?\nA liquid.\n### Example\nMaple.\n\n[Top](#top)\n" * 3)
    assert cards[0]["answer"] == "A liquid.\n\n**Example**\n\nMaple."


def test_unlabelled_options_are_not_taken_for_an_answer():
    with pytest.raises(QuizzerError, match="no format"):
        arrival("Acorns?\nash\noak\nelm\n2\n\n" * 3)


def test_labelled_and_unlabelled_answers_may_be_mixed():
    text = "".join(f"### Q{n}: Why {n}?\n\n{'Answer:' if n % 3 else ''}\n\nSince {n}.\n\n" for n in range(1, 7))
    assert [card["answer"] for card in cards_in(text)] == [f"Since {n}." for n in range(1, 7)]


def test_labels_that_repeat_under_each_heading_are_not_the_terms():
    text = "# Vocabulary\n" + "".join(f"## {t}\n- **Kind**: noun\n- **Sense**: {d}\n" for t, d in TERMS.items())
    assert [card["term"] for card in cards_in(text)] == list(TERMS)


@pytest.mark.parametrize("shape", ["{}. What is {}?\n", "{}-What is {}?\n", "Question {}: What is {}?\n"])
def test_questions_without_answers_are_each_reported(shape):
    text = "".join(shape.format(number, term) for number, term in enumerate(TERMS, 1))
    assert skipped_in(text) == [f"line {number}: it has no answer" for number in (1, 2, 3)]


def test_naming_the_format_reads_a_file_too_short_to_recognise():
    assert [card["term"] for card in cards_in("## Bark\nSkin.\n## Sap\nBlood.\n", format="pairs")] == ["Bark", "Sap"]


@pytest.mark.parametrize("sign", ["-", "*", " --> "])
def test_a_sign_on_every_line_parts_terms_from_definitions(sign):
    rows = [("Bark", "The well-worn skin"), ("Sap", "Blood, 2*3 litres"), ("Crown", "The top")]
    assert [tuple(card.values()) for card in cards_in("".join(f"{t}{sign}{d}\n" for t, d in rows))] == rows


def test_a_colon_inside_bold_leaves_the_term_whole():
    cards = cards_in("**Bark:** Skin\n**Sap**: Blood\n", separator=": ")
    assert [tuple(card.values()) for card in cards] == [("**Bark**", "Skin"), ("**Sap**", "Blood")]


def test_a_long_run_of_signs_in_a_front_is_read_in_one_pass():
    front = "Why do the hills to the west get more rain " + ": " * 40_000 + "than the coast?"
    assert [card["answer"] for card in cards_in(f"{front}\nThe air rises.\n\nWhat is dew?\nWater on grass.\n")] == [
        "The air rises.",
        "Water on grass.",
    ]
