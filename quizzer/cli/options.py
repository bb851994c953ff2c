"""Arguments and options that mean the same in every command."""

import click
from click.shell_completion import CompletionItem


class _Terse(click.Option):
    """An option whose range is too wide to be worth showing in the help."""

    def get_help_extra(self, ctx: click.Context) -> click.types.OptionHelpExtra:
        return {}


def complete_deck(ctx: click.Context, parameter: click.Parameter, typed: str) -> list[CompletionItem]:
    """Return the deck ids that start with what is typed or, if there are none, let the shell offer files."""
    from quizzer.app.home import Home, bundled_decks
    from quizzer.app.library import Library
    from quizzer.model.errors import QuizzerError
    from quizzer.text.control import printable

    names = set(bundled_decks())
    if Home.default().store.exists():
        try:
            library = Library()
            library.refresh()
        except QuizzerError:
            return []
        names |= {printable(deck.name) for deck in library.decks.values()}
    matches = [CompletionItem(name) for name in sorted(names) if name.startswith(typed)]
    return matches or [CompletionItem(typed, type="file")]


decks_argument = click.argument("decks", nargs=-1, metavar="[DECK]...", shell_complete=complete_deck)
deck_argument = click.argument("deck", shell_complete=complete_deck)
tag_option = click.option("--tag", "tags", multiple=True, metavar="TAG", help="Only cards with this tag. Repeatable.")
force_option = click.option("--force", is_flag=True, help="Replace a file that exists, without asking.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
plain_option = click.option("--plain", is_flag=True, help="Use lines of text. The default without a terminal.")
limit_option = click.option("--limit", type=click.IntRange(1), metavar="N", help="Stop after this many questions.")
minutes_option = click.option(
    "--minutes", type=click.FloatRange(0, min_open=True), metavar="N", help="Stop after this long."
)
seed_option = click.option(
    "--seed", cls=_Terse, type=click.IntRange(0, 2**62), metavar="N", help="Draw the same questions each time."
)
