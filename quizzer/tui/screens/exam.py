"""The screen before a mock exam, with its options, any unfinished exam, and past results."""

from datetime import datetime
from typing import TYPE_CHECKING, ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.validation import Integer, Number
from textual.widgets import DataTable, Label, OptionList, Static

from quizzer.app.exams.definitions import DeckExam, exams_in, files_drawn_on
from quizzer.app.exams.results import mock_results, scope_title
from quizzer.app.exams.sitting import resume_exam, start_exam, unfinished
from quizzer.model.errors import QuizzerError
from quizzer.model.scope import Scope
from quizzer.reports.figures import Period
from quizzer.study.exam import MAX_MINUTES, MAX_QUESTIONS, MAX_SEED, MINUTES_A_QUESTION, Exam, ExamOptions, clock_face
from quizzer.text.amounts import counted
from quizzer.text.dates import spelled
from quizzer.tui.content import line, text
from quizzer.tui.screens.base import QuizzerScreen
from quizzer.tui.screens.exam_sitting import screen_for
from quizzer.tui.screens.exam_topics import TopicsScreen
from quizzer.tui.widgets.fitted_table import FittedTable
from quizzer.tui.widgets.text_field import TextField

if TYPE_CHECKING:
    from quizzer.tui.app import QuizzerApp

_RESULTS_SHOWN = 8
_WIDTH_OF_FIGURES = 62  # the past results without their titles
_SHORTEST_MINUTES = 0.1
_DECIMAL = r"[0-9]*\.?[0-9]*"


def open_screen(app: "QuizzerApp", scope: Scope) -> None:
    """Open the setup of a mock exam on the scope's decks."""
    app.push_screen(SetupScreen(scope))


class SetupScreen(QuizzerScreen):
    """Starts a mock exam, or resumes the unfinished one."""

    HELP = "A mock exam is a timed paper across the topics. Its answers count as reviews once you hand it in."
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "start", "Start", priority=True, tooltip="Start the exam and its clock"),
        Binding("enter", "resume", "Resume", priority=True, tooltip="Carry on with the unfinished exam"),
        Binding("n", "new_paper", "New paper", tooltip="Set a new paper in place of the unfinished one"),
        Binding("f2", "topics", "Weight topics", tooltip="Ask more or less about some topics"),
        Binding("down", "app.focus_next", show=False),
        Binding("up", "app.focus_previous", show=False),
    ]

    def __init__(self, scope: Scope) -> None:
        super().__init__()
        self._scope = scope
        self._offers_resume = False
        self._wants_new_paper = False
        self._exams: list[DeckExam] = []
        self._filled_in: DeckExam | None = None
        self._weights: dict[str, float] = {}
        self._papers = OptionList(id="papers", compact=True)
        usual = ExamOptions()
        self._questions = TextField(
            str(usual.questions),
            restrict="[0-9]*",
            validators=Integer(1, MAX_QUESTIONS, f"The number of questions must be from 1 to {MAX_QUESTIONS:,}."),
        )
        self._minutes = TextField(
            placeholder=f"{MINUTES_A_QUESTION} for each question",
            restrict=_DECIMAL,
            valid_empty=True,
            validators=Number(_SHORTEST_MINUTES, MAX_MINUTES, f"The minutes must be above 0, up to {MAX_MINUTES:,}."),
        )
        self._pass_mark = TextField(
            f"{usual.pass_mark:g}",
            restrict=_DECIMAL,
            validators=Number(0, 100, "The pass mark must be from 0 to 100."),
        )
        self._seed = TextField(
            placeholder="none: a new paper",
            restrict="[0-9]*",
            valid_empty=True,
            validators=Integer(0, MAX_SEED, "The seed must be a whole number of up to 18 digits."),
        )

    @property
    def _chosen(self) -> DeckExam | None:
        """The deck's own exam that is chosen. The list starts with the mock that has no definition."""
        position = self._papers.highlighted
        return self._exams[position - 1] if position else None

    def compose_body(self) -> ComposeResult:
        self._exams = exams_in(self.library, self._scope)
        self._papers.display = bool(self._exams)
        self._papers.add_option(line("A sample of every topic"))
        for exam in self._exams:
            length = counted(exam.definition.options.questions, "question")
            self._papers.add_option(line(f"{exam.definition.title} · {length}"))
        self._papers.highlighted = 0
        yield Static(id="unfinished")
        with Vertical(id="exam-options"):
            yield Label("A timed paper across the topics. Nothing is marked until you hand it in.")
            yield self._papers
            yield Horizontal(Label("Questions"), self._questions, classes="field")
            yield Horizontal(Label("Minutes"), self._minutes, classes="field")
            yield Horizontal(Label("Pass mark, %"), self._pass_mark, classes="field")
            yield Horizontal(Label("Seed"), self._seed, classes="field")
        with Vertical(id="past-results"):
            yield Label("Past results", classes="heading")
            yield FittedTable(show_cursor=False)

    def load(self) -> None:
        self.app.held.page_turned()
        self.title = f"Mock exam · {scope_title(self.library, self._scope)}"
        self._show_past_results()
        saved = unfinished(self.library)
        if saved:
            paper, script = saved
            answered = sum(bool(reply.response) for reply in script.replies)
            message = (
                f"An exam on {paper.title} is unfinished: {answered} of {len(paper.tasks)} answered.\n"
                "Enter resumes it. A new paper discards it, with its answers."
            )
            self.query_one("#unfinished", Static).update(text(message))
        self._offer_resume(saved is not None and not self._wants_new_paper)

    def on_option_list_option_highlighted(self) -> None:
        self._fill_in_chosen()

    def _fill_in_chosen(self) -> None:
        """Put the chosen exam's values in the fields, unless that has been done, and they may have been edited."""
        if self._chosen is self._filled_in:
            return
        self._filled_in = self._chosen
        options = self._chosen.definition.options if self._chosen else ExamOptions()
        self._questions.value = str(options.questions)
        self._questions.disabled = self._chosen is not None
        self._minutes.value = f"{options.minutes:g}" if options.minutes else ""
        self._pass_mark.value = f"{options.pass_mark:g}"
        self._seed.value = "" if options.seed is None else str(options.seed)
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("resume", "new_paper"):
            return self._offers_resume
        if action == "topics":
            return not self._offers_resume and self._chosen is None
        return action != "start" or not self._offers_resume

    def action_new_paper(self) -> None:
        self._wants_new_paper = True
        self._offer_resume(False)

    def action_topics(self) -> None:
        self.app.push_screen(TopicsScreen(self._scope, self._read_options().questions, self._weights))

    def action_start(self) -> None:
        options = self._read_options()
        self.app.perform(lambda: self._start(options))

    def action_resume(self) -> None:
        self.app.perform(lambda: self._sit(resume_exam(self.library)))

    def _start(self, options: ExamOptions) -> None:
        if chosen := self._chosen:
            scope = self.library.select(files_drawn_on(self.library, chosen))
            self._sit(start_exam(self.library, scope, options._replace(paper=chosen.definition.id), chosen.definition))
        else:
            self._sit(start_exam(self.library, self._scope, options._replace(weights=self._weights)))

    def _sit(self, exam: Exam) -> None:
        self.app.switch_screen(screen_for(self.library, exam))

    def _read_options(self) -> ExamOptions:
        self._fill_in_chosen()  # a key typed ahead can come before the list's message
        for field in (self._questions, self._minutes, self._pass_mark, self._seed):
            result = field.validate(field.value)
            if result and not result.is_valid:
                field.focus()
                raise QuizzerError(result.failure_descriptions[0])
        return ExamOptions(
            questions=int(self._questions.value),
            minutes=float(self._minutes.value) if self._minutes.value else None,
            pass_mark=float(self._pass_mark.value),
            seed=int(self._seed.value) if self._seed.value else None,
        )

    def _offer_resume(self, offered: bool) -> None:
        self._offers_resume = offered
        self.query_one("#unfinished").display = offered
        self.query_one("#exam-options").display = not offered
        first = self._papers if self._exams else self._questions
        self.set_focus(None if offered else first)
        self.refresh_bindings()

    def _show_past_results(self) -> None:
        results = mock_results(self.library, self._scope, Period())[:_RESULTS_SHOWN]
        self.query_one("#past-results").display = bool(results)
        table: DataTable[Text] = self.query_one(DataTable).clear(columns=True)
        table.can_focus = False
        table.add_columns("Date", "Exam", "Right", "Score", "Time", "Result")
        title_width = max(self.app.size.width - _WIDTH_OF_FIGURES, 1)
        for result in results:
            title = line(result.title)
            title.truncate(title_width, overflow="ellipsis")
            table.add_row(
                line(spelled(datetime.fromisoformat(result.at).date())),
                title,
                Text(f"{result.right} of {result.questions}", justify="right"),
                Text(result.percentage, justify="right"),
                Text(clock_face(result.seconds), justify="right"),
                line(result.verdict, self.app.palette.right if result.passed else self.app.palette.wrong),
            )
