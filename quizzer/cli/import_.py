"""The `import` command."""

import shlex
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from quizzer.app.gc_control import gc_paused
from quizzer.app.home import typed_path
from quizzer.app.importing.import_undo import undo_import
from quizzer.app.importing.importer import Import, ImportChoices, ImportPlan
from quizzer.app.importing.merging import Overwrite
from quizzer.app.importing.questions import next_question
from quizzer.app.importing.reading import STANDARD_INPUT, CheckedFile, read_path, read_stream
from quizzer.app.importing.summary import (
    amounts_read,
    change_lines,
    first_cards,
    left_out_lines,
    next_steps,
    summary_record,
)
from quizzer.app.library import Library
from quizzer.cli.options import json_option
from quizzer.cli.output import progress, say, show, show_json
from quizzer.formats.base import KEYS, MARKUPS, ReadOptions
from quizzer.model.errors import QuizzerError
from quizzer.text.control import printable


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
    overwrite: bool,
    force: bool,
    undo: bool,
    dry_run: bool,
    as_json: bool,
    **typed: str,
) -> None:
    """Bring in decks and history from other tools. With no FILE, or with -, reads standard input.

    Reads Anki packages and text exports, CSV, TSV, xlsx, Quizlet text, GIFT, Aiken, Moodle XML, Markdown, study
    notes, YAML, JSON and review logs, and tells them apart by content. Importing the same file again updates its decks.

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
        checked = [_read(file, options, format_name) for file in files]
        planned = _plan(library, checked, output, choices, may_ask=not dry_run)
        failed = [file.name for file in checked if file.reading.skipped and file.is_empty]
        is_saved = not dry_run and not failed
        if is_saved:
            with progress("Saving") as report:
                planned.apply(report)
        if as_json:
            show_json(summary_record(planned.plans))
        else:
            show("\n".join(line for plan in planned.plans for line in _summary(plan, done=is_saved)))
    if failed:
        raise QuizzerError(f"{failed[0]} gave no cards, so nothing was imported.")
    if is_saved and not as_json and planned.plans[0].decks:
        _say_how_to_start(library, planned.plans[0].decks)


def _say_how_to_start(library: Library, decks: Sequence[Path]) -> None:
    place = decks[0] if len(decks) == 1 else decks[0].parent
    names = [deck.name for deck in library.decks.values() if library.path_of(deck.id) == place]
    if names:
        name = names[0]
    elif place.parent == library.home.decks:
        name = place.name
    else:
        name = str(place)
    say(f"To start: quizzer study {shlex.quote(name)}")


def _read(file: str, options: ReadOptions, format_name: str) -> CheckedFile:
    if file == "-":
        return read_stream(sys.stdin.buffer, STANDARD_INPUT, options, format_name, None)
    with progress(f"Reading {Path(file).name}"):
        return read_path(typed_path(file), options, format_name)


def _plan(
    library: Library, files: Sequence[CheckedFile], output: Path | None, choices: ImportChoices, *, may_ask: bool
) -> Import:
    """Plan the import and, on a terminal, ask about whatever it could replace."""

    def plan_with(choices: ImportChoices) -> Import:
        with progress("Comparing with your decks"):
            return Import(library, files, output, choices)

    planned = plan_with(choices)
    if may_ask and sys.stdin.isatty() and sys.stderr.isatty():
        asked: set[str] = set()
        while question := next_question(planned, asked):
            if click.confirm(printable(question.text), err=True):
                planned = plan_with(question.if_yes)
    return planned


def _summary(plan: ImportPlan, *, done: bool) -> Iterator[str]:
    """Yield the lines about one file. Until it is saved, they end with its first cards."""
    yield f"{plan.file.name} ({plan.file.format}): {amounts_read(plan)}"
    details = [
        *plan.file.reading.how,
        *left_out_lines(plan, for_command=True),
        *change_lines(plan, done=done, for_command=True),
    ]
    if done:
        details += next_steps(plan)
    yield from (f"  {line}" for line in details)
    if not done:
        for prompt, answer_lines in first_cards(plan):
            yield f"\n  {prompt}"
            yield from (f"    {line}" for line in answer_lines)
