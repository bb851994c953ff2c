"""The page on which a learner checks an answer in their own words against the right one."""

from rich.style import Style
from rich.text import Text

from quizzer.model.progress import Rating
from quizzer.model.questions import Response
from quizzer.study.grading import FIRST_LETTER_KEY, OPTION_KEYS, SelfCheck, self_check
from quizzer.study.turns import Turn
from quizzer.tui.answer_forms import AnswerForm
from quizzer.tui.content import text
from quizzer.tui.questions import draw_explanation, draw_source
from quizzer.tui.sheet import BOLD, Sheet


class SelfCheckForm(AnswerForm):
    """Key points to tick, and the terms that may have been described instead. Letters pick, since digits grade."""

    def __init__(self, turn: Turn) -> None:
        super().__init__(turn.question)
        self._turn = turn

    @property
    def response(self) -> Response:
        return tuple(self.picked)

    @property
    def positions(self) -> range:
        return range(FIRST_LETTER_KEY, FIRST_LETTER_KEY + len(self.question.points) + len(self.question.confusable))

    @property
    def checked(self) -> SelfCheck:
        """The result of the learner's own check so far."""
        return self_check(self.question, self.picked)

    def pick(self, position: int) -> None:
        super().pick(position)
        self.submits_on_pick = self.checked.described is not None

    def draw(self, sheet: Sheet) -> None:
        """Draw the whole page."""
        question = self.question
        sheet.write(question.prompt, BOLD)
        sheet.rule()
        if self._turn.written:
            muted = sheet.palette.muted
            written = Text.assemble(("You wrote\n", muted), text(self._turn.written))
            sheet.columns([written, Text.assemble(("The answer\n", muted), sheet.styled(question.answer))])
        else:
            sheet.write(question.answer)
        self._draw_points(sheet)
        self._draw_confusable(sheet)
        draw_explanation(sheet, question)
        draw_source(sheet, question)

    def _draw_points(self, sheet: Sheet) -> None:
        palette = sheet.palette
        points = self.question.points
        if not points:
            return
        rating = self._turn.suggested_rating(self.checked.ticked)
        style = {Rating.AGAIN: palette.wrong, Rating.HARD: palette.warning}.get(rating, palette.right)
        sheet.gap()
        prompt = "Tick the points that your answer had. Space now grades it "
        sheet.add(Text.assemble((prompt, palette.muted), (rating.name.title(), style + BOLD), (".", palette.muted)))
        for position, point in zip(self.positions, points, strict=False):
            mark = text(" [x] ", palette.right) if position in self.picked else text(" [ ] ", palette.muted)
            _draw_row(sheet, position, mark, sheet.styled(point))

    def _draw_confusable(self, sheet: Sheet) -> None:
        muted = sheet.palette.muted
        if self.question.confusable:
            sheet.gap()
            sheet.add(text("Or did you describe one of these?", muted))
        for position, other in zip(self.positions[len(self.question.points) :], self.question.confusable, strict=True):
            row = Text.assemble(sheet.styled(other.text, BOLD), "  ", sheet.styled(other.explanation, muted))
            _draw_row(sheet, position, Text(" "), row)


def _draw_row(sheet: Sheet, position: int, mark: Text, row: Text) -> None:
    first_line = len(sheet.lines)
    key = OPTION_KEYS[position : position + 1] or " "  # a row past the last letter can still be clicked
    sheet.add(row, Text.assemble((f" {key} ", sheet.palette.chip), mark))
    for line in sheet.lines[first_line:]:
        line.stylize(Style.from_meta({"option": position}))
