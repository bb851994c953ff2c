import re
from collections import Counter
from collections.abc import Iterable
from itertools import islice
from random import Random
from typing import TYPE_CHECKING

from quizzer.kinds.base import MISTAKE, QUESTION, AskContext, CardSummary, card_fields
from quizzer.kinds.fields import Field, Shape, declare
from quizzer.kinds.generator import Generated
from quizzer.model.cards import Fields, MatchText
from quizzer.model.errors import Fault, QuizzerError, did_you_mean
from quizzer.model.questions import Question

if TYPE_CHECKING:
    from quizzer.generators.exercise import Exercise
    from quizzer.generators.template import Template

_DRAWS_TO_LINT = 100


class Number(Generated):
    """A numeric answer, on fixed numbers or on numbers drawn afresh at each review."""

    name = "number"
    title = "Calculation"
    key = "number"
    fields = card_fields(
        QUESTION,
        Field("number", "The answer: a number, or a formula of the variables.", required=True, label="Answer"),
        Field(
            "variables",
            "Names with a range such as 3..10, a list or a formula. {name} shows one.",
            Shape.MAPPING,
            hint="One on each line, as in n: 3..10. Then {n} shows it.",
            multiline=True,
        ),
        Field(
            "where",
            "Conditions that the drawn values must meet, such as a > b.",
            Shape.TEXTS,
            label="Conditions",
            multiline=True,
            advanced=True,
        ),
        Field("decimals", "How many decimals the answer is given to.", Shape.INTEGER, advanced=True),
        Field("unit", "Shown with the answer, and optional when typing it."),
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
                Field("number", "The number or formula that the mistake leads to.", required=True),
                MISTAKE,
                Field("explanation", "Why it is wrong.", label="Why"),
            ),
        ),
    )

    def check(self, card: Fields) -> Iterable[Fault]:
        from quizzer.generators.template import Template  # exact arithmetic is too slow to import at every launch
        from quizzer.generators.variables import TemplateError

        try:
            Template(card).proof()
        except TemplateError as error:
            yield error.fault

    def advise(self, card: Fields) -> Iterable[Fault]:
        from quizzer.generators.template import Template

        yield from _unknown_names(card)
        yield from _trial(card, Template(card))

    def faces(self, card: Fields) -> tuple[str, str]:
        return card["question"], card["number"]

    def summary(self, card: Fields) -> CardSummary:
        """Return one problem from the card, the same each time, in place of its variables and formula."""
        try:
            example = self.exercise(card, "", Random(0))
        except QuizzerError:  # a list must still show a card that cannot be asked
            return super().summary(card)
        answer = f"{example.answer} (the numbers vary)" if self.is_fresh(card) else example.answer
        return CardSummary(prompt=example.prompt, answer=answer, explanation=example.explanation)

    def match_text(self, card: Fields) -> MatchText:
        # A formula such as `a + b` says little alone, so the variables are part of the answer.
        variables = (f"{name}: {value}" for name, value in sorted(card.get("variables", {}).items()))
        return MatchText((card["question"],), "; ".join([card["number"], *variables]))

    def wording(self, card: Fields, part: str) -> MatchText:
        match_text = self.match_text(card)
        return match_text._replace(answer=f"{match_text.answer} {card.get('unit', '')}".strip())

    def is_fresh(self, card: Fields) -> bool:
        return "variables" in card

    def exercise(self, card: Fields, part: str, rng: Random, open_mistakes: frozenset[str] = frozenset()) -> "Exercise":
        from quizzer.generators.stable_random import StableRandom
        from quizzer.generators.template import Template
        from quizzer.generators.variables import TemplateError

        try:
            return Template(card).exercise(StableRandom(rng), open_mistakes)
        except TemplateError as error:
            raise QuizzerError(f"This card cannot be asked: {error.fault.message}.") from None

    def question(self, card: Fields, part: str, context: AskContext, rng: Random) -> Question:
        return self.exercise(card, part, rng, context.open_mistakes).question(
            typed=True, open_mistakes=context.open_mistakes
        )


def _unknown_names(card: Fields) -> Iterable[Fault]:
    for key in ("question", "solution") if "variables" in card else ():
        for name in dict.fromkeys(re.findall(r"\{([^\W\d]\w*)\}", re.sub(r"\$[^$]*\$", "", card.get(key, "")))):
            if name not in card["variables"]:
                fix = did_you_mean(name, card["variables"]) or "Declare it under 'variables'."
                yield Fault(
                    (key,), f"'{{{name}}}' is not a variable, so it shows as written", fix, "warning", "template"
                )


def _trial(card: Fields, template: "Template") -> Iterable[Fault]:
    from quizzer.generators.stable_random import StableRandom

    draws, same = 0, Counter[int]()
    for draw in islice(template.draws(StableRandom(Random(0))), _DRAWS_TO_LINT):
        draws += 1
        for at in template.passing_mistakes(draw):
            same[at] += 1
    for fault in template.failures:
        if not fault.code:
            fix = "Such draws are thrown away. Rule them out with 'where', or change the ranges."
            yield Fault(fault.path, f"{fault.message} for some values", fix, "warning", "template")
    if "where" in card and "variables" in card and draws < 10:
        fix = "Loosen it, or compute a variable from the others."
        yield Fault(("where",), "'where' is met so rarely that problems will repeat", fix, "warning", "template")
    for at, times in sorted(same.items()):
        if 2 * times > draws:
            message = f"this wrong answer {'always' if times == draws else 'usually'} equals the right one"
            yield Fault(("mistakes", at, "number"), message, "Change it, or add a 'where'.")


KIND = Number()
