import time
from pathlib import Path

import click

from quizzer.app.care.archives import archive_home
from quizzer.app.home import Home
from quizzer.cli.output import progress, show


@click.command("backup")
@click.argument("file", required=False, type=click.Path(path_type=Path))
@click.option("--force", is_flag=True, help="Replace FILE even if it is not an earlier backup.")
def command(file: Path | None, force: bool) -> None:
    """Write one zip archive of progress, settings and decks, and print its path.

    FILE may be a folder. With none, the archive goes among the home's backups.

    Example: quizzer backup quizzer-backup.zip
    """
    with progress("Backing up"):
        path = archive_home(Home.default(), file, time.time, force=force)
    show(str(path))
