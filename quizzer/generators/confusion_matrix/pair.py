"""Two metrics from one matrix."""

import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from quizzer.generators.confusion_matrix import DrawRequest, mistakes
from quizzer.generators.confusion_matrix.metrics import BY_NAME, Metric
from quizzer.generators.confusion_matrix.scenarios import matrix
from quizzer.generators.confusion_matrix.value import drawn_matrix
from quizzer.generators.exercise import Exercise, Figures
from quizzer.model.questions import Option, Outcome, Verdict
from quizzer.text.typed_working import plain_signs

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


def draw(brief: DrawRequest) -> Exercise:
    scenario, counts, _ = drawn_matrix(brief)
    partner, swap = _PARTNERS[brief.metric]
    halves = [
        _Half(BY_NAME[name], mistakes.figures_for(name, counts, brief.open_mistakes))
        for name in (brief.metric, partner)
    ]
    (first, one), (second, other) = halves
    answer = _text(halves, one.answer, other.answer)
    wrong = {option.text: option for option in _wrong_options(brief, halves, swap) if option.text != answer}
    names = f"**{first.name}** and **{second.name}**"
    return Exercise(
        f"{scenario.tested_on(sum(counts))}. {scenario.classes} What are its {names}?",
        answer,
        tuple(brief.dice.shuffled([Option(answer, True, f"{first.meaning} {second.meaning}"), *wrong.values()])),
        partial(_judge, halves),
        f"Type both in that order, each as {one.notation.wanted}.",
        f"{first.working(counts)}\n{second.working(counts)}",
        matrix(scenario, counts, {*first.figure.cells, *second.figure.cells}, brief.dice),
        facts={"counts": counts._asdict(), "second_metric": partner},
    )


def _wrong_options(brief: DrawRequest, halves: list[_Half], swap: str) -> Iterator[Option]:
    """The key and one wrong pair, each also the other way round, so that no pattern among the four marks the key."""
    (first, one), (second, other) = halves
    why = f"These are exchanged: the {first.name} is {one.answer} and the {second.name} is {other.answer}."
    yield Option(_text(halves, other.answer, one.answer), False, why, swap)
    pairs = brief.dice.shuffled(pair for pair in _wrong_pairs(one, other) if pair[:2] != (other.answer, one.answer))
    for left, right, mistake, why in sorted(pairs, key=lambda pair: pair[2] not in brief.open_mistakes)[:1]:
        yield Option(_text(halves, left, right), False, why, mistake)
        yield Option(_text(halves, right, left), False, f"{why} The two are also exchanged.", mistake)


def _wrong_pairs(one: Figures, other: Figures) -> Iterator[tuple[str, str, str, str]]:
    """Two values, the mistake and its explanation. A mistake that can be made on both metrics is made on both."""
    twins = {slip.mistake: (text, slip.explanation) for text, slip in other.slips.items()}
    for text, (mistake, _, why) in one.slips.items():
        if mistake in twins and twins[mistake][0] != text:
            second, too = twins.pop(mistake)
            yield text, second, mistake, f"{why} {too}"
        elif text != other.answer:
            yield text, other.answer, mistake, why
    yield from ((one.answer, text, mistake, why) for mistake, (text, why) in twins.items() if text != one.answer)


def _text(halves: list[_Half], first: str, second: str) -> str:
    return f"{halves[0].metric.title} {first}, {halves[1].metric.name} {second}"


def _judge(halves: list[_Half], typed: str) -> Verdict:
    parts = _two_answers(plain_signs(typed).lower(), [half.metric.name.lower() for half in halves])
    if len(parts) != len(halves):
        return Verdict(Outcome.UNCLEAR, typed.strip(), "Put a space between two numbers.", unreadable=True)
    verdicts = [half.figures.judge(part) for half, part in zip(halves, parts, strict=True)]
    gravity = (Outcome.WRONG, Outcome.UNCLEAR, Outcome.NEAR, Outcome.RIGHT)
    verdict = min(verdicts, key=lambda each: (not each.unreadable, gravity.index(each.outcome), not each.mistake))
    nearest = " ".join(half.figures.answer for half in halves)
    return verdict._replace(given=typed.strip(), nearest=nearest if verdict.nearest else "")


def _two_answers(text: str, names: list[str]) -> list[str]:
    """Split the text into its answers. Those that carry their metrics' names may come in either order."""
    label = rf"(?<!\w)({'|'.join(map(re.escape, names))})\b(?: is\b|:)? ?"
    start, *rest = re.split(label, text)
    by_name = dict(zip(rest[::2], rest[1::2], strict=True))
    if not start and by_name.keys() == set(names):
        return [by_name[name].strip(" ,;").removesuffix(" and").rstrip(",") for name in names]
    return _BETWEEN.split(re.sub(label, "", text))
