"""The `new` command."""

import shlex

import click

from quizzer.app.authoring.new import new_deck_path, start_deck
from quizzer.app.home import Home
from quizzer.cli.options import force_option
from quizzer.cli.output import check_outputs, say, show


@click.command("new")
@click.argument("name")
@force_option
def command(name: str, force: bool) -> None:
    """Write a short starter deck with sample cards, and print its path.

    A plain NAME puts it in your library. A file name, such as biology.yaml, puts it there instead.

    Example: quizzer new biology
    """
    home = Home.default()
    check_outputs(new_deck_path(name, home), force=force)
    path = start_deck(name, home)
    show(str(path))
    goes_by_name = path.parent == home.decks and not name.endswith(path.suffix)
    deck = shlex.quote(name if goes_by_name else str(path))
    say("Open that file in your editor. Then:")
    say(f"  quizzer preview {deck}   shows each card as you save (e opens the editor)")
    say(f"  quizzer lint {deck}      lists any problems")
    say(f"  quizzer study {deck}")
