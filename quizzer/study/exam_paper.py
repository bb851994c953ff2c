"""A question on an exam's paper."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from quizzer.kinds import kind_named
from quizzer.kinds.base import AskContext
from quizzer.model.cards import Card
from quizzer.model.questions import Mode, Option, Question
from quizzer.study.exam_sampling import CALCULATIONS


class Task(NamedTuple):
    """A question on the paper. It holds a copy of its card, so an edit to the deck cannot change it mid-exam."""

    key: int
    deck: int
    topic: str
    card: Card
    part: str
    seed: int
    mode: str
    options: Sequence[Option]  # These are kept because a term's options come from the rest of its deck.

    @property
    def marks(self) -> int:
        """What a wholly right answer earns."""
        return int(self.card.fields.get("marks", 1))

    def question(self) -> Question:
        """Return the question, which is the same each time."""
        context = AskContext(self.seed, learned=self.card.kind in CALCULATIONS and not self.options)
        asked = kind_named(self.card.kind).ask(self.card.fields, self.part, context)
        if not self.options:
            return asked
        return asked._replace(mode=Mode(self.mode), options=tuple(self.options), judge=None)

    @classmethod
    def from_json(cls, values: Sequence[Any]) -> "Task":
        """Return the task that was stored as these lists."""
        task = cls._make(values)
        return task._replace(card=Card(*task.card), options=[Option(*option) for option in task.options])
