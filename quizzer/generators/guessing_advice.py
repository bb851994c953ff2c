"""Lint's warnings about options that let a trick find the right answer."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from math import sqrt
from random import Random

from quizzer.generators.exercise import DISTRACTORS, Exercise
from quizzer.generators.fair_options import fair_round
from quizzer.generators.stable_random import StableRandom
from quizzer.generators.tricks import LONGEST, Result, Sample, audit, printed_numbers
from quizzer.model.errors import Fault
from quizzer.model.questions import Option

CODE = "guessable"

_LEAST_GAIN = 0.2  # over chance, for a trick to be worth a warning
_DEVIATIONS = 3.3  # high enough that luck seldom explains it, although some forty tricks are tried
_FEWEST_QUESTIONS = 8


def has_one_key(options: Sequence[Option]) -> bool:
    """Return whether there is one right option, and at least one wrong one."""
    return len(options) > 1 and sum(option.correct for option in options) == 1


def guessable_template(problems: Sequence[Exercise]) -> Iterator[Fault]:
    """Yield a warning if a trick beats chance on a template's problems, once their options are chosen."""
    problems = [problem for problem in problems if has_one_key(problem.options)]
    if len(problems) < _FEWEST_QUESTIONS:
        return
    if not problems[0].wrong_options:
        path = "choices"
        fix = "Change the ranges or the options, so that each option is right about as often."
        shown = problems
    elif any(len(problem.options) > DISTRACTORS for problem in problems):
        path = "mistakes"
        fix = "Add mistakes on both sides of the answer, three of each if you can, and widen the ranges."
        shown = list(_with_fair_options(problems))
    else:
        return  # with so few mistakes, the card is meant to be typed
    samples = [Sample(options=each.options, printed=printed_numbers(each.prompt, each.table)) for each in shown]
    for best in audit(samples)[:1]:
        if _is_beyond_luck(best.score, best.chance, len(problems)):
            yield _warning(path, best, f"{best.score:.0%} of the draws", fix)


def guessable_questions(samples: Sequence[Sample]) -> Iterator[tuple[Fault, int]]:
    """Yield a warning if a trick beats chance on the written questions that it applies to, and one that it wins.

    The longest option has a warning of its own, and is left out here.
    """
    for result in audit(samples, are_alike=False):
        if result.trick == LONGEST or result.applied < _FEWEST_QUESTIONS:
            continue
        score = min(result.chance + (result.score - result.chance) * len(samples) / result.applied, 1)
        if _is_beyond_luck(score, result.chance, result.applied):
            where = f"{score:.0%} of {result.applied:,} questions such as this"
            yield _warning("choices", result, where, "Change the wrong options of some of them."), result.first_win
            return


def _with_fair_options(problems: Sequence[Exercise]) -> Iterator[Exercise]:
    rng = StableRandom(Random(0))
    draws = cycle(problems)
    for _ in range(len(problems) // (DISTRACTORS + 1)):
        yield from fair_round(lambda: next(draws), rng)


def _is_beyond_luck(score: float, chance: float, questions: int) -> bool:
    deviation = sqrt(chance * (1 - chance) / questions)
    return score - chance > max(_LEAST_GAIN, _DEVIATIONS * deviation)


def _warning(key: str, result: Result, where: str, fix: str) -> Fault:
    message = f"picking {result.trick} is right in {where}, where chance is {result.chance:.0%}"
    return Fault((key,), message, fix, "warning", CODE)
