"""Drawing what a question is about: its prompt, its table and its plot."""

from itertools import zip_longest

from rich.text import Text

from quizzer.model.questions import Question
from quizzer.tui.sheet import Sheet, fitted

_GUTTER = 4
_NARROWEST_PLOT = 40
_GAP_ROWS = 1  # under the plot
_TYPING_ROWS = 2  # the instruction and the text field


def draw_scenario(sheet: Sheet, question: Question, *, is_answered: bool = False) -> None:
    """Draw the prompt with any table and plot, which stand side by side if there is room."""
    sheet.write((is_answered and question.answered_prompt) or question.prompt)
    if question.table:
        sheet.gap()
    top = len(sheet.lines)
    if question.table:
        sheet.table(question.table, marked=is_answered)
    if not question.plot:
        return
    from quizzer.tui.plots import draw_plot

    rows = sheet.rows_in_view - _GAP_ROWS - _answer_rows(question)
    table = sheet.lines[top:]
    left = max((line.cell_len + _GUTTER for line in table), default=0)
    if not table or sheet.width - left < _NARROWEST_PLOT:
        draw_plot(sheet, question.plot, rows - len(sheet.lines))
        return
    beside = Sheet(sheet.console, sheet.palette, sheet.width - left)
    draw_plot(beside, question.plot, rows - top)
    pairs = zip_longest(table, beside.lines, fillvalue=Text())
    sheet.lines[top:] = [Text.assemble(fitted(cells, left), drawn) for cells, drawn in pairs]


def _answer_rows(question: Question) -> int:
    """Return the rows that answering takes. A part also has its prompt, and a row for each part before it."""
    if question.parts:
        return max(at + 1 + _answer_rows(part) for at, part in enumerate(question.parts))
    return max(len(question.options), _TYPING_ROWS)
