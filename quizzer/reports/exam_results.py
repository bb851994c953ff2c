"""A mock exam's result, as the log keeps it."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields
from typing import Any

from quizzer.text.amounts import counted, percent


@dataclass(frozen=True, kw_only=True)
class TopicScore:
    """How many of a paper's questions on one topic were right."""

    topic: str
    right: int
    questions: int


@dataclass(frozen=True, kw_only=True)
class MockResult:
    """The score of one paper, in all and by topic."""

    at: str
    title: str
    decks: Sequence[str]
    tags: Sequence[str]
    right: int
    questions: int
    score: float
    pass_mark: float  # like the score, out of 1
    passed: bool
    seconds: int
    topics: Sequence[TopicScore]  # weakest first
    marks: float  # earned
    out_of: int
    paper: str = ""  # the id of a deck's own exam
    seed: int | None = None

    @property
    def verdict(self) -> str:
        """Whether the exam was passed, in words."""
        return "passed" if self.passed else "not passed"

    @property
    def percentage(self) -> str:
        """The score as a percentage, which never reads as short of a pass mark that it reaches."""
        whole = percent(self.score)
        looks_short = self.passed and int(whole.removesuffix("%")) < round(100 * self.pass_mark, 4)
        return f"{round(100 * self.score, 2):g}%" if looks_short else whole

    @property
    def summary(self) -> str:
        """The score, the verdict and the pass mark, in words."""
        score = f"{self.right} of {self.questions} right"
        if (self.marks, self.out_of) != (self.right, self.questions):
            score += f", {round(self.marks, 2):g} of {counted(self.out_of, 'mark')}"
        return f"{score} ({self.percentage}): {self.verdict}. The pass mark is {self.pass_mark * 100:g}%."

    def as_stored(self) -> dict[str, Any]:
        """Return the result as it is stored, where each topic is a list of its name and two counts."""
        topics = [[each.topic, each.right, each.questions] for each in self.topics]
        return asdict(self) | {"topics": topics}

    @classmethod
    def from_stored(cls, stored: dict[str, Any]) -> "MockResult":
        """Read a stored result. Fields that a later version may add are ignored."""
        # Release 0.1.0 stored no marks, since every question had one.
        stored = {"marks": stored["right"], "out_of": stored["questions"], "paper": ""} | stored
        values: dict[str, Any] = {field.name: stored.get(field.name) for field in fields(cls)}
        values["topics"] = [
            TopicScore(topic=topic, right=right, questions=questions) for topic, right, questions in stored["topics"]
        ]
        return cls(**values)
