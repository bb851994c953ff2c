"""No line of a text is misread or dropped without a word."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizzer.formats.base import InputFile
from quizzer.formats.notes.document import read_document
from quizzer.model.errors import QuizzerError
from tests.formats.reading import arrival, cards_in, keys_in, skipped_in

PROSE = "Trees lift water from their roots to their leaves, where most of it is lost to the air. " * 3
KEYED = "{n}. Acorns {n}?\n   - [ ] ash\n   - [x] oak\n\n"
UNKEYED = "{n}. Cones {n}?\n   - fir\n\n"
PASSAGES = [
    KEYED,
    UNKEYED,
    "{n}. Keys {n}?\nA) ash\nB) oak\n\n**Answer:** A\n\n",
    "{n}. Sap {n} rises. <details><summary>Show</summary> :x: </details>\n\n",
    "{n}. Bark {n}?\n   a. dead\n   b. alive\n\n",
    "## Section {n}\n\n",
]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PASSAGES), max_size=6))
def test_each_question_is_one_card_or_one_report(shapes):
    shapes = [KEYED, *shapes]
    text = "".join(shape.format(n=number) for number, shape in enumerate(shapes, 1))
    reading = arrival(text, format="markdown-exam").reading
    assert len(reading.drafts) + len(reading.skipped) == sum(not shape.startswith("#") for shape in shapes)
    assert all(len(re.findall(r"\d", str(draft.fields))) == 1 for draft in reading.drafts)


def test_few_cards_from_many_questions_is_a_failure_until_the_format_is_named():
    text = KEYED.format(n=1) + "".join(f"{number}. Cones?\n\n" for number in range(2, 8))
    with pytest.raises(QuizzerError, match=r"1 card from 7 questions.*line 5: it has no answer.*markdown-exam"):
        arrival(text)
    assert len(arrival(text, format="markdown-exam").blocks) == 1


def test_contents_and_marking_schemes_are_reported_and_are_no_lessons():
    contents = "- [A question with a long title](#one)\n" * 4000
    text = f"# Trees\n## Contents\n{contents}## Water\n{PROSE}\n\n{KEYED.format(n=1)}## Marking scheme\n{PROSE}\n"
    reading = arrival(text).reading
    assert [lesson["title"] for lesson in reading.lessons] == ["Water"]
    assert "Text that is no card is left out: lines 2-4002, lines 4010-4011." in reading.how


def test_a_solution_in_prose_is_no_card():
    text = f"### 1. Late pruning\nIt bleeds.\n\n**Solution**: Prune early.\n\n## Quiz\n{KEYED.format(n=1)}"
    assert keys_in(text) == [["oak"]]


def test_numbered_answers_at_the_end_need_no_title():
    questions = "".join(f"### Pregunta {n}\nTree?\n\n- A ash\n- B oak\n\n" for n in (1, 2))
    assert keys_in(questions + "## Respuesta 1: B) oak\n\n## Respuesta 2: A\n") == [["oak"], ["ash"]]


def test_titles_tips_and_cross_references_are_not_terms():
    terms = "".join(f"### {term}\nPart of a tree.\n" for term in ("Bark", "Sap", "Root"))
    text = f"# Glossary\nWords.\n## Parts\n{terms}### Skin\nSee [Bark](#bark)\n## Tips\nRead it.\n"
    assert [card["term"] for card in cards_in(text)] == ["Bark", "Sap", "Root"]


def test_an_unclosed_fence_does_not_swallow_later_cards():
    read = arrival("Q: Print?\nA:\n```\nputs();\n\nQ: Acorns?\nA: oak\n")
    assert len(read.blocks) == 2
    assert any("never closed" in line and "line 3" in line for line in read.reading.how)


def test_prose_gives_lessons_alone():
    reading = read_document(f"# Trees\n\n## Water\n{PROSE}\n## References\nA book.\n", InputFile("a.docx", b""))
    assert (reading.title, reading.drafts, [each["title"] for each in reading.lessons]) == ("Trees", [], ["Water"])


@pytest.mark.parametrize("sign", [",", "/////", " ## ", "@"])
def test_a_separator_explains_every_line(sign):
    rows = [("Scale", "about 1:50"), ("red oak", "tall\xa0tree"), ("ash", "keys"), ("fir", "cones")]
    cards = cards_in("".join(f"{front}{sign}{back}\n" for front, back in rows))
    assert [tuple(card.values()) for card in cards] == [(front, back.replace("\xa0", " ")) for front, back in rows]


def test_an_answer_key_alone_is_named():
    with pytest.raises(QuizzerError, match="is an answer key"):
        arrival("| Q | Answer |\n|--|--|\n| 1 | B |\n| 2 | A |\n| 3 | B |\n")


def test_letters_are_removed_from_options_in_a_cell():
    assert keys_in("Question,Choices,Correct\nAcorns?,a:ash | b:oak,b\n") == [["oak"]]


def test_blackboard_types():
    assert keys_in("TF\tOaks grow.\ttrue\nTF\tOaks walk.\tfalse\n") == [["True"], ["False"]]
    number, steps, blanks, *pairs = cards_in(
        "NUM\tRings?\t40\t2\nORD\tGrow\tseed\ttree\nFIB_PLUS\t[x] on [y]\tx\tcones\t\ty\tfirs\n"
        "MAT\tFruit\toak\tacorn\tash\tkey\n"
    )
    assert (number["tolerance"], steps["steps"]) == ("2", ["seed", "tree"])
    assert blanks == {"cloze": "{{c1::cones}} on {{c2::firs}}"}
    assert [(pair["term"], pair["definition"]) for pair in pairs] == [("oak", "acorn"), ("ash", "key")]


def test_text2qti():
    text = (
        "Quiz title: Trees\n\n1.  Acorns\n    grow on?\n... Look up.\na)  ash\n... It has keys.\n*b) oak\n\n"
        "2.  Rings?\n=   40 +- 5%\n\n3.  Evergreen?\n[*] fir\n[ ] oak\n[*] yew\n\n4.  Skin?\n*   bark\n*   rind\n"
    )
    choice, number, several, typed = cards_in(text)
    assert choice == {
        "question": "Acorns grow on?",
        "choices": [{"text": "ash", "explanation": "It has keys."}, {"text": "oak", "correct": "true"}],
        "explanation": "Look up.",
    }
    assert (number["tolerance"], several["answer"], typed["accept"]) == ("2", ["fir", "yew"], ["rind"])
    assert "never run" in skipped_in(text + "\n```{.python .run}\nprint(1)\n```\n")[0]


def test_an_obsidian_card_takes_its_table_and_runs_to_its_end_mark():
    text = (
        "#flashcards\nTaller?\n\n| a | b |\n|--|--|\n| 1 | 2 |\nSay which.\n?\nb\n> [!sr|card-metadata]\n"
        "> <!--SR:!fsrs,2031-03-06T00:10:00.000Z,60,61.4,5.5,2,6,0,0,2031-01-05T00:10:00.000Z-->\n\n"
        "Steps\n?\nSow.\n\nWater.\n+++\n==oak==[^as] ==ash==[^sa]\n"
    )
    table, steps, deletions = arrival(text).reading.drafts
    assert table.fields == {"question": "Taller?\n\n| a | b |\n| --- | --- |\n| 1 | 2 |\n\nSay which.", "answer": "b"}
    assert [each.interval for each in table.history.values()] == [60]
    assert (steps.fields["answer"], deletions.fields["cloze"]) == ("Sow.\n\nWater.", "{{oak}} {{ash}}")


def test_a_title_between_plain_questions_joins_no_answer():
    text = "Acorns?\n\nOak.\n\nConifers\nCones?\n\nFir.\n\nBerries?\n\nYew.\n"
    assert [card["answer"] for card in cards_in(text)] == ["Oak.", "Fir.", "Yew."]


def test_a_term_may_be_an_anchor():
    text = "".join(f'**<a name="x"></a>[{term}](#x)** \\\nPart of a tree.\n\n' for term in ("Bark", "Sap", "Root"))
    assert [card["term"] for card in cards_in(text)] == ["Bark", "Sap", "Root"]


def test_folded_parts_of_notes_are_not_questions():
    folds = "".join(f"<details><summary>Plot {n}</summary>\n\nA picture.\n</details>\n\n" for n in range(3))
    assert not arrival("# Trees\n" + "Trees lift water.\n\n" * 20 + folds).blocks
