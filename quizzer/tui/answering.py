"""An answer in the making: one class for each way of answering.

These take keys straight from the screen, with no focus to move, so a key typed ahead cannot land in the wrong place.
"""

from collections.abc import Sequence

from rich.text import Text

from quizzer.model.questions import Mode, Question
from quizzer.study.grading import OPTION_KEYS
from quizzer.tui.line_editor import LineEditor
from quizzer.tui.sheet import BOLD, NO_STYLE, Sheet

Response = str | Sequence[int]


class Answering:
    """Self-graded: there is nothing to enter."""

    how = ""
    lacking = ""  # said when Enter comes before the answer can be submitted
    is_typing = False

    def __init__(self, question: Question) -> None:
        self.question = question

    @property
    def response(self) -> Response:
        return ""

    @property
    def instruction(self) -> str:
        return self.how

    @property
    def is_complete(self) -> bool:
        """Whether the last key finished the answer, so that Enter is not needed."""
        return False

    @property
    def can_submit(self) -> bool:
        return bool(self.response)

    def press(self, key: str) -> bool:
        """`key` is a character or a key's name. Says whether it was used."""
        return False

    def restore(self, response: Response) -> None:
        """Takes up an answer given before."""

    def draw(self, sheet: Sheet) -> None:
        pass


class PickOne(Answering):
    def __init__(self, question: Question) -> None:
        super().__init__(question)
        self.picked: list[int] = []

    @property
    def response(self) -> Response:
        return tuple(self.picked)

    @property
    def is_complete(self) -> bool:
        return bool(self.picked)

    def press(self, key: str) -> bool:
        position = OPTION_KEYS.find(key, 0, len(self.question.options)) if len(key) == 1 else -1
        if position >= 0:
            self.pick(position)
        elif key == "backspace" and self.picked:
            self.picked.pop()
            return True
        return position >= 0

    def restore(self, response: Response) -> None:
        self.picked = [] if isinstance(response, str) else list(response)

    def pick(self, position: int) -> None:
        self.picked = [position]

    def mark(self, position: int) -> str:
        return "●" if position in self.picked else " "

    def draw(self, sheet: Sheet) -> None:
        palette = sheet.palette
        for position, option in enumerate(self.question.options):
            key, chosen = OPTION_KEYS[position], position in self.picked
            lead = Text.assemble((f" {key} ", palette.chip), (self.mark(position), palette.accent), " ")
            sheet.write(option.text, BOLD if chosen else NO_STYLE, lead, key)


class PickMany(PickOne):
    how = "Pick all that apply, then Enter."
    lacking = "Pick at least one first."

    @property
    def is_complete(self) -> bool:
        return False

    def pick(self, position: int) -> None:
        self.picked = [other for other in self.picked if other != position] + [position] * (position not in self.picked)

    def mark(self, position: int) -> str:
        return " [x]" if position in self.picked else " [ ]"


class Order(PickMany):
    how = "Pick the steps from first to last, then Enter."
    lacking = "Give every step a place first."

    @property
    def can_submit(self) -> bool:
        return len(self.picked) == len(self.question.options)

    def mark(self, position: int) -> str:
        if position not in self.picked:
            return "  · "
        place = self.picked.index(position) + 1
        return f" {place}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(place, 'th') }"


class Typing(Answering):
    is_typing = True

    def __init__(self, question: Question) -> None:
        super().__init__(question)
        self.editor = LineEditor()

    @property
    def response(self) -> Response:
        return self.editor.text

    @property
    def can_submit(self) -> bool:
        return True  # an empty answer is "I don't know"

    def press(self, key: str) -> bool:
        return self.editor.press(key)

    def insert(self, text: str) -> None:
        self.editor.insert(text)

    def restore(self, response: Response) -> None:
        self.editor = LineEditor(response if isinstance(response, str) else "")

    def draw(self, sheet: Sheet) -> None:
        self.editor.draw(sheet)
        sheet.focus = len(sheet.lines) if self.response else 0


def answering(question: Question) -> Answering:
    ways = {Mode.PICK_ONE: PickOne, Mode.PICK_MANY: PickMany, Mode.ORDER: Order, Mode.TYPE: Typing}
    return ways.get(question.mode, Answering)(question)
