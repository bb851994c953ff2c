from abc import abstractmethod
from collections.abc import Iterable, Sequence
from random import Random
from typing import TYPE_CHECKING

from quizzer.generators.confusion_matrix import (
    FORM_TITLES,
    FORMS,
    METRIC_TITLES,
    METRICS,
    NAME,
    OTHER_NAMES,
    Skill,
    skills,
    why_no_skills,
)
from quizzer.generators.stable_random import StableRandom
from quizzer.kinds.base import AskContext, CardSummary, Kind, card_fields
from quizzer.kinds.fields import Field, Shape
from quizzer.model.cards import Fields, MatchText, Part
from quizzer.model.errors import Fault
from quizzer.model.questions import Question

if TYPE_CHECKING:
    from quizzer.generators.exercise import Exercise

_MOST_NAMED = 3  # metrics or forms in a summary; more are counted instead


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
    title = "Generated problems"
    key = "generator"
    fields = card_fields(
        Field(
            "generator",
            "The built-in generator to draw problems from.",
            required=True,
            allowed=(NAME,),
            titles={NAME: "Confusion matrices"},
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

    def summary(self, card: Fields) -> CardSummary:
        asked = _skills(card)
        metrics = list(dict.fromkeys(METRIC_TITLES[skill.metric] for skill in asked))
        forms = list(dict.fromkeys(FORM_TITLES[skill.form] for skill in asked))
        what = _either(metrics) if len(metrics) <= _MOST_NAMED else f"{len(metrics)} metrics"
        how = _either(forms) if len(forms) <= _MOST_NAMED else f"in {len(forms)} kinds of problem"
        return super().summary(card)._replace(prompt=f"Work out {what} {how}", answer="New numbers each time")

    def part_title(self, card: Fields, part: str) -> str:
        metric, form = part.split()
        title = f"{METRIC_TITLES[metric]} {FORM_TITLES[form]}"
        return title[0].upper() + title[1:]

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


def _either(words: Sequence[str]) -> str:
    *others, last = words
    return f"{', '.join(others)} or {last}" if others else last


def _skills(card: Fields) -> list[Skill]:
    return skills(card.get("metrics", ()), card.get("forms", ()))


KIND = Generator()
