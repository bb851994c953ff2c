"""Going through suggested cards on a terminal, with one key for each."""

from collections.abc import Sequence
from pathlib import Path
from shutil import get_terminal_size
from tempfile import TemporaryDirectory
from textwrap import fill

import click

from quizzer.app.authoring.editor import edit_file
from quizzer.app.importing.suggestions import Suggestion
from quizzer.app.importing.validate import InvalidCardError
from quizzer.cli.output import say
from quizzer.model.errors import QuizzerError
from quizzer.text.markup import plain

_KEYS = "y accepts, e edits, n rejects, a accepts all the rest, q rejects all the rest."


def review(suggestions: Sequence[Suggestion]) -> list[Suggestion]:
    """Ask about each suggestion, and return those that are accepted."""
    if suggestions:
        say(_KEYS)
    accepted: list[Suggestion] = []
    for position, suggestion in enumerate(suggestions):
        prompt, answer = suggestion.sides
        say(f"\n{position + 1} of {len(suggestions)}, from “{plain(suggestion.lesson)}”")
        _say_wrapped(prompt, "  ")
        _say_wrapped(answer, "  → ")
        key, decided = _decision(suggestion)
        if key == "q":
            break
        if key == "a":
            return [*accepted, *suggestions[position:]]
        if key != "n":
            accepted.append(decided)
        say("  Rejected." if key == "n" else "  Accepted.")
    return accepted


def _say_wrapped(markup: str, start: str) -> None:
    """Print a side of a card after `start`, with lines that break between words."""
    indent = " " * len(start)
    for number, line in enumerate(plain(markup).splitlines()):
        first = indent if number else start
        say(fill(line, get_terminal_size().columns, initial_indent=first, subsequent_indent=indent))


def _decision(suggestion: Suggestion) -> tuple[str, Suggestion]:
    """Wait for a key that decides, and return it with the card. An edit that is given up decides nothing."""
    while True:
        key = click.getchar().lower()
        if key in ("y", "\r", "\n", "n", "a", "q"):
            return key, suggestion
        if key == "e" and (edited := _edited(suggestion)):
            return key, edited
        say(_KEYS)


def _edited(suggestion: Suggestion) -> Suggestion | None:
    """Open the card in the user's editor until it is valid, or is left unchanged."""
    typed = suggestion.yaml
    with TemporaryDirectory() as folder:
        path = Path(folder, "card.yaml")
        path.write_text(typed, encoding="utf-8")
        while True:
            before = typed
            try:
                edit_file(path, 1)
                typed = path.read_text(encoding="utf-8-sig", errors="replace")
                return None if typed == before else suggestion.retyped(typed)
            except InvalidCardError as error:
                _say_wrapped(f"That is not a card: {error}. Press a key to correct it.", "  ")
                click.getchar()
            except QuizzerError as error:  # the editor did not start, which must not lose the choices so far
                say(str(error))
                return None
