"""The `study` command, and the home screen that the bare command opens."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from quizzer.app.gc_control import gc_paused
from quizzer.app.library import Library
from quizzer.app.study.lifecycle import studying
from quizzer.cli.options import decks_argument, limit_option, minutes_option, plain_option, tag_option
from quizzer.cli.output import has_terminal, progress, say, say_problems
from quizzer.model.scope import Scope

if TYPE_CHECKING:
    from quizzer.study.session import Session


@click.command("study")
@decks_argument
@tag_option
@click.option("--search", metavar="QUERY", help="Ask all that a search finds, due or not, such as is:flagged.")
@limit_option
@minutes_option
@click.option("--practice", is_flag=True, help="Ask anything, and leave the schedule as it is.")
@click.option("--mistakes", is_flag=True, help="Drill the mistakes that are still open.")
@click.option("--more", is_flag=True, help="Go a little past today's limits.")
@plain_option
def command(
    decks: Sequence[str],
    tags: Sequence[str],
    search: str | None,
    limit: int | None,
    minutes: float | None,
    practice: bool,
    mistakes: bool,
    more: bool,
    plain: bool,
) -> None:
    """Study what is due. A DECK is an id, a file or a folder; none means the whole library.

    Example: quizzer study ml-glossary --minutes 10
    """
    # Completing a deck's name loads this module too, and has no time for these.
    from quizzer.app.study.sessions import SessionOptions, add_bundled_course, start_session

    if search is not None and (mistakes or more):
        raise click.UsageError("--search does not go with --mistakes or --more. For one mistake, search mistake:NAME.")
    with studying(say, progress) as library:
        with progress("Reading the decks"):
            scope = library.select(decks, tags)
        if not library.decks and (missing := library.missing_paths()):
            say(f"There is nothing to study while {missing[0]} is missing. Its progress is kept.")
            say("To study something else, name it, as in: quizzer study ml-glossary")
            return
        if not library.decks:
            say("Your library was empty, so the bundled course was added. 'quizzer decks --forget' takes a deck out.")
            scope = add_bundled_course(library)
        if search is not None:
            from quizzer.app.search import find_keys, start_search_session

            keys = find_keys(library, scope, search)
            session = start_search_session(library, keys, practice=practice, limit=limit, minutes=minutes)
            run_session(library, session, scope, plain=plain)
            return
        options = SessionOptions(scope, limit=limit, minutes=minutes, practice=practice, mistakes=mistakes, more=more)
        run_session(library, start_session(library, options), scope, plain=plain, mistakes=mistakes)


def run_session(library: Library, session: "Session", scope: Scope, *, plain: bool, mistakes: bool = False) -> None:
    """Run a session on the full screen, or in plain mode if that is asked for or there is no terminal."""
    if plain or not has_terminal():
        from quizzer.cli.plain import study_plainly

        say_problems(library.problems(scope))
        study_plainly(library, session, scope, mistakes=mistakes)
        return
    with gc_paused():  # holds the launch target, by 15 ms
        from quizzer.tui.app import run_app
        from quizzer.tui.screens.study import first_screen

    run_app(library, lambda: first_screen(session, scope, mistakes=mistakes))


def open_home(ctx: click.Context) -> None:
    """Open the home screen, or list the decks if there is no terminal."""
    if not has_terminal():
        from quizzer.cli.decks import command as list_decks

        ctx.invoke(list_decks)
        return
    with gc_paused():
        from quizzer.tui.app import run_app
        from quizzer.tui.screens.home import HomeScreen

    with studying(say, progress) as library:
        with progress("Reading the decks"):
            library.refresh()
        run_app(library, lambda: HomeScreen(just_refreshed=True))
