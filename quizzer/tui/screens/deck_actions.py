"""What the home screen does to a row of its tree: make, rename, move, remove, bring back, and spread a backlog."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import TYPE_CHECKING, ClassVar, Generic, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widgets import Input, Label, OptionList

from quizzer.app import organising, removed_decks
from quizzer.app.deck_tree import TreeRow, folder_title, folders, parent_of
from quizzer.app.jobs import with_own_library
from quizzer.app.library import Library
from quizzer.app.organising import DeckOrFolder
from quizzer.app.removed_decks import Removal
from quizzer.app.study import backlog
from quizzer.model.errors import QuizzerError
from quizzer.text.amounts import counted
from quizzer.tui.content import line, text
from quizzer.tui.screens.dialogs import ConfirmDialog
from quizzer.tui.screens.jobs import JobDialog
from quizzer.tui.widgets.text_field import TextField

if TYPE_CHECKING:
    from quizzer.tui.screens.home import HomeScreen

T = TypeVar("T")


class PromptDialog(ModalScreen[str]):
    """Asks for a line of text. `describe` says what the text would do, or raises QuizzerError to refuse it."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss", "Cancel")]

    def __init__(self, heading: str, value: str = "", describe: Callable[[str], str] | None = None) -> None:
        super().__init__()
        self._heading = heading
        self._value = line(value).plain
        self._describe = describe
        self._is_refused = False

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as window:
            window.border_title = line(self._heading)
            window.border_subtitle = "enter confirms, esc cancels"
            yield TextField(self._value)
            if self._describe:
                yield Label(classes="muted")

    def on_input_changed(self, event: Input.Changed) -> None:
        if self._describe:
            try:
                description, self._is_refused = self._describe(event.value), False
            except QuizzerError as error:
                description, self._is_refused = str(error), True
            self.query_one(Label).update(text(description))

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if event.value.strip() and not self._is_refused:
            self.dismiss(event.value)


class ChoiceDialog(ModalScreen[T], Generic[T]):
    """Asks for one of some values, each given with its label."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,q", "dismiss", "Cancel")]

    def __init__(self, heading: str, choices: Sequence[tuple[str, T]]) -> None:
        super().__init__()
        self._heading = heading
        self._labels = [label for label, _ in choices]
        self._values = [value for _, value in choices]

    def compose(self) -> ComposeResult:
        options = OptionList(*map(line, self._labels), classes="dialog")
        options.border_title = line(self._heading)
        options.border_subtitle = "enter chooses, esc cancels"
        yield options

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(self._values[event.option_index])


class DeckActions:
    """The actions on one row. Each asks what it needs to know, and then works on a thread, as a deck may be large."""

    def __init__(self, home: "HomeScreen", row: TreeRow) -> None:
        self._home = home
        self._library = home.library
        self._row = row
        self._folder = row.place if row.deck is None else parent_of(row.place)  # where new things go

    def new_deck(self) -> None:
        """Ask for a title, and make a deck in the chosen folder."""

        def make(title: str) -> None:
            self._run(
                "Making the deck",
                lambda library: organising.make_deck(library, title, self._folder),
                lambda made: self._home.show_change("Made the deck. Press a to add a card to it.", made.place),
            )

        self._ask(PromptDialog(f"Title of the new deck{self._where}"), make)

    def new_folder(self) -> None:
        """Ask for a name, and make a folder in the chosen one."""

        def make(name: str) -> None:
            made = organising.make_folder(self._library, f"{self._folder}/{name}")
            self._home.show_change("Made the folder.", made.place)

        self._ask(PromptDialog(f"Name of the new folder{self._where}"), make)

    def rename(self) -> None:
        """Ask for a new name for the chosen deck or folder."""
        chosen = self._chosen()
        title = organising.title_of(self._library, chosen)

        def rename(name: str) -> None:
            if name != title:
                self._run(
                    "Renaming",
                    lambda library: organising.rename(library, chosen, name),
                    lambda renamed: self._home.show_change(f"Renamed to {name.strip()}.", renamed.place),
                )

        self._ask(PromptDialog(f"Rename {self._row.title}", title), rename)

    def move(self) -> None:
        """Ask which folder the chosen deck or folder should move to."""
        chosen = self._chosen()
        places = ["", *folders(self._library)]
        if chosen.deck is None:
            places = [place for place in places if not f"{place}/".startswith(f"{chosen.place}/")]
        if places == [parent_of(chosen.place)]:
            raise QuizzerError("There is no other folder yet. Press N to make one.")

        def move(folder: str) -> None:
            self._run(
                "Moving",
                lambda library: organising.move(library, chosen, folder),
                lambda moved: self._home.show_change(f"Moved {self._row.title}.", moved.place),
            )

        self._ask(
            ChoiceDialog(f"Move {self._row.title} to", [(_path_of_titles(place), place) for place in places]), move
        )

    def remove(self) -> None:
        """Remove the chosen deck or folder, once the user confirms it."""
        chosen = self._chosen()
        decks = len(organising.decks_in(self._library, chosen))
        what = self._row.title if chosen.deck else f"{self._row.title}, with its {counted(decks, 'deck')}"

        def removed(removal: Removal) -> None:
            self._home.undo_steps.append(lambda: self._bring_back(removal))
            self._home.show_change(f"Removed {removal.title}. Press u to undo.")

        def remove(is_confirmed: bool) -> None:
            if is_confirmed:
                self._run("Removing", lambda library: removed_decks.remove(library, chosen), removed)

        question = f"Remove {what}?\nNothing is deleted: U brings it back with its progress, at any time."
        self._ask(ConfirmDialog(question, yes="Remove"), remove)

    def bring_back(self) -> None:
        """Offer the decks and folders that were removed, and bring one back."""
        removals = removed_decks.removals(self._library.home)
        if not removals:
            raise QuizzerError("No deck or folder has been removed.")
        choices = [(f"{date.fromordinal(each.day):%d %b %Y}  {each.title}", each) for each in removals]
        self._ask(ChoiceDialog("Bring back", choices), self._bring_back)

    def _bring_back(self, removal: Removal) -> None:
        self._run(
            "Bringing it back",
            lambda library: removed_decks.bring_back(library, removal),
            lambda _: self._home.show_change(f"Brought back {removal.title}.", removal.place),
        )

    def spread(self) -> None:
        """Ask for a number of days, and spread the overdue reviews over them."""
        scope = self._row.scope

        def describe(days: str) -> str:
            return f"Spread {backlog.plan_spread(self._library, scope, _whole_number(days)).in_words()}"

        def spread_out(spread: backlog.Spread) -> None:
            self._home.undo_steps.append(self._undo_spread)
            self._home.show_change(f"Spread {spread.in_words()} Press u to undo.")

        def spread(days: str) -> None:
            self._run(
                "Spreading the backlog",
                lambda library: backlog.spread_backlog(library, scope, _whole_number(days)),
                spread_out,
            )

        describe(str(backlog.DEFAULT_DAYS))  # stops here if nothing is overdue
        self._ask(PromptDialog("Days to catch up in", str(backlog.DEFAULT_DAYS), describe), spread)

    def _undo_spread(self) -> None:
        self._run("Undoing", backlog.undo_spread, lambda _: self._home.show_change("The backlog is as it was."))

    @property
    def _where(self) -> str:
        return f" in {folder_title(self._folder)}" if self._folder else ""

    def _chosen(self) -> DeckOrFolder:
        if not self._row.place:
            raise QuizzerError("Move to a deck or a folder first.")
        return DeckOrFolder(place=self._row.place, deck=self._row.deck)

    def _ask(self, dialog: ModalScreen[T], then: Callable[[T], object]) -> None:
        def answered(answer: T | None) -> None:
            if answer is not None:
                self._home.app.perform(lambda: then(answer))

        self._home.app.push_screen(dialog, answered)

    def _run(self, label: str, job: Callable[[Library], T], done: Callable[[T], object]) -> None:
        app = self._home.app
        threaded = with_own_library(self._library, lambda library, report: job(library))
        app.push_screen(JobDialog(label, threaded, done=done, failed=lambda message: app.tell(message, "error")))


def _path_of_titles(place: str) -> str:
    return " / ".join(map(folder_title, place.split("/"))) if place else "No folder"


def _whole_number(typed: str) -> int:
    """Return the number that was typed, or 0 for anything else."""
    typed = typed.strip()
    return int(typed) if typed.isdecimal() and len(typed) < 10 else 0
