"""Chooses a problem and its wrong options so that no trick finds the right one much more often than chance does.

No single set of options can do that, since every option is the one that some trick picks. So a round of four problems
is made, in which the key is the smallest option once, the second smallest once, and so on. Within those places, wrong
options are chosen so that no other clue points to the key twice. The learner gets one of the four, at random.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from math import fsum
from operator import attrgetter

from quizzer.generators.clues import Chances, Seen, clues_to, seen, values_to_aim_at
from quizzer.generators.exercise import DISTRACTORS, Exercise, tempting_options
from quizzer.generators.stable_random import StableRandom
from quizzer.generators.tricks import printed_numbers
from quizzer.model.questions import Option

_PLACES = range(DISTRACTORS + 1)  # of the key by size, as the number of wrong options below it
_MOST_DRAWS = 12
_SETS_PER_PROBLEM = 4
_PASSES = 2  # the second lets the earlier places answer the later ones
_FIRST_USE = 0.2  # what a clue costs if no other problem has it. Each that has it adds 1.

_by_size = attrgetter("size")


class _Problem:
    """A drawn problem, with the wrong options on each side of its key. The nearest come first."""

    def __init__(self, exercise: Exercise, rng: StableRandom, open_mistakes: Collection[str]) -> None:
        self.exercise = exercise
        printed = printed_numbers(exercise.prompt, exercise.table)
        self.key = seen(next(option for option in exercise.options if option.correct), printed)
        self._tempting = tempting_options(exercise.wrong_options, open_mistakes)[:DISTRACTORS]
        self.is_tempting = bool(self._tempting)
        wrong = [seen(option, printed) for option in exercise.wrong_options]
        ascending = sorted(rng.shuffled([self.key, *wrong]), key=_by_size)
        at = next(at for at, each in enumerate(ascending) if each is self.key)
        self._below = ascending[:at][::-1]
        self._above = ascending[at + 1 :]
        self.places = [place for place in _PLACES if self._can_take(place)]

    def option_sets(self, place: int, rng: StableRandom) -> Iterator[list[Seen]]:
        """Yield a few sets of options that have the key in this place: the nearest to it, and some at random."""
        below, above = self._below, self._above
        for _ in range(_SETS_PER_PROBLEM):
            options = [*self._first(below, place), self.key, *self._first(above, DISTRACTORS - place)]
            yield sorted(options, key=_by_size)
            below, above = rng.shuffled(below), rng.shuffled(above)

    def _can_take(self, place: int) -> bool:
        return self._fills(self._below, place) and self._fills(self._above, DISTRACTORS - place)

    def _fills(self, side: Sequence[Seen], count: int) -> bool:
        """Return whether a side can give this many options, with those of open mistakes and without a tie."""
        if self._tempting and count < sum(each.option in self._tempting for each in side):
            return False
        return count == 0 or (count <= len(side) and side[-count].size != self.key.size)

    def _first(self, side: Sequence[Seen], count: int) -> Sequence[Seen]:
        """Return the first options of a side, with priority for those of open mistakes."""
        if self._tempting:
            side = sorted(side, key=lambda each: each.option not in self._tempting)
        return side[:count]


@dataclass(kw_only=True, slots=True)
class _Candidate:
    """A problem with one set of options."""

    exercise: Exercise
    options: Sequence[Seen]
    clues: Chances


def hardest_to_guess(draw: Callable[[], Exercise], rng: StableRandom, open_mistakes: Collection[str] = ()) -> Exercise:
    """Draw a few problems, and return one of them with options that give little away."""
    return rng.pick(fair_round(draw, rng, open_mistakes))


def fair_round(draw: Callable[[], Exercise], rng: StableRandom, open_mistakes: Collection[str] = ()) -> list[Exercise]:
    """Return a problem for each place that the key can take, such that few clues point to the key more than once."""
    first = draw()
    if not first.wrong_options:
        return [first]
    problems = _problems_for_every_place(first, draw, rng, open_mistakes)
    usual_values = values_to_aim_at([problem.key for problem in problems])
    by_place = [_candidates(problems, place, usual_values, rng) for place in _PLACES]
    chosen = _with_fewest_shared_clues([candidates for candidates in by_place if candidates])
    if not chosen:  # there are too few mistakes for a full set of options
        return [max((problem.exercise for problem in problems), key=lambda exercise: len(exercise.options))]
    return [each.exercise._replace(options=_shuffled(each.options, rng)) for each in chosen]


def _problems_for_every_place(
    first: Exercise, draw: Callable[[], Exercise], rng: StableRandom, open_mistakes: Collection[str]
) -> list[_Problem]:
    """Return problems in order of their answers. If any of them offers an open mistake, they all do."""
    drawn = [_Problem(first, rng, open_mistakes)]
    while True:
        drawn.append(_Problem(draw(), rng, open_mistakes))
        usable = [problem for problem in drawn if problem.is_tempting] or drawn
        places = {place for problem in usable for place in problem.places}
        if len(drawn) == _MOST_DRAWS or len(usable) >= len(places) == len(_PLACES):
            return sorted(usable, key=lambda problem: problem.key.size)


def _candidates(
    problems: Sequence[_Problem], place: int, usual_values: Sequence[float], rng: StableRandom
) -> list[_Candidate]:
    """Return the candidates for a place. Small answers get the low places, as they would among options like them."""
    ideal = place * (len(problems) - 1) / DISTRACTORS
    distances = {problem: abs(at - ideal) for at, problem in enumerate(problems) if place in problem.places}
    nearest = min(distances.values(), default=0)
    candidates = []
    for problem, distance in distances.items():
        if distance > nearest + 1:
            continue
        for options in problem.option_sets(place, rng):
            clues = clues_to(problem.key, options, usual_values)
            candidates.append(_Candidate(exercise=problem.exercise, options=options, clues=clues))
    return candidates


def _with_fewest_shared_clues(by_place: Sequence[Sequence[_Candidate]]) -> list[_Candidate]:
    """Return a candidate for each place, chosen in turn as the one whose clues the others have least."""
    chosen: dict[int, _Candidate] = {}
    for _ in range(_PASSES):
        for place, candidates in sorted(enumerate(by_place), key=lambda entry: len(entry[1])):
            chosen.pop(place, None)
            prices: Chances = defaultdict(lambda: _FIRST_USE)
            for other in chosen.values():
                for clue, chance in other.clues.items():
                    prices[clue] += chance
            # Unlike sum, fsum gives the same result in every version of Python.
            costs = [fsum([prices[clue] * chance for clue, chance in each.clues.items()]) for each in candidates]
            chosen[place] = candidates[costs.index(min(costs))]
    return list(chosen.values())


def _shuffled(options: Sequence[Seen], rng: StableRandom) -> tuple[Option, ...]:
    return tuple(rng.shuffled(each.option for each in options))
