"""Cards on which steps are put in order."""

from collections.abc import Iterable, Sequence
from math import factorial
from random import Random

from quizzer.kinds.base import QUESTION, AskContext, Kind, card_fields, repeats
from quizzer.kinds.fields import Field, Shape
from quizzer.model.cards import Fields
from quizzer.model.errors import Fault
from quizzer.model.questions import Mode, Option, Question

MAX_STEPS = 9


class Steps(Kind):
    """Steps to put in order."""

    name = "steps"
    title = "Steps in order"
    key = "steps"
    fields = card_fields(
        QUESTION,
        Field(
            "steps",
            "The steps, in the right order.",
            Shape.TEXTS,
            required=True,
            hint="One on each line, in the right order.",
            multiline=True,
        ),
    )

    def check(self, card: Fields) -> Iterable[Fault]:
        """Yield an error for too few or too many steps, and for a step that is repeated."""
        count = len(card["steps"])
        if not 2 <= count <= MAX_STEPS:
            fix = "Start each on a line of its own with '- '." if count < 2 else "Split them over several cards."
            yield Fault(("steps",), f"'steps' needs 2 to {MAX_STEPS} steps, not {count}", fix)
        yield from repeats(card["steps"], "steps", "step")

    def guess(self, card: Fields, part: str) -> float:
        """Return the chance of finding the right order at random."""
        return 1 / factorial(len(card["steps"]))

    def faces(self, card: Fields) -> tuple[str, str]:
        """Return the question and the numbered steps."""
        return card["question"], "\n".join(f"{number}. {step.strip()}" for number, step in enumerate(card["steps"], 1))

    def listed(self, card: Fields) -> frozenset[str]:
        """Return the steps."""
        return frozenset(step.strip() for step in card["steps"])

    def question(self, card: Fields, part: str, context: AskContext, rng: Random) -> Question:
        """Return the question with its steps shuffled."""
        shown, order = shuffled_order(card["steps"], rng)
        return Question(Mode.ORDER, *self.faces(card), tuple(map(Option, shown)), order)


def shuffled_order(texts: Sequence[str], rng: Random) -> tuple[list[str], tuple[int, ...]]:
    """Return the texts shuffled, and the positions at which to pick them to get their order back."""
    in_order = list(range(len(texts)))
    shown = rng.sample(in_order, len(in_order))
    while shown == in_order and len(texts) > 2:  # with two, never showing them in order would give the order away
        rng.shuffle(shown)
    return [texts[place] for place in shown], tuple(shown.index(place) for place in in_order)


KIND = Steps()
