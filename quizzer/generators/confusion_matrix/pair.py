"""Problems that ask for two metrics, which are easily confused, from one matrix."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import cycle
from typing import NamedTuple

from quizzer.generators.confusion_matrix import DrawRequest, mistakes
from quizzer.generators.confusion_matrix.metrics import BY_NAME, Metric
from quizzer.generators.confusion_matrix.scenarios import matrix
from quizzer.generators.confusion_matrix.value import draw_matrix
from quizzer.generators.exercise import Exercise, Figures, random_options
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
    """One of the two metrics, with its right and wrong values."""

    metric: Metric
    figures: Figures


class _WrongPair(NamedTuple):
    """Two values of which at least one is wrong."""

    first: str
    second: str
    mistake: str
    explanation: str


def draw(request: DrawRequest) -> Exercise:
    """Return a problem that asks for two metrics."""
    scenario, counts = draw_matrix(request)
    partner, swap = _PARTNERS[request.metric]
    first, second = halves = [
        _Half(metric=BY_NAME[name], figures=mistakes.figures_for(name, counts, request.open_mistakes))
        for name in (request.metric, partner)
    ]
    answer = _text(halves, first.figures.answer, second.figures.answer)
    right = Option(answer, True, f"{first.metric.meaning} {second.metric.meaning}")
    by_text = {answer: right}
    for pair in _wrong_pairs(first, second, swap):
        # Two options that add up to 100% would mark the key, so that mistake is offered only to whoever has made it.
        if pair.mistake != mistakes.COMPLEMENT or pair.mistake in request.open_mistakes:
            text = _text(halves, pair.first, pair.second)
            by_text.setdefault(text, Option(text, False, pair.explanation, pair.mistake))
    wrong_options = tuple(option for option in by_text.values() if not option.correct)
    names = f"**{first.metric.name}** and **{second.metric.name}**"
    used = {*first.metric.figure.cells, *second.metric.figure.cells}
    return Exercise(
        prompt=f"{scenario.tested_on(sum(counts))}. {scenario.classes} What are its {names}?",
        answer=answer,
        options=random_options(right, wrong_options, request.rng, request.open_mistakes),
        judge=partial(_judge, halves),
        instruction=f"Type both in that order, each as {first.metric.notation.wanted}.",
        solution=f"{first.metric.working(counts)}\n{second.metric.working(counts)}",
        table=matrix(scenario, counts, used, request.rng),
        facts={"counts": counts._asdict(), "second_metric": partner},
        wrong_options=wrong_options,
    )


def _wrong_pairs(first: _Half, second: _Half, swap: str) -> Iterator[_WrongPair]:
    """Yield the right pair exchanged, and the pairs that mistakes lead to.

    Wrong pairs are exchanged and combined too, so that they have as much in common with each other as with the key.
    """
    one, other = first.figures.answer, second.figures.answer
    why = f"These are exchanged: the {first.metric.name} is {one} and the {second.metric.name} is {other}."
    yield _WrongPair(first=other, second=one, mistake=swap, explanation=why)
    pairs = list(_miscalculated_pairs(first.figures, second.figures))
    first_wrong = [pair for pair in pairs if pair.second == other]
    second_wrong = [pair for pair in pairs if pair.first == one]
    for left, right in zip(first_wrong, cycle(second_wrong), strict=False):
        if left.first != right.second:
            pairs.append(left._replace(second=right.second, explanation=f"{left.explanation} {right.explanation}"))
    yield from pairs
    for pair in pairs:
        if pair.first != one and pair.second != other:
            explanation = f"{pair.explanation} The two are also exchanged."
            yield pair._replace(first=pair.second, second=pair.first, explanation=explanation)


def _miscalculated_pairs(first: Figures, second: Figures) -> Iterator[_WrongPair]:
    """Yield the pair that each mistake leads to. A mistake that can be made on both metrics is made on both."""
    on_second = {wrong.mistake: text for text, wrong in second.wrong_answers.items()}
    for text, wrong in first.wrong_answers.items():
        pair = _WrongPair(first=text, second=second.answer, mistake=wrong.mistake, explanation=wrong.explanation)
        if on_second.get(wrong.mistake, text) != text:
            twin = on_second.pop(wrong.mistake)
            yield pair._replace(
                second=twin, explanation=f"{wrong.explanation} {second.wrong_answers[twin].explanation}"
            )
        elif text != second.answer:
            yield pair
    for mistake, text in on_second.items():
        if text != first.answer:
            explanation = second.wrong_answers[text].explanation
            yield _WrongPair(first=first.answer, second=text, mistake=mistake, explanation=explanation)


def _text(halves: list[_Half], first: str, second: str) -> str:
    return f"{halves[0].metric.title} {first}, {halves[1].metric.name} {second}"


def _judge(halves: list[_Half], typed: str) -> Verdict:
    """Judge both answers, and return the worse verdict."""
    parts = _two_answers(plain_signs(typed).lower(), [half.metric.name.lower() for half in halves])
    if len(parts) != len(halves):
        return Verdict(Outcome.UNCLEAR, typed.strip(), "Put a space between two numbers.", unreadable=True)
    verdicts = [half.figures.judge(part) for half, part in zip(halves, parts, strict=True)]
    worst_first = (Outcome.WRONG, Outcome.UNCLEAR, Outcome.NEAR, Outcome.RIGHT)
    verdict = min(verdicts, key=lambda each: (not each.unreadable, worst_first.index(each.outcome), not each.mistake))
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
