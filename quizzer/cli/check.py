"""The `check` command."""

import click

from quizzer.app.backup import checks
from quizzer.app.library import Library
from quizzer.cli.options import json_option
from quizzer.cli.output import progress, say, show, show_json
from quizzer.model.errors import QuizzerError


@click.command("check")
@click.option("--rebuild", is_flag=True, help="Make schedules, totals and the card index again, after a backup.")
@json_option
def command(rebuild: bool, as_json: bool) -> None:
    """Verify the store, replay its log, and compare that with the cached schedules and totals.

    Example: quizzer check --rebuild
    """
    library = Library()
    if rebuild:
        with progress("Rebuilding"):
            backup = checks.rebuild(library)
        say(f"Rebuilt from the log and the decks. The store as it was is kept in {backup}.")
    with progress("Checking"):
        found = checks.check(library)
    if as_json:
        show_json(vars(found))
    else:
        show(checks.verdict(found))
    if found.faults:
        raise QuizzerError(checks.REBUILD_HINT)
