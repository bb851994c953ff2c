"""The one-line text field of every screen."""

from typing import Any, ClassVar

from rich.cells import cell_len
from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Region, Size
from textual.reactive import Reactive
from textual.widgets import Input

from quizzer.text.control import printable


class TextField(Input):
    """Textual's Input, with the undo that it lacks, and a paste that keeps every line."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+z", "undo", "Undo typing", show=False)]

    # A field never takes its size from its text. Laying the screen out again at each key would take 5 ms.
    virtual_size = Reactive(Size(0, 0), layout=False)

    def __init__(self, value: str = "", placeholder: str = "", **options: Any) -> None:
        super().__init__(value, placeholder, compact=True, **options)
        self._earlier_values: list[str] = []

    def reset(self, value: str = "") -> None:
        """Show a new value that undo cannot go back from."""
        self._earlier_values.clear()
        self.value = value
        self.cursor_position = len(value)

    def replace(self, text: str, start: int, end: int) -> None:
        # Input makes every edit through this method.
        before = self.value
        super().replace(text, start, end)
        if self.value != before:
            self._earlier_values.append(before)
        if len(text) > 1:  # Input scrolls to the cursor before it has been laid out for a long paste
            self.call_after_refresh(self._scroll_to_cursor)

    def _scroll_to_cursor(self) -> None:
        column = cell_len(self.value[: self.cursor_position])
        self.scroll_to_region(Region(column, 0, 1, 1), animate=False, force=True, immediate=True)

    def on_paste(self, event: events.Paste) -> None:
        # Input's own handler runs next, and would keep only the first line.
        event.text = printable(" ".join(event.text.strip().splitlines()))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Leave the undo key to the screen while there is no typing to undo."""
        return action != "undo" or bool(self._earlier_values)

    def action_undo(self) -> None:
        self.value = self._earlier_values.pop()
        self.cursor_position = len(self.value)
