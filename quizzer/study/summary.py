"""How a session went."""

from collections.abc import Sequence
from typing import NamedTuple

from quizzer.model.labels import count_labels
from quizzer.model.questions import Mode
from quizzer.study.feedback import reason
from quizzer.study.session import Answer
from quizzer.text.amounts import brief
from quizzer.text.markup import one_line


class Miss(NamedTuple):
    prompt: str
    answer: str
    given: str  # empty where `why` opens with it, or it is the answer
    why: str


class Summary(NamedTuple):
    answered: int
    right: int
    seconds: float
    misses: list[Miss]  # one for each item, from its first miss
    mistakes: list[tuple[str, int]]  # most made first

    @property
    def score(self) -> str:
        if not self.answered:
            return "Nothing was answered."
        return f"{self.right} of {self.answered} right ({self.right / self.answered:.0%}) in {brief(self.seconds)}"


def summarise(answers: Sequence[Answer]) -> Summary:
    misses: dict[int, Miss] = {}
    for answer in answers:
        question, verdict = answer.turn.question, answer.turn.verdict
        if answer.missed and answer.entry.item not in misses:
            why = one_line(reason(question, verdict)) if verdict else ""
            given = one_line(answer.entry.answer.replace("\n", "; "))
            said = why.startswith(f"{given} ") or given == one_line(question.answer) or question.mode is Mode.ORDER
            misses[answer.entry.item] = Miss(question.prompt, question.answer, "" if said else given, why)
    return Summary(
        len(answers),
        sum(not answer.missed for answer in answers),
        sum(answer.entry.millis for answer in answers) / 1000,
        list(misses.values()),
        count_labels([answer.entry.mistake] for answer in answers if answer.entry.mistake).most_common(),
    )
