"""How keys reach the screens, in the order in which they were typed.

Textual sends each key to the widget that has the focus when the key arrives, and handles it later. Someone who types
quickly is several keys ahead: text would overtake the Backspace or Tab before it, and the start of a typed answer
would be taken as commands for the question before. Here each key is finished, with the messages that it causes,
before the next is looked at.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING
from unicodedata import normalize

from textual import events

from quizzer.tui.held_key import HeldKey
from quizzer.tui.widgets.answer_panel import AnswerPanel
from quizzer.tui.widgets.key_bar import KeyBar

if TYPE_CHECKING:
    from quizzer.tui.app import QuizzerApp

_LONGEST_WAIT = 1.0  # seconds; a handler that is itself waiting for the app must not stop the keyboard
_ACTS_ONCE = ("enter", "ctrl+b", "ctrl+s")  # when held down, as every printable key does
_SCROLLS = ("up", "down", "left", "right", "pageup", "pagedown", "backspace", "delete")  # are often held down

Typed = events.Key | events.Paste


class Keyboard:
    """Takes the app's keys and pastes, drops the repeats of a held key, and hands on the rest in turn."""

    def __init__(self, app: "QuizzerApp", usual_route: Callable[[events.Event], Awaitable[None]]) -> None:
        self._app = app
        self._usual_route = usual_route
        self._arrived: deque[Typed] = deque()
        self._accepted: deque[Typed] = deque()  # known not to be repeats of a held key
        self._unfinished: Typed | None = None  # handed to Textual, whose widgets may still be working on it
        self._watcher: asyncio.Task[None] | None = None
        self.held = HeldKey(self._set_timer)

    async def receive(self, event: Typed) -> None:
        """Handle a key or a paste that has just come from the terminal."""
        if not self._app.screen_stack:  # the app is closing
            return
        if isinstance(event, events.Key) and event.key == "ctrl+c":
            await self._usual_route(event)
            return
        if self._app.focused is None:  # the screen may still be opening
            await self._finish_messages()
        self._arrived.append(event)
        await self._deliver_waiting()

    def _set_timer(self, seconds: float, callback: Callable[[], None]) -> None:
        async def fire() -> None:
            callback()
            await self._deliver_waiting()

        self._app.set_timer(seconds, fire)

    async def _deliver_waiting(self) -> None:
        while (waiting := self._accepted or self._arrived) and self._app.screen_stack:
            if self._must_wait(waiting[0]):
                return
            if self._accepted:
                await self._deliver(self._accepted.popleft())
            else:
                self._accept(self._arrived.popleft())

    def _accept(self, event: Typed) -> None:
        if isinstance(event, events.Paste):
            self._accepted.append(event)
        else:
            commits = _is_text(event) or event.key in _ACTS_ONCE
            self.held.press(event.key, event.time, partial(self._accepted.append, event), commits=commits)

    def _must_wait(self, event: Typed) -> bool:
        """Return whether a key could overtake the one before. Keys that take the same way keep their order."""
        before, focused = self._unfinished, self._app.focused
        if before is None:
            return False
        if isinstance(before, events.Paste) or isinstance(event, events.Paste) or focused is None:
            return True
        if event.key == before.key and event.key in _SCROLLS:
            return False
        return not all(
            key.is_printable and focused.check_consume_key(key.key, key.character) for key in (before, event)
        )

    async def _deliver(self, event: Typed) -> None:
        panel = self._panel()
        if panel is None or isinstance(event, events.Paste):
            self._unfinished = event
            await self._usual_route(event)
            self.watch_afresh()
        elif not self._app.is_waiting:  # the page is out of date until the step that waits has been saved
            await self._press(panel, event)
            await self._finish_messages()

    def watch_afresh(self) -> None:
        """Start to wait for the unfinished key again. A screen that is covered never paints what was waited for."""
        if self._watcher:
            self._watcher.cancel()
        if self._unfinished:
            self._watcher = asyncio.create_task(self._watch(self._unfinished))

    async def _watch(self, event: Typed) -> None:
        """Go on once a key has done its work. This runs beside the app, which has to run the key's binding."""
        place = None
        while self._app.screen_stack and place != (self._app.screen, self._app.focused):
            place = (self._app.screen, self._app.focused)
            await self._finish_messages()
            await _until_called(self._app.call_later, longest=None)
            await self._finish_messages()
            await _until_called(self._app.call_after_refresh)  # Tab goes by where fields are drawn
        self._app.call_later(self._go_on_after, event)

    async def _go_on_after(self, event: Typed) -> None:
        if event is self._unfinished:
            self._unfinished = None
            await self._deliver_waiting()

    def _panel(self) -> AnswerPanel | None:
        """Return the answer panel that has the focus, if one has."""
        focused = self._app.focused
        nodes = focused.ancestors_with_self if focused else []
        return next((node for node in nodes if isinstance(node, AnswerPanel)), None)

    async def _press(self, panel: AnswerPanel, event: events.Key) -> None:
        screen = self._app.screen
        for widget in screen.children:
            if isinstance(widget, KeyBar):
                widget.remark("")
        if panel.is_typing and panel.is_help_key(event.character):
            await self._app.run_action("help")
        elif panel.is_typing and event.character and _is_text(event):
            panel.type_character(event.character)
        elif (active := screen.active_bindings.get(_plain_key(event))) and active.enabled:
            await self._app.run_action(active.binding.action, active.node)

    async def _finish_messages(self) -> None:
        """Wait until the focused widget and those around it have handled their messages, on any new screen too."""
        screen = None
        while self._app.screen_stack and self._app.screen is not screen:
            screen = self._app.screen
            for node in (screen.focused or screen).ancestors_with_self:
                if node is not self._app:
                    await _until_called(node.call_later)


async def _until_called(schedule: Callable[[Callable[[], None]], bool], longest: float | None = _LONGEST_WAIT) -> None:
    """Wait for a callback's turn, given a method such as `call_later`, which returns False if it will never come."""
    reached = asyncio.Event()
    if schedule(reached.set):
        with suppress(TimeoutError):
            async with asyncio.timeout(longest):
                await reached.wait()


def _is_text(event: events.Key) -> bool:
    return event.is_printable or event.character == "\u3000"  # the space of an input method


def _plain_key(event: events.Key) -> str:
    """Return the key's name, counting the full-width digits, letters and space of an input method as plain ones."""
    character = normalize("NFKC", event.character or "")
    if character == " ":
        return "space"
    return character if len(character) == 1 and character.isalnum() else event.key
