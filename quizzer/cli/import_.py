"""The `import` command."""

import os
import shlex
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import click

from quizzer.app.gc_control import gc_paused
from quizzer.app.home import typed_path
from quizzer.app.importing.folders import read_files
from quizzer.app.importing.import_undo import undo_import
from quizzer.app.importing.importer import Import, ImportChoices, ImportPlan
from quizzer.app.importing.merging import Overwrite
from quizzer.app.importing.questions import next_question
from quizzer.app.importing.reading import STANDARD_INPUT, CheckedFile, read_stream
from quizzer.app.importing.suggestions import Suggestion, suggestions_for, with_accepted
from quizzer.app.importing.summary import (
    amounts_read,
    change_lines,
    first_cards,
    left_out_lines,
    next_steps,
    summary_record,
    total_read,
)
from quizzer.app.library import Library
from quizzer.cli.options import json_option
from quizzer.cli.output import can_ask, progress, say, show, show_json
from quizzer.cli.suggestions import review
from quizzer.formats.base import KEYS, MARKUPS, ReadOptions
from quizzer.model.errors import QuizzerError
from quizzer.text.amounts import counted
from quizzer.text.control import printable
from quizzer.text.markup import one_line


@click.command("import")
@click.argument("files", nargs=-1, metavar="[FILE]...", type=click.Path(allow_dash=True, readable=False))
@click.option("--output", "-o", type=click.Path(path_type=Path), help="A .yaml file or a folder, not the library.")
@click.option("--format", "format_name", default="", metavar="NAME", help="Read as this, whatever it looks like.")
@click.option("--encoding", default="", metavar="NAME", help="The text's encoding, such as cp1252.")
@click.option("--separator", default="", metavar="TEXT", help="What stands between a table's columns.")
@click.option("--columns", default="", metavar="ROLES", help="What each column holds, such as question,answer,-,tags.")
@click.option("--key", type=click.Choice(KEYS), help="How right options are named.")
@click.option("--markup", type=click.Choice(MARKUPS), help="How text is marked up.")
@click.option("--header/--no-header", default=None, help="Whether a table's first row names its columns.")
@click.option("--suggest", is_flag=True, help="Also propose cards from prose, to accept, edit or reject.")
@click.option("--overwrite", is_flag=True, help="Replace your edits to cards imported before.")
@click.option("--force", is_flag=True, help="Remove cards that the file no longer has, however many, without asking.")
@click.option("--undo", is_flag=True, help="Put the decks back as they were before the last import.")
@click.option("--dry-run", is_flag=True, help="Show what would be imported, and change nothing.")
@json_option
def command(
    files: Sequence[str],
    output: Path | None,
    format_name: str,
    header: bool | None,
    suggest: bool,
    overwrite: bool,
    force: bool,
    undo: bool,
    dry_run: bool,
    as_json: bool,
    **typed: str,
) -> None:
    """Bring in decks and history from other tools. FILE may be a folder. With none, or -, reads standard input.

    Reads Anki, spreadsheets, Quizlet text, question banks, Word, PowerPoint, PDF, HTML, Markdown, notes, YAML, JSON and
    review logs, and tells them apart by content. Importing the same file again updates its decks.

    Example: quizzer import spanish.apkg --dry-run
    """
    options = ReadOptions.given(header=header, **typed)
    if undo and (files or output or dry_run or as_json):
        raise click.UsageError("--undo takes back the last import, and goes with no FILE and no option but --force.")
    library = Library()
    if undo:
        show("\n".join(undo_import(library, force=force)))
        return
    files = files or ["-"]
    if "-" in files and sys.stdin.isatty():
        say(f"Paste the text, then press {'Ctrl-Z and Enter' if sys.platform == 'win32' else 'Ctrl-D'}.")
    choices = ImportChoices(overwrite=Overwrite.EDITS if overwrite else Overwrite.NOTHING, remove_many=force)
    with gc_paused():  # saves 1.2 s of 6.6 at 100,000 cards
        checked = [each for file in files for each in _read(file, options, format_name)]
        may_ask = not dry_run and can_ask()
        planned = _plan(library, checked, output, choices, may_ask=may_ask)
        accepted = _accepted_suggestions(planned, may_ask=may_ask) if suggest else []
        if accepted:
            planned = Import(library, [with_accepted(file, accepted) for file in checked], output, planned.choices)
        failed = _failed([plan.file for plan in planned.plans])
        is_saved = not dry_run and not failed
        if is_saved:
            with progress("Saving") as report:
                planned.apply(report)
        if as_json:
            show_json(summary_record(planned.plans))
        else:
            show("\n".join(_report(planned.plans, accepted if suggest else None, done=is_saved)))
    if failed:
        raise QuizzerError(f"{failed} gave no cards, so nothing was imported.")
    first = planned.plans if checked[0].subfolders else planned.plans[:1]
    if is_saved and not as_json and any(plan.cards and plan.decks for plan in first):
        _say_how_to_start(library, [deck for plan in first for deck in plan.decks])


def _failed(files: Sequence[CheckedFile]) -> str:
    """Return the name of the file that stops the import, if one does. A folder needs only one file that is read."""
    empty = [file for file in files if file.reading.skipped and file.is_empty]
    named = next((file.name for file in empty if not file.subfolders), "")
    return named or ("The folder" if len(empty) == len(files) else "")


def _accepted_suggestions(planned: Import, *, may_ask: bool) -> list[Suggestion]:
    """Return the suggested cards that the user accepts, or all of them if nobody can be asked."""
    suggestions = suggestions_for(planned.plans)
    return review(suggestions) if may_ask else suggestions


def _report(plans: Sequence[ImportPlan], accepted: Sequence[Suggestion] | None, *, done: bool) -> Iterator[str]:
    """Yield the lines about every file, and about the suggested cards if they were asked for."""
    for plan in plans:
        yield from _summary(plan, done=done, with_cards=not (done or accepted or plan.file.subfolders))
    if plans[0].file.subfolders:
        yield f"In all: {total_read(plans)}."
    if accepted is not None:
        yield f"{counted(len(accepted), 'suggested card')} {'added' if done else 'would be added'}."
        for suggestion in () if done else accepted:
            prompt, answer = map(one_line, suggestion.sides)
            yield f"\n  {prompt}\n    → {answer}"
    elif any(plan.file.reading.lessons and plan.file.reading.is_inferred for plan in plans):
        yield "To have cards proposed from the lessons, add --suggest."


def _say_how_to_start(library: Library, decks: Sequence[Path]) -> None:
    place = decks[0] if len(decks) == 1 else Path(os.path.commonpath(decks))
    names = [deck.name for deck in library.decks.values() if library.path_of(deck.id) == place]
    if names:
        name = names[0]
    elif place.parent == library.home.decks:
        name = place.name
    else:
        name = str(place)
    say(f"To start: quizzer study {shlex.quote(name)}")


def _read(file: str, options: ReadOptions, format_name: str) -> list[CheckedFile]:
    if file == "-":
        return [read_stream(sys.stdin.buffer, STANDARD_INPUT, options, format_name, None)]
    stage = f"Reading {Path(file).name}"
    with progress(stage) as report:
        return read_files(typed_path(file), options, format_name, partial(report, stage))


def _plan(
    library: Library, files: Sequence[CheckedFile], output: Path | None, choices: ImportChoices, *, may_ask: bool
) -> Import:
    """Plan the import and, on a terminal, ask about whatever it could replace."""

    def plan_with(choices: ImportChoices) -> Import:
        with progress("Comparing with your decks"):
            return Import(library, files, output, choices)

    planned = plan_with(choices)
    if may_ask:
        asked: set[str] = set()
        while question := next_question(planned, asked):
            if click.confirm(printable(question.text), err=True):
                planned = plan_with(question.if_yes)
    return planned


def _summary(plan: ImportPlan, *, done: bool, with_cards: bool) -> Iterator[str]:
    """Yield the lines about one file, which may end with its first cards."""
    yield f"{plan.file.name} ({plan.file.format}): {amounts_read(plan)}"
    details = [
        *plan.file.reading.how,
        *left_out_lines(plan, for_command=True),
        *change_lines(plan, done=done, for_command=True),
    ]
    if done:
        details += next_steps(plan)
    yield from (f"  {line}" for line in details)
    if with_cards:
        for prompt, answer_lines in first_cards(plan):
            yield f"\n  {prompt}"
            yield from (f"    {line}" for line in answer_lines)
