"""The forms of `report` that are about a class: sharing results, and combining them."""

from collections.abc import Sequence
from pathlib import Path

from quizzer.app.classes.combining import read_class
from quizzer.app.files import write_whole
from quizzer.app.home import Home
from quizzer.app.library import Library
from quizzer.cli.output import check_outputs, say, say_problems, show_json
from quizzer.cli.report_output import ReportPrinter, write_page
from quizzer.reports.blocks import Words
from quizzer.reports.classes.figures import ClassReport
from quizzer.reports.classes.sections import SELF_REPORTED, class_sections, spreadsheets
from quizzer.reports.figures import json_data
from quizzer.reports.sections import USUAL_ROWS, with_headings
from quizzer.text.amounts import counted
from quizzer.text.spreadsheet import csv_bytes


def share_results(decks: Sequence[str], path: Path, name: str, *, force: bool) -> None:
    """Write the learner's results on the named decks, and say what the file holds."""
    from quizzer.app.classes.sharing import contents, results_to_share, write_results  # loads SQLModel

    check_outputs(path, force=force)
    with Library().view(decks, fresh=True) as (viewed, scope):
        say_problems(viewed.problems(scope))
        results = results_to_share(viewed, scope, name)
    write_results(path, results)
    say(f"Wrote {path}, to send to your teacher. {contents(results)}")


def report_on_class(
    folder: Path,
    decks: Sequence[str],
    *,
    in_full: bool,
    as_json: bool,
    html: Path | None,
    csv: Path | None,
    plain: bool,
    force: bool,
) -> None:
    """Combine the results in a folder, and print or write the report."""
    report = read_class(folder, Home.default(), decks)
    sections = class_sections(report, None if in_full else USUAL_ROWS)
    size = counted(len(report.learners), "learner")
    if csv:
        _write_tables(csv, report, force=force)
    if html:
        write_page(html, report.title, size, sections, kind="Class report")
    if as_json:
        show_json(json_data(report))
    if as_json or html or csv:
        say("\n".join([*report.notes, SELF_REPORTED]))
    else:
        printer = ReportPrinter(charts=not plain)
        printer.show(Words(f"Class report · {report.title} · {size}", "strong"), *with_headings(sections))


def _write_tables(path: Path, report: ClassReport, *, force: bool) -> None:
    """Write the learners to `path`, and each other table to a file beside it."""
    learners, *others = spreadsheets(report)
    tables = {path: learners} | {path.with_stem(f"{path.stem}-{table.name}"): table for table in others}
    check_outputs(*tables, force=force)
    for file, table in tables.items():
        write_whole(file, csv_bytes(table.rows))
    say(f"Wrote {', '.join(map(str, tables))}.")
