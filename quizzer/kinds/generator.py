"""Cards whose problems are drawn afresh each time."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from random import Random
from typing import TYPE_CHECKING

from quizzer.generators import GENERATORS, generator_named
from quizzer.generators.base import Generator
from quizzer.generators.confusion_matrix import FORM_TITLES, FORMS, METRIC_TITLES, METRICS, NAME, OTHER_NAMES
from quizzer.generators.stable_random import StableRandom
from quizzer.kinds.base import AskContext, CardSummary, Kind, card_fields
from quizzer.kinds.fields import Field, Shape
from quizzer.model.cards import Fields, MatchText, Part
from quizzer.model.errors import Fault
from quizzer.model.questions import Question
from quizzer.plugins import PluginError

if TYPE_CHECKING:
    from quizzer.generators.exercise import Exercise


class _GeneratorNames(Collection[str]):
    """The values that 'generator' may take. Installed packages are scanned only for a name that is not built in."""

    def __contains__(self, name: object) -> bool:
        return name in GENERATORS.built_in or name in GENERATORS.names()

    def __iter__(self) -> Iterator[str]:
        return iter(GENERATORS.names())

    def __len__(self) -> int:
        return len(GENERATORS.names())

    def __bool__(self) -> bool:
        return True


class GeneratorCard(Kind):
    """Problems with fresh numbers from a generator. Each of its skills is an item."""

    name = "generator"
    title = "Generated problems"
    key = "generator"
    fields = card_fields(
        Field(
            "generator",
            "The generator to draw problems from.",
            required=True,
            allowed=_GeneratorNames(),
            titles={NAME: generator_named(NAME).title},
        ),
        Field(
            "metrics",
            "The metrics to ask for; all, if left out.",
            Shape.TEXTS,
            allowed=METRICS,
            other_names=OTHER_NAMES,
            titles=METRIC_TITLES,
        ),
        Field(
            "forms", "The forms of problem; all, if left out.", Shape.TEXTS, allowed=tuple(FORMS), titles=FORM_TITLES
        ),
    )

    def check(self, card: Fields) -> Iterable[Fault]:
        """Yield the generator's own faults, and a warning for each key that it does not use."""
        for key in ("metrics", "forms"):
            if key in card and card["generator"] != NAME:
                yield Fault((key,), f"'{key}' is only for {NAME}", "Remove it.", "warning", "unused")
        try:
            yield from generator_named(card["generator"]).check(card)
        except PluginError as error:
            yield Fault(("generator",), "this generator cannot be loaded", str(error))

    def parts(self, card: Fields) -> Sequence[Part]:
        """Return an item for each skill that the card asks for."""
        return [Part(name=skill, signature=skill) for skill in generator_named(card["generator"]).skills(card)]

    def faces(self, card: Fields) -> tuple[str, str]:
        """Return words that name the generator, since the card has no fixed question."""
        prompt = f"Fresh {card['generator']} problems"
        if card["generator"] == NAME:
            forms = ", ".join(card.get("forms", ["every form"]))
            metrics = ", ".join(card.get("metrics", ["every metric"]))
            prompt += f" ({forms}) on {metrics}"
        return prompt, "Worked out for each problem"

    def summary(self, card: Fields) -> CardSummary:
        """Return the generator's own description of the card."""
        generator = _if_usable(card["generator"])
        prompt = generator.describe(card) if generator else self.faces(card)[0]
        return super().summary(card)._replace(prompt=prompt, answer="New numbers each time")

    def search_words(self, card: Fields) -> str:
        """Return the card's description and the titles of its skills."""
        return " ".join([self.summary(card).prompt, *(self.part_title(card, part.name) for part in self.parts(card))])

    def part_title(self, card: Fields, part: str) -> str:
        """Return the skill's title."""
        generator = _if_usable(card["generator"])
        return generator.skill_title(part) if generator else part

    def match_text(self, card: Fields) -> MatchText:
        """Return the forms and the metrics apart, so that the card is recognised when either list is edited."""
        forms = " ".join([card["generator"], "forms", *card.get("forms", ())])
        metrics = " ".join([card["generator"], "metrics", *card.get("metrics", ())])
        return MatchText(prompts=(f"{forms} {metrics}", forms), answer=metrics)

    def wording(self, card: Fields, part: str) -> MatchText:
        """Return only the skill, which stays the same whichever others the card lists."""
        return MatchText(prompts=(card["generator"],), answer=part)

    def is_fresh(self, card: Fields) -> bool:
        """Return True, since every problem is drawn afresh."""
        return True

    def guess(self, card: Fields, part: str) -> float:
        """Return the chance of picking the right one of four options."""
        return 1 / 4

    def exercise(self, card: Fields, part: str, rng: Random, open_mistakes: frozenset[str] = frozenset()) -> "Exercise":
        """Draw several problems for a skill, and return the one whose options are hardest to guess."""
        from quizzer.generators.fair_options import hardest_to_guess

        generator = generator_named(card["generator"])
        return hardest_to_guess(lambda: generator.exercise(part, rng, open_mistakes), StableRandom(rng), open_mistakes)

    def question(self, card: Fields, part: str, context: AskContext, rng: Random) -> Question:
        """Return a fresh problem, which is typed once the skill is learned."""
        mistakes = context.open_mistakes
        if context.learned:  # a typed problem has no options to make fair, so one draw will do
            problem = generator_named(card["generator"]).exercise(part, rng, mistakes)
            if not problem.offers(mistakes):
                return problem.question(typed=True)
        return self.exercise(card, part, rng, mistakes).question(typed=context.learned, open_mistakes=mistakes)


def _if_usable(name: str) -> Generator | None:
    """Return the generator, or None if its plug-in is gone or broken, which must not keep a card from being listed."""
    try:
        return GENERATORS.get(name)
    except PluginError:
        return None


KIND = GeneratorCard()
