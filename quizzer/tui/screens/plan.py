"""Exam plans: the list of them, and a form that shows what a plan would give while it is filled in."""

import asyncio
from datetime import date
from functools import partial
from typing import TYPE_CHECKING, ClassVar

from rich.text import Text
from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import DataTable, Label, ProgressBar, Static

from quizzer.app.library import Library
from quizzer.app.plans.days import PlanDay
from quizzer.app.plans.editing import (
    PlanChanges,
    changed_plan,
    exam_day,
    read_deck_list,
    replace_plan,
    restore_plan,
    write_deck_list,
)
from quizzer.app.plans.outlook import PlanForecast, forecast_of
from quizzer.app.plans.saved import plans, remove_plan, scope_of
from quizzer.app.plans.wording import forecast_lines, headline, when, work_today
from quizzer.app.study.today import todays_plans
from quizzer.model.errors import QuizzerError
from quizzer.model.scope import Scope
from quizzer.scheduling.plans import Plan, read_minutes, read_target
from quizzer.text.amounts import counted, score_range
from quizzer.tui.content import line, text
from quizzer.tui.screens.base import QuizzerScreen
from quizzer.tui.widgets.fitted_table import FittedTable
from quizzer.tui.widgets.text_field import TextField

if TYPE_CHECKING:
    from quizzer.tui.app import QuizzerApp

_NAME_WIDTH = 28
_PAUSE_SECONDS = 0.1  # A forecast starts once typing has paused for this long.


def open_screen(app: "QuizzerApp", scope: Scope) -> None:
    """Open the list of plans, or the form if there is no plan yet."""
    app.push_screen(PlansScreen(scope) if plans(app.library) else PlanForm(scope))


def _forecast_in_thread(library: Library, plan: Plan) -> PlanForecast:
    with library.for_thread() as own:
        return forecast_of(own, plan)


class ForecastView(VerticalScroll, can_focus=False):
    """Shows a plan's date, its expected score as a bar, and the advice that goes with it."""

    def compose(self) -> ComposeResult:
        yield Label(classes="heading")
        with Horizontal(id="expected"):
            yield Label("Expected score")
            yield ProgressBar(total=1, show_eta=False, show_percentage=False)
            yield Label(id="score")
        yield Static(id="advice")
        yield Static(id="basis", classes="muted")

    def show(self, plan: Plan, forecast: PlanForecast, today: int, work_left: str = "") -> None:
        """Show the forecast, and today's work if there is any to tell of."""
        *advice, basis = forecast_lines(plan, forecast)
        if work_left:
            advice.append(f"Today: {work_left}.")
        score = forecast.outlook.score
        self.query_one(".heading", Label).update(line(headline(plan, today)))
        self.query_one(ProgressBar).update(progress=score)
        self.query_one("#score", Label).update(score_range(forecast.outlook.low, forecast.outlook.high))
        self.query_one("#advice", Static).update(text("\n".join(advice)))
        self.query_one("#basis", Static).update(text(basis))
        self.set_class(score < plan.target, "short-of-target")


class PlansScreen(QuizzerScreen):
    """Lists the exam plans, with the forecast of the one under the cursor."""

    TITLE = "Exam plans"
    HELP = "Until an exam's date, each day's study is what adds most to your score in the minutes that you have."
    AUTO_FOCUS = "DataTable"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,e", "change", "Change", priority=True, tooltip="Change the chosen plan"),
        Binding("n", "new", "New", tooltip="Plan for another exam"),
        Binding("delete,backspace", "remove", "Remove", tooltip="Remove the chosen plan; progress stays"),
        Binding("u,ctrl+z", "undo", "Undo", tooltip="Bring back the plan that was last removed"),
        Binding("j", "move(1)", show=False),
        Binding("k", "move(-1)", show=False),
    ]

    def __init__(self, scope: Scope) -> None:
        super().__init__()
        self._scope = scope
        self._rows: list[tuple[PlanDay, PlanForecast]] = []
        self._removed: list[Plan] = []
        self._table: DataTable[Text] = FittedTable(cursor_type="row", id="plans")

    def compose_body(self) -> ComposeResult:
        yield self._table
        yield Label("No exam is planned. Press n to set one.", id="no-plans")
        yield ForecastView()

    def load(self) -> None:
        self.app.held.page_turned()
        self._rows = [(day, forecast_of(self.library, day.plan)) for day in todays_plans(self.library)]
        row = self._table.cursor_row
        self._table.clear(columns=True)
        self._table.add_columns("Exam", "When", "A day", "Expected", "Target")
        for day, forecast in self._rows:
            name = line(day.plan.name)
            name.truncate(_NAME_WIDTH, overflow="ellipsis")
            self._table.add_row(
                name,
                line(when(day.plan, self.library.today)),
                line(counted(day.plan.minutes, "minute")),
                Text(score_range(forecast.outlook.low, forecast.outlook.high), justify="right"),
                Text(f"{day.plan.target * 100:g}%", justify="right"),
            )
        self._table.move_cursor(row=row)
        self._table.show_header = bool(self._rows)
        self.query_one("#no-plans").display = not self._rows
        self._show_forecast()
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("change", "remove"):
            return bool(self._rows)
        return action != "undo" or bool(self._removed)

    def on_data_table_row_highlighted(self) -> None:
        self._show_forecast()

    def on_data_table_row_selected(self) -> None:
        self.action_change()

    def action_move(self, rows: int) -> None:
        self._table.move_cursor(row=self._table.cursor_row + rows)

    def action_change(self) -> None:
        self.app.push_screen(PlanForm(self._scope, self._chosen_plan()))

    def action_new(self) -> None:
        self.app.push_screen(PlanForm(self._scope))

    def action_remove(self) -> None:
        self.app.perform(partial(self._remove_plan, self._chosen_plan()))

    def action_undo(self) -> None:
        self.app.perform(self._restore_plan)

    def _chosen_plan(self) -> Plan:
        day, _ = self._rows[self._table.cursor_row]
        return day.plan

    def _show_forecast(self) -> None:
        view = self.query_one(ForecastView)
        view.display = bool(self._rows)
        if self._rows:
            day, forecast = self._rows[self._table.cursor_row]
            view.show(day.plan, forecast, self.library.today, work_today(self.library, day))

    def _remove_plan(self, plan: Plan) -> None:
        remove_plan(self.library, plan)
        self._removed.append(plan)
        self.load()

    def _restore_plan(self) -> None:
        restore_plan(self.library, self._removed[-1])
        self._removed.pop()
        self.load()


class PlanForm(QuizzerScreen):
    """Sets a new plan or changes one, and shows its forecast as the user types."""

    HELP = "Give the exam's date and your minutes a day. The target changes only the advice, not what you study."
    AUTO_FOCUS = "#date"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,ctrl+s", "save", "Save", priority=True, tooltip="Save the plan"),
        # These have priority so that text typed straight after one of them lands in the new field.
        Binding("down,tab", "app.focus_next", "Next field", priority=True, tooltip="Go to the next field"),
        Binding(
            "up,shift+tab", "app.focus_previous", "Previous field", priority=True, show=False, tooltip="Go back a field"
        ),
    ]

    def __init__(self, scope: Scope, plan: Plan | None = None) -> None:
        """Without a plan to change, the form starts with the scope's deck if it has only one."""
        super().__init__()
        self.title = "Change the exam plan" if plan else "Plan for an exam"
        self._scope = scope
        self._saved = plan
        self._forecasts: dict[Plan, PlanForecast] = {}

    def compose_body(self) -> ComposeResult:
        plan = self._saved or Plan(name="", day=0)
        day = date.fromordinal(plan.day).isoformat() if plan.day else ""
        fields = {
            "Exam date": TextField(day, "such as 1 March, or in 6 weeks", id="date"),
            "Minutes a day": TextField(str(plan.minutes), id="minutes"),
            "Target score, %": TextField(f"{plan.target * 100:g}", id="target"),
            "Decks": TextField(self._first_decks(), "all of them; or titles, with commas", id="decks"),
            "Name": TextField(plan.name, "optional", id="name"),
        }
        for label, field in fields.items():
            yield Horizontal(Label(label), field, classes="field")
        yield Static(id="problem")
        yield ForecastView()

    def load(self) -> None:
        self.app.held.page_turned()
        self._show_forecast()

    def on_input_changed(self) -> None:
        self._show_forecast()

    def action_save(self) -> None:
        self.app.perform(self._save)

    def _save(self) -> None:
        replace_plan(self.library, self._saved, self._read_plan())
        self.app.back()

    def _first_decks(self) -> str:
        if self._saved is None:
            return write_deck_list(self.library, self._scope.decks) if len(self._scope.decks) == 1 else ""
        return write_deck_list(self.library, scope_of(self.library, self._saved).decks) if self._saved.decks else ""

    def _typed(self, field: str) -> str:
        return self.query_one(f"#{field}", TextField).value.strip()

    def _read_plan(self) -> Plan:
        """Return the plan as it is filled in, or raise an error that says what is wrong with it."""
        if not self._typed("date"):
            raise QuizzerError("Type the exam's date to see the score that you can expect.")
        try:
            minutes = read_minutes(self._typed("minutes"))
            target = read_target(self._typed("target"))
        except ValueError as error:
            raise QuizzerError(str(error)) from error
        changes = PlanChanges(
            name=self._typed("name"),
            day=exam_day(self.library, self._typed("date")),
            minutes=minutes,
            target=target,
            decks=read_deck_list(self.library, self._typed("decks")),
        )
        return changed_plan(self.library, self._saved, changes)

    @work(exclusive=True)
    async def _show_forecast(self) -> None:
        """Show the forecast of the plan as it is filled in. The next key cancels this, and starts it again."""
        try:
            plan = self._read_plan()
        except QuizzerError as error:
            self._show_instead(str(error), is_error=bool(self._typed("date")))
            return
        # The name does not affect the forecast, so typing it must not cost a new one at every key.
        unnamed = plan._replace(name="", decks=tuple(plan.decks), anchors=tuple(plan.anchors))
        with self.app.reporting_errors():
            if unnamed not in self._forecasts:
                self._show_instead("Working out the score…", is_error=False)
                await asyncio.sleep(_PAUSE_SECONDS)
                self._forecasts[unnamed] = await asyncio.to_thread(_forecast_in_thread, self.library, unnamed)
            if not self.is_running:  # a closing screen loses its widgets before its workers are cancelled
                return
            view = self.query_one(ForecastView)
            view.show(plan, self._forecasts[unnamed], self.library.today)
            view.display = True
            self.query_one("#problem").display = False

    def _show_instead(self, message: str, *, is_error: bool) -> None:
        """Show a message in place of the forecast."""
        problem = self.query_one("#problem", Static)
        problem.update(text(message))
        problem.set_class(not is_error, "muted")
        problem.display = True
        self.query_one(ForecastView).display = False
