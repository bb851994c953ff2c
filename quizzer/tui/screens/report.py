"""The report, a tab at a time, and the list that narrows it to a deck or a topic."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from rich.text import Text
from textual import events, getters, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import OptionList, TabbedContent, TabPane, Tabs
from textual.worker import Worker, WorkerState

from quizzer.app.reports import ReportFilter, build_report, filters_for, period_of, save_page, session_for
from quizzer.app.study.sessions import SessionOptions, start_session
from quizzer.model.scope import Scope
from quizzer.reports.blocks import Words
from quizzer.reports.figures import Period, Report
from quizzer.reports.sections import TABS, outline, subtitle, with_headings
from quizzer.tui.charts import BlocksView
from quizzer.tui.content import line
from quizzer.tui.screens.base import QuizzerScreen

if TYPE_CHECKING:
    from quizzer.tui.app import QuizzerApp

_PERIODS_IN_DAYS = (None, 7, 30, 90, 365)
_ROWS = 100
_MOST_ADVICE = 6


def open_screen(app: "QuizzerApp", scope: Scope) -> None:
    """Show the report on these decks."""
    app.push_screen(ReportScreen(scope))


class ReportScreen(QuizzerScreen):
    """Shows the report's sections in tabs, and starts a session on any piece of its advice."""

    TITLE = "Report"
    AUTO_FOCUS = "VerticalScroll"
    HELP = "On the Overview, a number or a click starts a session on that piece of advice."
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,tab", "turn(1)", "Next tab", priority=True, show=False, tooltip="Show the next tab"),
        Binding("left,shift+tab", "turn(-1)", "Previous tab", priority=True, show=False, tooltip="Show the tab before"),
        Binding("f,slash", "filter", "Filter", tooltip="Report on one deck or topic"),
        Binding("d", "next_period", "Days", tooltip="Report on the last 7, 30, 90 or 365 days, or on all time"),
        Binding("s", "study_search", "Study…", tooltip="Study what was missed, flagged, or any other search"),
        Binding("w", "save_page", "Web page", tooltip="Save the report as a web page in the current folder"),
        Binding("enter", "study", "Study", show=False, tooltip="Study what is due"),
        *(
            Binding(str(number), f"follow({number})", f"Advice {number}", show=False, tooltip=f"Study advice {number}")
            for number in range(1, _MOST_ADVICE + 1)
        ),
    ]

    tabs = getters.query_one(TabbedContent)

    def __init__(self, scope: Scope) -> None:
        super().__init__()
        self.scope = scope
        self.report: Report | None = None
        self._days: int | None = None

    def compose_body(self) -> ComposeResult:
        with TabbedContent():
            for tab in TABS:
                with TabPane(tab, id=tab), VerticalScroll():
                    yield BlocksView([Words("Adding up…", "muted")])

    def load(self) -> None:
        still_there = [deck for deck in self.scope.decks if deck in self.library.decks]
        self.scope = Scope(still_there, self.scope.tags)
        self._build(self.scope, period_of(self.library, self._days))

    @work(thread=True, exclusive=True)
    def _build(self, scope: Scope, period: Period) -> Report | None:
        with self.app.reporting_errors(), self.library.for_thread() as library:
            return build_report(library, scope, period)
        return None

    def on_worker_state_changed(self, event: Worker.StateChanged) -> None:
        if event.state == WorkerState.SUCCESS and event.worker.result:
            self._show(event.worker.result)

    def _show(self, report: Report) -> None:
        self.report = report
        self.title = f"Report · {report.title}"
        self.sub_title = subtitle(report)
        sections = outline(report, _ROWS)
        for tab in TABS:
            blocks = with_headings(section for section in sections if section.tab == tab)
            self.tabs.get_pane(tab).query_one(BlocksView).show(blocks or [Words("Nothing to show yet.", "muted")])

    def on_tabbed_content_tab_activated(self, event: TabbedContent.TabActivated) -> None:
        self.set_focus(event.pane.query_one(VerticalScroll))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Offer a piece of advice only while it is on show."""
        if action != "follow":
            return True
        count = len(self.report.next) if self.report else 0
        return self.tabs.active == TABS[0] and parameters[0] in range(1, count + 1)

    def action_turn(self, step: int) -> None:
        tabs = self.query_one(Tabs)
        if step > 0:
            tabs.action_next_tab()
        else:
            tabs.action_previous_tab()

    def action_next_period(self) -> None:
        following = _PERIODS_IN_DAYS.index(self._days) + 1
        self._days = _PERIODS_IN_DAYS[following % len(_PERIODS_IN_DAYS)]
        self.load()

    def action_filter(self) -> None:
        self.app.push_screen(FilterDialog(filters_for(self.library, self.scope)), self._narrow_to)

    def _narrow_to(self, scope: Scope | None) -> None:
        if scope is not None:
            self.scope = scope
            self.load()

    def action_save_page(self) -> None:
        if self.report:
            self.app.tell(f"Wrote {save_page(self.report, Path.cwd())}")

    def on_click(self, event: events.Click) -> None:
        if (number := event.style.meta.get("step")) and event.chain == 1:
            self.action_follow(number)

    def action_follow(self, number: int) -> None:
        if self.report:
            options = session_for(self.library, self.scope, self.report.next[number - 1])
            self.app.perform(partial(self._study, options))

    def action_study(self) -> None:
        self.app.perform(partial(self._study, SessionOptions(self.scope)))

    def action_study_search(self) -> None:
        from quizzer.tui.screens.search_dialog import offer_searches

        offer_searches(self.app, self.scope, [trend.mistake for trend in self.report.mistakes] if self.report else [])

    def _study(self, options: SessionOptions) -> None:
        from quizzer.tui.screens.study import first_screen

        session = start_session(self.library, options)
        self.app.push_screen(first_screen(session, options.scope, mistakes=options.mistakes))


class FilterDialog(ModalScreen[Scope]):
    """Asks which deck or topic to report on."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,q", "dismiss", "Close")]

    def __init__(self, filters: Sequence[ReportFilter]) -> None:
        super().__init__()
        self._filters = filters

    def compose(self) -> ComposeResult:
        prompts = (Text.assemble((f"{each.kind:<7}", "dim"), line(each.title)) for each in self._filters)
        options = OptionList(*prompts, classes="dialog")
        options.border_title = "Report on"
        options.border_subtitle = "esc closes"
        yield options

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(self._filters[event.option_index].scope)
