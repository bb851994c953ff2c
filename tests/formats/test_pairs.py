import io

import pytest

from quizzer.app.importing.reading import read_stream
from quizzer.formats.base import ReadOptions
from quizzer.model.errors import QuizzerError
from tests.formats.reading import arrival, cards_in, skipped_in

TERMS = {"Bark": "The skin, of a tree.", "Sap": "What flows: slowly.", "Crown": "The top."}


@pytest.mark.parametrize(
    "shape", ["{}\n{}\n\n", "Term: {}\nDefinition: {}\n", "- **{}**: {}\n", "**{}:**\xa0{}\n\n", "## {}\n\n{}\n\n"]
)
def test_a_glossary_in_any_layout(shape):
    text = "# Glossary\n\n" + "".join(shape.format(*pair) for pair in TERMS.items())
    assert {card["term"]: card["definition"] for card in cards_in(text)} == TERMS


@pytest.mark.parametrize(
    "shape",
    [
        "7. What is {}?\n{}\n\n",
        "### What is {}?\n{}\n",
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
