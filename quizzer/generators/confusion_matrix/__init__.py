"""Problems on a classifier's confusion matrix. Each form is a module here with a `draw`."""

from collections.abc import Callable, Collection
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from quizzer.generators.confusion_matrix.counts import Counts
from quizzer.generators.stable_random import StableRandom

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


class Skill(NamedTuple):
    metric: str
    form: str

    @property
    def name(self) -> str:
        return f"{self.metric} {self.form}"

    def exercise(
        self, dice: StableRandom, open_mistakes: Collection[str] = (), counts: Counts | None = None
    ) -> "Exercise":
        """Draws until the numbers let an open mistake be made again. `counts` fixes the matrix."""
        draw, brief = _drawer(self.form), DrawRequest(self.metric, dice, frozenset(open_mistakes), counts)
        for _ in range(_TRIES_TO_TEMPT):
            exercise = draw(brief)
            if not open_mistakes or exercise.offers(open_mistakes):
                break
        return exercise._replace(facts={"form": self.form, "metric": self.metric, **exercise.facts})


class DrawRequest(NamedTuple):
    """What a form is asked to draw."""

    metric: str
    dice: StableRandom
    open_mistakes: frozenset[str]
    counts: Counts | None


def skills(metrics: Collection[str] = (), forms: Collection[str] = ()) -> list[Skill]:
    """From easy to hard. Naming no metrics, or no forms, means all."""
    wanted = (form for form in FORMS if not forms or form in forms)
    return [Skill(metric, form) for form in wanted for metric in FORMS[form] if not metrics or metric in metrics]


def why_no_skills(forms: Collection[str]) -> str:
    return " ".join(f"The form '{form}' asks for {', '.join(FORMS[form])}." for form in forms)


@cache
def _drawer(form: str) -> Callable[[DrawRequest], "Exercise"]:
    draw: Callable[[DrawRequest], Exercise] = import_module(f"{__name__}.{form.replace('-', '_')}").draw
    return draw
