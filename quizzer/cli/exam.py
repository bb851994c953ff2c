"""The `exam` command, which sets a mock exam or resumes the unfinished one."""

from collections.abc import Sequence
from math import isnan
from typing import Any

import click

from quizzer.app.exams.sitting import exam_to_resume, start_exam
from quizzer.app.study.lifecycle import studying
from quizzer.cli.options import decks_argument, plain_option, seed_option, tag_option
from quizzer.cli.output import has_terminal, progress, say, say_problems
from quizzer.study.exam import MAX_MINUTES, MAX_QUESTIONS, MINUTES_A_QUESTION, ExamOptions
from quizzer.text.amounts import counted

_USUAL = ExamOptions()


class _Amount(click.FloatRange):
    """A number within a range, which may be followed by a per cent sign."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> float:
        value = str(value).removesuffix("%")
        amount: float = super().convert(value, param, ctx)
        return self.fail(f"{value} is not a number.", param, ctx) if isnan(amount) else amount


@click.command("exam")
@decks_argument
@tag_option
@click.option(
    "--questions", type=click.IntRange(1, MAX_QUESTIONS), default=_USUAL.questions, metavar="N", show_default=True,
    help="The length of the paper.",
)  # fmt: skip
@click.option(
    "--minutes", type=_Amount(0, MAX_MINUTES, min_open=True), metavar="N",
    help=f"The time allowed; {MINUTES_A_QUESTION} a question unless given.",
)  # fmt: skip
@click.option(
    "--pass", "pass_mark", type=_Amount(0, 100), default=_USUAL.pass_mark, metavar="PERCENT", show_default=True,
    help="The pass mark.",
)  # fmt: skip
@seed_option
@click.option("--restart", is_flag=True, help="Discard an unfinished exam and set a new paper.")
@plain_option
def command(
    decks: Sequence[str],
    tags: Sequence[str],
    questions: int,
    minutes: float | None,
    pass_mark: float,
    seed: int | None,
    restart: bool,
    plain: bool,
) -> None:
    """Sit a timed paper, balanced across topics, with no feedback until it is handed in. An unfinished one resumes.

    Questions seen least recently come first, so a seed repeats a paper only until more has been answered.

    Example: quizzer exam ml-glossary --questions 20 --minutes 15 --pass 70
    """
    with studying(say, progress) as library:
        scope = library.select(decks, tags)
        options = ExamOptions(questions=questions, minutes=minutes, pass_mark=pass_mark, seed=seed)
        say_problems(library.problems(scope))
        exam = None if restart else exam_to_resume(library, scope if decks or tags else None, options)
        notice = "Resuming the unfinished exam. 'quizzer exam --restart' sets a new paper." if exam else ""
        exam = exam or start_exam(library, scope, options)
        if not notice and len(exam.questions) < questions:
            notice = f"The paper has {counted(len(exam.questions), 'question')}: all that there are to ask."
        if plain or not has_terminal():
            from quizzer.cli.plain_exam import sit_plainly

            sit_plainly(library, exam, notice)
            return
        from quizzer.tui.app import run_app
        from quizzer.tui.screens.exam_sitting import screen_for

        run_app(library, lambda: screen_for(library, exam, notice))
