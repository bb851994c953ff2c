from abc import abstractmethod
from collections.abc import Iterable, Sequence
from random import Random
from typing import TYPE_CHECKING

from quizzer.generators.confusion_matrix import FORMS, METRICS, NAME, OTHER_NAMES, Skill, skills, why_no_skills
from quizzer.generators.stable_random import StableRandom
from quizzer.kinds.base import AskContext, Kind, card_fields
from quizzer.kinds.fields import Field, Shape
from quizzer.model.cards import Fields, MatchText, Part
from quizzer.model.errors import Fault
from quizzer.model.questions import Question

if TYPE_CHECKING:
    from quizzer.generators.exercise import Exercise


class Generated(Kind):
    """A kind whose problems `drill` and `generate` can draw."""

    def is_fresh(self, card: Fields) -> bool:
        """Whether its numbers change from one draw to the next."""
        return True

    @abstractmethod
    def exercise(
        self, card: Fields, part: str, rng: Random, open_mistakes: frozenset[str] = frozenset()
    ) -> "Exercise": ...


class Generator(Generated):
    """Built-in problems with fresh numbers. Each metric in each form is an item."""

    name = "generator"
    key = "generator"
    fields = card_fields(
        Field("generator", "The built-in generator to draw problems from.", required=True, allowed=(NAME,)),
        Field(
            "metrics",
            "The metrics to ask for; all, if left out.",
            Shape.TEXTS,
            allowed=METRICS,
            other_names=OTHER_NAMES,
        ),
        Field("forms", "The forms of problem; all, if left out.", Shape.TEXTS, allowed=tuple(FORMS)),
    )

    def check(self, card: Fields) -> Iterable[Fault]:
        if not (found := _skills(card)):
            yield Fault(("metrics",), "none of these forms asks for any of these metrics", why_no_skills(card["forms"]))
            return
        for key, used in (("metrics", {each.metric for each in found}), ("forms", {each.form for each in found})):
            for at, name in enumerate(card.get(key, ())):
                if name not in used:
                    fix = why_no_skills([name] if key == "forms" else card["forms"])
                    yield Fault((key, at), f"'{name}' makes no problems on this card", fix, "warning", "template")

    def parts(self, card: Fields) -> Sequence[Part]:
        return [Part(skill.name, skill.name) for skill in _skills(card)]

    def faces(self, card: Fields) -> tuple[str, str]:
        forms, metrics = ", ".join(card.get("forms", ["every form"])), ", ".join(card.get("metrics", ["every metric"]))
        return f"Fresh {card['generator']} problems ({forms}) on {metrics}", "Worked out for each problem"

    def match_text(self, card: Fields) -> MatchText:
        forms, metrics = (" ".join([card["generator"], key, *card.get(key, ())]) for key in ("forms", "metrics"))
        return MatchText((f"{forms} {metrics}", forms), metrics)  # either list may be edited

    def wording(self, card: Fields, part: str) -> MatchText:
        """Return only the skill, which stays the same whichever others the card lists."""
        return MatchText((card["generator"],), part)

    def guess(self, card: Fields, part: str) -> float:
        return 1 / 4

    def exercise(self, card: Fields, part: str, rng: Random, open_mistakes: frozenset[str] = frozenset()) -> "Exercise":
        return Skill(*part.split()).exercise(StableRandom(rng), open_mistakes)

    def question(self, card: Fields, part: str, context: AskContext, rng: Random) -> Question:
        exercise = self.exercise(card, part, rng, context.open_mistakes)
        return exercise.question(typed=context.learned, open_mistakes=context.open_mistakes)


def _skills(card: Fields) -> list[Skill]:
    return skills(card.get("metrics", ()), card.get("forms", ()))


KIND = Generator()
