from random import Random

import pytest
from rich.console import Console

from quizzer.generators.confusion_matrix import FORMS, skills
from quizzer.generators.dice import Dice
from quizzer.study.grading import judge_picks
from quizzer.tui.answering import answering
from quizzer.tui.palette import PALETTES
from quizzer.tui.questions import draw_feedback, draw_question
from quizzer.tui.sheet import Sheet

COLUMNS, ROWS = 76, 18  # of the page in an 80x24 terminal


@pytest.mark.parametrize("form", FORMS)
def test_every_form_fits_a_small_terminal(form):
    console, rng = Console(), Random(0)
    for skill in skills(forms=[form]) * 3:
        question = skill.exercise(Dice(rng)).question(typed=False)
        asked, answered = (Sheet(console, PALETTES["dark"], COLUMNS) for _ in range(2))
        draw_question(asked, answering(question))
        draw_feedback(answered, question, judge_picks(question, [0]))
        assert len(asked.lines) <= ROWS
        assert max(line.cell_len for line in asked.lines + answered.lines) <= COLUMNS
        table, grid = question.table or question.solution_table, [ln.plain for ln in answered.lines if "│" in ln.plain]
        assert (len(grid), "".join(grid).count("[")) == (len(table.rows), len(table.used))
