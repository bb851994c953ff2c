"""The `report` command."""

from collections.abc import Sequence
from pathlib import Path

import click

from quizzer.app.library import Library
from quizzer.app.output_files import is_report_page
from quizzer.app.reports import PRACTICE_QUESTIONS, build_report, period_of
from quizzer.cli.options import decks_argument, force_option, json_option, tag_option
from quizzer.cli.output import check_outputs, progress, say_problems, show, show_json
from quizzer.cli.report_output import ReportPrinter, write_page
from quizzer.reports.blocks import AdviceList, ReportSection, Words
from quizzer.reports.figures import Advice, Report, json_data
from quizzer.reports.sections import USUAL_ROWS, outline, subtitle, with_headings

_FILE = click.Path(dir_okay=False, path_type=Path)
# The options that each form of the command takes, besides its decks and --force.
_SHARING = {"share", "name"}
_FOR_A_CLASS = {"class_folder", "csv", "in_full", "as_json", "html", "plain"}


@click.command("report")
@decks_argument
@tag_option
@click.option("--days", type=click.IntRange(1, 36_500), metavar="N", help="Only the last N study days.")
@click.option("--since", metavar="DATE", help="Only from this study day on.")
@click.option("--until", metavar="DATE", help="Only up to this study day.")
@click.option("--all", "in_full", is_flag=True, help="List every topic, mistake, leech and question answered.")
@json_option
@click.option(
    "--html", type=click.Path(dir_okay=False, allow_dash=True, path_type=Path), metavar="FILE",
    help="Write one web page, to print or send.",
)  # fmt: skip
@click.option("--plain", is_flag=True, help="Leave out the charts, for screen readers.")
@click.option("--share", type=_FILE, metavar="FILE", help="Write your results on the named decks, for your teacher.")
@click.option("--name", metavar="NAME", help="With --share, the name that your teacher knows you by.")
@click.option(
    "--class", "class_folder", type=click.Path(exists=True, file_okay=False, path_type=Path), metavar="FOLDER",
    help="Combine the files that a class has shared.",
)  # fmt: skip
@click.option("--csv", type=_FILE, metavar="FILE", help="With --class, write tables for a spreadsheet.")
@force_option
def command(
    decks: Sequence[str],
    tags: Sequence[str],
    days: int | None,
    since: str | None,
    until: str | None,
    in_full: bool,
    as_json: bool,
    html: Path | None,
    plain: bool,
    share: Path | None,
    name: str | None,
    class_folder: Path | None,
    csv: Path | None,
    force: bool,
) -> None:
    """Show what to do next, readiness, mistakes, mastery, retention, activity and the hardest questions.

    Example: quizzer report ml-glossary --days 30 --html report.html
    """
    _check_form(click.get_current_context())
    if days and since:
        raise click.UsageError("Give --days or --since, not both.")
    if html and str(html) == "-" and as_json:
        raise click.UsageError("--json and '--html -' cannot share the output. Give --html a file.")
    if html and str(html) != "-":
        check_outputs(html, force=force or is_report_page(html))
    if share and name:
        from quizzer.cli.class_report import share_results

        share_results(decks, share, name, force=force)
        return
    if class_folder:
        from quizzer.cli.class_report import report_on_class

        report_on_class(
            class_folder, decks, in_full=in_full, as_json=as_json, html=html, csv=csv, plain=plain, force=force
        )
        return
    library = Library()
    period = period_of(library, days, since, until)
    with progress("Adding up"), library.view(decks, tags) as (viewed, scope):
        problems = viewed.problems(scope)
        report = build_report(viewed, scope, period, named=bool(decks), in_full=in_full)
    say_problems(problems)
    sections = outline(report, None if in_full else USUAL_ROWS) if html or not as_json else []
    if html:
        write_page(html, report.title, subtitle(report), sections, kind="Progress report")
    if as_json:
        show_json(json_data(report))
    elif not html:
        _show_text(report, sections, decks, charts=not plain)


def _check_form(context: click.Context) -> None:
    """Refuse options that do not go together."""
    given = {name for name, value in context.params.items() if value} - {"decks", "force"}
    if given & _SHARING and (given != _SHARING or not context.params["decks"]):
        raise click.UsageError("To share results, give just the decks, --share FILE and --name NAME.")
    if given & {"class_folder", "csv"} and not ("class_folder" in given and given <= _FOR_A_CLASS):
        raise click.UsageError("--csv needs --class, and a class report covers every tag and day.")


def _show_text(report: Report, sections: Sequence[ReportSection], decks: Sequence[str], *, charts: bool) -> None:
    printer = ReportPrinter(charts=charts)
    printer.show(Words(f"{report.title} · {subtitle(report)}", "strong"))
    for section in sections:
        show()
        if not isinstance(section.blocks[-1], AdviceList):
            printer.show(*with_headings([section]))
            continue
        printer.show(*with_headings([section])[:-1])
        for number, advice in enumerate(report.next, 1):
            printer.show(AdviceList([advice], start=number))
            if advice.about != "mistake" or number == len(report.next):  # one command drills all the mistakes
                printer.show_command(_command_for(advice, decks))


def _command_for(advice: Advice, decks: Sequence[str]) -> list[str]:
    """Return the command that follows a piece of advice."""
    if advice.about == "mistake":
        return ["quizzer", "study", *decks, "--mistakes"]
    what = [advice.name] if advice.about == "deck" else [*decks, "--tag", advice.name]
    how = ["--practice", "--limit", str(PRACTICE_QUESTIONS)] if advice.practice else ["--more"]
    return ["quizzer", "study", *what, *how]
