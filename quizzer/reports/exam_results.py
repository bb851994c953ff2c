"""A mock exam's result, as the log keeps it."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields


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

    @property
    def percent(self) -> str:
        """The score as text. It is rounded down, so that a fail never reads as a pass."""
        return f"{self.right * 1000 // self.questions / 10:g}%"

    @property
    def verdict(self) -> str:
        return "passed" if self.passed else "not passed"

    @property
    def summary(self) -> str:
        score = f"{self.right} of {self.questions} right ({self.percent})"
        return f"{score}: {self.verdict}. The pass mark is {self.pass_mark * 100:g}%."

    def to_json(self) -> str:
        """Return the result as it is stored, where each topic is a list of its name and two counts."""
        topics = [[each.topic, each.right, each.questions] for each in self.topics]
        return json.dumps(asdict(self) | {"topics": topics})

    @classmethod
    def from_json(cls, text: str) -> "MockResult":
        """Read a stored result. Fields that a later version may add are ignored."""
        stored = json.loads(text)
        values = {field.name: stored.get(field.name) for field in fields(cls)}
        values["topics"] = [
            TopicScore(topic=topic, right=right, questions=questions) for topic, right, questions in stored["topics"]
        ]
        return cls(**values)
