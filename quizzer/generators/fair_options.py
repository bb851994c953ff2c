"""Chooses a problem and its wrong options so that no trick finds the right one much more often than chance does.

No single set of options can do that, since every option is the one that some trick picks. So a few problems are drawn,
each with several sets of options. A short series is made from those, in which each entry is the one that does most to
cancel the tricks' gains and losses so far. The learner gets one entry of the series, at random.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from operator import mul

from quizzer.generators.exercise import Exercise, random_options
from quizzer.generators.stable_random import StableRandom
from quizzer.generators.tricks import clues_from, gains, printed_numbers
from quizzer.model.questions import Option

PROBLEMS_COMPARED = 10

_SETS_PER_PROBLEM = 10  # with five, the best trick gains up to five points more
_SERIES_LENGTH = 20
_DIVISIONS = 8  # of the range of the answers, at each of which a guesser may aim
_LEAD_WEIGHT = 20  # how much more a trick that is ahead counts than one that is behind
_SCALE = 120  # makes the gains whole numbers, whose sums are the same in every version of Python


@dataclass(frozen=True, kw_only=True)
class _Candidate:
    """A problem with one set of options, and what each trick gains on it."""

    exercise: Exercise
    options: Sequence[Option]
    gains: dict[str, float]


def hardest_to_guess(draw: Callable[[], Exercise], rng: StableRandom, open_mistakes: Collection[str] = ()) -> Exercise:
    """Draw a few problems, and return one of them with options that give little away."""
    first = draw()
    if not first.wrong_options:
        return first
    problems = [first, *(draw() for _ in range(PROBLEMS_COMPARED - 1))]
    position = rng.below(_SERIES_LENGTH)
    chosen = next(islice(fair_series(problems, rng, open_mistakes), position, None))
    return chosen._replace(options=tuple(rng.shuffled(chosen.options)))


def fair_series(
    problems: Sequence[Exercise], rng: StableRandom, open_mistakes: Collection[str] = ()
) -> Iterator[Exercise]:
    """Yield a series of these problems, with repeats, over which the tricks do about as well as chance."""
    tempting = [problem for problem in problems if problem.offers(open_mistakes)] or problems
    most_options = max(len(problem.options) for problem in tempting)
    full = [problem for problem in tempting if len(problem.options) == most_options]
    candidates = list(_candidates(full, rng, open_mistakes))
    tricks = list({trick: None for candidate in candidates for trick in candidate.gains})
    rows = [[round(_SCALE * candidate.gains.get(trick, 0)) for trick in tricks] for candidate in candidates]
    squares = [sum(map(mul, row, row)) for row in rows]
    totals = [0] * len(tricks)
    for _ in range(_SERIES_LENGTH):
        # The best candidate loses on the tricks that are ahead. The squares favour small gains and losses.
        weights = [total * _LEAD_WEIGHT if total > 0 else total for total in totals]
        costs = [sum(map(mul, row, weights)) + square for row, square in zip(rows, squares, strict=True)]
        best = costs.index(min(costs))
        totals = [total + gain for total, gain in zip(totals, rows[best], strict=True)]
        yield candidates[best].exercise._replace(options=tuple(candidates[best].options))


def _candidates(
    problems: Sequence[Exercise], rng: StableRandom, open_mistakes: Collection[str]
) -> Iterator[_Candidate]:
    learned = clues_from([problem.answer for problem in problems], divisions=_DIVISIONS)
    for problem in problems:
        clues = replace(learned, printed=printed_numbers(problem.prompt, problem.table))
        right = next(option for option in problem.options if option.correct)
        seen = set()
        for _ in range(_SETS_PER_PROBLEM):
            options = random_options(right, problem.wrong_options, rng, open_mistakes)
            texts = frozenset(option.text for option in options)
            if texts not in seen:
                seen.add(texts)
                yield _Candidate(exercise=problem, options=options, gains=gains(options, clues))
