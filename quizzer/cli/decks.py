"""The `decks` command."""

from collections.abc import Sequence

import click

from quizzer.app.deck_options import unused_tables
from quizzer.app.home import bundled_decks
from quizzer.app.library import Library
from quizzer.app.records import deck_records
from quizzer.cli.options import decks_argument, json_option
from quizzer.cli.output import say, say_problems, show_json_list, show_table

_HEADINGS = {"id": "Deck", "title": "Title", "cards": "Cards", "new": "New", "learning": "Learning", "due": "Due"}


@click.command("decks")
@decks_argument
@click.option("--new-folder", metavar="FOLDER", help="Make a folder, such as languages/spanish.")
@click.option("--rename", metavar="NAME", help="Give the named deck this title, or the named folder this name.")
@click.option("--move", metavar="FOLDER", help="Move the named decks and folders into this folder; . is the top.")
@click.option("--remove", is_flag=True, help="Remove the named decks and folders. Nothing is deleted.")
@click.option("--bring-back", is_flag=True, help="Bring back the named decks and folders, or the last one removed.")
@click.option("--forget", is_flag=True, help="Take the named decks out of the library. Files and progress stay.")
@json_option
def command(decks: Sequence[str], as_json: bool, **changes: str | bool | None) -> None:
    """List the library's decks, each with its share of today's session, or organise them in folders.

    Example: quizzer decks verbs nouns --move spanish
    """
    wanted = {name: value for name, value in changes.items() if value is not None and value is not False}
    if len(wanted) > 1:
        raise click.UsageError("Make one change at a time.")
    with Library() as library:
        if not wanted:
            _list(library, decks, as_json=as_json)
            return
        from quizzer.cli.deck_changes import change_decks

        change, value = wanted.popitem()
        change_decks(library, change, decks, str(value))


def _list(library: Library, decks: Sequence[str], *, as_json: bool) -> None:
    with library.view(decks) as (viewed, scope):
        records = deck_records(viewed, scope)
        say_problems(viewed.problems(scope))
    for name in unused_tables(library):
        say(f"{library.home.config} has options for '{name}', which is no deck or folder of the library.")
    if as_json:
        show_json_list(records)
    elif records:
        rows = [[record[field] for field in _HEADINGS] for record in records]
        show_table([list(_HEADINGS.values()), *rows])
    unused = bundled_decks().keys() - {deck.name for deck in library.decks.values()}
    if unused and not decks and not as_json:
        say(f"Bundled decks to try with 'quizzer study DECK': {', '.join(sorted(unused))}")
