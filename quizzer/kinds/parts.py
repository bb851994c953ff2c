"""Cards that ask several questions in turn about one scenario. Methods import the arithmetic, which loads slowly."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TYPE_CHECKING

from quizzer.kinds import basic, choice, number
from quizzer.kinds.base import QUESTION, VARIABLES, WHERE, AskContext, CardSummary, Kind, card_fields
from quizzer.kinds.fields import Field, Role, Shape, declare
from quizzer.model.cards import Fields, MatchText
from quizzer.model.errors import Fault, QuizzerError
from quizzer.model.questions import Question, part_label

if TYPE_CHECKING:
    from quizzer.generators.template import Template

_OF_A_NUMBER = ("number", "decimals", "significant", "scientific", "unit", "tolerance", "solution", "mistakes")
_PART = declare(
    QUESTION,
    Field("id", "A name by which later parts use this part's number.", role=Role.LITERAL),
    *(number.KIND.fields[name]._replace(required=False) for name in _OF_A_NUMBER),
    choice.KIND.fields["choices"]._replace(required=False),
    choice.KIND.fields["shuffle"],
    Field("answer", "The words to type or, with 'choices', the text of the right option.", Shape.TEXTS),
    basic.KIND.fields["accept"],
    Field("typed", "A part with an 'answer' and no 'choices' is always typed.", Shape.FLAG),
    Field("explanation", "Detail shown after the answer.", multiline=True),
)


class Parts(Kind):
    """Several questions on one scenario. A later part may be worked from the learner's own earlier answers."""

    name = "parts"
    title = "Problem in parts"
    key = "parts"
    fields = card_fields(
        QUESTION._replace(help="The scenario, which stays in view for every part."),
        VARIABLES._replace(advanced=False),
        WHERE,
        Field(
            "parts",
            "The questions, in order: each has a 'question', and a 'number', 'choices' or an 'answer'.",
            Shape.RECORDS,
            required=True,
            members=_PART,
        ),
    )

    def check(self, card: Fields) -> Iterable[Fault]:
        """Return the faults of each part, after drawing the card if it is not yet drawn."""
        from quizzer.kinds.part_cards import check_parts
        from quizzer.kinds.templates import check_template

        return check_parts(card) if "drawn" in card else check_template(self, card)

    def template(self, card: Fields) -> "Template":
        """Return the card's template, in which the ids of its parts are values too."""
        from quizzer.kinds.part_cards import named_answers, with_units_apart
        from quizzer.kinds.templates import template_of

        card = with_units_apart(card)
        return template_of(self, card, named_answers(card))

    def drawn(self, card: Fields, rng: Random, open_mistakes: frozenset[str] = frozenset()) -> Fields:
        """Draw even a card with no variables, since its parts' ids are values too."""
        from quizzer.kinds.templates import draw_card

        if "drawn" in card:
            return card
        return {**draw_card(self, card, rng, open_mistakes), "written": card}

    def advise(self, card: Fields) -> Iterable[Fault]:
        """Yield any answer that the text gives away, and the advice on each part."""
        from quizzer.generators.template_advice import answers_given_away

        yield from answers_given_away(self.template(card), card)
        yield from self.advise_draws([self.drawn(card, Random(0))])

    def advise_draws(self, draws: Sequence[Fields]) -> Iterable[Fault]:
        """Return the advice on each part, given many draws of the card."""
        from quizzer.kinds.part_cards import advise_parts

        return advise_parts(draws)

    def faces(self, card: Fields) -> tuple[str, str]:
        """Return the scenario, and each part's answer on a line."""
        return card["question"], "\n".join(f"{part_label(at)} {_key(part)}" for at, part in enumerate(card["parts"]))

    def summary(self, card: Fields) -> CardSummary:
        """Return one problem from the card, the same each time."""
        try:
            example = self.ask(card, "", AskContext(seed=0))
        except QuizzerError:  # a list must still show a card that cannot be asked
            return super().summary(card)
        answer = f"{example.answer} (the values vary)" if self.is_fresh(card) else example.answer
        return CardSummary(prompt=example.prompt, answer=answer, explanation=example.explanation)

    def match_text(self, card: Fields) -> MatchText:
        """Return the scenario with and without the parts' questions, and their answers."""
        prompt, answer = self.faces(card)
        whole = "\n".join([prompt, *(part["question"] for part in card["parts"])])
        return MatchText((whole, prompt), answer)

    def question(self, card: Fields, part: str, context: AskContext, rng: Random) -> Question:
        """Return the whole problem as one question that holds its parts."""
        from quizzer.kinds.part_cards import ProblemInParts

        return ProblemInParts(card, self.template(card["written"]), context).question()


def _key(part: Fields) -> str:
    """Return a part's answer as the deck has it."""
    right = [option["text"] for option in part.get("choices", ()) if option.get("correct")]
    return part.get("number") or "; ".join(right or part.get("answer", ()))


KIND = Parts()
