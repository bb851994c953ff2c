"""Files that look a little like cards. They give lessons or a cause, and never a wrong card."""

import io

import pytest
from openpyxl import Workbook

from quizzer.app.importing.reading import read_stream
from quizzer.formats.base import ReadOptions
from quizzer.model.errors import QuizzerError
from tests.formats.reading import arrival, cards_in, keys_in, skipped_in

TREES = ["oak", "ash", "elm", "fir", "yew"]
PROSE = "".join(f"The {tree} grows in deep soil.\n\n" for tree in TREES)


def read_note(text):
    return read_stream(io.BytesIO(text.encode()), "notes.md", ReadOptions(), "", None).reading


def sheet_of(*rows):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


NOTES = {
    "worked sums": "1: r = 2; h = 5\nA = r*r\n= 4\nV = A*h = 20\n2: r = 3; h = 2\nA = 9\nV = A*h = 18\n",
    "a highlight": f"# Trees\n\n==Note:== they are tall.\n\n{PROSE}",
    "Dataview's fields": f"class:: Botany\ndue:: Monday\n\n# Trees\n\n{PROSE}",
    "a field in brackets": f"# Trees\n\nThis is a (kind:: Note) on trees.\n\n{PROSE}",
    "a field with an address": "annotation-target::file:///trees.pdf\n",
    "braces in maths": f"# Forces\n\nThe sum is $x {{F}}$ here.\n\n{PROSE}",
    "measurements": "| Girth | Height | Mass |\n|---|---|---|\n| 0.5 | 9 | 80 |\n| 0.7 | 12 | 150 |\n",
    "numbered examples": "".join(f"**Example {at}**\nThe {tree} is tall.\n\n" for at, tree in enumerate(TREES)),
    "titles in bold": "".join(f"{at}. Monday\n\n**The {at}th tree**\nRead the book\nand the map\n\n" for at in "456"),
    "a solution below prose": f"## Growth\n\n{PROSE}Find the tallest.\n\n{PROSE}Solution:\n\nThe fir.\n\n" * 2,
    "answers to another list": f"## 1. Roots\n\n{PROSE}## 2. Leaves\n\n{PROSE}### Answers\n\n1. Acorn\n2. Cone\n",
    "lists of tasks": "## Sow\n- [x] oak\n- [x] ash\n## Cut\n- [x] elm\n- [ ] fir\n## Left?\n- [x] yew\n- [ ] box\n",
    "rhetorical questions": "".join(f"## Why plant the {tree}?\n\n{PROSE * 8}" for tree in TREES),
    "one point in bold": f"## Why prune?\n1. **Light**\n2. Air\n## Why feed?\n{PROSE}## Why water?\n{PROSE}",
    "numbered tasks": "1. Plant:\n- [x] oak\n- [x] ash\n- [ ] elm\n2. Cut:\n- [x] fir\n- [x] yew\n- [ ] box\n",
    "a form": "".join(f"## Did the {tree} take root?\n- [x] Yes\n- [ ] No — describe:\n\n{PROSE}" for tree in TREES),
    "questions of one word": "".join(f"# {word}?\n\n{PROSE}" for word in ("Tall", "Hardy", "Why care")),
    "an outline": "".join(
        f"- **{tree}**\n  - Care\n    1. Find a site\n- **Soil**\n  - Deep\n  - Wet\n\n{PROSE}" for tree in TREES
    ),
    "names in C++": "# Clocks\n\n- Time is kept by std::chrono here.\n- So is a wait, in std::thread.\n",
    "a template": "---\ntitle: Flashcards\n---\nGo to {{ site.url }} for the trees.\n",
    "highlights in colons": "# Trees\n1. ::Oak::\n2. ::Ash:: (with keys)\n\nBoth are tall.\n",
}


@pytest.mark.parametrize("name", NOTES)
def test_notes_stay_lessons(name):
    reading = read_note(NOTES[name])
    assert reading.lessons and not reading.drafts


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("# Trees\n\nThe ==oak== has acorns.\n\nThe ==fir== has cones.\n", 2),
        (f"# Trees\n\n#flashcards\n\nThe ==oak== has acorns.\n\n{PROSE}", 1),
        (f"# Trees\n\nchêne::oak\n\n{PROSE}", 1),
        ("7 x 8 = 56\n6 x 7 = 42\n9 x 9 = 81\n", 3),
        ("".join(f"### What is the {tree} for?\n" + "- a use\n" * at for at, tree in enumerate(TREES, 1)), 5),
    ],
)
def test_cards_that_look_like_those_notes_are_still_read(text, count):
    assert len(read_note(text).drafts) == count


def test_unmarked_options_are_not_an_answer():
    text = "".join(f"Question {at}\nWhich is tree {at}?\n\noak\nash\nelm\nfir\n\n" for at in "123")
    assert skipped_in(text) == [f"line {line}: it has no answer" for line in (1, 9, 17)]


def test_options_with_a_paragraph_each_are_options():
    text = "".join(f"{at}- Which is tree {at}?\n\noak\n\nash (correct)\n\nelm\n\nfir\n\n" for at in "123")
    assert [(card["choices"], card["answer"]) for card in cards_in(text)] == [(TREES[:4], "ash")] * 3
    with pytest.raises(QuizzerError, match="3 lines ask something"):
        arrival(text.replace(" (correct)", ""))


def test_a_ticked_form_is_no_quiz():
    form = "**Your trade?**\n- [x] Forester\n- [ ] Other, please say\n\n**A member?**\n- [ ] Yes\n- [x] No\n"
    with pytest.raises(QuizzerError, match=r"2 lines ask something, from line 1.*--format prose"):
        arrival(form)
    assert len(cards_in(form.replace("Other, please say", "Joiner"))) == 2


@pytest.mark.parametrize("shape", ["{}.{}\n", "{}. ({}) oak\n"])
def test_a_key_without_its_questions_is_named(shape):
    with pytest.raises(QuizzerError, match="is an answer key"):
        arrival("".join(shape.format(*each) for each in enumerate("ddbbacd", 1)))


def test_options_among_answered_questions_are_reported():
    answered = "".join(f"Question: Is the {tree} tall?\nAnswer: Often\n\n" for tree in TREES)
    assert skipped_in(f"{answered}" + "Question: Which has cones?\nSelect one:\noak\nfir\n\n" * 2) == [
        f"line {line}: it has options, but no answer" for line in (16, 21)
    ]


def test_a_letter_with_a_remark_is_not_an_open_answer():
    text = "**Q. Which has cones?**\n\n<ol><li>oak</li><li>fir</li></ol>\n\nAnswer: B <br/>See the book.\n"
    assert skipped_in(text) == ["line 1: its answer is a letter, but it has no two options lettered from A"]


def test_lettered_parts_are_not_options():
    text = "1. Describe the oak's\n(a) leaves\n(b) fruit\n\nAnswer:\n\n(a) They have lobes.\n\n(b) It is a nut.\n"
    assert skipped_in(text) == ["line 1: its letters are parts that each have an answer, and not options"]


def test_uneven_columns_are_not_joined_into_a_back():
    with pytest.raises(QuizzerError, match="columns and no header"):
        arrival("".join(f"{tree}\tbark\tleaf\troot" + "\tsap" * (at % 2) + "\n" for at, tree in enumerate(TREES)))


def test_a_first_column_that_names_each_row_is_the_front():
    text = "| Type | Timber | Example |\n|---|---|---|\n" + "".join(f"| {t} | hard {t} | a {t} box |\n" for t in TREES)
    assert [card["question"] for card in cards_in(text)] == TREES


def test_cells_beside_a_sheets_table_are_left_out_and_reported():
    data = sheet_of(["Question", "Answer"], ["Acorns?", "oak", None, "Score", 3], ["Cones?", "fir"])
    assert cards_in(data) == [{"question": "Acorns?", "answer": "oak"}, {"question": "Cones?", "answer": "fir"}]
    assert "Cells in a column with no header are left out: Sheet row 2." in arrival(data).reading.how


def test_a_cell_beside_options_is_named_as_the_cause():
    data = sheet_of(
        ["Question", "Answer", "A", "B"], ["Acorns?", "A", "oak", "fir", "elm"], ["Cones?", "B", "ash", "fir"]
    )
    [skipped] = skipped_in(data)
    assert "row 2: it has a cell in a column with no header" in skipped


def test_a_sheet_that_gives_one_card_from_many_rows_is_refused():
    with pytest.raises(QuizzerError, match="gives 1 card from 13 questions"):
        arrival(sheet_of(["Question", "Answer"], ["Acorns?", "oak"], *([None, f"tree {at}"] for at in range(12))))


@pytest.mark.parametrize("shape", ["What is {}?\n{}\n\n", "## What is {}?\n\n{}\n\n", "**{}**: {}\n"])
def test_two_cards_are_enough_if_the_file_has_nothing_else(shape):
    text = shape.format("bark", "The skin.") + shape.format("sap", "The blood.")
    assert [list(draft.fields.values())[1] for draft in read_note(text).drafts] == ["The skin.", "The blood."]
    assert len(read_note(f"{PROSE * 2}{text}").drafts) == 0


def test_rows_of_one_width_are_a_table_though_each_comma_has_a_space_after_it():
    rows = [f"Which of these grows on the branch of the {tree}, Fur, Leaf, Fin, Leaf\n" for tree in TREES]
    assert keys_in("".join(rows)) == [["Leaf"]] * len(TREES)


@pytest.mark.parametrize("blank", ["____", ".........", "……"])
def test_a_question_with_a_blank_is_not_part_of_the_answer_above_it(blank):
    text = "".join(f"What does the {tree} need?\nDeep soil\n" for tree in TREES)
    cards = cards_in(f"{text}A young tree is a {blank} for some years.\nSapling\n")
    assert [card["answer"] for card in cards] == ["Deep soil"] * len(TREES) + ["Sapling"]
