"""The app: its look, and what all screens share."""

import asyncio
import gc
import logging
import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, ClassVar

from textual import events
from textual.app import App, SuspendNotSupported, SystemCommand
from textual.binding import Binding, BindingType
from textual.dom import DOMNode
from textual.notifications import SeverityLevel
from textual.screen import Screen

from quizzer.app.library import Library
from quizzer.app.signals import on_stop
from quizzer.app.waiting import WAITING_MESSAGE, attempt, can_write_now
from quizzer.model.errors import Diagnostic, QuizzerError
from quizzer.model.settings import Settings
from quizzer.text.control import printable
from quizzer.tui.keyboard import Keyboard
from quizzer.tui.media import DrawSharply, sharp_drawing
from quizzer.tui.palette import PALETTES
from quizzer.tui.terminal import outliving_the_terminal

_STYLESHEET = Path(__file__).with_name("quizzer.tcss")
_END_OF_STUDY_RULES = "/* The study screen needs nothing below this line. */"
_DEFAULTS = Settings()
_HUNG_UP = 129
_INTERRUPTED = 130
_OBJECTS_BETWEEN_COLLECTIONS = 15_000  # with 50,000, a pass can hold up a key of a search for 80 ms
_POLL_SECONDS = 0.1
_UNTIL_CLEARED = 86_400
_NOTICE_SECONDS = {"information": 4, "warning": 8, "error": 20}


class QuizzerApp(App[None]):
    """Runs the screens, and gives them the library, the palette, notices and a safe way to write."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,q", "screen.back", "Back", tooltip="Go back, or quit from the first screen"),
        Binding("question_mark,f1", "help", "Help", tooltip="Show this screen's keys"),
        Binding("ctrl+p", "command_palette", "Menu", priority=True, tooltip="Find any action by its name"),
        Binding("t,ctrl+t", "switch_theme", "Light or dark", show=False, tooltip="Switch between light and dark"),
    ]
    TITLE = "quizzer"

    def __init__(self, library: Library | None, first_screen: Callable[[], Screen[Any]], theme: str = "dark") -> None:
        """`library` is None for screens that must record nothing, and then `theme` chooses the look."""
        super().__init__()
        self._library = library
        self._first_screen = first_screen
        self._keyboard = Keyboard(self, super().on_event)
        self.held = self._keyboard.held
        self._waiting_actions = 0
        self.failure: Exception | None = None
        self.draw_sharply: DrawSharply | None = None  # set before the app starts, if the terminal can
        self.plays_sounds_without_library = True
        self.animation_level = "none"
        for palette in PALETTES.values():
            self.register_theme(palette.theme)
        self.palette = PALETTES[library.settings.theme if library else theme]
        # Assigning to `theme` would parse the stylesheet a second time, which the launch target cannot afford.
        self.set_reactive(App.theme, self.palette.theme.name)
        self.stylesheet.set_variables(self.get_css_variables())
        study_rules, self._other_rules = _STYLESHEET.read_text(encoding="utf-8").split(_END_OF_STUDY_RULES)
        self.stylesheet.add_source(study_rules)
        self.watch_ansi_theme_light(self.ansi_theme_light)  # in the light theme, named colours must be dark enough

    @property
    def library(self) -> Library:
        assert self._library is not None
        return self._library

    @property
    def plays_sounds(self) -> bool:
        """Whether a card's sounds play as it is shown."""
        return self._library.settings.play_sounds if self._library else self.plays_sounds_without_library

    def on_mount(self) -> None:
        self.screen_change_signal.subscribe(self, lambda screen: self._keyboard.watch_afresh())
        self.push_screen(self._first_screen())
        if os.isatty(0) and not self.is_headless:  # no signal comes under nohup, and Textual would spin for ever
            self.set_interval(1, self._leave_if_hung_up)

    def get_screen(self, screen: Any, screen_type: Any = None) -> Any:
        """Add the rest of the stylesheet as any screen but the study screen opens. It takes 18 ms of a launch."""
        if not getattr(screen, "NEEDS_ONLY_STUDY_RULES", False):
            self.stylesheet.add_source(self._other_rules)
        return super().get_screen(screen, screen_type)

    def update_styles(self, node: DOMNode, animate: bool = True) -> None:
        """Pass over a widget that is still being made, since mounting styles it. That saves a form 15 ms."""
        if node.is_attached:
            super().update_styles(node, animate)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key | events.Paste) and not event.is_forwarded:
            await self._keyboard.receive(event)
        else:
            await super().on_event(event)

    def _leave_if_hung_up(self) -> None:
        if not os.isatty(0):
            self.exit(return_code=_HUNG_UP)

    def stop_soon(self, status: int) -> None:
        """Quit with this exit status once the current step is done. This is safe in a signal handler."""
        try:
            loop = asyncio.get_running_loop()
        except RuntimeError:
            raise SystemExit(status) from None
        loop.call_soon_threadsafe(partial(self.exit, return_code=status))

    @property
    def is_waiting(self) -> bool:
        """Whether an action waits for another process. Keys are ignored meanwhile, as their page is out of date."""
        return self._waiting_actions > 0

    def when_free(self, action: Callable[[], object], waited: Callable[[float], None] = lambda seconds: None) -> None:
        """Run an action now or, if another process is writing, say so and run it again once that has finished.

        The action must be safe to repeat up to its first write. `waited` is told the length of any wait.
        """
        if not attempt(action):
            self._waiting_actions += 1
            self.run_worker(self._run_later(action, waited))

    async def _run_later(self, action: Callable[[], object], waited: Callable[[float], None]) -> None:
        started = self.library.clock()
        self.notify(WAITING_MESSAGE, severity="warning", timeout=_UNTIL_CLEARED)
        while not can_write_now(self.library):
            await asyncio.sleep(_POLL_SECONDS)
        self.clear_notifications()
        self._waiting_actions -= 1
        waited(max(self.library.clock() - started, 0))
        self.when_free(action, waited)

    def tell(self, message: str, severity: SeverityLevel = "information") -> None:
        """Show a notice as literal text, for longer the more serious it is."""
        self.notify(printable(message), severity=severity, timeout=_NOTICE_SECONDS[severity], markup=False)

    def tell_of_errors(self, problems: Sequence[Diagnostic]) -> None:
        """Warn that cards are left out, if any of the decks' problems is an error."""
        if errors := [problem for problem in problems if problem.severity == "error"]:
            # The notice is kept short, since it lies over the first question.
            place = f"{Path(errors[0].file).name}, line {errors[0].line}"
            self.tell(f"Some cards are left out ({place}). 'quizzer lint' says why.", "warning")

    def back(self) -> None:
        """Close the screen on show, or quit if it is the only one."""
        if len(self.screen_stack) > 2:
            self.pop_screen()
        else:
            self.exit()

    @contextmanager
    def reporting_errors(self) -> Iterator[None]:
        """Show a failure that the user can act on as a notice, and carry on."""
        try:
            yield
        except (QuizzerError, OSError) as error:
            self.tell(str(error), "error")

    def perform(self, action: Callable[[], object]) -> None:
        """Run a step that may write to the store: wait in the background if it is busy, and report any failure."""
        if not self.is_waiting:
            self.when_free(self.reporting_errors()(action))

    async def run_action(self, *arguments: Any, **options: Any) -> bool:
        """Run the action of a key, a click or a command, and report its failure instead of crashing."""
        with self.reporting_errors():
            return await super().run_action(*arguments, **options)
        return True

    def get_key_display(self, binding: Binding) -> str:
        """Spell out "enter" and "ctrl+", since a newcomer does not know Textual's symbols for them."""
        if binding.key == "enter" and not binding.key_display:
            return "enter"
        return re.sub(r"\^(?=.)", "ctrl+", super().get_key_display(binding))

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        """Offer every action of the screen in the command palette."""
        from quizzer.tui.help import actions_of

        for action in actions_of(screen, self.get_key_display):
            binding = action.binding
            if binding.action != "command_palette":
                run = partial(self.run_action, binding.action, action.node)
                yield SystemCommand(binding.description, f"{binding.tooltip} ({action.keys[0]})", run)

    def action_help(self) -> None:
        from quizzer.tui.help import actions_of, help_page
        from quizzer.tui.screens.dialogs import ReadingDialog

        actions = actions_of(self.screen, self.get_key_display)
        self.push_screen(ReadingDialog("Help", help_page(self.screen.HELP or "", actions, self.palette.accent)))

    def action_switch_theme(self) -> None:
        self.palette = PALETTES["light" if self.palette.theme.dark else "dark"]
        self.theme = self.palette.theme.name

    def edit(self, path: Path, line: int) -> None:
        """Hand the terminal to the user's editor, opened at this line, until it exits."""
        from quizzer.app.authoring.editor import edit_file

        failure = None
        try:
            with self.suspend():
                try:
                    edit_file(path, line)
                except QuizzerError as error:  # raised inside, it would leave the app suspended
                    failure = error
        except SuspendNotSupported:
            edit_file(path, line)
        if failure:
            raise failure

    def _handle_exception(self, error: Exception) -> None:
        """Keep the error for the command to explain, in place of Textual's dump of every frame and its variables."""
        self.failure = self.failure or error
        super()._handle_exception(error)
        self._exit_renderables.clear()

    def action_help_quit(self) -> None:
        """Ctrl-C quits, as it does everywhere else. Every answer is already saved, except one that is waiting."""
        if self.is_waiting:
            self.exit(return_code=_INTERRUPTED, message="Stopped waiting. Your last step was not saved.")
        else:
            self.exit()


class _NoticeHandler(logging.Handler):
    """Shows what work on another thread would have printed, such as why it waits."""

    def __init__(self, app: QuizzerApp) -> None:
        super().__init__(logging.WARNING)
        self.app = app

    def emit(self, record: logging.LogRecord) -> None:
        self.app.tell(record.getMessage(), "warning")


@contextmanager
def _showing_warnings(app: QuizzerApp) -> Iterator[None]:
    logger = logging.getLogger("quizzer")
    handler = _NoticeHandler(app)
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)


def _deck_folders(library: Library) -> set[Path]:
    elsewhere = (deck for deck in library.decks.values() if not deck.location.startswith("home:"))
    return {library.home.decks, *(library.path_of(deck.id).parent for deck in elsewhere)}


def run_app(
    library: Library | None,
    first_screen: Callable[[], Screen[Any]],
    settings: Settings = _DEFAULTS,
    deck_folders: Iterable[Path] = (),
) -> None:
    """Run the app until the user quits, and raise any error that ended it.

    Without a library, `settings` stands in for its settings, and images are looked for in `deck_folders`.
    """
    app = QuizzerApp(library, first_screen, settings.theme)
    app.plays_sounds_without_library = settings.play_sounds
    app.draw_sharply = sharp_drawing(_deck_folders(library) if library else deck_folders)
    gc.freeze()  # keeps what start-up made out of the collector's passes, which would otherwise stall a key press
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    with outliving_the_terminal(), _showing_warnings(app), on_stop(app.stop_soon):
        app.run()
    if app.failure:
        raise app.failure
    if app.return_code:
        raise SystemExit(app.return_code)
