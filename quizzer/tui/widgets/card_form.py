"""The form for a card of any kind, built from the fields that the kind declares."""

from collections.abc import Sequence
from typing import Any, ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Checkbox, Collapsible, Label, Select, SelectionList, TextArea

from quizzer.app.authoring.form import FormValues, YamlText, has_own_input, label_of
from quizzer.kinds.base import Kind
from quizzer.kinds.fields import Field, Shape
from quizzer.text.control import printable_lines
from quizzer.text.media_names import FILE_FIELD
from quizzer.tui.content import line
from quizzer.tui.widgets.text_field import TextField

_LONG_TEXT = 40  # characters; a longer text wraps, so that it can be read whole


class MultilineField(TextArea):
    """A text area that grows with its text, and lets the arrow keys leave it at its first and last lines."""

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "cursor_up" and not parameters:
            return not self.navigator.is_first_wrapped_line(self.cursor_location)
        if action == "cursor_down" and not parameters:
            return not self.navigator.is_last_wrapped_line(self.cursor_location)
        return True

    def on_paste(self, event: events.Paste) -> None:
        # TextArea's own handler runs next.
        event.text = printable_lines(event.text)


class YamlField(MultilineField):
    """A field whose value is written as it is in a deck."""


class EntryList(VerticalGroup):
    """The entries of a field such as a question's options. There is always an empty one at the end."""

    def __init__(self, field: Field, entries: Sequence[FormValues]) -> None:
        filled = [entry for entry in entries if any(entry.values())]
        super().__init__(*(EntryRows(field, number, entry) for number, entry in enumerate([*filled, {}], 1)))
        self._field = field

    @property
    def value(self) -> list[FormValues]:
        return [entry.value for entry in self.query(EntryRows)]

    @on(TextField.Changed)
    @on(TextArea.Changed)
    def _keep_an_empty_entry(self) -> None:
        entries = self.query(EntryRows)
        if entries.last().has_class("started"):
            self.mount(EntryRows(self._field, len(entries) + 1, {}))


class EntryRows(VerticalGroup):
    """One entry: its main text with any flags beside it and, once that is started, a row for each detail."""

    def __init__(self, field: Field, number: int, values: FormValues) -> None:
        super().__init__(classes="started" if values else "")
        self._label = f"{label_of(field)} {number}"
        self._members = field.members
        self._inputs = {
            name: _input_for(member, values.get(name), is_member=True) for name, member in field.members.items()
        }
        self._filled = {name for name, value in values.items() if value}

    def compose(self) -> ComposeResult:
        main, *others = self._members.values()
        flags = [widget for widget in self._inputs.values() if isinstance(widget, Checkbox)]
        yield _row(self._label, self._inputs[main.name], *flags)
        for member in others:
            if self._inputs[member.name] not in flags:
                is_condition = member.shape is Shape.FLAG  # a template has a formula in place of the tick box
                row = _row(f"  {label_of(member)}{' if' if is_condition else ''}", self._inputs[member.name])
                yield row.add_class("advanced" if member.advanced and member.name not in self._filled else "detail")

    @property
    def value(self) -> FormValues:
        return {name: _value_of(widget) for name, widget in self._inputs.items()}

    @on(TextField.Changed)
    @on(TextArea.Changed)
    def _show_details(self, event: TextField.Changed | TextArea.Changed) -> None:
        if _value_of(event.control):  # an entry never shrinks again, so that no row vanishes under the cursor
            self.add_class("started")


class CardForm(VerticalGroup):
    """Has an input for each field of a kind, with the advanced ones folded away."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "app.focus_previous", show=False),
        Binding("down", "app.focus_next", show=False),
    ]

    class Changed(Message):
        """Posted when the user changes any field."""

    def __init__(self, kind: Kind, values: FormValues) -> None:
        super().__init__()
        self.kind = kind
        self._inputs = {name: _input_for(field, values.get(name)) for name, field in kind.fields.items()}
        filled = {name for name, field in kind.fields.items() if _is_filled(field, values.get(name))}
        self._folded = {name for name, field in kind.fields.items() if field.advanced and name not in filled}
        self._last_typed_in: Widget | None = None

    def compose(self) -> ComposeResult:
        fields = sorted(self.kind.fields.values(), key=lambda field: field.name == "tags")
        yield from (self._row_for(field) for field in fields if field.name not in self._folded)
        yield Collapsible(
            *(self._row_for(field) for field in fields if field.name in self._folded),
            title="More fields",
            classes="-collapsed",  # which saves styling its fields twice
        )

    def _row_for(self, field: Field) -> Widget:
        widget = self._inputs[field.name]
        return widget if isinstance(widget, EntryList) else _row(label_of(field), widget)

    @property
    def values(self) -> FormValues:
        """What the form holds now, for `card_from_form`."""
        return {name: _value_of(widget) for name, widget in self._inputs.items()}

    def has_text(self, *, besides: str) -> bool:
        """Return whether anything is typed in a field other than the one named."""
        typed_in = (widget for widget in self.query("TextField, TextArea") if widget is not self._inputs.get(besides))
        return any(_value_of(widget).strip() for widget in typed_in)

    def focus_field(self, name: str = "") -> None:
        """Put the cursor in a field, unfolding it if need be. With no name, it goes to the first."""
        name = name or next(iter(self._inputs))
        if name in self._folded:
            self.query_one(Collapsible).collapsed = False
        widget = self._inputs[name]
        self.screen.set_focus(widget.query("TextField, TextArea").first() if isinstance(widget, EntryList) else widget)

    def insert_file(self, name: str) -> None:
        """Put an image or a sound in the card: at the cursor, or in the field that is meant for a file's name."""
        file_input = self._inputs.get(FILE_FIELD)
        widget = self._last_typed_in or self.query("TextField, TextArea").first()
        if isinstance(file_input, TextField) and (widget is file_input or not file_input.value):
            file_input.reset(name)
        elif isinstance(widget, TextArea):
            widget.insert(f"![]({name})")
        elif isinstance(widget, TextField):
            widget.insert_text_at_cursor(f"![]({name})")

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if isinstance(event.widget, TextField | TextArea):
            self._last_typed_in = event.widget

    def toggle_advanced(self) -> None:
        """Show or hide the advanced fields."""
        fold = self.query_one(Collapsible)
        fold.collapsed = not fold.collapsed

    @on(Collapsible.Expanded)
    @on(Collapsible.Collapsed)
    def _follow_fold(self, event: Collapsible.Toggled) -> None:
        self.set_class(not event.collapsible.collapsed, "unfolded")

    @on(TextField.Changed)
    @on(TextArea.Changed)
    @on(Checkbox.Changed)
    @on(Select.Changed)
    @on(SelectionList.SelectedChanged)
    def _announce_change(self, event: Message) -> None:
        event.stop()
        if isinstance(event.control, Widget) and event.control.has_focus_within:
            self.post_message(self.Changed())

    def on_input_submitted(self) -> None:
        self.screen.focus_next()


def _is_filled(field: Field, value: Any) -> bool:
    if isinstance(value, bool):
        return value != field.on_by_default
    return any(isinstance(entry, str) or any(entry.values()) for entry in value or ())


def _row(label: str, *inputs: Widget) -> HorizontalGroup:
    return HorizontalGroup(Label(Content(label)), *inputs, classes="field")


def _input_for(field: Field, value: Any, *, is_member: bool = False) -> Widget:
    """Return the widget that suits a field, holding a value as `_value_of` gives it, or None."""
    hint = field.hint or field.help
    if isinstance(value, YamlText) or not has_own_input(field, is_member=is_member):
        return YamlField(value or "", placeholder=Content(hint), compact=True, highlight_cursor_line=False)
    if field.shape is Shape.RECORDS:
        return EntryList(field, value or ())
    if field.shape is Shape.FLAG:
        return Checkbox(Content(hint), field.on_by_default if value is None else value, compact=True)
    if field.allowed:
        return _picker_for(field, value)
    is_long = field.shape is Shape.TEXT and len(value or "") > _LONG_TEXT
    if field.multiline or is_long or "\n" in (value or ""):
        return MultilineField(value or "", placeholder=Content(hint), compact=True, highlight_cursor_line=False)
    return TextField(value or "", hint, select_on_focus=False)


def _picker_for(field: Field, value: Any) -> Widget:
    options = [(line(field.titles.get(name, name)), name) for name in field.allowed]
    if field.shape is Shape.TEXTS:
        return SelectionList(*((title, name, name in (value or ())) for title, name in options), compact=True)
    return Select(options, prompt="Default", allow_blank=not field.required, value=value or Select.NULL, compact=True)


def _value_of(widget: Widget) -> Any:
    if isinstance(widget, TextArea):
        return YamlText(widget.text) if isinstance(widget, YamlField) else widget.text
    if isinstance(widget, SelectionList):
        return widget.selected
    if isinstance(widget, Select):
        return widget.selection or ""
    assert isinstance(widget, TextField | Checkbox | EntryList)
    return widget.value
