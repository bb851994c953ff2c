"""The `generate` command."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from functools import partial
from io import StringIO
from pathlib import Path
from random import Random
from typing import Any

import click

from quizzer.app.generate import (
    DrawnProblem,
    ProblemSource,
    deck_sources,
    draw,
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
from quizzer.text.amounts import counted

MAX_PROBLEMS = 100_000

_FORMATS = {".txt": "text", ".html": "html", ".htm": "html", ".yaml": "yaml", ".yml": "yaml", ".json": "json"}
_FILE = click.Path(dir_okay=False, allow_dash=True, path_type=Path)


@dataclass(frozen=True, kw_only=True)
class _SkillChoice:
    """The options that say which problems to draw."""

    metrics: Sequence[str]
    forms: Sequence[str]
    counts: Counts | None
    tags: Sequence[str]


@dataclass(frozen=True, kw_only=True)
class _Sources:
    """What the problems are drawn from, and any errors in the decks that were read for them."""

    title: str
    groups: list[list[ProblemSource]]
    errors: Sequence[Diagnostic] = ()


@dataclass(frozen=True, kw_only=True)
class _Outputs:
    """The format, and the files to write. None stands for standard output."""

    written_as: str
    problems: Path | None
    key: Path | None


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
    outputs = _outputs(options["written_as"], options["as_json"], options["output"], options["key"])
    check_outputs(outputs.problems, outputs.key, force=force)
    choice = _SkillChoice(
        metrics=options["metrics"], forms=options["forms"], counts=options["counts"], tags=options["tags"]
    )
    sources = _sources_named(name, choice)
    if seed is None:
        seed = Random().randrange(1_000_000)
    problems = draw(sources.groups, seed, count)
    note = f"{counted(count, 'problem')} from seed {seed}."
    with _writing_to(outputs.problems):
        if outputs.written_as == "json":
            show_json_list(map(record, problems))
        elif outputs.written_as == "yaml":
            _show_deck(sources.title, note, problems, typed=typed)
        else:
            _show_worksheet(sources.title, note, problems, outputs, typed=typed)
    if outputs.problems or outputs.key:
        to_file = f" to {outputs.problems}" if outputs.problems else ""
        with_key = f", with the key in {outputs.key}" if outputs.key else ""
        say(f"Wrote {counted(count, 'problem')}{to_file}{with_key}.")
    if sources.errors:
        raise click.exceptions.Exit(1)


def _sources_named(name: str, choice: _SkillChoice) -> _Sources:
    if name.lower().replace("_", "-") == NAME:
        return _from_generator(choice)
    if name in GENERATORS.names():
        return _from_plugin(name, choice)
    return _from_decks(name, choice)


def _outputs(written_as: str | None, as_json: bool, output: Path | None, key: Path | None) -> _Outputs:
    """Work out the format and the key's file from whichever options were given."""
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
    return _Outputs(written_as=written_as, problems=output, key=key)


def _from_generator(choice: _SkillChoice) -> _Sources:
    metrics, forms, counts = choice.metrics, choice.forms, choice.counts
    if choice.tags:
        raise click.UsageError(f"--tag is for decks. With {NAME}, use --metric and --form.")
    if counts is not None:
        forms = forms or ["value"]
        if own := [form for form in forms if form in FORMS_WITH_OWN_COUNTS]:
            raise click.UsageError(
                f"The form '{own[0]}' needs more than one matrix's four cells, so takes no --counts."
            )
    groups = skill_sources(chosen_skills(metrics, forms) or skills(), counts)
    return _Sources(title=generator_named(NAME).title, groups=groups)


def _from_plugin(name: str, choice: _SkillChoice) -> _Sources:
    if choice.metrics or choice.forms or choice.tags or choice.counts is not None:
        raise click.UsageError(f"The generator '{name}' takes none of --metric, --form, --counts and --tag.")
    generator = generator_named(name)
    return _Sources(title=generator.title, groups=generator_sources(generator))


def _from_decks(name: str, choice: _SkillChoice) -> _Sources:
    from quizzer.app.authoring.finder import Finder
    from quizzer.app.home import Home
    from quizzer.decks.reader import read_deck

    if choice.counts is not None:
        raise click.UsageError(f"--counts is for {NAME}, not for decks.")
    only = chosen_skills(choice.metrics, choice.forms)
    try:
        files = Finder(Home.default()).files([name])
    except QuizzerError as error:
        raise QuizzerError(f"{error} {did_you_mean(name, GENERATORS.names())}".strip()) from None
    decks = list(map(read_deck, files))
    errors = [problem for deck in decks for problem in deck.problems if problem.severity == "error"]
    say_problems(errors)
    groups = [group for deck in decks for group in deck_sources(deck, only, choice.tags)]
    if not groups:
        which = "valid " if errors else ""
        if only or choice.tags:
            which = "chosen "
        raise QuizzerError(f"No {which}card of '{name}' draws its numbers: that takes 'variables' or 'generator'.")
    title = (decks[0].header.get("title") or files[0].stem) if len(decks) == 1 else name
    return _Sources(title=" ".join(title.split()), groups=groups, errors=errors)


@contextmanager
def _writing_to(path: Path | None) -> Iterator[None]:
    """Send what is printed inside to the file, if there is one."""
    if path is None:
        yield
        return
    from quizzer.app.files import write_whole

    with progress(f"Writing {path.name}"), redirect_stdout(StringIO()) as text:
        yield
    write_whole(path, text.getvalue().encode())


def _show_deck(title: str, note: str, problems: Iterator[DrawnProblem], *, typed: bool) -> None:
    from quizzer.app.fixed_cards import fixed_card
    from quizzer.decks.yaml.writer import deck_yaml

    cards = (
        {"id": f"seed-{each.seed}", **fixed_card(each.exercise.question(typed=typed), each.card).fields}
        for each in problems
    )
    show_lines([deck_yaml({"title": f"{title}: a set of problems", "description": note}, cards).removesuffix("\n")])


def _show_worksheet(title: str, note: str, problems: Iterator[DrawnProblem], outputs: _Outputs, *, typed: bool) -> None:
    from quizzer.app.page_images import PageImages
    from quizzer.reports.render.worksheet import PrintedQuestion, as_page, as_text, worksheet_and_key

    images = PageImages()
    questions = (
        PrintedQuestion(
            question=each.exercise.question(typed=typed), image_source=partial(images.source, each.deck_file)
        )
        for each in problems
    )
    lines = as_page if outputs.written_as == "html" else as_text
    sheet, answers = worksheet_and_key(title, note, questions)
    show_lines(lines(sheet) if outputs.key else lines(sheet, answers))
    if outputs.key:
        with _writing_to(outputs.key):
            show_lines(lines(answers))
    for warning in images.warnings:
        say(warning)
