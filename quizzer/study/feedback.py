"""What to tell the learner about an answer, in the order that teaches best."""

from typing import Literal, NamedTuple

from quizzer.model.questions import Mode, Option, Outcome, Question, Verdict

Standing = Literal["chosen wrong", "chosen right", "missed right", "other"]


class Reviewed(NamedTuple):
    position: int
    option: Option
    standing: Standing


def reviewed_options(question: Question, verdict: Verdict) -> list[Reviewed]:
    """The chosen wrong options, then the right ones, then the rest. Steps come in their right order."""
    if question.mode is Mode.ORDER:
        placed = dict(enumerate(verdict.picked))
        return [
            Reviewed(
                position, question.options[position], "chosen right" if placed.get(at) == position else "missed right"
            )
            for at, position in enumerate(question.order)
        ]
    reviewed = []
    for position, option in enumerate(question.options):
        chosen = position in verdict.picked
        standing: Standing = "chosen wrong" if chosen else "other"
        if option.correct:
            standing = "chosen right" if chosen else "missed right"
        reviewed.append(Reviewed(position, option, standing))
    return sorted(reviewed, key=lambda each: 0 if each.standing == "chosen wrong" else 1 if each.option.correct else 2)


def still_to_come(remaining: int, repeats: int) -> str:
    """In two parts, since a right answer to a new item leaves their sum as it was."""
    parts = [f"{remaining - repeats} left"] if remaining > repeats or not repeats else []
    return " + ".join(parts + [f"{repeats} to repeat"] * bool(repeats))


def headline(verdict: Verdict) -> str:
    if verdict.outcome is Outcome.RIGHT:
        return "Right"
    if verdict.outcome is Outcome.NEAR:
        return "Close, but not the same"
    return f"Wrong: {verdict.mistake}" if verdict.mistake else "Wrong"


def reason(question: Question, verdict: Verdict) -> str:
    """Why the answer given is wrong, as card text, if that is known."""
    chosen = (question.options[position] for position in verdict.picked)
    return verdict.message or next((option.explanation for option in chosen if not option.correct), "")
