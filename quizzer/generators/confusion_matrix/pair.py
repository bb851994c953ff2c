"""Two metrics from one matrix."""

import re
import unicodedata
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from quizzer.generators.confusion_matrix import Brief, mistakes
from quizzer.generators.confusion_matrix.metrics import BY_NAME, Metric
from quizzer.generators.confusion_matrix.scenarios import matrix
from quizzer.generators.confusion_matrix.value import drawn_matrix
from quizzer.generators.exercise import Exercise, Figures, mixed
from quizzer.model.questions import Option, Outcome, Verdict

_PARTNERS = {  # with the mistake of exchanging the two
    "accuracy": ("f1", mistakes.TAKES_ACCURACY),
    "precision": ("recall", mistakes.SWAPS_PRECISION),
    "recall": ("specificity", mistakes.SWAPS_SPECIFICITY),
    "specificity": ("npv", mistakes.PREDICTIVE),
    "f1": ("recall", mistakes.MISREADS_F1),
    "npv": ("precision", mistakes.WRONG_CLASS),
    "fpr": ("fnr", mistakes.WRONG_CLASS),
    "fnr": ("fpr", mistakes.WRONG_CLASS),
    "balanced-accuracy": ("accuracy", mistakes.UNBALANCED),
}
_BETWEEN = re.compile(r" ?; ?|,? and |, |(?<=[\w%)]) (?=[\w.(]|-\S)|(?<=%),")


class _Half(NamedTuple):
    metric: Metric
    figures: Figures


def draw(brief: Brief) -> Exercise:
    scenario, counts, _ = drawn_matrix(brief)
    partner, swap = _PARTNERS[brief.metric]
    halves = [_Half(BY_NAME[name], mistakes.figures_for(name, counts, ())) for name in (brief.metric, partner)]
    (first, one), (second, other) = halves
    answer = _text(halves, one.answer, other.answer)
    wrong = {option.text: option for option in _wrong_options(brief, halves, swap) if option.text != answer}
    names = f"**{first.name}** and **{second.name}**"
    return Exercise(
        f"{scenario.tested_on(sum(counts))}. {scenario.classes} What are its {names}?",
        answer,
        mixed(Option(answer, True, f"{first.meaning} {second.meaning}"), list(wrong.values()), brief.dice),
        partial(_judge, halves),
        f"Type both in that order, each as {one.notation.wanted}.",
        f"{first.working(counts)}\n{second.working(counts)}",
        matrix(scenario, counts, {*first.figure.cells, *second.figure.cells}, brief.dice),
        facts={"counts": counts._asdict(), "second_metric": partner},
    )


def _wrong_options(brief: Brief, halves: list[_Half], swap: str) -> Iterator[Option]:
    """The key and one wrong pair, each also the other way round, so that no pattern among the four marks the key."""
    (first, one), (second, other) = halves
    why = f"These are exchanged: the {first.name} is {one.answer} and the {second.name} is {other.answer}."
    yield Option(_text(halves, other.answer, one.answer), False, why, swap)
    slips = [(text, slip) for text, slip in brief.dice.shuffled(one.slips.items()) if text != other.answer]
    for text, slip in sorted(slips, key=lambda each: each[1].mistake not in brief.tempting)[:1]:
        twins = (each for each in other.slips.items() if each[1].mistake == slip.mistake and each[0] != text)
        second_text, twin = next(twins, (other.answer, None))
        why = f"{slip.explanation} {twin.explanation}" if twin else slip.explanation
        yield Option(_text(halves, text, second_text), False, why, slip.mistake)
        yield Option(_text(halves, second_text, text), False, f"{why} The two are also exchanged.", slip.mistake)


def _text(halves: list[_Half], first: str, second: str) -> str:
    return f"{halves[0].metric.title} {first}, {halves[1].metric.name} {second}"


def _judge(halves: list[_Half], typed: str) -> Verdict:
    text = " ".join(unicodedata.normalize("NFKC", typed).lower().split())
    first, second = (re.escape(half.metric.name.lower()) for half in halves)
    parts = _BETWEEN.split(re.sub(rf"^{first}:? |(?<= ){second}:? ", "", text))
    if len(parts) != len(halves):
        return Verdict(Outcome.UNCLEAR, typed.strip(), "Type two numbers, with a space between them.")
    verdicts = [half.figures.judge(part) for half, part in zip(halves, parts, strict=True)]
    gravity = (Outcome.UNCLEAR, Outcome.WRONG, Outcome.NEAR, Outcome.RIGHT)
    verdict = min(verdicts, key=lambda each: (gravity.index(each.outcome), not each.mistake))
    nearest = " ".join(half.figures.answer for half in halves)
    return verdict._replace(given=typed.strip(), nearest=nearest if verdict.nearest else "")
