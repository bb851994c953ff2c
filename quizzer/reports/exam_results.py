"""A mock exam's result, as the log keeps it."""

import json
from collections.abc import Sequence
from typing import NamedTuple


class TopicScore(NamedTuple):
    topic: str
    right: int
    questions: int


class MockResult(NamedTuple):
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
        """Rounded down, so that a fail never reads as a pass."""
        return f"{self.right * 1000 // self.questions / 10:g}%"

    @property
    def verdict(self) -> str:
        return "passed" if self.passed else "not passed"

    @property
    def summary(self) -> str:
        score = f"{self.right} of {self.questions} right ({self.percent})"
        return f"{score}: {self.verdict}. The pass mark is {self.pass_mark * 100:g}%."

    def to_json(self) -> str:
        return json.dumps(self._asdict())

    @classmethod
    def from_json(cls, text: str) -> "MockResult":
        result = cls(*map(json.loads(text).get, cls._fields))
        return result._replace(topics=list(map(TopicScore._make, result.topics)))
