"""The browser's keys that change cards."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, ClassVar

from textual.binding import Binding, BindingType
from textual.screen import ModalScreen

from quizzer.app.authoring import manage, moving
from quizzer.app.authoring.form import split_at_commas
from quizzer.app.authoring.undo import undo
from quizzer.app.jobs import with_own_library
from quizzer.app.library import Library
from quizzer.model.progress import Action
from quizzer.text.amounts import counted
from quizzer.tui.screens.base import QuizzerScreen
from quizzer.tui.screens.browser_dialogs import DestinationDialog, FieldsDialog
from quizzer.tui.screens.dialogs import ConfirmDialog
from quizzer.tui.screens.jobs import JobDialog

_MANY = 500  # cards; changing more takes long enough to need a window that shows it

Change = Callable[[Library, Sequence[int]], str]


class ManagingScreen(QuizzerScreen):
    """A screen whose keys change the cards that `chosen_rows` gives."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("m,f6", "move_cards", "Move", show=False, tooltip="Move to another deck, with progress and images"),
        Binding("number_sign,f7", "tag", "Tags", show=False, tooltip="Add or remove tags"),
        Binding("r,ctrl+r", "replace", "Replace", show=False, tooltip="Find and replace text"),
        Binding("x,delete,f8", "delete", "Delete", show=False, tooltip="Take out of the deck; the history is kept"),
        Binding("at,f9", "suspend", "Suspend", show=False, tooltip="Keep out of study, or bring back"),
        Binding("asterisk,f10", "flag", "Flag", show=False, tooltip="Flag, or remove the flag"),
        Binding("d,ctrl+l", "set_due", "Due date", show=False, tooltip="Set the due date"),
        Binding("n,ctrl+n", "reset", "Reset", show=False, tooltip="Start again as new"),
        Binding("u,ctrl+z", "undo", "Undo", show=False, tooltip="Undo the latest change to cards"),
    ]

    def chosen_rows(self) -> Sequence[int]:
        """Return the rows of the cards that a key acts on."""
        raise NotImplementedError

    def action_suspend(self) -> None:
        self._toggle(Action.SUSPEND, Action.RESUME)

    def action_flag(self) -> None:
        self._toggle(Action.FLAG, Action.UNFLAG)

    def action_reset(self) -> None:
        def dialog(cards: str) -> ConfirmDialog:
            return ConfirmDialog(f"Start {cards} again as new?", yes="Reset")

        self._ask(dialog, lambda _: partial(manage.set_state, action=Action.RESET))

    def action_delete(self) -> None:
        def dialog(cards: str) -> ConfirmDialog:
            return ConfirmDialog(f"Delete {cards}? The history is kept, and this can be undone.", yes="Delete")

        self._ask(dialog, lambda _: manage.delete)

    def action_move_cards(self) -> None:
        self._ask(
            lambda cards: DestinationDialog(f"Move {cards} to", self.library),
            lambda path: partial(moving.move, destination=path),
        )

    def action_tag(self) -> None:
        hints = dict.fromkeys(["Add", "Remove"], "Tags, with commas between")
        self._ask(
            lambda cards: FieldsDialog(f"Tags of {cards}", hints),
            lambda typed: partial(manage.set_tags, add=split_at_commas(typed[0]), remove=split_at_commas(typed[1])),
        )

    def action_replace(self) -> None:
        hints = {"Find": "Letter case counts", "Replace with": "Nothing"}
        self._ask(
            lambda cards: FieldsDialog(f"Find and replace in {cards}", hints, needs_all=True),
            lambda typed: partial(manage.replace_text, old=typed[0], new=typed[1]),
        )

    def action_set_due(self) -> None:
        hints = {"Due": "today, Friday, 12 March, or a number of days"}
        self._ask(
            lambda cards: FieldsDialog(f"Due date of {cards}", hints),
            lambda typed: partial(manage.set_due, typed=typed[0]),
        )

    def action_undo(self) -> None:
        self.app.perform(lambda: self._report(undo(self.library), hint=""))

    def _toggle(self, on: Action, off: Action) -> None:
        if rows := self.chosen_rows():
            self._change(rows, partial(manage.set_state, action=manage.toggled(self.library, rows, on, off)))

    def _ask(self, dialog: Callable[[str], ModalScreen[Any]], change_for: Callable[[Any], Change]) -> None:
        """Show a dialog about the chosen cards, and make the change that its answer calls for."""
        rows = self.chosen_rows()

        def answered(answer: Any) -> None:
            if answer:
                self.app.call_later(self._change, rows, change_for(answer))  # once the dialog has closed

        if rows:
            self.app.push_screen(dialog(counted(len(rows), "card")), answered)

    def _change(self, rows: Sequence[int], change: Change) -> None:
        if len(rows) <= _MANY:
            self.app.perform(lambda: self._report(change(self.library, rows)))
            return
        job = with_own_library(self.library, lambda own, _progress: change(own, rows))
        self.app.push_screen(
            JobDialog(
                f"Changing {counted(len(rows), 'card')}",
                job,
                done=lambda done: self.app.perform(partial(self._report, done)),
                failed=partial(self.app.tell, severity="error"),
            )
        )

    def _report(self, done: str, hint: str = " ctrl+z undoes it.") -> None:
        self.library.refresh()
        self.app.clear_notifications()
        self.app.tell(done if done == manage.NO_CHANGE else done + hint)
        self.load()
