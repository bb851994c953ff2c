"""Cards on which each of several things is matched with its partner."""

from collections.abc import Iterable
from math import factorial
from random import Random

from quizzer.kinds.base import QUESTION, AskContext, Kind, card_fields
from quizzer.kinds.fields import Field, Shape
from quizzer.kinds.steps import shuffled_order
from quizzer.model.cards import Fields, MatchText
from quizzer.model.errors import Fault
from quizzer.model.questions import Mode, Option, Question

MAX_PAIRS = 20


class Pairs(Kind):
    """Things to match with their partners."""

    name = "pairs"
    title = "Matching pairs"
    key = "pairs"
    fields = card_fields(
        QUESTION,
        Field(
            "pairs",
            "What to match, each as 'one thing: its partner'.",
            Shape.MAPPING,
            required=True,
            hint="One on each line, as in Peru: Lima",
            multiline=True,
        ),
    )

    def check(self, card: Fields) -> Iterable[Fault]:
        """Yield an error for too few or too many pairs, and for each pair that is not two texts."""
        pairs = card["pairs"]
        if not 2 <= len(pairs) <= MAX_PAIRS:
            fix = "Write each on a line of its own." if len(pairs) < 2 else "Split them over several cards."
            yield Fault(("pairs",), f"'pairs' needs 2 to {MAX_PAIRS} pairs, not {len(pairs)}", fix)
        elif len({str(right).strip() for right in pairs.values()}) == 1:
            yield Fault(("pairs",), "every pair has the same partner", "Add a pair with another one.")
        for left, right in pairs.items():
            at = ("pairs", left)
            if not left.strip():
                yield Fault(at, "a pair has nothing before its colon", "Fill it in or remove the pair.")
            elif not isinstance(right, str):
                yield Fault(at, f"'{left}' needs one partner, but this is read as a list", "Put it in quotes.")
            elif any(f"{{{name}}}" in left for name in card.get("variables", ())):
                yield Fault(at, "a variable is filled in only after a pair's colon", "Swap the two sides.")

    def guess(self, card: Fields, part: str) -> float:
        """Return the chance of matching every pair at random."""
        return 1 / factorial(len(card["pairs"]))

    def faces(self, card: Fields) -> tuple[str, str]:
        """Return the question, and each pair on a line."""
        return card["question"], "\n".join(_lines(card))

    def match_text(self, card: Fields) -> MatchText:
        """Return the question and the sorted pairs."""
        return MatchText((card["question"],), "\n".join(sorted(_lines(card))))  # their order means nothing

    def listed(self, card: Fields) -> frozenset[str]:
        """Return the pairs as texts."""
        return frozenset(_lines(card))

    def search_words(self, card: Fields) -> str:
        """Return the left sides, which are keys and so are not otherwise searched."""
        return " ".join(card["pairs"])

    def question(self, card: Fields, part: str, context: AskContext, rng: Random) -> Question:
        """Return the left sides in order, with their partners shuffled."""
        pairs = card["pairs"]
        options, order = shuffled_order([right.strip() for right in pairs.values()], rng)
        to_match = tuple(left.strip() for left in pairs)
        return Question(Mode.ORDER, *self.faces(card), tuple(map(Option, options)), order, to_match=to_match)


def _lines(card: Fields) -> list[str]:
    return [f"{left.strip()} → {right.strip()}" for left, right in card["pairs"].items()]


KIND = Pairs()
