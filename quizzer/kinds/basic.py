"""Cards with a question and its answer."""

from collections.abc import Iterable, Sequence
from functools import partial
from random import Random

from quizzer.kinds.base import POINTS, QUESTION, TYPED, AskContext, Kind, card_fields
from quizzer.kinds.fields import Field, Shape
from quizzer.model.cards import Fields, MatchText, Part
from quizzer.model.errors import Fault
from quizzer.model.questions import Mode, Question
from quizzer.text.typed import judge_words, typable_text

REVERSE = "reverse"  # the item that shows the answer and asks for the question

_BOTH_WAYS = (Part(), Part(REVERSE, REVERSE))  # the first is the item of a card that is asked one way


class Basic(Kind):
    """A question and its answer, self-graded or typed."""

    name = "basic"
    title = "Question and answer"
    key = "question"
    has_siblings = True
    fields = card_fields(
        QUESTION,
        Field(
            "answer",
            "What the learner should recall. For multiple choice, list 'choices' too.",
            required=True,
            hint="What the learner should recall.",
            multiline=True,
        ),
        TYPED,
        Field(
            "reverse",
            "Also ask for the question, given the answer.",
            Shape.FLAG,
            hint="Also ask it the other way round",
        ),
        Field(
            "accept",
            "Other typed answers that are right. Implies 'typed'.",
            Shape.TEXTS,
            label="Also accept",
            hint="Other typed answers that are right, one on each line.",
            multiline=True,
            advanced=True,
        ),
        POINTS,
    )

    def check(self, card: Fields) -> Iterable[Fault]:
        """Warn of other accepted answers on a card that is not typed."""
        if card.get("accept") and card.get("typed") is False:
            yield Fault(("accept",), "'accept' does nothing with 'typed: false'", "Remove one.", "warning", "unused")

    def faces(self, card: Fields) -> tuple[str, str]:
        """Return the question and the answer."""
        return card["question"], card["answer"]

    def parts(self, card: Fields) -> Sequence[Part]:
        """Return the card's one item, or two if it is also asked the other way round."""
        return _BOTH_WAYS if card.get("reverse") else _BOTH_WAYS[:1]

    def part_title(self, card: Fields, part: str) -> str:
        """Return a title for the reversed item, and none for the other."""
        return "Reversed" if part == REVERSE else ""

    def wording(self, card: Fields, part: str) -> MatchText:
        """Return the two sides in the order in which this item asks them."""
        return self.match_text(turned_round(card) if part == REVERSE else card)

    def ask(self, card: Fields, part: str, context: AskContext) -> Question:
        """Return one showing of an item, without the hint if it is reversed."""
        question = super().ask(card, part, context)
        return question._replace(hint="") if part == REVERSE else question  # the hint leads to the other side

    def question(self, card: Fields, part: str, context: AskContext, rng: Random) -> Question:
        """Return a typed question if the card asks for one and its answer can be typed, or else a self-graded one."""
        if part == REVERSE:
            card = turned_round(card)
        accepted = [card["answer"], *card.get("accept", ())]
        if not card.get("typed", "accept" in card) or not any(map(typable_text, accepted)):
            points = tuple(card.get("points", ()))
            return Question(Mode.REVEAL, *self.faces(card), points=points, in_own_words=bool(points))
        judge = partial(judge_words, accepted=accepted)
        return Question(Mode.TYPE, *self.faces(card), judge=judge)


def turned_round(card: Fields) -> Fields:
    """Return the sides of a card swapped, without the keys that describe only its answer."""
    return {"question": card["answer"], "answer": card["question"], "typed": card.get("typed", "accept" in card)}


KIND = Basic()
