"""Asks a problem in parts in lines of text."""

from collections.abc import Callable

from quizzer.cli.output import show
from quizzer.cli.plain_text import how_to_answer, question_lines
from quizzer.study.part_turns import PartTurns
from quizzer.text.markup import plain


def ask_parts(turns: PartTurns, read: Callable[[str], str | None], keep: Callable[[str], None] | None = None) -> bool:
    """Read a line for each part, and return whether all were read. `read` gives None if a command has ended the asking.

    `keep` saves the response after each part, and an empty line then leaves an earlier answer as it is.
    """
    for position in range(len(turns.question.parts)):
        turns.position = position
        show("\n".join(question_lines(turns.part)))
        if given := turns.given(position):
            show(f"Your answer: {given}")
        while (line := read(how_to_answer(turns.part))) and (reason := turns.why_refused(line)):
            show(plain(reason))
        if line is None:
            return False
        if line:
            turns.write(line)
        if keep:
            keep(turns.response)
    return True
