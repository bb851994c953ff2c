import shlex
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import click

from quizzer.app.gc_control import gc_paused
from quizzer.app.home import typed_path
from quizzer.app.importing.import_undo import undo_import
from quizzer.app.importing.importer import STANDARD_INPUT, CheckedFile, Import, ImportPlan, read_path, read_stream
from quizzer.app.importing.merging import Overwrite
from quizzer.app.importing.summary import first_cards, next_steps, summary_lines, summary_record
from quizzer.app.library import Library
from quizzer.cli.options import json_option
from quizzer.cli.output import progress, say, show, show_json
from quizzer.formats.base import KEYS, MARKUPS, ReadOptions
from quizzer.model.errors import QuizzerError
from quizzer.text.amounts import counted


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
    if "-" in (files := files or ["-"]) and sys.stdin.isatty():
        say(f"Paste the text, then press {'Ctrl-Z and Enter' if sys.platform == 'win32' else 'Ctrl-D'}.")
    with gc_paused():
        arrivals = [_read(file, options, format_name) for file in files]
        edits = Overwrite.EDITS if overwrite else Overwrite.NOTHING
        plan = partial(Import, library, arrivals, output, overwrite=edits, remove_many=force)
        planned = _agreed(plan) if not dry_run and sys.stdin.isatty() and sys.stderr.isatty() else _compared(plan)
        failed = [each.name for each in arrivals if each.reading.skipped and each.is_empty]
        if not dry_run and not failed:
            with progress("Saving") as report:
                planned.apply(report)
        _tell(planned.steps, done=not dry_run and not failed, as_json=as_json)
    if failed:
        raise QuizzerError(f"{failed[0]} gave no cards, so nothing was imported.")
    if not dry_run and not as_json and planned.steps[0].decks:
        _say_how_to_start(library, planned.steps[0].decks)


def _say_how_to_start(library: Library, decks: Sequence[Path]) -> None:
    place = decks[0] if len(decks) == 1 else decks[0].parent
    names = [deck.name for deck in library.decks.values() if library.path_of(deck.id) == place]
    name = names[0] if names else place.name if place.parent == library.home.decks else str(place)
    say(f"To start: quizzer study {shlex.quote(name)}")


def _read(file: str, options: ReadOptions, format_name: str) -> CheckedFile:
    if file == "-":
        return read_stream(sys.stdin.buffer, STANDARD_INPUT, options, format_name, None)
    with progress(f"Reading {Path(file).name}"):
        return read_path(typed_path(file), options, format_name)


def _compared(plan: Callable[[], Import]) -> Import:
    with progress("Comparing with your decks"):
        return plan()


def _agreed(plan: "partial[Import]") -> Import:
    """Ask about whatever would be replaced. Each answer can raise the next question, so the plan is made again."""
    planned = _compared(plan)
    if update := [step.arrival.name for step in planned.steps if step.is_in_doubt and _is_newer_version(step)]:
        plan = partial(plan, update=update)
        planned = _compared(plan)
    if _may_remove(planned.steps):
        plan = partial(plan, remove_many=True)
        planned = _compared(plan)
    if planned.conflicts and _gives_way(planned.conflicts):
        planned = _compared(partial(plan, overwrite=Overwrite.CONFLICTS))
    return planned


def _is_newer_version(step: ImportPlan) -> bool:
    say(f"{step.arrival.name} may be a newer version of {step.namesake}.")
    return click.confirm("Update that deck? If not, the file makes a new one.", err=True)


def _may_remove(steps: Sequence[ImportPlan]) -> bool:
    shrunk = [step for step in steps if step.counts["spared"]]
    for step in shrunk:
        say(f"{step.arrival.name} lacks {counted(step.counts['spared'], 'card')} imported before.")
    return bool(shrunk) and click.confirm("Remove them from your deck? Their progress is kept.", err=True)


def _gives_way(conflicts: Sequence[str]) -> bool:
    say(f"The file changes {counted(len(conflicts), 'card')} that you have edited:")
    say("\n".join(f"  {conflict[:76]}" for conflict in conflicts[:10]))
    return click.confirm("Replace your edits?", err=True)


def _tell(steps: Sequence[ImportPlan], *, done: bool, as_json: bool) -> None:
    if as_json:
        show_json(summary_record(steps))
        return
    for step in steps:
        show("\n".join([*summary_lines(step, done=done), *(next_steps(step) if done else first_cards(step))]))
