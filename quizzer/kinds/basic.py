from collections.abc import Iterable
from functools import partial
from random import Random

from quizzer.kinds.base import POINTS, QUESTION, AskContext, Kind, card_fields
from quizzer.kinds.fields import Field, Shape
from quizzer.model.cards import Fields
from quizzer.model.errors import Fault
from quizzer.model.questions import Mode, Question
from quizzer.text.typed import judge_words, words_of


class Basic(Kind):
    """A question and its answer, self-graded or typed."""

    name = "basic"
    title = "Question and answer"
    key = "question"
    fields = card_fields(
        QUESTION,
        Field(
            "answer",
            "What the learner should recall. For multiple choice, list 'choices' too.",
            required=True,
            hint="What the learner should recall.",
            multiline=True,
        ),
        Field(
            "typed",
            "Have the learner type the answer, and grade it.",
            Shape.FLAG,
            hint="Type the answer, and have it graded",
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
        if card.get("accept") and card.get("typed") is False:
            yield Fault(("accept",), "'accept' does nothing with 'typed: false'", "Remove one.", "warning", "unused")

    def faces(self, card: Fields) -> tuple[str, str]:
        return card["question"], card["answer"]

    def question(self, card: Fields, part: str, context: AskContext, rng: Random) -> Question:
        accepted = [card["answer"], *card.get("accept", ())]
        if not card.get("typed", "accept" in card) or not any(map(words_of, accepted)):
            points = tuple(card.get("points", ()))
            return Question(Mode.REVEAL, *self.faces(card), points=points, in_own_words=bool(points))
        judge = partial(judge_words, accepted=accepted)
        return Question(Mode.TYPE, *self.faces(card), judge=judge)


KIND = Basic()
