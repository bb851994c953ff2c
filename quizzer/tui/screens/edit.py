"""The screen that edits one card."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from quizzer.app import browse
from quizzer.app.authoring.drafts import DraftChecker, file_to_edit, save_edit
from quizzer.app.authoring.form import FormError, FormValues, described_for_form
from quizzer.app.authoring.form_values import edited_card, form_values
from quizzer.app.authoring.manage import NO_CHANGE
from quizzer.app.browse import ListedCard
from quizzer.kinds import kind_named
from quizzer.model.errors import QuizzerError
from quizzer.tui.screens.card_writing import CardWritingScreen
from quizzer.tui.widgets.card_form import CardForm

if TYPE_CHECKING:
    from quizzer.tui.app import QuizzerApp

_DROP = "Your changes are not saved yet. Drop them?"


def edit_card(app: "QuizzerApp", row: int, changed: Callable[[bool], object] = lambda can_undo: None) -> None:
    """Open a card's form, as its file has it now. `changed` is called before the form closes on a changed deck."""

    def open_form() -> None:
        app.library.refresh()
        listed = next(browse.listed_cards(app.library, [row]), None)
        if listed is None or listed.is_dormant:
            raise QuizzerError("That card is in no deck now, so it cannot be edited.")
        app.push_screen(EditScreen(listed, changed))

    app.perform(open_form)


class EditScreen(CardWritingScreen):
    """Edits a card in its deck's file. The card keeps its progress, however much is changed."""

    TITLE = "Edit a card"
    HELP = (
        "Tab and the arrow keys move between fields. Enter starts a new line in a long field, and space ticks a box. "
        "Clear an option to remove it. The card keeps its progress, and the rest of its file stays as it is."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+s", "save", "Save", priority=True, tooltip="Save the card, and go back"),
        Binding("ctrl+e", "editor", "Editor", priority=True, tooltip="Open the card in your own editor instead"),
    ]

    def __init__(self, listed: ListedCard, changed: Callable[[bool], object]) -> None:
        super().__init__()
        self._listed = listed
        self._changed = changed
        self._kind = kind_named(listed.card.kind)
        self._at_first: FormValues = {}
        self._checker = DraftChecker(self.library.path_of(listed.deck), self.library.home, self.files, listed.card)
        self.sub_title = listed.deck_title

    def compose_body(self) -> ComposeResult:
        yield from self.compose_form(CardForm(self._kind, form_values(self._kind, self._listed.card.fields)))

    def on_mount(self) -> None:
        self._at_first = self.form.values

    def written_card(self) -> Mapping[str, Any]:
        return edited_card(self._kind, self._listed.card.fields, self._at_first, self.form.values)

    def checker(self) -> DraftChecker:
        return self._checker

    def action_save(self) -> None:
        old = self._listed.card.fields
        try:
            new = self.written_card()
        except FormError as error:
            self.refuse(str(error), error.field.name)
            return
        known = self._checker.check(old).faults
        errors = [
            fault for fault in self._checker.check(new).faults if fault.severity == "error" and fault not in known
        ]
        if errors:
            self.refuse(f"Not saved. {described_for_form(errors[0])}", next(iter(errors[0].path), ""))
        elif new == old:
            self.app.back()
        else:
            self.app.perform(lambda: self._save(new))

    def _save(self, new: Mapping[str, Any]) -> None:
        done = save_edit(self.library, self._listed.row, self._listed.card.fields, new, self.files_in(new))
        self.app.tell(done)
        self._changed(done != NO_CHANGE)
        self.app.back()

    def action_editor(self) -> None:
        self._unless_keeping_changes(lambda: self.app.perform(self._open_editor))

    def _open_editor(self) -> None:
        self.app.edit(file_to_edit(self.library, self._listed.deck), self._listed.card.line)
        self.app.perform(self._follow_editor)

    def _follow_editor(self) -> None:
        from quizzer.tui.screens.card import RelinkScreen

        self.library.refresh()
        self.app.tell_of_errors(self.library.problems())
        self._changed(False)
        if browse.is_dormant(self.library, self._listed.items[0].key):
            self.app.switch_screen(RelinkScreen(self._listed.row))
        else:
            self.app.back()

    def action_back(self) -> None:
        self._unless_keeping_changes(self.app.back)

    def _unless_keeping_changes(self, go_on: Callable[[], object]) -> None:
        if self.form.values == self._at_first:
            go_on()
        else:
            self.after_asking(_DROP, go_on)
