from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.console import Console
from rich.text import Text

from quizzer.generators.confusion_matrix import FORMS, skills
from quizzer.generators.stable_random import StableRandom
from quizzer.study.grading import judge_picks
from quizzer.tui.answer_forms import form_for
from quizzer.tui.palette import PALETTES
from quizzer.tui.questions import draw_feedback, draw_question
from quizzer.tui.sheet import Sheet

COLUMNS, ROWS = 76, 18  # of the page in an 80x24 terminal


@pytest.mark.parametrize("form", FORMS)
def test_every_form_fits_a_small_terminal(form):
    console, rng = Console(), Random(0)
    for skill in skills(forms=[form]) * 3:
        question = skill.exercise(StableRandom(rng)).question(typed=False)
        asked, answered = (Sheet(console, PALETTES["dark"], COLUMNS) for _ in range(2))
        draw_question(asked, form_for(question))
        draw_feedback(answered, question, judge_picks(question, [0]))
        assert len(asked.lines) <= ROWS
        assert max(line.cell_len for line in asked.lines + answered.lines) <= COLUMNS
        table, grid = question.table or question.solution_table, [ln.plain for ln in answered.lines if "│" in ln.plain]
        assert (len(grid), "".join(grid).count("[")) == (len(table.rows), len(table.used))


def wrapped(text, width):
    return [line.plain for line in Sheet(Console(), PALETTES["dark"], width).wrapped(Text(text), width)]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("one two (your\xa0answer)", ["one two ", "(your\xa0answer)"]),
        ("Q: 日本語の長い文章です", ["Q: 日本語の長", "い文章です"]),
        ("あいうえおかき。次は「く」", ["あいうえおか", "き。次は「く」"]),
        ("a\n\n  indented and long", ["a", "", "  indented and", "long"]),
        ("a " + "x" * 16 + " b", ["a ", "x" * 14, "xx b"]),
        ("a long typed answer ", ["a long typed ", "answer "]),
    ],
)
def test_lines_break_where_a_reader_expects(text, lines):
    assert wrapped(text, 14) == lines


@given(st.text("ab (.)\n\t日本。「」か\u3099😀", max_size=80), st.integers(4, 20))
def test_wrapping_loses_nothing_and_fits(text, width):
    lines = wrapped(text, width)
    assert "".join("".join(lines).split()) == "".join(text.split())
    assert max(Text(line).cell_len for line in lines) <= width


@pytest.mark.parametrize("ending", ["", "\n"])
def test_highlighted_code_keeps_its_text(ending):
    sheet = Sheet(Console(), PALETTES["dark"], COLUMNS)
    assert sheet.styled(f"```python\nx = 1\n{ending}```").plain == f"x = 1{ending}"
