"""The `cards` command."""

from collections.abc import Sequence

import click

from quizzer.app.browse import records_of, summaries_of
from quizzer.app.library import Library
from quizzer.app.search import SORT_COLUMNS, Sort, find
from quizzer.cli.options import decks_argument, json_option, tag_option
from quizzer.cli.output import say, say_problems, show_json_list, show_lines
from quizzer.text.markup import one_line


@click.command("cards")
@decks_argument
@click.option("--search", default="", metavar="QUERY", help="Only the cards that a search finds, as in the browser.")
@tag_option
@click.option("--due", is_flag=True, help="Only cards with an item due today.")
@click.option("--new", is_flag=True, help="Only cards with an item not yet studied.")
@click.option("--flagged", is_flag=True, help="Only cards with a flagged item.")
@click.option("--suspended", is_flag=True, help="Only cards with a suspended item.")
@click.option("--leech", is_flag=True, help="Only cards with an item that keeps being forgotten.")
@click.option("--dormant", is_flag=True, help="Cards that are in no deck now, whose history is kept.")
@click.option("--sort", type=click.Choice(SORT_COLUMNS), help="List them in the order of this column.")
@click.option("--reverse", is_flag=True, help="With --sort, list them from last to first.")
@json_option
def command(
    decks: Sequence[str],
    search: str,
    tags: Sequence[str],
    sort: str | None,
    reverse: bool,
    as_json: bool,
    **states: bool,
) -> None:
    """List cards, one to a line: where it is, its prompt and its answer. The best match comes first.

    Example: quizzer cards ml-glossary --search recall
    """
    with Library() as own, own.view(decks, tags) as (library, scope):
        say_problems(library.problems(scope))
        chosen = [state for state, is_chosen in states.items() if is_chosen]
        rows = find(library, scope, search, chosen, sort=Sort(column=sort or "", descending=reverse))
        if as_json:
            show_json_list(records_of(library, rows))
        elif rows:
            cards = summaries_of(library, rows)
            show_lines(f"{place}\t{one_line(card.prompt)}\t{one_line(card.answer)}" for place, card in cards)
        else:
            say("No card matches." if library.decks else "The library is empty. Name a deck, or run 'quizzer study'.")
