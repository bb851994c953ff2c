"""The `sync` command."""

from pathlib import Path

import click

from quizzer.app.library import Library
from quizzer.app.sync.shared_folder import sync_now
from quizzer.cli.output import progress, say, show


@click.command("sync")
@click.argument("folder", required=False, type=click.Path(path_type=Path))
@click.option("--off", is_flag=True, help="Stop syncing. Progress stays, here and in the folder.")
def command(folder: Path | None, off: bool) -> None:
    """Share progress with other computers through a folder that git, Syncthing or Dropbox carries between them.

    The FOLDER is remembered, and is then synced at the start and end of every session. Decks are not copied:
    keep them in the shared folder too, and study them from there.

    Example: quizzer sync ~/Dropbox/quizzer
    """
    if off and folder:
        raise click.UsageError("Give a folder or --off, not both.")
    library = Library()
    if off:
        library.sync_folder = None
        show("Sync is off.")
        return
    with progress("Syncing") as report:
        synced = sync_now(library, folder, report)
    for notice in synced.notices:
        say(notice)
    for line in synced.account:
        show(line)
