"""The ways of answering a question. Each holds the answer so far, and draws it under the question.

To add a way, subclass `AnswerForm` and list it in `_FORMS`. The answer panel sends it the keys and clicks.
"""

from rich.style import Style
from rich.text import Text

from quizzer.model.questions import Mode, Question, Response
from quizzer.study.grading import OPTION_KEYS
from quizzer.tui.sheet import BOLD, NO_STYLE, Sheet, fitted

"""Typed text, or the positions of the options that were picked."""


class AnswerForm:
    """The base of all forms, and the form of a self-graded question, where there is nothing to enter."""

    instruction = ""
    takes_text = False
    submits_on_pick = False

    def __init__(self, question: Question, response: Response = "") -> None:
        self.question = question
        self.text = response if isinstance(response, str) else ""
        self.picked = [] if isinstance(response, str) else list(response)
        self.cursor: int | None = None  # no option is under the cursor until an arrow key is pressed

    @property
    def response(self) -> Response:
        return self.text

    @property
    def option_count(self) -> int:
        return 0

    @property
    def positions(self) -> range:
        """The positions in `OPTION_KEYS` of the keys that pick something."""
        return range(self.option_count)

    @property
    def still_needed(self) -> str:
        """What to tell a learner who submits now, or nothing if the answer can be submitted."""
        return ""

    def pick(self, position: int) -> None:
        """Pick the option at this position, or take it back if it was picked."""
        if position in self.picked:
            self.picked.remove(position)
        else:
            self.picked.append(position)

    def draw(self, sheet: Sheet) -> None:
        """Draw whatever belongs between the question and the text field."""


class TypedForm(AnswerForm):
    """A typed answer. An empty one means "I don't know"."""

    takes_text = True


class WrittenForm(TypedForm):
    """An exam's answer to a self-graded question."""

    instruction = "Write your answer. You mark it yourself after handing in."


class OwnWordsForm(TypedForm):
    """An answer in the learner's own words, which they go on to check themselves. It may be left empty."""

    has_started = False  # the text area opens with the first character, so that Space alone costs no layout

    def draw(self, sheet: Sheet) -> None:
        if not self.has_started:
            invitation = Text("Write it in your own words, or press Space to see the answer.", sheet.palette.muted)
            sheet.add(invitation, lead=Text("❯ ", sheet.palette.accent + BOLD))


class PickOneForm(AnswerForm):
    """One option out of several."""

    submits_on_pick = True

    @property
    def response(self) -> Response:
        return tuple(self.picked)

    @property
    def option_count(self) -> int:
        return len(self.question.options)

    def pick(self, position: int) -> None:
        self.picked = [position]

    def mark(self, position: int) -> str:
        """Return the sign that shows whether an option is picked."""
        return "●" if position in self.picked else " "

    def draw(self, sheet: Sheet) -> None:
        palette = sheet.palette
        for position, option in enumerate(self.question.options):
            first_row = len(sheet.lines)
            under_cursor = position == self.cursor
            key_style = palette.chip + Style(reverse=True) if under_cursor else palette.chip
            lead = Text.assemble((f" {OPTION_KEYS[position]} ", key_style), (self.mark(position), palette.accent), " ")
            sheet.write(option.text, BOLD if position in self.picked else NO_STYLE, lead)
            for row in range(first_row, len(sheet.lines)):
                line = fitted(sheet.lines[row], sheet.width)
                line.stylize(Style.from_meta({"option": position}))
                if under_cursor:
                    line.stylize_before(palette.panel)
                sheet.lines[row] = line
            if under_cursor:
                sheet.focus = first_row
                sheet.focus_end = len(sheet.lines)


class PickManyForm(PickOneForm):
    """Every option that applies."""

    instruction = "Pick all that apply, then Enter."
    submits_on_pick = False

    @property
    def still_needed(self) -> str:
        return "" if self.picked else "Pick at least one first."

    def pick(self, position: int) -> None:
        AnswerForm.pick(self, position)

    def mark(self, position: int) -> str:
        return " [x]" if position in self.picked else " [ ]"


class OrderForm(PickManyForm):
    """Steps, picked from first to last."""

    instruction = "Pick the steps from first to last, then Enter."

    @property
    def still_needed(self) -> str:
        return "" if len(self.picked) == self.option_count else "Give every step a place first."

    def mark(self, position: int) -> str:
        if position not in self.picked:
            return "  · "
        place = self.picked.index(position) + 1
        suffix = {1: "st", 2: "nd", 3: "rd", 21: "st", 22: "nd", 23: "rd"}.get(place, "th")
        return f" {place}{suffix}"


class MatchForm(OrderForm):
    """Partners, picked for one thing after another."""

    instruction = "Pick the match for each line in turn, then Enter."

    @property
    def still_needed(self) -> str:
        return "" if len(self.picked) == self.option_count else "Give every line a match first."

    def mark(self, position: int) -> str:
        return " ●" if position in self.picked else "  "

    def draw(self, sheet: Sheet) -> None:
        palette = sheet.palette
        rows = []
        for place, left in enumerate(self.question.to_match):
            is_next = place == len(self.picked)
            if place < len(self.picked):
                match = sheet.styled(self.question.options[self.picked[place]].text, palette.accent)
            else:
                match = Text("?" if is_next else "", palette.accent + BOLD)
            pointer = Text("❯" if is_next else " ", palette.accent + BOLD)
            rows.append([pointer, sheet.styled(left, BOLD if is_next else NO_STYLE), Text("→", palette.muted), match])
        sheet.grid(rows)
        for left in self.question.to_match:
            sheet.pictures(left)
        sheet.gap()
        super().draw(sheet)


_FORMS: dict[Mode, type[AnswerForm]] = {
    Mode.REVEAL: AnswerForm,
    Mode.PICK_ONE: PickOneForm,
    Mode.PICK_MANY: PickManyForm,
    Mode.ORDER: OrderForm,
    Mode.TYPE: TypedForm,
}


def form_for(question: Question, response: Response = "", *, written: bool = False) -> AnswerForm:
    """Return the form that suits a question. With `written`, a self-graded question takes a written answer."""
    if written and question.mode is Mode.REVEAL:
        return WrittenForm(question, response)
    if question.to_match:
        return MatchForm(question, response)
    return _FORMS[question.mode](question, response)
