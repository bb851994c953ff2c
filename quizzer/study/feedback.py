"""What to tell the learner about an answer, in the order that teaches best."""

from dataclasses import dataclass
from enum import Enum, auto

from quizzer.model.labels import labels_in
from quizzer.model.progress import Rating
from quizzer.model.questions import Mode, Option, Outcome, Question, Verdict
from quizzer.study.turns import Answer

NOT_KNOWN = "Here is the answer"
COUNTED_AS_RIGHT = "Counted as right"


class OptionResult(Enum):
    """What became of an option in the learner's answer."""

    CHOSEN_WRONG = auto()
    CHOSEN_RIGHT = auto()
    MISSED_RIGHT = auto()
    OTHER = auto()  # wrong, and not chosen


@dataclass(frozen=True, kw_only=True)
class ReviewedOption:
    """An option as the feedback lists it."""

    position: int  # among the options as they were asked
    option: Option
    result: OptionResult


def reviewed_options(question: Question, verdict: Verdict | None) -> list[ReviewedOption]:
    """Return the chosen wrong options, then the right ones, then the rest. Steps come in their right order."""
    picked = verdict.picked if verdict else ()
    if question.mode is Mode.ORDER:
        return _reviewed_steps(question, picked)
    chosen_wrong, right, others = [], [], []
    for position, option in enumerate(question.options):
        if option.correct:
            result = OptionResult.CHOSEN_RIGHT if position in picked else OptionResult.MISSED_RIGHT
            right.append(ReviewedOption(position=position, option=option, result=result))
        elif position in picked:
            chosen_wrong.append(ReviewedOption(position=position, option=option, result=OptionResult.CHOSEN_WRONG))
        else:
            others.append(ReviewedOption(position=position, option=option, result=OptionResult.OTHER))
    return chosen_wrong + right + others


def _reviewed_steps(question: Question, picked: tuple[int, ...]) -> list[ReviewedOption]:
    picked_at = {place: question.options[position] for place, position in enumerate(picked)}
    steps = []
    for place, position in enumerate(question.order):
        option = question.options[position]
        result = OptionResult.CHOSEN_RIGHT if picked_at.get(place) == option else OptionResult.MISSED_RIGHT
        steps.append(ReviewedOption(position=position, option=option, result=result))
    return steps


def still_to_come(remaining: int, repeats: int) -> str:
    """Return what is left of a session, as in "3 left + 1 to repeat".

    It has two parts because a right answer to a new item leaves their sum as it was.
    """
    if not repeats:
        return f"{remaining} left"
    if remaining <= repeats:
        return f"{repeats} to repeat"
    return f"{remaining - repeats} left + {repeats} to repeat"


def headline(verdict: Verdict) -> str:
    """Return the few words that open the feedback."""
    if verdict.outcome is Outcome.RIGHT:
        return "Right"
    if verdict.outcome is Outcome.NEAR:
        return "Close, but not the same"
    if verdict.parts and verdict.given:
        return f"{verdict.parts_right} of {len(verdict.parts)} parts right"
    return f"Wrong: {'; '.join(labels_in(verdict.mistake))}" if verdict.mistake else "Wrong"


def part_headline(verdict: Verdict) -> str:
    """Return the few words that open the feedback on one part of a problem."""
    if verdict.follows:
        return verdict.message.removesuffix(".")
    return headline(verdict) if verdict.given else "Not answered"


def headline_of(answer: Answer) -> str:
    """Return the few words that open the feedback in a session, where hints and overruling change the grade."""
    turn = answer.turn
    rating = Rating(answer.entry.rating)
    assert turn.verdict is not None
    if turn.gave_up:
        return NOT_KNOWN
    if rating == turn.judged_rating:
        return "Right with the hint, so counted as Hard" if rating == Rating.HARD else headline(turn.verdict)
    if rating == Rating.AGAIN:
        return "Counted as a guess"
    return COUNTED_AS_RIGHT if rating == Rating.GOOD else f"{COUNTED_AS_RIGHT}, and {rating.name.title()}"


def reason(question: Question, verdict: Verdict) -> str:
    """Return why the answer given is wrong, as card text, or nothing if that is not known."""
    chosen = (question.options[position] for position in verdict.picked)
    return verdict.message or next((option.explanation for option in chosen if not option.correct), "")
