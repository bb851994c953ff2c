"""The home screen: today's work, the streak, the next exam and the decks."""

import gc
from collections.abc import Callable
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from textual import getters, on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Label, OptionList, Static, Tree
from textual.widgets.option_list import Option
from textual.worker import Worker, WorkerState

from quizzer.app.deck_tree import TreeRow, folded_folders, save_folded_folders
from quizzer.app.gc_control import gc_paused
from quizzer.app.home import bundled_decks
from quizzer.app.overview import (
    Overview,
    expected_scores,
    overview,
)
from quizzer.app.plans.saved import plans
from quizzer.app.study.lifecycle import sync_if_enabled
from quizzer.app.study.sessions import SessionOptions, start_session
from quizzer.model.scope import Scope
from quizzer.tui.content import line
from quizzer.tui.row_details import about_row
from quizzer.tui.screens.base import QuizzerScreen
from quizzer.tui.widgets.deck_tree import DeckTree
from quizzer.tui.widgets.tiles import Tiles

if TYPE_CHECKING:
    from quizzer.app.plans.outlook import ExpectedScore  # Importing it loads NumPy.

_WELCOME = (
    "Quizzes and flashcards that come back just before you would forget them, and tell you why an answer was wrong."
)
_FIRST_STEPS = {
    "start_course": ("Try the bundled course", "Evaluating machine-learning models: terms, questions and problems"),
    "open('importing')": ("Import your cards", "From Anki, a spreadsheet, a past paper or your notes"),
    "open('add')": ("Write your first card", "In a form here; 'quizzer new NAME' starts a deck file instead"),
    "open('maintenance')": ("Bring your progress", "Restore a backup, or sync with another computer"),
}


class HomeScreen(QuizzerScreen):
    """Shows the library at a glance, and leads to every other screen."""

    TITLE = "quizzer"
    AUTO_FOCUS = ""
    HELP = (
        "An item is one thing to remember: a term makes two, its name and its meaning. Today's session has New items, "
        "those that you missed and are still Learning, and those that are Due for review. A bar shows how much of a "
        "deck you have seen; its green part is mature, and should last three weeks or more. Keys act on the chosen row."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("plus", "study('more')", "Study more", show=False, tooltip="Study a little past today's limits"),
        Binding("p", "study('practice')", "Practise", show=False, tooltip="Practise without changing the schedule"),
        Binding("m", "study('mistakes')", "Mistakes", show=False, tooltip="Practise the mistakes that are still open"),
        Binding("l", "open('course')", "Course", show=False, tooltip="List the lessons, to read or study any"),
        Binding("d", "open('drill')", "Drill", show=False, tooltip="Drill problems with fresh numbers, without end"),
        Binding("x", "open('exam')", "Mock exam", show=False, tooltip="Sit a mock exam"),
        Binding("g", "open('plan')", "Exam plan", show=False, tooltip="Plan for an exam date"),
        Binding("a", "open('add')", "Add", tooltip="Add a card"),
        Binding("b,slash", "open('browser')", "Browse", tooltip="Browse and search the cards"),
        Binding("r", "open('report')", "Report", tooltip="Report on your progress"),
        Binding("i", "open('importing')", "Import", show=False, tooltip="Import from Anki, a spreadsheet or notes"),
        Binding("s", "open('maintenance')", "Sync and backup", show=False, tooltip="Sync, back up or restore"),
        Binding("e", "edit", "Edit the deck", show=False, tooltip="Open the deck's file in your editor"),
        Binding("o", "options", "Options", show=False, tooltip="Set the row's limits, or on the top row all settings"),
        Binding("n", "organise('new_deck')", "New deck", show=False, tooltip="Make a deck in the chosen folder"),
        Binding("N", "organise('new_folder')", "New folder", show=False, tooltip="Make a folder in the chosen one"),
        Binding("R,f2", "organise('rename')", "Rename", show=False, tooltip="Rename the deck or folder"),
        Binding("M", "organise('move')", "Move", show=False, tooltip="Move the deck or folder to another folder"),
        Binding("delete,backspace", "organise('remove')", "Remove", show=False, tooltip="Remove the deck or folder"),
        Binding("U", "organise('bring_back')", "Bring back", show=False, tooltip="Bring back a removed deck or folder"),
        Binding("w", "organise('spread')", "Spread backlog", show=False, tooltip="Spread overdue reviews over days"),
        Binding("u,ctrl+z", "undo", "Undo", show=False, tooltip="Undo a removal, or the spreading of a backlog"),
        Binding("exclamation_mark", "problems", "Problems", show=False, tooltip="List the problems in deck files"),
        Binding("c", "add_course", "Add the course", show=False, tooltip="Add the bundled course to your decks"),
        Binding("q,escape", "back", "Quit", tooltip="Quit; every answer is already saved"),
    ]

    decks = getters.query_one(DeckTree)

    def __init__(self, *, just_refreshed: bool = False) -> None:
        """Pass `just_refreshed` if the library has synced and read its decks a moment ago."""
        super().__init__()
        self._is_fresh = just_refreshed
        self._overview: Overview | None = None
        self._go_to: str | None = None  # the place that the cursor moves to when the tree is next filled
        self.undo_steps: list[Callable[[], None]] = []
        self._warn_once = cache(lambda notice: self.app.tell(notice, "warning"))

    @property
    def scope(self) -> Scope:
        """The decks of the chosen row."""
        chosen = self.decks.chosen
        return chosen.scope if chosen else self.library.whole_scope

    def compose_body(self) -> ComposeResult:
        with Vertical(id="library"):
            yield Tiles()
            yield Label(id="columns", classes="muted")
            yield DeckTree()
            yield Static(id="details")
        with Vertical(id="welcome"):
            yield Label("Welcome to quizzer", classes="heading")
            yield Label(_WELCOME)
            yield OptionList()

    def on_mount(self) -> None:
        self.call_after_refresh(self.preload)

    @work(thread=True, group="preload")
    def preload(self) -> None:
        """Import what lessons and the other screens need, which is slow, while the user reads this screen."""
        screens = [f"{__package__}.{name}" for name in ("browser", "report", "add", "importing")]
        with gc_paused():  # the collector's passes over these modules would stall a key for up to 60 ms
            for module in ("rich.markdown", *screens):
                import_module(module)
            gc.freeze()

    def load(self) -> None:
        if not self._is_fresh:
            sync_if_enabled(self.library, self._warn_once)
            self.library.refresh()
        self._is_fresh = False
        has_decks = bool(self.library.decks)
        self.set_class(not has_decks, "empty")
        if not has_decks:
            self._offer_first_steps()
        self.set_focus(self.decks if has_decks else self.query_one(OptionList))
        self.refresh_bindings()
        if self._overview is None and plans(self.library):
            # A plan that was not worked out the day before needs NumPy, which must not hold up the first paint.
            self.call_after_refresh(self.app.perform, self._show_overview)
        else:
            self._show_overview()

    def _offer_first_steps(self) -> None:
        from quizzer.formats.anki.profiles import usual_profiles

        steps = [_first_step(action, *wording) for action, wording in _FIRST_STEPS.items()]
        if profiles := usual_profiles():
            explanation = f"Found the profile '{profiles[0].name}'. Anki's own files are only read"
            steps.insert(0, _first_step(f"import_path({str(profiles[0])!r})", "Bring your Anki cards", explanation))
        choices = self.query_one(OptionList)
        chosen = choices.highlighted or 0
        # None draws a separator, which leaves a blank line between the choices.
        choices.set_options(row for step in steps for row in (step, None))
        choices.highlighted = chosen

    def action_import_path(self, path: str) -> None:
        from quizzer.tui.screens.importing import ImportScreen

        self.app.push_screen(ImportScreen(Path(path)))

    def show_change(self, message: str, place: str | None = None) -> None:
        """Show the library again after a change made from here, with the cursor on the row at `place`."""
        self._go_to = place
        with self.app.reporting_errors():
            self.library.reload_settings()  # options may have moved with a deck
        self.app.perform(self.load)
        self.app.tell(message)

    def _show_overview(self) -> None:
        self._overview = figures = overview(self.library)
        self.sub_title = f"{figures.day:%A} {figures.day.day} {figures.day:%B}"
        self.query_one(Tiles).show(figures, scores=None)
        self.decks.show(figures.total, folded_folders(self.library.home), self._go_to)
        self._go_to = None
        self._show_details()
        self.call_after_refresh(self.on_resize)
        if figures.exams:
            self._expected_scores()

    @work(thread=True, exclusive=True, group="scores")
    def _expected_scores(self) -> dict[str, "ExpectedScore"]:
        with self.app.reporting_errors(), self.library.for_thread() as library:
            return expected_scores(library)
        return {}

    def on_worker_state_changed(self, event: Worker.StateChanged) -> None:
        if event.worker.group == "scores" and event.state == WorkerState.SUCCESS and self._overview:
            self.query_one(Tiles).show(self._overview, event.worker.result)

    def on_resize(self) -> None:
        self.query_one("#columns", Label).update(self.decks.headings())

    def on_tree_node_highlighted(self) -> None:
        self.app.perform(self._show_details)

    @on(Tree.NodeCollapsed)
    @on(Tree.NodeExpanded)
    def _remember_folded(self, event: Tree.NodeCollapsed[TreeRow] | Tree.NodeExpanded[TreeRow]) -> None:
        if not event.node.is_root:
            with self.app.reporting_errors():
                save_folded_folders(self.library.home, self.decks.folded_places())

    def _show_details(self) -> None:
        if self.decks.chosen and self._overview:
            self.query_one("#details", Static).update(about_row(self.library, self.decks.chosen, self._overview))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Offer only the ways to get cards while the library is empty."""
        if action == "undo":
            return bool(self.undo_steps)
        if self.library.decks:
            return True
        if action == "organise":
            return parameters[0] in ("new_deck", "bring_back")
        if action == "open":
            return f"open({parameters[0]!r})" in _FIRST_STEPS
        return action not in ("study", "edit", "problems")

    def on_tree_node_selected(self) -> None:
        self.action_study()

    async def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        await self.app.run_action(str(event.option_id), self)

    def action_study(self, how: str = "due") -> None:
        """Start a session on the chosen row. `how` is due, more, practice or mistakes."""
        if not self.scope.decks:
            if self.decks.chosen and self.decks.chosen.errors:
                self.action_problems()
            return
        options = SessionOptions(self.scope, more=how == "more", practice=how == "practice", mistakes=how == "mistakes")
        self.app.perform(partial(self._study, options))

    def _study(self, options: SessionOptions) -> None:
        from quizzer.tui.screens.study import first_screen

        sync_if_enabled(self.library, self._warn_once)  # this screen may have stood open for days
        session = start_session(self.library, options)
        self.app.push_screen(first_screen(session, options.scope, mistakes=options.mistakes))

    def action_open(self, module: str) -> None:
        """Open the screen of a module in this folder, which is imported only now to keep the launch quick."""
        open_screen = import_module(f"{__package__}.{module}").open_screen
        self.app.perform(partial(open_screen, self.app, self.scope))

    def action_options(self) -> None:
        from quizzer.tui.screens.settings import SettingsScreen

        self.app.push_screen(SettingsScreen(self.decks.chosen))

    def action_organise(self, what: str) -> None:
        """Start one of the actions in `deck_actions`, on the chosen row."""
        from quizzer.tui.screens.deck_actions import DeckActions

        if chosen := self.decks.chosen:
            self.app.perform(getattr(DeckActions(self, chosen), what))

    def action_undo(self) -> None:
        self.undo_steps.pop()()

    def action_add_course(self) -> None:
        self.app.perform(self._add_course)

    def action_start_course(self) -> None:
        self.app.perform(lambda: self._study(SessionOptions(self._add_course())))

    def _add_course(self) -> Scope:
        course = self.library.select([str(path) for path in bundled_decks().values()])
        self.load()
        return course

    def action_edit(self) -> None:
        chosen = self.decks.chosen
        if chosen is None or chosen.deck is None:
            self.app.tell("Move to a deck first.")
            return
        problems = self.library.decks[chosen.deck].problems
        self.app.edit(self.library.path_of(chosen.deck), problems[0].line if problems else 1)
        self.app.perform(self.load)

    def action_problems(self) -> None:
        from quizzer.tui.screens.dialogs import ReadingDialog

        problems = "\n\n".join(str(problem) for problem in self.library.problems(self.scope))
        self.app.push_screen(ReadingDialog("Problems in decks", problems or "There are none."))


def _first_step(action: str, title: str, explanation: str) -> Option:
    prompt = Content.assemble((f" {title}\n", "bold"), (f" {line(explanation).plain}", "$text-muted"))
    return Option(prompt, id=action)
