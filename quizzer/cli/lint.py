"""The `lint` command."""

from collections import Counter
from collections.abc import Sequence

import click

from quizzer.app.authoring.finder import Finder
from quizzer.app.authoring.lint import LintResult, check_files
from quizzer.app.home import Home
from quizzer.cli.options import decks_argument, json_option
from quizzer.cli.output import progress, say, show_json_list, show_lines
from quizzer.model.errors import Diagnostic
from quizzer.text.amounts import counted


@click.command("lint")
@decks_argument
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--fix", is_flag=True, help="Make the repairs that have only one reading, such as quotes.")
@click.option("--add-ids", is_flag=True, help="Give each card an id, so that its progress follows any edit.")
@json_option
def command(decks: Sequence[str], strict: bool, fix: bool, add_ids: bool, as_json: bool) -> None:
    """Report every problem in decks, each with its place and its fix. Exits 1 on errors, and touches no progress.

    A DECK is an id, a file or a folder; none means the whole library.

    Example: quizzer lint --strict ml-glossary
    """
    finder = Finder(Home.default())
    files = finder.files(decks)
    if not decks and (fix or add_ids):
        files = [file for file in files if not finder.is_bundled(file)]
    results = []
    with progress("Checking") as report:
        for result in check_files(files, finder, fix=fix, add_ids=add_ids):
            results.append(result)
            report("Checking", len(results) / len(files))
    problems = [problem for result in results for problem in result.problems]
    if as_json:
        show_json_list(problem._asdict() for problem in problems)
    else:
        show_lines(map(_described, problems))
    _summarise(results, problems)
    if any(strict or problem.severity == "error" for problem in problems):
        raise click.exceptions.Exit(1)


def _described(problem: Diagnostic) -> str:
    """Return a problem as it is printed. A warning comes with the name that switches it off."""
    named = problem.severity == "warning" and problem.code
    return str(problem._replace(message=f"{problem.message} [{problem.code}]") if named else problem)


def _summarise(results: list[LintResult], problems: list[Diagnostic]) -> None:
    for result in results:
        if result.lines_repaired:
            say(f"{result.file}: repaired {counted(result.lines_repaired, 'line')}.")
        if result.ids_added:
            say(f"{result.file}: added {counted(result.ids_added, 'id')}.")
    if not results:
        say("The library is empty. Name a file or a folder, or start a deck with 'quizzer new NAME'.")
        return
    found = Counter(problem.severity for problem in problems)
    counts = " and ".join(counted(count, severity) for severity, count in sorted(found.items())) or "No problems"
    cards = counted(sum(result.cards for result in results), "card")
    repairable = sum(bool(problem.repair) for problem in problems)
    say(f"{counts} in {counted(len(results), 'deck')}; {cards} can be studied.")
    if repairable:
        say(f"'quizzer lint --fix' can repair {repairable:,} of them.")
