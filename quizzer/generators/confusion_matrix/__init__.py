"""Problems on a classifier's confusion matrix. Each form is a module here with a `draw`."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache
from importlib import import_module
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from quizzer.generators.base import Generator
from quizzer.generators.confusion_matrix.counts import Counts
from quizzer.generators.stable_random import StableRandom
from quizzer.model.cards import Fields
from quizzer.model.errors import Fault

if TYPE_CHECKING:
    from quizzer.generators.exercise import Exercise

NAME = "confusion-matrix"

_RATES = ("accuracy", "precision", "recall", "specificity", "f1", "npv", "fpr", "fnr")
_BINARY = (*_RATES, "balanced-accuracy", "mcc")
METRICS = (*_BINARY, "support", "cost")
OTHER_NAMES = {  # by spelling alone, "sensitivity" would be taken for "specificity"
    name: metric
    for metric, names in {
        "precision": "ppv positive-predictive-value",
        "recall": "sensitivity tpr true-positive-rate",
        "specificity": "tnr true-negative-rate",
        "f1": "f1-score f-score",
        "npv": "negative-predictive-value",
        "fpr": "false-positive-rate",
        "fnr": "false-negative-rate",
    }.items()
    for name in names.split()
}
FORMS = {  # from easy to hard, each with the metrics that it can ask
    "value": _BINARY,
    "pair": (*_RATES, "balanced-accuracy"),
    "story": _BINARY,
    "missing": _RATES,
    "imbalance": _BINARY,
    "base-rate": ("precision", "npv", "accuracy"),
    "threshold": _BINARY,
    "cost": ("cost",),
    "multiclass": ("support", "accuracy", "precision", "recall", "f1"),
}
# What lists and reports call each metric and form. They are worded to follow one another: "recall, from a story".
METRIC_TITLES = {metric: metric for metric in METRICS} | {
    "f1": "F1 score",
    "npv": "negative predictive value",
    "fpr": "false positive rate",
    "fnr": "false negative rate",
    "balanced-accuracy": "balanced accuracy",
    "mcc": "Matthews correlation",
    "cost": "cost of errors",
}
FORM_TITLES = {
    "value": "from a confusion matrix",
    "pair": "beside a similar metric",
    "story": "from a story",
    "missing": "with a missing count",
    "imbalance": "with rare positives",
    "base-rate": "from a base rate",
    "threshold": "as a threshold moves",
    "cost": "for two models",
    "multiclass": "with three classes",
}
FORMS_WITH_OWN_COUNTS = ("threshold", "cost", "multiclass")

_TRIES_TO_TEMPT = 100
_MOST_NAMED = 3  # metrics or forms in a description; more are counted instead


class Skill(NamedTuple):
    """One metric in one form of problem, which is scheduled as an item."""

    metric: str
    form: str

    @property
    def name(self) -> str:
        return f"{self.metric} {self.form}"

    def exercise(
        self, rng: StableRandom, open_mistakes: Collection[str] = (), counts: Counts | None = None
    ) -> "Exercise":
        """Return a problem whose options give little away. `counts` fixes the matrix."""
        from quizzer.generators.fair_options import hardest_to_guess

        if counts is None:
            return hardest_to_guess(lambda: self.draw(rng, open_mistakes), rng, open_mistakes)
        # Whoever fixes the counts has a lesson in mind, so the commonest mistake is always offered.
        problem = self.draw(rng, open_mistakes, counts)
        commonest = [option.mistake for option in problem.wrong_options[:1]]
        return hardest_to_guess(lambda: problem, rng, open_mistakes or commonest)

    def draw(self, rng: StableRandom, open_mistakes: Collection[str] = (), counts: Counts | None = None) -> "Exercise":
        """Return a problem with random options, on numbers that let an open mistake be made again if any do."""
        request = DrawRequest(metric=self.metric, rng=rng, open_mistakes=frozenset(open_mistakes), counts=counts)
        for _ in range(_TRIES_TO_TEMPT):
            exercise = _draw_function(self.form)(request)
            if not open_mistakes or exercise.offers(open_mistakes):
                break
        return exercise._replace(facts={"form": self.form, "metric": self.metric, **exercise.facts})


class DrawRequest(NamedTuple):
    """What a form is asked to draw."""

    metric: str
    rng: StableRandom
    open_mistakes: frozenset[str]
    counts: Counts | None


def skills(metrics: Collection[str] = (), forms: Collection[str] = ()) -> list[Skill]:
    """Return the skills from easy to hard. Naming no metrics, or no forms, means all of them."""
    wanted = (form for form in FORMS if not forms or form in forms)
    return [Skill(metric, form) for form in wanted for metric in FORMS[form] if not metrics or metric in metrics]


def why_no_skills(forms: Collection[str]) -> str:
    """Return which metrics these forms ask for, to explain why a choice of metrics makes no problems."""
    return " ".join(f"The form '{form}' asks for {', '.join(FORMS[form])}." for form in forms)


class ConfusionMatrixGenerator(Generator):
    """Problems on a confusion matrix. Each metric in each form is a skill."""

    name = NAME
    title = "Confusion matrices"

    def skills(self, card: Fields) -> Sequence[str]:
        return [skill.name for skill in skills(card.get("metrics", ()), card.get("forms", ()))]

    def exercise(self, skill: str, rng: Random, open_mistakes: frozenset[str]) -> "Exercise":
        metric, form = skill.split()
        return Skill(metric=metric, form=form).draw(StableRandom(rng), open_mistakes)

    def describe(self, card: Fields) -> str:
        asked = skills(card.get("metrics", ()), card.get("forms", ()))
        metrics = list(dict.fromkeys(METRIC_TITLES[skill.metric] for skill in asked))
        forms = list(dict.fromkeys(FORM_TITLES[skill.form] for skill in asked))
        what = _either(metrics) if len(metrics) <= _MOST_NAMED else f"{len(metrics)} metrics"
        how = _either(forms) if len(forms) <= _MOST_NAMED else f"in {len(forms)} kinds of problem"
        return f"Work out {what} {how}"

    def skill_title(self, skill: str) -> str:
        metric, form = skill.split()
        title = f"{METRIC_TITLES[metric]} {FORM_TITLES[form]}"
        return title[0].upper() + title[1:]

    def check(self, card: Fields) -> Iterable[Fault]:
        forms = card.get("forms", ())
        found = skills(card.get("metrics", ()), forms)
        if not found:
            yield Fault(("metrics",), "none of these forms asks for any of these metrics", why_no_skills(forms))
            return
        used = {"metrics": {skill.metric for skill in found}, "forms": {skill.form for skill in found}}
        for key, names_used in used.items():
            for index, name in enumerate(card.get(key, ())):
                if name not in names_used:
                    fix = why_no_skills([name] if key == "forms" else forms)
                    yield Fault((key, index), f"'{name}' makes no problems on this card", fix, "warning", "template")


GENERATOR = ConfusionMatrixGenerator()


def _either(words: Sequence[str]) -> str:
    *others, last = words
    return f"{', '.join(others)} or {last}" if others else last


@cache
def _draw_function(form: str) -> Callable[[DrawRequest], "Exercise"]:
    """Return the function that draws a form's problems. Its module is imported only now, to keep launching quick."""
    draw: Callable[[DrawRequest], Exercise] = import_module(f"{__name__}.{form.replace('-', '_')}").draw
    return draw
