"""Cards whose answer is a number. Their arithmetic is too slow to import at every launch, so methods import it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from random import Random
from typing import TYPE_CHECKING

from quizzer.kinds.base import MISTAKE, QUESTION, VARIABLES, WHERE, AskContext, CardSummary, Kind, card_fields
from quizzer.kinds.fields import Field, Role, Shape, declare
from quizzer.model.cards import Fields, MatchText
from quizzer.model.errors import Fault, QuizzerError
from quizzer.model.questions import Question

if TYPE_CHECKING:
    from quizzer.generators.exercise import Exercise
    from quizzer.generators.template import Template

_DRAWS_TO_COMPARE = 12


class Number(Kind):
    """A numeric answer, on fixed numbers or on numbers drawn afresh at each review."""

    name = "number"
    title = "Calculation"
    key = "number"
    fields = card_fields(
        QUESTION,
        Field(
            "number",
            "The answer: a number, or a formula of the variables.",
            required=True,
            role=Role.FORMULA,
            label="Answer",
        ),
        VARIABLES._replace(advanced=False),
        WHERE,
        Field("decimals", "How many decimals the answer is given to.", Shape.INTEGER, advanced=True),
        Field(
            "significant",
            "How many significant figures the answer is given to.",
            Shape.INTEGER,
            label="Significant figures",
            advanced=True,
        ),
        Field(
            "scientific",
            "Show the answer with a power of ten.",
            Shape.FLAG,
            hint="Show the answer with a power of ten",
            advanced=True,
        ),
        Field("unit", "Shown with the answer. A typed answer may leave it out, or use another."),
        Field(
            "tolerance", "How far out an answer may be: an amount such as 0.5, or a share such as 2%.", advanced=True
        ),
        Field("solution", "The working, shown after the answer.", multiline=True, advanced=True),
        Field(
            "mistakes",
            "Wrong answers to recognise: entries with 'number', 'mistake' and 'explanation'.",
            Shape.RECORDS,
            label="Wrong answer",
            advanced=True,
            members=declare(
                Field("number", "The number or formula that the mistake leads to.", required=True, role=Role.FORMULA),
                MISTAKE,
                Field("explanation", "Why it is wrong.", label="Why"),
            ),
        ),
    )

    def check(self, card: Fields) -> Iterable[Fault]:
        """Yield an error if the formula, the rounding or the tolerance cannot be used."""
        from quizzer.generators.calculation import Calculation, check_limits
        from quizzer.generators.expressions import TemplateError

        try:
            check_limits(card)
            if "drawn" not in card:  # drawing has tried the formulas
                Calculation(card)
        except TemplateError as error:
            yield error.fault

    def template(self, card: Fields) -> "Template":
        """Return the card's template, with any unit taken out of its formula."""
        from quizzer.generators.calculation import check_limits, unit_apart

        check_limits({key: value for key, value in card.items() if key != "tolerance"})
        return super().template(unit_apart(card))

    def pick_draw(self, draws: Iterator[Fields], open_mistakes: frozenset[str]) -> Fields | None:
        """Prefer values on which every mistake, and above all an open one, gives an answer of its own."""
        from quizzer.generators.calculation import Calculation

        best, best_merit = None, (-1, -1)
        for drawn in islice(draws, _DRAWS_TO_COMPARE):
            distinct = Calculation(drawn).figures(open_mistakes).wrong_answers.values()
            if len(distinct) == len(drawn.get("mistakes", ())):
                return drawn
            merit = (sum(wrong.mistake in open_mistakes for wrong in distinct), len(distinct))
            if merit > best_merit:
                best, best_merit = drawn, merit
        return best

    def advise(self, card: Fields) -> Iterable[Fault]:
        """Return the advice on a card with fixed numbers, which is its only draw."""
        return self.advise_draws([card])

    def advise_draws(self, draws: Sequence[Fields]) -> Iterable[Fault]:
        """Warn of wrong answers that usually equal the right one, and of a share that is written as a percentage."""
        from quizzer.generators.calculation import Calculation

        passes = Counter(at for drawn in draws if "mistakes" in drawn for at in Calculation(drawn).passing_mistakes())
        for at, times in sorted(passes.items()):
            if 2 * times > len(draws):
                message = f"this wrong answer {'always' if times == len(draws) else 'usually'} equals the right one"
                yield Fault(("mistakes", at, "number"), message, "Change it, or add a 'where'.")
        card = draws[0]
        may_be_share = len(draws) > 1 and card.get("unit", "").strip() == "%" and "100" not in card["number"]
        if may_be_share and all(abs(Calculation(drawn).key) <= 1 for drawn in draws):
            fix = "With the unit %, the formula gives 80 and not 0.8. If this is a share, multiply it by 100."
            yield Fault(("number",), "this answer is never over 1%", fix, "warning", "template")

    def faces(self, card: Fields) -> tuple[str, str]:
        """Return the question and the answer's formula."""
        return card["question"], card["number"]

    def summary(self, card: Fields) -> CardSummary:
        """Return one problem from the card, the same each time, in place of its variables and formula."""
        try:
            rng = Random(0)
            example = self._problem(self.drawn(card, rng, frozenset()), rng, frozenset())
        except QuizzerError:  # a list must still show a card that cannot be asked
            return super().summary(card)
        answer = f"{example.answer} (the numbers vary)" if self.is_fresh(card) else example.answer
        return CardSummary(prompt=example.prompt, answer=answer, explanation=example.explanation)

    def match_text(self, card: Fields) -> MatchText:
        """Return the question, and the formula with its variables."""
        # A formula such as `a + b` says little alone, so the variables are part of the answer.
        variables = (f"{name}: {value}" for name, value in sorted(card.get("variables", {}).items()))
        return MatchText((card["question"],), "; ".join([card["number"], *variables]))

    def wording(self, card: Fields, part: str) -> MatchText:
        """Return the question, and the formula with its variables and its unit."""
        match_text = self.match_text(card)
        return match_text._replace(answer=f"{match_text.answer} {card.get('unit', '')}".strip())

    def exercise(self, card: Fields, part: str, rng: Random, open_mistakes: frozenset[str] = frozenset()) -> "Exercise":
        """Return a problem with options. Of several draws, it is the one whose options are hardest to guess."""
        from quizzer.generators.fair_options import hardest_to_guess
        from quizzer.generators.stable_random import StableRandom
        from quizzer.kinds.templates import draw_cards

        if "variables" not in card:
            return self._problem(card, rng, open_mistakes)
        cards = draw_cards(self, card, rng)
        return hardest_to_guess(
            lambda: self._problem(next(cards), rng, open_mistakes), StableRandom(rng), open_mistakes
        )

    def question(self, card: Fields, part: str, context: AskContext, rng: Random) -> Question:
        """Return a typed problem, or one with options if they can offer an open mistake again."""
        mistakes = context.open_mistakes
        problem = self._problem(self.drawn(card, rng, mistakes), rng, mistakes)
        if problem.offers(mistakes):  # only then are options shown, and choosing fair ones takes many draws
            problem = self.exercise(card, part, rng, mistakes)
        return problem.question(typed=True, open_mistakes=mistakes)

    def _problem(self, drawn: Fields, rng: Random, open_mistakes: frozenset[str]) -> "Exercise":
        """Return the problem of a card whose values are fixed or have been drawn."""
        from quizzer.generators.calculation import Calculation
        from quizzer.generators.data import plot_of, table_of
        from quizzer.generators.expressions import TemplateError
        from quizzer.generators.stable_random import StableRandom
        from quizzer.kinds.templates import facts_of

        try:
            exercise = Calculation(drawn).exercise(StableRandom(rng), open_mistakes)
        except TemplateError as error:
            raise QuizzerError(f"This card cannot be asked: {error.fault.message}.") from None
        return exercise._replace(facts=facts_of(drawn), table=table_of(drawn), plot=plot_of(drawn))


KIND = Number()
