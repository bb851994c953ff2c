"""Problems that give scored cases, and ask what a metric becomes when the threshold moves."""

from dataclasses import dataclass
from fractions import Fraction

from quizzer.generators.confusion_matrix import DrawRequest
from quizzer.generators.confusion_matrix.counts import Counts
from quizzer.generators.confusion_matrix.metrics import BY_NAME, Metric
from quizzer.generators.confusion_matrix.mistakes import figures_for, wrong_answer
from quizzer.generators.confusion_matrix.scenarios import SCENARIOS, Scenario
from quizzer.generators.exercise import DISTRACTORS, Exercise
from quizzer.generators.stable_random import StableRandom
from quizzer.model.questions import Table
from quizzer.text.typed_numbers import WrongAnswer

_CASES = "ABCDEFGHI"  # as many as fit across 80 columns
_TENTHS = (range(90, 0, -10), range(90, 10, -10), range(80, 10, -10))  # with one number of cases, answers would recur
_RECURRING = (0, Fraction(100, 3), 50, Fraction(200, 3), 100)  # answers that so few cases give too often
_COMMON = [scenario for scenario in SCENARIOS if scenario.prevalence[0] <= 60 and scenario.prevalence[1] >= 25]


@dataclass(frozen=True, kw_only=True)
class _Move:
    """Scored cases, and the threshold before and after it moves. Scores and thresholds are in hundredths."""

    scores: list[int]
    labels: list[int]
    old: int
    new: int

    def counts_at(self, threshold: int) -> Counts:
        """Return the matrix when scores at or above this threshold are predicted positive."""
        flagged = [label for score, label in zip(self.scores, self.labels, strict=True) if score >= threshold]
        tp = sum(flagged)
        positives = sum(self.labels)
        fp = len(flagged) - tp
        return Counts(tp=tp, fn=positives - tp, fp=fp, tn=len(self.labels) - positives - fp)

    @property
    def crossing(self) -> list[int]:
        """The positions of the cases whose prediction changes."""
        return [at for at, score in enumerate(self.scores) if (score >= self.old) != (score >= self.new)]


def draw(request: DrawRequest) -> Exercise:
    """Return a problem that moves the threshold."""
    while True:
        problem = _problem(request)
        if len(problem.wrong_options) >= DISTRACTORS:  # on so few cases, most mistakes can give the same value
            return problem


def _problem(request: DrawRequest) -> Exercise:
    rng = request.rng
    metric = BY_NAME[request.metric]
    scenario = rng.pick(_COMMON)
    move = _move_that_matters(metric, rng)
    counts = move.counts_at(move.new)
    prompt = (
        f"{scenario.model} predicts “{scenario.positive}” for scores at or above a threshold, and "
        f"“{scenario.negative}” below it. {scenario.classes} The threshold moves from 0.{move.old} to 0.{move.new}. "
        f"What is its **{metric.name}** on these cases now?"
    )
    rows = (
        ("Case", *_CASES[: len(move.scores)]),
        ("Score", *[f"0.{score:02}" for score in move.scores]),
        ("Positive?", *["yes" if label else "no" for label in move.labels]),
    )
    figures = figures_for(
        request.metric, counts, request.open_mistakes, _own_wrong_answers(metric, move), in_prose=True
    )
    return figures.exercise(prompt, _solution(metric, scenario, move), rng)._replace(
        table=Table(rows, frozenset([(row, at + 1) for at in move.crossing for row in (1, 2)])),
        facts={
            "counts": counts._asdict(),
            "scores": [score / 100 for score in move.scores],
            "labels": move.labels,
            "thresholds": [move.old / 100, move.new / 100],
        },
    )


def _move_that_matters(metric: Metric, rng: StableRandom) -> _Move:
    """Draw a move that changes the metric. One in three has a score on the new threshold that affects the answer."""
    has_tie = rng.below(3) == 0
    while True:
        move = _random_move(rng, has_tie=has_tie)
        counts = move.counts_at(move.new)
        value = metric.value(counts)
        if value is None or not counts.fn + counts.fp:
            continue
        if value in _RECURRING and rng.below(2):
            continue
        if has_tie and metric.value(move.counts_at(move.new + 1)) == value:
            continue
        if metric.value(move.counts_at(move.old)) != value:
            return move


def _random_move(rng: StableRandom, *, has_tie: bool) -> _Move:
    """Draw one score from each tenth, so that every move crosses a case. High scores tend to be positive."""
    old = rng.pick((40, 50, 60))
    new = old + rng.pick((-20, -10, 10, 20))
    tenths = rng.pick(_TENTHS)
    scores = [tenth if has_tie and tenth == new else tenth + rng.between(1, 9) for tenth in tenths]
    noise = rng.pick((90, 300, 900))  # more of it makes a poorer model
    ranked = sorted(scores, key=lambda score: score + rng.below(noise))
    positives = ranked[-rng.between(2, len(scores) - 2) :]
    return _Move(scores=scores, labels=[int(score in positives) for score in scores], old=old, new=new)


def _solution(metric: Metric, scenario: Scenario, move: _Move) -> str:
    names = " and ".join(_CASES[at] for at in move.crossing)
    subject = f"Case {names} is" if len(move.crossing) == 1 else f"Cases {names} are"
    predicted = scenario.positive if move.new < move.old else scenario.negative
    before = metric.notation.show(metric.value(move.counts_at(move.old)))
    return (
        f"{subject} now predicted {predicted}, so {metric.solution(move.counts_at(move.new))}\n"
        f"At 0.{move.old} it was {before}."
    )


def _own_wrong_answers(metric: Metric, move: _Move) -> list[WrongAnswer]:
    def wrong(mistake: str, counts: Counts, name: str, cause: str) -> WrongAnswer:
        return wrong_answer(mistake, metric.value(counts), metric.notation, f"the {metric.name} {name}", cause)

    old, new = move.old, move.new
    mirror = old - (new - old)  # the same move in the other direction
    counts = move.counts_at(new)
    wrong_answers = [
        wrong(
            "Overlooks the cases that cross the threshold",
            move.counts_at(old),
            f"at the old threshold of 0.{old}",
            f"count the cells again at 0.{new}",
        ),
        wrong(
            "Moves the threshold the wrong way",
            move.counts_at(mirror),
            f"at a threshold of 0.{mirror}",
            f"the move to 0.{new} predicts {'more' if new < old else 'fewer'} cases as positive",
        ),
        wrong(
            "Calls the low scores positive",
            Counts(tp=counts.fn, fn=counts.tp, fp=counts.tn, tn=counts.fp),
            f"if scores below 0.{new} are predicted positive",
            "it is the high scores that are predicted positive",
        ),
    ]
    if new in move.scores:
        tie = wrong(
            "Treats a score on the threshold as negative",
            move.counts_at(new + 1),
            f"if case {_CASES[move.scores.index(new)]} is predicted negative",
            f"a score of exactly 0.{new} is at the threshold, so it is predicted positive",
        )
        wrong_answers.insert(0, tie)
    return wrong_answers
