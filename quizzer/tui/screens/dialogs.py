"""Small windows that open over a screen and leave it as it is."""

from typing import ClassVar

from rich.console import RenderableType
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Button, Label, Static

from quizzer.tui.content import line, text


class ReadingDialog(ModalScreen[None]):
    """Shows something to read, such as the help or a list of problems."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,q,enter,question_mark,f1", "dismiss", "Close")]

    def __init__(self, heading: str, content: RenderableType) -> None:
        super().__init__()
        self._heading = heading
        self._content = text(content) if isinstance(content, str) else content

    def compose(self) -> ComposeResult:
        with VerticalScroll(classes="dialog") as window:
            window.border_title = line(self._heading)
            window.border_subtitle = "esc closes"
            yield Static(self._content)


class ConfirmDialog(ModalScreen[bool]):
    """Asks before a change that is hard to take back. The safe answer has the focus."""

    AUTO_FOCUS = "#no"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("y", "dismiss(True)", "Yes"),
        Binding("escape,n", "dismiss(False)", "No"),
        Binding("left", "app.focus_previous"),
        Binding("right", "app.focus_next"),
    ]

    def __init__(self, question: str, *, yes: str = "Yes", no: str = "Cancel") -> None:
        super().__init__()
        self._question = question
        self._yes = yes
        self._no = no

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog"):
            yield Label(text(self._question))
            with Horizontal(classes="buttons"):
                yield Button(line(f"{self._yes} (y)"), id="yes", compact=True)
                yield Button(line(f"{self._no} (n)"), id="no", compact=True)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.dismiss(event.button.id == "yes")
