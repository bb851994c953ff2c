"""Sync, backups and the check of the store."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from rich.text import Text
from textual import events

from quizzer.app.backup import checks
from quizzer.app.backup.archives import archive_home
from quizzer.app.backup.backups import Backup, backups
from quizzer.app.backup.restore import restore
from quizzer.app.sync.shared_folder import share_through, sync, sync_account
from quizzer.model.errors import QuizzerError
from quizzer.model.scope import Scope
from quizzer.tui.keys import Key
from quizzer.tui.line_editor import LineEditor
from quizzer.tui.page import SCROLL_KEYS, moved
from quizzer.tui.screens.painted import BaseScreen
from quizzer.tui.sheet import BOLD, NO_STYLE, Sheet, fitted, safe

if TYPE_CHECKING:
    from quizzer.tui.app import QuizzerApp

_ABOUT_SYNC = "Progress travels through any folder that git, Syncthing or Dropbox carries between your computers."
_LISTED = 8


def open_screen(app: "QuizzerApp", scope: Scope) -> None:
    app.push_screen(MaintenanceScreen())


class MaintenanceScreen(BaseScreen):
    heading = "Sync and backups"

    def __init__(self) -> None:
        super().__init__()
        self.backups: list[Backup] = []
        self.cursor = 0
        self.folder = LineEditor()
        self.account: list[str] = []  # of the latest job
        self.failed = self.confirming = self.busy = False

    def resume(self) -> None:
        self.backups = backups(self.quizzer.library.home)
        self.update()

    def draw(self, sheet: Sheet) -> None:
        palette, folder = sheet.palette, self.quizzer.library.sync_folder
        sheet.heading("Sync")
        if self.is_typing:
            sheet.add(Text(_ABOUT_SYNC))
            self.folder.draw(sheet, "a folder, such as ~/Dropbox/quizzer")
        elif folder:
            sheet.add(Text.assemble("Through ", safe(str(folder), BOLD), ", at the start and end of every session."))
        else:
            sheet.add(Text(f"Off. {_ABOUT_SYNC} Press f to name one."))
        sheet.heading("Backups")
        if not self.backups:
            sheet.add(Text("None yet. One is made on each day that you study. Press b to make one now."))
        first = max(self.cursor - _LISTED + 1, 0)
        for index, backup in enumerate(self.backups[first : first + _LISTED], first):
            sheet.add(self.row(sheet, backup, chosen=index == self.cursor), key=f"row{index}")
        if older := self.backups[first + _LISTED :]:
            sheet.add(safe(f"  and {len(older)} older", palette.muted))
        sheet.gap()
        for line in self.account:
            sheet.add(safe(line, palette.wrong if self.failed else palette.warning if self.confirming else NO_STYLE))
            sheet.focus = len(sheet.lines) - 1

    def row(self, sheet: Sheet, backup: Backup, *, chosen: bool) -> Text:
        cells = f"{backup.number:>4}  {backup.made}  {backup.reason:<14}  {backup.size:>9}  {backup.holds}"
        line = fitted(Text.assemble(("❯" if chosen else " ", sheet.palette.accent), cells), sheet.width)
        line.stylize_before(sheet.palette.panel if chosen else NO_STYLE)
        return line

    def keys(self) -> Sequence[Key]:
        if self.is_typing:
            return [Key("enter", "Sync through it", self.use_folder)]
        if self.confirming:
            return [Key("y", "Yes, restore", self.job("Restoring", self.restore)), Key("n", "No", self.leave)]
        syncing = self.quizzer.library.sync_folder is not None
        return [
            *[Key("s", "Sync", self.job("Syncing", self.sync))] * syncing,
            Key("f", "Folder", self.ask_folder),
            Key("b", "Back up", self.job("Backing up", self.back_up)),
            *[Key("r", "Restore", self.ask_to_restore)] * bool(self.backups),
            Key("c", "Check", self.job("Checking", self.check)),
            Key("R", "Rebuild schedules from the log", self.job("Rebuilding", self.rebuild), hint=False),
            *[Key("o", "Turn sync off", self.job("Stopping", self.stop_syncing), hint=False)] * syncing,
        ]

    def press(self, name: str) -> bool:
        if self.busy:
            return True
        if self.is_typing and self.folder.press(name):
            self.update()
            return True
        name = {"j": "down", "k": "up"}.get(name, name)
        if self.confirming or self.is_typing or not (name in SCROLL_KEYS or name.startswith("row")):
            return super().press(name)
        self.cursor = moved(name, self.cursor, len(self.backups), _LISTED) if name in SCROLL_KEYS else int(name[3:])
        self.update()
        return True

    def on_paste(self, event: events.Paste) -> None:
        if self.is_typing:
            self.folder.insert(event.text)
            self.update()

    def job(self, doing: str, work: Callable[[], list[str]]) -> Callable[[], None]:
        """Says what it is doing before it starts, since a large store takes seconds."""

        def start() -> None:
            self.is_typing = self.confirming = self.failed = False
            self.account, self.busy = [f"{doing}…"], True
            self.update()
            self.call_after_refresh(self.perform, finish)

        def finish() -> None:
            try:
                self.account = work()
            except (QuizzerError, OSError) as error:
                self.account, self.failed = [f"Failed: {error}"], True
            self.busy, self.cursor = False, 0
            self.resume()

        return start

    def leave(self) -> None:
        if not (self.is_typing or self.confirming):
            super().leave()
            return
        self.is_typing, self.confirming, self.account = False, False, []
        self.update()

    def ask_folder(self) -> None:
        self.folder, self.is_typing, self.account = LineEditor(str(self.quizzer.library.sync_folder or "")), True, []
        self.update()

    def use_folder(self) -> None:
        if typed := self.folder.text.strip().strip("'\""):
            self.job("Syncing", partial(self.sync, Path(typed)))()

    def ask_to_restore(self) -> None:
        backup = self.backups[self.cursor]
        self.account = [f"Go back to {backup.made}? What that replaces is kept as another backup."]
        self.confirming, self.failed = True, False
        self.update()

    def sync(self, folder: Path | None = None) -> list[str]:
        library = self.quizzer.library
        warnings = share_through(library, folder) if folder else []
        synced = sync(library, refresh=True)
        return warnings + synced.notices + sync_account(library, synced)

    def stop_syncing(self) -> list[str]:
        self.quizzer.library.sync_folder = None
        return ["Sync is off. Progress stays, here and in the folder."]

    def back_up(self) -> list[str]:
        path = archive_home(self.quizzer.library.home, None, self.quizzer.library.clock)
        return [f"Wrote {path}. Keep a copy on another disk."]

    def restore(self) -> list[str]:
        library = self.quizzer.library
        library.db.close()  # a damaged store is replaced by another file
        try:
            return restore(library.home, self.backups[self.cursor].path, library.clock)
        finally:
            library.reopen()

    def check(self) -> list[str]:
        found = checks.check(self.quizzer.library)
        return [checks.verdict(found), *["Press R to make them again from the log."] * bool(found.faults)]

    def rebuild(self) -> list[str]:
        checks.rebuild(self.quizzer.library)
        return ["Rebuilt from the log and the decks.", *self.check()]
