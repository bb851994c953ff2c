"""Going through suggested cards on a terminal, with one key for each."""

from collections.abc import Sequence

import click

from quizzer.app.importing.suggestions import Suggestion
from quizzer.cli.output import say
from quizzer.model.errors import QuizzerError
from quizzer.text.markup import one_line

_KEYS = "y accepts, e edits, n rejects, a accepts all the rest, q rejects all the rest."


def review(suggestions: Sequence[Suggestion]) -> list[Suggestion]:
    """Ask about each suggestion, and return those that are accepted."""
    accepted: list[Suggestion] = []
    for position, suggestion in enumerate(suggestions):
        if position == 0:
            say(_KEYS)
        prompt, answer = map(one_line, suggestion.sides)
        say(f"\n{position + 1} of {len(suggestions)}, from “{suggestion.lesson}”\n  {prompt}\n  → {answer}")
        while (key := click.getchar().lower()) not in ("y", "\r", "\n", "e", "n", "a", "q"):
            say(_KEYS)
        if key == "q":
            break
        if key == "a":
            return [*accepted, *suggestions[position:]]
        if key != "n":
            accepted.append(_edited(suggestion) if key == "e" else suggestion)
        say("  Rejected." if key == "n" else "  Accepted.")
    return accepted


def _edited(suggestion: Suggestion) -> Suggestion:
    """Open the card in the user's editor until it is valid. Leaving without saving keeps it as it was suggested."""
    typed: str | None = suggestion.block.text
    while typed := click.edit(typed, extension=".yaml"):
        try:
            return suggestion.retyped(typed)
        except QuizzerError as error:
            say(f"That is not a card: {error}. Press a key to correct it.")
            click.getchar()
    return suggestion
