"""The screen on which the topics of a mock exam are weighted."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import DataTable

from quizzer.app.exams.setting import likely_counts, topic_sizes
from quizzer.model.scope import Scope
from quizzer.study.exam import ExamOptions
from quizzer.text.amounts import counted
from quizzer.tui.content import line
from quizzer.tui.screens.base import QuizzerScreen
from quizzer.tui.widgets.fitted_table import FittedTable

_WEIGHTS = (0, 0.5, 1, 2, 3, 5, 10)
_TOPIC_WIDTH = 40


class TopicsScreen(QuizzerScreen):
    """Lists the topics with their weights, and how many questions each will get."""

    TITLE = "Weight the topics"
    HELP = "A topic's share of the paper follows how much material it has, times its weight. 0 leaves it out."
    AUTO_FOCUS = "DataTable"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,plus,equals_sign", "step(1)", "More", priority=True, tooltip="Ask more about this topic"),
        Binding("left,minus", "step(-1)", "Less", priority=True, tooltip="Ask less about this topic"),
        Binding("enter", "back", "Done", priority=True, tooltip="Go back to the exam's options"),
    ]

    def __init__(self, scope: Scope, questions: int, weights: dict[str, float]) -> None:
        """`weights` is changed in place, so it is kept however the screen is left."""
        super().__init__()
        self._scope = scope
        self._weights = weights
        self._options = ExamOptions(questions=questions, weights=weights)
        self._sizes: dict[str, int] = {}
        self._table: DataTable[Text] = FittedTable(cursor_type="row")

    def compose_body(self) -> ComposeResult:
        yield self._table

    def load(self) -> None:
        self._sizes = topic_sizes(self.library, self._scope)
        self._table.clear(columns=True)
        self._table.add_column("Topic", width=_TOPIC_WIDTH)
        self._table.add_column("Available")
        self._table.add_column("Weight", key="weight")
        self._table.add_column("Questions", key="questions")
        for topic, size in self._sizes.items():
            self._table.add_row(line(topic), _number(size), Text(), Text(), key=topic)
        self._show_counts()

    def action_step(self, step: int) -> None:
        if not self._sizes:
            return
        topic = list(self._sizes)[self._table.cursor_row]
        position = _WEIGHTS.index(self._weights.get(topic, 1)) + step
        if position in range(len(_WEIGHTS)):
            self._weights[topic] = _WEIGHTS[position]
            self._show_counts()

    def _show_counts(self) -> None:
        counts = likely_counts(self._sizes, self._options)
        self.sub_title = counted(counts.total(), "question")
        for topic in self._sizes:
            self._table.update_cell(topic, "weight", Text(f"× {self._weights.get(topic, 1):g}", justify="right"))
            self._table.update_cell(topic, "questions", _number(counts[topic]))


def _number(count: int) -> Text:
    return Text(f"{count:,}", justify="right")
