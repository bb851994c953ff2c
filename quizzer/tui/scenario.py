"""Drawing what a question is about: its prompt, its table and its plot."""

from itertools import zip_longest

from rich.text import Text

from quizzer.model.questions import Question
from quizzer.tui.sheet import Sheet, fitted

_GUTTER = 4
_NARROWEST_PLOT = 40
_PLOT_ROWS = range(10, 20)
_OTHER_ROWS = 10  # of the screen, for its bars, the prompt, the plot's labels and the gaps


def draw_scenario(sheet: Sheet, question: Question, *, is_answered: bool = False) -> None:
    """Draw the prompt with any table and plot, which stand side by side if there is room."""
    sheet.write((is_answered and question.answered_prompt) or question.prompt)
    if question.table or question.plot:
        sheet.gap()
    top = len(sheet.lines)
    if question.table:
        sheet.table(question.table, marked=is_answered)
    if not question.plot:
        return
    from quizzer.tui.plots import draw_plot

    answer_rows = 4 if question.parts else max(len(question.options), 2)
    rows = min(max(sheet.console.height - _OTHER_ROWS - answer_rows, _PLOT_ROWS.start), _PLOT_ROWS.stop)
    table = sheet.lines[top:]
    left = max((line.cell_len + _GUTTER for line in table), default=0)
    if not table or sheet.width - left < _NARROWEST_PLOT:
        sheet.gap()
        draw_plot(sheet, question.plot, rows)
        return
    beside = Sheet(sheet.console, sheet.palette, sheet.width - left)
    draw_plot(beside, question.plot, rows)
    pairs = zip_longest(table, beside.lines, fillvalue=Text())
    sheet.lines[top:] = [Text.assemble(fitted(cells, left), drawn) for cells, drawn in pairs]
