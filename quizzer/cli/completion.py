"""The `completion` command."""

import click
from click.shell_completion import get_completion_class

from quizzer.cli.output import show


@click.command("completion")
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def command(ctx: click.Context, shell: str) -> None:
    """Print the script that completes commands, options and deck ids in a shell.

    Example: quizzer completion bash >> ~/.bashrc
    """
    completer = get_completion_class(shell)
    assert completer is not None
    show(completer(ctx.find_root().command, {}, "quizzer", "_QUIZZER_COMPLETE").source())
