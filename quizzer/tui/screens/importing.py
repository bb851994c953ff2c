"""Importing: choose a file or paste text, see what it would give, and take it."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import ClassVar, TypeVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Label, Select, Static, TabbedContent, TabPane, TextArea

from quizzer.app.importing.folders import read_files
from quizzer.app.importing.import_undo import undo_import, undo_question
from quizzer.app.importing.importer import Import, ImportPlan
from quizzer.app.importing.questions import next_question
from quizzer.app.importing.reading import CheckedFile, read_pasted
from quizzer.app.importing.suggestions import Suggestion, suggestions_for, with_accepted
from quizzer.app.importing.summary import amounts_read, change_lines, first_cards, left_out_lines, total_read
from quizzer.app.jobs import ProgressCallback, with_own_library
from quizzer.app.library import Library
from quizzer.formats.base import ReadOptions, ReportShare
from quizzer.formats.registry import READERS
from quizzer.model.scope import Scope
from quizzer.text.amounts import counted
from quizzer.tui.app import QuizzerApp
from quizzer.tui.content import line, text
from quizzer.tui.screens.base import QuizzerScreen
from quizzer.tui.screens.dialogs import ConfirmDialog
from quizzer.tui.screens.jobs import JobDialog
from quizzer.tui.screens.suggestions import SuggestionsScreen
from quizzer.tui.widgets.file_chooser import FileChooser, PathField
from quizzer.tui.widgets.text_field import TextField

Result = TypeVar("Result")

_KEYS = [("A letter", "letter"), ("A number, from 1", "number"), ("An index, from 0", "index"), ("Its text", "text")]
_MARKUPS = [("Plain text", "plain"), ("HTML", "html"), ("Markdown", "markdown")]
_HEADERS = [("The first row names the columns", "yes"), ("The first row is a card", "no")]
_UNDO = Binding("f8", "undo_import", "Undo import", tooltip="Put the decks back as they were before the last import")
_COMMAND_OPTION = re.compile(r"--(no-)?(format|encoding|separator|columns|key|markup|header)\b")


def open_screen(app: QuizzerApp, scope: Scope | None = None) -> None:
    """Open the import screen."""
    app.push_screen(ImportScreen())


class _ImportStep(QuizzerScreen):
    """What both screens of an import have: long jobs, and the undo of the last import."""

    TITLE = "Import"

    def run_job(
        self, label: str, job: Callable[[Library, ProgressCallback], Result], done: Callable[[Result], object]
    ) -> None:
        """Run a job on a thread, with a library of its own."""
        run = with_own_library(self.library, job)
        self.app.push_screen(JobDialog(label, run, done=done, failed=self.show_failure))

    def show_failure(self, message: str) -> None:
        """Tell the user why a job failed."""
        self.app.tell(message, "error")

    def action_undo_import(self) -> None:
        def undo_if(agreed: bool | None) -> None:
            if agreed:  # the question named any edits that go with it
                self.run_job("Undoing", lambda library, _: undo_import(library, force=True), self.undone)

        self.app.push_screen(ConfirmDialog(undo_question(self.library.home), yes="Undo"), undo_if)

    def undone(self, account: list[str]) -> None:
        """Tell the user what an undo did."""
        self.app.tell("\n".join(account))


class ImportScreen(_ImportStep):
    """Asks what to import and how to read it, and then about anything that it could replace."""

    SUB_TITLE = "Anki, spreadsheets, Moodle, notes and more"
    HELP = (
        "Choose a file, or paste text. Its format is told from its content. To import a whole folder, open it and "
        "press ctrl+s. Nothing is saved before the preview."
    )
    AUTO_FOCUS = "PathField"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+s", "preview", "Preview", tooltip="Read the file or the text, and show what it would give"),
        Binding("f2", "show_tab('file')", "File", show=False, tooltip="Choose a file to import"),
        Binding("f3", "show_tab('text')", "Text", show=False, tooltip="Paste or type the text to import"),
        Binding("f4", "show_tab('options')", "Options", show=False, tooltip="Say how to read it, if a guess is wrong"),
        _UNDO,
    ]

    def __init__(self, path: Path | None = None) -> None:
        """With `path`, go straight to the preview of that file."""
        super().__init__()
        self._path = path
        self._source_tab = "file"
        self._asked: set[str] = set()

    def compose_body(self) -> ComposeResult:
        with TabbedContent():
            with TabPane("File (f2)", id="file"):
                yield FileChooser("Type a path, drop a file, or choose with ↓. ctrl+s takes a whole folder")
            with TabPane("Text (f3)", id="text"):
                yield TextArea(placeholder="Paste questions, notes or rows of a spreadsheet", compact=True)
            with TabPane("Options (f4)", id="options"), VerticalScroll(can_focus=False):
                yield from self._compose_options()
        yield Static(id="failure", classes="error")

    def on_mount(self) -> None:
        if self._path:
            self.call_after_refresh(self._read, partial(read_files, self._path))

    def _compose_options(self) -> ComposeResult:
        formats = [(line(f"{reader.title} ({reader.name})"), reader.name) for reader in READERS]
        fields = {
            "Format": Select(formats, prompt="Automatic", id="format", compact=True),
            "Header": Select(_HEADERS, prompt="Automatic", id="header", compact=True),
            "Columns": TextField(placeholder="Automatic, or such as question,answer,-,tags", id="columns"),
            "Separator": TextField(placeholder="Automatic, or such as ; or tab", id="separator"),
            "Key": Select(_KEYS, prompt="Automatic (how the right option is named)", id="key", compact=True),
            "Markup": Select(_MARKUPS, prompt="Automatic", id="markup", compact=True),
            "Encoding": TextField(placeholder="Automatic, or such as cp1252", id="encoding"),
        }
        for label, field in fields.items():
            yield Horizontal(Label(label), field, classes="field")

    def action_show_tab(self, tab: str) -> None:
        tabs = self.query_one(TabbedContent)
        tabs.active = tab
        # A field of another tab would bring that tab back, if it kept the focus or got it as a dialog closed.
        self._focus_first_field(tabs.get_pane(tab))

    def _focus_first_field(self, pane: TabPane) -> None:
        self.set_focus(pane.query("TextField, TextArea, Select").first())

    def on_tabbed_content_tab_activated(self, event: TabbedContent.TabActivated) -> None:
        if event.pane.id in ("file", "text"):
            self._source_tab = event.pane.id
        self._focus_first_field(event.pane)

    def on_path_field_text_pasted(self, event: PathField.TextPasted) -> None:
        self.query_one(TextArea).load_text(event.text)
        self.action_show_tab("text")
        self._read(partial(_read_text, event.text))

    def on_file_chooser_chosen(self, event: FileChooser.Chosen) -> None:
        self._read(partial(read_files, event.path))

    @on(TextField.Submitted, "#options TextField")
    def action_preview(self) -> None:
        pasted = self.query_one(TextArea).text
        chooser = self.query_one(FileChooser)
        if self._source_tab == "text" and pasted.strip():
            self._read(partial(_read_text, pasted))
        elif self._source_tab == "file" and (folder := chooser.typed_folder):
            self._read(partial(read_files, folder))
        elif self._source_tab == "file" and chooser.field.value.strip():
            chooser.choose()
        else:
            self.show_failure("Choose a file or paste some text first.")

    def show_failure(self, message: str) -> None:
        self.query_one("#failure", Static).update(text(_naming_fields(message)))

    def _read(self, read: Callable[[ReadOptions, str, ReportShare], list[CheckedFile]]) -> None:
        """Read the source with the options on the form, and plan its import."""
        given = {str(field.id): field.value for field in self.query("#options TextField").results(TextField)}
        given |= {str(field.id): field.selection or "" for field in self.query(Select)}
        header = {"yes": True, "no": False}.get(given.pop("header"))
        options = ReadOptions.given(header=header, **given)
        self.show_failure("")
        self._asked.clear()

        def plan(library: Library, report: ProgressCallback) -> Import:
            return Import(library, read(options, given["format"], partial(report, "Reading")))

        self.run_job("Reading", plan, self._ask)

    def _ask(self, planned: Import) -> None:
        """Put the next question about what the import could replace or, if none is left, show the preview."""
        question = next_question(planned, self._asked)
        files = [plan.file for plan in planned.plans]
        if question is None:
            self.run_job("Reading", lambda *_: suggestions_for(planned.plans), partial(self._preview, planned))
            return

        def answered(agreed: bool | None) -> None:
            if agreed:
                self.run_job("Comparing", lambda library, _: Import(library, files, None, question.if_yes), self._ask)
            else:
                self._ask(planned)

        self.app.push_screen(ConfirmDialog(question.text, yes=question.yes, no=question.no), answered)

    def _preview(self, planned: Import, suggestions: list[Suggestion]) -> None:
        self.app.push_screen(ImportPreviewScreen(planned, suggestions))


class ImportPreviewScreen(_ImportStep):
    """Shows what an import would do and, once it is saved, what it did."""

    HELP = "If the cards look wrong, go back and set the options."
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "save", "Import", tooltip="Save these cards in the library"),
        Binding("s", "suggest", "Suggested cards", tooltip="Accept, edit or reject cards made from the lessons"),
        Binding("enter", "finish", "Done", tooltip="Leave the import screen"),
        _UNDO,
    ]

    def __init__(self, planned: Import, suggestions: list[Suggestion]) -> None:
        super().__init__()
        self._plans = planned.plans
        self._choices = planned.choices
        self._suggestions = suggestions
        self._is_saved = False

    def compose_body(self) -> ComposeResult:
        with VerticalScroll():
            yield Static(id="amounts", classes="heading")
            yield Static(id="suggested")
            yield Static(id="changes")
            yield Static(id="left-out")
            yield Static(id="how", classes="muted")
            cards = next(filter(None, map(first_cards, self._plans)), [])
            if cards:
                yield Static("The first cards", id="first-cards", classes="heading")
            for prompt, answer_lines in cards:
                yield Static(text(prompt))
                yield Static(text("\n".join(answer_lines)), classes="answer muted")

    def load(self) -> None:
        plans = self._plans
        self.sub_title = "Saved" if self._is_saved else "Preview: nothing is saved yet"
        offer = f"{counted(len(self._suggestions), 'more card')} can be made from the lessons: s goes through them."
        parts = {
            "#amounts": [total_read(plans)] if plans[1:] else [f"{_name(plans[0])}: {amounts_read(plans[0])}"],
            "#suggested": [offer] if self.check_action("suggest", ()) else [],
            "#changes": self._lines(partial(change_lines, done=self._is_saved, for_command=False)),
            "#left-out": self._lines(lambda plan: map(_naming_fields, left_out_lines(plan, for_command=False))),
            "#how": self._lines(_how_lines),
        }
        for selector, lines in parts.items():
            part = self.query_one(selector, Static)
            part.update(text("\n".join(lines)))
            part.display = bool(lines)
        self.refresh_bindings()

    def _lines(self, about: Callable[[ImportPlan], Iterable[str]]) -> list[str]:
        """Return the lines about each file, which start with its name if there are several."""
        return [f"{_name(plan)}: {each}" if self._plans[1:] else each for plan in self._plans for each in about(plan)]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "save":
            return not (self._is_saved or all(plan.file.is_empty for plan in self._plans))
        if action == "suggest":
            return bool(self._suggestions) and not self._is_saved
        return self._is_saved or action not in ("finish", "undo_import")

    def action_suggest(self) -> None:
        def reviewed(accepted: list[Suggestion], unseen: list[Suggestion]) -> None:
            if not accepted:
                self._suggestions = unseen
                self.load()
                return
            files = [with_accepted(plan.file, accepted) for plan in self._plans]
            done = partial(show, unseen)
            self.run_job("Comparing", lambda library, _: Import(library, files, None, self._choices), done)

        def show(unseen: list[Suggestion], planned: Import) -> None:
            self.app.switch_screen(ImportPreviewScreen(planned, unseen))

        self.app.push_screen(SuggestionsScreen(self._suggestions, reviewed))

    def action_save(self) -> None:
        def save(library: Library, report: ProgressCallback) -> list[ImportPlan]:
            # It is planned again, since the decks may have changed while the preview was on show.
            planned = Import(library, [plan.file for plan in self._plans], None, self._choices)
            planned.apply(report)
            return planned.plans

        self.run_job("Saving", save, self._saved)

    def _saved(self, plans: list[ImportPlan]) -> None:
        self._plans = plans
        self._is_saved = True
        self.library.reload_settings()  # the job's own library saved any options that came with the cards
        self.load()

    def action_finish(self) -> None:
        self.app.back()
        self.app.back()

    def undone(self, account: list[str]) -> None:
        super().undone(account)
        self.app.back()


def _read_text(pasted: str, options: ReadOptions, format_name: str, _: ReportShare) -> list[CheckedFile]:
    return [read_pasted(pasted, options, format_name)]


def _name(plan: ImportPlan) -> str:
    return "/".join([*plan.file.subfolders[1:], Path(plan.file.name).name])


def _how_lines(plan: ImportPlan) -> list[str]:
    return [f"Read as {plan.file.format}.", *map(_naming_fields, plan.file.reading.how)] if plan.file.reader else []


def _naming_fields(message: str) -> str:
    """Return a reader's message with the fields of the Options tab in place of the command's options."""
    return _COMMAND_OPTION.sub(lambda found: f"Options › {found[2].title()}{' (none)' if found[1] else ''}", message)
