"""Classical item analysis of a class's first answers: difficulty, discrimination and the options chosen."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import StatisticsError, correlation, median

from quizzer.reports.classes.results import SharedQuestion, SharedResults
from quizzer.reports.figures import OptionTally

WRONG_KEY = "probable wrong key"
UNUSED_OPTION = "unused option"

_FEWEST_TO_JUDGE = 8  # learners
_FEWEST_TO_CALL_UNUSED = 20
_WEAK_DISCRIMINATION = 0.1


@dataclass(frozen=True, kw_only=True)
class ClassQuestion:
    """How a class first answered one item. The difficulty is the share that missed it."""

    deck: str
    title: str
    learners: int
    difficulty: float
    discrimination: float | None
    options: Sequence[OptionTally]
    flags: Sequence[str]


@dataclass(frozen=True, slots=True)
class _Attempt:
    """One learner's first answer, with the share of their other first answers that were right."""

    question: SharedQuestion
    rest_score: float


def analyse_questions(shared: Sequence[SharedResults]) -> list[ClassQuestion]:
    """Return every question that was answered: probable wrong keys first, and then the hardest."""
    attempts = defaultdict(list)
    for results in shared:
        outcomes = [question.right for deck in results.decks for question in deck.questions]
        right = sum(outcomes)
        others = max(len(outcomes) - 1, 1)
        for deck in results.decks:
            for question in deck.questions:
                attempts[deck.name, question.id].append(_Attempt(question, (right - question.right) / others))
    questions = [_analyse(deck, each) for (deck, _), each in attempts.items()]
    return sorted(questions, key=_urgency)


def _urgency(question: ClassQuestion) -> tuple[bool, bool, float, str]:
    too_few = question.learners < _FEWEST_TO_JUDGE
    return WRONG_KEY not in question.flags, too_few, -question.difficulty, question.title


def _analyse(deck: str, attempts: Sequence[_Attempt]) -> ClassQuestion:
    options = _tallies(attempts)
    discrimination = _discrimination(attempts)
    flags = []
    if _has_wrong_key(attempts, discrimination):
        flags.append(WRONG_KEY)
    if len(attempts) >= _FEWEST_TO_CALL_UNUSED and any(not each.correct and not each.chosen for each in options):
        flags.append(UNUSED_OPTION)
    return ClassQuestion(
        deck=deck,
        title=attempts[0].question.title,
        learners=len(attempts),
        difficulty=sum(not attempt.question.right for attempt in attempts) / len(attempts),
        discrimination=discrimination,
        options=options,
        flags=flags,
    )


def _tallies(attempts: Sequence[_Attempt]) -> list[OptionTally]:
    """Count the picks of each written option. They are matched by text, since a copy may list them in another order."""
    picks = Counter(
        attempt.question.options[position]
        for attempt in attempts
        for position in attempt.question.picked
        if 0 <= position < len(attempt.question.options)
    )
    question = attempts[0].question
    return [
        OptionTally(text=text, correct=position in question.key, chosen=picks[text])
        for position, text in enumerate(question.options if picks else ())
    ]


def _discrimination(attempts: Sequence[_Attempt]) -> float | None:
    """Return the point-biserial correlation between getting this item right and getting the others right."""
    if len(attempts) < _FEWEST_TO_JUDGE:
        return None
    try:
        return correlation([each.question.right for each in attempts], [each.rest_score for each in attempts])
    except StatisticsError:  # everyone gave the same answer, or did equally well on the rest
        return None


def _has_wrong_key(attempts: Sequence[_Attempt], discrimination: float | None) -> bool:
    """Return whether the stronger half of the class agrees on an answer other than the key.

    A question that is only hard still discriminates: those who get it right are the stronger learners.
    """
    if len(attempts) < _FEWEST_TO_JUDGE or (discrimination or 0) >= _WEAK_DISCRIMINATION:
        return False
    middle = median(attempt.rest_score for attempt in attempts)
    stronger = [attempt for attempt in attempts if attempt.rest_score >= middle]
    options = _tallies(stronger)
    if not options:  # a typed answer is not shared, so all that shows is that nobody gives the key
        return not any(attempt.question.right for attempt in attempts)
    best_wrong = max((option.chosen for option in options if not option.correct), default=0)
    worst_right = min((option.chosen for option in options if option.correct), default=0)
    return best_wrong > max(worst_right, len(stronger) / 2)
