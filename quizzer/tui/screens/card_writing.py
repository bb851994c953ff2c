"""What the screens that add and edit a card share: the form, its live preview, and a key that adds an image."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, ClassVar

from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, Vertical, VerticalScroll
from textual.screen import ModalScreen
from textual.timer import Timer
from textual.widgets import Label

from quizzer.app.authoring.card_media import unique_name
from quizzer.app.authoring.drafts import CheckedDraft, DraftChecker
from quizzer.app.authoring.form import FormError, described_for_form
from quizzer.model.cards import as_texts
from quizzer.model.errors import Fault
from quizzer.model.masks import file_of
from quizzer.tui.content import text
from quizzer.tui.media import draw_picture
from quizzer.tui.questions import draw_feedback
from quizzer.tui.screens.base import QuizzerScreen
from quizzer.tui.screens.dialogs import ConfirmDialog
from quizzer.tui.sheet import Sheet
from quizzer.tui.widgets.card_form import CardForm
from quizzer.tui.widgets.file_chooser import FileChooser
from quizzer.tui.widgets.question_view import QuestionView

_PAUSE_SECONDS = 0.15  # in typing, before the preview is drawn again
_FAULTS_SHOWN = 3
_WIDE = 110  # columns, from which the preview stands beside the form


class CardWritingScreen(QuizzerScreen):
    """The base of a screen with a card's form. A subclass writes `written_card` and `checker`."""

    AUTO_FOCUS = ""
    HORIZONTAL_BREAKPOINTS = [(_WIDE, "wide")]  # noqa: RUF012  # Textual declares it for instances
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+g", "add_image", "Image", show=False, tooltip="Put an image or a sound at the cursor"),
        Binding("ctrl+o", "more_fields", "More fields", show=False, tooltip="Show or hide the rarer fields"),
        # With priority, the focus moves before any keys that are typed ahead go to a field.
        Binding("tab", "app.focus_next", show=False, priority=True),
        Binding("shift+tab", "app.focus_previous", show=False, priority=True),
    ]

    form = getters.query_one(CardForm)
    notice = getters.query_one("#notice", Label)

    def __init__(self) -> None:
        super().__init__()
        self.files: dict[str, Path] = {}  # images and sounds to copy when the card is saved, by their names in it
        self._pause: Timer | None = None

    def written_card(self) -> Mapping[str, Any]:
        """Return the card that the form holds. Raise FormError if it cannot be read."""
        raise NotImplementedError

    def checker(self) -> DraftChecker:
        """Return the checker for the card's deck."""
        raise NotImplementedError

    def files_in(self, card: Mapping[str, Any]) -> dict[str, Path]:
        """Return those of the files to copy that the card still names."""
        words = str(as_texts(card))
        return {name: file for name, file in self.files.items() if name in words}

    def compose_form(self, form: CardForm) -> ComposeResult:
        """Yield the form, its preview and the line for notices."""
        self.set_class(self.app.size.width >= _WIDE, "wide", update=False)  # which saves styling the form twice
        with Container(id="writing"):
            yield VerticalScroll(form, id="fields", can_focus=False)
            with Vertical(id="preview") as preview:
                preview.border_title = "Preview · ctrl+g adds an image"
                yield QuestionView()
        yield Label(id="notice")

    def on_mount(self) -> None:
        self.form.focus_field()
        self.call_after_refresh(self.show_preview)

    def on_card_form_changed(self) -> None:
        self.notice.update()
        if self._pause:
            self._pause.stop()
        self._pause = self.set_timer(_PAUSE_SECONDS, self.show_preview)

    def show_preview(self) -> None:
        """Draw the card as a learner sees it once it is answered, under what lint says of it."""
        if not self.query(CardForm):  # it is being replaced by another kind's
            return
        checker = self.checker()
        try:
            draft, waiting = checker.check(self.written_card()), ""
        except FormError as error:
            draft = CheckedDraft(faults=())
            waiting = str(error) if self.form.has_text(besides="tags") else "The card shows here as you write it."

        def draw(sheet: Sheet) -> None:
            sheet.picture = lambda name, *size: draw_picture(self.app, *self._place_of(name, checker.path), *size)
            if waiting:
                sheet.add(text(waiting, sheet.palette.muted))
            for fault in draft.faults[:_FAULTS_SHOWN]:
                _draw_fault(sheet, fault)
            for number, question in enumerate(draft.questions, 1):
                sheet.gap()
                if len(draft.questions) > 1:
                    sheet.heading(f"Question {number}")
                draw_feedback(sheet, question, None)
            sheet.focus = 0

        self.query_one(QuestionView).show(draw, keep_place=True)

    def _place_of(self, name: str, deck_file: Path) -> tuple[Path, str]:
        """Return a file in the folder that an image is in now, and the image's name there."""
        file = self.files.get(file_of(name))
        return (file, name.replace(file_of(name), file.name, 1)) if file else (deck_file, name)

    def refuse(self, message: str, field: object = "") -> None:
        """Say why the card was not saved, and put the cursor in the field at fault if there is one."""
        self.notice.update(text(message, self.app.palette.warning))
        if field in self.form.kind.fields:
            self.form.focus_field(str(field))

    def after_asking(self, question: str, go_on: Callable[[], object]) -> None:
        """Ask whether to drop what was typed, and go on if so."""

        def answered(drop: bool | None) -> None:
            if drop:
                self.app.call_later(go_on)  # once the dialog has closed

        self.app.push_screen(ConfirmDialog(question, yes="Drop it", no="Keep writing"), answered)

    def action_more_fields(self) -> None:
        self.form.toggle_advanced()

    def action_add_image(self) -> None:
        def chosen(file: Path | None) -> None:
            if file:
                with self.app.reporting_errors():
                    name = unique_name(file)
                    self.files[name] = file.resolve()
                    self.form.insert_file(name)
                    self.on_card_form_changed()

        self.app.push_screen(ImageDialog(), chosen)


class ImageDialog(ModalScreen[Path]):
    """Asks for the file of an image or a sound."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss", "Cancel")]

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as window:
            window.border_title = "Add an image or a sound"
            window.border_subtitle = "esc cancels"
            yield FileChooser("Type a file's path, or drop the file here")

    def on_file_chooser_chosen(self, event: FileChooser.Chosen) -> None:
        self.dismiss(event.path)


def _draw_fault(sheet: Sheet, fault: Fault) -> None:
    sign, style = ("✗ ", sheet.palette.wrong) if fault.severity == "error" else ("! ", sheet.palette.warning)
    sheet.add(text(described_for_form(fault), style), text(sign, style))
