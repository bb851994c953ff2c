"""How keys reach the screens that ask questions.

Textual sends each key to the widget that has the focus when the key arrives, and handles it later. A quick learner
is several keys ahead, so the start of a typed answer would be taken as commands for the question before. Here each
key is finished, with the messages that it causes, before the next is looked at.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING
from unicodedata import normalize

from textual import events
from textual.dom import DOMNode

from quizzer.tui.held_key import HeldKey
from quizzer.tui.widgets.answer_panel import AnswerPanel
from quizzer.tui.widgets.key_bar import KeyBar

if TYPE_CHECKING:
    from quizzer.tui.app import QuizzerApp

_LONGEST_WAIT = 1.0  # seconds; a handler that is itself waiting for the app must not stop the keyboard
_ACTS_ONCE = ("enter", "ctrl+b", "ctrl+s")  # when held down, as every printable key does
_ENDS_TYPING = ("tab", "enter", "ctrl+s", "up", "down")  # a form must have the text typed before one of these


class Keyboard:
    """Takes the app's keys and pastes, drops the repeats of a held key, and hands on the rest in turn."""

    def __init__(self, app: "QuizzerApp", usual_route: Callable[[events.Event], Awaitable[None]]) -> None:
        self._app = app
        self._usual_route = usual_route
        self._accepted: deque[events.Key] = deque()
        self.held = HeldKey(self._set_timer)

    async def receive(self, event: events.Key | events.Paste) -> None:
        """Handle a key or a paste that has just come from the terminal."""
        if not self._app.screen_stack:  # the app is closing
            return
        if self._app.focused is None:  # the screen may still be opening
            await self._finish_messages()
        if isinstance(event, events.Paste):
            await self._usual_route(event)
            if self._panel():
                await self._finish_messages()
            return
        commits = event.is_printable or event.key in _ACTS_ONCE or event.character == "\u3000"
        self.held.press(event.key, event.time, partial(self._accepted.append, event), commits=commits)
        await self._deliver_accepted()

    def _set_timer(self, seconds: float, callback: Callable[[], None]) -> None:
        async def fire() -> None:
            callback()
            await self._deliver_accepted()

        self._app.set_timer(seconds, fire)

    async def _deliver_accepted(self) -> None:
        while self._accepted and self._app.screen_stack:
            event = self._accepted.popleft()
            panel = self._panel()
            if event.key == "ctrl+c":
                await self._usual_route(event)
            elif panel is None:
                if event.key in _ENDS_TYPING:
                    await self._finish_messages()
                await self._usual_route(event)
            elif not self._app.is_waiting:  # the page is out of date until the step that waits has been saved
                await self._press(panel, event)
                await self._finish_messages()

    def _panel(self) -> AnswerPanel | None:
        """Return the answer panel that has the focus, if one has."""
        focused = self._app.focused
        nodes = focused.ancestors_with_self if focused else []
        return next((node for node in nodes if isinstance(node, AnswerPanel)), None)

    async def _press(self, panel: AnswerPanel, event: events.Key) -> None:
        screen = self._app.screen
        for key_bar in screen.query_children(KeyBar):
            key_bar.remark("")
        if panel.is_typing and panel.is_help_key(event.character):
            await self._app.run_action("help")
        elif panel.is_typing and event.character and (event.is_printable or event.character == "\u3000"):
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
                    await _finish_queue(node)


async def _finish_queue(node: DOMNode) -> None:
    reached = asyncio.Event()
    if node.call_later(reached.set):
        with suppress(TimeoutError):
            async with asyncio.timeout(_LONGEST_WAIT):
                await reached.wait()


def _plain_key(event: events.Key) -> str:
    """Return the key's name, counting the full-width digits, letters and space of an input method as plain ones."""
    character = normalize("NFKC", event.character or "")
    if character == " ":
        return "space"
    return character if len(character) == 1 and character.isalnum() else event.key
