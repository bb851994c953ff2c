"""How a session went."""

from collections.abc import Sequence
from dataclasses import dataclass

from quizzer.model.labels import count_labels, labels_in
from quizzer.model.questions import Mode
from quizzer.study.feedback import reason
from quizzer.study.turns import Answer
from quizzer.text.amounts import brief, percent
from quizzer.text.markup import one_line


@dataclass(frozen=True, kw_only=True)
class Miss:
    """A question that was answered wrongly, with the right answer and the reason."""

    prompt: str
    answer: str
    given: str  # empty where it would only repeat `why` or `answer`
    why: str


@dataclass(frozen=True, kw_only=True)
class SessionSummary:
    """The score of a session, and what went wrong in it."""

    answered: int
    right: int
    seconds: float
    misses: list[Miss]  # one for each item, from its first miss
    mistakes: list[tuple[str, int]]  # each with how often it was made, the most frequent first

    @property
    def score(self) -> str:
        """The number right and the time taken, in words."""
        if not self.answered:
            return "Nothing was answered."
        return f"{self.right} of {self.answered} right ({percent(self.right / self.answered)}) in {brief(self.seconds)}"


def summarise(answers: Sequence[Answer]) -> SessionSummary:
    """Return the summary of a session's answers."""
    misses: dict[int, Miss] = {}
    for answer in answers:
        if answer.missed and answer.entry.item not in misses:
            misses[answer.entry.item] = _miss(answer)
    mistakes = count_labels(labels_in(answer.entry.mistake) for answer in answers)
    return SessionSummary(
        answered=len(answers),
        right=sum(not answer.missed for answer in answers),
        seconds=sum(answer.entry.millis for answer in answers) / 1000,
        misses=list(misses.values()),
        mistakes=mistakes.most_common(),
    )


def _miss(answer: Answer) -> Miss:
    question = answer.turn.question
    verdict = answer.turn.verdict
    why = one_line(reason(question, verdict)) if verdict else ""
    given = one_line(answer.entry.answer.replace("\n", "; "))
    if why.startswith(f"{given} ") or given == one_line(question.answer) or question.mode is Mode.ORDER:
        given = ""
    return Miss(prompt=question.prompt, answer=question.answer, given=given, why=why)
