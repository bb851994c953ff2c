"""The `due` command."""

from collections.abc import Sequence

import click

from quizzer.app.library import Library
from quizzer.app.study.today import counts_of, todays_queue
from quizzer.cli.options import decks_argument, json_option, tag_option
from quizzer.cli.output import show, show_json


@click.command("due")
@decks_argument
@tag_option
@json_option
def command(decks: Sequence[str], tags: Sequence[str], as_json: bool) -> None:
    """Print what is left to study today on one line, for a shell prompt or a status bar.

    Example: quizzer due ml-glossary
    """
    with Library() as own, own.view(decks, tags) as (library, scope):
        counts = counts_of(todays_queue(library, scope))
    if as_json:
        show_json(counts._asdict())
    else:
        show(f"{counts.due} due, {counts.learning} learning, {counts.new} new")
