"""Sync, backups and the check of the store."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import DataTable, Label, Static

from quizzer.app.backup import checks
from quizzer.app.backup.archives import archive_home
from quizzer.app.backup.backups import Backup, Reason, backups
from quizzer.app.backup.restore import find_backup, restore
from quizzer.app.jobs import ProgressCallback, with_own_library
from quizzer.app.library import Library
from quizzer.app.sync.shared_folder import sync_now
from quizzer.model.scope import Scope
from quizzer.tui.app import QuizzerApp
from quizzer.tui.content import text
from quizzer.tui.screens.base import QuizzerScreen
from quizzer.tui.screens.dialogs import ConfirmDialog
from quizzer.tui.screens.jobs import JobDialog
from quizzer.tui.widgets.file_chooser import FileChooser
from quizzer.tui.widgets.fitted_table import FittedTable

_ABOUT_SYNC = "Progress can travel through any folder that git, Syncthing or Dropbox carries between your computers."
_REASONS = {
    Reason.DAILY: "Daily",
    Reason.MANUAL: "Made by you",
    Reason.MIGRATION: "Before an upgrade",
    Reason.REBUILD: "Before a rebuild",
    Reason.RESTORE: "Before a restore",
}


def open_screen(app: QuizzerApp, scope: Scope | None = None) -> None:
    """Open the screen of sync and backups."""
    app.push_screen(MaintenanceScreen())


class PathDialog(ModalScreen[Path | None]):
    """Asks for a file or a folder."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss(None)", "Cancel")]

    def __init__(self, heading: str, chooser: FileChooser) -> None:
        super().__init__()
        self._heading = heading
        self._chooser = chooser

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as window:
            window.border_title = self._heading
            window.border_subtitle = "enter chooses, esc cancels"
            yield self._chooser

    def on_file_chooser_chosen(self, event: FileChooser.Chosen) -> None:
        if self.app.screen is self:
            self.dismiss(event.path)


class MaintenanceScreen(QuizzerScreen):
    """Shows the sync folder and the backups, and runs the jobs that look after them."""

    TITLE = "Sync and backups"
    HELP = "A backup is made on each day that you study. Restoring one keeps what it replaces as another backup."
    AUTO_FOCUS = "DataTable"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("s", "sync", "Sync", tooltip="Sync now, choosing a folder first if there is none"),
        Binding("b", "back_up", "Back up", tooltip="Write an archive of progress, settings and decks"),
        Binding("r", "restore", "Restore", show=False, tooltip="Go back to the highlighted backup"),
        Binding("c", "check", "Check", tooltip="Verify the store against its log"),
        Binding("f", "choose_folder", "Sync folder", show=False, tooltip="Choose the folder to sync through"),
        Binding("o", "stop_syncing", "Turn sync off", show=False, tooltip="Stop syncing, and keep all progress"),
        Binding("a", "restore_file", "Restore a file", show=False, tooltip="Go back to an archive kept elsewhere"),
        Binding("R", "rebuild", "Rebuild", show=False, tooltip="Make schedules and totals again from the log"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._backups: list[Backup] = []
        self._is_syncing = False
        self._is_restoring = False

    def compose_body(self) -> ComposeResult:
        yield Label("Sync", classes="heading")
        yield Static(id="sync")
        yield Label("Backups", id="backups-heading", classes="heading")
        yield Static(id="about-backups")
        yield FittedTable(cursor_type="row")
        with VerticalScroll(id="outcome"):
            yield Static()

    def load(self) -> None:
        folder = self.library.sync_folder
        self._is_syncing = folder is not None
        status = f"Through {folder}, at the start and end of every session. Press f to change it, or o to stop."
        self.query_one("#sync", Static).update(text(status if folder else f"Off. {_ABOUT_SYNC} Press s to choose one."))
        self._backups = backups(self.library.home)
        table = self.query_one(DataTable)
        table.clear(columns=True)
        table.add_columns("Made", "Reason", "Holds", "Size".rjust(10))
        for backup in self._backups:
            table.add_row(backup.made, _REASONS[backup.reason], backup.holds.capitalize(), backup.size.rjust(10))
        table.show_header = bool(self._backups)
        advice = "Press enter to go back to the highlighted one" if self._backups else "None yet. Press b to make one"
        self.query_one("#about-backups", Static).update(f"{advice}, or a to restore from a file.")
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return {"restore": bool(self._backups), "stop_syncing": self._is_syncing}.get(action, True)

    def action_sync(self) -> None:
        if self._is_syncing:
            self._sync(None)
        else:
            self.action_choose_folder()

    def action_choose_folder(self) -> None:
        def chosen(folder: Path | None) -> None:
            if folder:
                self._sync(folder)

        current = str(self.library.sync_folder or "")
        chooser = FileChooser("A folder, such as ~/Dropbox/quizzer", current, wants_folder=True)
        self.app.push_screen(PathDialog("Sync through", chooser), chosen)

    def _sync(self, folder: Path | None) -> None:
        def sync(library: Library, report: ProgressCallback) -> list[str]:
            synced = sync_now(library, folder, report)
            return synced.notices + synced.account

        self._run_job("Syncing", sync)

    def action_stop_syncing(self) -> None:
        def stop() -> None:
            self.library.sync_folder = None
            self._show_outcome(["Sync is off. Progress stays, here and in the folder."])

        self.app.perform(stop)

    def action_back_up(self) -> None:
        def back_up(library: Library, report: ProgressCallback) -> list[str]:
            return [f"Wrote {archive_home(library.home, None, library.clock)}", "Keep a copy on another disk."]

        self._run_job("Backing up", back_up)

    def action_check(self) -> None:
        self._run_job("Checking", _check)

    def action_rebuild(self) -> None:
        def rebuild(library: Library, report: ProgressCallback) -> list[str]:
            checks.rebuild(library)
            return ["Rebuilt from the log and the decks.", *_check(library, report)]

        self._run_job("Rebuilding", rebuild)

    @on(DataTable.RowSelected)
    def action_restore(self) -> None:
        backup = self._backups[self.query_one(DataTable).cursor_row]
        self._ask_to_restore(backup.path, backup.made)

    def action_restore_file(self) -> None:
        def chosen(path: Path | None) -> None:
            if path:
                self._ask_to_restore(path, path.name)

        self.app.push_screen(PathDialog("Restore from", FileChooser("An archive that 'Back up' wrote")), chosen)

    def _ask_to_restore(self, path: Path, name: str) -> None:
        home, clock = self.library.home, self.library.clock

        def go_back(report: ProgressCallback) -> list[str]:
            return restore(home, find_backup(home, os.path.abspath(path)), clock)

        def restore_if(agreed: bool | None) -> None:
            if agreed:
                self.library.close()  # a damaged store is replaced by another file
                self._is_restoring = True
                self.app.push_screen(
                    JobDialog("Restoring", go_back, done=self._show_outcome, failed=self._show_failure)
                )

        question = f"Go back to {name}? What that replaces is kept as another backup."
        self.app.push_screen(ConfirmDialog(question, yes="Restore"), restore_if)

    def _reopen_store(self) -> None:
        if self._is_restoring:
            self._is_restoring = False
            self.library.reopen()

    def on_unmount(self) -> None:
        self._reopen_store()  # for the sync that follows, if the app quits during a restore

    def _run_job(self, label: str, job: Callable[[Library, ProgressCallback], list[str]]) -> None:
        run = with_own_library(self.library, job)
        self.app.push_screen(JobDialog(label, run, done=self._show_outcome, failed=self._show_failure))

    def _show_outcome(self, lines: Sequence[str], *, has_failed: bool = False) -> None:
        self._reopen_store()
        outcome = self.query_one("#outcome Static", Static)
        outcome.update(text("\n".join(lines)))
        outcome.set_class(has_failed, "error")
        self.query_one("#outcome").display = True
        self.app.perform(self.load)

    def _show_failure(self, message: str) -> None:
        self._show_outcome([message], has_failed=True)


def _check(library: Library, report: ProgressCallback) -> list[str]:
    report("Checking", None)
    found = checks.check(library)
    lines = [checks.verdict(found)]
    if found.faults:
        lines.append("Press R to make them again from the log.")
    return lines
