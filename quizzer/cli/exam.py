"""The `exam` command, which sets a mock exam, resumes the unfinished one, or writes one to print."""

from collections.abc import Sequence
from math import isnan
from pathlib import Path
from random import Random
from typing import Any

import click

from quizzer.app.exams.definitions import ExamRequest
from quizzer.app.exams.setting import MAX_VERSIONS, set_paper
from quizzer.app.exams.sitting import exam_to_resume, start_exam
from quizzer.app.library import Library
from quizzer.app.study.lifecycle import studying
from quizzer.cli.options import decks_argument, force_option, plain_option, seed_option, tag_option
from quizzer.cli.output import check_outputs, has_terminal, progress, say, say_problems
from quizzer.study.exam import MAX_MINUTES, MAX_QUESTIONS, MAX_WEIGHT, MINUTES_A_QUESTION, ExamOptions, Paper
from quizzer.text.amounts import counted

_USUAL = ExamOptions()


class _Amount(click.FloatRange):
    """A number within a range, which may be followed by a per cent sign."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> float:
        value = str(value).removesuffix("%")
        amount: float = super().convert(value, param, ctx)
        return self.fail(f"{value} is not a number.", param, ctx) if isnan(amount) else amount


def _weight(text: str) -> tuple[str, float]:
    """Read a topic and its weight, written as TOPIC=2."""
    topic, _, weight = text.rpartition("=")
    if not topic:
        raise ValueError("Write a topic and a number, as in leakage=2.")
    return topic, _Amount(0, MAX_WEIGHT).convert(weight, None, None)


@click.command("exam")
@decks_argument
@tag_option
@click.option("--paper", metavar="ID", help="An exam that the deck defines.")
@click.option(
    "--questions", type=click.IntRange(1, MAX_QUESTIONS), metavar="N",
    help=f"The length of the paper; {_USUAL.questions} unless given.",
)  # fmt: skip
@click.option(
    "--minutes", type=_Amount(0, MAX_MINUTES, min_open=True), metavar="N",
    help=f"The time allowed; {MINUTES_A_QUESTION} a question unless given.",
)  # fmt: skip
@click.option(
    "--pass", "pass_mark", type=_Amount(0, 100), metavar="PERCENT",
    help=f"The pass mark; {_USUAL.pass_mark} unless given.",
)  # fmt: skip
@click.option(
    "--weight", "weights", type=_weight, multiple=True, metavar="TOPIC=N",
    help="Multiply a topic's share; 0 leaves it out. Repeatable.",
)  # fmt: skip
@seed_option
@click.option(
    "--output", "-o", type=click.Path(dir_okay=False, path_type=Path),
    help="Write the paper and its key to print, as .html or .txt, and do not sit it.",
)  # fmt: skip
@click.option(
    "--versions", type=click.IntRange(1, MAX_VERSIONS), metavar="N",
    help="With --output: the same cards N times, with other numbers and orders.",
)  # fmt: skip
@force_option
@click.option("--restart", is_flag=True, help="Discard an unfinished exam and set a new paper.")
@plain_option
def command(
    decks: Sequence[str],
    tags: Sequence[str],
    output: Path | None,
    versions: int | None,
    force: bool,
    restart: bool,
    plain: bool,
    **terms: Any,
) -> None:
    """Sit a timed paper, with no feedback until it is handed in, or print one. An unfinished exam resumes.

    With --seed, everyone who has the same decks gets the same paper, whatever they have studied.

    Example: quizzer exam model-evaluation --paper final
    """
    terms["weights"] = dict(terms["weights"]) or None
    given = {name: value for name, value in terms.items() if value is not None}
    if "paper" in given and (tags or "questions" in given or "weights" in given):
        raise click.UsageError("--paper has its own topics and counts, so takes no --tag, --questions or --weight.")
    if versions and not output:
        raise click.UsageError("--versions is for printing. Add --output paper.html.")
    request = ExamRequest(decks=decks, tags=tags, options=given)
    if output:
        _print(request, output, versions or 1, force=force)
    else:
        _sit(request, restart=restart, plain=plain)


def _sit(request: ExamRequest, *, restart: bool, plain: bool) -> None:
    with studying(say, progress) as library:
        wanted = request.resolved(library, library.select(request.decks, request.tags))
        scope = library.select(wanted.decks, request.tags)
        say_problems(library.problems(scope))
        named = scope if wanted.decks or request.tags else None
        exam = None if restart else exam_to_resume(library, named, wanted.options)
        notice = "Resuming the unfinished exam. 'quizzer exam --restart' sets a new paper." if exam else ""
        exam = exam or start_exam(library, scope, wanted.options, wanted.definition)
        notice = notice or _if_short(exam.paper)
        if plain or not has_terminal():
            from quizzer.cli.plain_exam import sit_plainly

            sit_plainly(library, exam, notice)
            return
        from quizzer.tui.app import run_app
        from quizzer.tui.screens.exam_sitting import screen_for

        run_app(library, lambda: screen_for(library, exam, notice))


def _print(request: ExamRequest, output: Path, versions: int, *, force: bool) -> None:
    from quizzer.app.exams.printing import files_for, write_versions

    files = files_for(output, versions)
    check_outputs(*(path for each in files for path in (each.paper, each.key)), force=force)
    with Library() as library, library.view(request.decks, request.tags, fresh=True) as (first, named):
        wanted = request.resolved(first, named)
        with first.view(wanted.decks, request.tags) as (visitor, scope):
            say_problems(visitor.problems(scope))
            options = wanted.options
            if options.seed is None:
                options = options._replace(seed=Random().randrange(1_000_000))
            with progress("Writing the papers"):
                paper = set_paper(visitor, scope, options, wanted.definition)
                warnings = write_versions(visitor, paper, files)
    for message in filter(None, [_if_short(paper), *warnings]):
        say(message)
    for each in files:
        say(f"Wrote {each.paper}, with the key in {each.key}.")
    say(f"The seed is {options.seed}. Add --seed {options.seed} to get the same questions again.")


def _if_short(paper: Paper) -> str:
    if len(paper.tasks) >= paper.options.questions:
        return ""
    return f"The paper has {counted(len(paper.tasks), 'question')}: all that there are to ask."
