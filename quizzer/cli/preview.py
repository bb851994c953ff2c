"""The `preview` command."""

from collections.abc import Iterator
from random import Random

import click

from quizzer.app.authoring.finder import Finder
from quizzer.app.authoring.preview import Preview
from quizzer.app.config import read_settings
from quizzer.app.home import Home
from quizzer.cli.options import deck_argument, plain_option, seed_option
from quizzer.cli.output import has_terminal, progress, say, show_lines
from quizzer.cli.plain_text import feedback_lines, question_lines
from quizzer.kinds import kind_named
from quizzer.text.markup import one_line, plain


@click.command("preview")
@deck_argument
@seed_option
@plain_option
def command(deck: str, seed: int | None, plain: bool) -> None:
    """See a deck's cards as a learner does, each with its problems. It follows the file, and records nothing.

    With --plain, prints every question with its answer, once.

    Example: quizzer preview ml-glossary
    """
    home = Home.default()
    finder = Finder(home)
    path = finder.file(deck)
    with progress("Reading"):
        preview = Preview(path, finder)
    if plain or not has_terminal():
        show_lines(_lines(preview, Random(seed)))
        for problem in preview.checked.problems:
            say(str(problem))
        raise click.exceptions.Exit(int(any(problem.severity == "error" for problem in preview.checked.problems)))
    from quizzer.tui.app import run_app
    from quizzer.tui.screens.preview import PreviewScreen

    run_app(None, lambda: PreviewScreen(preview, seed), read_settings(home.config), [preview.path.parent])


def _lines(preview: Preview, rng: Random) -> Iterator[str]:
    for page in preview.checked.pages:
        if page.card is None:
            continue
        kind = kind_named(page.card.kind)
        for part in page.parts:
            question = preview.question(page.card, part, rng.getrandbits(32))
            heading = f"Line {page.line}: {kind.title}"
            part_title = one_line(kind.part_title(page.card.fields, part))
            yield f"{heading} · {part_title}" if part_title else heading
            yield from question_lines(question)
            if question.hint:
                yield f"Hint: {plain(question.hint)}"
            yield from ("--", *feedback_lines(question, None), "")
