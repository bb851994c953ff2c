"""Choosing a file or a folder: a field for its path, over a list of the names that fit what is typed."""

import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.message import Message
from textual.widgets import OptionList

from quizzer.tui.content import line
from quizzer.tui.widgets.text_field import TextField

_MOST_LISTED = 500


class PathField(TextField):
    """A field for a path. It passes on a paste of several lines, which cannot be one."""

    @dataclass
    class TextPasted(Message):
        """Several lines were pasted."""

        text: str

    def on_paste(self, event: events.Paste) -> None:
        if len(event.text.strip().splitlines()) > 1:
            event.prevent_default()
            event.stop()
            self.post_message(self.TextPasted(event.text))


class FileChooser(Vertical):
    """Posts `Chosen` for a path that is typed, dropped on the terminal or picked from the list."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "move('cursor_down')", show=False),
        Binding("up", "move('cursor_up')", show=False),
        Binding("pagedown", "move('page_down')", show=False),
        Binding("pageup", "move('page_up')", show=False),
    ]

    @dataclass
    class Chosen(Message):
        """The user chose this path, which may not exist."""

        path: Path

    def __init__(self, placeholder: str, value: str = "", *, wants_folder: bool = False) -> None:
        super().__init__()
        self.field = PathField(value, placeholder)
        self._list = OptionList(compact=True)
        self._list.can_focus = False  # the field keeps the focus, and the arrow keys are passed on
        self._wants_folder = wants_folder
        self._offered: list[str] = []

    @property
    def typed_folder(self) -> Path | None:
        """The folder that is typed, unless a name in the list is highlighted."""
        path = _dropped_path(self.field.value)
        return path if self.field.value.strip() and self._list.highlighted is None and os.path.isdir(path) else None

    def compose(self) -> ComposeResult:
        yield self.field
        yield self._list

    @on(events.Mount)
    @on(TextField.Changed)
    def _list_matches(self) -> None:
        self._offered = _completions(self.field.value, only_folders=self._wants_folder)
        self._list.set_options(line(_last_part(path)) for path in self._offered)
        self._list.highlighted = None

    async def action_move(self, action: str) -> None:
        await self._list.run_action(action)

    @on(TextField.Submitted)
    def choose(self) -> None:
        """Take the highlighted name, or the only one that fits, or else what is typed."""
        typed = self.field.value
        path = _dropped_path(typed)
        if self._list.highlighted is not None:
            self._pick(self._offered[self._list.highlighted])
        elif not typed.strip():
            return
        elif self._wants_folder:
            self.post_message(self.Chosen(path))
        elif os.path.isdir(path):
            self.field.reset(os.path.join(path, ""))
        elif len(self._offered) == 1 and not os.path.exists(path):
            self._pick(self._offered[0])
        else:
            self.post_message(self.Chosen(path))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        self._pick(self._offered[event.option_index])

    def _pick(self, path: str) -> None:
        """Open a folder of the list, or choose a file."""
        if _last_part(path) == os.pardir + os.sep:
            path = os.path.join(os.path.abspath(os.path.expanduser(path)), "")
        self.field.reset(path)
        if not path.endswith(os.sep):
            self.post_message(self.Chosen(_dropped_path(path)))


def _dropped_path(typed: str) -> Path:
    """Return the path without the quotes or backslashes that a terminal adds when a file is dropped on it."""
    stripped = typed.strip()
    unquoted = stripped.strip("\"'")
    unescaped = re.sub(r"\\(.)", r"\1", stripped)
    forms = (os.path.expanduser(form) for form in (typed, stripped, unquoted, unescaped))
    return Path(next(filter(os.path.exists, forms), os.path.expanduser(unquoted)))


def _last_part(path: str) -> str:
    name = os.path.basename(path.rstrip(os.sep))
    return name + os.sep if path.endswith(os.sep) else name


def _completions(typed: str, *, only_folders: bool) -> list[str]:
    """Return the paths that start with what is typed. A folder's ends with a slash."""
    folder, start = os.path.split(typed)
    names = []
    try:
        with os.scandir(os.path.expanduser(folder) or os.curdir) as entries:
            for entry in entries:
                is_hidden = entry.name.startswith(".") and not start
                if is_hidden or not entry.name.casefold().startswith(start.casefold()):
                    continue
                if os.path.isdir(entry):
                    names.append(entry.name + os.sep)
                elif not only_folders:
                    names.append(entry.name)
    except (OSError, ValueError):
        return []
    names = sorted(names, key=str.casefold)[:_MOST_LISTED]
    if not start:
        names.insert(0, os.pardir + os.sep)
    return [os.path.join(folder, name) for name in names]
