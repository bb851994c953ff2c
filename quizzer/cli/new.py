import shlex

import click

from quizzer.app.author.new import start_deck
from quizzer.app.home import Home
from quizzer.cli.output import say, show


@click.command("new")
@click.argument("name")
def command(name: str) -> None:
    """Write a short starter deck with one card of each kind, and print its path.

    A plain NAME puts it in your library. A file name, such as biology.yaml, puts it there instead.

    Example: quizzer new biology
    """
    show(str(path := start_deck(name, Home.default())))
    deck = shlex.quote(str(path) if path.parent != Home.default().decks or name.endswith(path.suffix) else name)
    say("Open that file in your editor. Then:")
    say(f"  quizzer preview {deck}   shows each card as you save (e opens the editor)")
    say(f"  quizzer lint {deck}      lists any problems")
    say(f"  quizzer study {deck}")
