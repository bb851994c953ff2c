"""The `export` command."""

import codecs
import io
import shlex
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import IO

import click

from quizzer.app.exporting import export_cards, export_reviews
from quizzer.app.files import writing_whole
from quizzer.app.home import DECK_SUFFIXES, Home
from quizzer.app.library import Library
from quizzer.cli.options import decks_argument, force_option, seed_option, tag_option
from quizzer.cli.output import check_outputs, progress, say, say_problems, show_lines
from quizzer.formats.registry import WRITERS, writer_named
from quizzer.model.errors import QuizzerError

_COURSE = "course"


@click.command("export")
@decks_argument
@click.option("--output", "-o", type=click.Path(dir_okay=False, path_type=Path), help="A file, not standard output.")
@click.option("--format", "name", metavar="NAME", help="csv, gift, xml, qti, apkg or course. Default: by --output.")
@click.option("--reviews", is_flag=True, help="Write the review log as CSV, in place of cards.")
@tag_option
@click.option(
    "--draws", type=click.IntRange(0, 1000), default=3, metavar="N", help="Questions for each generated item."
)
@seed_option
@click.option("--no-progress", is_flag=True, help="Leave your reviews and due dates out of an .apkg, to share it.")
@force_option
def command(
    decks: Sequence[str],
    output: Path | None,
    name: str | None,
    reviews: bool,
    tags: Sequence[str],
    draws: int,
    seed: int | None,
    no_progress: bool,
    force: bool,
) -> None:
    """Write a course for a class, cards for Moodle, Canvas, Anki or a spreadsheet, or the review log.

    Example: quizzer export ml-glossary --output ml-glossary.apkg
    """
    output = None if output == Path("-") else output
    name = _format(name, output, reviews=reviews)
    check_outputs(output, force=force)
    if name == _COURSE:
        _export_course(decks, tags, output)
        return
    library = Library()
    with _destination(output) as file, library.view(decks, tags, fresh=True) as (viewed, scope), progress("Exporting"):
        problems = viewed.problems(scope)
        if reviews:
            exported = export_reviews(viewed, scope if decks or tags else None, file)
        elif not scope.decks:
            raise QuizzerError("The library is empty. Name a deck to export.")
        else:
            if output and name == "csv":
                file.write(codecs.BOM_UTF8)  # a spreadsheet takes the mark to mean UTF-8
            exported = export_cards(viewed, scope, name, draws, Random(seed), file, progress=not no_progress)
    say_problems(problems)
    say("\n  ".join([f"Exported {exported.amount}" + (f" to {output}" if output else ""), *exported.remarks]))


@contextmanager
def _destination(output: Path | None) -> Iterator[IO[bytes]]:
    """Open the file that the user named, or else standard output. A terminal is shown the text at the end."""
    if output:
        with writing_whole(output) as file:
            yield file
    elif sys.stdout.isatty():
        text = io.BytesIO()
        yield text
        show_lines(text.getvalue().decode().splitlines())
    else:
        yield sys.stdout.buffer
        sys.stdout.flush()


def _export_course(decks: Sequence[str], tags: Sequence[str], output: Path | None) -> None:
    from quizzer.app.authoring.finder import Finder
    from quizzer.app.classes.course_archive import write_course

    if tags or not output:
        raise click.UsageError("A course is whole decks, written to a file: give --output, and no --tag.")
    amount = write_course(output, Finder(Home.default()).files(decks))
    say(f"Exported {amount} to {output}, with no progress.")
    say(f"To install or update it: quizzer import {shlex.quote(output.name)}")


def _format(name: str | None, output: Path | None, *, reviews: bool) -> str:
    suffix = output.suffix.lower() if output else ""
    known = ", ".join([*WRITERS.names(), _COURSE])
    if not reviews and (name.lower() == _COURSE if name else suffix == ".zip"):
        return _COURSE
    if suffix in DECK_SUFFIXES:
        raise click.UsageError(f"{output} is a deck's name. Export writes {known}; a deck can be copied.")
    if not name and suffix and suffix[1:] not in WRITERS.names():
        raise click.UsageError(f"'{suffix}' does not say what to write. Add --format, with {known}.")
    if name and not {name, name.lower()} & set(WRITERS.names()):
        raise click.UsageError(f"--format is one of {known}, and not '{name}'.")
    writer = writer_named(name or suffix[1:] or "csv")
    if reviews and writer.name != "csv":
        raise click.UsageError("The review log is written as CSV.")
    if writer.binary and not output and sys.stdout.isatty():
        raise click.UsageError(f"The {writer.name} format is not text, so it needs --output.")
    return writer.name
