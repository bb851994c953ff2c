"""What a generator of problems provides."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from random import Random
from typing import TYPE_CHECKING, ClassVar

from quizzer.model.cards import Fields
from quizzer.model.errors import Fault

if TYPE_CHECKING:
    from quizzer.generators.exercise import Exercise


class Generator(ABC):
    """Code that draws fresh problems. A deck uses one by naming it on a `generator` card."""

    name: ClassVar[str]
    title: ClassVar[str]  # heads a worksheet

    @abstractmethod
    def skills(self, card: Fields) -> Sequence[str]:
        """Return the names of the skills that a card practises, from easy to hard. Each is scheduled as an item."""

    @abstractmethod
    def exercise(self, skill: str, rng: Random, open_mistakes: frozenset[str]) -> "Exercise":
        """Draw one problem, using no randomness but `rng`. It may offer the learner's open mistakes again."""

    def describe(self, card: Fields) -> str:
        """Return what a card practises, for lists of cards."""
        return self.title

    def skill_title(self, skill: str) -> str:
        """Return a skill's name as learners see it."""
        return skill

    def check(self, card: Fields) -> Iterable[Fault]:
        """Yield what is wrong with a card that names this generator."""
        return ()
