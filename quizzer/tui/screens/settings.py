"""The settings of the library, or the options of one deck or folder."""

from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Input, Label, Select, Static

from quizzer.app.deck_tree import TreeRow
from quizzer.app.organising import DeckOrFolder
from quizzer.app.settings_form import RETENTION, SettingField, SettingsForm
from quizzer.model.errors import QuizzerError
from quizzer.tui.content import line, text
from quizzer.tui.screens.base import QuizzerScreen
from quizzer.tui.screens.dialogs import ConfirmDialog
from quizzer.tui.widgets.text_field import TextField

_ROWS_AROUND_FIELDS = 8
_ABOUT_A_FOLDER = "The decks in this folder share these limits, unless one has its own."
_ABOUT_A_DECK = "A limit that is set here is this deck's alone, and no other limit caps it."


class SettingsScreen(QuizzerScreen):
    """Edits `config.toml` in a form. An empty field shows the value that is inherited."""

    AUTO_FOCUS = "Input"
    HELP = (
        "Leave a field empty to use the value in grey. For the limits and retention of one deck or folder, press o on "
        "its row of the home screen. Comments in config.toml are kept."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+s", "save", "Save", tooltip="Save the changes and go back; enter does too"),
        Binding("down", "move(1)", "Next", priority=True, tooltip="Go to the next setting"),
        Binding("up", "move(-1)", show=False, priority=True),
    ]

    def __init__(self, row: TreeRow | None) -> None:
        """Edit the options of a row of the deck tree or, for the top row or none, every setting."""
        super().__init__()
        self._row = row if row and row.place else None
        self.library.reload_settings()  # it may have been edited by hand
        chosen = DeckOrFolder(place=self._row.place, deck=self._row.deck) if self._row else None
        self._form = SettingsForm(self.library, chosen)
        self._fields = {field.name: field for field in self._form.fields()}
        self.title = "Options" if self._row else "Settings"
        self.sub_title = self._row.title if self._row else ""

    def compose_body(self) -> ComposeResult:
        with VerticalScroll(can_focus=False):
            if self._row:
                yield Label(_ABOUT_A_DECK if self._row.deck else _ABOUT_A_FOLDER, id="about", classes="muted")
            for field in self._fields.values():
                with Horizontal(classes="field"):
                    yield Label(field.label)
                    yield self._widget_for(field)
        yield Static(id="explanation")

    def on_resize(self) -> None:
        self.set_class(2 * len(self._fields) > self.size.height - _ROWS_AROUND_FIELDS, "long")

    def _widget_for(self, field: SettingField) -> TextField | Select[str]:
        if field.choices:
            options = [({"true": "on", "false": "off"}.get(choice, choice), choice) for choice in field.choices]
            return Select(options, value=field.own or field.inherited, allow_blank=False, compact=True, id=field.name)
        placeholder = f"{field.inherited}, from {field.source}" if self._row else field.inherited
        return TextField(field.own, line(placeholder).plain, id=field.name)

    def _changes(self) -> dict[str, str]:
        """Return the text of each field that is not as it was."""
        changes = {}
        for name, field in self._fields.items():
            widget = self.query_one(f"#{name}")
            assert isinstance(widget, Input | Select)
            before = (field.own or field.inherited) if field.choices else field.own
            if widget.value != before:
                changes[name] = str(widget.value)
        return changes

    def on_descendant_focus(self) -> None:
        self.update_node_styles()  # or the label of the field that had the focus stays highlighted
        self._explain()

    @on(Input.Changed)
    def _explain(self) -> None:
        """Say what the setting under the cursor does, and what is wrong with it or would follow from it."""
        field = self._fields.get(self.focused.id or "") if self.focused else None
        if field is None:
            return
        changes = self._changes()
        lines = text(field.explanation)
        try:
            self._form.value_of(field.name, changes.get(field.name, ""))
            if field.name == RETENTION and RETENTION in changes:
                lines = lines + "\n" + line(self._form.load_at(changes[RETENTION]), self.app.palette.accent)
        except QuizzerError as error:
            lines = lines + "\n" + line(str(error), self.app.palette.warning)
        self.query_one("#explanation", Static).update(lines)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Leave the arrows to a list of choices while it is open."""
        return action != "move" or not any(select.expanded for select in self.query(Select))

    def action_move(self, step: int) -> None:
        if step > 0:
            self.focus_next()
        else:
            self.focus_previous()

    @on(Input.Submitted)
    def action_save(self) -> None:
        changes = self._changes()
        with self.app.reporting_errors():
            if changes:
                self._form.save(changes)
                self.app.tell("Saved.")
            is_dark = self.library.settings.theme == "dark"
            if "theme" in changes and is_dark != self.app.palette.theme.dark:
                self.app.action_switch_theme()
            self.app.back()

    def action_back(self) -> None:
        if not self._changes():
            self.app.back()
            return
        question = ConfirmDialog("Leave without saving your changes?", yes="Leave", no="Stay")
        self.app.push_screen(question, lambda leaves: self.app.back() if leaves else None)
