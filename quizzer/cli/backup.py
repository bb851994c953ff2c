"""The `backup` command."""

import time
from pathlib import Path

import click

from quizzer.app.backup.archives import archive_home
from quizzer.app.home import Home, typed_path
from quizzer.cli.options import force_option
from quizzer.cli.output import check_outputs, progress, show


@click.command("backup")
@click.argument("file", required=False, type=click.Path(path_type=Path))
@force_option
def command(file: Path | None, force: bool) -> None:
    """Write one zip archive of progress, settings and decks, and print its path.

    FILE may be a folder. With none, the archive goes among the home's backups.

    Example: quizzer backup quizzer-backup.zip
    """
    if file:
        check_outputs(typed_path(file), force=force)
    with progress("Backing up"):
        path = archive_home(Home.default(), file, time.time, force=True)  # any question was put above
    show(str(path))
