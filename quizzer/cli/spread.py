"""The `spread` command."""

from collections.abc import Sequence

import click

from quizzer.app.library import Library
from quizzer.app.study.backlog import DEFAULT_DAYS, spread_backlog, undo_spread
from quizzer.cli.options import decks_argument
from quizzer.cli.output import say
from quizzer.text.amounts import counted


@click.command("spread")
@decks_argument
@click.option("--days", type=int, default=DEFAULT_DAYS, show_default=True, metavar="N", help="Days to catch up in.")
@click.option("--undo", is_flag=True, help="Take back the last spreading.")
def command(decks: Sequence[str], days: int, undo: bool) -> None:
    """After a break, spread the overdue reviews over the coming days.

    Example: quizzer spread --days 10
    """
    if undo and decks:
        raise click.UsageError("--undo takes back the whole of the last spreading. Name no deck with it.")
    with Library() as library:
        scope = library.select(decks)
        if undo:
            say(f"Took back the spreading of {counted(undo_spread(library), 'review')}.")
        else:
            say(f"Spread {spread_backlog(library, scope, days).in_words()} 'quizzer spread --undo' takes it back.")
