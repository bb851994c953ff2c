"""Importing: choose a file or paste text, see what it would give, and take it."""

import io
import os
import re
import threading
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

from rich.text import Text
from textual import events

from quizzer.app.gc_control import gc_paused
from quizzer.app.importing.importer import CheckedFile, Import, ImportPlan, read_path, read_stream
from quizzer.app.importing.merging import Overwrite
from quizzer.app.importing.summary import first_cards, next_steps, summary_lines
from quizzer.app.library import Library
from quizzer.formats.base import ReadOptions
from quizzer.model.errors import QuizzerError
from quizzer.model.scope import Scope
from quizzer.tui.app import QuizzerApp
from quizzer.tui.keys import Key
from quizzer.tui.line_editor import LineEditor
from quizzer.tui.screens.painted import BaseScreen
from quizzer.tui.sheet import BOLD, NO_STYLE, Sheet, fitted, pressing, safe

_LISTED = 10
_OPTION = re.compile(r"""\s--(format|encoding|separator|columns|key|markup)[= ]\s*("[^"]*"|'[^']*'|\S+)""")
_HEADER = re.compile(r"\s--(no-)?header\b")
_ADVICE = (
    "Type a file's path, drop a file here, or paste the text itself. Anki packages, spreadsheets, GIFT, Aiken, "
    "Moodle XML, Markdown, study notes, YAML and JSON are all told by their content."
)


def open_screen(app: QuizzerApp, scope: Scope | None = None) -> None:
    app.push_screen(ImportScreen())


class ImportScreen(BaseScreen):
    heading = "Import"

    def __init__(self) -> None:
        super().__init__()
        self.editor, self.cursor, self.is_typing = LineEditor(), -1, True
        self.offered: list[str] = []
        self.step: ImportPlan | None = None
        self.is_done, self.failure = False, ""
        self.updates_namesake = self.removes_many = False
        self.work: threading.Thread | None = None
        self.stage: tuple[str, float | None] = ("", None)

    def on_mount(self) -> None:
        self.ticker = self.set_interval(0.05, self.follow_work, pause=True)
        self.offered = _completions("")

    def keys(self) -> Sequence[Key]:
        if self.work:
            return ()
        if not self.step:
            return [
                Key("enter", "Look at it", self.look, commits=True, style=BOLD),
                Key("tab", "Complete", self.complete),
                Key("down", "Choose", partial(self.move, 1)),
                Key("up", "Choose the one above", partial(self.move, -1), hint=False),
            ]
        another = Key("i", "Another file", self.choose_again)
        if self.is_done or self.step.arrival.is_empty:
            return [Key("enter", "Done", super().leave, commits=True, style=BOLD), another]
        if self.step.is_in_doubt:
            new = Key("enter", "New deck", self.take, commits=True, style=BOLD)
            return [new, Key("u", "Update that deck", self.update_namesake), another]
        if self.step.counts["spared"]:
            keep = Key("enter", "Keep them and import", self.take, commits=True, style=BOLD)
            return [keep, Key("r", "Remove them", self.remove_many), another]
        if self.step.conflicts:
            keep = Key("enter", "Import, keeping my edits", self.take, commits=True, style=BOLD)
            return [keep, Key("w", "Overwrite them", partial(self.take, Overwrite.CONFLICTS), commits=True), another]
        return [Key("enter", "Import", self.take, commits=True, style=BOLD), another]

    def press(self, name: str) -> bool:
        if name.startswith("file "):
            self.cursor = int(name.removeprefix("file "))
            self.look()
        elif self.is_typing and not self.work and self.editor.press(name):
            self.edited()
        else:
            return super().press(name)
        return True

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        text = event.text.replace("\r\n", "\n").replace("\r", "\n")
        if self.work or self.step:
            return
        if "\n" in text.strip():
            self.preview(partial(read_stream, io.BytesIO(text.encode()), "pasted text", ReadOptions("utf-8"), "", None))
        else:
            self.editor.insert(text.strip())
            self.edited()

    def leave(self) -> None:
        if self.work:
            self.quizzer.tell("Still working. Ctrl-C quits, and leaves nothing half done.")
        elif self.step and not self.is_done:
            self.choose_again()
        else:
            super().leave()

    def edited(self) -> None:
        self.offered, self.cursor, self.failure = _completions(self.editor.text), -1, ""
        self.update()

    def move(self, by: int) -> None:
        self.cursor = max(min(self.cursor + by, len(self.offered) - 1), -1)
        self.update()

    def complete(self) -> None:
        chosen = [self.offered[self.cursor]] if self.cursor >= 0 else self.offered
        shared = min(chosen, key=len, default="")
        while not all(name.startswith(shared) for name in chosen):
            shared = shared[:-1]
        self.editor = LineEditor(max(shared, self.editor.text, key=len))
        self.edited()

    def choose_again(self) -> None:
        self.step, self.is_done, self.is_typing = None, False, True
        self.edited()

    def look(self) -> None:
        if self.cursor >= 0:
            self.complete()
        given = {name: value.strip("\"'") for name, value in _OPTION.findall(self.editor.text)}
        path = _path(_HEADER.sub("", _OPTION.sub("", self.editor.text)))
        header = next((not refused for refused in _HEADER.findall(self.editor.text)), None)
        if os.path.isdir(path):
            self.editor = LineEditor(self.editor.text and os.path.join(self.editor.text, ""))
            self.edited()
        else:
            self.preview(lambda: read_path(path, ReadOptions.given(header=header, **given), given.get("format", "")))

    def preview(self, read: Callable[[], CheckedFile]) -> None:
        self.updates_namesake = self.removes_many = False
        self.start("Reading", lambda library: self.plan(library, read()).steps[0])

    def plan(self, library: Library, arrival: CheckedFile, overwrite: Overwrite = Overwrite.NOTHING) -> Import:
        update = [arrival.name] if self.updates_namesake else []
        return Import(library, [arrival], overwrite=overwrite, update=update, remove_many=self.removes_many)

    def update_namesake(self) -> None:
        self.updates_namesake = True
        self.preview_again()

    def remove_many(self) -> None:
        self.removes_many = True
        self.preview_again()

    def preview_again(self) -> None:
        assert self.step
        arrival = self.step.arrival
        self.start("Comparing", lambda library: self.plan(library, arrival).steps[0])

    def take(self, overwrite: Overwrite = Overwrite.NOTHING) -> None:
        assert self.step
        arrival = self.step.arrival

        def apply(library: Library) -> ImportPlan:
            planned = self.plan(library, arrival, overwrite)
            planned.apply(lambda text, done: setattr(self, "stage", (text, done)))
            self.is_done = True
            return planned.steps[0]

        self.start("Saving", apply)

    def start(self, label: str, job: Callable[[Library], ImportPlan]) -> None:
        """On a thread, with its own connection to the store, so that the screen can show progress."""
        shared = self.quizzer.library

        def run() -> None:
            try:
                library = Library(shared.home, shared.clock, shared.calendar.zone)
                with closing(library.db), gc_paused():
                    self.step = job(library)
            except QuizzerError as error:
                self.failure = str(error)
            except OSError as error:
                self.failure = f"{error.filename}: {error.strerror}"

        self.step, self.failure, self.stage = None, "", (label, None)
        self.work = threading.Thread(target=run, daemon=True)
        self.work.start()
        self.ticker.resume()
        self.update()

    def follow_work(self) -> None:
        if self.work and not self.work.is_alive():
            self.ticker.pause()
            self.work, self.is_typing = None, self.step is None
        self.update()

    def draw(self, sheet: Sheet) -> None:
        if self.work:
            label, done = self.stage
            sheet.add(safe(f"{label}…", BOLD))
            filled = round((done or 0) * sheet.width)
            bar = ("━" * filled, sheet.palette.accent), ("━" * (sheet.width - filled), sheet.palette.faint)
            sheet.add(Text.assemble(*bar))
        elif self.step:
            self.draw_step(sheet, self.step)
        else:
            self.draw_choice(sheet)

    def draw_step(self, sheet: Sheet, step: ImportPlan) -> None:
        first, *others = summary_lines(step, done=self.is_done)
        sheet.add(safe(first, BOLD))
        for line in [*others, *(next_steps(step) if self.is_done else ())]:
            sheet.add(safe(line.strip(), sheet.palette.warning if line.startswith("  Skipped") else NO_STYLE), "  ")
        if step.cards and not self.is_done:
            sheet.heading("The first cards")
            for line in list(first_cards(step))[1:]:
                sheet.add(safe(line.lstrip()), " " * (len(line) - len(line.lstrip())))

    def draw_choice(self, sheet: Sheet) -> None:
        sheet.add(safe(_ADVICE, sheet.palette.muted))
        sheet.gap()
        self.editor.draw(sheet, "a file, with options such as --key letter after it")
        if self.failure:
            sheet.gap()
            sheet.add(safe(self.failure, sheet.palette.warning))
        sheet.gap()
        first = max(self.cursor - _LISTED + 1, 0)
        for place, name in enumerate(self.offered[first : first + _LISTED], first):
            style = sheet.palette.accent + BOLD if place == self.cursor else NO_STYLE
            shown = Path(name).name + os.sep * name.endswith(os.sep)
            line = safe(f"{'❯' if place == self.cursor else ' '} {shown}", style + pressing(f"file {place}"))
            sheet.lines.append(fitted(line, sheet.width))
        if (more := len(self.offered) - first - _LISTED) > 0:
            sheet.add(safe(f"  and {more:,} more", sheet.palette.muted))


def _path(typed: str) -> Path:
    """A terminal puts quotes or backslashes into the path of a file that is dropped on it."""
    forms = (typed, typed.strip(), typed.strip().strip("\"'"), re.sub(r"\\(.)", r"\1", typed.strip()))
    paths = [Path(os.path.expanduser(form)) for form in forms]
    return next(filter(os.path.exists, paths), paths[2])


def _completions(typed: str) -> list[str]:
    folder, start = os.path.split(typed)
    try:
        with os.scandir(os.path.expanduser(folder) or ".") as entries:
            names = [entry.name + os.sep * entry.is_dir() for entry in entries]
    except (OSError, ValueError):
        return []
    alike = (name for name in names if name.casefold().startswith(start.casefold()) and (start or name[0] != "."))
    return [os.path.join(folder, name) for name in sorted(alike, key=str.casefold)]
