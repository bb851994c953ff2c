from collections.abc import Sequence

import click

from quizzer.app.library import Library
from quizzer.app.listing import card_records
from quizzer.cli.options import decks_argument, json_option, tag_option
from quizzer.cli.output import say_problems, show, show_json_list
from quizzer.store.items import items_in
from quizzer.text.markup import one_line


@click.command("cards")
@decks_argument
@tag_option
@json_option
def command(decks: Sequence[str], tags: Sequence[str], as_json: bool) -> None:
    """List cards.

    Example: quizzer cards ml-glossary --json
    """
    library = Library()
    with library.visiting(decks, tags) as scope:
        say_problems(library.problems(scope))
        records = card_records(library, items_in(library.db, scope))
        if as_json:
            show_json_list(records)
            return
        for record in records:
            show(f"{record['deck']}:{record['line']}\t{one_line(record['prompt'])}\t{one_line(record['answer'])}")
