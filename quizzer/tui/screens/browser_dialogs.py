"""The questions that the browser asks before it changes cards."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import ClassVar

from rich.text import Text
from textual import events, getters, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, Vertical
from textual.screen import ModalScreen
from textual.widgets import Label, OptionList

from quizzer.app.authoring.adding import DeckChoice
from quizzer.app.authoring.moving import destinations_like
from quizzer.app.library import Library
from quizzer.tui.content import line
from quizzer.tui.widgets.text_field import TextField


class FieldsDialog(ModalScreen[list[str]]):
    """Asks for a line of text under each of a few labels. `hints` has what each empty field says, by its label."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "dismiss", "Cancel"),
        Binding("tab,down", "app.focus_next", priority=True),
        Binding("shift+tab,up", "app.focus_previous", priority=True),
    ]

    def __init__(self, heading: str, hints: Mapping[str, str], *, needs_all: bool = False) -> None:
        """With `needs_all`, Enter moves on to the next field until it is pressed in the last."""
        super().__init__()
        self._heading = heading
        self._fields = {label: TextField(placeholder=hint) for label, hint in hints.items()}
        self._needs_all = needs_all

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as window:
            window.border_title = line(self._heading)
            window.border_subtitle = "enter confirms · esc cancels"
            for label, field in self._fields.items():
                yield HorizontalGroup(Label(label), field, classes="field")

    def on_input_submitted(self, event: TextField.Submitted) -> None:
        fields = list(self._fields.values())
        if self._needs_all and event.input is not fields[-1]:
            self.focus_next()
        else:
            self.dismiss([field.value for field in fields])


class DestinationDialog(ModalScreen[Path]):
    """Asks which deck to move cards to. Typing narrows the list, or names a new deck."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "dismiss", "Cancel"),
        Binding("down", "move('cursor_down')"),
        Binding("up", "move('cursor_up')"),
    ]

    field = getters.query_one(TextField)
    options = getters.query_one(OptionList)

    def __init__(self, heading: str, library: Library) -> None:
        super().__init__()
        self._heading = heading
        self._library = library
        self._decks: Sequence[DeckChoice] = ()

    def compose(self) -> ComposeResult:
        options = OptionList(compact=True)
        options.can_focus = False
        with Vertical(classes="dialog") as window:
            window.border_title = line(self._heading)
            window.border_subtitle = "enter moves · esc cancels"
            yield TextField(placeholder="Type to find a deck, or to name a new one")
            yield options

    @on(events.Mount)
    @on(TextField.Changed)
    def _list_decks(self) -> None:
        self._decks = destinations_like(self._library, self.field.value)
        self.options.set_options(
            Text.assemble(line(deck.title), ("" if deck.path.exists() else "  new deck", "dim")) for deck in self._decks
        )
        self.options.action_first()

    async def action_move(self, action: str) -> None:
        await self.options.run_action(action)

    @on(TextField.Submitted)
    @on(OptionList.OptionSelected)
    def _choose(self) -> None:
        if self.options.highlighted is not None:
            self.dismiss(self._decks[self.options.highlighted].path)
