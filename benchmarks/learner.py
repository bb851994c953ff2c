"""A simulated learner, who forgets as FSRS-6 says and answers as its library's simulator does."""

from collections import defaultdict
from functools import cache
from random import Random

import fsrs_rs_python as fsrs

from quizzer.model.progress import Phase, Rating
from quizzer.scheduling.memory import DEFAULT_PARAMETERS, MemoryModel

_HABITS = fsrs.default_simulator_config()
_FIRST, _PASSES = _HABITS.first_rating_prob, _HABITS.review_rating_prob
_NEXT = {Phase.LEARNING: _HABITS.learning_step_transitions, Phase.RELEARNING: _HABITS.relearning_step_transitions}
_SECONDS = dict(zip((Phase.LEARNING, Phase.REVIEW, Phase.RELEARNING), _HABITS.state_rating_costs, strict=True))
_SECONDS[Phase.NEW] = _SECONDS[Phase.LEARNING]
_RATINGS = list(Rating)


def unlike_the_defaults(first_stability, growth, decay):
    """Parameters with the first stabilities multiplied, the log of their growth moved, and another curve."""
    w = DEFAULT_PARAMETERS
    return (*(stability * first_stability for stability in w[:4]), *w[4:8], w[8] + growth, *w[9:20], decay)


FORGETFUL = unlike_the_defaults(0.4, -0.4, 0.35)
RETENTIVE = unlike_the_defaults(2.5, 0.4, 0.1)


class Learner:
    def __init__(self, seed, parameters=DEFAULT_PARAMETERS):
        self._memory = MemoryModel(parameters)
        self._luck = cache(lambda key: Random(f"{seed} {key}"))  # by item, so that two policies meet the same luck
        self._ratings, self._days = defaultdict(list), defaultdict(list)

    def recall(self, key, day):
        """The true chance, which no scheduler is told."""
        if not (days := self._days[key]):
            return 0.0
        return self._memory.recall(self._memory.state(self._ratings[key], days)[0], day - days[-1])

    def answer(self, key, phase, day):
        """The rating and the seconds taken, for an item in this phase."""
        if phase == Phase.NEW:
            shares = _FIRST
        elif phase == Phase.REVIEW:
            recall = self.recall(key, day)
            shares = [1 - recall, *(recall * share for share in _PASSES)]
        else:
            shares = _NEXT[phase][self._ratings[key][-1] - 1]
        (rating,) = self._luck(key).choices(_RATINGS, shares)
        self._ratings[key].append(int(rating))
        self._days[key].append(day)
        return rating, _SECONDS[phase][rating - 1]
