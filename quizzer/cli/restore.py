"""The `restore` command."""

import time
from dataclasses import asdict

import click

from quizzer.app.backup.backups import backups
from quizzer.app.home import Home
from quizzer.cli.options import json_option
from quizzer.cli.output import progress, say, show, show_json_list, show_table


@click.command("restore")
@click.argument("backup", required=False)
@click.option("--salvage", is_flag=True, help="Start a new store from what is left of a damaged or missing one.")
@json_option
def command(backup: str | None, salvage: bool, as_json: bool) -> None:
    """List the backups, or go back to one. What it replaces is kept as another backup.

    BACKUP is a number from the list, or a file that 'quizzer backup' wrote.

    Example: quizzer restore quizzer-backup.zip
    """
    if [bool(backup), salvage, as_json].count(True) > 1:
        raise click.UsageError("Give one of a backup, --salvage, or --json for the list.")
    home = Home.default()
    if not (backup or salvage):
        _list(home, as_json)
        return
    from quizzer.app.backup.restore import find_backup, restore

    with progress("Restoring"):
        account = restore(home, find_backup(home, backup) if backup else None, time.time)
    show("\n".join(account))


def _list(home: Home, as_json: bool) -> None:
    found = backups(home)
    if as_json:
        show_json_list(asdict(each) | {"path": str(each.path), "bytes": each.path.stat().st_size} for each in found)
    elif found:
        rows = ([each.number, each.made, each.reason, each.holds, each.size] for each in found)
        show_table([["Number", "Made", "Reason", "Holds", "Size"], *rows])
        say(f"They are in {home.backups}. 'quizzer restore NUMBER' goes back to one.")
    else:
        say("There are no backups yet. One is made on each day that you study, and 'quizzer backup' makes one now.")
