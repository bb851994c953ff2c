"""The `add` command."""

from typing import Any

import click

from quizzer.app.authoring.adding import DeckChoice, add_card, deck_to_add_to, described
from quizzer.app.authoring.finder import Finder
from quizzer.app.authoring.form import card_from_form
from quizzer.app.config import read_settings
from quizzer.app.home import Home
from quizzer.cli.options import deck_argument
from quizzer.cli.output import has_terminal, progress, say
from quizzer.kinds import kind_for
from quizzer.kinds.fields import Shape

_FORMS = "Give --term with --definition; --question with --answer, and --choice for each option; or --cloze."


@click.command("add")
@deck_argument
@click.option("--term", metavar="TEXT", help="A word or phrase to define.")
@click.option("--definition", metavar="TEXT", help="What the term means.")
@click.option("--alias", "aliases", multiple=True, metavar="TEXT", help="Another name for the term. Repeatable.")
@click.option("--question", metavar="TEXT", help="What is asked.")
@click.option("--answer", multiple=True, metavar="TEXT", help="The answer; with --choice, once for each right option.")
@click.option("--typed", is_flag=True, help="Have the answer typed and graded.")
@click.option("--choice", "choices", multiple=True, metavar="TEXT", help="An option, right or wrong. Repeatable.")
@click.option("--step", "steps", multiple=True, metavar="TEXT", help="A step to put in order. Repeatable.")
@click.option("--cloze", metavar="TEXT", help="A text with {{deletions}}.")
@click.option("--explanation", metavar="TEXT", help="Detail shown after the answer.")
@click.option("--tag", "tags", multiple=True, metavar="TAG", help="A topic. Repeatable.")
@click.option("--lesson", metavar="ID", help="The lesson that teaches this.")
@click.option("--id", metavar="ID", help="A name that progress follows through any edit.")
def command(deck: str, **given: Any) -> None:
    """Add a card to a deck: from options or, with none, through a form. The rest of the file stays as it is.

    DECK is an id or a file. A file that is not there yet is made.

    Example: quizzer add words.yaml --term Isthmus --definition "A strip of land between two seas"
    """
    given = {name: value for name, value in given.items() if value not in (None, False, ())}
    written = _card(given) if given else None
    if not written and not has_terminal():
        raise click.UsageError(f"The form needs a terminal. {_FORMS}")
    home = Home.default()
    path = deck_to_add_to(deck, Finder(home))
    if not written:
        from quizzer.tui.app import run_app
        from quizzer.tui.screens.add import AddScreen

        run_app(None, lambda: AddScreen(home, [DeckChoice(title=path.stem, path=path)]), read_settings(home.config))
        return
    with progress("Adding"):
        added = add_card(path, written, home)
    say(f"Added at {path}:{added.line}")
    for warning in added.warnings:
        say(f"Warning: {described(warning)}")


def _card(given: dict[str, Any]) -> dict[str, Any]:
    """Return the card that the options describe. Raise UsageError if they do not make one."""
    kind = kind_for(given)
    if kind is None or any(field.required and name not in given for name, field in kind.fields.items()):
        raise click.UsageError(_FORMS)
    if stray := [name for name in given if name not in kind.fields]:
        raise click.UsageError(f"{_flag(stray[0])} does not go with {_flag(kind.key)}.")
    if kind.name == "choice" and "answer" not in given:
        raise click.UsageError("Give --answer with the text of the right option.")
    if "answer" in given and kind.fields["answer"].shape is Shape.TEXT:
        if len(given["answer"]) > 1:
            raise click.UsageError("Only a card with --choice has several of --answer.")
        given = given | {"answer": given["answer"][0]}
    return card_from_form(kind, given)


def _flag(name: str) -> str:
    return next(parameter.opts[0] for parameter in command.params if parameter.name == name)
