"""What every screen has: a title line, a page, a key bar, and help."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, cast

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.screen import Screen

from quizzer.model.errors import QuizzerError
from quizzer.tui.keys import Key, key_line, key_name
from quizzer.tui.page import SCROLL_KEYS, Bar, Draw, Page
from quizzer.tui.sheet import BOLD, Sheet, safe, spread

if TYPE_CHECKING:
    from quizzer.tui.app import QuizzerApp


class BaseScreen(Screen[None]):
    """A subclass gives its `keys` and how to `draw` its page, and calls `update` when anything changes."""

    AUTO_FOCUS = ""
    heading = ""
    is_typing = False  # letters are text, not commands

    def __init__(self) -> None:
        super().__init__()
        self.top, self.page, self.key_bar = Bar("top"), Page("page"), Bar("keys")

    @property
    def quizzer(self) -> "QuizzerApp":
        return cast("QuizzerApp", self.app)

    def compose(self) -> ComposeResult:
        yield from (self.top, self.page, self.key_bar)

    def on_screen_resume(self) -> None:
        self.quizzer.held.page_turned()
        self.perform(self.resume)

    def on_page_overflow_changed(self) -> None:
        self.update_bars()

    def resume(self) -> None:
        """The screen has come to the front, for the first time or again."""
        self.update(keep_place=True)

    def keys(self) -> Sequence[Key]:
        """What can be pressed now, most useful first. Help, theme and leaving are added."""
        return ()

    def draw(self, sheet: Sheet) -> None:
        pass

    def status(self, sheet: Sheet) -> Text:
        """For the right of the title line."""
        return Text()

    def leave(self) -> None:
        self.quizzer.back()

    def update(self, *, keep_place: bool = False) -> None:
        self.page.show(self.draw, keep_place=keep_place)
        self.update_bars()

    def update_bars(self) -> None:
        self.top.show(self.draw_top)
        self.key_bar.show(self.draw_keys)

    def draw_top(self, sheet: Sheet) -> None:
        sheet.add(spread(safe(" ".join(self.heading.split()), BOLD), self.status(sheet), sheet.width))
        sheet.rule()

    def draw_keys(self, sheet: Sheet) -> None:
        sheet.lines += [Text(), key_line(sheet, [key for key in self.usable_keys() if key.hint])]

    def usable_keys(self) -> list[Key]:
        keys = [
            *self.keys(),
            Key("q escape", "Back" if len(self.app.screen_stack) > 2 else "Quit", self.leave),
            Key("t ctrl+t", "Light or dark", self.quizzer.action_switch_theme, hint=False),
            Key("? f1", "Help", self.open_help),
        ]
        if not self.is_typing:
            return keys
        named = (key._replace(names=" ".join(name for name in key.names.split() if len(name) > 1)) for key in keys)
        return [key for key in named if key.names]

    def open_help(self) -> None:
        self.app.push_screen(TextScreen("Keys", partial(_draw_help, self.help_keys())))

    def help_keys(self) -> Sequence[Key]:
        return self.usable_keys()

    def on_key(self, event: events.Key) -> None:
        if event.key == "ctrl+c":  # left to the app, which quits
            return

        def handle() -> None:
            self.handle(key_name(event, typing=self.is_typing))

        commits = self.commits(key_name(event, typing=False))
        self.quizzer.held.press(event.key, event.time, handle, commits=commits)
        event.stop()
        event.prevent_default()

    def on_click(self, event: events.Click) -> None:
        name = event.style.meta.get("key")
        if name and not (event.chain > 1 and self.commits(name)):  # a double click answers once
            self.quizzer.held.press("click", event.time, partial(self.handle, name), commits=False)

    def commits(self, name: str) -> bool:
        """Return whether the key does something that holding it down must not carry on to the next page."""
        return any(key.commits and name in key.names.split() for key in self.usable_keys())

    def handle(self, name: str) -> None:
        if self.is_active and not self.quizzer.is_waiting:
            self.perform(partial(self.press, name))

    def perform(self, action: Callable[[], object]) -> None:
        """Run an action that may write to the store, and show any failure."""

        def run() -> None:
            with self.reporting():
                action()

        self.quizzer.when_free(run, self.waited)

    def waited(self, seconds: float) -> None:
        """Another process kept an action waiting for this long, and it is about to run."""

    def press(self, name: str) -> bool:
        """`name` is a character or a key's name. Says whether it was used."""
        for key in self.usable_keys():
            if name in key.names.split():
                key.action()
                return True
        if name in SCROLL_KEYS and self.focused is None:
            self.page.scroll_by_key(name)
            return True
        return False

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Shows a failure and carries on."""
        try:
            yield
        except (QuizzerError, OSError) as error:
            self.quizzer.tell(str(error), "error")


class TextScreen(BaseScreen):
    """Something to read."""

    def __init__(self, heading: str, draw: Draw) -> None:
        super().__init__()
        self.heading, self._draw = heading, draw

    def draw(self, sheet: Sheet) -> None:
        self._draw(sheet)

    def usable_keys(self) -> list[Key]:
        scroll = Key("down", "Scroll", partial(self.page.scroll_by_key, "down"), self.page.overflows)
        page = Key("space", "Next page", partial(self.page.scroll_by_key, "pagedown"), self.page.overflows)
        return [scroll, page, Key("q escape enter ? f1 l", "Back", self.leave)]


def _draw_help(keys: Sequence[Key], sheet: Sheet) -> None:
    rows = {key.about or key.label: " or ".join(Key(n, "", print).shown for n in key.names.split()) for key in keys}
    rows |= {"Scroll or move": "↑ ↓ pgup pgdn", "Quit at once; answers are already saved": "ctrl+c"}
    width = max(map(len, rows.values()))
    for label, names in rows.items():
        sheet.add(Text(label), Text.assemble((f"{names:>{width}}", sheet.palette.accent + BOLD), "  "))
