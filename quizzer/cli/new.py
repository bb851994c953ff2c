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
    """Write a short starter deck with one card of each kind, and print its path.

    A plain NAME puts it in your library. A file name, such as biology.yaml, puts it there instead.

    Example: quizzer new biology
    """
    check_outputs(new_deck_path(name, Home.default()), force=force)
    path = start_deck(name, Home.default(), force=True)  # any question was put above
    show(str(path))
    deck = shlex.quote(str(path) if path.parent != Home.default().decks or name.endswith(path.suffix) else name)
    say("Open that file in your editor. Then:")
    say(f"  quizzer preview {deck}   shows each card as you save (e opens the editor)")
    say(f"  quizzer lint {deck}      lists any problems")
    say(f"  quizzer study {deck}")
