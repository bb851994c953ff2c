"""The `decks` command."""

from collections.abc import Sequence

import click

from quizzer.app.home import bundled_decks
from quizzer.app.library import Library
from quizzer.app.records import deck_records
from quizzer.cli.options import decks_argument, json_option
from quizzer.cli.output import say, say_problems, show_json_list, show_table

_HEADINGS = {"id": "Deck", "title": "Title", "cards": "Cards", "new": "New", "learning": "Learning", "due": "Due"}


@click.command("decks")
@decks_argument
@click.option("--forget", is_flag=True, help="Take the named decks out of the library. Files and progress stay.")
@json_option
def command(decks: Sequence[str], forget: bool, as_json: bool) -> None:
    """List the library's decks, with what each has to study today.

    Example: quizzer decks --forget metric-drills
    """
    if forget and not decks:
        raise click.UsageError("Name the decks to forget.")
    library = Library()
    if forget:
        for deck in library.forget(decks):
            say(f"Forgot {deck.name}. Study it again to get it back with its progress.")
        return
    with library.view(decks) as (viewed, scope):
        records = deck_records(viewed, scope)
        say_problems(viewed.problems(scope))
    if as_json:
        show_json_list(records)
    elif records:
        rows = [[record[field] for field in _HEADINGS] for record in records]
        show_table([list(_HEADINGS.values()), *rows])
    unused = bundled_decks().keys() - {deck.name for deck in library.decks.values()}
    if unused and not decks and not as_json:
        say(f"Bundled decks to try with 'quizzer study DECK': {', '.join(sorted(unused))}")
