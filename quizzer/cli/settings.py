"""The `settings` command."""

from collections.abc import Sequence

import click

from quizzer.app.config import setting_name
from quizzer.app.library import Library
from quizzer.app.organising import find_in_tree
from quizzer.app.settings_form import RETENTION, SettingsForm
from quizzer.cli.options import complete_deck
from quizzer.cli.output import say, show_table


@click.command("settings")
@click.argument("deck", required=False, shell_complete=complete_deck)
@click.option(
    "--set", "assignments", multiple=True, metavar="NAME=VALUE", help="Change a setting; NAME= unsets it. Repeatable."
)
def command(deck: str | None, assignments: Sequence[str]) -> None:
    """Show or change the settings, or the options of one deck or folder. Comments in config.toml are kept.

    Example: quizzer settings spanish --set new_per_day=30 --set desired_retention=85%
    """
    typed = {}
    for assignment in assignments:
        name, equals, value = assignment.partition("=")
        if not equals:
            raise click.UsageError(f"Write --set NAME=VALUE, with no spaces around the sign, and not '{assignment}'.")
        typed[setting_name(name.strip())] = value
    with Library() as library:
        library.refresh()
        form = SettingsForm(library, find_in_tree(library, deck) if deck else None)
        effect = form.load_at(typed[RETENTION]) if RETENTION in typed else ""
        if typed:
            form.save(typed)
        rows = [
            [field.name, field.own or field.inherited, "set here" if field.own else field.source]
            for field in form.fields()
        ]
    show_table([["Setting", "Value", "From"], *rows])
    if effect:
        say(effect)
