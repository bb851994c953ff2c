from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from functools import partial
from io import StringIO
from pathlib import Path
from random import Random
from typing import Any

import click

from quizzer.app.generate import (
    Drawn,
    ProblemSource,
    deck_sources,
    draw,
    fixed_card,
    generator_sources,
    record,
    skill_sources,
)
from quizzer.cli.options import force_option, json_option, seed_option, tag_option
from quizzer.cli.output import check_outputs, progress, say, say_problems, show_json_list, show_lines
from quizzer.cli.skill_options import chosen_skills, form_option, metric_option
from quizzer.generators import GENERATORS, generator_named
from quizzer.generators.confusion_matrix import FORMS_WITH_OWN_COUNTS, NAME, skills
from quizzer.generators.confusion_matrix.counts import Counts, parse_counts
from quizzer.model.errors import Diagnostic, QuizzerError, did_you_mean
from quizzer.model.questions import Question
from quizzer.text.amounts import counted

MAX_PROBLEMS = 100_000

_FindSources = Callable[..., tuple[str, list[list[ProblemSource]], list[Diagnostic]]]

_FORMATS = {".txt": "text", ".html": "html", ".htm": "html", ".yaml": "yaml", ".yml": "yaml", ".json": "json"}
_FILE = click.Path(dir_okay=False, allow_dash=True, path_type=Path)


@click.command("generate")
@click.argument("name")
@click.option("--count", type=click.IntRange(1, MAX_PROBLEMS), default=10, metavar="N", help="How many. Default: 10.")
@seed_option
@metric_option
@form_option
@click.option("--counts", type=parse_counts, metavar="tp=N,fn=N,fp=N,tn=N", help="Use this matrix for every problem.")
@tag_option
@click.option("--typed", is_flag=True, help="Leave the options out of a worksheet or a deck.")
@click.option("--output", "-o", type=_FILE, help="A file, not standard output.")
@click.option("--key", type=_FILE, help="A file for a worksheet's answers. Default: beside --output, as NAME-key.")
@click.option(
    "--format",
    "written_as",
    type=click.Choice(["text", "html", "yaml", "json"], case_sensitive=False),
    help="A worksheet as text or html, a yaml deck, or json. Default: by --output, or text.",
)
@json_option
@force_option
def command(name: str, count: int, seed: int | None, typed: bool, force: bool, **options: Any) -> None:
    """Write fresh problems. NAME is a generator, such as confusion-matrix, or a deck whose cards draw their numbers.

    Example: quizzer generate confusion-matrix --metric recall --count 20 --output sheet.html
    """
    written_as, output, key = _destinations(
        options["written_as"], options["as_json"], options["output"], options["key"]
    )
    check_outputs(output, key, force=force)
    if name.lower().replace("_", "-") == NAME:
        find: _FindSources = _from_generator
    else:
        find = partial(_from_plugin if name in GENERATORS.names() else _from_decks, name)
    title, groups, errors = find(options["metrics"], options["forms"], options["counts"], options["tags"])
    seed = Random().randrange(1_000_000) if seed is None else seed
    problems, note = draw(groups, seed, count), f"{counted(count, 'problem')} from seed {seed}."
    with _writing_to(output):
        if written_as == "json":
            show_json_list(map(record, problems))
        elif written_as == "yaml":
            _show_deck(title, note, problems, typed=typed)
        else:
            _show_worksheet(title, note, (each.exercise.question(typed=typed) for each in problems), written_as, key)
    if output or key:
        places = (f" to {output}" if output else "") + (f", with the key in {key}" if key else "")
        say(f"Wrote {counted(count, 'problem')}{places}.")
    if errors:
        raise click.exceptions.Exit(1)


def _destinations(
    written_as: str | None, as_json: bool, output: Path | None, key: Path | None
) -> tuple[str, Path | None, Path | None]:
    output, key = (None if path == Path("-") else path for path in (output, key))
    suffix = (output or key or Path()).suffix.lower()
    if as_json and written_as not in (None, "json"):
        raise click.UsageError("Give --json or --format, not both.")
    written_as = "json" if as_json else written_as or _FORMATS.get(suffix or ".txt")
    if not written_as:
        raise click.UsageError(f"'{suffix}' does not say what to write. Use {', '.join(_FORMATS)}, or add --format.")
    if written_as in ("json", "yaml"):
        if key:
            raise click.UsageError("--key is for worksheets: JSON and decks hold their own answers.")
    elif output and not key and (output.is_file() or not output.exists()):
        key = output.with_stem(f"{output.stem}-key")
    if output and key and output.resolve() == key.resolve():
        raise click.UsageError("--output and --key name the same file.")
    return written_as, output, key


def _from_generator(
    metrics: Sequence[str], forms: Sequence[str], counts: Counts | None, tags: Sequence[str]
) -> tuple[str, list[list[ProblemSource]], list[Diagnostic]]:
    if tags:
        raise click.UsageError(f"--tag is for decks. With {NAME}, use --metric and --form.")
    if counts is not None:
        forms = forms or ["value"]
        if own := [form for form in forms if form in FORMS_WITH_OWN_COUNTS]:
            raise click.UsageError(
                f"The form '{own[0]}' needs more than one matrix's four cells, so takes no --counts."
            )
    return generator_named(NAME).title, skill_sources(chosen_skills(metrics, forms) or skills(), counts), []


def _from_plugin(
    name: str, metrics: Sequence[str], forms: Sequence[str], counts: Counts | None, tags: Sequence[str]
) -> tuple[str, list[list[ProblemSource]], list[Diagnostic]]:
    if metrics or forms or tags or counts is not None:
        raise click.UsageError(f"The generator '{name}' takes none of --metric, --form, --counts and --tag.")
    generator = generator_named(name)
    return generator.title, generator_sources(generator), []


def _from_decks(
    name: str, metrics: Sequence[str], forms: Sequence[str], counts: Counts | None, tags: Sequence[str]
) -> tuple[str, list[list[ProblemSource]], list[Diagnostic]]:
    from quizzer.app.authoring.finder import Finder
    from quizzer.app.home import Home
    from quizzer.decks.reader import read_deck

    if counts is not None:
        raise click.UsageError(f"--counts is for {NAME}, not for decks.")
    only = chosen_skills(metrics, forms)
    try:
        files = Finder(Home.default()).files([name])
    except QuizzerError as error:
        raise QuizzerError(f"{error} {did_you_mean(name, GENERATORS.names())}".strip()) from None
    decks = list(map(read_deck, files))
    errors = [problem for deck in decks for problem in deck.problems if problem.severity == "error"]
    say_problems(errors)
    if not (groups := [group for deck in decks for group in deck_sources(deck, only, tags)]):
        which = "chosen " if only or tags else "sound " * bool(errors)
        raise QuizzerError(f"No {which}card of '{name}' draws its numbers: that takes 'variables' or 'generator'.")
    title = decks[0].header.get("title") or files[0].stem if len(decks) == 1 else name
    return " ".join(title.split()), groups, errors


@contextmanager
def _writing_to(path: Path | None) -> Iterator[None]:
    """What is printed inside goes to the file, if there is one."""
    if path is None:
        yield
        return
    from quizzer.app.files import write_whole

    with progress(f"Writing {path.name}"), redirect_stdout(StringIO()) as text:
        yield
    write_whole(path, text.getvalue().encode())


def _show_deck(title: str, note: str, problems: Iterator[Drawn], *, typed: bool) -> None:
    from quizzer.decks.yaml.writer import deck_yaml

    cards = (
        {"id": f"seed-{each.seed}", **fixed_card(each.exercise.question(typed=typed), each.card).fields}
        for each in problems
    )
    show_lines([deck_yaml({"title": f"{title}: a set of problems", "description": note}, cards).removesuffix("\n")])


def _show_worksheet(title: str, note: str, questions: Iterator[Question], written_as: str, key: Path | None) -> None:
    from quizzer.reports.render.worksheet import as_page, as_text, worksheet_and_key

    lines = as_page if written_as == "html" else as_text
    sheet, answers = worksheet_and_key(title, note, questions)
    show_lines(lines(sheet) if key else lines(sheet, answers))
    if key:
        with _writing_to(key):
            show_lines(lines(answers))
