"""The `drill` command."""

from collections.abc import Sequence
from random import Random

import click

from quizzer.cli.options import decks_argument, limit_option, minutes_option, plain_option, seed_option, tag_option
from quizzer.cli.output import progress, say
from quizzer.cli.skill_options import chosen_skills, form_option, metric_option
from quizzer.generators.confusion_matrix import NAME, skills
from quizzer.model.errors import QuizzerError


@click.command("drill")
@decks_argument
@metric_option
@form_option
@tag_option
@click.option("--search", metavar="QUERY", help="Drill all that a search finds, of any kind, such as is:missed.")
@limit_option
@minutes_option
@seed_option
@plain_option
def command(
    decks: Sequence[str],
    metrics: Sequence[str],
    forms: Sequence[str],
    tags: Sequence[str],
    search: str | None,
    limit: int | None,
    minutes: float | None,
    seed: int | None,
    plain: bool,
) -> None:
    """Answer fresh problems without end, more often on your weak skills. The schedule stays as it is.

    Example: quizzer drill --metric precision --metric recall
    """
    from quizzer.app.search import items_found
    from quizzer.app.study.drills import BUNDLED_DRILLS, add_drills_if_lacking, drill_items, drill_scope, start_drill
    from quizzer.app.study.lifecycle import studying
    from quizzer.cli.study import run_session

    only = chosen_skills(metrics, forms) or (skills() if list(decks) == [NAME] else None)
    with studying(say, progress) as library:
        if not decks and search is None and add_drills_if_lacking(library, only, metrics, forms):
            say(f"No deck of yours draws those problems, so '{BUNDLED_DRILLS}' was added to your library.")
        scope = drill_scope(library, decks, tags)
        items = drill_items(library, scope, only) if search is None else items_found(library, scope, search, only)
        if not items:
            fix = "Try it without --tag" if tags else f"Try 'quizzer drill {BUNDLED_DRILLS}'"
            problems = [str(problem) for problem in library.problems(scope)[:10]]
            raise QuizzerError("\n".join([*problems, f"No card here draws problems of that kind. {fix}."]))
        session = start_drill(library, items, Random(seed), limit, minutes)
        if session.turn is None:
            raise QuizzerError("Every item to drill is suspended or buried. 'quizzer cards' finds them.")
        run_session(library, session, scope, plain=plain)
